// A head's top tokens and their probabilities.
#pragma once

#include "openvino/operation.hpp"
#include "ops/top_k.hpp"

namespace ovspec {

struct SoftmaxTopKAttributes {
    int64_t count = 0;
};

// Softmax and then TopK, over the last axis. Outputs: probabilities and ids, each [..., count].
class SoftmaxTopK : public Operation<SoftmaxTopK, SoftmaxTopKAttributes> {
public:
    OPENVINO_OP("SoftmaxTopK", "ovspec");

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
        check(count && count <= width, "too few logits");
        for (ov::Tensor& output : outputs)
            if (output.get_shape() != shape) output.set_shape(shape);
        for (size_t row = 0; row < inputs[0].get_size() / width; ++row)
            top_k(inputs[0].data<const float>() + row * width, width, count,
                  outputs[0].data<float>() + row * count, outputs[1].data<int32_t>() + row * count);
        return true;
    }
};

}  // namespace ovspec
