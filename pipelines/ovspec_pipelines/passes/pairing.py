"""Joins a stored head to its target at load."""

from collections.abc import Sequence

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.graph.builder import channels, ints, merge_heads
from ovspec_conversion.graph.matching import cached_by, embedding, last_state
from ovspec_conversion.graph.passes.taps import take_taps
from ovspec_conversion.graph.ports import D2T, PROJECTED, TAPS_INPUT, has_port
from ovspec_conversion.specs.draft_requirements import DraftRequirements


def share_embedding(head: ov.Model, table: ov.Output) -> None:
    """Points the head's look-up at the target's table."""
    if table.get_element_type() != ov.Type.f32:
        table = ops.convert(table, ov.Type.f32).output(0)
    embedding(head).input(0).replace_source_output(table)


def wanted_of(target: ov.Model, requirements: DraftRequirements, taps: Sequence[int]) -> ov.Output:
    """The value that a draft reads from each of the target's rows. Removes the target's tap
    outputs."""
    if tapped := take_taps(target, taps):
        return tapped
    state = last_state(target)
    if not requirements.last_state:
        # A small model reads no hidden state, but the NPU takes trees only from a target with one.
        return ops.slice(state, ints(0), ints(1), ints(1), ints(2)).output(0)
    cached = [
        merge_heads(x) for layer in requirements.cached_layers for x in cached_by(target, layer)
    ]
    return ops.concat([state, *cached], -1).output(0)


def projection(head: ov.Model) -> ov.Output | None:
    """The output of the head's `fc` over the taps, or None if the head reads no taps."""
    return next((n.output(0) for n in head.get_ops() if n.get_friendly_name() == PROJECTED), None)


def move_projection(head: ov.Model, taps: ov.Output) -> ov.Output:
    """Applies the head's `fc` to the target's taps, in the target's graph, and returns the result.

    The head then takes one kind of input, a hidden state of its own width, whether that comes from
    the target or from its own last step. The taps' outliers also never leave the target.
    """
    if not (projected := projection(head)):
        return taps
    parameter = head.input(TAPS_INPUT)
    readers_of_taps = parameter.get_target_inputs()
    for reader in projected.get_target_inputs():
        reader.replace_source_output(parameter)
    parameter.get_node().set_partial_shape(projected.get_partial_shape())
    for reader in readers_of_taps:
        reader.replace_source_output(taps)
    return projected


def target_ids(head: ov.Model, vocab_size: int) -> NDArray[np.int64]:
    """The target's token id for each of a draft's logits. Removes the d2t output, which every call
    would otherwise copy."""
    if not has_port(head.outputs, D2T):
        return np.arange(_fit_vocabulary(head, vocab_size))
    result = next(result for result in head.get_results() if D2T in result.output(0).get_names())
    head.remove_result(result)
    d2t = np.array(result.input_value(0).get_node().data, np.int64)
    return np.arange(len(d2t)) + d2t


def _fit_vocabulary(model: ov.Model, vocab_size: int) -> int:
    """Fits a small model to the target's vocabulary, which may be padded to another size. Returns
    the smaller of the two sizes."""
    logits = model.output("logits").get_node().input(0)
    own = int(logits.get_partial_shape()[-1].get_length())
    if own > vocab_size:
        fewer = channels(logits.get_source_output().get_node(), 0, vocab_size).output(0)
        logits.get_source_output().set_names(set())
        logits.replace_source_output(fewer)
        fewer.set_names({"logits"})
    elif own < vocab_size:
        ids = embedding(model).input(1)
        last = ops.constant(own - 1, ids.get_element_type())
        ids.replace_source_output(ops.minimum(ids.get_source_output(), last).output(0))
    model.validate_nodes_and_infer_types()
    return min(own, vocab_size)
