// The mixers that keep a state in place of keys and values. Their rows are always a chain.
#pragma once

#include "ops/attention.hpp"

namespace ovspec {

// One layer's part of the table of states.
struct States {
    float* data;    // in slot 0
    size_t stride;  // from one slot to the next
    // For each row of the pass, the slot with the state before it, and the slot for the one after.
    const std::vector<std::pair<size_t, size_t>>& slots;

    const float* before(size_t row) const { return data + slots[row].first * stride; }
    float* after(size_t row) const { return data + slots[row].second * stride; }
};

// A causal convolution of each channel alone. Its state is the last taps - 1 inputs, oldest first.
struct Convolution {
    size_t channels, taps;
    const float* weights;  // [taps, channels]
};

void convolve(const Convolution&, const States&, Rows x, float* y);

// Gated DeltaNet. Its state is [heads, value_size / kStrip, key_size, kStrip].
struct DeltaNet {
    size_t heads, key_heads, key_size, value_size;  // 4 divides key_size, and kStrip value_size
};

// The queries and keys are normalised already. `decays` and `rates` have a value for each head.
void delta_rule(const DeltaNet&, const States&, Rows queries, Rows keys, Rows values, Rows decays,
                Rows rates, float* y);

}  // namespace ovspec
