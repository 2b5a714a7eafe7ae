"""The kernel's place in an OpenVINO graph: nodes of an operation that is written in Python.

An operation in C++ would have to be built with OpenVINO's own compiler, which on Windows is MSVC.
OpenVINO takes a few tenths of a millisecond over each such node, so tail.py runs them when it can.
"""

import weakref
from array import array
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias

import openvino as ov
from numpy.typing import NDArray

from ovspec_pipelines.kernels.library import FIELDS, Operation, fields_of
from ovspec_pipelines.kernels.threads import THREADS, Threads, borrow_team, return_team

# An array is the same in every call, and is not in the graph.
Argument: TypeAlias = ov.Output | NDArray[Any]
Result = tuple[ov.Type, int]  # the type and the width of an output's rows


class Call:
    """An operation with its constant arguments. Each output has a row for each row of the last
    input."""

    def __init__(
        self,
        operation: Operation,
        arguments: Sequence[Argument],
        results: Sequence[Result],
        threads: Threads,
    ) -> None:
        self.results, self._operation, self._threads = results, operation, threads
        self._constants = {i: a for i, a in enumerate(arguments) if not isinstance(a, ov.Output)}
        count = len(arguments) + len(results)
        self._variables = [i for i in range(count) if i not in self._constants]
        self._fields = array("Q", [0] * FIELDS * count)
        for place, dense in self._constants.items():
            self._set(place, dense)

    def run(self, inputs_and_outputs: Sequence[NDArray[Any]]) -> None:
        for place, dense in zip(self._variables, inputs_and_outputs, strict=True):
            self._set(place, dense)
        team = borrow_team(self._threads)
        try:
            self._operation.run(team, self._fields)
        finally:
            return_team(self._threads, team)

    def _set(self, place: int, dense: NDArray[Any]) -> None:
        fields, at = self._fields, FIELDS * place
        fields[at], fields[at + 1], fields[at + 2] = fields_of(dense)


class Calls:
    """All of one model's calls of the kernel. Its nodes work only while this object lives."""

    def __init__(self, threads: Threads, *, is_whole: bool = False) -> None:
        """`is_whole` says that the kernel does all the work that is worth sharing among threads."""
        self.threads, self._is_whole = threads, is_whole
        self.is_compiled = False  # Whoever compiles the model sets this.
        self.nodes: list[CallNode] = []

    def add(
        self, operation: Operation, arguments: Sequence[Argument], results: Sequence[Result]
    ) -> list[ov.Output]:
        inputs = [each for each in arguments if isinstance(each, ov.Output)]
        call = Call(operation, arguments, results, self.threads)
        # A cycle of references would keep the weights in memory after the model is dropped.
        return list(CallNode(call, inputs, weakref.proxy(self)).outputs())

    def properties(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """The user's OpenVINO properties, with those that the model needs now."""
        # In another precision, each call would convert its arrays. A pinned thread could not make
        # way for the kernel's.
        properties = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False, **given}
        if self._is_whole:
            # OpenVINO's idle threads would spin on the cores that the kernel needs. With no
            # streams, the calling thread runs its few small nodes.
            return properties | {THREADS: 1, "NUM_STREAMS": 0}
        return properties | {THREADS: self.threads.size}


class CallNode(ov.Op):  # type: ignore[misc]
    def __init__(self, call: Call, inputs: list[ov.Output], owner: Calls) -> None:
        self.call, self._owner, self._counts = call, owner, (len(inputs), len(call.results))
        self._shapes = _Shapes()
        # Given the node itself, OpenVINO would never free it, nor the graph above it.
        super().__init__(None, inputs)
        owner.nodes.append(self)

    def validate_and_infer_types(self) -> None:
        self._declare_outputs(self, self.get_input_partial_shape(self._counts[0] - 1))

    def clone_with_new_inputs(self, inputs: list[ov.Output]) -> ov.Node:
        if not self._owner.is_compiled:
            return CallNode(self.call, inputs, self._owner)
        # Before each call, the CPU plugin makes a clone only to read its shapes.
        self._declare_outputs(self._shapes, inputs[-1].get_partial_shape())
        return self._shapes

    def visit_attributes(self, visitor: Any) -> bool:
        """OpenVINO merges nodes that have the same inputs and attributes."""
        calls = [node.call for node in self._owner.nodes]
        visitor.on_attributes({"call": calls.index(self.call)})
        return True

    def has_evaluate(self) -> bool:
        return True

    def evaluate(self, outputs: Sequence[ov.Tensor], inputs: Sequence[ov.Tensor]) -> bool:
        # By index, since the end of a loop over these sequences is a C++ exception, which is slow.
        pairs = zip((inputs, outputs), self._counts, strict=True)
        self.call.run([tensors[i].data for tensors, count in pairs for i in range(count)])
        return True

    def _declare_outputs(self, node: ov.Node, last_input: ov.PartialShape) -> None:
        node.set_output_size(len(self.call.results))
        for i, (kind, width) in enumerate(self.call.results):
            shape = ov.PartialShape(last_input)
            if shape.rank.is_static:
                shape[len(shape) - 1] = width
            node.set_output_type(i, kind, shape)


class _Shapes(ov.Op):  # type: ignore[misc]
    """A node whose outputs keep the shapes that they were last given."""

    def __init__(self) -> None:
        super().__init__(None)
