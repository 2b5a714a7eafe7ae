// AVX-512 VNNI's instructions. The file that includes this defines VARIANT as its target.
#pragma once

#include "x86/lanes.hpp"
#include "x86/tiles.hpp"

#ifdef OVSPEC_EMULATE  // SIMDe 0.7 lacks this one.
#undef _mm512_cvtph_ps
#define _mm512_cvtph_ps(v)                                                                          \
    simde_mm512_insertf32x8(simde_mm512_castps256_ps512(_mm256_cvtph_ps(_mm256_castsi256_si128(v))), \
                            _mm256_cvtph_ps(_mm256_extracti128_si256(v, 1)), 1)
#endif

namespace ovspec {
namespace {

struct Zmm {
    using Ints = int32_t __attribute__((vector_size(64)));
    using Words = uint16_t __attribute__((vector_size(64)));
    using Floats = __m512;
    static constexpr size_t kLanes = 16, kTokens = 8, kTiles = 3, kQueries = 12, kLongPass = 160;

    VARIANT static Ints broadcast(int32_t word) { return Ints(_mm512_set1_epi32(word)); }
    VARIANT static Ints broadcast_pair(const uint8_t* p) { return Ints(_mm512_set1_epi64(ovspec::load<int64_t>(p))); }
    VARIANT static Ints widen(const uint8_t* p) {
        return Ints(_mm512_cvtepi8_epi16(_mm256_loadu_si256(reinterpret_cast<const __m256i*>(p))));
    }
    VARIANT static Ints add_words(Ints sum, Ints w, Ints x) {
        return PINNED(Ints(_mm512_dpwssd_epi32(__m512i(sum), __m512i(w), __m512i(x))));
    }
    VARIANT static Ints start_bytes(const BlockHeader& header) { return broadcast(header.start); }
    VARIANT static Ints add_bytes(Ints sum, Ints w, Ints x) {
        return PINNED(Ints(_mm512_dpbusd_epi32(__m512i(sum), __m512i(w), __m512i(x))));
    }
    VARIANT static Ints finish_bytes(Ints sum) { return sum; }

    VARIANT static float largest(Floats v) {
        __m256 halves[2];
        std::memcpy(halves, &v, sizeof v);
        return ovspec::largest(_mm256_max_ps(halves[0], halves[1]));
    }
    VARIANT static Floats halves(const void* p) {
        return _mm512_cvtph_ps(_mm256_loadu_si256(static_cast<const __m256i*>(p)));
    }
    VARIANT static Floats splat(float value) { return _mm512_set1_ps(value); }
    VARIANT static Floats load(const float* p) { return _mm512_loadu_ps(p); }
    VARIANT static void store(float* p, Floats v) { _mm512_storeu_ps(p, v); }
    VARIANT static Floats sub(Floats a, Floats b) { return _mm512_sub_ps(a, b); }
    VARIANT static Floats mul(Floats a, Floats b) { return _mm512_mul_ps(a, b); }
    VARIANT static Floats min(Floats a, Floats b) { return _mm512_min_ps(a, b); }
    VARIANT static Floats max(Floats a, Floats b) { return _mm512_max_ps(a, b); }
    VARIANT static Floats fma(Floats a, Floats b, Floats c) { return _mm512_fmadd_ps(a, b, c); }
    VARIANT static Floats low_bits_as_exponent(Floats v) {
        return _mm512_castsi512_ps(_mm512_slli_epi32(_mm512_castps_si512(v), 23));
    }
    VARIANT static Floats zero_below(Floats x, Floats floor, Floats v) {
        return _mm512_mask_mov_ps(v, _mm512_cmp_ps_mask(x, floor, _CMP_LT_OQ), splat(0));
    }
};

}  // namespace
}  // namespace ovspec
