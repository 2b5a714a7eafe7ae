"""The parts from which every kind of head is built, as a stateful OpenVINO model."""

from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray
from openvino.op.util import Variable, VariableInfo

from ovspec_conversion.graph import quantise
from ovspec_conversion.graph.ports import D2T, PROJECTED, TAPS_INPUT
from ovspec_conversion.specs.head import Layer, Weight
from ovspec_conversion.specs.rope import Rope

_OUTPUT_GROUP = 64

Value = Any  # a node or an output: the opset takes either
RotaryTables = list[Value]  # cosines and sines, [batch, 1, new, rotated channels]


class Graph:
    def __init__(self, weight_format: str, norm_eps: float, *, axes: bool = False) -> None:
        """`weight_format` is int8, signed int8, fp16 or fp32."""
        self.weight_format, self.norm_eps = weight_format, norm_eps
        self.ids = parameter("input_ids", [-1, -1], ov.Type.i64)  # [batch, new]
        self.mask = parameter("attention_mask", [-1, -1], ov.Type.i64)  # [batch, past + new]
        self.positions = parameter("position_ids", [3] * axes + [-1, -1], ov.Type.i64)
        self.beams = parameter("beam_idx", [-1], ov.Type.i32)
        self.inputs = [self.ids, self.mask, self.positions, self.beams]
        self.sinks: list[ov.Node] = []
        self._masks: dict[int, Value] = {}

    def hidden_input(self, width: int = -1) -> Value:
        self.inputs.insert(3, parameter(TAPS_INPUT, [-1, -1, width], ov.Type.f32))
        return self.inputs[3]

    def model(self, name: str, outputs: dict[str, Value], d2t: NDArray[np.int64]) -> ov.Model:
        named = outputs | {D2T: ops.constant(d2t, name=D2T)}
        return ov.Model(results(named), self.sinks, self.inputs, name)

    def embed(self, table: Weight | tuple[int, int]) -> Value:
        """Looks the input ids up. Given only a shape, it makes a placeholder that the target's
        table replaces at load."""
        if isinstance(table, tuple):
            rows = ops.broadcast(np.float32(0), ints(*table))
        else:
            rows = self.weights(table)
        rows.set_friendly_name("embed_tokens")
        return ops.gather(rows, self.ids, 0)

    def project_taps(self, taps: Value, weight: Weight, bias: Weight | None = None) -> Value:
        projected = self.precise_linear(taps, weight, bias)
        projected.set_friendly_name(PROJECTED)
        return projected

    def attention(
        self, x: Value, layer: Layer, rotary_tables: RotaryTables, size: int, number: int
    ) -> Value:
        q, k, v = (self.projection(layer, name, x) for name in "qkv")
        return self.projection(
            layer, "o", self.attention_core(q, k, v, layer, rotary_tables, size, number)
        )

    def attention_core(
        self,
        q: Value,
        k: Value,
        v: Value,
        layer: Layer,
        rotary_tables: RotaryTables,
        size: int,
        number: int,
    ) -> Value:
        """Attention without its projections: QK norms, RoPE, the KV cache and the weighted sum."""
        q = rotate(self.split_heads(q, size, layer.q_norm), rotary_tables)
        k = rotate(self.split_heads(k, size, layer.k_norm), rotary_tables)
        cached = self.with_past(k, self.split_heads(v, size), len(layer.q) // size, number)
        return merge_heads(self.attend(q, cached, size**-0.5, layer.window))

    def attend(self, q: Value, cached: list[Value], scale: float, window: int = 0) -> Value:
        if window not in self._masks:
            self._masks[window] = self.causal_mask(window)
        (k, v), mask = cached, self._masks[window]
        return ops.scaled_dot_product_attention(q, k, v, mask, np.float32(scale), causal=False)

    def split_heads(self, x: Value, size: int, norm: Weight | None = None) -> Value:
        """Reshapes to [batch, heads, new, size], with an optional norm on each head."""
        x = by_head(x, size)
        return ops.transpose(x if norm is None else self.norm(x, norm), ints(0, 2, 1, 3))

    def rotary_tables(self, rope: Rope, size: int, ahead: int = 0) -> RotaryTables:
        rates, gain = rope.rates(size)
        positions = ops.convert(self.positions, ov.Type.f32)
        if ahead:
            positions = ops.add(positions, np.float32(ahead))
        if rope.axes:
            by_channel = ops.gather(positions, ints(*rope.axes, *rope.axes), 0)
            positions = ops.unsqueeze(ops.transpose(by_channel, ints(1, 2, 0)), 1)
        else:
            positions = ops.unsqueeze(positions, ints(1, 3))
        angles = ops.multiply(positions, np.tile(rates, 2).astype(np.float32))
        tables = ops.cos(angles), ops.sin(angles)
        return [table if gain == 1 else ops.multiply(table, np.float32(gain)) for table in tables]

    def with_past(self, keys: Value, values: Value, heads: int, number: int) -> list[Value]:
        """Appends to a layer's cache, and repeats each KV head for the queries that share it."""
        pairs = ("key", keys), ("value", values)
        return [self._with_past(new, heads, f"{number}.{name}") for name, new in pairs]

    def state(self, name: str, shape: list[int]) -> tuple[Variable, Value]:
        """A variable, and its value for each beam. It starts as zeros, with no rows where `shape`
        has -1."""
        info = VariableInfo()
        info.data_shape, info.data_type = ov.PartialShape([-1, *shape]), ov.Type.f32
        info.variable_id = name
        variable, first = Variable(info), ints(*(max(size, 0) for size in shape))
        zeros = ops.broadcast(np.float32(0), ops.concat([_size(self.ids, 0), first], 0))
        return variable, ops.gather(ops.read_value(zeros, variable), self.beams, 0)

    def _with_past(self, new: Value, heads: int, name: str) -> Value:
        kv_heads, size = width_of(new, 1), width_of(new)
        variable, past = self.state(f"past_key_values.{name}present.{name}", [kv_heads, -1, size])
        present = ops.concat([past, new], -2)
        self.sinks.append(ops.assign(present, variable))
        if kv_heads == heads:
            return present
        repeats = ints(1, 1, heads // kv_heads, 1, 1)
        repeated = ops.broadcast(ops.unsqueeze(present, 2), repeats, broadcast_spec="BIDIRECTIONAL")
        return ops.reshape(repeated, ints(0, heads, -1, size), True)

    def causal_mask(self, window: int = 0) -> Value:
        """An additive mask, [batch, 1, new, past + new]."""
        total, new = (ops.squeeze(_size(port, 1), 0) for port in (self.mask, self.ids))
        zero, one = np.int64(0), np.int64(1)
        keys = ops.range(zero, total, one, ov.Type.i64)
        queries = ops.unsqueeze(ops.range(ops.subtract(total, new), total, one, ov.Type.i64), 1)
        real = ops.unsqueeze(ops.not_equal(self.mask, zero), ints(1, 2))
        visible = ops.logical_and(ops.less_equal(keys, queries), real)
        if window:
            near = ops.greater(keys, ops.subtract(queries, np.int64(window)))
            visible = ops.logical_and(visible, near)
        return ops.select(visible, np.float32(0), np.float32(np.finfo(np.float16).min))

    def with_mlp(self, h: Value, layer: Layer, activation: str) -> Value:
        """A layer's MLP with its norm and residual connection."""
        x = self.norm(h, layer.mlp_norm)
        inner = gated(
            self.projection(layer, "gate", x), self.projection(layer, "up", x), activation
        )
        return ops.add(h, self.projection(layer, "down", inner))

    def mlp(self, x: Value, gate: Weight, up: Weight, down: Weight, activation: str) -> Value:
        return self.linear(gated(self.linear(x, gate), self.linear(x, up), activation), down)

    def norm(self, x: Value, weight: Weight) -> Value:
        mean_square = ops.reduce_mean(ops.power(x, np.float32(2)), ints(-1), True)
        rms = ops.sqrt(ops.add(mean_square, np.float32(self.norm_eps)))
        scale = ops.constant(weight.astype(np.float32).reshape(1, 1, -1))
        return ops.multiply(scale, ops.multiply(x, ops.divide(np.float32(1), rms)))

    def projection(self, layer: Layer, name: str, x: Value) -> Value:
        """One of a layer's projections."""
        return self.linear(x, getattr(layer, name), layer.biases.get(name))

    def linear(self, x: Value, weight: Weight, bias: Weight | None = None) -> Value:
        return _biased(ops.matmul(x, self.weights(weight), False, True), bias)

    def precise_linear(self, x: Value, weight: Weight, bias: Weight | None = None) -> Value:
        """A linear layer that is never int8: one scale for a row would erase the small weights that
        multiply outlier channels."""
        return _biased(ops.matmul(x, self.floats(weight), False, True), bias)

    def lm_head(self, x: Value, weight: Weight) -> Value:
        """An int8 head's output layer gets 4 bits: it is most of the memory that a call reads, and
        only the ranking of its logits matters."""
        if self.weight_format != "int8" or weight.shape[1] % _OUTPUT_GROUP:
            return self.linear(x, weight)
        codes = quantise.four_bit_weights(*quantise.quantise_groups(weight, _OUTPUT_GROUP))
        return ops.matmul(x, codes, False, True)

    def weights(self, weight: Weight) -> Value:
        if not self.weight_format.endswith("int8"):
            return self.floats(weight)
        signed = self.weight_format != "int8"
        return quantise.eight_bit_weights(*quantise.quantise_rows(weight), signed=signed)

    def floats(self, weight: Weight) -> Value:
        if self.weight_format == "fp32":
            return ops.constant(np.ascontiguousarray(weight, np.float32))
        return ops.convert(ops.constant(np.ascontiguousarray(weight, np.float16)), ov.Type.f32)


def rotate(x: Value, rotary_tables: RotaryTables) -> Value:
    cos, sin = rotary_tables
    size = width_of(cos)
    part = x if size == width_of(x) else channels(x, 0, size)
    first, second = channels(part, 0, size // 2), channels(part, size // 2)
    swapped = ops.concat([ops.multiply(second, np.float32(-1)), first], -1)
    rotated = ops.add(ops.multiply(part, cos), ops.multiply(swapped, sin))
    return rotated if part is x else ops.concat([rotated, channels(x, size)], -1)


def gated(gate: Value, up: Value, activation: str) -> Value:
    if activation == "silu":
        return ops.multiply(ops.swish(gate), up)
    return ops.multiply(ops.gelu(gate, "erf" if activation == "gelu" else "tanh"), up)


def scaled(x: Value, factor: float) -> Value:
    return x if factor == 1 else ops.multiply(x, np.float32(factor))


def soft_capped(x: Value, cap: float) -> Value:
    """A cap of 0 is none."""
    return scaled(ops.tanh(scaled(x, 1 / cap)), cap) if cap else x


def by_head(x: Value, size: int) -> Value:
    """Reshapes to [batch, new, heads, size]."""
    return ops.reshape(x, ints(0, 0, width_of(x) // size, size), True)


def merge_heads(x: Value) -> Value:
    return ops.reshape(ops.transpose(x, ints(0, 2, 1, 3)), ints(0, 0, -1), True)


def channels(x: Value, start: int, stop: int = 2**63 - 1) -> Value:
    last = len(x.get_output_partial_shape(0)) - 1
    return ops.slice(x, ints(start), ints(stop), ints(1), ints(last))


def width_of(x: Value, axis: int = -1) -> int:
    return int(x.get_output_partial_shape(0)[axis].get_length())


def results(outputs: dict[str, Value]) -> list[ov.op.Result]:
    nodes = [ops.result(value) for value in outputs.values()]
    for name, node in zip(outputs, nodes, strict=True):
        node.output(0).get_tensor().set_names({name})
    return nodes


def parameter(name: str, shape: list[int], element: ov.Type) -> ov.op.Parameter:
    node = ops.parameter(shape, element, name=name)
    node.output(0).set_names({name})
    return node


def ints(*values: int) -> Value:
    return ops.constant(np.array(values, np.int64))


def _biased(x: Value, bias: Weight | None) -> Value:
    return x if bias is None else ops.add(x, bias.astype(np.float32).reshape(1, 1, -1))


def _size(x: Value, axis: int) -> Value:
    return ops.gather(ops.shape_of(x), ints(axis), 0)
