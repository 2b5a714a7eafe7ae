#include "decoder/batch.hpp"

#include <algorithm>

#include "ops/check.hpp"

namespace ovspec {
namespace {

struct Range {
    size_t first, count;
};

// A sequence's part of an array that holds all the sequences' end to end.
Range part_of(Array<const int32_t> begins, size_t sequences, size_t index, size_t total) {
    check(begins.size == sequences + 1 && begins.data[0] == 0, "offsets for other sequences");
    const int32_t first = begins.data[index], end = begins.data[index + 1];
    check(0 <= first && first <= end && static_cast<size_t>(end) <= total, "an offset out of range");
    return {static_cast<size_t>(first), static_cast<size_t>(end - first)};
}

size_t id_of(int32_t id, size_t count, const char* problem) {
    check(id >= 0 && static_cast<size_t>(id) < count, problem);
    return static_cast<size_t>(id);
}

std::vector<size_t> positions_of(const Sequence& s) {
    std::vector<size_t> positions(s.rows, s.past);
    for (size_t row = 0; row < s.rows; ++row) {
        const uint8_t* seen = s.mask ? s.mask + row * s.rows : nullptr;
        check(!seen || seen[row], "a mask that hides a token from itself");
        positions[row] += seen ? row - std::count(seen, seen + row, 0) : row;
    }
    return positions;
}

}  // namespace

Batch::Batch(const Program& program, const PagingInputs& in, size_t tokens) : inputs(in) {
    const size_t count = in.past_lens.size;
    size_t rows = 0;
    for (size_t i = 0; i < count; ++i) {
        const Range own = part_of(in.begins, count, i, tokens);
        const Range mask = part_of(in.mask_begins, count, i, in.masks.size);
        check(own.count && in.past_lens.data[i] >= 0, "a sequence with no rows or a negative past");
        check(!mask.count || mask.count == own.count * own.count, "a mask of the wrong size");
        Sequence& s = sequences.emplace_back();
        s = {own.first, own.count, static_cast<size_t>(in.past_lens.data[i]),
             mask.count ? in.masks.data + mask.first : nullptr, {}};
        s.positions = positions_of(s);
        rows += s.rows;

        for (size_t p = 0; p < kPools; ++p) {
            const auto& [ids, keys, values] = in.pools[p];
            const Program::Pool& needs = program.pools[p];
            if (!needs.key_channels) continue;
            check(keys.stride >= needs.key_channels * kBlockTokens &&
                      values.stride >= needs.value_channels * kBlockTokens,
                  "a cache whose blocks are too small");
            const Range owned = part_of(in.block_begins, count, i, ids.size);
            const size_t end = ceil_div(s.past + s.rows, kBlockTokens);
            check(owned.count >= end, "too few blocks for a sequence");
            for (size_t b = first_visible(s.past, needs.window) / kBlockTokens; b < end; ++b)
                id_of(ids.data[owned.first + b], std::min(keys.count, values.count), "a block id out of range");
            blocks[p].push_back(ids.data + owned.first);
        }

        if (!program.state_floats) continue;
        const Range owned = part_of(in.slot_begins, count, i, in.slots.size);
        check(in.states.stride >= program.state_floats, "a table whose states are too small");
        check(owned.count == 2 || owned.count == s.rows + 1, "the wrong number of state slots");
        check(!s.mask, "a tree for a recurrent layer");
        const auto slot = [&](size_t n) {
            return id_of(in.slots.data[owned.first + std::min(n, owned.count - 1)], in.states.count,
                         "a state slot out of range");
        };
        for (size_t row = 0; row < s.rows; ++row) slots.emplace_back(slot(row), slot(row + 1));
    }
    check(rows == tokens, "rows that belong to no sequence");
}

Batch Batch::from_row(size_t row) const {
    Batch rest = *this;
    size_t done = 0;
    while (sequences[done].first + sequences[done].rows <= row) ++done;
    rest.sequences.erase(rest.sequences.begin(), rest.sequences.begin() + done);
    for (auto& pool : rest.blocks)
        if (!pool.empty()) pool.erase(pool.begin(), pool.begin() + done);
    if (Sequence& s = rest.sequences.front(); !s.mask) {
        const size_t cut = row - s.first;
        s.first += cut, s.past += cut, s.rows -= cut;
        s.positions.erase(s.positions.begin(), s.positions.begin() + cut);
    }
    return rest;
}

}  // namespace ovspec
