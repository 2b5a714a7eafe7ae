"""Refuses a graph whose weights are not finite."""

import re

import ml_dtypes
import openvino as ov

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.numbers import weight_problem

_FLOATS = (ov.Type.f16, ov.Type.bf16, ov.Type.f32)
_UNNAMED = re.compile(r"[A-Za-z]+_\d+(_compressed)?")  # as OpenVINO names a node by default


def check_finite(model: ov.Model, source: object) -> None:
    """Of rounded matrices this reads only the scales, so it is quick."""
    for node in model.get_ops():
        if not isinstance(node, ov.op.Constant) or node.get_element_type() not in _FLOATS:
            continue
        values = node.data
        if values.size < 2:  # A mask's fill or a clamp's bound may be infinite.
            continue
        if node.get_element_type() == ov.Type.bf16:
            values = values.view(ml_dtypes.bfloat16)
        if weight_problem("", values):
            raise OvspecError(f"{source} {weight_problem(_name_of(node), values)}.")


def _name_of(constant: ov.Node) -> str:
    """Its own name, or else that of the first named node that it leads to."""
    node = constant
    while _UNNAMED.fullmatch(node.get_friendly_name()):
        if not (readers := node.output(0).get_target_inputs()):
            return str(constant.get_friendly_name())
        node = next(iter(readers)).get_node()
    return str(node.get_friendly_name())
