import ctypes
import itertools
import logging
import re
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ovspec
import tiny
from ovspec.bench import prompts
from ovspec_conversion.graph.compressed import match
from ovspec_conversion.storage.files import cache_folder
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.kernels import library, packing, rewriting, weight_cache
from ovspec_pipelines.speculation import profiler
from support import COSTS, batch, engine_of

TYPES = {
    "u8": (ov.Type.u8, 0, 256),
    "i8": (ov.Type.i8, -128, 128),
    "u4": (ov.Type.u4, 0, 16),
    "i4": (ov.Type.i4, -8, 8),
}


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
        values, node = values - zeros, ops.subtract(node, zeros_node)
    scales = rng.uniform(-0.02, 0.02, [*shape[:-1], 1]).astype(np.float16)
    node = ops.reshape(ops.multiply(node, scales), [rows, groups * group], False)
    return (values * scales.astype(np.float64)).reshape(rows, -1), ops.convert(node, ov.Type.f32)


def on_the_kernel(weights, inputs, threads=2):
    x = ops.parameter([-1, 1, inputs], ov.Type.f32)
    model = ov.Model([ops.matmul(x, w, False, True) for w in weights], [x])
    rewriting.install(model, weight_cache.in_memory(model), [])
    kinds = [node.get_type_name() for node in model.get_ops()]
    assert (kinds.count("PackedMatMul"), kinds.count("MatMul")) == (1, 0)
    properties = {"INFERENCE_PRECISION_HINT": "f32", "INFERENCE_NUM_THREADS": threads}
    compiled = core().compile_model(model, "CPU", properties)
    return lambda x: [y[:, 0] for y in compiled(x[:, None]).to_tuple()]


def rounded(x, kind, group):
    """The activations as the kernel documents that it rounds them."""
    block, limit = 32 if group % 64 else 64, 32767 if kind.endswith("8") else 127
    x = x.reshape(len(x), -1, group).copy()
    for start in range(0, group, block):
        part = x[..., start : start + block]
        peak = np.abs(part).max(axis=-1, keepdims=True).clip(1e-30)
        part[:] = np.rint(part * (np.float32(limit) / peak)) * (peak / limit)
    return x.reshape(len(x), -1).astype(np.float64)


def test_the_kernel_is_built_and_usable():
    assert library.unavailable() is None


@given(
    kind=st.sampled_from(list(TYPES)),
    rows=st.lists(st.integers(1, 70), min_size=1, max_size=3),
    groups=st.integers(1, 4),
    group=st.integers(1, 200) | st.sampled_from([32, 64, 128]),
    tokens=st.integers(1, 30),
    threads=st.integers(1, 2),
)
def test_it_equals_numpy_over_random_shapes(kind, rows, groups, group, tokens, threads):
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
    codes = np.repeat([[low], [high - 1]], 256, axis=1)
    constant = ov.op.Constant(element, ov.Shape(codes.shape), codes.ravel().tolist())
    scaled = ops.multiply(ops.convert(constant, ov.Type.f16), np.ones((2, 1), np.float16))
    x = np.repeat(np.array([[1], [-1]], np.float32), 256, axis=1)
    [result] = on_the_kernel([ops.convert(scaled, ov.Type.f32)], 256)(x)
    np.testing.assert_allclose(result, x @ codes.T, atol=0.05)


@pytest.mark.parametrize("kind", ["u8", "u4"])
def test_a_tokens_result_does_not_depend_on_the_rest_of_the_pass(kind):
    rng = np.random.default_rng(0)
    multiply = on_the_kernel([quantised_matrix(rng, kind, 40, 3, 64)[1]], 192)
    x = rng.standard_normal((29, 192), np.float32)
    alone = np.concatenate([multiply(x[i : i + 1])[0] for i in range(len(x))])
    for count in 2, 5, 7, 29:
        np.testing.assert_array_equal(multiply(x[:count])[0], alone[:count])


@pytest.mark.skipif(not Path("/usr/include/simde").exists(), reason="needs libsimde-dev")
def test_every_variant_gives_the_bits_that_this_processors_does(tmp_path):
    """SIMDe emulates their instructions."""
    sources = Path(library.__file__).with_name("csrc")
    files = [
        sources / f"x86/{name}.cpp" for name in ("avx2", "avx_vnni", "avx512_vnni", "quantise")
    ]
    flags = ["-std=c++17", "-shared", "-fPIC", "-w", "-Wno-psabi", "-mavx2", "-mfma", "-mf16c"]
    flags += ["-DOVSPEC_EMULATE", f"-I{sources}", "-o", tmp_path / "variants.so"]
    subprocess.run(["g++", *flags, Path(__file__).with_name("variants.cpp"), *files], check=True)
    emulated, rng = ctypes.CDLL(tmp_path / "variants.so"), np.random.default_rng(0)

    for kind, group in itertools.product(TYPES, (24, 96, 128)):
        node = quantised_matrix(rng, kind, 16, 2, group)[1]
        x = rng.standard_normal((12, 2 * group), np.float32)
        x[1], x[2] = 1, -1
        [expected] = on_the_kernel([node], 2 * group)(x)
        matrix = match(ops.matmul(x, node, False, True))
        tile = packing.pack(*matrix.arrays(), matrix.bits)
        for variant, most in enumerate((6, 6, 12)):
            for count in range(1, most + 1):
                y = np.empty((count, 16), np.float32)
                emulated.multiply(
                    variant, matrix.bits, 2 * group, group, count, *(a.ctypes for a in (tile, x, y))
                )
                np.testing.assert_array_equal(y, expected[:count])


def operations(pipe):
    graph = engine_of(pipe).target._request.get_compiled_model().get_runtime_model()
    return [node.get_rt_info()["layerType"].astype(str) for node in graph.get_ops()]


@pytest.mark.parametrize(
    ("weights", "bound"), [(None, 1e-4), pytest.param("int4", 0.01, marks=pytest.mark.slow)]
)
def test_a_real_model_runs_wholly_on_it_and_predicts_as_stock_kernels_do(weights, bound, smol):
    text = max((prompt.text for prompt in prompts.read(None)), key=len)
    scores = []
    for exact in False, True:
        pipe = ovspec.LLMPipeline(
            smol(weights) / "target", exact=exact, kernels="stock" if exact else "auto"
        )
        assert ("FullyConnected" in operations(pipe)) == exact
        runner, ids = engine_of(pipe).target, pipe.get_tokenizer().encode(text).input_ids.data[0]
        runner.admit(0, ids.tolist(), reuse=False)
        logits = runner.forward([SequenceInput(0, 0, ids.tolist(), logits=len(ids))])[0].logits
        scores.append(logits - np.logaddexp.reduce(logits.astype(float), axis=1, keepdims=True))
    divergence = (np.exp(scores[1]) * (scores[1] - scores[0])).sum(axis=1)
    assert divergence.mean() < bound
    ours, stock = (np.exp(-each[np.arange(len(ids) - 1), ids[1:]].mean()) for each in scores)
    assert ours == pytest.approx(stock, rel=0.01)  # perplexity


@pytest.mark.parametrize(
    ("module", "name", "value", "reason"),
    [
        (library, "_path", None, "C++ compiler"),
        (library.platform, "machine", "aarch64", "aarch64"),
        (library.ov, "get_version", "2027.0.0-1-abc", "openvino 2027.0.0"),
    ],
)
def test_without_it_everything_works_and_one_line_says_why(
    module, name, value, reason, converted, random_head, monkeypatch, caplog
):
    target, head = converted("llama", "int8"), ovspec.draft_model(random_head)
    stock = ovspec.LLMPipeline(target, draft_model=head, kernels="stock")
    monkeypatch.setattr(module, name, lambda: value)
    monkeypatch.setattr(library, "unavailable", library.unavailable.__wrapped__)
    with caplog.at_level(logging.WARNING, "ovspec"):
        pipe = ovspec.LLMPipeline(target, draft_model=head)
    [line] = caplog.messages
    assert "stock kernels are in use" in line
    assert reason in line
    assert "Reference" not in operations(pipe)
    ours, theirs = (p.generate(batch(tiny.tokens(9)), max_new_tokens=9) for p in (pipe, stock))
    assert ours.tokens == theirs.tokens


@pytest.mark.parametrize("stock_is_faster", [False, True])
def test_beside_amx_a_timing_chooses_the_kernels(stock_is_faster, converted, monkeypatch, tmp_path):
    seconds = [2.0, 1.0] if stock_is_faster else [1.0, 2.0]
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path))
    monkeypatch.setattr(library, "has_amx", lambda: True)
    monkeypatch.setattr(profiler, "measure", lambda _: replace(COSTS, passes=[seconds.pop(0)] * 12))
    for _ in range(2):  # The second start has no timings left to take.
        pipe = ovspec.LLMPipeline(converted("llama", "int8"))
        assert ("FullyConnected" in operations(pipe)) == stock_is_faster


def test_a_damaged_cache_does_not_change_the_output(converted, monkeypatch, tmp_path):
    target = converted("llama", "int4")
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path))

    def answer():
        return ovspec.LLMPipeline(target).generate(batch(tiny.tokens(9)), max_new_tokens=9).tokens

    expected = answer()
    [tiles] = cache_folder("packed").glob("*/*/tiles.bin")
    tiles.write_bytes(tiles.read_bytes()[:1000])
    assert answer() == expected


@pytest.mark.skipif(sys.platform != "linux", reason="reads an ELF file")
def test_the_library_has_no_search_path():
    tags = re.findall(
        r"\((\w+)\)", subprocess.check_output(["readelf", "-d", library._path()], text=True)
    )
    assert "NEEDED" in tags
    assert not {"RPATH", "RUNPATH"} & set(tags)
