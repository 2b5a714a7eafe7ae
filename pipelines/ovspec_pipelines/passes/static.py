"""Gives a stateful model the ports by which the NPU plugin knows a drafting pair."""

import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph.ports import HIDDEN, LAST_HIDDEN, TREE_MASK, has_port
from ovspec_conversion.storage.errors import OvspecError

_MASK = 3  # the index of the mask among the attention's inputs


def expose_tree(model: ov.Model) -> None:
    """Adds an input that every layer adds to its mask, and renames the hidden output."""
    if has_port(model.inputs, TREE_MASK):
        return
    layers = [n for n in model.get_ops() if n.get_type_name() == "ScaledDotProductAttention"]
    masks = [node.input(_MASK) for node in layers if node.get_input_size() > _MASK]
    if (
        not masks
        or len(masks) < len(layers)
        or not all(m.get_element_type().is_real() for m in masks)
    ):
        raise OvspecError(
            "This model's attention cannot take a tree mask on the NPU; "
            "run it there with no head, or use another device."
        )
    tree = ops.parameter([1, 1, -1, -1], ov.Type.f32, name=TREE_MASK)
    tree.output(0).set_names({TREE_MASK})
    sums = {source: ops.add(source, tree) for source in {m.get_source_output() for m in masks}}
    for mask in masks:
        mask.replace_source_output(sums[mask.get_source_output()].output(0))
    model.add_parameters([tree])

    hidden = model.output(HIDDEN)
    hidden.get_tensor().set_names({LAST_HIDDEN})
    hidden.get_node().set_friendly_name(LAST_HIDDEN)
    # Without this mark, the plugin takes the hidden output for the logits.
    hidden.get_node().get_rt_info()["manually_added_output"] = True
    model.validate_nodes_and_infer_types()
