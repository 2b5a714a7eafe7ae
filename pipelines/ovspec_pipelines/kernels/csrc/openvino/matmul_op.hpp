// The products of some activations with one or more packed matrices, outside a Decoder.
#pragma once

#include "decoder/program.hpp"
#include "openvino/operation.hpp"
#include "ops/matmul.hpp"

namespace ovspec {

struct MatMulAttributes {
    Integers matrices;  // five for each: its offset in the weights, rows, bits, inputs and group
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
        check(get_input_size() == 2 && !a_.matrices.empty() && a_.matrices.size() % 5 == 0,
              "the wrong number of inputs or matrices");
        ov::PartialShape shape = get_input_partial_shape(0);
        check(shape.rank().is_dynamic() || shape.size(), "a scalar for activations");
        for (size_t i = 0; i < a_.matrices.size() / 5; ++i) {
            check_matrix(layout(i), field(i, 1));
            if (shape.rank().is_static()) *shape.rbegin() = a_.matrices[5 * i + 1];
            set_output_type(i, ov::element::f32, shape);
        }
    }

    bool evaluate(ov::TensorVector& outputs, const ov::TensorVector& inputs) const override {
        ov::Shape shape = inputs[0].get_shape();
        const size_t width = shape.back(), bytes = inputs[1].get_byte_size();
        std::vector<Product> products;
        for (size_t i = 0; i < outputs.size(); ++i) {
            Matrix matrix{inputs[1].data<const uint8_t>(), shape.back() = field(i, 1), layout(i)};
            check(matrix.layout.inputs == width, "activations of the wrong width");
            check(field(i, 0) <= bytes && matrix.bytes() <= bytes - field(i, 0), "weights that are cut short");
            matrix.data += field(i, 0);
            products.push_back({matrix, sized(outputs[i], shape)});
        }
        const float* x = inputs[0].data<const float>();
        matmul({{0, 0, inputs[0].get_size() / width}}, [&](size_t row) { return x + row * width; }, products);
        return true;
    }

private:
    size_t field(size_t matrix, size_t index) const { return static_cast<size_t>(a_.matrices[5 * matrix + index]); }
    Layout layout(size_t matrix) const { return {field(matrix, 2), field(matrix, 3), field(matrix, 4)}; }
};

}  // namespace ovspec
