#include "ops/kv_cache.hpp"

#include <algorithm>
#include <cmath>

#include "ops/rowwise.hpp"
#include "ops/scratch.hpp"
#include "x86/simd.hpp"

namespace ovspec {
namespace {

// Within limits, so that a scale has an inverse, and a masked token's weight of 0 stays 0.
AVX2 float peak_of(const float* x, size_t size) {
    __m256 peaks = _mm256_set1_ps(1e-6f);
    for (size_t i = 0; i < size; i += 8)
        peaks = _mm256_max_ps(_mm256_andnot_ps(_mm256_set1_ps(-0.f), _mm256_loadu_ps(x + i)), peaks);
    return std::min(largest(peaks), 1e30f);
}

AVX2 __m256i rounded(const float* x, float factor) {
    return _mm256_cvtps_epi32(_mm256_mul_ps(_mm256_loadu_ps(x), _mm256_set1_ps(factor)));
}

AVX2 float store_value(const float* x, size_t size, size_t token, Pair* values) {
    const float scale = peak_of(x, size) / kLargestValue, factor = 1 / scale;
    for (size_t i = 0; i < size; i += 8) {
        Pair* strip = values + (i / kStrip * kPiecePairs + token % kPiecePairs) * kStrip;
        auto* at = reinterpret_cast<__m256i*>(strip + i % kStrip);
        const __m256i q = rounded(x + i, factor), old = _mm256_loadu_si256(at);
        _mm256_storeu_si256(at, token < kPiecePairs ? _mm256_blend_epi16(old, q, 0x55)
                                                    : _mm256_blend_epi16(old, _mm256_slli_epi32(q, 16), 0xAA));
    }
    return scale;
}

}  // namespace

AVX2 float round_to_pairs(const float* x, size_t size, Pair* pairs) {
    constexpr float longest = 46'000;  // Rounding leaves a length under the root of 2^31.
    const float length = std::sqrt(reduce(Reduction::kSumOfSquares, x, size));
    const float scale = std::max(length / longest, peak_of(x, size) / 32'767), factor = 1 / scale;
    for (size_t i = 0; i < size; i += 8) {
        const __m256i q = rounded(x + i, factor);
        _mm_storeu_si128(reinterpret_cast<__m128i*>(pairs + i / 2),
                         _mm_packs_epi32(_mm256_castsi256_si128(q), _mm256_extracti128_si256(q, 1)));
    }
    return scale;
}

void KvCache::store(size_t sequence, size_t head, size_t slot, const float* key, const float* value) const {
    const CacheBlock block = block_of(sequence, head, slot);
    const size_t token = slot % kBlockTokens;
    thread_local Scratch<Pair> scratch;
    Pair* pairs = scratch.take(key_size / 2);
    // A value that is not a number spoils its key's scale, and so reaches whoever attends to it.
    block.key_scales()[token] = round_to_pairs(key, key_size, pairs) + 0 * reduce(Reduction::kSum, value, value_size);
    for (size_t i = 0; i < key_size / 2; ++i) block.keys()[i * kBlockTokens + token] = pairs[i];
    block.value_scales()[token] = store_value(value, value_size, token, block.values());
}

}  // namespace ovspec
