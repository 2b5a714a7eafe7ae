"""Runs a head's `fc`, which every pass of the target includes, on the kernel in 8 bits.

It is stored in f16, because its weights for the taps' outlier channels are tiny, and one scale for
a row would erase them. Dividing each column by its largest weight, and multiplying the channel by
the same, evens out both the weights and the taps.
"""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph.ports import PROJECTED
from ovspec_conversion.graph.quantise import quantise_rows
from ovspec_pipelines.kernels import packing
from ovspec_pipelines.kernels.calls import Calls
from ovspec_pipelines.kernels.library import Operation


def pack_projection(model: ov.Model, calls: Calls) -> None:
    """Leaves a model with no `fc`, or with one in float32, as it is."""
    node = next((op for op in model.get_ops() if op.get_friendly_name() == PROJECTED), None)
    if node and node.get_type_name() == "Add":  # of a bias
        node = node.input_value(0).get_node()
    if not (node and node.get_type_name() == "MatMul" and (stored := _f16_weights(node))):
        return
    weights = stored.data.astype(np.float32)
    rows, inputs = weights.shape
    peaks = np.maximum(np.abs(weights).max(axis=0), np.finfo(np.float16).smallest_subnormal)
    weights /= peaks
    codes, scales = quantise_rows(weights)
    layout = packing.Layout(8, inputs, group=inputs, zero_bits=0)
    tiles = packing.pack(codes[:, None], np.zeros((rows, 1), np.int8), scales, layout)
    evened = ops.multiply(node.input_value(0), ops.constant(peaks))
    multiply = Operation("PackedMatMul", [0, rows, *layout])
    [product] = calls.add(multiply, [tiles, evened.output(0)], [(ov.Type.f32, rows)])
    node.output(0).replace(product)


def _f16_weights(matmul: ov.Node) -> ov.op.Constant | None:
    source = matmul.input_value(1).get_node()
    if source.get_type_name() == "Convert" and matmul.get_attributes()["transpose_b"]:
        source = source.input_value(0).get_node()
        if source.get_type_name() == "Constant" and source.get_element_type() == ov.Type.f16:
            return source
    return None
