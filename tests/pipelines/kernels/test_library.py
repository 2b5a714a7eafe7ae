"""Loading the kernel, and doing without it."""

import gc
import logging
import re
import subprocess
import sys
import weakref
from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

import ovspec
import tiny
from ovspec.bench import prompts
from ovspec_conversion.storage.files import cache_folder
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.kernels import library
from ovspec_pipelines.runners import inference
from ovspec_pipelines.runners.paged import compiler
from passes import operations_of, prefill, runner_of
from support import batch, engine_of, python


def test_the_kernel_is_built_and_usable():
    assert library.unavailable() is None


def operations(pipe):
    return operations_of(engine_of(pipe).target)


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
        (library, "_path", lambda: Path("missing").absolute(), "cannot be loaded"),
        (library, "platform", SimpleNamespace(machine=lambda: "aarch64"), "aarch64"),  # with SVE
    ],
)
def test_without_it_everything_works_and_one_line_says_why(
    module, name, value, reason, converted, random_head, monkeypatch, caplog
):
    target, head = converted("llama", "int8"), ovspec.draft_model(random_head)
    stock = ovspec.LLMPipeline(target, draft_model=head, kernels="stock")
    monkeypatch.setattr(module, name, value)
    monkeypatch.setattr(library, "unavailable", library.unavailable.__wrapped__)
    monkeypatch.setattr(library, "_native", library._native.__wrapped__)
    with caplog.at_level(logging.WARNING, "ovspec"):
        pipe = ovspec.LLMPipeline(target, draft_model=head)
    [line] = caplog.messages
    assert "stock kernels are in use" in line
    assert reason in line
    assert "FullyConnected" in operations(pipe)
    ours, theirs = (p.generate(batch(tiny.tokens(9)), max_new_tokens=9) for p in (pipe, stock))
    assert ours.tokens == theirs.tokens


def test_a_damaged_cache_does_not_change_the_output(converted, monkeypatch, tmp_path):
    target = converted("llama", "int4")
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path))

    def answer():
        return ovspec.LLMPipeline(target).generate(batch(tiny.tokens(9)), max_new_tokens=9).tokens

    expected = answer()
    [tiles] = cache_folder("packed").glob("*/*/tiles.bin")
    whole, index = tiles.read_bytes(), tiles.with_name("index.json")
    for file, wrong in [
        (tiles, whole[:1000]),
        (tiles, bytes(4000) + whole[4000:]),
        (index, index.read_bytes().replace(b" 0,", b" 64,")),
        (index, b'{"places": 3}'),
    ]:
        right = file.read_bytes()
        file.write_bytes(wrong)
        assert answer() == expected
        assert file.read_bytes() == right != wrong


@pytest.mark.skipif(sys.platform != "linux", reason="reads an ELF file")
def test_the_library_needs_only_a_c_library_that_manylinux_2_28_has():
    text = subprocess.check_output(["readelf", "-dV", library._path()], text=True)
    needed = {name.split(".")[0] for name in re.findall(r"\(NEEDED\).*\[(.*)\]", text)}
    assert {"libc"} <= needed <= {"libc", "libm", "libpthread", "libdl", "ld-linux-x86-64"}
    assert max(map(int, re.findall(r"GLIBC_2\.(\d+)", text))) <= 28
    assert not re.search("RPATH|RUNPATH", text)


def test_a_whole_model_and_its_head_call_the_kernel_from_outside_the_graph(converted, random_head):
    head = ovspec.draft_model(random_head)
    engine = engine_of(ovspec.LLMPipeline(converted("llama", "int8"), draft_model=head))
    for runner in engine.target, engine.drafters[-1].head:
        assert not {"Reference", "FullyConnected"} & {*operations_of(runner)}


def test_calls_from_inside_the_graph_give_the_same_bits_and_leave_no_nodes(converted, monkeypatch):
    outside = runner_of(converted("llama", "int8"), taps=(1, 2))
    monkeypatch.setattr(compiler, "cut_tail", lambda *_: None)
    inside = runner_of(converted("llama", "int8"), taps=(1, 2))
    nodes = [*map(weakref.ref, inference._parts[inside._request].calls.nodes)]
    for text in map(tiny.tokens, (1, 5, 1)):
        np.testing.assert_equal(prefill(inside, text), prefill(outside, text))
    assert len(inference._parts[inside._request].calls.nodes) == len(nodes) > 0
    del inside
    gc.collect()
    assert not any(node() for node in nodes)


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_during_a_call_is_handled_after_the_pass(name, converted):
    program = """if True:
        import signal, sys, ovspec
        from ovspec_pipelines.kernels.library import Operation
        from ovspec_pipelines.runners.paged import compiler
        compiler.cut_tail, run = lambda *_: None, Operation.run
        pipe, number = ovspec.LLMPipeline(sys.argv[1]), signal.Signals[sys.argv[2]]
        Operation.run = lambda *arguments: (signal.raise_signal(number), run(*arguments))
        signal.signal(number, lambda *_: sys.exit(7))
        pipe.generate("Hi", max_new_tokens=1)"""
    done = python("-c", program, converted("llama", "int8"), name)
    assert done.returncode == 7, done.stderr
