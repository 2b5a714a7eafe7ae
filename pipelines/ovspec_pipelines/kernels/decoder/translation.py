"""Walks a paged graph, and cuts its layers into segments that the kernel can run.

Usually there is one. An operation that the kernel lacks stays with OpenVINO, between two segments.
The mixers share their caches, so if the kernel lacks one of those, there are no segments at all.
"""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import openvino as ov

from ovspec_conversion.graph.matching import output_layer
from ovspec_conversion.graph.ports import EMBEDDINGS, IMAGE_MASK, LONG_ROPE, TAPS_INPUT
from ovspec_pipelines.kernels.decoder import program
from ovspec_pipelines.kernels.decoder.builder import TOKENS, Unsupported, require
from ovspec_pipelines.kernels.decoder.layer_ops import MIXERS, matmul
from ovspec_pipelines.kernels.decoder.row_ops import ROW_OPS
from ovspec_pipelines.kernels.decoder.segment import CacheLayout, Segment

_TRANSLATORS = ROW_OPS | MIXERS | {"MatMul": matmul}
_CONTENT = ("input_ids", EMBEDDINGS, TAPS_INPUT)  # the inputs that say what the tokens are
_TOKEN_AXES = dict.fromkeys((*_CONTENT, IMAGE_MASK, LONG_ROPE), 0) | {"position_ids": -1}


@dataclass
class Translation:
    layout: CacheLayout
    segments: list[Segment] = field(default_factory=list)
    gap: str | None = None  # the first thing in the layers that is left to OpenVINO
    results: list[ov.Node] = field(default_factory=list)  # of the copy that the segments describe
    copy: ov.Model | None = None


def translate(model: ov.Model, offsets: Mapping[str, int], *, frees_windows: bool) -> Translation:
    """`offsets` has the matrices that are packed. The model is not changed."""
    copy = model.clone()
    nodes = copy.get_ordered_ops()
    originals = {
        twin.get_instance_id(): node
        for twin, node in zip(nodes, model.get_ordered_ops(), strict=True)
    }
    found = Translation(CacheLayout(frees_windows), results=copy.get_results(), copy=copy)
    try:
        _fix_tokens(copy)
    except RuntimeError:
        return Translation(found.layout, gap="its shapes do not follow from the number of tokens")

    content = {
        port.get_node().get_instance_id() for port in copy.inputs if port.names & {*_CONTENT}
    }
    # The last node before the rows that need logits are picked out.
    last = output_layer(copy).input_value(0).get_node().input_value(0).get_node()
    wanted, mixers = _ancestors([last]), 0
    segments = [segment := Segment(offsets, found.layout, originals)]
    inside: set[int] = set()
    after: set[int] = set()  # the nodes left to OpenVINO that depend on the present segment
    for node in nodes:
        kind, own = node.get_type_name(), node.get_instance_id()
        if own not in wanted or kind == "Constant":
            continue
        sources = {source.get_node().get_instance_id() for source in node.input_values()}
        if content.isdisjoint(sources):
            continue
        content.add(own)
        trial = segment if after.isdisjoint(sources) else Segment(offsets, found.layout, originals)
        try:
            require(kind in _TRANSLATORS)
            # PagedAttention has further outputs, for options that are off.
            trial.values |= zip(node.outputs(), _TRANSLATORS[kind](trial, node), strict=False)
        except Unsupported:
            if kind in MIXERS:
                return Translation(found.layout, gap=_gap(node, mixers + 1))
            if kind == "MatMul" or not sources.isdisjoint(inside) or not sources.isdisjoint(after):
                after.add(own)
                found.gap = found.gap or _gap(node, mixers)
            continue
        if trial is not segment:
            segments.append(segment := trial)
            inside, after = set(), set()
        inside.add(own)
        mixers += kind in MIXERS and (kind != "PagedGatedDeltaNet")  # It follows a convolution.

    # Products and row steps alone are as quick outside a Decoder.
    worthwhile = (*program.Mixer.__args__, program.Route)
    found.segments = [s for s in segments if any(isinstance(step, worthwhile) for step in s.steps)]
    return found


def _fix_tokens(model: ov.Model) -> None:
    for parameter in model.get_parameters():
        for name in parameter.output(0).names & _TOKEN_AXES.keys():
            shape = list(parameter.get_partial_shape())
            shape[_TOKEN_AXES[name]] = ov.Dimension(TOKENS)
            parameter.set_partial_shape(ov.PartialShape(shape))
    model.validate_nodes_and_infer_types()


def _ancestors(nodes: Iterable[ov.Node]) -> set[int]:
    """The nodes whose values, and not just their shapes, these depend on."""
    found, frontier = set[int](), list(nodes)
    while frontier:
        node = frontier.pop()
        if node.get_instance_id() not in found and node.get_type_name() != "ShapeOf":
            found.add(node.get_instance_id())
            frontier += [source.get_node() for source in node.input_values()]
    return found


def _gap(node: ov.Node, mixers: int) -> str:
    # Exporters name only some nodes after their modules, so look a little way upstream too.
    sources = [node, *(each.get_node() for each in node.input_values())]
    named = re.search(r"layers\.(\d+)", " ".join(each.get_friendly_name() for each in sources))
    layer, kind = named[1] if named else max(0, mixers - 1), node.get_type_name()
    if kind == "MatMul":
        return f"layer {layer} has a matrix that is not in 8 or 4 bits"
    if kind in MIXERS:
        return (
            f"layer {layer} has attention or a recurrence of a size or a kind that the kernel lacks"
        )
    return f"layer {layer} has an operation ({kind}) that the kernel lacks in that form"
