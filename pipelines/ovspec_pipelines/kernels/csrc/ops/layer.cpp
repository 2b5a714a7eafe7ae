#include "ops/layer.hpp"

#include <cmath>

#include "ops/parallel.hpp"
#include "x86/simd.hpp"

namespace ovspec {
namespace {

// Every width here is a multiple of 8.
AVX2 void normalise(const float* x, const float* weights, size_t width, float eps, float* y) {
    __m256 squares = _mm256_setzero_ps();
    for (size_t i = 0; i < width; i += 8)
        squares = _mm256_fmadd_ps(_mm256_loadu_ps(x + i), _mm256_loadu_ps(x + i), squares);
    const float inverse = 1 / std::sqrt(total(squares) / static_cast<float>(width) + eps);
    for (size_t i = 0; i < width; ++i) y[i] = x[i] * inverse * weights[i];
}

AVX2 void swiglu(const float* gate, const float* up, size_t width, float* y) {
    for (size_t i = 0; i < width; i += 8) {
        const __m256 g = _mm256_loadu_ps(gate + i);
        const __m256 decay = exponential(_mm256_sub_ps(_mm256_setzero_ps(), g));
        const __m256 swish = _mm256_div_ps(g, _mm256_add_ps(_mm256_set1_ps(1), decay));
        _mm256_storeu_ps(y + i, _mm256_mul_ps(swish, _mm256_loadu_ps(up + i)));
    }
}

AVX2 void rotate(float* x, const float* cos, const float* sin, size_t size) {
    for (size_t i = 0, j = size / 2; j < size; i += 8, j += 8) {
        const __m256 a = _mm256_loadu_ps(x + i), b = _mm256_loadu_ps(x + j);
        _mm256_storeu_ps(x + i, _mm256_fmsub_ps(a, _mm256_loadu_ps(cos + i),
                                                _mm256_mul_ps(b, _mm256_loadu_ps(sin + i))));
        _mm256_storeu_ps(x + j, _mm256_fmadd_ps(b, _mm256_loadu_ps(cos + j),
                                                _mm256_mul_ps(a, _mm256_loadu_ps(sin + j))));
    }
}

void add_attention(const Layer& layer, const Pass& pass, const Cache& cache, float* x) {
    const Heads& heads = pass.heads;
    const size_t size = heads.size, sharing = heads.queries / heads.keys;
    thread_local Buffer<float> buffer;
    float* q = buffer.take(pass.tokens * (layer.q.rows + 2 * layer.k.rows));
    float *k = q + pass.tokens * layer.q.rows, *v = k + pass.tokens * layer.k.rows;

    const auto normed = [&](size_t token, float* row) {
        std::copy_n(pass.side + token * pass.side_width, pass.side_width, row);
        normalise(x + token * pass.hidden, layer.attention_norm, pass.hidden, pass.norm_eps,
                  row + pass.side_width);
        return row;
    };
    matmul(pass.tokens, normed, {{layer.q, q}, {layer.k, k}, {layer.v, v}});

    const auto biased = [&](float* all, size_t count, size_t token, size_t head, const float* bias) {
        float* state = all + (token * count + head) * size;
        for (size_t d = 0; bias && d < size; ++d) state[d] += bias[head * size + d];
        return state;
    };
    const auto turned = [&](float* state, size_t token, const float* norm) {
        if (norm) normalise(state, norm, size, pass.norm_eps, state);
        rotate(state, pass.cos + token * size, pass.sin + token * size, size);
        return state;
    };
    share(heads.keys, [&](size_t head) {
        for (const Span& span : pass.spans)
            for (size_t row = 0, t = span.first; row < span.rows; ++row, ++t) {
                for (size_t h = head * sharing; h < (head + 1) * sharing; ++h)
                    turned(biased(q, heads.queries, t, h, layer.q_bias), t, layer.q_norm);
                remember(heads, cache, span, row, head,
                         turned(biased(k, heads.keys, t, head, layer.k_bias), t, layer.k_norm),
                         biased(v, heads.keys, t, head, layer.v_bias));
            }
    });
    attend(heads, cache, pass.spans, pass.scale, q);

    const auto mixed = [&](size_t token, float*) { return q + token * layer.q.rows; };
    matmul(pass.tokens, mixed, {{layer.o, x, true}});
}

void add_mlp(const Layer& layer, const Pass& pass, float* x) {
    const size_t inner = layer.gate.rows;
    thread_local Buffer<float> buffer;
    float *gate = buffer.take(2 * pass.tokens * inner), *up = gate + pass.tokens * inner;

    const auto normed = [&](size_t token, float* row) {
        normalise(x + token * pass.hidden, layer.mlp_norm, pass.hidden, pass.norm_eps, row);
        return row;
    };
    matmul(pass.tokens, normed, {{layer.gate, gate}, {layer.up, up}});

    const auto gated = [&](size_t token, float* row) {
        swiglu(gate + token * inner, up + token * inner, inner, row);
        return row;
    };
    matmul(pass.tokens, gated, {{layer.down, x, true}});
}

}  // namespace

void apply(const Layer& layer, const Pass& pass, const Cache& cache, float* x) {
    add_attention(layer, pass, cache, x);
    add_mlp(layer, pass, x);
}

}  // namespace ovspec
