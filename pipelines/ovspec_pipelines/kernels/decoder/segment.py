"""The part of a graph that one Decoder runs, and how the graph's values enter it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph import matching
from ovspec_pipelines.kernels.decoder.builder import TOKENS, ProgramBuilder, Value, require
from ovspec_pipelines.kernels.decoder.program import Buffer, Kind, MatMul
from ovspec_pipelines.kernels.packing import Place


@dataclass
class CacheLayout:
    """How much the mixers so far keep, for each token and for each sequence."""

    frees_windows: bool  # whether sliding layers get the pool whose old blocks are freed
    key_channels: list[int] = field(default_factory=lambda: [0, 0])  # by pool
    value_channels: list[int] = field(default_factory=lambda: [0, 0])
    window: int = 0  # the widest in the second pool
    state_floats: int = 0
    # The pool and the first channels, by the name of the graph's own cache input.
    slots: dict[str, tuple[int, int, int]] = field(default_factory=dict)


class Segment(ProgramBuilder):
    """Its nodes are those of a copy of the graph, shaped for a pass of two tokens."""

    def __init__(
        self, places: Mapping[str, Place], layout: CacheLayout, originals: Mapping[int, ov.Node]
    ) -> None:
        """`places` are of the packed matrices. `originals` has the graph's node for each copy."""
        super().__init__()
        self.places, self.layout, self._originals = places, layout, originals
        self.values: dict[ov.Output, Value] = {}  # computed here
        self.inputs: dict[Buffer, ov.Output] = {}
        self.products: dict[ov.Output, MatMul] = {}  # by their activations
        self._given: dict[ov.Output, Value] = {}

    def value(self, output: ov.Output, experts: int = 0) -> Value:
        """Beside a tensor with that many `experts`, a constant may have a part for each."""
        if (known := self.values.get(output) or self._given.get(output)) is not None:
            return known
        if (data := constant_of(output)) is not None:
            if not experts and data.size and (data == data.flat[0]).all():
                return Value(np.broadcast_to(self.scalar(data.flat[0]).addresses, data.shape))
            return self.constant(data, per_expert=data.ndim > 2 and 1 < experts == len(data))
        require(output.get_element_type() == ov.Type.f32 and self.has_rows(output))
        shape = shape_of(output)
        buffer = self.buffer(int(np.prod(shape)) // TOKENS, Kind.INPUT)
        self.inputs[buffer], self._given[output] = output, self.whole(buffer, shape)
        return self._given[output]

    def original(self, output: ov.Output) -> ov.Output:
        return self._originals[output.get_node().get_instance_id()].output(output.get_index())

    def has_rows(self, output: ov.Output) -> bool:
        """Whether a tensor is one token's floats after another's."""
        if output.get_partial_shape().is_dynamic:
            return False
        sizes = zip(shape_of(output), self.original(output).get_partial_shape(), strict=False)
        size, declared = next((pair for pair in sizes if pair[0] > 1), (1, None))
        return size == TOKENS and declared is not None and declared.is_dynamic


def shape_of(output: ov.Output, experts: int = 0) -> tuple[int, ...]:
    """Among `experts`, the first axis is over them, and is given as if there were one."""
    require(output.get_partial_shape().is_static)
    shape = tuple(output.get_shape())
    if not experts:
        return shape
    require(shape and shape[0] % experts == 0)
    return shape[0] // experts, *shape[1:]


def constant_of(output: ov.Output) -> NDArray[Any] | None:
    """A tensor's value, if neither it nor its elements differ from one pass to the next."""
    node = output.get_node()
    kind = node.get_type_name()
    if kind == "Constant":
        if not node.data.size:
            return np.zeros(shape_of(output))
        return np.asarray(node.get_data(dtype=np.float64, copy=True)).reshape(shape_of(output))
    if kind == "Convert":
        return constant_of(node.input_value(0))
    if kind in ("Broadcast", "Slice"):  # One number, as often as there are tokens.
        data = constant_of(node.input_value(0))
        if data is not None and data.size and (data == data.flat[0]).all():
            return np.full(shape_of(output), data.flat[0])
    return matching.evaluate(output) if matching.is_constant(output) else None


def argument(node: ov.Node, index: int) -> NDArray[Any]:
    """An input that has to be a constant, flattened."""
    data = constant_of(given := node.input_value(index))
    if data is None and _has_no_inputs(given):  # An export may leave a little arithmetic undone.
        data = matching.evaluate(given)
    require(data is not None)
    assert data is not None
    return data.ravel()


def _has_no_inputs(output: ov.Output, depth: int = 8) -> bool:
    node = output.get_node()
    if node.get_type_name() == "Parameter" or not depth:
        return False
    return all(_has_no_inputs(source, depth - 1) for source in node.input_values())


def integers(node: ov.Node, index: int) -> list[int]:
    return [int(each) for each in argument(node, index)]
