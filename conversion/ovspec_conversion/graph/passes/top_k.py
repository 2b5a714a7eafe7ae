"""Has a head's graph pick its likeliest tokens, so that Python never scans its logits."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.graph.passes.taps import add_output

IDS, CHANCES = "likeliest_ids", "likeliest_chances"
COUNT = 8


def add_likeliest(head: ov.Model, target_ids: NDArray[np.int64]) -> None:
    """Adds two outputs, likeliest first: the tokens as the target's ids, and their chances."""
    chances = ops.softmax(head.output("logits").get_node().input_value(0), -1)
    top = ops.topk(chances, min(COUNT, len(target_ids)), -1, "max", "value", "i32")
    ids = ops.gather(ops.constant(target_ids.astype(np.int32)), top.output(1), 0)
    add_output(head, IDS, ids.output(0))
    add_output(head, CHANCES, top.output(0))
