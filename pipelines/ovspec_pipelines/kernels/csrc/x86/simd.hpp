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

#ifdef OVSPEC_EMULATE
#define TARGET(features)
#define INLINED inline
#define UNROLL
#define ROLLED
#define RELOAD()
#define PINNED(vector) (vector)
#define PARK(array)
#define OPAQUE(pointer)
#else
#define TARGET(features) __attribute__((target(features)))
// If a function is inlined late, the sums that it was given stay in memory.
#define INLINED inline __attribute__((always_inline))
#define UNROLL _Pragma("GCC unroll 24")
#define ROLLED _Pragma("GCC unroll 1")
// Makes the compiler read memory again, where it would spill a sum to keep what it has read.
#define RELOAD() __asm__("" ::: "memory")
// Integer sums may be reordered, and compilers reorder them into a tree that spills.
#define PINNED(vector) ({ auto pinned = vector; __asm__ volatile("" : "+v"(pinned)); pinned; })
// Puts what the inner loop does not touch in memory, so that what it does touch stays in registers.
#define PARK(array) __asm__("" : "+m"(array))
// Keeps the compiler from giving each address that follows from a pointer a register of its own.
#define OPAQUE(pointer) __asm__("" : "+r"(pointer))
#endif

#define AVX2 TARGET("avx2,fma,f16c")

namespace ovspec {

inline void prefetch(const void* line) {
    _mm_prefetch(static_cast<const char*>(line), _MM_HINT_T0);
}

inline void prefetch_far(const void* line) {
    _mm_prefetch(static_cast<const char*>(line), _MM_HINT_T1);
}

// Takes the line from the other cores too. Every processor with AVX2 runs or ignores this.
inline void prefetch_to_write(const void* line) { __asm__("prefetchw (%0)" : : "r"(line)); }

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

}  // namespace ovspec
