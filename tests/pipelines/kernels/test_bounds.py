"""Whatever the Decoder is given, it stays within its arrays. test_builds.py also runs these tests
under AddressSanitizer."""

import ctypes
import platform
from contextlib import suppress

import numpy as np
import openvino as ov
import pytest

import tiny
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.kernels.decoder import program
from ovspec_pipelines.runners.inference import infer
from passes import prefill, runner_of

EXTREMES = -(2**31), -1, 0, 1, 33, 10**6, 2**31 - 1


def after_a_pass(folder):
    """A request whose inputs are those of a good pass of two sequences, one with a draft."""
    runner = runner_of(folder)
    draft = Draft((1, 2, 3), (ROOT, ROOT, 1) if runner.limits.tree_context else (ROOT, 0, 1))
    for key in 0, 1:
        runner.admit(key, [0] * 70, reuse=False)
    runner.forward(
        [SequenceInput(0, 0, tiny.tokens(40), logits=1), SequenceInput(1, 0, [5], draft, logits=4)]
    )
    return runner._request


@pytest.mark.parametrize(
    ("family", "name", "place", "value", "problem"),
    [
        ("llama", "block_indices", 1, 10**6, "block id"),
        ("llama", "block_indices", 0, -1, "block id"),
        ("llama", "block_indices_begins", 1, 1, "too few blocks"),
        ("llama", "past_lens", 1, 2**31 - 1, "too few blocks"),
        ("llama", "past_lens", 0, -1, "negative past"),
        ("llama", "subsequence_begins", 2, 45, "offset"),
        ("llama", "subsequence_begins", 1, 39, "mask of the wrong size"),
        ("llama", "qq_bias_begins", 2, 17, "offset"),
        ("llama", "qq_bias", 0, 0, "hides a token"),
        ("gemma3_text", "window_blocks", 0, 10**6, "block id"),
        ("qwen3_5_text", "la.block_indices", 1, 10**6, "state slot"),
    ],
)
def test_an_input_out_of_range_is_an_error(family, name, place, value, problem, converted):
    request = after_a_pass(converted(family, "int8"))
    request.get_tensor(name).data[place] = value
    with pytest.raises(RuntimeError, match=problem):
        infer(request)


@pytest.mark.parametrize("family", ["gemma3_text", "qwen3_5_text"])
def test_no_value_of_any_index_leaves_the_decoder_unusable(family, converted):
    request, refused = after_a_pass(converted(family, "int8")), 0
    for port in request.get_compiled_model().inputs:
        if port.element_type != ov.Type.i32 or "logit" in port.any_name:
            continue
        data = request.get_tensor(port).data.reshape(-1)
        for place, right in enumerate(data.tolist()):
            for data[place] in EXTREMES:
                try:
                    infer(request)
                except RuntimeError:
                    refused += 1
            data[place] = right
    assert refused > 50
    assert np.isfinite(infer(request)["logits"]).all()


@pytest.mark.slow
@pytest.mark.parametrize("family", ["qwen3_moe", "qwen3_5_text"])
def test_a_damaged_program_is_refused_or_runs_within_its_arrays(family, converted, monkeypatch):
    folder, encode, rng, ran = (
        converted(family, "int8"),
        program.encode,
        np.random.default_rng(0),
        0,
    )

    def damaged(*arguments):
        code = encode(*arguments)
        place = rng.integers(len(code))
        code[place] = int(rng.choice([-1, code[place] + 1, 2 * code[place] + 16, 2**40]))
        return code

    monkeypatch.setattr(program, "encode", damaged)
    for _ in range(15):
        with suppress(RuntimeError, ValueError):
            prefill(runner_of(folder), tiny.tokens(5))
            ran += 1
    assert ran < 8


@pytest.mark.slow
@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="asks glibc what is allocated")
def test_the_scratch_memory_of_a_long_pass_is_given_back(smol):
    def allocated():
        """The bytes that malloc has handed out, from mappings and from its heaps."""
        function = ctypes.CDLL(None).mallinfo2
        function.restype = type(
            "Info", (ctypes.Structure,), {"_fields_": [("all", ctypes.c_size_t * 10)]}
        )
        fields = function().all
        return fields[4] + fields[7]

    runner, rows = runner_of(smol() / "target"), 3000
    runner.admit(0, [1] * rows, reuse=False)
    runner.forward([SequenceInput(0, 0, [1], logits=1)])
    before = allocated()
    runner.forward([SequenceInput(0, 0, [1] * rows, logits=1)])
    # OpenVINO keeps the layers' input and output. The MLP's three rows would be eight times either.
    assert allocated() - before < 5 * rows * 576 * 4
