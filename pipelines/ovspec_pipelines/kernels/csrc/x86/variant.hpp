// What the kernel needs from each set of instructions.
//
// Integer sums are exact, and each float sum runs in one fixed order within its own lane. So every
// variant gives the same bits, and a token's result does not depend on what else is in the pass.
#pragma once

#include "x86/tiles.hpp"

namespace ovspec {

constexpr size_t kMaxPanelTokens = 8, kMaxTiles = 3;

// The tiles that are in registers together. They lie far apart, so that each is its own streams.
struct Tiles {
    const uint8_t* lines[kMaxTiles];  // in the first plane
    const uint8_t* headers[kMaxTiles];
    size_t plane_stride;
    // Meanwhile memory is prefetched from `ahead` bytes past `lines`, `step` bytes for each line.
    size_t ahead, step;
};

constexpr size_t kBlockTokens = 32;  // in a block of the KV cache
constexpr size_t kStrip = 16;        // columns of keys or values that are multiplied together
constexpr size_t kMaxQueries = 12;
constexpr size_t kPiece = kMaxQueries * kBlockTokens;  // floats in [kMaxQueries, kBlockTokens]
constexpr size_t kPrefetchStreams = 8;

// The blocks of the cache to prefetch in turn. The other fields are in 256ths of a byte.
struct CachePrefetch {
    const uint16_t* blocks[kPrefetchStreams];
    size_t offset, step;
};

// c[rows, strips * kStrip] = a[rows, depth] times b[depth, strips * kStrip]. The depth comes in
// pieces of kBlockTokens, since the blocks of a cache are scattered.
struct CacheProduct {
    size_t rows, depth, strips;
    const float* a;            // [pieces, kMaxQueries, kBlockTokens]
    const uint16_t* const* b;  // f16, a pointer for each piece
    size_t depth_stride, strip_stride;
    float* c;
    size_t c_stride;
};

constexpr size_t kAmxTokens = 16;

// Bytes of each plane to prefetch, little by little, during one product.
struct WeightPrefetch {
    const uint8_t* lines;
    size_t plane_stride, bytes;
};

// Products on AMX's tile registers, for passes of more than kAmxTokens.
struct Amx {
    // Writes one tile's weights as signed bytes, [blocks, block / 4, kTileRows, 4].
    void (*unpack)(const Layout&, const uint8_t* lines, size_t plane_stride, int8_t* weights);
    // Into y, [panel.tokens, kTileRows]. The panel has from half of kAmxTokens to all of them.
    void (*multiply)(const Layout&, const int8_t* weights, const uint8_t* headers, const Panel&,
                     const WeightPrefetch&, float* y);
};

struct Variant {
    const char* name;
    size_t panel_tokens, tiles, queries;  // how many of each fit the registers
    // Into y, [tiles, panel.tokens, kTileRows].
    void (*multiply)(const Layout&, const Tiles&, const Panel&, float* y);
    void (*multiply_cache)(const CacheProduct&, CachePrefetch&);
    // Turns one query's scores, a row in each of `blocks` pieces, into e^(score - peak), and
    // returns the peak. The first `summed` strips are also added up, into sums[kStrip].
    float (*exponentiate)(float* scores, size_t blocks, size_t summed, float* sums);
    const Amx* amx = nullptr;
};

extern const Variant kAvx2, kAvxVnni, kAvxVnniVl, kAvx512Vnni, kAmx;

// The variant that OVSPEC_KERNEL names, or else the best. Null if this processor cannot run it.
const Variant* variant();

// The names of all that this processor runs, best first, with a space between them.
const char* usable_variants();

}  // namespace ovspec
