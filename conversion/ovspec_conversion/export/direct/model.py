"""A dense decoder's graph, in the form that OpenVINO's passes know from optimum-intel's exports.

Nodes are named after transformers' modules, by which GenAI finds taps and applies adapters.
"""

from collections.abc import Callable

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.export.direct.tensors import EMBEDDING, FINAL_NORM, OUTPUT, Tensors
from ovspec_conversion.graph import builder
from ovspec_conversion.graph.builder import Graph, RotaryTables, Value, channels, ints, scaled
from ovspec_conversion.graph.quantise import Rounded, decompressed
from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.specs.head import Weight
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.storage.progress import track

# From a module's name to its matrix, in the form in which that is stored.
Matrices = Callable[[str], Weight | Rounded]


class DecoderGraph(Graph):
    def __init__(self, spec: DecoderSpec, tensors: Tensors, matrices: Matrices) -> None:
        super().__init__("fp32", spec.norm_eps)
        self._spec, self._tensors, self._matrices = spec, tensors, matrices
        self._tables = [self._rotary_tables(rope) for rope in spec.ropes]

    def build(self) -> ov.Model:
        spec, tied = self._spec, self._tensors.is_tied()
        table = self._matrix(EMBEDDING)
        # The output layer is rounded first, so that its floats are gone before memory fills.
        output = table if tied else self._matrix(OUTPUT)
        x = scaled(ops.gather(table, self.ids, 0), spec.embedding_scale)
        for number in track(range(len(spec.layers)), "Converting the layers"):
            x = self.layer(x, number)
        logits = self.logits(x, output)
        model = ov.Model(builder.results({"logits": logits}), self.sinks, self.inputs, "decoder")
        # A GPU divides activations by this, so that outliers fit f16.
        model.set_rt_info("8.0", ["runtime_options", "ACTIVATIONS_SCALE_FACTOR"])
        model.set_rt_info("f16", ["runtime_options", "KV_CACHE_PRECISION"])
        return model

    def layer(self, x: Value, number: int) -> Value:
        spec, name = self._spec, f"model.layers.{number}"

        def added(x: Value, update: Value, post_norm: str) -> Value:
            update = self._norm(update, f"{name}.{post_norm}") if spec.post_norms else update
            return ops.add(x, scaled(update, spec.residual_scale))

        attended = self._attention(self._norm(x, f"{name}.input_layernorm"), number)
        x = added(x, attended, "post_attention_layernorm")
        before = "pre_feedforward" if spec.post_norms else "post_attention"
        normed = self._norm(x, f"{name}.{before}_layernorm")
        sizes = dict.fromkeys(("gate", "up"), spec.inner_size)
        gate, up = self._siblings(normed, f"{name}.mlp", sizes, "gate_up")
        inner = builder.gated(gate, up, spec.activation)
        x = added(x, self.project(inner, f"{name}.mlp.down_proj"), "post_feedforward_layernorm")
        x.set_friendly_name(f"{name}/Add")
        return x

    def logits(self, x: Value, output: Value) -> Value:
        logits = ops.matmul(self._norm(x, FINAL_NORM), output, False, True, name=f"{OUTPUT}/MatMul")
        return builder.soft_capped(scaled(logits, self._spec.logit_scale), self._spec.logit_cap)

    def project(self, x: Value, module: str) -> Value:
        y = ops.matmul(x, self._matrix(module), False, True, name=f"{module}/MatMul")
        if f"{module}.bias" not in self._tensors:
            return y
        return ops.add(y, self._tensors[f"{module}.bias"].astype(np.float32).reshape(1, 1, -1))

    def _attention(self, x: Value, number: int) -> Value:
        spec, name = self._spec, f"model.layers.{number}.self_attn"
        layer, size = spec.layers[number], spec.head_dim
        sizes = {"q": spec.heads * size} | dict.fromkeys("kv", spec.kv_heads * size)
        norms = [self._gains(f"{name}.{each}_norm") if spec.qk_norms else None for each in "qk"]
        projected = zip(self._siblings(x, name, sizes, "qkv"), [*norms, None], strict=True)
        q, k, v = (self.split_heads(y, size, norm) for y, norm in projected)
        if layer.rope is not None:
            q, k = (builder.rotate(y, self._tables[layer.rope]) for y in (q, k))
        cached = self.with_past(k, v, spec.heads, number)
        mixed = self.attend(q, cached, spec.attention_scale, layer.window)
        return self.project(builder.merge_heads(mixed), f"{name}.o_proj")

    def _siblings(self, x: Value, parent: str, sizes: dict[str, int], fused: str) -> list[Value]:
        """Projections of one input, which some families keep in one matrix."""
        if not self._spec.fused:
            return [self.project(x, f"{parent}.{name}_proj") for name in sizes]
        y, ends = self.project(x, f"{parent}.{fused}_proj"), np.cumsum([*sizes.values()]).tolist()
        return [channels(y, end - n, end) for n, end in zip(sizes.values(), ends, strict=True)]

    def _matrix(self, module: str) -> Value:
        stored = self._matrices(module)
        if isinstance(stored, Rounded):
            node = decompressed(stored)
        else:
            node = ops.constant(np.ascontiguousarray(stored), shared_memory=True)
            node = node if stored.dtype == np.float32 else ops.convert(node, ov.Type.f32)
        node.set_friendly_name(f"{module}.weight")
        return node

    def _norm(self, x: Value, module: str) -> Value:
        return self.norm(x, self._gains(module))

    def _gains(self, norm: str) -> Weight:
        return self._tensors[f"{norm}.weight"].astype(np.float32) + self._spec.norm_offset

    def _rotary_tables(self, rope: Rope) -> RotaryTables:
        short, gain = rope.rates(self._spec.head_dim)
        rates = ops.constant(short.astype(np.float32))
        if rope.kind == "longrope":
            long = rope.past_original_length().rates(self._spec.head_dim)[0].astype(np.float32)
            last = np.int64(rope.parameters["original_max_position_embeddings"] - 1)
            furthest = ops.reduce_max(self.positions, ints(0, 1), False)
            rates = ops.select(ops.greater(furthest, last), long, rates)
        positions = ops.convert(ops.unsqueeze(self.positions, 1), ov.Type.f32)
        # As a MatMul, which the plugins recognise and keep in f32.
        angles = ops.matmul(ops.unsqueeze(rates, ints(0, 2)), positions, False, False)
        angles = ops.transpose(angles, ints(0, 2, 1))  # [batch, new, pairs]
        angles = ops.concat([angles, angles], -1)
        return [ops.unsqueeze(scaled(turn(angles), gain), 1) for turn in (ops.cos, ops.sin)]

    def _causal_mask(self, window: int) -> Value:
        """The window counts real tokens, since the NPU pads between the past and the new ones.

        OpenVINO's paging finds the window only under exactly this nest of four Ands.
        """
        if not window:
            return super()._causal_mask(window)
        real = ops.unsqueeze(ops.not_equal(self.mask, np.int64(0)), ints(1, 2))
        places = ops.cum_sum(self.mask, np.int64(1))  # [batch, past + new]
        first = ops.negative(ops.gather(ops.shape_of(self.ids), ints(1), 0))
        new = ops.slice(places, first, ints(2**63 - 1), ints(1), ints(1))
        keys, queries = ops.unsqueeze(places, ints(1, 2)), ops.unsqueeze(new, ints(1, 3))
        near = ops.greater(keys, ops.add(queries, np.int64(-window)))
        visible = ops.bitwise_and(ops.bitwise_and(real, near), ops.less_equal(keys, queries))
        visible = ops.bitwise_and(ops.bitwise_and(real, visible), real)
        visible = ops.broadcast(visible, ops.shape_of(near), broadcast_spec="BIDIRECTIONAL")
        return ops.select(visible, np.float32(0), np.float32(np.finfo(np.float16).min))
