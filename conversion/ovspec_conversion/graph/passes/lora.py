"""Adds a LoRA adapter to a graph, as two thin matrices beside each one that it changes.

Weights that are already rounded cannot take it in: most of an update is smaller than their step.
"""

import re

import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph import compressed
from ovspec_conversion.graph.matching import is_constant
from ovspec_conversion.graph.quantise import decompressed, round_to_nearest
from ovspec_conversion.specs.head import Weight
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.lora import Lora

_MODULE = re.compile(r"\b(layers\.\d+\.[\w.]+)/")
_AWQ = ["nncf", "weight_compression", "awq"]


def check_lora(model: ov.Model, lora: Lora) -> None:
    if model.has_rt_info(_AWQ) and model.get_rt_info(_AWQ).astype(str) == "True":
        raise OvspecError(
            "This model's activations were rescaled by AWQ, so no adapter fits it; "
            "give the adapter with the original checkpoint."
        )
    lora.check_fits({name: tuple(n.get_input_shape(1)) for name, n in _projections(model).items()})


def add_lora(model: ov.Model, lora: Lora) -> None:
    check_lora(model, lora)
    nodes, symmetric = _projections(model), compressed.is_symmetric(model)
    rounded = compressed.is_compressed(model)

    def times(x: ov.Output, matrix: Weight) -> ov.Output:
        if rounded:  # The kernel takes no float matrix.
            weights = decompressed(
                round_to_nearest(matrix, 8, matrix.shape[1], symmetric=symmetric)
            )
            return ops.matmul(x, weights, False, True).output(0)
        return ops.matmul(x, matrix, False, True).output(0)

    for module, (down, up) in lora.updates().items():
        node = nodes[module]
        readers = node.output(0).get_target_inputs()
        total = ops.add(node, times(times(node.input_value(0), down), up))
        for reader in readers:
            reader.replace_source_output(total.output(0))


def _projections(model: ov.Model) -> dict[str, ov.Node]:
    """By module. Both exporters name a MatMul after its module."""
    return {
        found[1]: node
        for node in model.get_ops()
        if node.get_type_name() == "MatMul"
        and is_constant(node.input_value(1))
        and (found := _MODULE.search(node.get_friendly_name()))
    }
