// Products of activations and packed weights.
#pragma once

#include <functional>
#include <vector>

#include "x86/tiles.hpp"

namespace ovspec {

struct Product {
    Matrix matrix;  // The matrices of any further experts follow it in memory.
    float* y;       // [rows of activations, matrix.rows]
};

// Consecutive rows of activations that go to one expert. A dense product has only expert 0.
struct ExpertRows {
    size_t expert, first, count;
};

// Gives a row of activations, which need last only until the thread's next call.
using Activations = std::function<const float*(size_t row)>;

// Multiplies the same activations by several matrices. `experts` cover consecutive rows, in order.
void matmul(const std::vector<ExpertRows>& experts, const Activations& x,
            const std::vector<Product>& products);

}  // namespace ovspec
