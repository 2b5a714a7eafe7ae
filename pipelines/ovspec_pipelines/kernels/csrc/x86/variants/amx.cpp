// Long passes' matrix products on AMX. Attention and short passes are left to AVX-512.
//
// Each block has its own scales, so its integer sums must leave the tile registers at once, and
// scaling them takes about as long as making them. A tile cannot be forwarded to a load, so the
// sums are made, stored and scaled in three stages, each a block behind the last.
#include "x86/simd.hpp"
#include "x86/variant.hpp"

#define VARIANT TARGET("avx2,fma,f16c,avx512f,avx512bw,avx512vl,avx512vnni")
#include "x86/attend.hpp"
#include "x86/tmm.hpp"
#include "x86/zmm.hpp"

namespace ovspec {
namespace {

constexpr int kSums = 0, kInputs = 4, kWeights = 6;  // the first tile register of each

// Of the inputs' bytes, or with int16 inputs, of their high bytes and of their low bytes.
using Sums = Zmm::Ints[2][kAmxTokens];

constexpr tmm::Shapes shapes_for(size_t tokens, size_t block) {
    tmm::Shapes shapes;
    for (int r = 0; r < 8; ++r) {
        shapes.rows[r] = r < kWeights ? tokens : block / 4;
        shapes.row_bytes[r] = r >= kInputs && r < kWeights ? block : kLineBytes;
    }
    return shapes;
}

VARIANT void unpack(const Layout& layout, const uint8_t* lines, size_t plane_stride, int8_t* weights) {
    // A line of 8-bit weights has two inputs of every row, and then the next two.
    const auto pairs = _mm512_set_epi16(31, 15, 30, 14, 29, 13, 28, 12, 27, 11, 26, 10, 25, 9, 24, 8,
                                        23, 7, 22, 6, 21, 5, 20, 4, 19, 3, 18, 2, 17, 1, 16, 0);
    const bool whole_bytes = layout.bits == 8;
    auto* to = reinterpret_cast<Zmm::Ints*>(weights);
    for (const uint8_t* end = lines + layout.tile_stride(); lines < end; lines += kLineBytes)
        UNROLL for (size_t plane = 0; plane < kPlanes; ++plane) {
            const uint8_t* line = lines + plane * plane_stride;
            if (whole_bytes)
                *to++ = _mm512_permutexvar_epi16(pairs, _mm512_loadu_si512(line));
            else
                for (const bool high : {false, true})
                    *to++ = _mm512_sub_epi8(Zmm::nibbles(line, high), _mm512_set1_epi8(8));
        }
}

// Tile registers are not renamed, so odd and even blocks use different ones.
template <size_t Bits, size_t Block, int Odd>
INLINED void start_product(const uint8_t* x, const int8_t* weights) {
    constexpr int sums = kSums + 2 * Odd, inputs = Bits == 8 ? kInputs : kInputs + Odd;
    tmm::load<kWeights + Odd>(weights, kLineBytes);
    tmm::load<inputs>(x, Block * Bits / 4);
    tmm::zero<sums>();
    tmm::add_product<int8_t, sums, inputs, kWeights + Odd>();
    if constexpr (Bits == 8) {
        tmm::load<inputs + 1>(x + Block, 2 * Block);
        tmm::zero<sums + 1>();
        tmm::add_product<uint8_t, sums + 1, inputs + 1, kWeights + Odd>();
    }
}

template <size_t Bits, int Odd>
INLINED void store_product(Sums& sums) {
    tmm::store<kSums + 2 * Odd>(sums[0], kLineBytes);
    if constexpr (Bits == 8) tmm::store<kSums + 2 * Odd + 1>(sums[1], kLineBytes);
}

// The float arithmetic is multiply_panel's, in the same order. With `Short`, a group is one block.
template <size_t Bits, size_t Block, bool Short, size_t Tokens = kAmxTokens>
VARIANT void multiply_tile(const Layout& layout, const int8_t* weights, const uint8_t* scales,
                           const Panel& panel, const WeightPrefetch& next, float* y) {
    if constexpr (Tokens > kAmxTokens / 2)
        if (panel.tokens < Tokens)
            return multiply_tile<Bits, Block, Short, Tokens - 1>(layout, weights, scales, panel, next, y);

    static constexpr tmm::Shapes shapes = shapes_for(Tokens, Block);
    tmm::configure(shapes);
    const size_t blocks = layout.blocks(), group_blocks = layout.group_blocks();
    const size_t fetch_step = ceil_div(next.bytes, blocks);
    const uint8_t* x = panel.values;
    const BlockHeader* headers = panel.headers;
    const float* totals = panel.sums;
    Sums sums[2];
    Zmm::Floats held[Tokens] = {};  // the results if Short, and otherwise the group's dot products
    if constexpr (!Short) std::fill_n(y, Tokens * kTileRows, 0.f);

    for (size_t step = 0, in_group = 0, fetched = 0; step < blocks + 2; ++step) {
        if (step < blocks) {
            if (step % 2) start_product<Bits, Block, 1>(x, weights);
            else start_product<Bits, Block, 0>(x, weights);
            x += Tokens * Block * Bits / 4, weights += Block * kTileRows;
            for (; fetched < (step + 1) * fetch_step; fetched += kLineBytes)
                UNROLL for (size_t plane = 0; plane < kPlanes; ++plane)
                    prefetch_far(next.lines + fetched + plane * next.plane_stride);
        }
        if (step >= 1 && step <= blocks) {
            if (step % 2) store_product<Bits, 0>(sums[0]);
            else store_product<Bits, 1>(sums[1]);
        }
        if (step < 2) continue;

        const auto& [high, low] = sums[step % 2];
        const auto zero = Zmm::halves(scales + kGroupHeaderBytes / 2), scale = Zmm::halves(scales);
        if (!Short && in_group == 0)
            UNROLL for (size_t t = 0; t < Tokens; ++t) held[t] = Zmm::mul(zero, Zmm::splat(totals[t]));
        UNROLL for (size_t t = 0; t < Tokens; ++t) {
            const auto sum = Bits == 8 ? _mm512_add_epi32(_mm512_slli_epi32(high[t], 8), low[t]) : high[t];
            const auto dot = Zmm::fma(Zmm::floats(sum), Zmm::splat(headers[t].scale),
                                      Short ? Zmm::mul(zero, Zmm::splat(totals[t])) : held[t]);
            held[t] = Short ? Zmm::fma(dot, scale, held[t]) : dot;
        }
        headers += Tokens;
        if constexpr (!Short) {
            if (++in_group < group_blocks) continue;
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                Zmm::store(y + t * kTileRows, Zmm::fma(held[t], scale, Zmm::load(y + t * kTileRows)));
        }
        prefetch(scales + 8 * kLineBytes);
        scales += kGroupHeaderBytes, totals += Tokens, in_group = 0;
    }
    if constexpr (Short)
        UNROLL for (size_t t = 0; t < Tokens; ++t) Zmm::store(y + t * kTileRows, held[t]);
}

template <size_t Bits, size_t Block>
auto choose(const Layout& layout) {
    return layout.group_blocks() == 1 ? multiply_tile<Bits, Block, true> : multiply_tile<Bits, Block, false>;
}

void multiply_on_amx(const Layout& layout, const int8_t* weights, const uint8_t* headers,
                     const Panel& panel, const WeightPrefetch& next, float* y) {
    const bool wide = layout.block() == 64;
    const auto function = layout.bits == 8 ? (wide ? choose<8, 64>(layout) : choose<8, 32>(layout))
                                           : (wide ? choose<4, 64>(layout) : choose<4, 32>(layout));
    function(layout, weights, headers, panel, next, y);
}

void multiply_on_vectors(const Layout& layout, const Tiles& tiles, const Panel& panel, float* y) {
    kAvx512Vnni.multiply(layout, tiles, panel, y);
}

constexpr Amx kProducts{unpack, multiply_on_amx};

}  // namespace

const Variant kAmx{"amx",               Zmm::kTokens,        Zmm::kTiles,       Zmm::kQueries,
                   multiply_on_vectors, multiply_cache<Zmm>, exponentiate<Zmm>, &kProducts};

}  // namespace ovspec
