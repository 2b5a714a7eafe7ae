#include "api/operations.hpp"

#include <algorithm>

#include "decoder/decoder.hpp"
#include "ops/check.hpp"
#include "ops/matmul.hpp"
#include "ops/parallel.hpp"
#include "ops/top_k.hpp"

namespace ovspec {
namespace {

using Arguments = std::vector<Argument>;
using Code = std::vector<int64_t>;

template <class T>
Array<const T> array(const Argument& given) {
    return {static_cast<const T*>(given.data), given.bytes / sizeof(T)};
}

template <class T>
Table<T> table(const Argument& given) {
    return {static_cast<T*>(given.data), given.rows, given.rows ? given.bytes / given.rows / sizeof(T) : 0};
}

template <class T = float>
T* matrix(const Argument& given, size_t rows, size_t width) {
    check(given.bytes == rows * width * sizeof(T), "an array of the wrong width");
    return static_cast<T*>(given.data);
}

// All of a model's layers. Like PagedAttention, whose inputs it shares, it writes to the caches in place.
class Decoder : public Operation {
public:
    explicit Decoder(const Code& code) : program_(code) { check(!program_.input_widths.empty(), "no input"); }

    void run(const Arguments& given) const override {
        const size_t inputs = program_.input_widths.size(), outputs = program_.outputs.size();
        check(given.size() == kRows + inputs + outputs, "the wrong number of arguments");
        const size_t tokens = array<float>(given[kRows]).size / program_.input_widths[0];
        const Array<const float> constants = array<float>(given[kConstants]);
        check(given[kWeights].bytes >= program_.weight_bytes, "weights that are cut short");
        check(constants.size >= program_.constant_floats, "constants that are cut short");
        const Array<const int32_t> read = array<int32_t>(given[kReadRows]);
        const size_t unread = read.size ? *std::min_element(read.data, read.data + read.size) : 0;
        check(!unread || unread < tokens, "a row to read that is out of range");
        Tensors tensors{tokens, unread, array<uint8_t>(given[kWeights]).data, constants.data, {}, {}};
        for (size_t i = 0; i < inputs; ++i)
            tensors.inputs.push_back(matrix(given[kRows + i], tokens, program_.input_widths[i]));
        for (size_t i = 0; i < outputs; ++i)
            tensors.outputs.push_back(matrix(given[kRows + inputs + i], tokens, program_.outputs[i].width));

        const auto ints = [&](Input input) { return array<int32_t>(given[input]); };
        const auto halves = [&](Input input) { return table<uint16_t>(given[input]); };
        const PagingInputs paging{ints(kPastLens), ints(kBegins), ints(kMaskBegins), ints(kBlockBegins),
                                  array<uint8_t>(given[kMasks]),
                                  {{ints(kBlocks), halves(kKeys), halves(kValues)},
                                   {ints(kWindowBlocks), halves(kWindowKeys), halves(kWindowValues)}},
                                  ints(kSlots), ints(kSlotBegins), table<float>(given[kStates])};
        ovspec::run(program_, Batch(program_, paging, tokens), tensors);
    }

private:
    // What follows the last mixer is computed from the first of kReadRows on.
    // From kRows on come the program's own inputs and then its outputs, each [tokens, width].
    enum Input {
        kWeights, kConstants, kPastLens, kBegins, kBlocks, kBlockBegins, kMasks, kMaskBegins,
        kKeys, kValues, kWindowBlocks, kWindowKeys, kWindowValues, kSlots, kSlotBegins, kStates,
        kReadRows, kRows
    };

    const Program program_;
};

// The products of some activations with one or more packed matrices, outside a Decoder.
// Code: for each matrix, its offset in the weights, rows, bits, inputs, group and zero bits.
// Arguments: the weights, the activations [tokens, inputs], and [tokens, rows] for each matrix.
class PackedMatMul : public Operation {
public:
    explicit PackedMatMul(const Code& code) {
        check(!code.empty() && code.size() % 6 == 0, "the wrong number of fields for its matrices");
        for (size_t at = 0; at < code.size(); at += 6) {
            const auto field = [&](size_t i) { return static_cast<size_t>(code[at + i]); };
            offsets_.push_back(field(0));
            matrices_.push_back({nullptr, field(1), {field(2), field(3), field(4), field(5)}});
            check_matrix(matrices_.back().layout, field(1));
            check(field(3) == matrices_[0].layout.inputs, "matrices of different widths");
        }
    }

    void run(const Arguments& given) const override {
        check(given.size() == 2 + matrices_.size(), "the wrong number of arguments");
        const Array<const uint8_t> weights = array<uint8_t>(given[0]);
        const size_t width = matrices_[0].layout.inputs, tokens = array<float>(given[1]).size / width;
        const float* x = matrix(given[1], tokens, width);
        std::vector<Product> products;
        for (size_t i = 0; i < matrices_.size(); ++i) {
            Matrix each = matrices_[i];
            check(offsets_[i] <= weights.size && each.bytes() <= weights.size - offsets_[i],
                  "weights that are cut short");
            each.data = weights.data + offsets_[i];
            products.push_back({each, matrix(given[2 + i], tokens, each.rows)});
        }
        matmul({{0, 0, tokens}}, [&](size_t row) { return x + row * width; }, products);
    }

private:
    std::vector<size_t> offsets_;
    std::vector<Matrix> matrices_;
};

// Softmax and then TopK. Code: the number of logits in a row, and how many to keep.
// Arguments: the logits, and then the probabilities and the ids, each [tokens, count].
class SoftmaxTopK : public Operation {
public:
    explicit SoftmaxTopK(const Code& code) {
        check(code.size() == 2 && 0 < code[1] && code[1] <= code[0] && code[0] <= INT32_MAX, "too few logits");
        width_ = static_cast<size_t>(code[0]), count_ = static_cast<size_t>(code[1]);
    }

    void run(const Arguments& given) const override {
        check(given.size() == 3, "the wrong number of arguments");
        const size_t tokens = array<float>(given[0]).size / width_;
        const float* logits = matrix(given[0], tokens, width_);
        float* probs = matrix(given[1], tokens, count_);
        int32_t* ids = matrix<int32_t>(given[2], tokens, count_);
        parallel_for(tokens, [&](size_t row) {
            top_k(logits + row * width_, width_, count_, probs + row * count_, ids + row * count_);
        });
    }

private:
    size_t width_, count_;
};

}  // namespace

std::unique_ptr<Operation> make_operation(std::string_view name, const Code& code) {
    if (name == "Decoder") return std::make_unique<Decoder>(code);
    if (name == "PackedMatMul") return std::make_unique<PackedMatMul>(code);
    check(name == "SoftmaxTopK", "an unknown operation");
    return std::make_unique<SoftmaxTopK>(code);
}

}  // namespace ovspec
