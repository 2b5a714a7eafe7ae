#pragma once

#include <vector>

#include "tiles.hpp"

namespace ovspec {

struct Product {
    const uint8_t* tiles;
    size_t rows;
    float* y;  // [tokens, rows]
};

// Multiplies x, [tokens, layout.inputs], by several matrices of one layout, on the threads of
// the calling task arena. Inside an inference those are the threads that OpenVINO was given.
void matmul(const Layout& layout, const float* x, size_t tokens,
            const std::vector<Product>& products);

}  // namespace ovspec
