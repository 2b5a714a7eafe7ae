"""Recognises, in a paged graph, a stack of layers that the kernel can run whole.

Every operation between a layer's input and its output must be accounted for. Anything else (a
sliding window, experts, another activation) is no match, and keeps OpenVINO's attention.
"""

from dataclasses import dataclass
from itertools import pairwise
from math import prod
from typing import NamedTuple

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph import compressed
from ovspec_conversion.graph.matching import is_constant
from ovspec_conversion.graph.passes.paging import ATTENTION

Vector = NDArray[np.float32]
_SCALE = 9  # Of its inputs, the constants after this one turn options on.


class Shared(NamedTuple):
    """What must be the same in every layer."""

    cos: ov.Output
    sin: ov.Output
    head_size: int
    queries: int
    keys: int
    norm_eps: float
    scale: float


@dataclass(frozen=True)
class MatchedLayer:
    """In the order of csrc/layer.hpp."""

    matrices: list[ov.Node]  # q, k, v, o, gate, up, down
    vectors: list[Vector | None]  # the two norms, the norms of q and k, the three biases
    input: ov.Output
    output: ov.Output
    side: ov.Output | None  # what an EAGLE3 head puts before its normed input
    shared: Shared


class _Mismatch(Exception):
    pass


def match(model: ov.Model) -> list[MatchedLayer]:
    """All of the model's layers, or none."""
    try:
        stack = [_Reader().layer(n) for n in model.get_ordered_ops() if _is(n, ATTENTION)]
        for before, layer in pairwise(stack):
            _require(layer.input == before.output and layer.shared == before.shared)
            _require(layer.side is None and before.side is None)
    except _Mismatch:
        return []
    return stack


class _Reader:
    def __init__(self) -> None:
        self._eps: set[float] = set()

    def layer(self, attention: ov.Node) -> MatchedLayer:
        inputs = attention.input_values()
        for option in inputs[_SCALE + 1 :]:
            node = option.get_node()
            if _is(node, "Parameter"):
                _require(node.get_friendly_name().startswith(("max_context_len", "qq_bias")))
            else:
                _require(_is(node, "Constant") and (not node.data.size or _only(option) == 0))
                _require(len(node.get_output_shape(0)) == 0 or not node.data.size)

        (q, *turn), (k, *same_turn) = _unrotated(inputs[0]), _unrotated(inputs[1])
        cos, sin, size = turn
        (q, q_norm), (k, k_norm) = self._head_norm(q, size), self._head_norm(k, size)
        (q, q_bias), (k, k_bias), (v, v_bias) = map(_biased, (q, k, inputs[2]))
        normed, side = _plain(q.input_value(0)), None
        _require(all(_plain(node.input_value(0)) == normed for node in (k, v)))
        if _is(normed.get_node(), "Concat") and normed.get_node().get_axis() in (-1, 2):
            side, normed = _operands(normed, "Concat")
        x, attention_norm = self._norm(normed)

        o = _reader(attention.output(0), "MatMul")
        middle = _reader(o.output(0), "Add").output(0)
        _require(_other(middle, "Add", o.output(0)) == x)
        output = _reader(middle, "Add").output(0)
        down = _plain(_other(output, "Add", middle)).get_node()
        _require(compressed.match(down))
        swish, up = sorted(
            (value.get_node() for value in _operands(down.input_value(0), "Multiply")),
            key=lambda node: not _is(node, "Swish"),
        )
        _require(_is(swish, "Swish"))
        gated, *steepness = swish.input_values()
        _require(all(_only(beta) == 1 for beta in steepness))
        matrices = [q, k, v, o, gated.get_node(), up, down]
        _require(
            all(map(compressed.match, matrices)) and up.input_value(0) == matrices[4].input_value(0)
        )
        source, mlp_norm = self._norm(up.input_value(0))

        queries, keys, values, hidden, inner, *_ = (m.get_input_shape(1)[0] for m in matrices)
        _require(source == middle and turn == same_turn and len(self._eps) == 1 and keys == values)
        _require(size % 16 == hidden % 8 == inner % 8 == keys % size == queries % keys == 0)
        _require(len(attention_norm) == len(mlp_norm) == hidden)
        vectors = [attention_norm, mlp_norm, q_norm, k_norm, q_bias, k_bias, v_bias]
        shared = Shared(cos, sin, size, queries, keys, self._eps.pop(), _only(inputs[_SCALE]))
        return MatchedLayer(matrices, vectors, x, output, side, shared)

    def _norm(self, normed: ov.Output) -> tuple[ov.Output, Vector]:
        """weights * x / sqrt(mean(x ** 2) + eps), to x and the weights."""
        scaled, vector = _with_constant(normed, "Multiply")
        x, inverse = _operands(scaled, "Multiply")
        one, root = _operands(inverse, "Divide")
        mean, eps = _with_constant(_operands(root, "Sqrt", count=1)[0], "Add")
        squares, axis = _operands(mean, "ReduceMean")
        same, two = _operands(squares, "Power")
        _require(same == x and eps.size == 1 and [*map(_only, (one, two, axis))] == [1, 2, -1])
        _require(x.get_partial_shape()[-1] == ov.Dimension(len(vector)))
        self._eps.add(float(eps[0]))
        return x, vector

    def _head_norm(self, state: ov.Output, size: int) -> tuple[ov.Output, Vector | None]:
        if not _is(_plain(state).get_node(), "Multiply"):
            return state, None
        state, vector = self._norm(state)
        _require(len(vector) == size)
        return state, vector


def _unrotated(state: ov.Output) -> tuple[ov.Output, ov.Output, ov.Output, int]:
    """x * cos + concat(-second half, first half) * sin, to x, cos, sin and the head size."""
    straight, crossed = _operands(state, "Add")
    (x, cos), (swapped, sin) = _operands(straight, "Multiply"), _operands(crossed, "Multiply")
    negated, first = _operands(swapped, "Concat")
    second, sign = _with_constant(negated, "Multiply")
    _require(x.get_partial_shape()[-1].is_static and sign.tolist() == [-1])
    size = x.get_partial_shape()[-1].get_length()
    for half, wanted in (first, [0, size // 2, 1, 3]), (second, [size // 2, size, 1, 3]):
        whole, *bounds = _operands(half, "Slice", count=5)
        _require(whole == x and [min(_only(bound), size) for bound in bounds] == wanted)
    tables = _plain(cos), _plain(sin)
    for table in tables:  # One row for each token, whatever the head.
        row = list(table.get_partial_shape())[1:]
        _require(all(d.is_static for d in row) and prod(d.get_length() for d in row) == size)
    return x, *tables, size


def _biased(state: ov.Output) -> tuple[ov.Node, Vector | None]:
    bias = None
    if _is(_plain(state).get_node(), "Add"):
        state, bias = _with_constant(state, "Add")
    node = _plain(state).get_node()
    _require(compressed.match(node) and (bias is None or len(bias) == node.get_input_shape(1)[0]))
    return node, bias


def _moves_nothing(node: ov.Node) -> bool:
    """Paging leaves one token in each row of the batch, so these keep the order in memory."""
    if _is(node, "Transpose"):
        order = _constant(node.input_value(1)).tolist()
        return (
            order == [0, 2, 1, 3] and ov.Dimension(1) in list(node.get_input_partial_shape(0))[1:3]
        )
    if _is(node, "Convert"):
        return bool(node.get_input_element_type(0) == node.get_output_element_type(0))
    return _is(node, "Reshape") or _is(node, "Unsqueeze")


def _plain(value: ov.Output) -> ov.Output:
    while _moves_nothing(value.get_node()):
        value = value.get_node().input_value(0)
    return value


def _reader(value: ov.Output, kind: str) -> ov.Node:
    """The one node of a kind that reads a value."""
    found, frontier = [], [value]
    while frontier:
        for port in frontier.pop().get_target_inputs():
            node = port.get_node()
            if _is(node, kind):
                found.append(node)
            elif port.get_index() == 0 and _moves_nothing(node):
                frontier.append(node.output(0))
    _require(len(found) == 1)
    return found[0]


def _operands(value: ov.Output, kind: str, count: int = 2) -> list[ov.Output]:
    node = _plain(value).get_node()
    _require(_is(node, kind) and node.get_input_size() == count)
    return list(node.input_values())


def _other(value: ov.Output, kind: str, known: ov.Output) -> ov.Output:
    a, b = _operands(value, kind)
    _require(known in (a, b))
    return b if a == known else a


def _with_constant(value: ov.Output, kind: str) -> tuple[ov.Output, Vector]:
    variable, constant = sorted(_operands(value, kind), key=is_constant)
    return variable, _constant(constant).astype(np.float32)


def _constant(value: ov.Output) -> NDArray[np.float64]:
    node = value.get_node()
    if _is(node, "Convert"):
        return _constant(node.input_value(0))
    _require(_is(node, "Constant"))
    return np.asarray(node.get_data(dtype=np.float64, copy=True)).ravel()


def _only(value: ov.Output) -> float:
    values = _constant(value)
    _require(values.size == 1)
    return float(values[0])


def _is(node: ov.Node, kind: str) -> bool:
    return bool(node.get_type_name() == kind)


def _require(condition: object) -> None:
    if not condition:
        raise _Mismatch
