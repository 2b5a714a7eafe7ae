"""Translates projections, and the mixers: the operations in which tokens meet one another."""

import openvino as ov

from ovspec_conversion.graph import compressed
from ovspec_pipelines.kernels.decoder import program
from ovspec_pipelines.kernels.decoder.builder import TOKENS, Value, require
from ovspec_pipelines.kernels.decoder.program import NOTHING, STRIP, Binary, Reduction, Unary
from ovspec_pipelines.kernels.decoder.row_ops import Translator
from ovspec_pipelines.kernels.decoder.segment import Segment, argument, integers, shape_of
from ovspec_pipelines.passes.paging import ATTENTION, CONVOLUTION, DELTA_NET

# Of PagedAttention's inputs. The others after the scale turn on options that the kernel lacks.
_KEY_CACHE, _SCALE, _WINDOW, _SINKS = 3, 9, 10, 20


def matmul(segment: Segment, node: ov.Node) -> list[Value]:
    """Projections of the same activations, such as Q, K and V, become one step."""
    matrix, source = compressed.match(node, any_form=True), node.input_value(0)
    place = segment.places.get(node.get_friendly_name())
    require(matrix and place)
    assert matrix and place
    x, transposed = segment.value(source), node.get_attributes()["transpose_a"]
    if transposed:
        x = x._replace(addresses=x.addresses.swapaxes(-1, -2))
    require(x.experts == matrix.experts and x.addresses.size == TOKENS * matrix.inputs)
    if source not in segment.products:
        segment.products[source] = program.MatMul(segment.dense(x), [])
        segment.emit(segment.products[source], x.experts)
    y = segment.buffer(matrix.rows)
    projection = program.Projection(y, place.offset, *place.layout)
    segment.products[source].projections.append(projection)
    return [segment.whole(y, shape_of(node.output(0), x.experts), x.experts)]


def _attention(segment: Segment, node: ov.Node) -> list[Value]:
    for index in set(range(_SCALE + 1, node.get_input_size())) - {_WINDOW, _SINKS}:
        option = node.input_value(index).get_node()
        if not option.get_friendly_name().startswith(("max_context_len", "qq_bias")):
            values = argument(node, index)
            require(not values.size or (shape_of(option.output(0)) == () and values[0] == 0))
    facts, layout = node.get_rt_info(), segment.layout
    kv_heads, key_size = (facts[name].astype(int) for name in ("num_k_heads", "k_head_size"))
    q, k, v = (segment.dense(segment.value(node.input_value(i))) for i in range(3))
    [window], sinks, heads = integers(node, _WINDOW), argument(node, _SINKS), q.width // key_size
    require(key_size % 8 == 0 and v.width % (kv_heads * STRIP) == 0 and heads % kv_heads == 0)
    require(sinks.size in (0, heads) and k.width == kv_heads * key_size)
    scale = segment.table(argument(node, _SCALE))

    cache = node.input_value(_KEY_CACHE).get_node().get_friendly_name()
    if cache in layout.slots:
        k = v = NOTHING
    else:
        pool = int(window > 0 and layout.frees_windows)
        layout.slots[cache] = pool, layout.key_channels[pool], layout.value_channels[pool]
        layout.key_channels[pool] += k.width + kv_heads * program.SCALE_CHANNELS
        layout.value_channels[pool] += v.width
    slot = layout.slots[cache]
    require(window or not slot[0])
    layout.window = max(layout.window, window * slot[0])

    def record(y: program.Buffer) -> program.Attention:
        learnt = segment.table(sinks) if sinks.size else NOTHING
        return program.Attention(y, q, k, v, heads, kv_heads, window, *slot, scale, learnt)

    return [segment.step(record, shape_of(node.output(0)))]


def _convolution(segment: Segment, node: ov.Node) -> list[Value]:
    x, shape = segment.dense(segment.value(node.input_value(0))), shape_of(node.output(0))
    channels, inputs, taps = shape_of(node.input_value(2))
    require(channels == x.width and inputs == 1 and taps > 1)
    weights = segment.table(argument(node, 2).reshape(channels, taps).T)
    state = _reserve(segment, channels * (taps - 1))
    mixed = segment.step(lambda y: program.Convolution(y, x, weights, state), shape)
    bias = argument(node, 3)
    return [segment.combine(Binary.ADD, mixed, segment.constant(bias)) if bias.size else mixed]


def _delta_net(segment: Segment, node: ov.Node) -> list[Value]:
    q, k, v, gate, rate = (segment.value(node.input_value(i)) for i in (0, 1, 2, 4, 5))
    (_, key_heads, key_size), (_, heads, size) = k.addresses.shape, v.addresses.shape
    require(key_size % 4 == 0 and size % STRIP == 0 and heads % key_heads == 0)
    options = node.get_attributes()
    if options["use_qk_l2norm"]:
        q, k = (
            _unit(segment, q, options["q_l2_norm_eps"]),
            _unit(segment, k, options["k_l2_norm_eps"]),
        )
    q = segment.combine(Binary.MULTIPLY, q, segment.scalar(key_size**-0.5))
    qs, ks, vs, decays, rates = map(segment.dense, (q, k, v, segment.map(Unary.EXP, gate), rate))
    state = _reserve(segment, heads * key_size * size)
    return [
        segment.step(
            lambda y: program.DeltaNet(y, qs, ks, vs, decays, rates, key_heads, state),
            shape_of(node.output(0)),
        )
    ]


def _unit(segment: Segment, x: Value, eps: float) -> Value:
    squares = segment.reduce(Reduction.SUM_OF_SQUARES, x)
    length = segment.map(Unary.SQRT, segment.combine(Binary.ADD, squares, segment.scalar(eps)))
    return segment.combine(Binary.DIVIDE, x, length)


def _reserve(segment: Segment, floats: int) -> int:
    """Room in each sequence's state, starting on a cache line."""
    start = segment.layout.state_floats
    segment.layout.state_floats += -(-floats // STRIP) * STRIP
    return start


MIXERS: dict[str, Translator] = {
    ATTENTION: _attention,
    CONVOLUTION: _convolution,
    DELTA_NET: _delta_net,
}
