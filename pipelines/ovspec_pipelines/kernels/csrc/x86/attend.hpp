// The arithmetic of attention, for any set of instructions. The file that includes this defines
// VARIANT as its target.
#pragma once

#include <algorithm>
#include <limits>

#include "x86/exponential.hpp"
#include "x86/lanes.hpp"
#include "x86/variant.hpp"

namespace ovspec {
namespace {

// Adds one pair of the depth to `sums`, keeping in registers whichever operand takes fewer.
template <class Ops, size_t Rows, size_t Vectors>
VARIANT INLINED void add_step(const Pair* a, const Pair* b, size_t strip_stride,
                              typename Ops::Ints (&sums)[Rows][Vectors]) {
    using Ints = typename Ops::Ints;
    constexpr size_t parts = kStrip / Ops::kLanes;
    const auto place = [&](size_t v) { return b + v / parts * strip_stride + v % parts * Ops::kLanes; };
    Ints held[std::min(Rows, Vectors)];
    if constexpr (Rows < Vectors) {
        UNROLL for (size_t r = 0; r < Rows; ++r) held[r] = Ops::broadcast(a[r * kPiecePairs]);
        UNROLL for (size_t v = 0; v < Vectors; ++v) {
            const auto cached = load<Ints>(place(v));
            UNROLL for (size_t r = 0; r < Rows; ++r) sums[r][v] = Ops::add_words(sums[r][v], held[r], cached);
        }
    } else {
        UNROLL for (size_t v = 0; v < Vectors; ++v) held[v] = load<Ints>(place(v));
        UNROLL for (size_t r = 0; r < Rows; ++r) {
            const auto weight = Ops::broadcast(a[r * kPiecePairs]);
            UNROLL for (size_t v = 0; v < Vectors; ++v) sums[r][v] = Ops::add_words(sums[r][v], weight, held[v]);
        }
    }
}

template <class Ops, size_t Rows, size_t Strips>
VARIANT INLINED void multiply_strips(const CacheProduct& p, size_t first, CachePrefetch& ahead) {
    constexpr size_t parts = kStrip / Ops::kLanes, vectors = Strips * parts;
    typename Ops::Ints sums[Rows][vectors] = {};
    const size_t depth_stride = p.depth_stride, strip_stride = p.strip_stride, step = ahead.step;
    size_t offset = ahead.offset;
    for (size_t piece = 0; piece * kPiecePairs < p.depth; ++piece) {
        const Pair* a = p.a + piece * kPairPiece;
        const Pair* b = p.b[piece] + first * strip_stride;
        const size_t depth = std::min(kPiecePairs, p.depth - piece * kPiecePairs);
        // A step of a strip reads one line of the cache. The depth is even. Unrolling further makes
        // the processor's own prefetcher run far past the block.
        ROLLED for (size_t i = 0; i < depth; i += 2, offset += 2 * Strips * step) {
            const void* const* streams = ahead.blocks + i * Strips % kPrefetchStreams;
            UNROLL for (size_t n = 0; n < 2; ++n, b += depth_stride) {
                UNROLL for (size_t s = 0; s < Strips; ++s)
                    prefetch_far(static_cast<const char*>(streams[n * Strips + s]) + offset / 256);
                add_step<Ops>(a + i + n, b, strip_stride, sums);
            }
        }
    }
    ahead.offset = offset;
    float* c = p.c + first * kStrip;
    const float *row_scales = p.row_scales, *column_scales = p.column_scales;
    const size_t c_stride = p.c_stride;
    UNROLL for (size_t v = 0; v < vectors; ++v) {
        const auto columns =
            column_scales ? Ops::load(column_scales + first * kStrip + v * Ops::kLanes) : Ops::splat(1);
        UNROLL for (size_t r = 0; r < Rows; ++r)
            Ops::store(c + r * c_stride + v * Ops::kLanes, floats<Ops>(sums[r][v]) * row_scales[r] * columns);
    }
}

template <class Ops, size_t Rows = Ops::kQueries>
VARIANT void multiply_cache(const CacheProduct& p, CachePrefetch& ahead) {
    static_assert(Ops::kQueries <= kMaxQueries);
    if constexpr (Rows > 1)
        if (p.rows < Rows) return multiply_cache<Ops, Rows - 1>(p, ahead);
    size_t strip = 0;
    if constexpr (Ops::kLanes == kStrip || Rows <= 3)  // Otherwise two would not fit the registers.
        for (; strip + 2 <= p.strips; strip += 2) multiply_strips<Ops, Rows, 2>(p, strip, ahead);
    for (; strip < p.strips; ++strip) multiply_strips<Ops, Rows, 1>(p, strip, ahead);
}

template <class Ops>
VARIANT INLINED float highest(const float* scores, size_t blocks) {
    constexpr size_t vectors = kBlockTokens / Ops::kLanes;
    // Starting above minus infinity gives zeros, and no NaN, if every score is masked.
    typename Ops::Floats peaks[vectors];
    UNROLL for (auto& peak : peaks) peak = Ops::splat(std::numeric_limits<float>::lowest());
    for (size_t block = 0; block < blocks; ++block)
        UNROLL for (size_t v = 0; v < vectors; ++v)
            peaks[v] = Ops::max(Ops::load(scores + block * kScorePiece + v * Ops::kLanes), peaks[v]);
    UNROLL for (size_t v = 1; v < vectors; ++v) peaks[0] = Ops::max(peaks[0], peaks[v]);
    return Ops::largest(peaks[0]);
}

// Every sum is of integers, so it does not matter in which slot of the cache a token lies.
template <class Ops>
VARIANT Weighing weigh(float* scores, const float* const* value_scales, size_t blocks, Pair* weights) {
    constexpr size_t lanes = Ops::kLanes;
    constexpr float one = 0x1p22f;
    const float peak = highest<Ops>(scores, blocks);
    typename Ops::Ints sums = {}, totals = {};
    typename Ops::Floats witness = {};  // Integers would hide a score that is not a number.
    for (size_t block = 0; block < blocks; ++block)
        UNROLL for (size_t i = 0; i < kBlockTokens; i += lanes) {
            float* at = scores + block * kScorePiece + i;
            const auto power = exponential<Ops>(Ops::load(at) - peak);
            sums += nearest<Ops>(power, one), witness += power;
            Ops::store(at, power * Ops::load(value_scales[block] + i));
        }
    const bool is_number = !sum_of<Ops>(typename Ops::Ints(witness != witness));
    const float sum = is_number ? sum_of<Ops>(sums) / one : std::numeric_limits<float>::quiet_NaN();

    // The largest weight is 32,767, unless the total would then be too much.
    float factor = 32'767 / std::max(highest<Ops>(scores, blocks), 1e-30f);
    for (size_t block = 0; block < blocks; ++block)
        UNROLL for (size_t i = 0; i < kBlockTokens; i += lanes)
            totals += nearest<Ops>(Ops::load(scores + block * kScorePiece + i), factor);
    factor *= kWeightsTotal / std::max(kWeightsTotal, static_cast<float>(sum_of<Ops>(totals)));
    for (size_t block = 0; block < blocks; ++block)
        UNROLL for (size_t i = 0; i < kPiecePairs; i += lanes) {
            const float* at = scores + block * kScorePiece + i;
            store(weights + block * kPairPiece + i,
                  nearest<Ops>(Ops::load(at), factor) | nearest<Ops>(Ops::load(at + kPiecePairs), factor) << 16);
        }
    return {peak, sum, 1 / factor};
}

}  // namespace
}  // namespace ovspec
