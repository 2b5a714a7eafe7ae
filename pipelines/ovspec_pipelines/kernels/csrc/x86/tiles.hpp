// The packed weight layout, and what a variant of the kernel must implement for it.
//
// A matrix [rows, inputs] is stored as tiles of 16 rows. A tile is a run of quantisation groups,
// and a group is 16 f16 scales, 16 f16 zero points, then its inputs in zero-padded blocks.
// packing.py writes this layout and gives the byte order inside a block.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ovspec {

constexpr size_t kTileRows = 16;
constexpr size_t kGroupHeaderBytes = 2 * kTileRows * sizeof(uint16_t);
constexpr size_t kMaxPanelTokens = 12;

constexpr size_t ceil_div(size_t a, size_t b) { return (a + b - 1) / b; }

struct Layout {
    size_t bits;    // 8 or 4
    size_t inputs;  // a multiple of group
    size_t group;   // inputs that share a weight scale

    // Inputs that share an activation scale.
    size_t block() const { return group % 64 == 0 ? 64 : 32; }
    size_t groups() const { return inputs / group; }
    size_t group_blocks() const { return ceil_div(group, block()); }
    size_t blocks() const { return groups() * group_blocks(); }
    size_t tile_bytes() const {
        return groups() * kGroupHeaderBytes + blocks() * block() * kTileRows * bits / 8;
    }
    // Activations are int16 beside 8-bit weights and int8 beside 4-bit ones.
    size_t token_bytes() const { return blocks() * block() * bits / 4; }

    bool operator==(const Layout& other) const {
        return bits == other.bits && inputs == other.inputs && group == other.group;
    }
};

// What goes with one token's block of integers.
struct BlockHeader {
    float scale;
    // For 4-bit weights: -8 times the sum of inputs 0 and 1 of each four, and of inputs 2 and 3.
    // Starting from these centres the weights, so that 32 products fit an int16.
    int16_t starts[2];
};

// The quantised activations of the few tokens that share one read of a tile.
struct Panel {
    size_t tokens;
    uint8_t* values;       // [blocks, tokens, block]
    BlockHeader* headers;  // [blocks, tokens]
    float* sums;           // [groups, tokens], negated, to take the weights' zero points off
};

// Fills in one of a panel's tokens from x, [layout.inputs].
void quantise(const Layout& layout, const float* x, const Panel& panel, size_t token);

// Weights to pull into the cache meanwhile: `step` bytes from `from` for every 64 multiplied.
struct Prefetch {
    const uint8_t* from;
    size_t step;
};

// The integer sums are exact and the rest is done in one order. So every variant gives the same
// bits, and a token's result does not depend on what else is in the pass.
struct Variant {
    const char* name;
    size_t panel_tokens;  // the most whose accumulators fit the registers
    // One tile times one panel, into y, [panel.tokens, kTileRows].
    void (*multiply)(const Layout&, const uint8_t* tile, const Panel&, Prefetch, float* y);
};

extern const Variant kAvx2, kAvxVnni, kAvx512Vnni;

// The best that this processor runs, or null.
const Variant* variant();

bool has_amx();

}  // namespace ovspec
