// The AVX-VNNI variant in AVX-512's encoding, so that a server can run and time a laptop's code.
#include "x86/variant.hpp"
#include "x86/ymm.hpp"

#define VARIANT TARGET("avx2,fma,f16c,avx512f,avx512bw,avx512vl,avx512vnni")
#include "x86/instantiate.hpp"

namespace ovspec {
namespace {

struct AvxVnniVl : Ymm {
    VARIANT static Ints add_words(Ints sum, Ints w, Ints x) {
        return PINNED(Ints(_mm256_dpwssd_epi32(__m256i(sum), __m256i(w), __m256i(x))));
    }
    VARIANT static Ints add_bytes(Ints sum, Ints w, Ints x) {
        return PINNED(Ints(_mm256_dpbusd_epi32(__m256i(sum), __m256i(w), __m256i(x))));
    }
};

}  // namespace

const Variant kAvxVnniVl = instantiate<AvxVnniVl>("avx-vnni-vl");

}  // namespace ovspec
