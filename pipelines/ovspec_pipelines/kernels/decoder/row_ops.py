"""Translates the operations that treat each token alone and read no weights."""

from collections.abc import Callable
from functools import partial

import numpy as np
import openvino as ov

from ovspec_pipelines.kernels.decoder import program
from ovspec_pipelines.kernels.decoder.builder import TOKENS, Addresses, Value, require
from ovspec_pipelines.kernels.decoder.program import Binary, Reduction, Slice, Unary
from ovspec_pipelines.kernels.decoder.segment import (
    Segment,
    argument,
    constant_of,
    integers,
    shape_of,
)

Translator = Callable[[Segment, ov.Node], list[Value]]  # gives a value for each output


def _moving(move: Callable[[ov.Node, Addresses, tuple[int, ...]], Addresses]) -> Translator:
    """For an operation that only rearranges its first input. `move` is also given the new shape."""

    def translate(segment: Segment, node: ov.Node) -> list[Value]:
        x = segment.value(node.input_value(0))
        shape = shape_of(node.output(0), x.experts)
        # Among experts, only the last axis may be cut or permuted.
        require(not x.experts or node.get_type_name() in ("Reshape", "Unsqueeze", "Slice"))
        moved = move(node, x.addresses, shape)
        require(moved.shape == shape)
        return [x._replace(addresses=moved)]

    return translate


def _slice(node: ov.Node, x: Addresses, shape: tuple[int, ...]) -> Addresses:
    """The ends may be computed from shapes, so they are taken from the result's."""
    axes = integers(node, 4) if node.get_input_size() > 4 else range(x.ndim)
    index = [slice(None)] * x.ndim
    for axis, start, step in zip(axes, integers(node, 1), integers(node, 3), strict=False):
        first = slice(start, None).indices(x.shape[axis])[0]
        require(step > 0)
        index[axis] = slice(first, first + step * shape[axis], step)
    return x[tuple(index)]


def _split(segment: Segment, node: ov.Node) -> list[Value]:
    x, [axis] = segment.value(node.input_value(0)), integers(node, 1)
    require(not x.experts or axis % x.addresses.ndim)
    ends = np.cumsum([shape_of(output)[axis] for output in node.outputs()])
    return [x._replace(addresses=part) for part in np.split(x.addresses, ends[:-1], axis)]


def _concat(segment: Segment, node: ov.Node) -> list[Value]:
    parts = [segment.value(each) for each in node.input_values()]
    require(not any(part.experts for part in parts))
    return [Value(np.concatenate([part.addresses for part in parts], node.get_axis()))]


def _gather(segment: Segment, node: ov.Node) -> list[Value]:
    [axis], shape = integers(node, 2), shape_of(node.output(0))
    require(node.get_attributes()["batch_dims"] == 0)
    if (indexes := constant_of(node.input_value(1))) is not None:
        x = segment.value(node.input_value(0))
        require(not x.experts)
        return [Value(x.addresses.take(indexes.astype(int), axis))]
    require(node.input_value(1) in segment.values and len(shape_of(node.input_value(0))) == 1)
    table, chosen = segment.table(argument(node, 0)), _token_row(segment, node, 1)
    return [segment.step(lambda y: program.Take(y, table, chosen), shape)]


def _convert(segment: Segment, node: ov.Node) -> list[Value]:
    """Indexes and truth values are kept as floats."""
    x, source, to = segment.value(node.input_value(0)), *_types(node)
    if to == ov.Type.boolean:
        return [segment.map(Unary.IS_ZERO, segment.map(Unary.IS_ZERO, x))]
    require(to == ov.Type.f32 or (source.is_integral() and to in (ov.Type.i32, ov.Type.i64)))
    return [x]


def _types(node: ov.Node) -> tuple[ov.Type, ov.Type]:
    return node.get_input_element_type(0), node.get_output_element_type(0)


def _unary(function: Unary, segment: Segment, node: ov.Node) -> list[Value]:
    require(_types(node)[0] == (ov.Type.boolean if function == Unary.IS_ZERO else ov.Type.f32))
    return [segment.map(function, segment.value(node.input_value(0)))]


def _swish(segment: Segment, node: ov.Node) -> list[Value]:
    x, [beta] = (
        segment.value(node.input_value(0)),
        argument(node, 1) if len(node.inputs()) > 1 else [1],
    )
    if beta == 1:
        return [segment.map(Unary.SILU, x)]
    gate = segment.map(Unary.SIGMOID, segment.combine(Binary.MULTIPLY, x, segment.scalar(beta)))
    return [segment.combine(Binary.MULTIPLY, x, gate)]


def _gelu(segment: Segment, node: ov.Node) -> list[Value]:
    approximate = node.get_attributes().get("approximation_mode") == "TANH"
    return _unary(Unary.GELU_TANH if approximate else Unary.GELU, segment, node)


def _binary(function: Binary, segment: Segment, node: ov.Node) -> list[Value]:
    require(_types(node)[1] == ov.Type.f32)
    known = [segment.values.get(each) for each in node.input_values()]
    experts = max(value.experts if value else 0 for value in known)
    a, b = (segment.value(each, experts) for each in node.input_values())
    x, other = (a, b) if a.experts else (b, a)
    if experts and not other.experts and other.addresses.shape[:1] == (experts,):
        # The router's weights, [experts, tokens]. The sum over the experts will apply them.
        require(function == Binary.MULTIPLY and x.routing is None)
        require(other.addresses.size == experts * TOKENS)
        return [x._replace(routing=segment.dense(Value(other.addresses.reshape(experts, -1).T)))]
    return [segment.combine(function, a, b)]


def _power(segment: Segment, node: ov.Node) -> list[Value]:
    x, exponent = segment.value(node.input_value(0)), argument(node, 1).tolist()
    require(exponent in ([2], [-1], [-0.5]))
    if exponent == [2]:
        return [segment.combine(Binary.MULTIPLY, x, x)]
    root = x if exponent == [-1] else segment.map(Unary.SQRT, x)
    return [segment.combine(Binary.DIVIDE, segment.scalar(1), root)]


def _clamp(segment: Segment, node: ov.Node) -> list[Value]:
    x, bounds = segment.value(node.input_value(0)), node.get_attributes()
    x = segment.combine(Binary.MAXIMUM, x, segment.scalar(bounds["min"]))
    return [segment.combine(Binary.MINIMUM, x, segment.scalar(bounds["max"]))]


def _select(segment: Segment, node: ov.Node) -> list[Value]:
    """Only the masking of a tensor by zeros."""
    require(not argument(node, 1).any())
    kept = segment.map(Unary.IS_ZERO, segment.value(node.input_value(0)))
    return [segment.combine(Binary.MULTIPLY, kept, segment.value(node.input_value(2)))]


def _reduce(segment: Segment, node: ov.Node) -> list[Value]:
    x, source = segment.value(node.input_value(0)), node.input_value(0).get_node()
    shape, axes, mean = shape_of(node.output(0)), integers(node, 1), "Mean" in node.get_type_name()
    if x.routing:
        require(axes == [0] and not mean)
        rows = segment.dense(x._replace(routing=None))
        segment.steps += program.Route(x.routing), *segment.expert_steps
        segment.expert_steps.clear()
        return [segment.step(lambda y: program.Gather(y, rows), shape)]
    require(not x.experts and axes in ([-1], [x.addresses.ndim - 1]))
    if source.get_type_name() == "Power" and argument(source, 1).tolist() == [2]:
        total = segment.reduce(Reduction.SUM_OF_SQUARES, segment.value(source.input_value(0)))
    else:
        total = segment.reduce(Reduction.SUM, x)
    if mean:
        total = segment.combine(Binary.DIVIDE, total, segment.scalar(x.addresses.shape[-1]))
    return [Value(total.addresses.reshape(shape))]


def _token_row(segment: Segment, node: ov.Node, index: int) -> Slice:
    value = segment.value(node.input_value(index))
    require(not value.experts)
    return segment.dense(value)


def _groups(segment: Segment, node: ov.Node, axis: int) -> tuple[Slice, int]:
    """The first input of an operation over its last axis, and the length of that axis."""
    shape, x = shape_of(node.input_value(0)), _token_row(segment, node, 0)
    require(axis in (-1, len(shape) - 1) and x.width % shape[-1] == 0)
    return x, shape[-1]


def _softmax(segment: Segment, node: ov.Node) -> list[Value]:
    x, group = _groups(segment, node, node.get_attributes()["axis"])
    return [segment.step(lambda y: program.Softmax(y, x, group), shape_of(node.output(0)))]


def _top_k(segment: Segment, node: ov.Node) -> list[Value]:
    options, shape = node.get_attributes(), shape_of(node.output(0))
    require(options["mode"] == "max" and options["sort"] != "index")
    x, group = _groups(segment, node, options["axis"])
    width = x.width // group * shape[-1]
    segment.emit(program.TopK(y := segment.buffer(2 * width), x, group, shape[-1]))
    return [segment.view(Slice(y, offset, width), shape) for offset in (0, width)]


def _gather_elements(segment: Segment, node: ov.Node) -> list[Value]:
    table, group = _groups(segment, node, node.get_attributes()["axis"])
    indexes = _token_row(segment, node, 1)
    require(group == table.width)
    return [segment.step(lambda y: program.Take(y, table, indexes), shape_of(node.output(0)))]


def _scatter(segment: Segment, node: ov.Node) -> list[Value]:
    base, group = _groups(segment, node, integers(node, 3)[0])
    require(group == base.width and node.get_attributes().get("reduction", "none") == "none")
    indexes, updates = _token_row(segment, node, 1), _token_row(segment, node, 2)
    shape = shape_of(node.output(0))
    return [segment.step(lambda y: program.Scatter(y, base, indexes, updates), shape)]


def _tile(segment: Segment, node: ov.Node) -> list[Value]:
    """An export gives every token to every expert."""
    x, repeats = segment.value(node.input_value(0)), integers(node, 1)
    require(not x.experts and x.addresses.ndim == 2 and repeats[1:] == [1])
    return [x._replace(experts=repeats[0])]


def _broadcast(node: ov.Node, x: Addresses, shape: tuple[int, ...]) -> Addresses:
    require(node.get_input_size() == 2)
    return np.broadcast_to(x, shape)


_reshape = _moving(lambda node, x, shape: x.reshape(shape))
ROW_OPS: dict[str, Translator] = {
    **dict.fromkeys(("Reshape", "Squeeze", "Unsqueeze"), _reshape),
    "Transpose": _moving(lambda node, x, shape: x.transpose(integers(node, 1) or None)),
    "Slice": _moving(_slice),
    "Broadcast": _moving(_broadcast),
    **dict.fromkeys(("Split", "VariadicSplit"), _split),
    "Concat": _concat,
    "Gather": _gather,
    "Tile": _tile,
    "Convert": _convert,
    **{
        name: partial(_unary, Unary[name.upper()])
        for name in ("Sqrt", "Exp", "Sigmoid", "Tanh", "SoftPlus")
    },
    **dict.fromkeys(("LogicalNot", "BitwiseNot"), partial(_unary, Unary.IS_ZERO)),
    "Swish": _swish,
    "Gelu": _gelu,
    **{function.name.title(): partial(_binary, function) for function in Binary},
    "Power": _power,
    "Clamp": _clamp,
    "Select": _select,
    **dict.fromkeys(("ReduceMean", "ReduceSum"), _reduce),
    "Softmax": _softmax,
    "TopK": _top_k,
    "GatherElements": _gather_elements,
    "ScatterElementsUpdate": _scatter,
}
