// Reads a program, checks it, and gives its buffers their memory.
#include "decoder/program.hpp"

#include <algorithm>

#include "ops/check.hpp"
#include "ops/kv_cache.hpp"

namespace ovspec {
namespace {

constexpr size_t kMaxSize = size_t{1} << 24, kMaxOffset = size_t{1} << 44, kMaxExperts = 4096;
constexpr size_t kNever = ~size_t{0};

void at_least(size_t& need, size_t more) { need = std::max(need, more); }

class Parser {
public:
    Parser(const std::vector<int64_t>& code, Program& program) : code_(code), p_(program) {}

    void parse() {
        for (size_t count = number(); count; --count) buffer();
        p_.stages.emplace_back();
        for (size_t count = number(); count; --count) next_step();
        check(!experts(), "a route with no gather");
        for (size_t count = number(); count; --count) p_.outputs.push_back(shared());
        check(at_ == code_.size(), "a program with code left over");
        allocate();
    }

private:
    struct Life {
        size_t first = kNever, last = 0;  // stages
        bool shared = false;              // among threads
    };

    size_t number(size_t most = kMaxSize) {
        check(at_ < code_.size(), "a program that is cut short");
        const int64_t value = code_[at_++];
        check(value >= 0 && static_cast<size_t>(value) <= most, "a number out of range");
        return static_cast<size_t>(value);
    }

    size_t positive(size_t most = kMaxSize) {
        const size_t value = number(most);
        check(value, "a size of zero");
        return value;
    }

    template <class Enum>
    Enum choice() { return static_cast<Enum>(number(static_cast<size_t>(Enum::kCount) - 1)); }

    size_t stage() const { return p_.stages.size() - 1; }
    size_t experts() const { return p_.stages.back().experts; }
    size_t width(size_t buffer) const { return p_.buffers[buffer].width; }

    void buffer() {
        const Buffer b{static_cast<Buffer::Kind>(number(Buffer::kExpertConstant)), positive(),
                       number(kMaxOffset)};
        if (b.kind == Buffer::kInput) {
            check(b.place == p_.input_widths.size(), "inputs out of order");
            p_.input_widths.push_back(b.width);
        }
        p_.buffers.push_back(b);
        lives_.emplace_back();
    }

    size_t buffer_id() {
        const size_t id = number();
        check(id < p_.buffers.size(), "a buffer that does not exist");
        return id;
    }

    // Every step names its result first, and `define` follows once its operands are read.
    size_t define(size_t y, size_t wanted_width, bool is_shared = false) {
        check(p_.buffers[y].kind == Buffer::kComputed && lives_[y].first == kNever, "a buffer written twice");
        check(width(y) == wanted_width, "a result of the wrong width");
        lives_[y] = {stage(), stage(), is_shared};
        p_.buffers[y].per_expert = experts();
        return y;
    }

    Slice slice(bool optional = false) {
        const Slice s{buffer_id(), number(), number()};
        if (optional && !s.width) return s;
        const Buffer& b = p_.buffers[s.buffer];
        check(s.width && s.offset + s.width <= b.width, "a slice outside its buffer");
        if (b.kind == Buffer::kComputed) {
            check(lives_[s.buffer].first != kNever, "a buffer that is read before it is written");
            check(!b.per_expert || (experts() && lives_[s.buffer].first >= routed_), "a row of another route");
            lives_[s.buffer].last = stage();
        } else if (b.kind != Buffer::kInput) {
            check(b.kind == Buffer::kConstant || experts(), "an expert's constant outside a route");
            at_least(p_.constant_floats, b.place + b.width * (b.kind == Buffer::kConstant ? 1 : experts()));
        }
        return s;
    }

    Slice shared(bool optional = false) {
        const Slice s = slice(optional);
        lives_[s.buffer].shared |= s.width > 0;
        return s;
    }

    Slice constant(bool optional = false) {
        const Slice s = slice(optional);
        check(!s.width || p_.buffers[s.buffer].kind == Buffer::kConstant, "a variable for a constant");
        return s;
    }

    void next_step() {
        constexpr size_t rowwise_kinds = std::variant_size_v<step::Rowwise>;
        const size_t kind = number(rowwise_kinds + std::variant_size_v<step::Joint> - 2);
        if (kind < rowwise_kinds) return p_.stages.back().rowwise.push_back(rowwise(kind));
        const step::Joint& joint = p_.stages.back().joint = this->joint(kind - rowwise_kinds);
        size_t count = std::holds_alternative<step::Gather>(joint) ? 0 : experts();
        if (const auto* route = std::get_if<step::Route>(&joint)) {
            count = route->weights.width;
            routed_ = stage() + 1;
        }
        p_.stages.emplace_back().experts = count;
    }

    step::Rowwise rowwise(size_t kind) {
        const size_t y = buffer_id();
        const auto done = [&](auto record, bool fits, size_t result) -> step::Rowwise {
            check(fits, "operands whose widths do not fit");
            define(y, result);
            return record;
        };
        switch (kind) {
            case 0: {
                step::Copy s{y, {}};
                size_t total = 0;
                for (size_t count = positive(); count; --count) {
                    const step::Run run{slice(), number(), positive()};
                    check(run.first.offset + run.stride * (run.count - 1) < width(run.first.buffer),
                          "a slice outside its buffer");
                    total += s.runs.emplace_back(run).count;
                }
                return done(s, true, total);
            }
            case 1: {
                const step::Map s{y, choice<Unary>(), slice()};
                return done(s, true, s.x.width);
            }
            case 2: return done(step::Combine{y, choice<Binary>(), slice(), positive(), slice(), positive()}, true, width(y));
            case 3: {
                const step::Reduce s{y, choice<Reduction>(), slice()};
                return done(s, s.x.width % width(y) == 0, width(y));
            }
            case 4: {
                const step::Softmax s{y, slice(), positive()};
                return done(s, s.x.width % s.group == 0, s.x.width);
            }
            case 5: {
                const step::TopK s{y, slice(), positive(), positive()};
                return done(s, s.x.width % s.group == 0 && s.count <= s.group, 2 * (s.x.width / s.group) * s.count);
            }
            case 6: {
                const step::Take s{y, slice(), slice()};
                return done(s, true, s.indexes.width);
            }
            default: {
                const step::Scatter s{y, slice(), slice(), slice()};
                return done(s, s.indexes.width == s.updates.width, s.base.width);
            }
        }
    }

    step::Joint joint(size_t kind) {
        check(kind == 0 || (kind == 5) == (experts() > 0), "a step on the wrong side of a route");
        switch (kind) {
            case 0: return matmul();
            case 1: return attention();
            case 2: return convolution();
            case 3: return delta_net();
            case 4: {
                const step::Route s{shared()};
                check(s.weights.width <= kMaxExperts, "too many experts");
                return s;
            }
            default: {
                const step::Gather s{buffer_id(), shared()};
                p_.buffers[define(s.y, s.x.width, true)].per_expert = false;
                return s;
            }
        }
    }

    step::MatMul matmul() {
        step::MatMul s{slice(), {}};
        for (size_t count = positive(); count; --count) {
            const step::Projection m{buffer_id(), number(kMaxOffset), {number(), number(), number(), number()}};
            check_matrix(m.layout, width(m.y));
            check(m.layout.inputs == s.x.width, "activations of the wrong width");
            const size_t bytes = Matrix{nullptr, width(m.y), m.layout}.bytes();
            at_least(p_.weight_bytes, m.offset + bytes * std::max<size_t>(1, experts()));
            define(m.y, width(m.y), true);
            s.projections.push_back(m);
        }
        return s;
    }

    step::Attention attention() {
        const step::Attention s{buffer_id(), shared(),           shared(true), shared(true),
                                positive(),  positive(),         number(),     number(kPools - 1),
                                number(),    number(),           constant(),   constant(true)};
        const size_t key_size = s.q.width / s.heads, value_size = width(s.y) / s.heads;
        const size_t keys = s.kv_heads * key_size, values = s.kv_heads * value_size;
        check(s.heads % s.kv_heads == 0 && s.q.width == s.heads * key_size && key_size % 8 == 0 &&
                  value_size % kStrip == 0 && s.value_channel % kStrip == 0,
              "attention heads of sizes that do not fit");
        check((s.k.width == keys && s.v.width == values) || s.k.width + s.v.width == 0,
              "keys or values of the wrong width");
        check((!s.sinks.width || s.sinks.width == s.heads) && (s.window || !s.pool),
              "sinks or a window that do not fit");
        Program::Pool& pool = p_.pools[s.pool];
        at_least(pool.key_channels, s.key_channel + keys + s.kv_heads * kScaleChannels);
        at_least(pool.value_channels, s.value_channel + values);
        at_least(pool.window, s.pool ? s.window : 0);
        define(s.y, s.heads * value_size, true);
        return s;
    }

    step::Convolution convolution() {
        const step::Convolution s{buffer_id(), shared(), constant(), number(kMaxOffset)};
        check(s.weights.width % s.x.width == 0 && s.weights.width > s.x.width, "a convolution of the wrong width");
        at_least(p_.state_floats, s.state + s.weights.width - s.x.width);
        define(s.y, s.x.width, true);
        return s;
    }

    step::DeltaNet delta_net() {
        const step::DeltaNet s{buffer_id(), shared(), shared(),   shared(),
                               shared(),    shared(), positive(), number(kMaxOffset)};
        const size_t heads = s.decays.width;
        check(s.rates.width == heads && heads % s.key_heads == 0 && s.q.width == s.k.width &&
                  s.k.width % (4 * s.key_heads) == 0 && s.v.width % (kStrip * heads) == 0,
              "DeltaNet heads of sizes that do not fit");
        at_least(p_.state_floats, s.state + s.v.width * (s.k.width / s.key_heads));
        define(s.y, s.v.width, true);
        return s;
    }

    // A shared buffer takes the slot of an earlier one that is no longer needed, the closest in width.
    void allocate() {
        std::vector<std::vector<size_t>> born(p_.stages.size());
        for (size_t b = 0; b < lives_.size(); ++b)
            if (lives_[b].first != kNever) born[lives_[b].first].push_back(b);
        std::vector<size_t> holders;  // of each slot
        for (size_t stage = 0; stage < born.size(); ++stage) {
            size_t local = 0;
            for (const size_t id : born[stage]) {
                Buffer& b = p_.buffers[id];
                if (!lives_[id].shared && lives_[id].last == stage) {
                    b.kind = Buffer::kLocal;
                    b.place = local;
                    at_least(p_.local_floats, local += ceil_div(b.width, kStrip) * kStrip);
                    continue;
                }
                const auto misfit = [&](size_t holder) {
                    if (lives_[holder].last >= stage) return kNever;
                    return std::max(width(holder), b.width) - std::min(width(holder), b.width);
                };
                const auto best = std::min_element(holders.begin(), holders.end(),
                                                   [&](size_t x, size_t y) { return misfit(x) < misfit(y); });
                const bool reused = best != holders.end() && misfit(*best) != kNever;
                b.place = reused ? best - holders.begin() : holders.size();
                (reused ? *best : holders.emplace_back()) = id;
            }
        }
        p_.shared_slots = holders.size();
    }

    const std::vector<int64_t>& code_;
    Program& p_;
    std::vector<Life> lives_;
    size_t at_ = 0, routed_ = 0;  // in the code; the first stage after the last route
};

}  // namespace

Program::Program(const std::vector<int64_t>& code) { Parser(code, *this).parse(); }

void check_matrix(const Layout& layout, size_t rows) {
    const auto [bits, inputs, group, zero_bits] = layout;
    const bool is_known = bits == 4 || bits == 8 || (bits == 5 && group == 32);
    check(is_known && (zero_bits == 0 || zero_bits == 16 || (zero_bits == 4 && bits == 4)) && group && inputs &&
              inputs <= kMaxSize / 16 && inputs % group == 0 && rows && rows <= kMaxSize,
          "a matrix of an unknown layout");
}

}  // namespace ovspec
