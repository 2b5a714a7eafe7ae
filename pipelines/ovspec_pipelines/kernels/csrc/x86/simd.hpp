// Intrinsics. Only functions marked with a target use them, so the library loads on any x86-64
// processor and can say which variants it supports.
#pragma once

#include <cstdint>

// The tests emulate the instructions that their processor lacks.
#ifdef OVSPEC_EMULATE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512.h>
#include <simde/x86/f16c.h>
#else
#include <immintrin.h>
#endif

#if defined(_MSC_VER) || defined(OVSPEC_EMULATE)
#define TARGET(features)
#define UNROLL
#define PIN(vector)
#define PARK(array)
#else
#define TARGET(features) __attribute__((target(features)))
#define UNROLL _Pragma("GCC unroll 16")
// Integer sums may be reordered, and GCC reorders them into a tree that spills.
#define PIN(vector) __asm__("" : "+v"(vector))
// Puts what the inner loop does not touch in memory, or GCC may spill what it does touch instead.
#define PARK(array) __asm__("" : "+m"(array))
#endif

#define AVX2 TARGET("avx2,fma,f16c")

namespace ovspec {

inline void prefetch(const void* line) {
    _mm_prefetch(static_cast<const char*>(line), _MM_HINT_T0);
}

AVX2 inline __m256 load_halves(const void* p) {
    return _mm256_cvtph_ps(_mm_loadu_si128(static_cast<const __m128i*>(p)));
}

AVX2 inline float largest(__m256 v) {
    __m128 m = _mm_max_ps(_mm256_castps256_ps128(v), _mm256_extractf128_ps(v, 1));
    m = _mm_max_ps(m, _mm_movehl_ps(m, m));
    return _mm_cvtss_f32(_mm_max_ss(m, _mm_movehdup_ps(m)));
}

AVX2 inline float total(__m256 v) {
    __m128 s = _mm_add_ps(_mm256_castps256_ps128(v), _mm256_extractf128_ps(v, 1));
    s = _mm_add_ps(s, _mm_movehl_ps(s, s));
    return _mm_cvtss_f32(_mm_add_ss(s, _mm_movehdup_ps(s)));
}

// e^x. Exactly zero below -60, so that no later product is subnormal, which would be slow.
AVX2 inline __m256 exponential(__m256 x) {
    const __m256 floor = _mm256_set1_ps(-60.f);
    const __m256 counts = _mm256_cmp_ps(x, floor, _CMP_NLT_UQ);
    x = _mm256_min_ps(_mm256_set1_ps(60.f), _mm256_max_ps(floor, x));
    const __m256i twos = _mm256_cvtps_epi32(_mm256_mul_ps(x, _mm256_set1_ps(1.44269504f)));
    x = _mm256_fnmadd_ps(_mm256_cvtepi32_ps(twos), _mm256_set1_ps(0.693147182f), x);
    __m256 series = _mm256_set1_ps(1.f / 720);
    constexpr float terms[] = {1.f / 120, 1.f / 24, 1.f / 6, 1.f / 2, 1.f, 1.f};
    UNROLL for (const float term : terms) series = _mm256_fmadd_ps(series, x, _mm256_set1_ps(term));
    const __m256i bits = _mm256_slli_epi32(_mm256_add_epi32(twos, _mm256_set1_epi32(127)), 23);
    return _mm256_and_ps(counts, _mm256_mul_ps(series, _mm256_castsi256_ps(bits)));
}

}  // namespace ovspec
