"""Turns a stateful model into one that attends over a paged cache."""

from collections.abc import Sequence

import numpy as np
import openvino as ov
import openvino.opset13 as ops

# This module is private to OpenVINO, which is one reason that its version is pinned.
from openvino._offline_transformations import paged_attention_transformation

from ovspec_conversion.graph.matching import output_layer
from ovspec_conversion.graph.ports import EMBEDDINGS, LOGIT_ROWS, TAPS_INPUT, has_port
from ovspec_conversion.storage.errors import OvspecError, summary

ATTENTION = "PagedAttentionExtension"
CONVOLUTION, DELTA_NET = "PagedCausalConv1D", "PagedGatedDeltaNet"
_WINDOW = 10  # the index of the sliding window among the attention's inputs


def page(model: ov.Model, windows: Sequence[int] = ()) -> None:
    """Afterwards the model takes all sequences' tokens end to end, with a tree mask for each.

    The model computes logits only for the rows in `logit_rows`, since prefill needs few of them.
    `windows` are the layers' sliding windows, where known: OpenVINO detects them in only some
    exports.
    """
    if has_port(model.inputs, LOGIT_ROWS):
        return
    embedded = has_port(model.inputs, EMBEDDINGS)
    width = model.input(EMBEDDINGS).partial_shape[-1] if embedded else None
    try:
        paged_attention_transformation(model, allow_qq_bias=True)
    except RuntimeError as error:
        raise OvspecError(
            f"This model cannot run on a paged cache ({summary(error)}); "
            "export it again with `ovspec convert`."
        ) from None
    if embedded:  # The transformation drops the embeddings' width.
        model.input(EMBEDDINGS).get_node().set_partial_shape(
            ov.PartialShape([ov.Dimension(), width])
        )
    # With an unknown second axis, the kernel would not take a head's MLP.
    if has_port(model.inputs, TAPS_INPUT):
        taps = model.input(TAPS_INPUT)
        taps.get_node().set_partial_shape(
            ov.PartialShape([ov.Dimension(), ov.Dimension(1), taps.partial_shape[-1]])
        )
    layers = [node for node in model.get_ordered_ops() if node.get_type_name() == ATTENTION]
    for node, window in zip(layers, windows, strict=True) if len(layers) == len(windows) else ():
        node.input(_WINDOW).replace_source_output(ops.constant(np.int32(window)).output(0))
    for node in model.get_ops():
        if node.get_type_name() == DELTA_NET:  # The transformation reshapes its result as its keys.
            shape = [
                -1,
                1,
                *(size.get_length() for size in list(node.get_output_partial_shape(0))[1:]),
            ]
            for reader in node.output(0).get_target_inputs():
                if reader.get_node().get_type_name() == "Reshape":
                    reader.get_node().input(1).replace_source_output(ops.constant(shape).output(0))
    rows = ops.parameter([-1], ov.Type.i32, name=LOGIT_ROWS)
    rows.output(0).set_names({LOGIT_ROWS})
    states = output_layer(model).input(0)
    states.replace_source_output(ops.gather(states.get_source_output(), rows, 0).output(0))
    model.add_parameters([rows])
    model.validate_nodes_and_infer_types()
