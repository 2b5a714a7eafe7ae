// What the kernel needs from each set of instructions.
//
// Integer sums are exact, and each float sum runs in one fixed order within its own lane. So every
// variant gives the same bits, and a token's result does not depend on what else is in the pass.
#pragma once

#include "x86/tiles.hpp"

namespace ovspec {

constexpr size_t kMaxPanelTokens = 8, kMaxTiles = 3, kAmxTokens = 16;

// The tiles that are in registers together. They lie far apart, so that each is its own streams.
struct Tiles {
    const uint8_t* lines[kMaxTiles];  // in the first plane
    const uint8_t* headers[kMaxTiles];
    size_t plane_stride;
    // Meanwhile memory is prefetched from `ahead` bytes past `lines`, `step` bytes for each line.
    size_t ahead, step;
};

// Bytes of each plane to prefetch, little by little, during one product.
struct WeightPrefetch {
    const uint8_t* lines;
    size_t plane_stride, bytes;
};

struct UnpackedRun {
    const uint8_t* tiles;
    WeightPrefetch next;
};

// A long pass unpacks its weights once for all of its panels.
struct LongProducts {
    size_t fewest_tokens;        // of a pass that gains by that
    size_t panel_tokens, tiles;  // how many of each fit the registers
    bool on_amx;
    size_t (*tile_bytes)(const Layout&);
    void (*unpack)(const Layout&, const Tiles& one, uint8_t* to);
    // Into y, [tiles, panel.tokens, kTileRows].
    void (*multiply)(const Layout&, const UnpackedRun&, const Panel&, float* y);
};

constexpr size_t kBlockTokens = 32;  // in a block of the KV cache
constexpr size_t kStrip = 16;        // columns of keys or values that are multiplied together
constexpr size_t kPiecePairs = kBlockTokens / 2;
constexpr size_t kMaxQueries = 12;
constexpr size_t kScorePiece = kMaxQueries * kBlockTokens, kPairPiece = kMaxQueries * kPiecePairs;
constexpr size_t kPrefetchStreams = 8;

using Pair = int32_t;  // of int16, which one lane multiplies and adds at once

// The blocks of the cache to prefetch in turn. The other fields are in 256ths of a byte.
struct CachePrefetch {
    const void* blocks[kPrefetchStreams];
    size_t offset, step;
};

// c[rows, strips * kStrip] = a[rows, depth] times b[depth, strips * kStrip], scaled. The depth is
// counted in pairs, and comes in pieces of kPiecePairs, since the blocks of a cache are scattered.
struct CacheProduct {
    size_t rows, depth, strips;
    const Pair* a;         // [pieces, kMaxQueries, kPiecePairs]
    const Pair* const* b;  // a pointer for each piece
    size_t depth_stride, strip_stride;
    const float *row_scales, *column_scales;  // The second may be null.
    float* c;
    size_t c_stride;
};

// Values reach kLargestValue, and a query's weights in one chunk add up to at most
// kWeightsTotal, plus their rounding. So the weighted sum fits an int32.
constexpr float kLargestValue = 12'000, kWeightsTotal = 178'000;

// One query's softmax over a chunk.
struct Weighing {
    float peak;   // the highest score
    float sum;    // of e^(score - peak)
    float scale;  // of the integer weights
};

struct Variant {
    const char* name;
    size_t panel_tokens, tiles;  // how many of each fit the registers
    // Into y, [tiles, panel.tokens, kTileRows].
    void (*multiply)(const Layout&, const Tiles&, const Panel&, float* y);
    LongProducts long_products;

    size_t queries;  // that fit the registers
    void (*multiply_cache)(const CacheProduct&, CachePrefetch&);
    // Rounds e^(score - peak) times each value's scale to an integer weight. A query's scores and
    // weights are a row in each of `blocks` pieces. The scores are overwritten.
    Weighing (*weigh)(float* scores, const float* const* value_scales, size_t blocks, Pair* weights);
};

extern const Variant kAvx2, kAvxVnni, kAvxVnniVl, kAvx512Vnni, kAmx;

// The variant that OVSPEC_KERNEL names, or else the best. Null if this processor cannot run it.
const Variant* variant();

// The names of all that this processor runs, best first, with a space between them.
const char* usable_variants();

}  // namespace ovspec
