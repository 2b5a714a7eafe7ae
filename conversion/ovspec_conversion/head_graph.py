"""A head's arithmetic as a stateful OpenVINO model.

The inputs, the `d2t` output and three node names are those that OpenVINO GenAI looks for, so that
it can run the same folder.
"""

from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from openvino.op.util import Variable, VariableInfo

from ovspec_conversion.head import HeadSpec, Weight
from ovspec_conversion.passes.taps import HIDDEN
from ovspec_conversion.quantise import quantise_groups, quantise_rows

TAPS_INPUT = "hidden_states"
PROJECTED = "fc"  # the node that holds the head's hidden state for a verified token
D2T = "d2t"
_OUTPUT_GROUP = 64

Value = Any  # a node or an output: the opset takes either


def build_head(head: HeadSpec, weight_format: str) -> ov.Model:
    """`head` must have its output layer. `weight_format` is int8, fp16 or fp32."""
    return _Builder(head, weight_format).model()


class _Builder:
    def __init__(self, head: HeadSpec, weight_format: str) -> None:
        self.head = head
        self.weight_format = weight_format
        self.ids = _input("input_ids", [-1, -1], ov.Type.i64)  # [batch, new]
        self.mask = _input("attention_mask", [-1, -1], ov.Type.i64)  # [batch, past + new]
        self.positions = _input("position_ids", [-1, -1], ov.Type.i64)
        self.taps = _input(TAPS_INPUT, [-1, -1, -1], ov.Type.f32)
        self.beams = _input("beam_idx", [-1], ov.Type.i32)
        self.sinks: list[ov.Node] = []

    def model(self) -> ov.Model:
        head = self.head
        assert head.output is not None
        g = self.project_taps()
        embedded = self.norm(self.embed(), head.embedding_norm)
        x = ops.concat([embedded, self.norm(g, head.hidden_norm)], -1)
        h = ops.add(g, self.attention(x))
        z = ops.add(h, self.mlp(self.norm(h, head.mlp_norm)), name="midlayer")
        normed = z if head.output_norm is None else self.norm(z, head.output_norm)

        outputs = {
            "logits": ops.matmul(normed, self.output_weights(head.output), False, True),
            HIDDEN: z,
            D2T: ops.constant(head.d2t, name=D2T),
        }
        results = []
        for name, value in outputs.items():
            results.append(ops.result(value))
            results[-1].output(0).get_tensor().set_names({name})
        inputs = [self.ids, self.mask, self.positions, self.taps, self.beams]
        return ov.Model(results, self.sinks, inputs, "eagle3_head")

    def project_taps(self) -> Value:
        taps, norms = self.taps, self.head.tap_norms
        if norms:
            parts = ops.split(taps, -1, len(norms)).outputs()
            taps = ops.concat([self.norm(*pair) for pair in zip(parts, norms, strict=True)], -1)
        # Never int8: one scale for a row would erase the small weights that read huge channels.
        fc = _floats(self.head.fc, "fp32" if self.weight_format == "fp32" else "fp16")
        return ops.matmul(taps, fc, False, True, name=PROJECTED)

    def embed(self) -> Value:
        if self.head.embedding is None:  # A stand-in of no size, replaced at load.
            shape = _ints(self.head.vocab_size, len(self.head.embedding_norm))
            table = ops.broadcast(np.float32(0), shape)
        else:
            table = self.weights(self.head.embedding)
        table.set_friendly_name("embed_tokens")
        return ops.gather(table, self.ids, 0)

    def attention(self, x: Value) -> Value:
        head = self.head
        q, k, v = (self.split_heads(x, weight) for weight in (head.q, head.k, head.v))
        q, k = self.rotate(q, k)
        k, v = self.with_past(k, "key"), self.with_past(v, "value")
        scale = np.float32(head.head_dim**-0.5)
        mixed = ops.scaled_dot_product_attention(q, k, v, self.causal_mask(), scale, causal=False)
        merged = ops.reshape(ops.transpose(mixed, _ints(0, 2, 1, 3)), _ints(0, 0, -1), True)
        return self.linear(merged, head.o)

    def split_heads(self, x: Value, weight: Weight) -> Value:
        """Projects to [batch, heads, new, head_dim]."""
        shape = _ints(0, 0, len(weight) // self.head.head_dim, self.head.head_dim)
        return ops.transpose(ops.reshape(self.linear(x, weight), shape, True), _ints(0, 2, 1, 3))

    def rotate(self, *states: Value) -> list[Value]:
        size = self.head.head_dim
        rates = np.tile(self.head.rope_theta ** -(np.arange(0, size, 2) / size), 2)
        positions = ops.unsqueeze(ops.convert(self.positions, ov.Type.f32), _ints(1, 3))
        angles = ops.multiply(positions, rates.astype(np.float32))
        cos, sin = ops.cos(angles), ops.sin(angles)

        def turned(x: Value) -> Value:
            first = ops.slice(x, _ints(0), _ints(size // 2), _ints(1), _ints(3))
            second = ops.slice(x, _ints(size // 2), _ints(2**63 - 1), _ints(1), _ints(3))
            swapped = ops.concat([ops.multiply(second, np.float32(-1)), first], -1)
            return ops.add(ops.multiply(x, cos), ops.multiply(swapped, sin))

        return [turned(x) for x in states]

    def with_past(self, new: Value, kind: str) -> Value:
        """Appends to the cache, and repeats each KV head for the queries that share it."""
        size = self.head.head_dim
        kv_heads, heads = len(self.head.k) // size, len(self.head.q) // size
        info = VariableInfo()
        info.data_shape = ov.PartialShape([-1, kv_heads, -1, size])
        info.data_type = ov.Type.f32
        info.variable_id = f"past_key_values.0.{kind}present.0.{kind}"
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

    def causal_mask(self) -> Value:
        """Additive, [batch, 1, new, past + new]."""
        total, new = (ops.squeeze(_size(port, 1), 0) for port in (self.mask, self.ids))
        zero, one = np.int64(0), np.int64(1)
        keys = ops.range(zero, total, one, ov.Type.i64)
        queries = ops.unsqueeze(ops.range(ops.subtract(total, new), total, one, ov.Type.i64), 1)
        real = ops.unsqueeze(ops.not_equal(self.mask, zero), _ints(1, 2))
        visible = ops.logical_and(ops.less_equal(keys, queries), real)
        return ops.select(visible, np.float32(0), np.float32(np.finfo(np.float16).min))

    def mlp(self, x: Value) -> Value:
        gated = ops.multiply(
            ops.swish(self.linear(x, self.head.gate)), self.linear(x, self.head.up)
        )
        return self.linear(gated, self.head.down)

    def norm(self, x: Value, weight: Weight) -> Value:
        mean_square = ops.reduce_mean(ops.power(x, np.float32(2)), _ints(-1), True)
        rms = ops.sqrt(ops.add(mean_square, np.float32(self.head.norm_eps)))
        scale = ops.constant(weight.astype(np.float32).reshape(1, 1, -1))
        return ops.multiply(scale, ops.multiply(x, ops.divide(np.float32(1), rms)))

    def linear(self, x: Value, weight: Weight) -> Value:
        return ops.matmul(x, self.weights(weight), False, True)

    def weights(self, weight: Weight) -> Value:
        if self.weight_format != "int8":
            return _floats(weight, self.weight_format)
        # Unsigned with a zero point, as NNCF writes them: every plugin has a fast path for that.
        codes, scales = quantise_rows(weight)
        unsigned = ops.convert(ops.constant(codes.view(np.uint8) ^ 128), ov.Type.f16)
        zeros = ops.convert(ops.constant(np.full(scales.shape, 128, np.uint8)), ov.Type.f16)
        return ops.convert(ops.multiply(ops.subtract(unsigned, zeros), scales), ov.Type.f32)

    def output_weights(self, weight: Weight) -> Value:
        """4 bits beside int8: this is most of what a call reads, and only its ranking matters."""
        if self.weight_format != "int8" or weight.shape[1] % _OUTPUT_GROUP:
            return self.weights(weight)
        codes, zeros, scales = quantise_groups(weight, _OUTPUT_GROUP)
        groups = ops.multiply(ops.subtract(_nibbles(codes), _nibbles(zeros)), scales)
        return ops.convert(ops.reshape(groups, _ints(*weight.shape), False), ov.Type.f32)


def _nibbles(values: Weight) -> Value:
    pairs = np.pad(values.ravel(), (0, values.size % 2)).reshape(-1, 2)
    tensor = ov.Tensor(ov.Type.u4, values.shape)
    tensor.data.view(np.uint8)[:] = pairs[:, 0] | pairs[:, 1] << 4  # The first is in the low bits.
    return ops.convert(ov.op.Constant(tensor), ov.Type.f16)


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
