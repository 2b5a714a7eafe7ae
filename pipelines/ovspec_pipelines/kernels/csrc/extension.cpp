// The OpenVINO operation that wraps the kernel, and the library's entry points.
#include <openvino/core/extension.hpp>
#include <openvino/core/op_extension.hpp>
#include <openvino/op/op.hpp>

#include "matmul.hpp"

namespace ovspec {

// Inputs: activations [..., inputs], then one packed matrix for each entry of `rows`.
// Outputs: [..., rows[i]] for each matrix.
class PackedMatMul : public ov::op::Op {
public:
    OPENVINO_OP("PackedMatMul", "ovspec");

    bool visit_attributes(ov::AttributeVisitor& visitor) override {
        visitor.on_attribute("bits", bits_);
        visitor.on_attribute("inputs", inputs_);
        visitor.on_attribute("group", group_);
        visitor.on_attribute("rows", rows_);
        return true;
    }

    void validate_and_infer_types() override {
        NODE_VALIDATION_CHECK(this, bits_ == 8 || bits_ == 4, "weights must have 8 or 4 bits");
        NODE_VALIDATION_CHECK(this, inputs_ > 0 && group_ > 0 && inputs_ % group_ == 0,
                              "groups must divide the inputs");
        NODE_VALIDATION_CHECK(this, get_input_size() == rows_.size() + 1,
                              "each matrix needs its number of rows");
        ov::PartialShape shape = get_input_partial_shape(0);
        if (shape.rank().is_static())
            NODE_VALIDATION_CHECK(this, shape.size() > 0 && shape.rbegin()->compatible(inputs_),
                                  "activations have the wrong width");
        for (size_t i = 0; i < rows_.size(); ++i) {
            const size_t bytes = ceil_div(rows_[i], kTileRows) * layout().tile_bytes();
            NODE_VALIDATION_CHECK(this, ov::shape_size(get_input_shape(i + 1)) == bytes,
                                  "a packed matrix has the wrong size");
            if (shape.rank().is_static()) *shape.rbegin() = rows_[i];
            set_output_type(i, ov::element::f32, shape);
        }
    }

    std::shared_ptr<ov::Node> clone_with_new_inputs(const ov::OutputVector& inputs) const override {
        auto clone = std::make_shared<PackedMatMul>();
        clone->bits_ = bits_;
        clone->inputs_ = inputs_;
        clone->group_ = group_;
        clone->rows_ = rows_;
        clone->set_arguments(inputs);
        clone->constructor_validate_and_infer_types();
        return clone;
    }

    bool has_evaluate() const override { return true; }

    bool evaluate(ov::TensorVector& outputs, const ov::TensorVector& inputs) const override {
        ov::Shape shape = inputs[0].get_shape();
        std::vector<Product> products;
        for (size_t i = 0; i < rows_.size(); ++i) {
            shape.back() = rows_[i];
            if (outputs[i].get_shape() != shape) outputs[i].set_shape(shape);
            products.push_back({inputs[i + 1].data<const uint8_t>(), shape.back(),
                                outputs[i].data<float>()});
        }
        matmul(layout(), inputs[0].data<const float>(), inputs[0].get_size() / inputs_, products);
        return true;
    }

private:
    Layout layout() const {
        return {static_cast<size_t>(bits_), static_cast<size_t>(inputs_),
                static_cast<size_t>(group_)};
    }

    int64_t bits_ = 0, inputs_ = 0, group_ = 0;
    std::vector<int64_t> rows_;
};

}  // namespace ovspec

OPENVINO_CREATE_EXTENSIONS(
    std::vector<ov::Extension::Ptr>{std::make_shared<ov::OpExtension<ovspec::PackedMatMul>>()});

#define QUOTED(text) #text
#define EXPANDED(macro) QUOTED(macro)

OPENVINO_EXTENSION_C_API const char* ovspec_built_for() { return EXPANDED(OVSPEC_OPENVINO); }

OPENVINO_EXTENSION_C_API bool ovspec_cpu_supported() { return ovspec::avx2::supported(); }
