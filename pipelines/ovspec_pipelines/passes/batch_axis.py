"""Gives attention a batch axis where an export has none, as in Qwen's vision encoders.

Without one, the GPU plugin of OpenVINO 2026.4.1 can give wrong results.
"""

import openvino as ov
import openvino.opset13 as ops


def add_batch_axis(model: ov.Model) -> None:
    for node in model.get_ordered_ops():
        is_attention = node.get_type_name() == "ScaledDotProductAttention"
        if is_attention and node.get_output_partial_shape(0).rank == 3:
            inputs = [
                ops.unsqueeze(x, 0) if x.get_partial_shape().rank == 3 else x
                for x in node.input_values()
            ]
            batched = ops.scaled_dot_product_attention(*inputs, **node.get_attributes())
            node.output(0).replace(ops.squeeze(batched, 0).output(0))
