// Reads tiles of weights into vectors, from the packed layout or from an unpacked copy. The file
// that includes this defines VARIANT as its target.
//
// Both readers are used alike. `next_group` comes before a group, and `next_round` and
// `next_block` after a round and a block. `operand` gives the weights for a step. Vector `v` is
// the v-th `Ops::kLanes` of the tiles' rows, and an operand has four bytes for each of its rows.
#pragma once

#include "x86/lanes.hpp"
#include "x86/variant.hpp"

namespace ovspec {
namespace {

template <class Ops, class F, size_t Count = Ops::kTiles>
class PackedTiles {
    using Ints = typename Ops::Ints;
    using Floats = typename Ops::Floats;
    static constexpr size_t kParts = kTileRows / Ops::kLanes;
    static constexpr size_t kHeadersAhead = 24, kZeros = kScaleBytes + (F::kHasTopBits ? kLineBytes : 0);

public:
    VARIANT INLINED PackedTiles(const Layout& layout, const Tiles& tiles)
        : tiles_(tiles), header_bytes_(layout.header_bytes()), zero_bits_(layout.zero_bits),
          header_(-static_cast<ptrdiff_t>(header_bytes_)) {}

    VARIANT INLINED void next_group() {
        header_ += header_bytes_;
        UNROLL for (size_t i = 0; i < Count; ++i) {
            const uint8_t* ahead = tiles_.headers[i] + header_ + kHeadersAhead * header_bytes_;
            prefetch(ahead);
            if constexpr (F::kHasTopBits) prefetch(ahead + kLineBytes);
        }
        // Here, and not where they are used, so that no branch parts the products from their scaling.
        if (F::kBits == 4 && zero_bits_ == 4)
            UNROLL for (size_t v = 0; v < Count * kParts; ++v) zeros_[v] = whole_zeros(v);
        else if (zero_bits_)
            UNROLL for (size_t v = 0; v < Count * kParts; ++v)
                zeros_[v] = Ops::halves(header(v) + kZeros + 16 * (v % kParts));
    }

    VARIANT INLINED Floats scales(size_t v) const { return Ops::halves(header(v) + 16 * (v % kParts)); }

    VARIANT INLINED Floats zeros(size_t v) const { return zeros_[v]; }

    const uint8_t* line(size_t tile, size_t plane) const { return tiles_.lines[tile] + plane * tiles_.plane_stride; }

    // The codes of the round's `quad`-th four inputs, a byte each. A line has two quads, in its nibbles.
    VARIANT INLINED Ints narrow_codes(size_t v, size_t quad) const {
        const size_t part = 32 * (v % kParts);
        const Ints nibbles = load<Ints>(line(v / kParts, quad / 2) + part) >> 4 * (quad % 2) & 0x0F0F0F0F;
        if constexpr (!F::kHasTopBits) return nibbles;
        // Each byte of the header's line has a bit for each quad.
        const Ints tops = load<Ints>(header(v) + kScaleBytes + part);
        return nibbles | ((quad < 4 ? tops << (4 - quad) : tops >> (quad - 4)) & 0x10101010);
    }

    VARIANT INLINED Ints operand(size_t v, size_t step) const {
        const uint8_t* from = line(v / kParts, step / F::kLineSteps);
        if (step % F::kLineSteps == 0 && v % kParts == 0) prefetch(from + tiles_.ahead);
        if constexpr (F::kBits == 8) return Ops::widen(from + 32 * (step % 2) + 16 * (v % kParts));
        if constexpr (F::kBits == 4) return narrow_codes(v, step);
        // A quad of 5-bit weights is in the order 0, 2, 1, 3, so that each step takes every other byte.
        const Ints codes = narrow_codes(v, step / 2);
        return step % 2 ? Ints(typename Ops::Words(codes) >> 8) : codes & 0x00FF00FF;
    }

    INLINED void next_round() {
        UNROLL for (size_t i = 0; i < Count; ++i) {
            tiles_.lines[i] += kLineBytes;
            OPAQUE(tiles_.lines[i]);
        }
        tiles_.ahead += tiles_.step - kLineBytes;
        OPAQUE(tiles_.ahead);
    }

    void next_block() {}

private:
    const uint8_t* header(size_t v) const { return tiles_.headers[v / kParts] + header_; }

    // The even rows' nibbles are in one word and the odd rows' in the next, lowest bits first.
    VARIANT INLINED Floats whole_zeros(size_t v) const {
        static constexpr int32_t shifts[] = {28, 28, 24, 24, 20, 20, 16, 16, 12, 12, 8, 8, 4, 4, 0, 0};
        return floats<Ops>(Ops::broadcast_pair(header(v) + kZeros) << load<Ints>(shifts + 8 * (v % kParts)) >> 28);
    }

    Tiles tiles_;
    const size_t header_bytes_, zero_bits_;
    ptrdiff_t header_;
    Floats zeros_[Count * kParts] = {};
};

// Each group of an unpacked tile is a line of scales and one of zero points, both as floats, and
// then a line with each step's operand.
template <class Ops, class F>
VARIANT void unpack_tile(const Layout& layout, const Tiles& tile, uint8_t* to) {
    constexpr size_t parts = kTileRows / Ops::kLanes, bytes = kLineBytes / parts;
    PackedTiles<Ops, F, 1> weights(layout, tile);
    const size_t rounds = layout.group_blocks() * F::kSteps / F::kRoundSteps;
    for (size_t group = layout.groups(); group; --group) {
        weights.next_group();
        UNROLL for (size_t v = 0; v < parts; ++v, to += bytes) store(to, weights.scales(v));
        UNROLL for (size_t v = 0; v < parts; ++v, to += bytes) store(to, weights.zeros(v));
        for (size_t round = 0; round < rounds; ++round, weights.next_round())
            UNROLL for (size_t step = 0; step < F::kRoundSteps; ++step)
                UNROLL for (size_t v = 0; v < parts; ++v, to += bytes) store(to, weights.operand(v, step));
    }
}

inline size_t unpacked_bytes(const Layout& layout) {
    return (2 * layout.groups() + layout.token_bytes() / 4) * kLineBytes;
}

// Reads what `unpack_tile` wrote, for `Ops::kTiles` tiles that follow one another.
template <class Ops, class F>
class UnpackedTiles {
    using Floats = typename Ops::Floats;
    static constexpr size_t kParts = kTileRows / Ops::kLanes;

public:
    UnpackedTiles(const Layout& layout, const UnpackedRun& run)
        : at_(run.tiles), tile_bytes_(unpacked_bytes(layout)), next_(run.next.lines),
          plane_stride_(run.next.plane_stride), step_(ceil_div(run.next.bytes, layout.blocks())) {}

    INLINED void next_group() { header_ = at_, at_ += 2 * kLineBytes; }
    VARIANT INLINED Floats scales(size_t v) const { return load<Floats>(header_ + place(v)); }
    VARIANT INLINED Floats zeros(size_t v) const { return load<Floats>(header_ + kLineBytes + place(v)); }

    VARIANT INLINED typename Ops::Ints operand(size_t v, size_t step) const {
        return load<typename Ops::Ints>(at_ + step * kLineBytes + place(v));
    }

    INLINED void next_round() { at_ += F::kRoundSteps * kLineBytes; }

    INLINED void next_block() {
        UNROLL for (size_t plane = 0; plane < kPlanes; ++plane) prefetch_far(next_ + plane * plane_stride_);
        next_ += step_;
    }

private:
    size_t place(size_t v) const { return v / kParts * tile_bytes_ + 32 * (v % kParts); }

    const uint8_t *at_, *header_ = nullptr;
    const size_t tile_bytes_;
    const uint8_t* next_;
    const size_t plane_stride_, step_;
};

}  // namespace
}  // namespace ovspec
