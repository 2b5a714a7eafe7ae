// One tile times one panel, with AVX2. Only the functions marked AVX2 use those instructions, so
// the library loads on any x86-64 processor and can say that it does not support it.
#include <immintrin.h>

#include <algorithm>
#include <cstring>
#include <iterator>

#include "tiles.hpp"

#ifdef _MSC_VER
#include <intrin.h>
#define AVX2
#define UNROLL
#define PIN(vector)
#else
#define AVX2 __attribute__((target("avx2,fma,f16c")))
#define UNROLL _Pragma("GCC unroll 8")
// Integer sums may be reordered, and GCC reorders them into a tree that spills.
#define PIN(vector) __asm__("" : "+x"(vector))
#endif

namespace ovspec::avx2 {
namespace {

AVX2 inline __m256i load(const uint8_t* p) {
    return _mm256_loadu_si256(reinterpret_cast<const __m256i*>(p));
}

AVX2 inline __m128i load_half(const uint8_t* p) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(p));
}

AVX2 inline __m256i broadcast(const uint8_t* p) {
    int32_t word;
    std::memcpy(&word, p, sizeof word);
    return _mm256_set1_epi32(word);
}

AVX2 inline void fetch(Prefetch& prefetch) {
    _mm_prefetch(reinterpret_cast<const char*>(prefetch.from), _MM_HINT_T0);
    prefetch.from += prefetch.step;
}

AVX2 inline float largest(__m256 v) {
    __m128 m = _mm_max_ps(_mm256_castps256_ps128(v), _mm256_extractf128_ps(v, 1));
    m = _mm_max_ps(m, _mm_movehl_ps(m, m));
    return _mm_cvtss_f32(_mm_max_ss(m, _mm_movehdup_ps(m)));
}

AVX2 inline int32_t total(__m256i v) {
    __m128i s = _mm_add_epi32(_mm256_castsi256_si128(v), _mm256_extracti128_si256(v, 1));
    s = _mm_hadd_epi32(s, s);
    return _mm_cvtsi128_si32(_mm_hadd_epi32(s, s));
}

// 8-bit weights times int16 activations. 64 products of 128 * 32767 fit an int32.
struct Int8 {
    static constexpr size_t kBlock = 64, kWeightBytes = 1024, kValueBytes = 128;
    static constexpr float kLimit = 32767;

    // Narrows 32 activations. The packs interleave their 128-bit lanes, hence the permutes.
    AVX2 static void store(const __m256i* q, uint8_t* to) {
        for (size_t i = 0; i < 2; ++i) {
            const __m256i words = _mm256_packs_epi32(q[2 * i], q[2 * i + 1]);
            _mm256_storeu_si256(reinterpret_cast<__m256i*>(to) + i,
                                _mm256_permute4x64_epi64(words, 0xD8));
        }
    }

    template <size_t Tokens>
    AVX2 static void dot(const uint8_t* w, const uint8_t* x, Prefetch& prefetch,
                         __m256i (&sums)[Tokens][2]) {
        for (size_t line = 0; line < kWeightBytes / 64; ++line) {
            fetch(prefetch);
            UNROLL for (size_t pair = 0; pair < 2; ++pair, w += 32, x += 4) {
                const __m256i low = _mm256_cvtepi8_epi16(load_half(w));
                const __m256i high = _mm256_cvtepi8_epi16(load_half(w + 16));
                UNROLL for (size_t t = 0; t < Tokens; ++t) {
                    const __m256i inputs = broadcast(x + t * kValueBytes);
                    sums[t][0] = _mm256_add_epi32(sums[t][0], _mm256_madd_epi16(low, inputs));
                    PIN(sums[t][0]);
                    sums[t][1] = _mm256_add_epi32(sums[t][1], _mm256_madd_epi16(high, inputs));
                    PIN(sums[t][1]);
                }
            }
        }
    }
};

// 4-bit weights times int8 activations. 16 products of 15 * 127 fit an int16.
struct Int4 {
    static constexpr size_t kBlock = 32, kWeightBytes = 256, kValueBytes = 32;
    static constexpr float kLimit = 127;

    AVX2 static void store(const __m256i* q, uint8_t* to) {
        const __m256i bytes =
            _mm256_packs_epi16(_mm256_packs_epi32(q[0], q[1]), _mm256_packs_epi32(q[2], q[3]));
        const __m256i order = _mm256_setr_epi32(0, 4, 1, 5, 2, 6, 3, 7);
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(to),
                            _mm256_permutevar8x32_epi32(bytes, order));
    }

    template <size_t Tokens>
    AVX2 static void dot(const uint8_t* w, const uint8_t* x, Prefetch& prefetch,
                         __m256i (&sums)[Tokens][2]) {
        const __m256i nibble = _mm256_set1_epi8(0x0F);
        UNROLL for (size_t line = 0; line < kWeightBytes / 64; ++line, w += 64) {
            fetch(prefetch);
            __m256i packed[2] = {load(w), load(w + 32)};
            UNROLL for (size_t quad = 0; quad < 2; ++quad, x += 4) {
                const __m256i low = _mm256_and_si256(packed[0], nibble);
                const __m256i high = _mm256_and_si256(packed[1], nibble);
                UNROLL for (size_t t = 0; t < Tokens; ++t) {
                    const __m256i inputs = broadcast(x + t * kValueBytes);
                    sums[t][0] = _mm256_add_epi16(sums[t][0], _mm256_maddubs_epi16(low, inputs));
                    PIN(sums[t][0]);
                    sums[t][1] = _mm256_add_epi16(sums[t][1], _mm256_maddubs_epi16(high, inputs));
                    PIN(sums[t][1]);
                }
                for (auto& half : packed) half = _mm256_srli_epi16(half, 4);
            }
        }
        UNROLL for (size_t t = 0; t < Tokens; ++t)
            for (auto& sum : sums[t]) sum = _mm256_madd_epi16(sum, _mm256_set1_epi16(1));
    }
};

// Returns the sum of the block as the integers represent it.
template <class Format>
AVX2 float quantise_block(const float* x, uint8_t* values, float& scale) {
    constexpr size_t vectors = Format::kBlock / 8;
    __m256 peaks = _mm256_setzero_ps();
    for (size_t i = 0; i < vectors; ++i)
        peaks = _mm256_max_ps(peaks,
                              _mm256_andnot_ps(_mm256_set1_ps(-0.f), _mm256_loadu_ps(x + 8 * i)));
    // The floor keeps the inverse finite for a block of zeros.
    const float peak = std::max(largest(peaks), 1e-30f);
    scale = peak / Format::kLimit;

    const __m256 inverse = _mm256_set1_ps(Format::kLimit / peak);
    __m256i q[vectors], sum = _mm256_setzero_si256();
    for (size_t i = 0; i < vectors; ++i) {
        q[i] = _mm256_cvtps_epi32(_mm256_mul_ps(_mm256_loadu_ps(x + 8 * i), inverse));
        sum = _mm256_add_epi32(sum, q[i]);
    }
    for (size_t i = 0; i < vectors; i += 4)
        Format::store(q + i, values + i * Format::kValueBytes / vectors);
    return scale * static_cast<float>(total(sum));
}

template <class Format>
AVX2 void quantise_panel(const Layout& layout, const float* x, const Panel& panel) {
    const size_t groups = layout.groups();
    for (size_t t = 0; t < panel.tokens; ++t) {
        size_t slot = t;
        for (size_t group = 0; group < groups; ++group, x += layout.group) {
            float sum = 0;
            for (size_t at = 0; at < layout.group; at += Format::kBlock, slot += panel.tokens) {
                const float* block = x + at;
                float padded[Format::kBlock];
                if (layout.group - at < Format::kBlock) {
                    std::fill(std::copy(block, x + layout.group, padded), std::end(padded), 0.f);
                    block = padded;
                }
                sum += quantise_block<Format>(block, panel.values + slot * Format::kValueBytes,
                                              panel.scales[slot]);
            }
            panel.sums[group * panel.tokens + t] = sum;
        }
    }
}

template <class Format, size_t Tokens>
AVX2 void multiply_panel(const Layout& layout, const uint8_t* w, const Panel& panel,
                         Prefetch prefetch, float* y, size_t stride) {
    if constexpr (Tokens > 1)
        if (panel.tokens < Tokens)
            return multiply_panel<Format, Tokens - 1>(layout, w, panel, prefetch, y, stride);

    const size_t groups = layout.groups(), group_blocks = layout.group_blocks();
    const uint8_t* x = panel.values;
    const float* scales = panel.scales;
    __m256 results[Tokens][2] = {};
    for (size_t group = 0; group < groups; ++group) {
        const uint8_t* header = w;
        w += kGroupHeaderBytes;
        fetch(prefetch);

        __m256 dots[Tokens][2];
        UNROLL for (size_t half = 0; half < 2; ++half) {
            const __m256 zero = _mm256_cvtph_ps(load_half(header + 32 + 16 * half));
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                dots[t][half] = _mm256_mul_ps(zero, _mm256_set1_ps(-panel.sums[group * Tokens + t]));
        }
        for (size_t block = 0; block < group_blocks; ++block) {
            __m256i sums[Tokens][2];
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                sums[t][0] = sums[t][1] = _mm256_setzero_si256();
            Format::template dot<Tokens>(w, x, prefetch, sums);
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                UNROLL for (size_t half = 0; half < 2; ++half)
                    dots[t][half] = _mm256_fmadd_ps(_mm256_cvtepi32_ps(sums[t][half]),
                                                    _mm256_set1_ps(scales[t]), dots[t][half]);
            w += Format::kWeightBytes;
            x += Tokens * Format::kValueBytes;
            scales += Tokens;
        }
        UNROLL for (size_t half = 0; half < 2; ++half) {
            const __m256 scale = _mm256_cvtph_ps(load_half(header + 16 * half));
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                results[t][half] = _mm256_fmadd_ps(dots[t][half], scale, results[t][half]);
        }
    }
    for (size_t t = 0; t < Tokens; ++t)
        for (size_t half = 0; half < 2; ++half)
            _mm256_storeu_ps(y + t * stride + 8 * half, results[t][half]);
}

}  // namespace

bool supported() {
#ifdef _MSC_VER
    int basic[4], extended[4];
    __cpuid(basic, 1);
    __cpuidex(extended, 7, 0);
    constexpr int fma_osxsave_f16c = 1 << 12 | 1 << 27 | 1 << 29;
    return (basic[2] & fma_osxsave_f16c) == fma_osxsave_f16c && (extended[1] & 1 << 5) &&
           (_xgetbv(0) & 6) == 6;
#else
    // Every processor with these two has F16C.
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma");
#endif
}

void quantise(const Layout& layout, const float* x, const Panel& panel) {
    (layout.bits == 8 ? quantise_panel<Int8> : quantise_panel<Int4>)(layout, x, panel);
}

void multiply(const Layout& layout, const uint8_t* tile, const Panel& panel, Prefetch prefetch,
              float* y, size_t stride) {
    if (layout.bits == 8)
        multiply_panel<Int8, panel_tokens(8)>(layout, tile, panel, prefetch, y, stride);
    else
        multiply_panel<Int4, panel_tokens(4)>(layout, tile, panel, prefetch, y, stride);
}

}  // namespace ovspec::avx2
