// A few tiles of weights times one panel of tokens, for any set of instructions. The file that
// includes this defines VARIANT as its target, and gives `multiply` a struct of its instructions.
#pragma once

#include <cstring>

#include "x86/simd.hpp"
#include "x86/variant.hpp"

namespace ovspec {
namespace {

inline int32_t word(const void* p) {
    int32_t value;
    std::memcpy(&value, p, sizeof value);
    return value;
}

// A vector holds four bytes for each of its rows. This many vectors span the tiles' rows.
template <class Ops>
constexpr size_t kVectors = Ops::kTiles * kTileRows / Ops::kLanes;

// Adds one block's integer products to `sums`, and moves `tiles` past the block. A line holds four
// inputs of 8-bit weights, or eight of 4-bit ones.
template <class Ops, size_t Bits, size_t Block, size_t Tokens>
VARIANT INLINED void add_block(Tiles& tiles, const uint8_t* x,
                              typename Ops::Ints (&sums)[Tokens][kVectors<Ops>]) {
    constexpr size_t parts = kTileRows / Ops::kLanes, vectors = kVectors<Ops>;
    ROLLED for (size_t round = 0; round < Block * Bits / 32 / kPlanes; ++round) {
        UNROLL for (size_t plane = 0; plane < kPlanes; ++plane) {
            const size_t at = plane * tiles.plane_stride;
            UNROLL for (size_t i = 0; i < Ops::kTiles; ++i) prefetch(tiles.lines[i] + tiles.ahead + at);
            UNROLL for (size_t half = 0; half < 2; ++half, x += 4) {
                typename Ops::Ints weights[vectors];
                UNROLL for (size_t v = 0; v < vectors; ++v) {
                    const uint8_t* line = tiles.lines[v / parts] + at;
                    weights[v] = Bits == 8 ? Ops::widen(line + 32 * half + 16 * (v % parts))
                                           : Ops::nibbles(line + 32 * (v % parts), half);
                }
                UNROLL for (size_t t = 0; t < Tokens; ++t) {
                    const auto inputs = Ops::broadcast(word(x + t * Block * Bits / 4));
                    UNROLL for (size_t v = 0; v < vectors; ++v) {
                        sums[t][v] = Bits == 8 ? Ops::add_words(sums[t][v], weights[v], inputs)
                                               : Ops::add_bytes(sums[t][v], weights[v], inputs);
                        PIN(sums[t][v]);
                    }
                }
                if constexpr (Tokens > 3) RELOAD();  // No register is free to keep a line in.
            }
        }
        UNROLL for (size_t i = 0; i < Ops::kTiles; ++i) tiles.lines[i] += kLineBytes;
        tiles.ahead += tiles.step - kLineBytes;
    }
}

// With `Short`, a group is one block, and its float sums need no place in memory. The bits are the same.
template <class Ops, size_t Bits, size_t Block, bool Short = false, size_t Tokens = Ops::kTokens>
VARIANT void multiply_panel(const Layout& layout, const Tiles& given, const Panel& panel, float* y) {
    if constexpr (Tokens > 1)
        if (panel.tokens < Tokens)
            return multiply_panel<Ops, Bits, Block, Short, Tokens - 1>(layout, given, panel, y);

    constexpr size_t parts = kTileRows / Ops::kLanes, vectors = kVectors<Ops>;
    const size_t groups = layout.groups(), group_blocks = Short ? 1 : layout.group_blocks();
    Tiles tiles = given;
    const uint8_t* x = panel.values;
    const BlockHeader* headers = panel.headers;
    typename Ops::Floats results[Tokens][vectors] = {}, dots[Tokens][vectors];
    for (size_t group = 0, at = 0; group < groups; ++group, at += kGroupHeaderBytes) {
        const auto scales = [&](size_t v) { return given.headers[v / parts] + at + 16 * (v % parts); };
        const auto zeros = [&](size_t v) { return scales(v) + kGroupHeaderBytes / 2; };
        const float* totals = panel.sums + group * Tokens;
        UNROLL for (size_t i = 0; i < Ops::kTiles; ++i) prefetch(given.headers[i] + at + 8 * kLineBytes);
        if constexpr (!Short)
            UNROLL for (size_t v = 0; v < vectors; ++v) {
                const auto zero = Ops::halves(zeros(v));
                UNROLL for (size_t t = 0; t < Tokens; ++t) dots[t][v] = Ops::mul(zero, Ops::splat(totals[t]));
            }
        for (size_t block = 0; block < group_blocks; ++block) {
            typename Ops::Ints sums[Tokens][vectors];
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                UNROLL for (size_t v = 0; v < vectors; ++v)
                    sums[t][v] = Bits == 8 ? Ops::broadcast(0) : Ops::start_bytes(headers[t]);
            if constexpr (!Short && Tokens > 2) PARK(dots);
            add_block<Ops, Bits, Block, Tokens>(tiles, x, sums);
            typename Ops::Floats zero[vectors], scale[vectors];
            UNROLL for (size_t v = 0; v < vectors; ++v)
                zero[v] = Ops::halves(zeros(v)), scale[v] = Ops::halves(scales(v));
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                UNROLL for (size_t v = 0; v < vectors; ++v) {
                    const auto sum = Bits == 8 ? sums[t][v] : Ops::finish_bytes(sums[t][v]);
                    const auto dot = Ops::fma(Ops::floats(sum), Ops::splat(headers[t].scale),
                                              Short ? Ops::mul(zero[v], Ops::splat(totals[t])) : dots[t][v]);
                    if constexpr (Short) results[t][v] = Ops::fma(dot, scale[v], results[t][v]);
                    else dots[t][v] = dot;
                }
            x += Tokens * Block * Bits / 4;
            headers += Tokens;
        }
        if constexpr (!Short)
            UNROLL for (size_t v = 0; v < vectors; ++v) {
                const auto scale = Ops::halves(scales(v));
                UNROLL for (size_t t = 0; t < Tokens; ++t)
                    results[t][v] = Ops::fma(dots[t][v], scale, results[t][v]);
            }
        if constexpr (Tokens > 2) PARK(results);
    }
    UNROLL for (size_t t = 0; t < Tokens; ++t)
        UNROLL for (size_t v = 0; v < vectors; ++v)
            Ops::store(y + (v / parts * Tokens + t) * kTileRows + v % parts * Ops::kLanes, results[t][v]);
}

template <class Ops, size_t Bits, size_t Block>
void multiply_blocks(const Layout& layout, const Tiles& tiles, const Panel& panel, float* y) {
    if (layout.group_blocks() == 1) multiply_panel<Ops, Bits, Block, true>(layout, tiles, panel, y);
    else multiply_panel<Ops, Bits, Block>(layout, tiles, panel, y);
}

template <class Ops>
void multiply(const Layout& layout, const Tiles& tiles, const Panel& panel, float* y) {
    static_assert(Ops::kTokens <= kMaxPanelTokens && Ops::kTiles <= kMaxTiles);
    const bool wide = layout.block() == 64;
    const auto function = layout.bits == 8
                              ? (wide ? multiply_blocks<Ops, 8, 64> : multiply_blocks<Ops, 8, 32>)
                              : (wide ? multiply_blocks<Ops, 4, 64> : multiply_blocks<Ops, 4, 32>);
    function(layout, tiles, panel, y);
}

}  // namespace
}  // namespace ovspec
