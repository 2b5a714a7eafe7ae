"""Joins a stored head to its target at load."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.head_graph import D2T, PROJECTED, TAPS_INPUT
from ovspec_conversion.passes.structure import embedding


def share_embedding(head: ov.Model, table: ov.Output) -> None:
    """Points the head's look-up at the target's table."""
    if table.get_element_type() != ov.Type.f32:
        table = ops.convert(table, ov.Type.f32).output(0)
    embedding(head).input(0).replace_source_output(table)


def projection(head: ov.Model) -> ov.Output:
    """The head's hidden state for a verified token."""
    return next(node.output(0) for node in head.get_ops() if node.get_friendly_name() == PROJECTED)


def move_projection(head: ov.Model, taps: ov.Output) -> ov.Output:
    """Applies the head's `fc` to the target's taps, in the target's graph, and returns the result.

    The head then takes one kind of input, a hidden state of its own width, whether that comes from
    the target or from its own last step. The taps' outliers also never leave the target.
    """
    parameter, projected = head.input(TAPS_INPUT), projection(head)
    readers_of_taps = parameter.get_target_inputs()
    for reader in projected.get_target_inputs():
        reader.replace_source_output(parameter)
    parameter.get_node().set_partial_shape(projected.get_partial_shape())
    for reader in readers_of_taps:
        reader.replace_source_output(taps)
    return projected


def take_d2t(head: ov.Model) -> NDArray[np.int64]:
    """Removes the table of draft ids from the outputs, where every call would copy it."""
    result = next(result for result in head.get_results() if D2T in result.output(0).get_names())
    head.remove_result(result)
    return np.array(result.input_value(0).get_node().data, np.int64)
