// One Llama-style decoder layer.
#pragma once

#include "ops/attention.hpp"
#include "ops/matmul.hpp"

namespace ovspec {

struct Layer {
    Matrix q, k, v, o, gate, up, down;
    const float *attention_norm, *mlp_norm;
    const float *q_norm, *k_norm, *q_bias, *k_bias, *v_bias;  // or null
};

// What is the same for every layer in a pass.
struct Pass {
    size_t tokens, hidden;
    Heads heads;
    float norm_eps, scale;
    const float *cos, *sin;  // [tokens, heads.size]
    std::vector<Span> spans;
    // [tokens, side_width], which an EAGLE3 head's Q, K and V read before the hidden state.
    const float* side;
    size_t side_width;
};

// Adds the layer's result to the residual stream x, [tokens, hidden].
void apply(const Layer& layer, const Pass& pass, const Cache& cache, float* x);

}  // namespace ovspec
