"""Runs a graph from its first call of the kernel on, after OpenVINO has run what comes before.

Between the Decoder, the output layer and a head's projection there are only a few small nodes.
Leaving them to OpenVINO would cost a twentieth of a small model's pass.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_pipelines.kernels.calls import Call, CallNode, Calls

Array = NDArray[Any]
Function = Callable[..., Sequence[Array]]  # from a node's inputs to its outputs
_TYPES = ov.Type.f32, ov.Type.i32, ov.Type.i64
_ELEMENTWISE = {"Add": np.add, "Multiply": np.multiply, "Divide": np.divide, "Tanh": np.tanh}


@dataclass
class Tail:
    """Each tensor has a number, which is its place in `values`."""

    values: list[Any] = field(default_factory=list)
    inputs: list[tuple[int, int]] = field(default_factory=list)  # the model's index, and a number
    handed_over: list[tuple[int, int]] = field(default_factory=list)  # the same, of its outputs
    steps: list[tuple[Function, list[int], slice]] = field(default_factory=list)
    outputs: dict[str, int] = field(default_factory=dict)

    def run(self, request: ov.InferRequest) -> dict[str, Array]:
        """The outputs that were cut from the model. They last until the next run."""
        values = self.values.copy()
        for index, number in self.inputs:
            values[number] = request.get_input_tensor(index).data
        for index, number in self.handed_over:
            values[number] = request.get_output_tensor(index).data
        for function, operands, results in self.steps:
            values[results] = function(*[values[number] for number in operands])
        return {name: values[number] for name, number in self.outputs.items()}


def cut_tail(model: ov.Model, calls: Calls) -> Tail | None:
    """Changes nothing, and returns None, if a node of the tail has no function here."""
    nodes = _from_the_calls_on(model, calls)
    results = [node for node in nodes if node.get_type_name() == "Result"]
    functions = [(node, _function_for(node)) for node in nodes if node.get_type_name() != "Result"]
    if not all(function for _, function in functions):
        return None

    tail, numbers, handed_over = Tail(), dict[ov.Output, int](), list[ov.Output]()

    def number_of(output: ov.Output) -> int:
        if output not in numbers:
            numbers[output], source = len(tail.values), output.get_node()
            tail.values.append(None)
            if source.get_type_name() == "Parameter":
                tail.inputs.append((model.get_parameter_index(source), numbers[output]))
            elif source.get_type_name() == "Constant" and output.get_element_type() in _TYPES:
                tail.values[-1] = source.data.copy()
            else:
                handed_over.append(output)
        return numbers[output]

    for node, function in functions:
        assert function
        operands, first = [*map(number_of, node.input_values())], len(tail.values)
        numbers |= {output: first + i for i, output in enumerate(node.outputs())}
        tail.values += [None] * node.get_output_size()
        tail.steps.append((function, operands, slice(first, len(tail.values))))
    for result in results:
        tail.outputs |= dict.fromkeys(result.output(0).names, numbers[result.input_value(0)])
        model.remove_result(result)
    tail.handed_over = [(i, numbers[x]) for i, x in enumerate(handed_over, len(model.outputs))]
    model.add_results([ops.result(output) for output in handed_over])
    calls.nodes.clear()
    return tail


def _from_the_calls_on(model: ov.Model, calls: Calls) -> list[ov.Node]:
    found = {node.get_instance_id(): node for node in calls.nodes}
    ordered = []
    for node in model.get_ordered_ops():
        sources = [node, *(each.get_node() for each in node.input_values())]
        if any(source.get_instance_id() in found for source in sources):
            ordered.append(found.setdefault(node.get_instance_id(), node))
    return ordered


def _function_for(node: ov.Node) -> Function | None:
    if isinstance(node, CallNode):
        return _Caller(node.call)
    kind, attributes = node.get_type_name(), node.get_attributes()
    if kind in _ELEMENTWISE and node.get_output_element_type(0) == ov.Type.f32:
        return lambda *operands: [_ELEMENTWISE[kind](*operands)]
    if kind == "Concat":
        return lambda *parts: [np.concatenate(parts, attributes["axis"])]
    if kind == "Gather" and not attributes.get("batch_dims"):
        return lambda table, indexes, axis: [table.take(indexes, axis.item())]
    if kind == "Reshape" and not attributes["special_zero"]:
        return lambda x, shape: [x.reshape(shape)]
    return None


class _Caller:
    """Keeps a call's output arrays, since new memory would be slow to touch."""

    def __init__(self, call: Call) -> None:
        self._call = call
        self._arrays = [np.empty((0, width), kind.to_dtype()) for kind, width in call.results]

    def __call__(self, *inputs: Array) -> list[Array]:
        *leading, width = inputs[-1].shape
        rows = inputs[-1].size // width
        if rows > len(self._arrays[0]):
            self._arrays = [np.empty((rows, old.shape[1]), old.dtype) for old in self._arrays]
        outputs = [each[:rows].reshape(*leading, each.shape[1]) for each in self._arrays]
        self._call.run([*inputs, *outputs])
        return outputs
