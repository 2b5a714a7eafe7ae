// The instructions that the two 256-bit variants have in common.
#pragma once

#include <cstddef>

#include "x86/simd.hpp"

namespace ovspec {

struct Ymm {
    using Ints = __m256i;
    using Floats = __m256;
    static constexpr size_t kParts = 2, kTokens = 6;

    AVX2 static Ints broadcast(int32_t word) { return _mm256_set1_epi32(word); }
    AVX2 static Ints widen(const uint8_t* p) {
        return _mm256_cvtepi8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(p)));
    }
    AVX2 static Ints nibbles(const uint8_t* p, bool high) {
        const Ints bytes = _mm256_loadu_si256(reinterpret_cast<const Ints*>(p));
        return _mm256_and_si256(high ? _mm256_srli_epi16(bytes, 4) : bytes, _mm256_set1_epi8(0x0F));
    }
    AVX2 static Ints add_pairs(Ints words) { return _mm256_madd_epi16(words, _mm256_set1_epi16(1)); }

    AVX2 static Floats floats(Ints v) { return _mm256_cvtepi32_ps(v); }
    AVX2 static Floats halves(const uint8_t* p) { return load_halves(p); }
    AVX2 static Floats splat(float value) { return _mm256_set1_ps(value); }
    AVX2 static Floats fma(Floats a, Floats b, Floats c) { return _mm256_fmadd_ps(a, b, c); }
};

}  // namespace ovspec
