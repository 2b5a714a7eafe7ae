#include "x86/variant.hpp"
#include "x86/ymm.hpp"

#define VARIANT TARGET("avx2,fma,f16c,avxvnni")
#include "x86/instantiate.hpp"

#ifdef OVSPEC_EMULATE  // SIMDe knows these two by the names of their AVX-512 encodings.
#define _mm256_dpwssd_avx_epi32 simde_mm256_dpwssd_epi32
#define _mm256_dpbusd_avx_epi32 simde_mm256_dpbusd_epi32
#endif

namespace ovspec {
namespace {

struct AvxVnni : Ymm {
    VARIANT static Ints add_words(Ints sum, Ints w, Ints x) {
        return PINNED(Ints(_mm256_dpwssd_avx_epi32(__m256i(sum), __m256i(w), __m256i(x))));
    }
    VARIANT static Ints add_bytes(Ints sum, Ints w, Ints x) {
        return PINNED(Ints(_mm256_dpbusd_avx_epi32(__m256i(sum), __m256i(w), __m256i(x))));
    }
};

}  // namespace

const Variant kAvxVnni = instantiate<AvxVnni>("avx-vnni");

}  // namespace ovspec
