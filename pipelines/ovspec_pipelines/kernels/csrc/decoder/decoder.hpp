// Runs a program on one pass.
#pragma once

#include "decoder/batch.hpp"

namespace ovspec {

// The caller has checked each of these against what the program says that it needs.
struct Tensors {
    size_t tokens;
    size_t unread;  // The first so many rows stop once they have filled the caches. Their later outputs are zeros.
    const uint8_t* weights;
    const float* constants;
    std::vector<const float*> inputs;
    std::vector<float*> outputs;
};

void run(const Program&, const Batch&, const Tensors&);

}  // namespace ovspec
