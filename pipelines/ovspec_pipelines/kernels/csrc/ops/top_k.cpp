#include "ops/top_k.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#define VARIANT AVX2
#include "x86/exponential.hpp"
#include "x86/ymm.hpp"

namespace ovspec {

AVX2 void top_k(const float* logits, size_t width, size_t count, float* probs, int32_t* ids) {
    float* best = probs;  // They hold logits until the softmax at the end.
    std::fill_n(best, count, -std::numeric_limits<float>::infinity());
    std::fill_n(ids, count, 0);
    const auto offer = [&](size_t id) {
        if (!(logits[id] > best[count - 1])) return;
        size_t place = count - 1;
        for (; place && logits[id] > best[place - 1]; --place) {
            best[place] = best[place - 1];
            ids[place] = ids[place - 1];
        }
        best[place] = logits[id];
        ids[place] = static_cast<int32_t>(id);
    };

    const size_t whole = width / 8 * 8;
    for (size_t i = 0; i < whole; i += 8) {
        const __m256 weakest = _mm256_set1_ps(best[count - 1]);
        if (_mm256_movemask_ps(_mm256_cmp_ps(_mm256_loadu_ps(logits + i), weakest, _CMP_GT_OQ)))
            for (size_t id = i; id < i + 8; ++id) offer(id);
    }
    for (size_t id = whole; id < width; ++id) offer(id);

    const float peak = best[0];
    __m256 sums = _mm256_setzero_ps();
    for (size_t i = 0; i < whole; i += 8)
        sums = _mm256_add_ps(
            sums, exponential<Ymm>(_mm256_sub_ps(_mm256_loadu_ps(logits + i), _mm256_set1_ps(peak))));
    float sum = total(sums);
    for (size_t id = whole; id < width; ++id) sum += std::exp(logits[id] - peak);
    for (size_t i = 0; i < count; ++i) probs[i] = std::exp(best[i] - peak) / sum;
}

}  // namespace ovspec
