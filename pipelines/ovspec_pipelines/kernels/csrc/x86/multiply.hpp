// A few tiles of weights times one panel of tokens, for any set of instructions. The file that
// includes this defines VARIANT as its target, and gives `multiply` a struct of its instructions.
//
// For one row and one token, the result is the sum over the groups of
//
//     weight scale * (sum over the group's blocks of activation scale * integer dot product
//                     - zero point * sum of the group's activations)
#pragma once

#include "x86/weights.hpp"

namespace ovspec {
namespace {

// This many vectors span the rows of the tiles that are in registers together.
template <class Ops>
constexpr size_t kVectors = Ops::kTiles * kTileRows / Ops::kLanes;

template <class Ops, size_t Tokens>
using Results = typename Ops::Floats[Tokens][kVectors<Ops>];

// The integer dot products of the next block, as floats. Moves `weights` and `panel` past it.
template <class Ops, class F, size_t Tokens, class Weights>
VARIANT INLINED void multiply_block(Weights& weights, Panel& panel, Results<Ops, Tokens>& products) {
    constexpr size_t vectors = kVectors<Ops>;
    constexpr bool words = F::kWords;
    typename Ops::Ints sums[Tokens][vectors];
    UNROLL for (size_t t = 0; t < Tokens; ++t)
        UNROLL for (auto& sum : sums[t])
            sum = words ? Ops::broadcast(F::kBits == 8 ? 0 : panel.headers[t].start)
                        : Ops::start_bytes(panel.headers[t]);

    const uint8_t* x = panel.values;
    ROLLED for (size_t round = 0; round < F::kSteps / F::kRoundSteps; ++round, weights.next_round())
        UNROLL for (size_t step = 0; step < F::kRoundSteps; ++step, x += 4) {
            typename Ops::Ints operands[vectors];
            UNROLL for (size_t v = 0; v < vectors; ++v) operands[v] = weights.operand(v, step);
            UNROLL for (size_t t = 0; t < Tokens; ++t) {
                const auto inputs = Ops::broadcast(load<int32_t>(x + t * F::kBlockBytes));
                UNROLL for (size_t v = 0; v < vectors; ++v)
                    sums[t][v] = words ? Ops::add_words(sums[t][v], operands[v], inputs)
                                       : Ops::add_bytes(sums[t][v], operands[v], inputs);
            }
            // No register is free to keep a line in, once its codes have been used.
            if (Tokens > 3 && (!F::kHasTopBits || step % 2)) RELOAD();
        }
    weights.next_block();
    panel.values += Tokens * F::kBlockBytes, panel.headers += Tokens;

    UNROLL for (size_t t = 0; t < Tokens; ++t)
        UNROLL for (size_t v = 0; v < vectors; ++v)
            products[t][v] = floats<Ops>(words ? sums[t][v] : Ops::finish_bytes(sums[t][v]));
}

// Adds a group of one block to `results`.
template <class Ops, class F, size_t Tokens, class Weights>
VARIANT INLINED void add_short_group(Weights& weights, Panel& panel, Results<Ops, Tokens>& results) {
    const BlockHeader* headers = panel.headers;
    Results<Ops, Tokens> products;
    multiply_block<Ops, F, Tokens>(weights, panel, products);
    UNROLL for (size_t v = 0; v < kVectors<Ops>; ++v) {
        const auto scales = weights.scales(v), zeros = weights.zeros(v);
        UNROLL for (size_t t = 0; t < Tokens; ++t) {
            const auto dot = Ops::fma(products[t][v], Ops::splat(headers[t].scale), zeros * panel.sums[t]);
            results[t][v] = Ops::fma(dot, scales, results[t][v]);
        }
    }
}

// The same for a group of several blocks, whose sums wait in memory between them.
template <class Ops, class F, size_t Tokens, class Weights>
VARIANT INLINED void add_long_group(Weights& weights, Panel& panel, size_t blocks, Results<Ops, Tokens>& results) {
    constexpr size_t vectors = kVectors<Ops>;
    Results<Ops, Tokens> dots, products;
    UNROLL for (size_t v = 0; v < vectors; ++v) {
        const auto zeros = weights.zeros(v);
        UNROLL for (size_t t = 0; t < Tokens; ++t) dots[t][v] = zeros * panel.sums[t];
    }
    for (; blocks; --blocks) {
        const BlockHeader* headers = panel.headers;
        if constexpr (Tokens > 2) PARK(dots);
        multiply_block<Ops, F, Tokens>(weights, panel, products);
        UNROLL for (size_t t = 0; t < Tokens; ++t)
            UNROLL for (size_t v = 0; v < vectors; ++v)
                dots[t][v] = Ops::fma(products[t][v], Ops::splat(headers[t].scale), dots[t][v]);
    }
    UNROLL for (size_t v = 0; v < vectors; ++v) {
        const auto scales = weights.scales(v);
        UNROLL for (size_t t = 0; t < Tokens; ++t) results[t][v] = Ops::fma(dots[t][v], scales, results[t][v]);
    }
}

// Compiled for each number of tokens from `Tokens` down to `Fewest`.
template <class Ops, class F, class Weights, size_t Fewest, size_t Tokens = Ops::kTokens, class Source>
VARIANT void multiply_panel(const Layout& layout, const Source& source, const Panel& given, float* y) {
    if constexpr (Tokens > Fewest)
        if (given.tokens < Tokens) return multiply_panel<Ops, F, Weights, Fewest, Tokens - 1>(layout, source, given, y);

    Weights weights(layout, source);
    Panel panel = given;
    Results<Ops, Tokens> results = {};
    const size_t groups = layout.groups(), blocks = layout.group_blocks();
    if (F::kHasTopBits || blocks == 1)
        for (size_t group = 0; group < groups; ++group, panel.sums += Tokens) {
            weights.next_group();
            add_short_group<Ops, F, Tokens>(weights, panel, results);
            if constexpr (Tokens > 2) PARK(results);
        }
    else
        for (size_t group = 0; group < groups; ++group, panel.sums += Tokens) {
            weights.next_group();
            add_long_group<Ops, F, Tokens>(weights, panel, blocks, results);
            if constexpr (Tokens > 2) PARK(results);
        }

    constexpr size_t parts = kTileRows / Ops::kLanes;
    UNROLL for (size_t t = 0; t < Tokens; ++t)
        UNROLL for (size_t v = 0; v < kVectors<Ops>; ++v)
            Ops::store(y + (v / parts * Tokens + t) * kTileRows + v % parts * Ops::kLanes, results[t][v]);
}

template <class Ops>
void multiply(const Layout& layout, const Tiles& tiles, const Panel& panel, float* y) {
    static_assert(Ops::kTokens <= kMaxPanelTokens && Ops::kTiles <= kMaxTiles);
    with_format(layout, [&](auto format) {
        using F = decltype(format);
        multiply_panel<Ops, F, PackedTiles<Ops, F>, 1>(layout, tiles, panel, y);
    });
}

template <class Ops>
void unpack(const Layout& layout, const Tiles& tile, uint8_t* to) {
    with_format(layout, [&](auto format) { unpack_tile<Ops, decltype(format)>(layout, tile, to); });
}

template <class Ops>
void multiply_unpacked(const Layout& layout, const UnpackedRun& run, const Panel& panel, float* y) {
    with_format(layout, [&](auto format) {
        using F = decltype(format);
        multiply_panel<Ops, F, UnpackedTiles<Ops, F>, Ops::kTokens - 1>(layout, run, panel, y);
    });
}

}  // namespace
}  // namespace ovspec
