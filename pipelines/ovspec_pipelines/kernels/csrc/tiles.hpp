// The packed weight layout, and what an instruction set must implement for it.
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

constexpr size_t ceil_div(size_t a, size_t b) { return (a + b - 1) / b; }

struct Layout {
    size_t bits;    // 8 or 4
    size_t inputs;  // a multiple of group
    size_t group;   // inputs that share a weight scale

    // Inputs that share an activation scale.
    size_t block() const { return bits == 8 ? 64 : 32; }
    size_t groups() const { return inputs / group; }
    size_t group_blocks() const { return ceil_div(group, block()); }
    size_t blocks() const { return groups() * group_blocks(); }
    size_t tile_bytes() const {
        return groups() * kGroupHeaderBytes + blocks() * block() * kTileRows * bits / 8;
    }
    // Activations are int16 beside 8-bit weights and int8 beside 4-bit ones.
    size_t token_bytes() const { return blocks() * block() * bits / 4; }
};

// The quantised activations of the few tokens that share one read of a tile.
struct Panel {
    size_t tokens;
    uint8_t* values;  // [blocks, tokens, block]
    float* scales;    // [blocks, tokens]
    float* sums;      // [groups, tokens], to take the weights' zero points off at the end
};

// Weights to pull into the cache meanwhile: `step` bytes from `from` for every 64 multiplied.
struct Prefetch {
    const uint8_t* from;
    size_t step;
};

namespace avx2 {

bool supported();

// The most tokens whose accumulators fit the registers.
constexpr size_t panel_tokens(size_t bits) { return bits == 8 ? 6 : 4; }

// x is [panel.tokens, layout.inputs].
void quantise(const Layout& layout, const float* x, const Panel& panel);

// Writes 16 results per token, `stride` floats apart. Each token's arithmetic is the same
// whatever else is in the panel, so a result does not depend on the size of the pass.
void multiply(const Layout& layout, const uint8_t* tile, const Panel& panel, Prefetch prefetch,
              float* y, size_t stride);

}  // namespace avx2
}  // namespace ovspec
