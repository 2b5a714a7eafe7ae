// Rounds activations to integers, a block at a time.
#include <algorithm>
#include <cmath>
#include <iterator>

#include "x86/simd.hpp"
#include "x86/tiles.hpp"

namespace ovspec {
namespace {

// Narrows 16 integers. The pack interleaves its 128-bit lanes, hence the permute.
template <bool Words>
AVX2 void store(const __m256i* q, uint8_t* values) {
    const __m256i words = _mm256_permute4x64_epi64(_mm256_packs_epi32(q[0], q[1]), 0xD8);
    if constexpr (Words)
        _mm256_storeu_si256(reinterpret_cast<__m256i*>(values), words);
    else
        _mm_storeu_si128(reinterpret_cast<__m128i*>(values),
                         _mm_packs_epi16(_mm256_castsi256_si128(words), _mm256_extracti128_si256(words, 1)));
}

// AMX multiplies only bytes.
template <size_t Block>
AVX2 void split_words(uint8_t* values) {
    auto* at = reinterpret_cast<__m256i*>(values);
    __m256i words[Block / 16];
    for (size_t i = 0; i < Block / 16; ++i) words[i] = _mm256_loadu_si256(at + i);
    for (const int shift : {0, 8})
        for (size_t i = 0; i < Block / 16; i += 2) {
            const __m256i first = _mm256_srli_epi16(_mm256_slli_epi16(words[i], shift), 8);
            const __m256i second = _mm256_srli_epi16(_mm256_slli_epi16(words[i + 1], shift), 8);
            _mm256_storeu_si256(at++, _mm256_permute4x64_epi64(_mm256_packus_epi16(first, second), 0xD8));
        }
}

// Returns the sum of the integers.
template <class F>
AVX2 float quantise_block(const float* x, uint8_t* values, BlockHeader& header) {
    constexpr size_t vectors = F::kBlock / 8;
    constexpr int middle = 1 << (F::kBits - 1);
    constexpr float limit = F::kWords ? 32767 : 127;  // 64 products of 128 * 32767 fit an int32.
    __m256 peaks = _mm256_setzero_ps();
    for (size_t i = 0; i < vectors; ++i)
        peaks = _mm256_max_ps(peaks,
                              _mm256_andnot_ps(_mm256_set1_ps(-0.f), _mm256_loadu_ps(x + 8 * i)));
    // The floor keeps the inverse finite for a block of zeros.
    const float peak = std::max(largest(peaks), 1e-30f);

    const __m256 inverse = _mm256_set1_ps(limit / peak);
    __m256i q[vectors], sums = _mm256_setzero_si256();
    for (size_t i = 0; i < vectors; ++i) {
        q[i] = _mm256_cvtps_epi32(_mm256_mul_ps(_mm256_loadu_ps(x + 8 * i), inverse));
        sums = _mm256_add_epi32(sums, q[i]);
    }
    for (size_t i = 0; i < vectors; i += 2) store<F::kWords>(q + i, values + i * F::kBlockBytes / vectors);

    __m128i pairs = _mm_add_epi32(_mm256_castsi256_si128(sums), _mm256_extracti128_si256(sums, 1));
    pairs = _mm_hadd_epi32(pairs, pairs);
    const int first = _mm_cvtsi128_si32(pairs), second = _mm_extract_epi32(pairs, 1);
    header = {peak / limit,
              -middle * (first + second),
              {static_cast<int16_t>(-middle * first), static_cast<int16_t>(-middle * second)}};
    return static_cast<float>(first + second);
}

template <class F>
AVX2 void quantise_token(const Layout& layout, const float* x, const Panel& panel, size_t token) {
    const size_t groups = layout.groups();
    for (size_t group = 0, slot = token; group < groups; ++group, x += layout.group) {
        float sum = 0;
        for (size_t at = 0; at < layout.group; at += F::kBlock, slot += panel.tokens) {
            const float* block = x + at;
            float padded[F::kBlock];
            if (layout.group - at < F::kBlock) {
                std::fill(std::copy(block, x + layout.group, padded), std::end(padded), 0.f);
                block = padded;
            }
            BlockHeader& header = panel.headers[slot];
            uint8_t* values = panel.values + slot * F::kBlockBytes;
            const float integers = quantise_block<F>(block, values, header);
            if constexpr (F::kWords)
                if (panel.for_amx) split_words<F::kBlock>(values);
            sum = std::fma(header.scale, integers, sum);  // The same bits from every compiler.
        }
        panel.sums[group * panel.tokens + token] = -sum;
    }
}

}  // namespace

void quantise(const Layout& layout, const float* x, const Panel& panel, size_t token) {
    with_format(layout, [&](auto format) { quantise_token<decltype(format)>(layout, x, panel, token); });
}

}  // namespace ovspec
