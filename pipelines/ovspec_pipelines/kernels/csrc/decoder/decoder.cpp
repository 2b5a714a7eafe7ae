#include "decoder/decoder.hpp"

#include "ops/check.hpp"
#include "ops/matmul.hpp"
#include "ops/parallel.hpp"
#include "ops/recurrent.hpp"
#include "ops/scratch.hpp"

namespace ovspec {
namespace {

// Between a Route and its Gather there is a row for each of these, sorted by expert.
struct Assignment {
    size_t token, expert;
    float weight;
};

// What all the threads of a pass share.
struct Memory {
    const Program& program;
    const Tensors& tensors;
    std::vector<float*> slots;
    std::vector<Assignment> assignments;
};

size_t index_in(float index, size_t size) {
    check(index >= 0 && index < static_cast<float>(size), "an index out of range");
    return static_cast<size_t>(index);
}

bool uses_cache(const step::Joint& joint) {
    return std::holds_alternative<step::Attention>(joint) || std::holds_alternative<step::Convolution>(joint) ||
           std::holds_alternative<step::DeltaNet>(joint);
}

// One row of a stage, which takes the rowwise steps.
class Row {
public:
    Row(const Memory& memory, const Stage& stage, size_t row) : m_(memory), row_(row), token_(row) {
        thread_local Scratch<float> scratch;
        locals_ = scratch.take(m_.program.local_floats);
        if (stage.experts) token_ = m_.assignments[row].token, expert_ = m_.assignments[row].expert;
    }

    const float* operator[](const Slice& s) const {
        const Buffer& b = m_.program.buffers[s.buffer];
        if (b.kind == Buffer::kComputed || b.kind == Buffer::kLocal) return result(s.buffer) + s.offset;
        if (b.kind == Buffer::kInput) return m_.tensors.inputs[b.place] + token_ * b.width + s.offset;
        return m_.tensors.constants + b.place + (b.kind == Buffer::kConstant ? 0 : expert_ * b.width) + s.offset;
    }

    void operator()(const step::Copy& s) const {
        float* y = result(s.y);
        for (const step::Run& run : s.runs) {
            const float* x = (*this)[run.first];
            if (run.stride == 1)
                y = std::copy_n(x, run.count, y);
            else
                for (size_t i = 0; i < run.count; ++i) *y++ = x[i * run.stride];
        }
    }

    void operator()(const step::Map& s) const { apply(s.function, (*this)[s.x], s.x.width, result(s.y)); }

    void operator()(const step::Combine& s) const {
        apply(s.function, {(*this)[s.a], s.a.width, s.a_repeat}, {(*this)[s.b], s.b.width, s.b_repeat},
              width(s.y), result(s.y));
    }

    void operator()(const step::Reduce& s) const {
        const size_t groups = width(s.y), group = s.x.width / groups;
        for (size_t g = 0; g < groups; ++g) result(s.y)[g] = reduce(s.function, (*this)[s.x] + g * group, group);
    }

    void operator()(const step::Softmax& s) const {
        for (size_t at = 0; at < s.x.width; at += s.group) softmax((*this)[s.x] + at, s.group, result(s.y) + at);
    }

    void operator()(const step::TopK& s) const {
        float* values = result(s.y);
        for (size_t at = 0; at < s.x.width; at += s.group, values += s.count)
            largest_few((*this)[s.x] + at, s.group, s.count, values, values + width(s.y) / 2);
    }

    void operator()(const step::Take& s) const {
        for (size_t i = 0; i < s.indexes.width; ++i)
            result(s.y)[i] = (*this)[s.table][index_in((*this)[s.indexes][i], s.table.width)];
    }

    void operator()(const step::Scatter& s) const {
        std::copy_n((*this)[s.base], s.base.width, result(s.y));
        for (size_t i = 0; i < s.indexes.width; ++i)
            result(s.y)[index_in((*this)[s.indexes][i], s.base.width)] = (*this)[s.updates][i];
    }

private:
    size_t width(size_t buffer) const { return m_.program.buffers[buffer].width; }

    float* result(size_t buffer) const {
        const Buffer& b = m_.program.buffers[buffer];
        if (b.kind == Buffer::kLocal) return locals_ + b.place;
        return m_.slots[b.place] + (b.per_expert ? row_ : token_) * b.width;
    }

    const Memory& m_;
    size_t row_, token_, expert_ = 0;
    float* locals_;
};

// Takes the steps that the rows take together, each after its stage's rowwise ones.
class Pass {
public:
    Pass(const Program& program, const Batch& batch, const Tensors& tensors, std::vector<Scratch<float>>& scratch)
        : m_{program, tensors, std::vector<float*>(program.shared_slots), {}}, batch_(batch), scratch_(scratch) {}

    void run() {
        for (const Stage& stage : m_.program.stages)
            if (uses_cache(stage.joint)) last_cached_ = &stage;
        for (const Stage& stage : m_.program.stages) {
            stage_ = &stage;
            rows_ = stage.experts ? m_.assignments.size() : m_.tensors.tokens;
            for (const auto& each : stage.rowwise) std::visit([&](const auto& s) { allocate(s.y); }, each);
            // A product takes the rowwise steps itself, and quantises each row while it is at hand.
            if (!std::holds_alternative<step::MatMul>(stage.joint) && !stage.rowwise.empty())
                parallel_for(rows_ - first(), [&](size_t row) { computed(first() + row); });
            if (stage_ == last_cached_) skipped_ = m_.tensors.unread;
            std::visit(*this, stage.joint);
        }
        for (size_t i = 0; i < m_.program.outputs.size(); ++i) {
            const Slice& s = m_.program.outputs[i];
            const size_t first = first_rows_[s.buffer];
            std::fill_n(m_.tensors.outputs[i], first * s.width, 0.f);
            for (size_t row = first; row < rows_; ++row)
                std::copy_n(rows_of(s)[row], s.width, m_.tensors.outputs[i] + row * s.width);
        }
    }

    void operator()(std::monostate) {}

    void operator()(const step::MatMul& s) {
        std::vector<Product> products;
        for (const step::Projection& p : s.projections)
            products.push_back({{m_.tensors.weights + p.offset, width(p.y), p.layout}, allocate(p.y)});
        const std::vector<ExpertRows> dense{{0, first(), rows_ - first()}};
        matmul(stage_->experts ? experts_ : dense, [&](size_t row) { return computed(row)[s.x]; }, products);
    }

    void operator()(const step::Attention& s) {
        const auto& pool = batch_.inputs.pools[s.pool];
        const Attention attention{s.heads, s.kv_heads, s.window, *rows_of(s.scale)[0],
                                  s.sinks.width ? rows_of(s.sinks)[0] : nullptr};
        const auto cache = [&](const Batch& batch) {
            return KvCache{pool.keys.data + s.key_channel * kBlockTokens,
                           pool.values.data + s.value_channel * kBlockTokens, pool.keys.stride,
                           pool.values.stride, s.q.width / s.heads, width(s.y) / s.heads, batch.blocks[s.pool]};
        };
        const auto attend_for = [&](const Batch& batch) {
            attend(attention, cache(batch), batch.sequences, rows_of(s.q), allocate(s.y));
        };
        if (s.k.width) store_kv(attention, cache(batch_), batch_.sequences, rows_of(s.k), rows_of(s.v));
        skipped_ ? attend_for(batch_.from_row(skipped_)) : attend_for(batch_);
    }

    void operator()(const step::Convolution& s) {
        convolve({s.x.width, s.weights.width / s.x.width, rows_of(s.weights)[0]}, states_at(s.state),
                 rows_of(s.x), allocate(s.y));
    }

    void operator()(const step::DeltaNet& s) {
        const size_t heads = s.decays.width;
        delta_rule({heads, s.key_heads, s.k.width / s.key_heads, s.v.width / heads}, states_at(s.state),
                   rows_of(s.q), rows_of(s.k), rows_of(s.v), rows_of(s.decays), rows_of(s.rates), allocate(s.y));
    }

    void operator()(const step::Route& s) {
        const Rows weights = rows_of(s.weights);
        m_.assignments.clear();
        experts_.clear();
        for (size_t expert = 0; expert < s.weights.width; ++expert) {
            const size_t first = m_.assignments.size();
            for (size_t token = skipped_; token < rows_; ++token)
                if (weights[token][expert] != 0) m_.assignments.push_back({token, expert, weights[token][expert]});
            if (m_.assignments.size() > first) experts_.push_back({expert, first, m_.assignments.size() - first});
        }
    }

    // Each token's experts are added in the order of their numbers, whatever else is in the pass.
    void operator()(const step::Gather& s) {
        constexpr size_t columns = 256;
        const size_t tokens = m_.tensors.tokens;
        float* y = allocate(s.y);
        parallel_for(ceil_div(s.x.width, columns), [&](size_t item) {
            const size_t at = item * columns, count = std::min(columns, s.x.width - at);
            for (size_t token = 0; token < tokens; ++token) std::fill_n(y + token * s.x.width + at, count, 0.f);
            for (size_t row = 0; row < rows_; ++row) {
                const auto [token, expert, weight] = m_.assignments[row];
                const float* from = Row(m_, *stage_, row)[s.x] + at;
                float* to = y + token * s.x.width + at;
                for (size_t i = 0; i < count; ++i) to[i] += weight * from[i];
            }
        });
    }

private:
    size_t width(size_t buffer) const { return m_.program.buffers[buffer].width; }

    // The stage's first row. Within a route, the skipped tokens have no rows.
    size_t first() const { return stage_->experts ? 0 : skipped_; }

    float* allocate(size_t buffer) {
        const Buffer& b = m_.program.buffers[buffer];
        if (b.kind == Buffer::kLocal) return nullptr;
        first_rows_[buffer] = skipped_;
        const size_t rows = b.per_expert ? m_.assignments.size() : m_.tensors.tokens;
        return m_.slots[b.place] = scratch_[b.place].take(rows * b.width);
    }

    Row computed(size_t index) const {
        const Row row(m_, *stage_, index);
        for (const auto& each : stage_->rowwise) std::visit(row, each);
        return row;
    }

    // Outside a route.
    Rows rows_of(const Slice& s) const {
        const bool constant = m_.program.buffers[s.buffer].kind == Buffer::kConstant;
        return {Row(m_, *stage_, 0)[s], constant ? 0 : width(s.buffer)};
    }

    States states_at(size_t offset) const {
        return {batch_.inputs.states.data + offset, batch_.inputs.states.stride, batch_.slots};
    }

    Memory m_;
    const Batch& batch_;
    std::vector<Scratch<float>>& scratch_;
    const Stage *stage_ = nullptr, *last_cached_ = nullptr;
    size_t rows_ = 0;
    size_t skipped_ = 0;  // the unread tokens, once they have nothing more to put in a cache
    std::vector<size_t> first_rows_ = std::vector<size_t>(m_.program.buffers.size());  // that were computed
    std::vector<ExpertRows> experts_;
};

}  // namespace

void run(const Program& program, const Batch& batch, const Tensors& tensors) {
    constexpr size_t kept_tokens = 512;  // The scratch of a longer pass is given back.
    thread_local std::vector<Scratch<float>> kept;
    std::vector<Scratch<float>> passing;
    auto& scratch = tensors.tokens <= kept_tokens ? kept : passing;
    if (scratch.size() < program.shared_slots) scratch.resize(program.shared_slots);
    if (tensors.tokens) Pass(program, batch, tensors, scratch).run();
}

}  // namespace ovspec
