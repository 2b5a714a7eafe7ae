"""Mixers that keep a state, in exactly the forms that OpenVINO's paging recognises.

A row that the attention mask marks as padding enters the state like any other.
"""

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.graph.builder import Graph, Value, channels, ints, width_of
from ovspec_conversion.specs.head import Weight

_L2_EPS = np.float32(1e-6)


def convolved(graph: Graph, x: Value, weight: Weight, number: int) -> Value:
    """A causal convolution of each channel alone. `weight` is [channels, 1, taps]."""
    width, _, taps = weight.shape
    name = f"cache_params.past.conv.{number}cache_params.present.conv.{number}"
    variable, past = graph.state(name, [width, taps])
    whole = ops.concat([past, ops.transpose(x, ints(0, 2, 1))], -1)
    graph.sinks.append(ops.assign(channels(whole, -taps), variable))
    kernel = ops.constant(weight.astype(np.float32).reshape(width, 1, 1, taps))
    # The state is one token longer than need be, so the first result is not a new token's.
    mixed = channels(ops.group_convolution(whole, kernel, [1], [0], [0], [1]), 1)
    return ops.transpose(mixed, ints(0, 2, 1))


def delta_rule(graph: Graph, qkv: list[Value], log_decay: Value, rate: Value, number: int) -> Value:
    """The gated delta rule. Q, K and V are [batch, new, heads, size], as is the result, and the
    other two are [batch, new, heads]."""
    q, k, v = _unit(qkv[0]), _unit(qkv[1]), qkv[2]
    name = f"cache_params.past.ssm.{number}cache_params.present.ssm.{number}"
    variable, past = graph.state(name, [width_of(v, 2), width_of(k), width_of(v)])
    size = ops.convert(ops.gather(ops.shape_of(q), np.int64(3), np.int64(0)), ov.Type.f32)
    q, k, v = (ops.transpose(each, ints(0, 2, 1, 3)) for each in (q, k, v))
    gates = [ops.transpose(each, ints(0, 2, 1)) for each in (log_decay, rate)]
    sliced = [ops.divide(q, ops.power(size, np.float32(0.5))), k, v, *gates]

    body, shape = _delta_step(), ops.shape_of(v)
    loop = ops.loop(ops.gather(shape, np.int64(2), np.int64(0)), ops.constant(True))
    loop.set_function(body)
    _, *slices, state, results = body.get_parameters()
    _, next_state, next_results = (each.input_value(0) for each in body.get_results())
    for parameter, whole in zip(slices, sliced, strict=True):
        loop.set_sliced_input(parameter, whole.output(0), 0, 1, 1, -1, 2)
    loop.set_merged_input(state, past.output(0), next_state)
    loop.set_merged_input(results, ops.broadcast(np.float32(0), shape).output(0), next_results)
    loop.set_special_body_ports([0, 0])
    mixed, last = (loop.get_iter_value(each, -1) for each in (next_results, next_state))
    loop.validate_and_infer_types()
    # An Assign takes a node, not one of its outputs.
    graph.sinks.append(ops.assign(ops.convert(last, ov.Type.f32), variable))
    return ops.transpose(mixed, ints(0, 2, 1, 3))


def _delta_step() -> ov.Model:
    """One token: the state decays, and is corrected towards recalling the value from the key."""
    place = ops.parameter([], np.int64)
    vectors = [ops.parameter([-1, -1, 1, -1], np.float32) for _ in "qkv"]
    log_decay, rate = (ops.parameter([-1, -1, 1], np.float32) for _ in range(2))
    state, results = (ops.parameter([-1] * 4, np.float32) for _ in range(2))
    q, k, v = (ops.squeeze(each, 2) for each in vectors)
    q, k = ops.unsqueeze(q, -1), ops.unsqueeze(k, -1)
    decayed = ops.multiply(state, ops.unsqueeze(ops.exp(log_decay), -1))
    error = ops.subtract(v, ops.reduce_sum(ops.multiply(decayed, k), -2, False))
    updated = ops.add(decayed, ops.multiply(k, ops.unsqueeze(ops.multiply(error, rate), -2)))
    recalled = ops.reduce_sum(ops.multiply(updated, q), -2, True)
    filled = ops.scatter_update(results, ops.unsqueeze(place, 0), recalled, 2)
    inputs = [place, *vectors, log_decay, rate, state, results]
    return ov.Model([ops.constant([True]), updated, filled], inputs)


def _unit(x: Value) -> Value:
    length = ops.sqrt(ops.add(ops.reduce_sum(ops.multiply(x, x), ints(-1), True), _L2_EPS))
    return ops.multiply(x, ops.divide(np.float32(1), length))
