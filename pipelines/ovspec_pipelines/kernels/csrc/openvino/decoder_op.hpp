// All of a model's layers as one operation, since OpenVINO infers shapes again for every call of
// an extension. Like PagedAttention, whose inputs it shares, it writes to the caches in place.
#pragma once

#include <algorithm>

#include "decoder/decoder.hpp"
#include "openvino/operation.hpp"

namespace ovspec {

// Shared, because inferring shapes clones the operation.
struct DecoderAttributes {
    std::shared_ptr<Integers> code = std::make_shared<Integers>();
    std::shared_ptr<const Program> program;
};

class Decoder : public Operation<Decoder, DecoderAttributes> {
public:
    OPENVINO_OP("Decoder", "ovspec");

    bool visit_attributes(ov::AttributeVisitor& visitor) override {
        visitor.on_attribute("program", *a_.code);
        return true;
    }

    void validate_and_infer_types() override {
        if (!a_.program) a_.program = std::make_shared<Program>(*a_.code);
        const Program& program = *a_.program;
        check(!program.input_widths.empty() && get_input_size() == kRows + program.input_widths.size(),
              "the wrong number of inputs");
        const ov::PartialShape& rows = get_input_partial_shape(kRows);
        for (size_t i = 0; i < program.outputs.size(); ++i)
            set_output_type(i, ov::element::f32,
                            {rows.size() ? rows[0] : ov::Dimension(), static_cast<int64_t>(program.outputs[i].width)});
    }

    bool evaluate(ov::TensorVector& outputs, const ov::TensorVector& inputs) const override {
        const Program& program = *a_.program;
        const size_t tokens = inputs[kRows].get_size() / program.input_widths[0];
        check(inputs[kWeights].get_byte_size() >= program.weight_bytes, "weights that are cut short");
        check(inputs[kConstants].get_size() >= program.constant_floats, "constants that are cut short");
        const Array<const int32_t> read = array<int32_t>(inputs[kReadRows]);
        const size_t unread = read.size ? *std::min_element(read.data, read.data + read.size) : 0;
        check(!unread || unread < tokens, "a row to read that is out of range");
        Tensors tensors{tokens, unread, inputs[kWeights].data<const uint8_t>(),
                        inputs[kConstants].data<const float>(), {}, {}};
        for (size_t i = 0; i < program.input_widths.size(); ++i) {
            check(inputs[kRows + i].get_size() == tokens * program.input_widths[i], "an input of the wrong size");
            tensors.inputs.push_back(inputs[kRows + i].data<const float>());
        }
        for (size_t i = 0; i < outputs.size(); ++i)
            tensors.outputs.push_back(sized(outputs[i], {tokens, program.outputs[i].width}));

        const auto ints = [&](Input input) { return array<int32_t>(inputs[input]); };
        const auto halves = [&](Input input) { return table<uint16_t>(inputs[input]); };
        const PagingInputs paging{ints(kPastLens), ints(kBegins), ints(kMaskBegins), ints(kBlockBegins),
                                  array<uint8_t>(inputs[kMasks]),
                                  {{ints(kBlocks), halves(kKeys), halves(kValues)},
                                   {ints(kWindowBlocks), halves(kWindowKeys), halves(kWindowValues)}},
                                  ints(kSlots), ints(kSlotBegins), table<float>(inputs[kStates])};
        run(program, Batch(program, paging, tokens), tensors);
        return true;
    }

private:
    // Outputs are computed from the first of kReadRows on.
    // From kRows on come the program's own inputs, each [tokens, width].
    enum Input {
        kWeights, kConstants, kPastLens, kBegins, kBlocks, kBlockBegins, kMasks, kMaskBegins,
        kKeys, kValues, kWindowBlocks, kWindowKeys, kWindowValues, kSlots, kSlotBegins, kStates,
        kReadRows, kRows
    };

    template <class T>
    static Array<const T> array(const ov::Tensor& tensor) {
        return {tensor.get_size() ? tensor.data<const T>() : nullptr, tensor.get_size()};
    }

    // The caches are given as bytes, which OpenVINO would never convert.
    template <class T>
    static Table<T> table(const ov::Tensor& tensor) {
        if (!tensor.get_size() || tensor.get_shape().empty()) return {nullptr, 0, 0};
        const size_t count = tensor.get_shape()[0];
        return {static_cast<T*>(const_cast<void*>(tensor.data())), count, tensor.get_byte_size() / count / sizeof(T)};
    }
};

}  // namespace ovspec
