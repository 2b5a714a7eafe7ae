// Attention over a paged f16 cache, for sequences whose new tokens may form a tree.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace ovspec {

constexpr size_t kBlockTokens = 32;

struct Heads {
    size_t queries, keys;
    size_t size;  // a multiple of 16
};

// One sequence's rows in the pass.
struct Span {
    size_t first, rows;
    size_t past;            // cached tokens
    const int32_t* blocks;  // which hold those and the new ones
    const uint8_t* mask;    // [rows, rows], or null if each row sees all earlier ones
};

// One layer's part of the cache.
struct Cache {
    uint16_t* keys;       // of block 0: [KV heads, head size, kBlockTokens]
    uint16_t* values;     // of block 0: [KV heads, kBlockTokens, head size]
    size_t block_stride;  // in both
};

// Writes one head's key and value, each [heads.size], for one of a span's rows.
void remember(const Heads& heads, const Cache& cache, const Span& span, size_t row, size_t head,
              const float* key, const float* value);

// Replaces each query in q, [tokens, heads.queries, heads.size], by its mix of values. A token's
// result has the same bits whether the tokens before it are cached, a chain or a branch of a tree.
void attend(const Heads& heads, const Cache& cache, const std::vector<Span>& spans, float scale,
            float* q);

}  // namespace ovspec
