// Attention over a paged cache, for sequences whose new tokens may form a tree.
#pragma once

#include <vector>

#include "ops/kv_cache.hpp"

namespace ovspec {

// One sequence's rows in the pass.
struct Sequence {
    size_t first, rows;
    size_t past;                    // cached tokens
    const uint8_t* mask;            // [rows, rows], or null if each row sees all earlier ones
    std::vector<size_t> positions;  // of the rows in the text. In a tree they lag behind the slots.
};

struct Attention {
    size_t heads, kv_heads;
    size_t window;  // the positions that a query sees; 0 for all
    float scale;
    const float* sinks;  // for each head, the score of a key with no value; or null
};

// Floats [rows, _] with any distance between the rows.
struct Rows {
    const float* data;
    size_t stride;

    const float* operator[](size_t row) const { return data + row * stride; }
};

// The first slot of the cache that any of a sequence's rows sees.
inline size_t first_visible(size_t position, size_t window) {
    return window && position >= window ? position + 1 - window : 0;
}

void store_kv(const Attention&, const KvCache&, const std::vector<Sequence>&, Rows keys, Rows values);

// Into y, [tokens, heads * value_size]. A token's result has the same bits whether the tokens
// before it are cached, a chain, or a branch of a tree.
void attend(const Attention&, const KvCache&, const std::vector<Sequence>&, Rows queries, float* y);

}  // namespace ovspec
