"""Collects a program's records, and follows where each element of the graph's tensors is kept.

A tensor is known by an array of addresses, with the shape that it has in a pass of two tokens. So
reshaping, slicing and joining tensors is done by numpy here, and takes no time in a pass.
"""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ovspec_pipelines.kernels.decoder import program
from ovspec_pipelines.kernels.decoder.program import Binary, Buffer, Kind, Slice, Step, Unary

TOKENS = 2
# An address is a token, a buffer and a column, in these units. A constant's token is always 0.
_TOKEN, _BUFFER = 1 << 56, 1 << 28
Addresses = NDArray[np.int64]


class Unsupported(Exception):
    """The kernel has no record for an operation as the graph uses it."""


def require(condition: object) -> None:
    if not condition:
        raise Unsupported


class Value(NamedTuple):
    addresses: Addresses
    # Among experts, their number. The tensor's first axis is over them, and is left out here.
    experts: int = 0
    routing: Slice | None = None  # the experts' weights, once they are all that is left to apply


class ProgramBuilder:
    def __init__(self) -> None:
        self.steps: list[Step] = []
        self.expert_steps: list[Step] = []  # These wait for the router, which may come later.
        self._buffers: list[Buffer] = []
        self._numbers: dict[Buffer, int] = {}
        self._constants: list[NDArray[np.float32]] = []
        self._floats = 0
        self._scalars: dict[float, Value] = {}

    def buffer(self, width: int, kind: Kind = Kind.COMPUTED, place: int = 0) -> Buffer:
        self._buffers.append(buffer := Buffer(kind, width, place))
        self._numbers[buffer] = len(self._numbers)
        return buffer

    def view(self, where: Slice, shape: Sequence[int], experts: int = 0) -> Value:
        """A tensor that has the first token's floats in a slice, and then the second's."""
        assert where.buffer
        first = self._numbers[where.buffer] * _BUFFER + where.offset
        require(np.prod(shape) == TOKENS * where.width)
        addresses = np.add.outer([first, first + _TOKEN], np.arange(where.width))
        return Value(addresses.reshape(shape), experts)

    def whole(self, buffer: Buffer, shape: Sequence[int], experts: int = 0) -> Value:
        return self.view(Slice(buffer, 0, buffer.width), shape, experts)

    def constant(self, values: NDArray[Any], *, per_expert: bool = False) -> Value:
        """With `per_expert`, the first axis is over the experts."""
        own = values[:1] if per_expert else values
        kind = Kind.EXPERT_CONSTANT if per_expert else Kind.CONSTANT
        buffer = self.buffer(own.size, kind, self._floats)
        self._constants.append(values.astype(np.float32).ravel())
        self._floats += values.size
        addresses = self._numbers[buffer] * _BUFFER + np.arange(own.size)
        return Value(addresses.reshape(own.shape), len(values) if per_expert else 0)

    def scalar(self, number: float) -> Value:
        if number not in self._scalars:
            self._scalars[number] = self.constant(np.array(number))
        return self._scalars[number]

    def table(self, values: NDArray[Any]) -> Slice:
        return self.slice_of(self.constant(values).addresses.ravel())

    def constants(self) -> NDArray[np.float32]:
        return np.concatenate([*self._constants, np.zeros(1, np.float32)])

    def emit(self, step: Step, experts: int = 0) -> None:
        (self.expert_steps if experts else self.steps).append(step)

    def step(self, make: Callable[[Buffer], Step], shape: Sequence[int], experts: int = 0) -> Value:
        """Adds the record that `make` gives for a new buffer, which holds a tensor of `shape`."""
        y = self.buffer(int(np.prod(shape)) // TOKENS)
        result = self.whole(y, shape, experts)
        self.emit(make(y), experts)
        return result

    def dense(self, value: Value) -> Slice:
        """Where one token's part of a tensor is, in order. It is copied together if need be."""
        require(value.routing is None)
        return self.slice_of(row_of(value.addresses), value.experts)

    def slice_of(self, row: Addresses, experts: int = 0) -> Slice:
        steps = np.diff(row)
        if (steps == 1).all():
            return self._at(int(row[0]), len(row))
        # A run ends where the step between neighbours changes.
        changes = np.append(np.flatnonzero(steps[1:] != steps[:-1]) + 1, len(steps))
        runs, start = [], 0
        while start < len(row):
            stride = int(steps[start]) if start < len(steps) else -1
            last = start
            if 0 <= stride < _BUFFER // 2:
                last = int(changes[np.searchsorted(changes, start, "right")])
            length = last + 1 - start
            runs.append(program.Run(self._at(int(row[start]), 1), stride * (length > 1), length))
            start += length
        self.emit(program.Copy(y := self.buffer(len(row)), runs), experts)
        return Slice(y, 0, len(row))

    def map(self, function: Unary, x: Value) -> Value:
        operand = self.dense(x)
        return self.step(lambda y: program.Map(y, function, operand), x.addresses.shape, x.experts)

    def combine(self, function: Binary, a: Value, b: Value) -> Value:
        require(a.routing is None and b.routing is None)
        arrays, experts = np.broadcast_arrays(a.addresses, b.addresses), a.experts or b.experts
        (u, m), (v, n) = (self._repeated(row_of(each), experts) for each in arrays)
        return self.step(
            lambda y: program.Combine(y, function, u, m, v, n), arrays[0].shape, experts
        )

    def reduce(self, function: program.Reduction, x: Value) -> Value:
        """Over the last axis, which is kept."""
        operand, shape = self.dense(x), (*x.addresses.shape[:-1], 1)
        require(operand.width % x.addresses.shape[-1] == 0)
        return self.step(lambda y: program.Reduce(y, function, operand), shape, x.experts)

    def _repeated(self, row: Addresses, experts: int) -> tuple[Slice, int]:
        """A slice and how often each of its floats is repeated, as Combine takes an operand."""
        period = int(row[-1] - row[0]) + 1
        repeat = int((row != row[0]).argmax()) or len(row)
        if period > 0 and len(row) % (period * repeat) == 0:
            expected = row[0] + np.arange(period)[:, None]
            if (row.reshape(-1, period, repeat) == expected).all():
                return self._at(int(row[0]), period), repeat
        return self.slice_of(row, experts), 1

    def _at(self, address: int, width: int) -> Slice:
        return Slice(self._buffers[address // _BUFFER], address % _BUFFER, width)


def row_of(addresses: Addresses) -> Addresses:
    """The first token's half of a tensor. The other must be the same for the second token."""
    require(addresses.size % TOKENS == 0)
    first, second = addresses.reshape(TOKENS, -1)
    apart = second - first
    require(first.max() < _TOKEN and (apart == apart[0]).all() and apart[0] in (0, _TOKEN))
    row: Addresses = first
    return row


def live_steps(steps: Sequence[Step], outputs: Sequence[Slice]) -> list[Step]:
    """The steps that the outputs depend on, and the mixers, which also write to a cache."""
    needed, kept = set(program.buffers_in(list(outputs))), list[Step]()
    routed = False
    for step in reversed(steps):
        if isinstance(step, program.MatMul):
            step = step._replace(projections=[p for p in step.projections if p.y in needed])
            wanted = bool(step.projections)
        elif isinstance(step, program.Route):
            wanted, routed = routed, False
        else:
            wanted = step.y in needed or isinstance(step, program.Mixer)
            routed |= wanted and isinstance(step, program.Gather)
        if wanted:
            kept.append(step)
            needed.update(program.buffers_in(step))
    return kept[::-1]
