"""A head's arithmetic as a stateful OpenVINO model.

The inputs, the `d2t` output and three node names are those that OpenVINO GenAI looks for, so that
it can run the same folder.
"""

from functools import cached_property
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino.op.util import Variable, VariableInfo

from ovspec_conversion import quantise
from ovspec_conversion.head import HeadSpec, Layer, Weight
from ovspec_conversion.passes.taps import HIDDEN

TAPS_INPUT = "hidden_states"
PROJECTED = "fc"  # the node that holds the head's hidden state for a verified token
D2T = "d2t"
_OUTPUT_GROUP = 64

Value = Any  # a node or an output: the opset takes either


def build_head(head: HeadSpec, weight_format: str) -> ov.Model:
    """`head` must have its output layer. `weight_format` is int8, signed int8, fp16 or fp32."""
    return Builder(head, weight_format).model()


class Builder:
    def __init__(self, head: HeadSpec, weight_format: str) -> None:
        self.head = head
        self.weight_format = weight_format
        self.ids = _input("input_ids", [-1, -1], ov.Type.i64)  # [batch, new]
        self.mask = _input("attention_mask", [-1, -1], ov.Type.i64)  # [batch, past + new]
        self.positions = _input("position_ids", [3] * bool(head.rope.axes) + [-1, -1], ov.Type.i64)
        self.taps = _input(TAPS_INPUT, [-1, -1, -1], ov.Type.f32)
        self.beams = _input("beam_idx", [-1], ov.Type.i32)
        self.sinks: list[ov.Node] = []
        self.masks = {
            window: self.causal_mask(window) for window in {x.window for x in head.layers}
        }

    def model(self) -> ov.Model:
        head = self.head
        assert head.output is not None
        z = self.layers(self.project_taps(), self.norm(self.embed(), head.embedding_norm))
        z.set_friendly_name("midlayer")
        normed = z if head.output_norm is None else self.norm(z, head.output_norm)

        outputs = {
            "logits": ops.matmul(normed, self.output_weights(head.output), False, True),
            HIDDEN: normed if head.feeds_norm_back else z,
            D2T: ops.constant(head.d2t, name=D2T),
        }
        results = []
        for name, value in outputs.items():
            results.append(ops.result(value))
            results[-1].output(0).get_tensor().set_names({name})
        inputs = [self.ids, self.mask, self.positions, self.taps, self.beams]
        return ov.Model(results, self.sinks, inputs, "eagle3_head")

    def layers(self, z: Value, embedded: Value | None) -> Value:
        """Without `embedded`, they are an ordinary decoder's."""
        for number, layer in enumerate(self.head.layers):
            x = normed = self.norm(z, layer.hidden_norm)
            if number == 0 and embedded is not None:
                x = ops.concat([embedded, normed], -1)
                z = normed if self.head.norm_before_residual else z
            h = ops.add(z, self.attention(x, layer, number))
            z = ops.add(h, self.mlp(self.norm(h, layer.mlp_norm), layer))
        return z

    def project_taps(self) -> Value:
        taps, norms = self.taps, self.head.tap_norms
        if self.head.taps_norm is not None:
            taps = self.norm(taps, self.head.taps_norm)
        if norms:
            parts = ops.split(taps, -1, len(norms)).outputs()
            taps = ops.concat([self.norm(*pair) for pair in zip(parts, norms, strict=True)], -1)
        # Never int8: one scale for a row would erase the small weights that read huge channels.
        fc = _floats(self.head.fc, "fp32" if self.weight_format == "fp32" else "fp16")
        projected = _biased(ops.matmul(taps, fc, False, True), self.head.fc_bias)
        projected.set_friendly_name(PROJECTED)
        return projected

    def embed(self) -> Value:
        if self.head.embedding is None:  # A stand-in of no size, replaced at load.
            shape = _ints(self.head.vocab_size, len(self.head.embedding_norm))
            table = ops.broadcast(np.float32(0), shape)
        else:
            table = self.weights(self.head.embedding)
        table.set_friendly_name("embed_tokens")
        return ops.gather(table, self.ids, 0)

    def attention(self, x: Value, layer: Layer, number: int) -> Value:
        q, k, v = (
            self.split_heads(self.linear(x, layer, name), len(getattr(layer, name)), norm)
            for name, norm in (("q", layer.q_norm), ("k", layer.k_norm), ("v", None))
        )
        k = self.with_past(self.rotate(k), layer, f"{number}.key")
        v = self.with_past(v, layer, f"{number}.value")
        mask, scale = self.masks[layer.window], np.float32(self.head.head_dim**-0.5)
        mixed = ops.scaled_dot_product_attention(self.rotate(q), k, v, mask, scale, causal=False)
        merged = ops.reshape(ops.transpose(mixed, _ints(0, 2, 1, 3)), _ints(0, 0, -1), True)
        return self.linear(merged, layer, "o")

    def split_heads(self, x: Value, width: int, norm: Weight | None) -> Value:
        """To [batch, heads, new, head_dim]."""
        x = ops.reshape(x, _ints(0, 0, width // self.head.head_dim, self.head.head_dim), True)
        return ops.transpose(x if norm is None else self.norm(x, norm), _ints(0, 2, 1, 3))

    @cached_property
    def turns(self) -> list[Value]:
        """Cosines and sines, [batch, 1, new, channels that turn]."""
        rates, gain = self.head.rope.rates(self.head.head_dim)
        positions = ops.convert(self.positions, ov.Type.f32)
        if axes := self.head.rope.axes:
            by_channel = ops.gather(positions, _ints(*axes, *axes), 0)
            positions = ops.unsqueeze(ops.transpose(by_channel, _ints(1, 2, 0)), 1)
        else:
            positions = ops.unsqueeze(positions, _ints(1, 3))
        angles = ops.multiply(positions, np.tile(rates, 2).astype(np.float32))
        tables = ops.cos(angles), ops.sin(angles)
        return [table if gain == 1 else ops.multiply(table, np.float32(gain)) for table in tables]

    def rotate(self, x: Value) -> Value:
        def channels(x: Value, start: int, stop: int = 2**63 - 1) -> Value:
            return ops.slice(x, _ints(start), _ints(stop), _ints(1), _ints(3))

        cos, sin = self.turns
        size = cos.get_output_partial_shape(0)[-1].get_length()
        part = x if size == self.head.head_dim else channels(x, 0, size)
        first, second = channels(part, 0, size // 2), channels(part, size // 2)
        swapped = ops.concat([ops.multiply(second, np.float32(-1)), first], -1)
        turned = ops.add(ops.multiply(part, cos), ops.multiply(swapped, sin))
        return turned if part is x else ops.concat([turned, channels(x, size)], -1)

    def with_past(self, new: Value, layer: Layer, name: str) -> Value:
        """Appends to the cache, and repeats each KV head for the queries that share it."""
        size = self.head.head_dim
        kv_heads, heads = len(layer.k) // size, len(layer.q) // size
        info = VariableInfo()
        info.data_shape = ov.PartialShape([-1, kv_heads, -1, size])
        info.data_type = ov.Type.f32
        info.variable_id = f"past_key_values.{name}present.{name}"
        variable = Variable(info)

        batch = _size(self.ids, 0)
        empty = ops.broadcast(np.float32(0), ops.concat([batch, _ints(kv_heads, 0, size)], 0))
        past = ops.gather(ops.read_value(empty, variable), self.beams, 0)
        present = ops.concat([past, new], -2)
        self.sinks.append(ops.assign(present, variable))
        if kv_heads == heads:
            return present
        repeats = _ints(1, 1, heads // kv_heads, 1, 1)
        repeated = ops.broadcast(ops.unsqueeze(present, 2), repeats, broadcast_spec="BIDIRECTIONAL")
        return ops.reshape(repeated, _ints(0, heads, -1, size), True)

    def causal_mask(self, window: int) -> Value:
        """Additive, [batch, 1, new, past + new]."""
        total, new = (ops.squeeze(_size(port, 1), 0) for port in (self.mask, self.ids))
        zero, one = np.int64(0), np.int64(1)
        keys = ops.range(zero, total, one, ov.Type.i64)
        queries = ops.unsqueeze(ops.range(ops.subtract(total, new), total, one, ov.Type.i64), 1)
        real = ops.unsqueeze(ops.not_equal(self.mask, zero), _ints(1, 2))
        visible = ops.logical_and(ops.less_equal(keys, queries), real)
        if window:
            near = ops.greater(keys, ops.subtract(queries, np.int64(window)))
            visible = ops.logical_and(visible, near)
        return ops.select(visible, np.float32(0), np.float32(np.finfo(np.float16).min))

    def mlp(self, x: Value, layer: Layer) -> Value:
        gate, activation = self.linear(x, layer, "gate"), self.head.activation
        if activation == "silu":
            gate = ops.swish(gate)
        else:
            gate = ops.gelu(gate, "erf" if activation == "gelu" else "tanh")
        return self.linear(ops.multiply(gate, self.linear(x, layer, "up")), layer, "down")

    def norm(self, x: Value, weight: Weight) -> Value:
        mean_square = ops.reduce_mean(ops.power(x, np.float32(2)), _ints(-1), True)
        rms = ops.sqrt(ops.add(mean_square, np.float32(self.head.norm_eps)))
        scale = ops.constant(weight.astype(np.float32).reshape(1, 1, -1))
        return ops.multiply(scale, ops.multiply(x, ops.divide(np.float32(1), rms)))

    def linear(self, x: Value, layer: Layer, name: str) -> Value:
        product = ops.matmul(x, self.weights(getattr(layer, name)), False, True)
        return _biased(product, layer.biases.get(name))

    def weights(self, weight: Weight) -> Value:
        if not self.weight_format.endswith("int8"):
            return _floats(weight, self.weight_format)
        signed = self.weight_format != "int8"
        return quantise.eight_bit_weights(*quantise.quantise_rows(weight), signed=signed)

    def output_weights(self, weight: Weight) -> Value:
        """4 bits beside int8: this is most of what a call reads, and only its ranking matters."""
        if self.weight_format != "int8" or weight.shape[1] % _OUTPUT_GROUP:
            return self.weights(weight)
        return quantise.four_bit_weights(*quantise.quantise_groups(weight, _OUTPUT_GROUP))


def _biased(x: Value, bias: Weight | None) -> Value:
    return x if bias is None else ops.add(x, bias.astype(np.float32).reshape(1, 1, -1))


def _floats(weight: Weight, weight_format: str) -> Value:
    if weight_format == "fp32":
        return ops.constant(weight.astype(np.float32))
    return ops.convert(ops.constant(weight.astype(np.float16)), ov.Type.f32)


def _input(name: str, shape: list[int], element: ov.Type) -> ov.op.Parameter:
    parameter = ops.parameter(shape, element, name=name)
    parameter.output(0).set_names({name})
    return parameter


def _ints(*values: int) -> Value:
    return ops.constant(np.array(values, np.int64))


def _size(x: Value, axis: int) -> Value:
    return ops.gather(ops.shape_of(x), _ints(axis), 0)
