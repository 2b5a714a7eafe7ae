"""The products of packed matrices, on their own."""

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from ovspec_conversion.storage.ir import core
from ovspec_pipelines.kernels import packing, rewriting, weight_cache
from ovspec_pipelines.kernels.calls import Calls
from ovspec_pipelines.kernels.library import Operation
from ovspec_pipelines.kernels.threads import Threads
from ovspec_pipelines.runners.inference import attach, infer

TYPES = {
    "u8": (ov.Type.u8, 0, 256),
    "i8": (ov.Type.i8, -128, 128),
    "u4": (ov.Type.u4, 0, 16),
    "i4": (ov.Type.i4, -8, 8),
    "u5": (ov.Type.u8, 0, 32),  # GGUF's, in groups of 32
    "f4": (ov.Type.u4, 0, 16),  # with zero points that are not whole
}
GROUPS = {"u5": 32}


def quantised_matrix(rng, kind, rows, groups, group):
    """Weights as NNCF writes them, and their value. The signed kinds have no zero point."""
    element, low, high = TYPES[kind]
    shape = [rows, groups, group] if groups > 1 else [rows, group]

    def integers(shape):
        values = rng.integers(low, high, shape)
        constant = ov.op.Constant(element, ov.Shape(shape), values.ravel().tolist())
        return values, ops.convert(constant, ov.Type.f16)

    values, node = integers(shape)
    if low == 0:
        zeros, zeros_node = integers([*shape[:-1], 1])
        if kind == "f4":
            zeros = np.float16(zeros + rng.integers(0, 64, zeros.shape) / 64)
            zeros_node = ops.constant(zeros)
        values, node = values - zeros, ops.subtract(node, zeros_node)
    scales = rng.uniform(-0.02, 0.02, [*shape[:-1], 1]).astype(np.float16)
    node = ops.reshape(ops.multiply(node, scales), [rows, groups * group], False)
    return (values * scales.astype(np.float64)).reshape(rows, -1), ops.convert(node, ov.Type.f32)


def on_the_kernel(weights, inputs, threads=2):
    x = ops.parameter([-1, 1, inputs], ov.Type.f32)
    model = ov.Model([ops.matmul(x, w, False, True) for w in weights], [x])
    rewriting.install(model, calls := Calls(Threads(threads)), weight_cache.in_memory(model))
    assert len(calls.nodes) == 1
    assert "MatMul" not in [node.get_type_name() for node in model.get_ops()]
    run = running(model, calls)
    return lambda x: [y[:, 0] for y in run(x[:, None])]


def running(model, calls):
    request = core().compile_model(model, "CPU", calls.properties({})).create_infer_request()
    attach(request, calls=calls)

    def run(x):
        request.set_input_tensor(ov.Tensor(x))
        infer(request)
        return [tensor.data.copy() for tensor in request.output_tensors]

    return run


def rounded(x, kind, group):
    """The activations as the kernel documents that it rounds them."""
    block, limit = 32 if group % 64 else 64, 127 if kind.endswith("4") else 32767
    x = x.reshape(len(x), -1, group).copy()
    for start in range(0, group, block):
        part = x[..., start : start + block]
        peak = np.abs(part).max(axis=-1, keepdims=True).clip(1e-30)
        part[:] = np.rint(part * (np.float32(limit) / peak)) * (peak / limit)
    return x.reshape(len(x), -1).astype(np.float64)


@given(
    kind=st.sampled_from(list(TYPES)),
    rows=st.lists(st.integers(1, 70), min_size=1, max_size=3),
    groups=st.integers(1, 4),
    group=st.integers(1, 200) | st.sampled_from([32, 64, 128]),
    tokens=st.integers(1, 50) | st.integers(160, 170),
    threads=st.sampled_from([1, 2, 7]),
)
@example(kind="u4", rows=[3300], groups=2, group=64, tokens=163, threads=1)  # many tiles at a time
@example(kind="u4", rows=[1100], groups=11, group=96, tokens=2, threads=2)  # packed in three slabs
@example(kind="i8", rows=[530], groups=1, group=1000, tokens=2, threads=2)  # and in two
def test_it_equals_numpy_over_random_shapes(kind, rows, groups, group, tokens, threads):
    if kind in GROUPS:
        group = GROUPS[kind]
    rng = np.random.default_rng([*rows, groups, group, tokens])
    values, nodes = zip(*(quantised_matrix(rng, kind, n, groups, group) for n in rows), strict=True)
    x = rng.standard_normal((tokens, groups * group), np.float32)
    x[rng.random(x.shape) < 0.01] *= 300
    x[rng.random(tokens) < 0.1] = 0

    results = on_the_kernel(nodes, groups * group, threads)(x)
    for matrix, result in zip(values, results, strict=True):
        # Float rounding is relative to the terms summed, the zero point's among them.
        terms = np.abs(x).sum(axis=1, keepdims=True) * 0.02 * TYPES[kind][2]
        assert (np.abs(result - rounded(x, kind, group) @ matrix.T) <= 1e-6 * terms).all()


@pytest.mark.parametrize("kind", TYPES)
def test_the_largest_weights_and_activations_do_not_overflow(kind):
    element, low, high = TYPES[kind]
    codes, group = np.repeat([[low], [high - 1]], 256, axis=1), GROUPS.get(kind, 256)
    constant = ov.op.Constant(element, ov.Shape([2, 256 // group, group]), codes.ravel().tolist())
    halves = ops.convert(constant, ov.Type.f16)
    scaled = ops.reshape(ops.multiply(halves, np.ones((2, 1, 1), np.float16)), [2, 256], False)
    x = np.repeat(np.array([[1], [-1]], np.float32), 256, axis=1)
    [result] = on_the_kernel([ops.convert(scaled, ov.Type.f32)], 256)(x)
    np.testing.assert_allclose(result, x @ codes.T, atol=0.05)


@pytest.mark.parametrize("kind", ["u8", "u4", "u5"])
def test_a_tokens_result_does_not_depend_on_the_rest_of_the_pass(kind):
    rng = np.random.default_rng(0)
    group = GROUPS.get(kind, 64)
    multiply = on_the_kernel([quantised_matrix(rng, kind, 40, 192 // group, group)[1]], 192)
    x = rng.standard_normal((163, 192), np.float32)
    alone = np.concatenate([multiply(x[i : i + 1])[0] for i in range(len(x))])
    for count in 2, 5, 7, 29, 59, 163:
        np.testing.assert_array_equal(multiply(x[:count])[0], alone[:count])


@pytest.mark.parametrize(
    ("kind", "group", "bits"),
    [
        ("u4", 64, 4.3125),
        ("i4", 32, 4.5),
        ("f4", 32, 5),
        ("u5", 32, 6),
        ("u8", 32, 9),
    ],
)
def test_a_packed_weight_takes_its_own_bits_and_its_share_of_a_header(kind, group, bits):
    _, weights = quantised_matrix(np.random.default_rng(0), kind, 16, 512 // group, group)
    x = ops.parameter([-1, 512], ov.Type.f32)
    packed = weight_cache.in_memory(ov.Model([ops.matmul(x, weights, False, True)], [x]))
    assert 8 * len(packed.tiles) / (16 * 512) == bits


@pytest.mark.parametrize(
    ("matrix", "problem"),
    [
        ([1, 16, 8, 64, 64, 0], "cut short"),
        ([-1, 16, 8, 64, 64, 0], "cut short"),
        ([0, 17, 8, 64, 64, 0], "cut short"),
        ([0, 16, 8, 32, 32, 0], "wrong width"),
        ([0, 16, 5, 64, 64, 0], "matrix"),
        ([0, 16, 8, 64, 0, 0], "matrix"),
        ([0, 16, 8, 64, 64, 4], "matrix"),
        ([0, 16, 6, 64, 32, 0], "matrix"),
        ([0, 16, 7, 64, 64, 0], "matrix"),
        ([0, 16, 8, 64, 48, 0], "matrix"),
        ([0, 2**62, 8, 64, 64, 0], "matrix"),
        ([0, 16, 8, 64], "number"),
    ],
)
@pytest.mark.parametrize("threads", [1, 2])
def test_a_matrix_that_does_not_fit_its_weights_is_an_error(matrix, problem, threads):
    codes, layout = np.ones((16, 1, 64), np.int8), packing.Layout(8, 64, 64, 0)
    tiles = packing.pack(codes, np.zeros((16, 1)), np.ones((16, 1)), layout)

    def multiply(fields):
        x, calls = ops.parameter([-1, 64], ov.Type.f32), Calls(Threads(threads))
        operation = Operation("PackedMatMul", fields)
        products = calls.add(operation, [tiles, x.output(0)], [(ov.Type.f32, fields[1])])
        return running(ov.Model(products, [x]), calls)(np.ones((1, 64), np.float32))

    np.testing.assert_allclose(multiply([0, 16, *layout]), 64, rtol=1e-2)
    with pytest.raises(RuntimeError, match=problem):
        multiply(matrix)


def test_products_of_equal_activations_keep_their_own_weights():
    """OpenVINO merges the two activations, and then any nodes that look alike."""
    rng, x = np.random.default_rng(0), ops.parameter([-1, 64], ov.Type.f32)
    values, nodes = zip(*(quantised_matrix(rng, "i8", 16, 1, 64) for _ in range(2)), strict=True)
    model = ov.Model([ops.matmul(ops.abs(x), w, False, True) for w in nodes], [x])
    rewriting.install(model, calls := Calls(Threads(1)), weight_cache.in_memory(model))
    results = running(model, calls)(np.ones((1, 64), np.float32))
    np.testing.assert_allclose(np.concatenate(results), np.sum(values, axis=2), atol=1e-3)
