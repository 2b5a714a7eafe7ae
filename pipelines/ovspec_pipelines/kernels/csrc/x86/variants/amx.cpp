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
#include "x86/weights.hpp"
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

// An unpacked block is a line of its group's scales, one of its zero points, and its weights as
// signed bytes, [block / 4, kTileRows, 4].
constexpr size_t kHeaderBytes = 2 * kLineBytes;

size_t tile_bytes(const Layout& layout) { return layout.blocks() * (kHeaderBytes + layout.block() * kTileRows); }

// The round's `quad`-th four inputs of every row.
template <class F>
VARIANT INLINED __m512i signed_bytes(const PackedTiles<Zmm, F, 1>& weights, size_t quad) {
    // A line of 8-bit weights has two inputs of every row, and then the next two.
    const auto pairs = _mm512_set_epi16(31, 15, 30, 14, 29, 13, 28, 12, 27, 11, 26, 10, 25, 9, 24, 8,
                                        23, 7, 22, 6, 21, 5, 20, 4, 19, 3, 18, 2, 17, 1, 16, 0);
    if constexpr (F::kBits == 8) return _mm512_permutexvar_epi16(pairs, load<__m512i>(weights.line(0, quad)));
    Zmm::Ints codes = weights.narrow_codes(0, quad);
    if constexpr (F::kHasTopBits) codes = (codes & 0x1F00001F) | (codes >> 8 & 0x1F00) | (codes & 0x1F00) << 8;
    return _mm512_sub_epi8(__m512i(codes), _mm512_set1_epi8(F::kHasTopBits ? 16 : 8));
}

template <class F>
VARIANT void unpack_to_bytes(const Layout& layout, const Tiles& tile, uint8_t* to) {
    constexpr size_t rounds = F::kSteps / F::kRoundSteps;
    PackedTiles<Zmm, F, 1> weights(layout, tile);
    for (size_t group = layout.groups(); group; --group) {
        weights.next_group();
        for (size_t block = layout.group_blocks(); block; --block) {
            store(to, weights.scales(0)), store(to + kLineBytes, weights.zeros(0));
            to += kHeaderBytes;
            for (size_t round = 0; round < rounds; ++round, weights.next_round())
                UNROLL for (size_t quad = 0; quad < F::kBlock / 4 / rounds; ++quad, to += kLineBytes)
                    store(to, signed_bytes(weights, quad));
        }
    }
}

// Tile registers are not renamed, so odd and even blocks use different ones.
template <class F, int Odd>
INLINED void start_product(const uint8_t* x, const uint8_t* weights) {
    constexpr int sums = kSums + 2 * Odd, inputs = F::kWords ? kInputs : kInputs + Odd;
    tmm::load<kWeights + Odd>(weights, kLineBytes);
    tmm::load<inputs>(x, F::kBlockBytes);
    tmm::zero<sums>();
    tmm::add_product<int8_t, sums, inputs, kWeights + Odd>();
    if constexpr (F::kWords) {
        tmm::load<inputs + 1>(x + F::kBlock, F::kBlockBytes);
        tmm::zero<sums + 1>();
        tmm::add_product<uint8_t, sums + 1, inputs + 1, kWeights + Odd>();
    }
}

template <class F, int Odd>
INLINED void store_product(Sums& sums) {
    tmm::store<kSums + 2 * Odd>(sums[0], kLineBytes);
    if constexpr (F::kWords) tmm::store<kSums + 2 * Odd + 1>(sums[1], kLineBytes);
}

// The float arithmetic is multiply.hpp's, in the same order. With `Short`, a group is one block.
template <class F, bool Short, size_t Tokens = kAmxTokens>
VARIANT void multiply_tile(const Layout& layout, const UnpackedRun& run, const Panel& panel, float* y) {
    if constexpr (Tokens > kAmxTokens / 2)
        if (panel.tokens < Tokens) return multiply_tile<F, Short, Tokens - 1>(layout, run, panel, y);

    static constexpr tmm::Shapes shapes = shapes_for(Tokens, F::kBlock);
    tmm::configure(shapes);
    constexpr size_t block_bytes = kHeaderBytes + F::kBlock * kTileRows;
    const size_t blocks = layout.blocks(), group_blocks = layout.group_blocks();
    const WeightPrefetch next = run.next;
    const size_t fetch_step = ceil_div(next.bytes, blocks);
    const uint8_t *x = panel.values, *weights = run.tiles + kHeaderBytes, *scales = run.tiles;
    const BlockHeader* headers = panel.headers;
    const float* totals = panel.sums;
    Sums sums[2];
    Zmm::Floats held[Tokens] = {};  // the results if Short, and otherwise the group's dot products
    if constexpr (!Short) std::fill_n(y, Tokens * kTileRows, 0.f);

    for (size_t step = 0, in_group = 0, fetched = 0; step < blocks + 2; ++step) {
        if (step < blocks) {
            if (step % 2) start_product<F, 1>(x, weights);
            else start_product<F, 0>(x, weights);
            x += Tokens * F::kBlockBytes, weights += block_bytes;
            for (; fetched < (step + 1) * fetch_step; fetched += kLineBytes)
                UNROLL for (size_t plane = 0; plane < kPlanes; ++plane)
                    prefetch_far(next.lines + fetched + plane * next.plane_stride);
        }
        if (step >= 1 && step <= blocks) {
            if (step % 2) store_product<F, 0>(sums[0]);
            else store_product<F, 1>(sums[1]);
        }
        if (step < 2) continue;

        const auto& [high, low] = sums[step % 2];
        const auto scale = load<Zmm::Floats>(scales), zero = load<Zmm::Floats>(scales + kLineBytes);
        if (!Short && in_group == 0)
            UNROLL for (size_t t = 0; t < Tokens; ++t) held[t] = zero * totals[t];
        UNROLL for (size_t t = 0; t < Tokens; ++t) {
            const auto product = floats<Zmm>(F::kWords ? high[t] * 256 + low[t] : high[t]);
            const auto dot = Zmm::fma(product, Zmm::splat(headers[t].scale), Short ? zero * totals[t] : held[t]);
            held[t] = Short ? Zmm::fma(dot, scale, held[t]) : dot;
        }
        headers += Tokens, scales += block_bytes;
        if constexpr (!Short) {
            if (++in_group < group_blocks) continue;
            UNROLL for (size_t t = 0; t < Tokens; ++t)
                Zmm::store(y + t * kTileRows, Zmm::fma(held[t], scale, Zmm::load(y + t * kTileRows)));
        }
        totals += Tokens, in_group = 0;
    }
    if constexpr (Short)
        UNROLL for (size_t t = 0; t < Tokens; ++t) Zmm::store(y + t * kTileRows, held[t]);
}

void unpack_for_amx(const Layout& layout, const Tiles& tile, uint8_t* to) {
    with_format(layout, [&](auto format) { unpack_to_bytes<decltype(format)>(layout, tile, to); });
}

void multiply_on_amx(const Layout& layout, const UnpackedRun& run, const Panel& panel, float* y) {
    with_format(layout, [&](auto format) {
        using F = decltype(format);
        if constexpr (!F::kHasTopBits)
            if (layout.group_blocks() > 1) return multiply_tile<F, false>(layout, run, panel, y);
        multiply_tile<F, true>(layout, run, panel, y);
    });
}

void multiply_on_vectors(const Layout& layout, const Tiles& tiles, const Panel& panel, float* y) {
    kAvx512Vnni.multiply(layout, tiles, panel, y);
}

}  // namespace

// With a single panel, unpacking the weights costs as much as AMX gains.
const Variant kAmx{"amx", Zmm::kTokens, Zmm::kTiles, multiply_on_vectors,
                   {kAmxTokens + 1, kAmxTokens, 1, true, tile_bytes, unpack_for_amx, multiply_on_amx},
                   Zmm::kQueries, multiply_cache<Zmm>, weigh<Zmm>};

}  // namespace ovspec
