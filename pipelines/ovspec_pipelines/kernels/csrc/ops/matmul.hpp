#pragma once

#include <functional>
#include <vector>

#include "x86/tiles.hpp"

namespace ovspec {

struct Matrix {
    const uint8_t* tiles;
    size_t rows;
    Layout layout;

    size_t tile_count() const { return ceil_div(rows, kTileRows); }
    size_t bytes() const { return tile_count() * layout.tile_bytes(); }
};

struct Product {
    Matrix matrix;
    float* y;  // [tokens, matrix.rows]
    bool accumulate = false;
};

// Gives a token's activations. It may compute them into the buffer, which is as wide as they are.
using Activations = std::function<const float*(size_t token, float* buffer)>;

// Multiplies the same activations by several matrices.
void matmul(size_t tokens, const Activations& x, const std::vector<Product>& products);

}  // namespace ovspec
