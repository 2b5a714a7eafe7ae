#include "ops/rowwise.hpp"

#include <algorithm>
#include <cmath>

#define VARIANT AVX2
#include "x86/exponential.hpp"
#include "x86/ymm.hpp"

namespace ovspec {
namespace {

// x / (1 + e^-z)
AVX2 inline __m256 gated(__m256 x, __m256 z) {
    return _mm256_div_ps(x, Ymm::add(Ymm::splat(1), exponential<Ymm>(Ymm::sub(Ymm::splat(0), z))));
}

template <Unary F>
AVX2 inline __m256 of_vector(__m256 x) {
    if constexpr (F == Unary::kExp) return exponential<Ymm>(x);
    if constexpr (F == Unary::kSigmoid) return gated(Ymm::splat(1), x);
    if constexpr (F == Unary::kSilu) return gated(x, x);
    // (1 + tanh(z)) / 2 is the sigmoid of 2z.
    constexpr float slope = 2 * 0.7978845608f;
    return gated(x, Ymm::mul(x, Ymm::fma(Ymm::mul(x, x), Ymm::splat(0.044715f * slope), Ymm::splat(slope))));
}

template <Unary F>
AVX2 void by_vectors(const float* x, size_t width, float* y) {
    const size_t whole = width / 8 * 8;
    for (size_t i = 0; i < whole; i += 8) Ymm::store(y + i, of_vector<F>(Ymm::load(x + i)));
    if (whole == width) return;
    float rest[8] = {};
    std::copy(x + whole, x + width, rest);
    Ymm::store(rest, of_vector<F>(Ymm::load(rest)));
    std::copy_n(rest, width - whole, y + whole);
}

template <Binary F>
inline float of_pair(float a, float b) {
    if constexpr (F == Binary::kAdd) return a + b;
    if constexpr (F == Binary::kSubtract) return a - b;
    if constexpr (F == Binary::kMultiply) return a * b;
    if constexpr (F == Binary::kDivide) return a / b;
    return F == Binary::kMinimum ? std::min(a, b) : std::max(a, b);
}

// Walks a Broadcast in stretches that are either consecutive floats or one float repeated.
struct Cursor {
    Broadcast from;
    size_t at = 0, used = 0;

    bool repeats() const { return from.repeat > 1; }
    size_t left() const { return repeats() ? from.repeat - used : from.period - at; }
    void advance(size_t count) {
        (repeats() ? used : at) += count;
        if (used == from.repeat) used = 0, ++at;
        if (at == from.period) at = 0;
    }
};

template <Binary F>
AVX2 void by_stretches(Cursor a, Cursor b, size_t width, float* __restrict y) {
    for (size_t count; width; width -= count, y += count, a.advance(count), b.advance(count)) {
        count = std::min({a.left(), b.left(), width});
        const float *u = a.from.data + a.at, *v = b.from.data + b.at;
        if (a.repeats() && b.repeats())
            std::fill_n(y, count, of_pair<F>(*u, *v));
        else if (a.repeats())
            for (size_t i = 0; i < count; ++i) y[i] = of_pair<F>(*u, v[i]);
        else if (b.repeats())
            for (size_t i = 0; i < count; ++i) y[i] = of_pair<F>(u[i], *v);
        else
            for (size_t i = 0; i < count; ++i) y[i] = of_pair<F>(u[i], v[i]);
    }
}

}  // namespace

void apply(Unary function, const float* x, size_t width, float* y) {
    const auto each = [&](auto f) { std::transform(x, x + width, y, f); };
    switch (function) {
        case Unary::kExp: return by_vectors<Unary::kExp>(x, width, y);
        case Unary::kSigmoid: return by_vectors<Unary::kSigmoid>(x, width, y);
        case Unary::kSilu: return by_vectors<Unary::kSilu>(x, width, y);
        case Unary::kGeluTanh: return by_vectors<Unary::kGeluTanh>(x, width, y);
        case Unary::kSqrt: return each([](float v) { return std::sqrt(v); });
        case Unary::kTanh: return each([](float v) { return std::tanh(v); });
        case Unary::kGelu: return each([](float v) { return v * (1 + std::erf(v * 0.70710678f)) / 2; });
        case Unary::kSoftplus: return each([](float v) { return v > 20 ? v : std::log1p(std::exp(v)); });
        default: return each([](float v) { return v == 0 ? 1.f : 0.f; });
    }
}

void apply(Binary function, Broadcast a, Broadcast b, size_t width, float* y) {
    constexpr void (*functions[])(Cursor, Cursor, size_t, float*) = {
        by_stretches<Binary::kAdd>,    by_stretches<Binary::kSubtract>, by_stretches<Binary::kMultiply>,
        by_stretches<Binary::kDivide>, by_stretches<Binary::kMinimum>,  by_stretches<Binary::kMaximum>};
    functions[static_cast<size_t>(function)]({a}, {b}, width, y);
}

AVX2 float reduce(Reduction function, const float* x, size_t width) {
    const bool squares = function == Reduction::kSumOfSquares;
    const size_t whole = width / 16 * 16;
    __m256 sums[2] = {};
    for (size_t i = 0; i < whole; i += 16)
        UNROLL for (size_t half = 0; half < 2; ++half) {
            const __m256 v = Ymm::load(x + i + 8 * half);
            sums[half] = Ymm::fma(v, squares ? v : Ymm::splat(1), sums[half]);
        }
    float sum = total(Ymm::add(sums[0], sums[1]));
    for (size_t i = whole; i < width; ++i) sum += squares ? x[i] * x[i] : x[i];
    return sum;
}

void softmax(const float* x, size_t width, float* y) {
    const float peak = *std::max_element(x, x + width);
    for (size_t i = 0; i < width; ++i) y[i] = x[i] - peak;
    apply(Unary::kExp, y, width, y);
    const float sum = reduce(Reduction::kSum, y, width);
    for (size_t i = 0; i < width; ++i) y[i] /= sum;
}

void largest_few(const float* x, size_t width, size_t count, float* values, float* indexes) {
    for (size_t i = 0; i < width; ++i) {
        size_t place = std::min(i, count - 1);
        if (i >= count && !(x[i] > values[place])) continue;
        for (; place && x[i] > values[place - 1]; --place) {
            values[place] = values[place - 1];
            indexes[place] = indexes[place - 1];
        }
        values[place] = x[i];
        indexes[place] = static_cast<float>(i);
    }
}

}  // namespace ovspec
