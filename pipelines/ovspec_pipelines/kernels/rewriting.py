"""Puts the kernel's operations in a graph."""

from collections import defaultdict
from collections.abc import Iterable

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph import compressed
from ovspec_conversion.graph.ports import PAGING_INPUTS, TOP_PROBS, has_port
from ovspec_pipelines.kernels import library
from ovspec_pipelines.kernels.layer_matching import MatchedLayer
from ovspec_pipelines.kernels.weight_cache import PackedWeights

# Bytes, because OpenVINO would convert f16: [blocks, _, tokens in a block, _].
KEYS, VALUES = "keys", "values"
_BLOCK_TOKENS = 32


def install(model: ov.Model, packed: PackedWeights, stack: list[MatchedLayer]) -> None:
    """Replaces the layers in `stack`, if any, every other 8-bit or 4-bit MatMul, and a head's
    choice of its likeliest tokens."""
    tiles = ov.op.Constant(packed.tiles, shared_memory=True)
    if stack:
        _replace_layers(model, stack, packed, tiles)

    siblings = defaultdict(list)  # Q, K and V become one call, and so do gate and up.
    for node in model.get_ordered_ops():
        if node.get_friendly_name() in packed.offsets:
            siblings[node.input_value(0)].append(node)
    for nodes in siblings.values():
        attributes = {"matrices": _describe(nodes, packed)}
        call = library.factory().create(
            "PackedMatMul", [nodes[0].input_value(0), tiles], attributes
        )
        for node, output in zip(nodes, call.outputs(), strict=True):
            node.output(0).replace(output)
    if has_port(model.outputs, TOP_PROBS):
        _replace_top_k(model.output(TOP_PROBS).get_node().input_value(0).get_node())


def _replace_top_k(top: ov.Node) -> None:
    logits = top.input_value(0).get_node().input_value(0)
    count = top.get_output_partial_shape(0)[-1].get_length()
    call = library.factory().create("Likeliest", [logits], {"count": count})
    for old, new in zip(top.outputs(), call.outputs(), strict=True):
        old.replace(new)


def _replace_layers(
    model: ov.Model, stack: list[MatchedLayer], packed: PackedWeights, tiles: ov.Node
) -> None:
    first, shared = stack[0], stack[0].shared
    stream = [first.input, *(layer.output for layer in stack)]
    taps = [i for i in range(1, len(stack)) if _is_tapped(stream[i])] + [len(stack)]

    vectors, offsets = [], [0]
    for vector in (vector for layer in stack for vector in layer.vectors):
        vectors.append(np.empty(0, np.float32) if vector is None else vector)
        offsets.append(offsets[-1] + len(vectors[-1]))
    channels = len(stack) * shared.keys
    caches = [
        _input(KEYS, [-1, channels, _BLOCK_TOKENS, 2]),
        _input(VALUES, [-1, channels // shared.head_size, _BLOCK_TOKENS, 2 * shared.head_size]),
    ]
    inputs = [first.input, first.side or first.input, shared.cos, shared.sin]
    inputs += [
        *map(model.input, PAGING_INPUTS),
        *caches,
        ops.constant(np.concatenate(vectors)),
        tiles,
    ]
    attributes = {
        "matrices": _describe((node for layer in stack for node in layer.matrices), packed),
        "vectors": [at if len(v) else -1 for v, at in zip(vectors, offsets, strict=False)],
        "taps": taps,
        "head_size": shared.head_size,
        "norm_eps": shared.norm_eps,
        "scale": shared.scale,
    }
    call = library.factory().create("Decoder", inputs, attributes)
    for tap, output in zip(taps, call.outputs(), strict=True):
        stream[tap].replace(output)

    for parameter in model.get_parameters():
        if parameter.get_friendly_name().startswith(("key_cache.", "value_cache.", "max_context")):
            model.remove_parameter(parameter)
    model.add_parameters(caches)


def _is_tapped(state: ov.Output) -> bool:
    """A layer reads its input three times: twice to norm it, and once to add to it."""
    return len(state.get_target_inputs()) > 3


def _describe(nodes: Iterable[ov.Node], packed: PackedWeights) -> list[int]:
    fields = []
    for node in nodes:
        matrix = compressed.match(node)
        assert matrix is not None
        offset = packed.offsets[node.get_friendly_name()]
        fields += [offset, matrix.rows, matrix.bits, matrix.inputs, matrix.group]
    return fields


def _input(name: str, shape: list[int]) -> ov.op.Parameter:
    parameter = ops.parameter(shape, ov.Type.u8, name=name)
    parameter.output(0).set_names({name})
    return parameter
