#define VARIANT TARGET("avx2,fma,f16c,avx512f,avx512bw,avx512vnni")
#include "x86/multiply.hpp"

#ifdef OVSPEC_EMULATE  // SIMDe 0.7 lacks these two.
#undef _mm512_cvtepi32_ps
#undef _mm512_cvtph_ps
#define HALVES(convert, v, part)                                          \
    simde_mm512_insertf32x8(simde_mm512_castps256_ps512(convert(part(v, 0))), convert(part(v, 1)), 1)
#define _mm512_cvtepi32_ps(v) HALVES(_mm256_cvtepi32_ps, v, simde_mm512_extracti64x4_epi64)
#define _mm512_cvtph_ps(v) HALVES(_mm256_cvtph_ps, v, _mm256_extracti128_si256)
#endif

namespace ovspec {
namespace {

struct Avx512Vnni {
    using Ints = __m512i;
    using Floats = __m512;
    static constexpr size_t kParts = 1, kTokens = 12;

    VARIANT static Ints broadcast(int32_t word) { return _mm512_set1_epi32(word); }
    VARIANT static Ints widen(const uint8_t* p) {
        return _mm512_cvtepi8_epi16(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(p)));
    }
    VARIANT static Ints nibbles(const uint8_t* p, bool high) {
        const Ints bytes = _mm512_loadu_si512(p);
        return _mm512_and_si512(high ? _mm512_srli_epi16(bytes, 4) : bytes, _mm512_set1_epi8(0x0F));
    }
    VARIANT static Ints add_words(Ints sum, Ints w, Ints x) { return _mm512_dpwssd_epi32(sum, w, x); }
    VARIANT static Ints start_bytes(int32_t starts) {
        return add_words(broadcast(0), broadcast(starts), _mm512_set1_epi16(1));
    }
    VARIANT static Ints add_bytes(Ints sum, Ints w, Ints x) { return _mm512_dpbusd_epi32(sum, w, x); }
    VARIANT static Ints finish_bytes(Ints sum) { return sum; }

    VARIANT static Floats floats(Ints v) { return _mm512_cvtepi32_ps(v); }
    VARIANT static Floats halves(const uint8_t* p) {
        return _mm512_cvtph_ps(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(p)));
    }
    VARIANT static Floats splat(float value) { return _mm512_set1_ps(value); }
    VARIANT static Floats fma(Floats a, Floats b, Floats c) { return _mm512_fmadd_ps(a, b, c); }
};

}  // namespace

const Variant kAvx512Vnni{"AVX-512 VNNI", Avx512Vnni::kTokens, multiply<Avx512Vnni>};

}  // namespace ovspec
