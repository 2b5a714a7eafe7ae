// The instructions that the 256-bit variants have in common.
#pragma once

#include "x86/simd.hpp"
#include "x86/tiles.hpp"

namespace ovspec {

struct Ymm {
    using Ints = int32_t __attribute__((vector_size(32)));
    using Words = uint16_t __attribute__((vector_size(32)));
    using Floats = __m256;
    static constexpr size_t kLanes = 8, kTokens = 6, kTiles = 1, kQueries = 6;
    static constexpr size_t kLongPass = 160;  // tokens, from which on unpacking the weights once pays

    AVX2 static Ints broadcast(int32_t word) { return Ints(_mm256_set1_epi32(word)); }
    AVX2 static Ints broadcast_pair(const uint8_t* p) {
        return Ints(_mm256_broadcastq_epi64(_mm_loadl_epi64(reinterpret_cast<const __m128i*>(p))));
    }
    AVX2 static Ints widen(const uint8_t* p) {
        return Ints(_mm256_cvtepi8_epi16(_mm_loadu_si128(reinterpret_cast<const __m128i*>(p))));
    }
    AVX2 static Ints start_bytes(const BlockHeader& header) { return broadcast(header.start); }
    AVX2 static Ints finish_bytes(Ints sum) { return sum; }

    AVX2 static float largest(Floats v) { return ovspec::largest(v); }
    AVX2 static Floats halves(const void* p) { return load_halves(p); }
    AVX2 static Floats splat(float value) { return _mm256_set1_ps(value); }
    AVX2 static Floats load(const float* p) { return _mm256_loadu_ps(p); }
    AVX2 static void store(float* p, Floats v) { _mm256_storeu_ps(p, v); }
    AVX2 static Floats add(Floats a, Floats b) { return _mm256_add_ps(a, b); }
    AVX2 static Floats sub(Floats a, Floats b) { return _mm256_sub_ps(a, b); }
    AVX2 static Floats mul(Floats a, Floats b) { return _mm256_mul_ps(a, b); }
    AVX2 static Floats min(Floats a, Floats b) { return _mm256_min_ps(a, b); }
    AVX2 static Floats max(Floats a, Floats b) { return _mm256_max_ps(a, b); }
    AVX2 static Floats fma(Floats a, Floats b, Floats c) { return _mm256_fmadd_ps(a, b, c); }
    AVX2 static Floats low_bits_as_exponent(Floats v) {
        return _mm256_castsi256_ps(_mm256_slli_epi32(_mm256_castps_si256(v), 23));
    }
    AVX2 static Floats zero_below(Floats x, Floats floor, Floats v) {
        return _mm256_and_ps(_mm256_cmp_ps(x, floor, _CMP_NLT_UQ), v);
    }
};

}  // namespace ovspec
