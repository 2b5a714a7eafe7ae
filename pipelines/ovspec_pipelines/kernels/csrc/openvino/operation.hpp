// What the kernel's OpenVINO operations have in common.
#pragma once

#include <openvino/op/op.hpp>

#include "ops/check.hpp"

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
    static float* sized(ov::Tensor& output, const ov::Shape& shape) {
        if (output.get_shape() != shape) output.set_shape(shape);
        return output.data<float>();
    }

    Attributes a_;
};

}  // namespace ovspec
