"""Takes a model's token look-up out of its graph, so that some rows can be an image's."""

import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph.matching import detached, embedding
from ovspec_conversion.graph.ports import EMBEDDINGS


def take_look_up(model: ov.Model) -> ov.Model:
    """Afterwards the model takes embeddings. Returns a model that makes them from ids."""
    gather, old = embedding(model), model.input("input_ids")
    ids = ops.parameter([-1, -1], ov.Type.i64)
    look_up = ov.Model([ops.gather(detached(gather.input_value(0)), ids, 0)], [ids])

    rows = ops.parameter(gather.get_output_partial_shape(0), ov.Type.f32, name=EMBEDDINGS)
    rows.output(0).set_names({EMBEDDINGS})
    # Other nodes read only the ids' shape, and the embeddings' first two sizes are the same.
    for reader in (*gather.output(0).get_target_inputs(), *old.get_target_inputs()):
        reader.replace_source_output(rows.output(0))
    model.add_parameters([rows])
    model.remove_parameter(old.get_node())
    model.validate_nodes_and_infer_types()
    return look_up
