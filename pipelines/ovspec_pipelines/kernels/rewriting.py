"""Puts the kernel's operations in a graph."""

from collections import defaultdict

import openvino as ov

from ovspec_conversion.graph import compressed
from ovspec_conversion.graph.ports import TOP_PROBS, has_port
from ovspec_pipelines.kernels.calls import Calls
from ovspec_pipelines.kernels.decoder.installation import install_decoders
from ovspec_pipelines.kernels.decoder.translation import Translation
from ovspec_pipelines.kernels.library import Operation
from ovspec_pipelines.kernels.weight_cache import PackedWeights


def install(
    model: ov.Model,
    calls: Calls,
    packed: PackedWeights,
    translation: Translation | None = None,
    *,
    is_head: bool = False,
) -> None:
    """Replaces the translated layers, if any, every other 8-bit or 4-bit MatMul, and a head's
    choice of its top tokens."""
    if translation and translation.segments:
        install_decoders(model, calls, translation, packed.tiles, is_head=is_head)

    siblings = defaultdict(list)  # Q, K and V become one call, and so do gate and up.
    for node in model.get_ordered_ops():
        place = packed.places.get(node.get_friendly_name())
        if place and (m := compressed.match(node)):
            siblings[node.input_value(0)].append((node, [place.offset, m.rows, *place.layout]))
    for products in siblings.values():
        nodes, matrices = zip(*products, strict=True)
        multiply = Operation("PackedMatMul", [field for matrix in matrices for field in matrix])
        results = [(ov.Type.f32, rows) for _, rows, *_ in matrices]
        outputs = calls.add(multiply, [packed.tiles, nodes[0].input_value(0)], results)
        for node, output in zip(nodes, outputs, strict=True):
            node.output(0).replace(output)
    if has_port(model.outputs, TOP_PROBS):
        _replace_top_k(model.output(TOP_PROBS).get_node().input_value(0).get_node(), calls)


def _replace_top_k(top: ov.Node, calls: Calls) -> None:
    logits = top.input_value(0).get_node().input_value(0)
    width, count = (each.get_partial_shape()[-1].get_length() for each in (logits, top.output(0)))
    results = [(ov.Type.f32, count), (ov.Type.i32, count)]
    outputs = calls.add(Operation("SoftmaxTopK", [width, count]), [logits], results)
    for old, new in zip(top.outputs(), outputs, strict=True):
        old.replace(new)
