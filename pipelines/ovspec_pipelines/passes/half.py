"""Keeps a head within the range of f16, although its taps have outliers in the thousands.

One overflow would put a NaN in the head's cache, and spoil every later guess.
"""

from collections.abc import Iterable

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph.ports import PROJECTED
from ovspec_pipelines.passes.pairing import projection

_LARGEST_STATE = 30_000.0  # leaves room below f16's 65,504 for what the layers add
_LARGEST_NORMED = np.float32(4)  # Much lower, and the norm's epsilon would start to count.


def guard_projection(head: ov.Model) -> None:
    """Guards the norms before the head's `fc`, and clamps the output of `fc`."""
    if not (projected := projection(head)):
        return
    ancestors, frontier = {}, [projected.get_node()]
    while frontier:
        node = frontier.pop()
        ancestors[node.get_instance_id()] = node
        frontier += [source.get_node() for source in node.input_values()]
    guard_norms(ancestors.values())
    readers = projected.get_target_inputs()
    projected.get_node().set_friendly_name(f"{PROJECTED}.unbounded")
    bounded = ops.clamp(projected, -_LARGEST_STATE, _LARGEST_STATE, name=PROJECTED)
    for reader in readers:
        reader.replace_source_output(bounded.output(0))


def guard_norms(nodes: Iterable[ov.Node]) -> None:
    """Scales down a large input to each RMS norm, since a square overflows f16 from 256 on. A
    norm's result does not depend on its input's scale."""
    for square in (node for node in nodes if node.get_type_name() == "Power"):
        x = square.input_value(0)
        # Power, ReduceMean, Add, Sqrt, Divide, and then the Multiply that reads x again.
        product = square
        for _ in range(5):
            [reader] = product.output(0).get_target_inputs()
            product = reader.get_node()
        peak = ops.reduce_max(ops.abs(x), np.array([-1]), True)
        scaled = ops.multiply(x, ops.divide(_LARGEST_NORMED, ops.maximum(peak, _LARGEST_NORMED)))
        for node in square, product:
            node.input(0).replace_source_output(scaled.output(0))
