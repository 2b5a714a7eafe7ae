// The layout of packed weights and of quantised activations. packing.py writes the first.
//
// A matrix [rows, inputs] is cut into tiles of 16 rows, and a tile into lines of 64 bytes, each
// with a few inputs of all 16 rows. A core reads memory much faster in several streams than in
// one, so consecutive lines are dealt out to four planes. After the planes come the headers, one
// for each tile and quantisation group:
//
//   - 16 scales, in f16;
//   - a line with the top bits of 5-bit weights, whose low four bits are in the planes;
//   - 16 zero points, counted from the middle code: in f16, in 4 bits, or left out if all are 0.
#pragma once

#include <cstddef>
#include <cstdint>

namespace ovspec {

constexpr size_t kTileRows = 16, kLineBytes = 64, kPlanes = 4;
constexpr size_t kScaleBytes = kTileRows * sizeof(uint16_t);

constexpr size_t ceil_div(size_t a, size_t b) { return (a + b - 1) / b; }

struct Layout {
    size_t bits;       // 4, 5 or 8
    size_t inputs;     // a multiple of group
    size_t group;      // inputs that share a weight scale; zeros pad a group to whole blocks
    size_t zero_bits;  // of a zero point: 16, 4 or 0

    // Inputs that share an activation scale.
    size_t block() const { return group % 64 ? 32 : 64; }
    size_t groups() const { return inputs / group; }
    size_t group_blocks() const { return ceil_div(group, block()); }
    size_t blocks() const { return groups() * group_blocks(); }
    // Activations are int8 beside 4-bit weights and int16 beside wider ones.
    size_t token_bytes() const { return blocks() * block() * (bits == 4 ? 1 : 2); }
    // One tile's bytes in one plane.
    size_t tile_stride() const { return blocks() * block() * kTileRows / (bits == 8 ? 1 : 2) / kPlanes; }
    size_t header_bytes() const { return kScaleBytes + (bits == 5 ? kLineBytes : 0) + kTileRows * zero_bits / 8; }

    bool shares_activations_with(const Layout& other) const {
        return bits == other.bits && inputs == other.inputs && group == other.group;
    }
};

// The part of a layout that the loops are compiled for. A step of theirs takes four bytes of a
// token's activations, and a round takes as many steps as one line of each plane holds.
template <size_t Bits, size_t Block>
struct Format {
    static constexpr size_t kBits = Bits, kBlock = Block;
    static constexpr bool kWords = Bits > 4;        // whether activations are int16
    static constexpr bool kHasTopBits = Bits == 5;  // If so, a group is one block.
    static constexpr size_t kBlockBytes = kWords ? 2 * Block : Block;
    static constexpr size_t kSteps = kBlockBytes / 4, kLineSteps = kHasTopBits ? 4 : 2;
    static constexpr size_t kRoundSteps = kPlanes * kLineSteps;
};

template <class Function>
void with_format(const Layout& layout, const Function& function) {
    const bool wide = layout.block() == 64;
    switch (layout.bits) {
        case 4: return wide ? function(Format<4, 64>()) : function(Format<4, 32>());
        case 5: return function(Format<5, 32>());
        default: return wide ? function(Format<8, 64>()) : function(Format<8, 32>());
    }
}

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
    size_t header_stride() const { return layout.groups() * layout.header_bytes(); }
    // In whole lines, so that the next matrix starts on one.
    size_t bytes() const {
        return kPlanes * plane_stride() + ceil_div(tiles() * header_stride(), kLineBytes) * kLineBytes;
    }
};

// What goes with one token's block of integers.
struct BlockHeader {
    float scale;
    // Minus the middle code times the sum of the inputs. Starting from it centres unsigned weights.
    int32_t start;
    // The same in two parts, for inputs 0 and 1 of each four and for inputs 2 and 3. AVX2 keeps
    // such sums in int16, which 32 centred products of 4-bit weights fit.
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
