"""A target's attention layers, with their rotary tables and masks."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.export.direct.modules import Modules
from ovspec_conversion.graph import builder
from ovspec_conversion.graph.builder import RotaryTables, Value, channels, ints, scaled
from ovspec_conversion.specs.decoder import Attention
from ovspec_conversion.specs.rope import Rope


class Attentions:
    def __init__(self, graph: Modules) -> None:
        self._graph = graph
        self.cached: dict[int, list[Value]] = {}  # each layer's keys and values, the past's too
        self._tables: dict[str, RotaryTables] = {}
        self._masks: dict[int, Value] = {}

    def __call__(self, x: Value, mixer: Attention, number: int) -> Value:
        graph, spec, name = self._graph, self._graph.spec, f"model.layers.{number}.self_attn"
        size, gate = mixer.head_dim, None
        q, *own = graph.siblings(x, name, spec.attention_rows(mixer), spec.fused_qkv)
        if spec.attention_gate == "each channel":  # Each head's queries come before its gates.
            both = builder.by_head(q, 2 * size)
            q, gate = (
                ops.reshape(channels(both, n, n + size), ints(0, 0, -1), True) for n in (0, size)
            )
        q = self._turned(q, mixer, f"{name}.q_norm")
        if own:
            k = self._turned(own[0], mixer, f"{name}.k_norm")
            v = graph.split_heads(own[-1], size, np.ones(size) if spec.value_norm else None)
            self.cached[number] = graph.with_past(k, v, mixer.heads, number)
        k, v = self.cached[number if mixer.reads is None else mixer.reads]
        mask, scale = self._mask(mixer.window), np.float32(mixer.scale)
        mixed = ops.scaled_dot_product_attention(q, k, v, mask, scale, causal=False)
        mixed = builder.merge_heads(mixed)
        if spec.attention_gate == "each head":
            gates = ops.unsqueeze(ops.sigmoid(graph.project(x, f"{name}.g_proj")), -1)
            mixed = ops.multiply(builder.by_head(mixed, size), gates)
            mixed = ops.reshape(mixed, ints(0, 0, mixer.heads * size), True)
        elif gate is not None:
            mixed = ops.multiply(mixed, ops.sigmoid(gate))
        return graph.project(mixed, f"{name}.o_proj")

    def _turned(self, x: Value, mixer: Attention, norm: str) -> Value:
        """Queries or keys by head, with their norm and RoPE."""
        graph, norms = self._graph, self._graph.spec.qk_norms
        x = builder.by_head(graph.normed(x, norm) if norms == "all heads" else x, mixer.head_dim)
        x = ops.transpose(graph.normed(x, norm) if norms == "each head" else x, ints(0, 2, 1, 3))
        if mixer.rope is None:
            return x
        if (key := f"{mixer.rope} {mixer.head_dim}") not in self._tables:
            self._tables[key] = self._rotary_tables(mixer.rope, mixer.head_dim)
        return builder.rotate(x, self._tables[key])

    def _rotary_tables(self, rope: Rope, size: int) -> RotaryTables:
        short, gain = rope.rates(size)
        rates = ops.constant(short.astype(np.float32))
        if rope.kind == "longrope":
            long = rope.past_original_length().rates(size)[0].astype(np.float32)
            last = np.int64(rope.parameters["original_max_position_embeddings"] - 1)
            furthest = ops.reduce_max(self._graph.positions, ints(0, 1), False)
            rates = ops.select(ops.greater(furthest, last), long, rates)
        positions = ops.convert(ops.unsqueeze(self._graph.positions, 1), ov.Type.f32)
        # As a MatMul, which the plugins recognise and keep in f32.
        angles = ops.matmul(ops.unsqueeze(rates, ints(0, 2)), positions, False, False)
        angles = ops.transpose(angles, ints(0, 2, 1))  # [batch, new, pairs]
        angles = ops.concat([angles, angles], -1)
        return [ops.unsqueeze(scaled(turn(angles), gain), 1) for turn in (ops.cos, ops.sin)]

    def _mask(self, window: int) -> Value:
        if window not in self._masks:
            self._masks[window] = (
                self._sliding_mask(window) if window else self._graph.causal_mask()
            )
        return self._masks[window]

    def _sliding_mask(self, window: int) -> Value:
        """The window counts real tokens, since the NPU pads between the past and the new ones.

        OpenVINO's paging finds the window only under exactly this nest of four Ands.
        """
        mask, ids = self._graph.mask, self._graph.ids
        real = ops.unsqueeze(ops.not_equal(mask, np.int64(0)), ints(1, 2))
        places = ops.cum_sum(mask, np.int64(1))  # [batch, past + new]
        first = ops.negative(ops.gather(ops.shape_of(ids), ints(1), 0))
        new = ops.slice(places, first, ints(2**63 - 1), ints(1), ints(1))
        keys, queries = ops.unsqueeze(places, ints(1, 2)), ops.unsqueeze(new, ints(1, 3))
        near = ops.greater(keys, ops.add(queries, np.int64(-window)))
        visible = ops.bitwise_and(ops.bitwise_and(real, near), ops.less_equal(keys, queries))
        visible = ops.bitwise_and(ops.bitwise_and(real, visible), real)
        visible = ops.broadcast(visible, ops.shape_of(near), broadcast_spec="BIDIRECTIONAL")
        return ops.select(visible, np.float32(0), np.float32(np.finfo(np.float16).min))
