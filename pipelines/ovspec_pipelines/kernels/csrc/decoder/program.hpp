// A model's layers as a list of records. program.py writes it, and says what each field means.
#pragma once

#include <variant>
#include <vector>

#include "ops/rowwise.hpp"
#include "x86/tiles.hpp"

namespace ovspec {

struct Buffer {
    // The first four are given. The parser makes a computed buffer local if one thread writes and
    // reads each row of it, which then never has to leave that core's cache.
    enum Kind { kComputed, kInput, kConstant, kExpertConstant, kLocal } kind;
    size_t width;
    size_t place;  // by kind: a shared slot, an input's number, or an offset in floats
    bool per_expert = false;  // whether it has a row for each pair of a token and an expert
};

struct Slice {
    size_t buffer, offset, width;
};

namespace step {

struct Run {
    Slice first;  // of one float
    size_t stride, count;
};
struct Copy { size_t y; std::vector<Run> runs; };
struct Map { size_t y; Unary function; Slice x; };
struct Combine { size_t y; Binary function; Slice a; size_t a_repeat; Slice b; size_t b_repeat; };
struct Reduce { size_t y; Reduction function; Slice x; };
struct Softmax { size_t y; Slice x; size_t group; };
struct TopK { size_t y; Slice x; size_t group, count; };
struct Take { size_t y; Slice table, indexes; };
struct Scatter { size_t y; Slice base, indexes, updates; };
using Rowwise = std::variant<Copy, Map, Combine, Reduce, Softmax, TopK, Take, Scatter>;

struct Projection { size_t y, offset; Layout layout; };
struct MatMul { Slice x; std::vector<Projection> projections; };
struct Attention {
    size_t y;
    Slice q, k, v;  // The last two are empty if the layer reads another's cache.
    size_t heads, kv_heads, window, pool, key_channel, value_channel;
    Slice scale, sinks;
};
struct Convolution { size_t y; Slice x, weights; size_t state; };
struct DeltaNet { size_t y; Slice q, k, v, decays, rates; size_t key_heads, state; };
struct Route { Slice weights; };
struct Gather { size_t y; Slice x; };
using Joint = std::variant<std::monostate, MatMul, Attention, Convolution, DeltaNet, Route, Gather>;

}  // namespace step

// The steps that each row takes alone, and then one that the rows take together.
struct Stage {
    std::vector<step::Rowwise> rowwise;
    step::Joint joint;
    size_t experts = 0;  // between a Route and its Gather, how many there are
};

constexpr size_t kPools = 2;  // of KV blocks: the usual one, and one for sliding windows

struct Program {
    std::vector<Buffer> buffers;
    std::vector<Stage> stages;
    std::vector<Slice> outputs;
    size_t shared_slots = 0, local_floats = 0;

    // What a pass must supply.
    std::vector<size_t> input_widths;
    size_t weight_bytes = 0, constant_floats = 0, state_floats = 0;
    struct Pool {
        size_t key_channels = 0, value_channels = 0;
        size_t window = 0;  // the widest of its layers'
    } pools[kPools];

    // Refuses code that could read or write out of bounds.
    explicit Program(const std::vector<int64_t>& code);
};

// Also refuses sizes whose products could overflow.
void check_matrix(const Layout& layout, size_t rows);

}  // namespace ovspec
