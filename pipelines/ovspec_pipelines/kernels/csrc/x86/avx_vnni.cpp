#define VARIANT TARGET("avx2,fma,f16c,avxvnni")
#include "x86/multiply.hpp"
#include "x86/ymm.hpp"

#ifdef OVSPEC_EMULATE  // SIMDe knows these two by the names of their AVX-512 encodings.
#define _mm256_dpwssd_avx_epi32 simde_mm256_dpwssd_epi32
#define _mm256_dpbusd_avx_epi32 simde_mm256_dpbusd_epi32
#endif

namespace ovspec {
namespace {

struct AvxVnni : Ymm {
    VARIANT static Ints add_words(Ints sum, Ints w, Ints x) {
        return _mm256_dpwssd_avx_epi32(sum, w, x);
    }
    VARIANT static Ints start_bytes(int32_t starts) { return add_pairs(broadcast(starts)); }
    VARIANT static Ints add_bytes(Ints sum, Ints w, Ints x) {
        return _mm256_dpbusd_avx_epi32(sum, w, x);
    }
    VARIANT static Ints finish_bytes(Ints sum) { return sum; }
};

}  // namespace

const Variant kAvxVnni{"AVX-VNNI", AvxVnni::kTokens, multiply<AvxVnni>};

}  // namespace ovspec
