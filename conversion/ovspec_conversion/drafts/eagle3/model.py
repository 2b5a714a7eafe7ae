"""An EAGLE3 head's arithmetic.

The inputs, the `d2t` output and three node names are those that OpenVINO GenAI looks for, so that
it can run the same folder.
"""

import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph.builder import Graph, Value
from ovspec_conversion.graph.ports import HIDDEN
from ovspec_conversion.specs.head import HeadSpec


def build_head(head: HeadSpec, weight_format: str) -> ov.Model:
    """`head` must have its output layer."""
    assert head.output is not None
    graph = Graph(weight_format, head.norm_eps, axes=bool(head.rope.axes))
    taps = graph.hidden_input()
    if head.taps_norm is not None:
        taps = graph.norm(taps, head.taps_norm)
    if head.tap_norms:
        parts = ops.split(taps, -1, len(head.tap_norms)).outputs()
        taps = ops.concat([graph.norm(*p) for p in zip(parts, head.tap_norms, strict=True)], -1)
    shared = head.vocab_size, len(head.embedding_norm)
    embedded = graph.embed(shared if head.embedding is None else head.embedding)

    projected = graph.project_taps(taps, head.fc, head.fc_bias)
    z = layers(graph, head, projected, graph.norm(embedded, head.embedding_norm))
    z.set_friendly_name("midlayer")
    normed = z if head.output_norm is None else graph.norm(z, head.output_norm)
    fed_back = normed if head.feeds_norm_back else z
    outputs = {"logits": graph.lm_head(normed, head.output), HIDDEN: fed_back}
    return graph.model("eagle3_head", outputs, head.d2t)


def layers(graph: Graph, head: HeadSpec, z: Value, embedded: Value | None) -> Value:
    """The head's layers. If `embedded` is None, they are an ordinary decoder's."""
    rotary_tables = graph.rotary_tables(head.rope, head.head_dim)
    for number, layer in enumerate(head.layers):
        x = normed = graph.norm(z, layer.hidden_norm)
        if number == 0 and embedded is not None:
            x = ops.concat([embedded, normed], -1)
            z = normed if head.norm_before_residual else z
        h = ops.add(z, graph.attention(x, layer, rotary_tables, head.head_dim, number))
        z = graph.with_mlp(h, layer, head.activation)
    return z
