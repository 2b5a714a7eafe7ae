"""Logits that are not numbers, and a process that exits in mid-pass."""

import shutil

import numpy as np
import openvino as ov
import pytest

import ovspec
import tiny
from ovspec_conversion.graph.matching import embedding
from ovspec_conversion.storage.ir import MODEL, read_ir
from support import assert_idle, batch, python

POISON = 257  # The end token, which no text here holds.
SHORT = {"max_new_tokens": 12, "min_new_tokens": 12}


@pytest.fixture(scope="module", params=["fp32", "int8"])
def poisoned(request, converted, tmp_path_factory):
    """A target whose weights are finite, and whose embedding of one token is 0 / 0, on the stock
    kernels or on ours."""
    source, folder = converted("llama", request.param), tmp_path_factory.mktemp("nan") / "target"
    shutil.copytree(source, folder)
    model = read_ir(source)
    table = embedding(model).input_value(0)
    readers, factors = table.get_target_inputs(), np.ones((tiny.VOCAB, 1), np.float32)
    factors[POISON] = 0
    spoilt = ov.opset13.divide(ov.opset13.multiply(table, factors), factors)
    for reader in readers:
        reader.replace_source_output(spoilt.output(0))
    ov.save_model(model, folder / MODEL, compress_to_fp16=False)
    return folder


def test_logits_that_are_not_numbers_fail_their_own_request_and_no_later_one(poisoned):
    pipe, good = ovspec.LLMPipeline(poisoned), batch(tiny.tokens(5))
    expected = pipe.generate(good, **SHORT).tokens
    scoring = {"echo": True, "logprobs": 1, "max_new_tokens": 0}
    for settings in SHORT, SHORT | {"do_sample": True}, SHORT | {"num_beams": 2}, scoring:
        with pytest.raises(ovspec.OvspecError, match="logits are not numbers"):
            pipe.generate(batch([1, POISON, *tiny.tokens(70)]), **settings)
        assert pipe.generate(good, **SHORT).tokens == expected
    assert_idle(pipe)


def test_a_head_whose_results_are_not_numbers_changes_nothing(poisoned, tmp_path, monkeypatch):
    # Such a weight is refused at load. Here it stands in for an overflow on a device.
    for module in "storage.checkpoint", "drafts.weight_loader", "graph.finite":
        monkeypatch.setattr(f"ovspec_conversion.{module}.weight_problem", lambda *_, **__: None)
    tensors, prompt = tiny.head_tensors(), batch(tiny.tokens(5))
    tensors["norm.weight"][3] = np.nan
    head = ovspec.draft_model(tiny.save_head(tmp_path / "head", tensors))
    pipe = ovspec.LLMPipeline(poisoned, draft_model=head, exact=True)
    for settings in SHORT, SHORT | {"do_sample": True}:
        expected = pipe.generate(prompt, **settings, num_assistant_tokens=0).tokens
        assert pipe.generate(prompt, **settings).tokens == expected
        assert pipe.generate(prompt, **settings, num_assistant_tokens=3).tokens == expected


def test_the_process_exits_cleanly_while_daemon_threads_generate(converted):
    program = f"""
import threading, ovspec
started = threading.Semaphore(0)
def work():
    pipe = ovspec.LLMPipeline({str(converted("llama", "int8"))!r})
    started.release()
    while True:
        pipe.generate("x" * 200, max_new_tokens=5)
for _ in range(2):
    threading.Thread(target=work, daemon=True).start()
    started.acquire()
"""
    done = python("-c", program, timeout=120)
    assert (done.returncode, done.stderr) == (0, "")
