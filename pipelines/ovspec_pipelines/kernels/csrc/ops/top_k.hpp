// A softmax that keeps only its largest results.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ovspec {

// Of logits[width], the `count` likeliest in falling order. `count` is at most `width`.
void top_k(const float* logits, size_t width, size_t count, float* probs, int32_t* ids);

}  // namespace ovspec
