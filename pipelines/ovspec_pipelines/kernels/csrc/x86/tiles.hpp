// The layout of packed weights and of quantised activations. packing.py writes the first.
//
// A matrix [rows, inputs] is cut into tiles of 16 rows, and a tile into lines of 64 bytes, each
// with a few inputs of all 16 rows. A core reads memory much faster in several streams than in
// one, so consecutive lines are dealt out to four planes. After the planes come the headers: for
// each tile and quantisation group, 16 f16 scales and then 16 f16 zero points.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ovspec {

constexpr size_t kTileRows = 16, kLineBytes = 64, kPlanes = 4;
constexpr size_t kGroupHeaderBytes = 2 * kTileRows * sizeof(uint16_t);

constexpr size_t ceil_div(size_t a, size_t b) { return (a + b - 1) / b; }

struct Layout {
    size_t bits;    // 8 or 4
    size_t inputs;  // a multiple of group
    size_t group;   // inputs that share a weight scale; zeros pad a group to whole blocks

    // Inputs that share an activation scale.
    size_t block() const { return group % 64 == 0 ? 64 : 32; }
    size_t groups() const { return inputs / group; }
    size_t group_blocks() const { return ceil_div(group, block()); }
    size_t blocks() const { return groups() * group_blocks(); }
    // One tile's bytes in one plane.
    size_t tile_stride() const { return blocks() * block() * kTileRows * bits / 8 / kPlanes; }
    // With a byte for each weight.
    size_t unpacked_tile_bytes() const { return blocks() * block() * kTileRows; }
    // Activations are int16 beside 8-bit weights and int8 beside 4-bit ones.
    size_t token_bytes() const { return blocks() * block() * bits / 4; }

    bool operator==(const Layout& other) const {
        return bits == other.bits && inputs == other.inputs && group == other.group;
    }
};

struct Matrix {
    const uint8_t* data;
    size_t rows;
    Layout layout;

    size_t tiles() const { return ceil_div(rows, kTileRows); }
    // Planes a multiple of 4,096 bytes apart would compete for the same sets of the L1 cache.
    size_t plane_stride() const {
        const size_t bytes = tiles() * layout.tile_stride();
        return bytes % 4096 ? bytes : bytes + 17 * kLineBytes;
    }
    size_t header_stride() const { return layout.groups() * kGroupHeaderBytes; }
    size_t bytes() const { return kPlanes * plane_stride() + tiles() * header_stride(); }
};

// What goes with one token's block of integers.
struct BlockHeader {
    float scale;
    // For 4-bit weights, -8 times the sum of the inputs: starting from it centres the weights.
    int32_t start;
    // The same in two parts, for inputs 0 and 1 of each four and for inputs 2 and 3. AVX2 keeps
    // such sums in int16, which 32 centred products fit.
    int16_t pair_starts[2];
};

// The quantised activations of the few tokens that are in registers together.
struct Panel {
    size_t tokens;
    uint8_t* values;       // [blocks, tokens, block]
    BlockHeader* headers;  // [blocks, tokens]
    float* sums;           // [groups, tokens], negated, to take the weights' zero points off
    bool for_amx;          // If so, a block of int16 is all its high bytes, and then its low bytes.
};

// Fills in one of a panel's tokens from x, [layout.inputs].
void quantise(const Layout& layout, const float* x, const Panel& panel, size_t token);

}  // namespace ovspec
