#include "ops/recurrent.hpp"

#include "ops/parallel.hpp"
#include "x86/simd.hpp"

namespace ovspec {
namespace {

constexpr size_t kChannelsPerItem = 512;

// Every pointer is to the first of `count` channels. `before` and `after` may be the same.
AVX2 void convolve_token(const Convolution& c, size_t count, const float* weights, const float* before,
                         float* after, const float* x, float* y) {
    std::fill_n(y, count, 0.f);
    for (size_t tap = 0; tap < c.taps; ++tap, weights += c.channels) {
        const float* input = tap + 1 < c.taps ? before + tap * c.channels : x;
        for (size_t i = 0; i < count; ++i) y[i] += weights[i] * input[i];
        if (tap) std::copy_n(input, count, after + (tap - 1) * c.channels);
    }
}

AVX2 inline __m256 sum_of(const __m256 (&parts)[4][2], size_t half) {
    return _mm256_add_ps(_mm256_add_ps(parts[0][half], parts[1][half]),
                         _mm256_add_ps(parts[2][half], parts[3][half]));
}

// One strip of one head's state, [size, kStrip]: it decays, and learns to recall v from k.
AVX2 void update_strip(size_t size, const float* before, float* after, const float* q, const float* k,
                       const float* v, float decay, float rate, float* y) {
    __m256 recalled[4][2] = {}, mixed[4][2] = {}, change[2];
    for (size_t i = 0; i < size; i += 4)
        UNROLL for (size_t j = 0; j < 4; ++j)
            UNROLL for (size_t h = 0; h < 2; ++h)
                recalled[j][h] = _mm256_fmadd_ps(_mm256_loadu_ps(before + (i + j) * kStrip + 8 * h),
                                                 _mm256_set1_ps(k[i + j]), recalled[j][h]);
    const __m256 kept = _mm256_set1_ps(decay);
    UNROLL for (size_t h = 0; h < 2; ++h)
        change[h] = _mm256_mul_ps(_mm256_set1_ps(rate),
                                  _mm256_fnmadd_ps(kept, sum_of(recalled, h), _mm256_loadu_ps(v + 8 * h)));
    for (size_t i = 0; i < size; i += 4)
        UNROLL for (size_t j = 0; j < 4; ++j)
            UNROLL for (size_t h = 0; h < 2; ++h) {
                const size_t at = (i + j) * kStrip + 8 * h;
                const __m256 state = _mm256_fmadd_ps(_mm256_set1_ps(k[i + j]), change[h],
                                                     _mm256_mul_ps(kept, _mm256_loadu_ps(before + at)));
                _mm256_storeu_ps(after + at, state);
                mixed[j][h] = _mm256_fmadd_ps(state, _mm256_set1_ps(q[i + j]), mixed[j][h]);
            }
    UNROLL for (size_t h = 0; h < 2; ++h) _mm256_storeu_ps(y + 8 * h, sum_of(mixed, h));
}

}  // namespace

void convolve(const Convolution& c, const States& states, Rows x, float* y) {
    parallel_for(ceil_div(c.channels, kChannelsPerItem), [&](size_t item) {
        const size_t at = item * kChannelsPerItem, count = std::min(kChannelsPerItem, c.channels - at);
        for (size_t row = 0; row < states.slots.size(); ++row)
            convolve_token(c, count, c.weights + at, states.before(row) + at, states.after(row) + at,
                           x[row] + at, y + row * c.channels + at);
    });
}

void delta_rule(const DeltaNet& d, const States& states, Rows queries, Rows keys, Rows values,
                Rows decays, Rows rates, float* y) {
    const size_t width = d.heads * d.value_size;
    parallel_for(width / kStrip, [&](size_t strip) {
        const size_t column = strip * kStrip, head = column / d.value_size;
        const size_t key = head / (d.heads / d.key_heads) * d.key_size, at = column * d.key_size;
        for (size_t row = 0; row < states.slots.size(); ++row)
            update_strip(d.key_size, states.before(row) + at, states.after(row) + at, queries[row] + key,
                         keys[row] + key, values[row] + column, decays[row][head], rates[row][head],
                         y + row * width + column);
    });
}

}  // namespace ovspec
