"""Walks a paged graph, and cuts its layers into segments that the kernel can run.

Usually there is one. An operation that the kernel lacks stays with OpenVINO, between two segments.
The mixers share their caches, so if the kernel lacks one of those, there are no segments at all.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

import openvino as ov

from ovspec_conversion.graph.matching import output_layer
from ovspec_conversion.graph.ports import EMBEDDINGS, IMAGE_MASK, LONG_ROPE, TAPS_INPUT
from ovspec_pipelines.kernels.decoder import program
from ovspec_pipelines.kernels.decoder.builder import TOKENS, Unsupported, require
from ovspec_pipelines.kernels.decoder.layer_ops import MIXERS, matmul
from ovspec_pipelines.kernels.decoder.row_ops import ROW_OPS
from ovspec_pipelines.kernels.decoder.segment import CacheLayout, Segment
from ovspec_pipelines.kernels.packing import Place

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


def translate(model: ov.Model, places: Mapping[str, Place], *, frees_windows: bool) -> Translation:
    """`places` has the matrices that are packed. The model is not changed."""
    copy = model.clone()
    originals = {
        twin.get_instance_id(): node
        for twin, node in zip(copy.get_ordered_ops(), model.get_ordered_ops(), strict=True)
    }
    found = Translation(CacheLayout(frees_windows), results=copy.get_results(), copy=copy)
    try:
        _fix_tokens(copy)
    except RuntimeError:
        return Translation(found.layout, gap="its shapes do not follow from the number of tokens")

    segments, mixers = [Segment(places, found.layout, originals)], 0
    waiting: set[ov.Output] = set()  # what OpenVINO computes once the last segment has run
    for node in _layer_nodes(copy):
        kind, sources, segment = node.get_type_name(), node.input_values(), segments[-1]
        if cuts := not waiting.isdisjoint(sources):
            segment = Segment(places, found.layout, originals)
        if _add(node, segment):
            mixers += kind in MIXERS and kind != "PagedGatedDeltaNet"  # It follows a convolution.
            if cuts:
                segments.append(segment)
                waiting.clear()
        elif kind in MIXERS:
            return Translation(found.layout, gap=_gap(node, mixers + 1))
        elif kind == "MatMul" or cuts or any(each in segment.values for each in sources):
            waiting.update(node.outputs())
            found.gap = found.gap or _gap(node, mixers)

    # Products and row steps alone are as quick outside a Decoder.
    worthwhile = (*program.Mixer.__args__, program.Route)
    found.segments = [s for s in segments if any(isinstance(step, worthwhile) for step in s.steps)]
    return found


def _layer_nodes(model: ov.Model) -> Iterator[ov.Node]:
    """In order, the nodes between the tokens and the choice of the rows that need logits."""
    last = output_layer(model).input_value(0).get_node().input_value(0).get_node()
    wanted = _ancestors([last])
    content = {port for port in model.inputs if port.names & {*_CONTENT}}
    for node in model.get_ordered_ops():
        if node.get_instance_id() in wanted and not content.isdisjoint(node.input_values()):
            content.update(node.outputs())
            yield node


def _add(node: ov.Node, segment: Segment) -> bool:
    """Translates a node into a segment's records, if the kernel has its operation."""
    try:
        require(node.get_type_name() in _TRANSLATORS)
        values = _TRANSLATORS[node.get_type_name()](segment, node)
    except Unsupported:
        return False
    # PagedAttention has further outputs, for options that are off.
    segment.values |= zip(node.outputs(), values, strict=False)
    return True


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
