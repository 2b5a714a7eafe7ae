"""Adds top-k to a head's graph, so that Python never scans the head's logits."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.graph.passes.taps import add_output
from ovspec_conversion.graph.ports import TOP_IDS, TOP_PROBS

TOP_K = 8


def add_top_k(head: ov.Model, target_ids: NDArray[np.int64]) -> None:
    """Adds two outputs: the top-k tokens as target ids, best first, and their probabilities."""
    probs = ops.softmax(head.output("logits").get_node().input_value(0), -1)
    top = ops.topk(probs, min(TOP_K, len(target_ids)), -1, "max", "value", "i32")
    ids = ops.gather(ops.constant(target_ids.astype(np.int32)), top.output(1), 0)
    add_output(head, TOP_IDS, ids.output(0))
    add_output(head, TOP_PROBS, top.output(0))
