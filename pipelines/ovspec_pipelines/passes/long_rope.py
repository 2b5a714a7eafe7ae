"""Lets each row of a pass choose between LongRoPE's two sets of frequencies.

An export chooses by the furthest position in the whole pass, so one long sequence would change the
rotation of all the others.
"""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph.builder import parameter
from ovspec_conversion.graph.ports import LONG_ROPE


def choose_by_row(model: ov.Model) -> None:
    """Adds the input `long_rope` to a paged model, if its graph makes that choice as expected."""
    choices = [
        node
        for node in model.get_ops()
        if node.get_type_name() == "Select"
        and node.input_value(0).get_node().get_type_name() == "Greater"
        and node.get_output_partial_shape(0).rank == ov.Dimension(1)
    ]
    if len(choices) != 1:
        return
    # From the factors, a few steps of arithmetic on each channel give the frequencies, which are
    # then repeated for each row and multiplied by its position.
    last = choice = choices[0]
    while len(readers := last.output(0).get_target_inputs()) == 1:
        reader = next(iter(readers)).get_node()
        if reader.get_output_partial_shape(0) != choice.get_output_partial_shape(0):
            break
        last = reader
    angles = last
    while angles.get_type_name() != "MatMul":
        readers = [r.get_node() for r in angles.output(0).get_target_inputs()]
        readers = [r for r in readers if r.get_type_name() != "ShapeOf"]
        if len(readers) != 1:
            return
        angles = readers[0]

    flags = parameter(LONG_ROPE, [-1], ov.Type.i32)
    is_long = ops.reshape(ops.not_equal(flags, np.int32(0)), [-1, 1], False)
    frequencies = ops.select(is_long, choice.input_value(1), choice.input_value(2))
    node = choice
    while node.get_instance_id() != last.get_instance_id():
        [port] = node.output(0).get_target_inputs()
        node = port.get_node()
        inputs = node.input_values()
        inputs[port.get_index()] = frequencies.output(0)
        frequencies = getattr(ops, node.get_type_name().lower())(*inputs)
    angles.input(0).replace_source_output(ops.unsqueeze(frequencies, -1).output(0))
    model.add_parameters([flags])
    model.validate_nodes_and_infer_types()
