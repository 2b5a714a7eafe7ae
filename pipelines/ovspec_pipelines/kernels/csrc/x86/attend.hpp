// The arithmetic of attention, for any set of instructions. The file that includes this defines
// VARIANT as its target.
#pragma once

#include <algorithm>
#include <limits>

#include "x86/exponential.hpp"
#include "x86/variant.hpp"

namespace ovspec {
namespace {

// Adds one step of the depth to `sums`, keeping in registers whichever operand takes fewer.
template <class Ops, size_t Rows, size_t Vectors>
VARIANT inline void add_step(const float* a, const uint16_t* b, size_t strip_stride,
                             typename Ops::Floats (&sums)[Rows][Vectors]) {
    constexpr size_t parts = kStrip / Ops::kLanes;
    const auto place = [&](size_t v) { return b + v / parts * strip_stride + v % parts * Ops::kLanes; };
    typename Ops::Floats held[std::min(Rows, Vectors)];
    if constexpr (Rows < Vectors) {
        UNROLL for (size_t r = 0; r < Rows; ++r) held[r] = Ops::splat(a[r * kBlockTokens]);
        UNROLL for (size_t v = 0; v < Vectors; ++v) {
            const auto cached = Ops::halves(place(v));
            UNROLL for (size_t r = 0; r < Rows; ++r) sums[r][v] = Ops::fma(held[r], cached, sums[r][v]);
        }
    } else {
        UNROLL for (size_t v = 0; v < Vectors; ++v) held[v] = Ops::halves(place(v));
        UNROLL for (size_t r = 0; r < Rows; ++r) {
            const auto weight = Ops::splat(a[r * kBlockTokens]);
            UNROLL for (size_t v = 0; v < Vectors; ++v) sums[r][v] = Ops::fma(weight, held[v], sums[r][v]);
        }
    }
}

template <class Ops, size_t Rows, size_t Strips>
VARIANT inline void multiply_strips(const CacheProduct& p, size_t first, CachePrefetch& ahead) {
    constexpr size_t parts = kStrip / Ops::kLanes, vectors = Strips * parts;
    typename Ops::Floats sums[Rows][vectors];
    UNROLL for (auto& row : sums) UNROLL for (auto& sum : row) sum = Ops::splat(0);
    const size_t depth_stride = p.depth_stride, strip_stride = p.strip_stride, step = ahead.step;
    size_t offset = ahead.offset;
    for (size_t piece = 0; piece * kBlockTokens < p.depth; ++piece) {
        const float* a = p.a + piece * kPiece;
        const uint16_t* b = p.b[piece] + first * strip_stride;
        const size_t depth = std::min(kBlockTokens, p.depth - piece * kBlockTokens);
        // Two steps of a strip read a line's worth of the cache.
        size_t i = 0;
        ROLLED for (; i + 2 <= depth; i += 2, b += 2 * depth_stride, offset += 2 * Strips * step) {
            const uint16_t* const* streams = ahead.blocks + i / 2 * Strips % kPrefetchStreams;
            UNROLL for (size_t s = 0; s < Strips; ++s)
                prefetch_far(reinterpret_cast<const char*>(streams[s]) + offset / 256);
            add_step<Ops>(a + i, b, strip_stride, sums);
            add_step<Ops>(a + i + 1, b + depth_stride, strip_stride, sums);
        }
        if (i < depth) add_step<Ops>(a + i, b, strip_stride, sums);
    }
    ahead.offset = offset;
    float* c = p.c + first * kStrip;
    const size_t c_stride = p.c_stride;
    UNROLL for (size_t r = 0; r < Rows; ++r)
        UNROLL for (size_t v = 0; v < vectors; ++v)
            Ops::store(c + r * c_stride + v * Ops::kLanes, sums[r][v]);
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
VARIANT float exponentiate(float* scores, size_t blocks, size_t summed, float* sums) {
    constexpr size_t parts = kStrip / Ops::kLanes, vectors = kBlockTokens / Ops::kLanes;
    // Starting above minus infinity gives zeros, and no NaN, if every score is masked.
    typename Ops::Floats peaks[vectors], totals[parts];
    UNROLL for (auto& peak : peaks) peak = Ops::splat(std::numeric_limits<float>::lowest());
    for (size_t block = 0; block < blocks; ++block)
        UNROLL for (size_t v = 0; v < vectors; ++v)
            peaks[v] = Ops::max(Ops::load(scores + block * kPiece + v * Ops::kLanes), peaks[v]);
    UNROLL for (size_t v = 1; v < vectors; ++v) peaks[0] = Ops::max(peaks[0], peaks[v]);
    float lanes[Ops::kLanes];
    Ops::store(lanes, peaks[0]);
    float peak = lanes[0];
    for (const float lane : lanes) peak = std::max(peak, lane);

    UNROLL for (auto& total : totals) total = Ops::splat(0);
    for (size_t block = 0; block < blocks; ++block)
        UNROLL for (size_t v = 0; v < vectors; ++v) {
            float* at = scores + block * kPiece + v * Ops::kLanes;
            const auto weights = exponential<Ops>(Ops::sub(Ops::load(at), Ops::splat(peak)));
            Ops::store(at, weights);
            if (block * kBlockTokens / kStrip + v / parts < summed)
                totals[v % parts] = Ops::add(totals[v % parts], weights);
        }
    UNROLL for (size_t p = 0; p < parts; ++p) Ops::store(sums + p * Ops::kLanes, totals[p]);
    return peak;
}

}  // namespace
}  // namespace ovspec
