"""Recognises integer weights as NNCF and the head's builder write them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph.matching import is_constant

_INTEGERS = (ov.Type.u8, ov.Type.i8, ov.Type.u4, ov.Type.i4)


@dataclass(frozen=True)
class Quantised:
    """A matrix [rows, inputs] that equals (codes - zeros) * scales, group by group."""

    rows: int
    inputs: int
    group: int
    codes: ov.op.Constant  # [rows, inputs] or [rows, groups, group]
    zeros: ov.op.Constant | None
    scales: ov.op.Constant
    experts: int = 0  # If not 0, there are that many matrices, and each array has an axis for them.

    @property
    def bits(self) -> int:
        return int(self.codes.get_element_type().bitwidth)

    def arrays(self) -> tuple[NDArray[Any], NDArray[Any], NDArray[Any]]:
        """Codes [rows, groups, group], then zeros and scales [rows, groups]. The rows of any
        experts come end to end."""
        rows = self.rows * (self.experts or 1)
        per_group = [*list(self.codes.get_output_shape(0))[:-1], 1]

        def spread(values: NDArray[Any]) -> NDArray[Any]:
            return np.broadcast_to(values, per_group).reshape(rows, -1)

        codes = _values(self.codes).reshape(rows, -1, self.group)
        return codes, spread(self.zero_points()), spread(_values(self.scales))

    def zero_points(self) -> NDArray[Any]:
        """In the shape that they are stored in."""
        return np.zeros((), np.int8) if self.zeros is None else _values(self.zeros)


def match(node: ov.Node, *, any_form: bool = False) -> Quantised | None:
    """Reads MatMul(x, [Reshape] Multiply([Subtract](codes, zeros), scales)), ignoring Converts.
    With `any_form`, the weights may be a stack of experts' matrices, and x may be transposed."""
    if node.get_type_name() != "MatMul" or not is_constant(node.input_value(1)):
        return None
    matrix = list(node.get_input_shape(1))
    options = node.get_attributes()
    is_plain = len(matrix) == 2 and not options["transpose_a"]
    if not (options["transpose_b"] and (is_plain or (any_form and len(matrix) in (2, 3)))):
        return None
    scaled = _source(node, 1)
    if scaled.get_type_name() == "Reshape":
        scaled = _source(scaled, 0)
    if scaled.get_type_name() != "Multiply":
        return None
    codes, zeros, scales = _source(scaled, 0), None, _source(scaled, 1)
    if codes.get_type_name() == "Subtract":
        codes, zeros = _source(codes, 0), _source(codes, 1)

    def holds(constant: ov.Node, *types: ov.Type) -> bool:
        return constant.get_type_name() == "Constant" and constant.get_element_type() in types

    if not (holds(codes, *_INTEGERS) and holds(scales, ov.Type.f16)):
        return None
    if zeros is not None and not holds(zeros, *_INTEGERS, ov.Type.f16):
        return None
    shape = list(codes.get_output_shape(0))
    per_group = [list(c.get_output_shape(0))[-1:] for c in (zeros, scales) if c is not None]
    if shape[: len(matrix) - 1] != matrix[:-1] or any(last not in ([], [1]) for last in per_group):
        return None
    return Quantised(matrix[-2], matrix[-1], shape[-1], codes, zeros, scales, *matrix[:-2])


def is_compressed(model: ov.Model) -> bool:
    return any(
        node.get_type_name() == "Constant"
        and node.get_element_type().bitwidth <= 8
        and node.get_element_type() != ov.Type.boolean
        and len(node.get_output_shape(0)) > 1
        for node in model.get_ops()
    )


def is_symmetric(model: ov.Model) -> bool:
    """Whether the model is quantised with no zero points, as an NPU needs."""
    matrices = [matrix for node in model.get_ops() if (matrix := match(node))]
    return bool(matrices) and all(matrix.zeros is None for matrix in matrices)


def _source(node: ov.Node, index: int) -> ov.Node:
    node = node.input_value(index).get_node()
    return _source(node, 0) if node.get_type_name() == "Convert" else node


def _values(constant: ov.op.Constant) -> NDArray[Any]:
    element, shape = constant.get_element_type(), list(constant.get_output_shape(0))
    values: NDArray[Any] = constant.data
    if element.bitwidth == 4:  # Two to a byte, the first in the low bits.
        packed = values.view(np.int8 if element.is_signed() else np.uint8).ravel()
        values = np.stack([packed << 4 >> 4, packed >> 4], axis=-1).ravel()[: int(np.prod(shape))]
    return values.reshape(shape)
