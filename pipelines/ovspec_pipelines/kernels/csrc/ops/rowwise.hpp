// Operations on one token's row. Norms, rotary embeddings, activations and routers are made of these.
// The enumerations are in the order of those in program.py.
#pragma once

#include <cstddef>

namespace ovspec {

enum class Unary { kSqrt, kExp, kSigmoid, kSilu, kGeluTanh, kGelu, kTanh, kSoftplus, kIsZero, kCount };
enum class Binary { kAdd, kSubtract, kMultiply, kDivide, kMinimum, kMaximum, kCount };
enum class Reduction { kSum, kSumOfSquares, kCount };

// Gives each of `period` floats `repeat` times, and then starts again.
struct Broadcast {
    const float* data;
    size_t period, repeat;
};

void apply(Unary function, const float* x, size_t width, float* y);
void apply(Binary function, Broadcast a, Broadcast b, size_t width, float* y);
float reduce(Reduction function, const float* x, size_t width);
void softmax(const float* x, size_t width, float* y);

// The largest few in falling order, the first of any equals. Indexes are kept as floats.
void largest_few(const float* x, size_t width, size_t count, float* values, float* indexes);

}  // namespace ovspec
