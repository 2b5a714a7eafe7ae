// One tile times one panel, for any set of instructions. A variant defines the macro VARIANT as
// its target, includes this file, and gives `multiply` a struct of its instructions.
#pragma once

#include <cstring>

#include "x86/simd.hpp"
#include "x86/tiles.hpp"

namespace ovspec {
namespace {

inline int32_t word(const void* p) {
    int32_t value;
    std::memcpy(&value, p, sizeof value);
    return value;
}

inline void fetch(Prefetch& ahead) {
    prefetch(ahead.from);
    ahead.from += ahead.step;
}

// A vector holds four bytes for each of its rows, and `kParts` vectors span a tile's 16 rows.
// Each line of 64 bytes holds four inputs of 8-bit weights, or eight of 4-bit ones.
template <class Ops, size_t Bits, size_t Block, size_t Tokens>
VARIANT inline void dot(const uint8_t* w, const uint8_t* x, const BlockHeader* headers,
                        Prefetch& ahead, typename Ops::Ints (&sums)[Tokens][Ops::kParts]) {
    constexpr size_t parts = Ops::kParts;
    UNROLL for (size_t t = 0; t < Tokens; ++t)
        UNROLL for (auto& sum : sums[t])
            sum = Bits == 8 ? Ops::broadcast(0) : Ops::start_bytes(word(headers[t].starts));
    for (size_t line = 0; line < Block * Bits / 32; ++line, w += 64) {
        fetch(ahead);
        UNROLL for (size_t half = 0; half < 2; ++half, x += 4) {
            typename Ops::Ints weights[parts];
            UNROLL for (size_t p = 0; p < parts; ++p)
                weights[p] = Bits == 8 ? Ops::widen(w + 32 * half + 16 * p)
                                       : Ops::nibbles(w + 32 * p, half);
            UNROLL for (size_t t = 0; t < Tokens; ++t) {
                const auto inputs = Ops::broadcast(word(x + t * Block * Bits / 4));
                UNROLL for (size_t p = 0; p < parts; ++p) {
                    sums[t][p] = Bits == 8 ? Ops::add_words(sums[t][p], weights[p], inputs)
                                           : Ops::add_bytes(sums[t][p], weights[p], inputs);
                    PIN(sums[t][p]);
                }
            }
        }
    }
}

template <class Ops, size_t Bits, size_t Block, size_t Tokens = Ops::kTokens>
VARIANT void multiply_panel(const Layout& layout, const uint8_t* w, const Panel& panel,
                            Prefetch ahead, float* y) {
    if constexpr (Tokens > 1)
        if (panel.tokens < Tokens)
            return multiply_panel<Ops, Bits, Block, Tokens - 1>(layout, w, panel, ahead, y);

    constexpr size_t parts = Ops::kParts;
    const size_t groups = layout.groups(), group_blocks = layout.group_blocks();
    const uint8_t* x = panel.values;
    const BlockHeader* headers = panel.headers;
    typename Ops::Floats results[Tokens][parts] = {}, dots[Tokens][parts];
    for (size_t group = 0; group < groups; ++group) {
        const uint8_t *scales = w, *zeros = w + kGroupHeaderBytes / 2;
        w += kGroupHeaderBytes;
        fetch(ahead);
        UNROLL for (size_t p = 0; p < parts; ++p)
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                dots[t][p] = Ops::fma(Ops::halves(zeros + 16 * p),
                                      Ops::splat(panel.sums[group * Tokens + t]), Ops::splat(0));
        for (size_t block = 0; block < group_blocks; ++block) {
            typename Ops::Ints sums[Tokens][parts];
            dot<Ops, Bits, Block, Tokens>(w, x, headers, ahead, sums);
            if constexpr (Tokens == 4) PARK(dots);  // Fewer fit, and more go there anyway.
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                UNROLL for (size_t p = 0; p < parts; ++p) {
                    const auto sum = Bits == 8 ? sums[t][p] : Ops::finish_bytes(sums[t][p]);
                    dots[t][p] = Ops::fma(Ops::floats(sum), Ops::splat(headers[t].scale), dots[t][p]);
                }
            w += Block * kTileRows * Bits / 8;
            x += Tokens * Block * Bits / 4;
            headers += Tokens;
        }
        UNROLL for (size_t p = 0; p < parts; ++p)
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                results[t][p] = Ops::fma(dots[t][p], Ops::halves(scales + 16 * p), results[t][p]);
    }
    std::memcpy(y, results, sizeof results);
}

template <class Ops>
void multiply(const Layout& layout, const uint8_t* tile, const Panel& panel, Prefetch ahead,
              float* y) {
    static_assert(Ops::kTokens <= kMaxPanelTokens);
    const bool wide = layout.block() == 64;
    const auto function = layout.bits == 8
                              ? (wide ? multiply_panel<Ops, 8, 64> : multiply_panel<Ops, 8, 32>)
                              : (wide ? multiply_panel<Ops, 4, 64> : multiply_panel<Ops, 4, 32>);
    function(layout, tile, panel, ahead, y);
}

}  // namespace
}  // namespace ovspec
