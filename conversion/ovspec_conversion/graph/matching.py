"""Finds the parts of a decoder by how they are wired. Names differ between architectures."""

import hashlib
from collections import deque
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import LOOK_UP, core, is_vlm, read_ir


def embedding(model: ov.Model) -> ov.Node:
    """The Gather that looks the input ids up in a table."""
    # A vision model's look-up is a model of its own, whose one input has another name.
    frontier = deque([model.input("input_ids") if len(model.inputs) > 1 else model.input()])
    found = []
    while frontier:
        for consumer in frontier.popleft().get_target_inputs():
            node = consumer.get_node()
            if node.get_type_name() == "Gather" and consumer.get_index() == 1:
                found.append(node)
            elif node.get_type_name() in ("Convert", "Reshape", "Unsqueeze"):
                frontier.append(node.output(0))
    if not found:
        raise _unsupported("its embedding")
    # Gemma 4 has a wider table too, with a slice for each layer.
    return min(found, key=lambda node: node.get_output_partial_shape(0)[-1].get_max_length())


def embedding_table(target: Path) -> ov.Output:
    """A copy of the embedding table's nodes, from a target's IR folder."""
    return detached(embedding(read_ir(target, LOOK_UP if is_vlm(target) else None)).input_value(0))


def output_layer(model: ov.Model) -> ov.Node:
    """The MatMul that makes the logits."""
    return _nearest(model.output("logits"), _is_projection, "its output layer")


def logit_scale_and_cap(model: ov.Model) -> tuple[float, float]:
    """The logits are the output layer's result times a scale, and then `cap * tanh(x / cap)` unless
    the cap is 0."""
    node, scale, cap = model.output("logits").get_node(), 1.0, 0.0
    while not _is_projection(node):
        kind, operands = node.get_type_name(), node.input_values()
        if kind == "Tanh":
            cap = scale
        elif kind in ("Multiply", "Divide"):
            for factor in map(evaluate, filter(is_constant, operands)):
                scale *= float(factor.mean()) ** (1 if kind == "Multiply" else -1)
        node = next(each for each in operands if not is_constant(each)).get_node()
    return scale, cap


def residual_stream(model: ov.Model) -> list[ov.Output]:
    """The input of each layer, and last, what the final norm reads."""
    # A layer's input is found upstream of its cached keys, or of its queries if it caches nothing.
    nodes = model.get_ordered_ops()
    order = {node.get_instance_id(): place for place, node in enumerate(nodes)}
    attentions = [node for node in nodes if node.get_type_name() == "ScaledDotProductAttention"]
    inputs = {_residual(node.input_value(0)) for node in (*model.get_sinks(), *attentions)}
    stream = sorted(inputs, key=lambda state: order[state.get_node().get_instance_id()])
    return [*stream, _normed(_nearest(last_state(model), _normed, "its final norm"))]


def last_state(model: ov.Model) -> ov.Output:
    """The output of the final norm."""
    return output_layer(model).input_value(0)


def cached_by(model: ov.Model, layer: int) -> list[ov.Output]:
    """The new keys and the new values of a layer, each [batch, heads, new, size]."""
    sinks = {sink.get_variable_id().partition("present.")[2]: sink for sink in model.get_sinks()}
    joins = (
        _nearest(sinks[f"{layer}.{part}"].input_value(0), _is_concat, "its cache")
        for part in ("key", "value")
    )
    return [join.input_value(1) for join in joins]


def final_norm(model: ov.Model) -> NDArray[np.float32]:
    """The weights by which the final norm multiplies."""
    return norm_before(last_state(model))


def projection_before(value: ov.Output) -> ov.Node:
    """The nearest MatMul upstream that has weights."""
    return _nearest(value, _is_projection, "a projection")


def norm_before(value: ov.Output) -> NDArray[np.float32]:
    """The weights of the nearest norm upstream."""

    def weights(node: ov.Node) -> list[ov.Output]:
        operands = node.input_values() if node.get_type_name() == "Multiply" else []
        return [x for x in operands if is_constant(x) and np.prod(list(x.get_shape())) > 1]

    scaling = _nearest(value, weights, "a norm")
    return evaluate(weights(scaling)[0]).ravel()


def fingerprint(model: ov.Model) -> str:
    """Identifies a target in every weight format, since compression leaves the norms alone."""
    # Through float16 first, so that an fp16 conversion, which has rounded them, agrees.
    weights = final_norm(model).astype(np.float16).astype(ml_dtypes.bfloat16)
    return hashlib.sha256(weights.tobytes()).hexdigest()[:16]


def is_constant(output: ov.Output) -> bool:
    """Whether a value depends on no input and no state."""
    node = output.get_node()
    # Weights are decompressed by these few operations, so other branches end the search at once.
    if node.get_type_name() in ("Convert", "Subtract", "Multiply", "Reshape", "Broadcast"):
        return all(is_constant(source) for source in node.input_values())
    return bool(node.get_type_name() == "Constant")


def detached(constant: ov.Output) -> ov.Output:
    """A copy of a constant's nodes for use in another model. The weights are not copied."""
    result = ops.result(constant)
    copy = ov.Model([result], []).clone()
    return copy.get_results()[0].input_value(0)


def evaluate(constant: ov.Output, rows: NDArray[Any] | None = None) -> NDArray[np.float32]:
    """The decompressed value of a constant, or of some of its rows."""
    value = detached(constant)
    if value.get_node().get_type_name() == "Constant" and value.get_element_type() == ov.Type.f32:
        data: NDArray[np.float32] = value.get_node().data
        return data.copy() if rows is None else data[rows]
    if rows is not None:
        value = ops.gather(value, rows, 0)
    model = ov.Model([ops.convert(value, ov.Type.f32)], [])
    return np.array(core().compile_model(model, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})()[0])


def _is_projection(node: ov.Node) -> bool:
    return node.get_type_name() == "MatMul" and is_constant(node.input_value(1))


def _is_concat(node: ov.Node) -> bool:
    return bool(node.get_type_name() == "Concat")


def _residual(value: ov.Output) -> ov.Output:
    """The nearest state upstream that is added to, and is normed or, as in OLMo 2, projected."""

    def read_by(node: ov.Node) -> ov.Output | None:
        return node.input_value(0) if _is_projection(node) else _normed(node)

    def reads_the_stream(node: ov.Node) -> bool:
        readers = state.get_target_inputs() if (state := read_by(node)) else ()
        return any(reader.get_node().get_type_name() == "Add" for reader in readers)

    return read_by(_nearest(value, reads_the_stream, "its residual stream"))


def _normed(node: ov.Node) -> ov.Output | None:
    """If `node` is an RMS norm's mean of squares, that norm's input."""
    if node.get_type_name() != "ReduceMean":
        return None
    square = node.input_value(0).get_node()
    if square.get_type_name() != "Power":
        return None
    state = square.input_value(0)
    while state.get_node().get_type_name() == "Convert":
        state = state.get_node().input_value(0)
    return state


def _nearest(start: ov.Output, wanted: Callable[[ov.Node], object], what: str) -> ov.Node:
    """The closest node upstream of `start` that is wanted, following values and not shapes."""
    frontier, seen = deque([start.get_node()]), set()
    while frontier:
        node = frontier.popleft()
        if node.get_instance_id() in seen or node.get_type_name() == "ShapeOf":
            continue
        if wanted(node):
            return node
        seen.add(node.get_instance_id())
        frontier.extend(source.get_node() for source in node.input_values())
    raise _unsupported(what)


def _unsupported(what: str) -> OvspecError:
    return OvspecError(
        f"This target's architecture is not supported with a head ({what} could not be found); "
        "use a Llama-like model, or run it with no draft."
    )
