// The layout of a paged cache. kv_cache.py moves single entries of it.
//
// Keys and values are int16, with a scale for each token and head. That is about as precise as
// f16, and multiplies at up to twice the rate of floats.
#pragma once

#include <vector>

#include "x86/variant.hpp"

namespace ovspec {

// Before a head's keys lie two rows of floats: the keys' scales, and the values'.
constexpr size_t kScaleChannels = 4;

// One head's part of one block.
struct CacheBlock {
    uint16_t* head_keys;
    uint16_t* head_values;

    float* key_scales() const { return reinterpret_cast<float*>(head_keys); }
    float* value_scales() const { return key_scales() + kBlockTokens; }
    // [key size / 2, kBlockTokens]. A pair is two neighbouring channels of a token.
    Pair* keys() const { return reinterpret_cast<Pair*>(head_keys + kScaleChannels * kBlockTokens); }
    // [value size / kStrip, kPiecePairs, kStrip]. A pair is a channel of two tokens, kPiecePairs apart.
    Pair* values() const { return reinterpret_cast<Pair*>(head_values); }
};

// One layer's part of a paged cache.
struct KvCache {
    uint16_t *keys, *values;                    // in block 0
    size_t key_stride, value_stride;            // from one block to the next
    size_t key_size, value_size;                // 8 divides the first, and kStrip the second
    const std::vector<const int32_t*>& blocks;  // of each sequence

    CacheBlock block_of(size_t sequence, size_t head, size_t slot) const {
        const size_t block = blocks[sequence][slot / kBlockTokens];
        return {keys + block * key_stride + head * (kScaleChannels + key_size) * kBlockTokens,
                values + block * value_stride + head * value_size * kBlockTokens};
    }

    void store(size_t sequence, size_t head, size_t slot, const float* key, const float* value) const;
};

// Rounds a key or a query, and returns its scale. The dot product of any two fits an int32.
float round_to_pairs(const float* x, size_t size, Pair* pairs);

}  // namespace ovspec
