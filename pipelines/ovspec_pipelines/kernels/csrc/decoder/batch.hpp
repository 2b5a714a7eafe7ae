// The sequences of a pass and their places in the caches, from PagedAttention's inputs.
#pragma once

#include "decoder/program.hpp"
#include "ops/attention.hpp"

namespace ovspec {

template <class T>
struct Array {
    T* data;
    size_t size;
};

// [count, stride]
template <class T>
struct Table {
    T* data;
    size_t count, stride;
};

struct PagingInputs {
    Array<const int32_t> past_lens, begins, mask_begins, block_begins;
    Array<const uint8_t> masks;
    struct Pool {
        Array<const int32_t> blocks;
        Table<uint16_t> keys, values;
    } pools[kPools];
    // For each sequence, a slot to read, and then one to write at its end or after each row.
    Array<const int32_t> slots, slot_begins;
    Table<float> states;
};

struct Batch {
    PagingInputs inputs;
    std::vector<Sequence> sequences;
    std::vector<const int32_t*> blocks[kPools];
    std::vector<std::pair<size_t, size_t>> slots;  // as in States

    // Refuses inputs with which the program could read or write out of bounds.
    Batch(const Program&, const PagingInputs&, size_t tokens);

    // For attention alone: the batch as if the rows before `row` were cached. A tree stays whole.
    Batch from_row(size_t row) const;
};

}  // namespace ovspec
