// The OpenVINO operations that wrap the kernel, and the library's entry points.
#include <openvino/core/extension.hpp>
#include <openvino/core/op_extension.hpp>
#include <openvino/op/op.hpp>

#include "ops/layer.hpp"
#include "ops/top_k.hpp"

namespace ovspec {

using Integers = std::vector<int64_t>;

// An operation whose attributes are all in one struct.
template <class Self, class Attributes>
class Operation : public ov::op::Op {
public:
    std::shared_ptr<ov::Node> clone_with_new_inputs(const ov::OutputVector& inputs) const override {
        auto clone = std::make_shared<Self>();
        clone->a_ = a_;
        clone->set_arguments(inputs);
        clone->constructor_validate_and_infer_types();
        return clone;
    }

    bool has_evaluate() const override { return true; }

protected:
    // `matrices` has five integers for each: its offset in the weights, rows, bits, inputs, group.
    std::vector<Matrix> matrices(const ov::Tensor& weights) const {
        std::vector<Matrix> found;
        for (size_t i = 0; i + 5 <= a_.matrices.size(); i += 5) {
            const auto field = [&](size_t j) { return static_cast<size_t>(a_.matrices[i + j]); };
            const Layout layout{field(2), field(3), field(4)};
            OPENVINO_ASSERT((layout.bits == 8 || layout.bits == 4) && layout.group &&
                                layout.inputs % layout.group == 0,
                            "a packed matrix has an unknown layout");
            found.push_back({weights.data<const uint8_t>() + field(0), field(1), layout});
            OPENVINO_ASSERT(field(0) + found.back().bytes() <= weights.get_byte_size(),
                            "a packed matrix is cut short");
        }
        return found;
    }

    Attributes a_;
};

struct MatMulAttributes {
    Integers matrices;
};

// Inputs: activations [..., inputs] and the weights. Outputs: [..., rows] for each matrix.
class PackedMatMul : public Operation<PackedMatMul, MatMulAttributes> {
public:
    OPENVINO_OP("PackedMatMul", "ovspec");

    bool visit_attributes(ov::AttributeVisitor& visitor) override {
        visitor.on_attribute("matrices", a_.matrices);
        return true;
    }

    void validate_and_infer_types() override {
        ov::PartialShape shape = get_input_partial_shape(0);
        for (size_t i = 0; i < a_.matrices.size() / 5; ++i) {
            if (shape.rank().is_static()) *shape.rbegin() = a_.matrices[5 * i + 1];
            set_output_type(i, ov::element::f32, shape);
        }
    }

    bool evaluate(ov::TensorVector& outputs, const ov::TensorVector& inputs) const override {
        ov::Shape shape = inputs[0].get_shape();
        const size_t width = shape.back();
        std::vector<Product> products;
        for (const Matrix& matrix : matrices(inputs.back())) {
            OPENVINO_ASSERT(matrix.layout.inputs == width, "activations have the wrong width");
            ov::Tensor& output = outputs[products.size()];
            shape.back() = matrix.rows;
            if (output.get_shape() != shape) output.set_shape(shape);
            products.push_back({matrix, output.data<float>()});
        }
        const float* x = inputs[0].data<const float>();
        const auto row = [&](size_t token, float*) { return x + token * width; };
        matmul(inputs[0].get_size() / width, row, products);
        return true;
    }
};

struct DecoderAttributes {
    Integers matrices;  // seven for each layer, in the order of Layer
    Integers vectors;   // likewise, as offsets in the input of that name, or -1
    Integers taps;      // for each output, how many layers come before it
    int64_t head_size = 0;
    double norm_eps = 0, scale = 0;
};

// All of a model's layers in one call, since OpenVINO infers shapes again for every call. Like
// PagedAttention, whose inputs it shares, it writes to the cache in place.
class Decoder : public Operation<Decoder, DecoderAttributes> {
public:
    OPENVINO_OP("Decoder", "ovspec");

    bool visit_attributes(ov::AttributeVisitor& visitor) override {
        visitor.on_attribute("matrices", a_.matrices);
        visitor.on_attribute("vectors", a_.vectors);
        visitor.on_attribute("taps", a_.taps);
        visitor.on_attribute("head_size", a_.head_size);
        visitor.on_attribute("norm_eps", a_.norm_eps);
        visitor.on_attribute("scale", a_.scale);
        return true;
    }

    void validate_and_infer_types() override {
        for (size_t i = 0; i < a_.taps.size(); ++i)
            set_output_type(i, ov::element::f32, get_input_partial_shape(kX));
    }

    bool evaluate(ov::TensorVector& outputs, const ov::TensorVector& inputs) const override {
        const std::vector<Layer> stack = layers(inputs);
        const size_t size = static_cast<size_t>(a_.head_size), hidden = stack[0].o.rows;
        const auto floats = [&](Input input) { return inputs[input].data<const float>(); };
        const Pass pass{inputs[kX].get_size() / hidden,
                        hidden,
                        {stack[0].q.rows / size, stack[0].k.rows / size, size},
                        static_cast<float>(a_.norm_eps),
                        static_cast<float>(a_.scale),
                        floats(kCos),
                        floats(kSin),
                        spans(inputs),
                        floats(kSide),
                        stack[0].q.layout.inputs - hidden};

        const auto halves = [&](Input input) {
            return static_cast<uint16_t*>(const_cast<void*>(inputs[input].data()));
        };
        const size_t stride = stack[0].k.rows * kBlockTokens;
        for (ov::Tensor& output : outputs)
            if (output.get_shape() != inputs[kX].get_shape()) output.set_shape(inputs[kX].get_shape());
        float* x = outputs.back().data<float>();
        std::copy_n(floats(kX), inputs[kX].get_size(), x);
        for (size_t i = 0, tap = 0; i < stack.size(); ++i) {
            if (static_cast<size_t>(a_.taps[tap]) == i)
                std::copy_n(x, inputs[kX].get_size(), outputs[tap++].data<float>());
            apply(stack[i], pass,
                  {halves(kKeys) + i * stride, halves(kValues) + i * stride, stack.size() * stride}, x);
        }
        return true;
    }

private:
    enum Input {
        kX, kSide, kCos, kSin, kPast, kBegins, kBlocks, kBlockBegins, kMasks, kMaskBegins,
        kKeys, kValues, kVectors, kWeights
    };

    std::vector<Layer> layers(const ov::TensorVector& inputs) const {
        const std::vector<Matrix> m = matrices(inputs[kWeights]);
        const auto v = [&](size_t i) {
            return a_.vectors[i] < 0 ? nullptr : inputs[kVectors].data<const float>() + a_.vectors[i];
        };
        std::vector<Layer> stack;
        for (size_t i = 0; i < m.size(); i += 7)
            stack.push_back({m[i], m[i + 1], m[i + 2], m[i + 3], m[i + 4], m[i + 5], m[i + 6],  //
                             v(i), v(i + 1), v(i + 2), v(i + 3), v(i + 4), v(i + 5), v(i + 6)});
        return stack;
    }

    static std::vector<Span> spans(const ov::TensorVector& inputs) {
        const auto at = [&](Input input, size_t i) {
            return static_cast<size_t>(inputs[input].data<const int32_t>()[i]);
        };
        std::vector<Span> found;
        for (size_t i = 0; i < inputs[kPast].get_size(); ++i) {
            const bool causal = at(kMaskBegins, i) == at(kMaskBegins, i + 1);
            found.push_back(
                {at(kBegins, i), at(kBegins, i + 1) - at(kBegins, i), at(kPast, i),
                 inputs[kBlocks].data<const int32_t>() + at(kBlockBegins, i),
                 causal ? nullptr : inputs[kMasks].data<const uint8_t>() + at(kMaskBegins, i)});
        }
        return found;
    }
};

struct LikeliestAttributes {
    int64_t count = 0;
};

// Softmax and then TopK, over the last axis. Outputs: chances and ids, each [..., count].
class Likeliest : public Operation<Likeliest, LikeliestAttributes> {
public:
    OPENVINO_OP("Likeliest", "ovspec");

    bool visit_attributes(ov::AttributeVisitor& visitor) override {
        visitor.on_attribute("count", a_.count);
        return true;
    }

    void validate_and_infer_types() override {
        ov::PartialShape shape = get_input_partial_shape(0);
        if (shape.rank().is_static()) *shape.rbegin() = a_.count;
        set_output_type(0, ov::element::f32, shape);
        set_output_type(1, ov::element::i32, shape);
    }

    bool evaluate(ov::TensorVector& outputs, const ov::TensorVector& inputs) const override {
        ov::Shape shape = inputs[0].get_shape();
        const size_t width = shape.back(), count = shape.back() = static_cast<size_t>(a_.count);
        OPENVINO_ASSERT(count && count <= width, "there are too few logits");
        for (ov::Tensor& output : outputs)
            if (output.get_shape() != shape) output.set_shape(shape);
        for (size_t row = 0; row < inputs[0].get_size() / width; ++row)
            likeliest(inputs[0].data<const float>() + row * width, width, count,
                      outputs[0].data<float>() + row * count, outputs[1].data<int32_t>() + row * count);
        return true;
    }
};

}  // namespace ovspec

OPENVINO_CREATE_EXTENSIONS(std::vector<ov::Extension::Ptr>(
    {std::make_shared<ov::OpExtension<ovspec::PackedMatMul>>(),
     std::make_shared<ov::OpExtension<ovspec::Decoder>>(),
     std::make_shared<ov::OpExtension<ovspec::Likeliest>>()}));

#define QUOTED(text) #text
#define EXPANDED(macro) QUOTED(macro)

OPENVINO_EXTENSION_C_API const char* ovspec_built_for() { return EXPANDED(OVSPEC_OPENVINO); }

OPENVINO_EXTENSION_C_API const char* ovspec_variant() {
    return ovspec::variant() ? ovspec::variant()->name : nullptr;
}

OPENVINO_EXTENSION_C_API int ovspec_has_amx() { return ovspec::has_amx(); }
