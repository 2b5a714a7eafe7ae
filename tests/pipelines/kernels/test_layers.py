"""The kernel that runs whole layers, with its own attention."""

import logging
import shutil

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest

import ovspec
import tiny
from ovspec_conversion.resolve import head_ir
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.kernels.coverage import coverage_in
from ovspec_pipelines.kernels.decoder import installation
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.placement import ModelRef
from ovspec_pipelines.speculation.models import load_models
from passes import STOCK, operations_of, prefill, runner_of
from support import python


def assert_close(ours, theirs):
    """The keys and values are rounded to 16 bits."""
    for mine, wanted in zip(ours, theirs, strict=True):
        assert np.abs(mine - wanted).max() < 0.01 * np.abs(wanted).max()


@pytest.mark.parametrize("family", ["llama", "qwen3", "qwen2"])
def test_logits_and_taps_equal_those_of_stock_kernels(family, converted):
    folder, taps = converted(family, "int8"), (0, 3, tiny.LAYERS)
    runners = runner_of(folder, taps=taps), runner_of(folder, STOCK, taps)
    assert "PagedAttention" not in operations_of(runners[0])
    assert_close(*(prefill(runner, tiny.tokens(75)) for runner in runners))


def test_even_attention_over_whole_chunks_of_equal_values_does_not_overflow(converted):
    folder = converted("llama", "int8")
    assert_close(*(prefill(runner_of(folder, *each), [7] * 600)[:1] for each in ([], [STOCK])))


@pytest.mark.parametrize("family", ["llama", "qwen3_moe", "qwen3_5_text", "lfm2"])
def test_a_prompts_rows_stop_in_the_last_layer_unless_its_output_is_a_tap(
    family, converted, monkeypatch
):
    folder, tokens, stops = converted(family, "int8"), tiny.tokens(75), []
    decide = installation._ends_in_logits_alone
    monkeypatch.setattr(
        installation, "_ends_in_logits_alone", lambda *a: stops.append(decide(*a)) or stops[-1]
    )
    for taps in (1, tiny.LAYERS - 1), (1, tiny.LAYERS):
        runner = runner_of(folder, taps=taps)
        logits, hidden = map(np.copy, prefill(runner, tokens))
        runner.admit(1, tokens, reuse=False)
        [output] = runner.forward([SequenceInput(1, 0, tokens, logits=2)])
        np.testing.assert_array_equal(output.logits, logits[-2:])
        np.testing.assert_array_equal(output.hidden, hidden)
    assert stops == [True, False]


def test_a_head_runs_on_it_too(converted, tmp_path):
    target = converted("llama", "int8")
    tensors = tiny.head_tensors(heads=6, kv_heads=2, head_dim=48)
    head = head_ir(tiny.save_head(tmp_path / "head", tensors, num_attention_heads=6), target)
    hidden, outputs = np.random.default_rng(0).standard_normal((40, tiny.HIDDEN), np.float32), []
    for placement in place(), STOCK:
        compiled = load_models(ModelRef(target, placement), ModelRef(head, placement)).factory
        names = {
            port.get_any_name() for port in compiled.models[1].request.get_compiled_model().inputs
        }
        assert ("keys" in names) == (placement != STOCK)
        outputs.append(
            prefill(compiled.runners(ovspec.SchedulerConfig())[1], tiny.tokens(40), hidden)
        )
    assert_close(*outputs)


def with_operation(folder, changed, after, operation):
    """A copy of a target with an operation added after the matrix of that name."""
    model = read_ir(folder)
    [node] = [
        n for n in model.get_ops() if n.get_type_name() == "MatMul" and after in n.friendly_name
    ]
    readers, extra = node.output(0).get_target_inputs(), operation(node)
    for reader in readers:
        reader.replace_source_output(extra.output(0))
    shutil.copytree(folder, changed, ignore=shutil.ignore_patterns("openvino_model.*"))
    ov.save_model(model, changed / "openvino_model.xml", compress_to_fp16=False)
    return changed


@pytest.mark.parametrize(
    "after",
    ["self_attn.q_proj", "self_attn.v_proj", "self_attn.o_proj", "mlp.gate_proj", "mlp.down_proj"],
)
@pytest.mark.parametrize(("operation", "level"), [(ops.tanh, "layers"), (ops.atan, "matrices")])
def test_an_extra_operation_is_run_by_the_kernel_or_left_to_openvino_alone(
    after, operation, level, converted, tmp_path, caplog
):
    folder = with_operation(
        converted("llama", "int8"), tmp_path / "t", f"layers.2.{after}", operation
    )
    assert coverage_in(folder).level == level
    runner = runner_of(folder)
    assert not {"PagedAttention", "FullyConnected"} & {*operations_of(runner)}
    assert_close(
        *(prefill(each, tiny.tokens(40))[:1] for each in (runner, runner_of(folder, STOCK)))
    )

    with caplog.at_level(logging.WARNING, "ovspec"):
        ovspec.LLMPipeline(folder)
    assert len(caplog.messages) == (level == "matrices")
    assert all("layer 2 has an operation (Atan)" in line for line in caplog.messages)


def test_float_weights_are_left_to_openvino_and_one_line_says_so(converted, caplog):
    with caplog.at_level(logging.WARNING, "ovspec"):
        ovspec.LLMPipeline(converted("llama", "fp32"))
    [line] = caplog.messages
    assert "stock kernels are in use" in line
    assert "int8 or int4" in line


def test_every_core_together_gives_the_bits_that_one_does(converted):
    """In a process of its own, since a worker of the test run may have only one core."""
    program = """if True:
        import os, sys, psutil
        psutil.Process().cpu_affinity([])
        import ovspec
        for threads in 1, os.cpu_count():
            pipe = ovspec.LLMPipeline(sys.argv[1], INFERENCE_NUM_THREADS=threads)
            print(pipe.generate(["a" * 90, "b"], max_new_tokens=40, logprobs=1).scores)"""
    alone, together = python("-c", program, converted("llama", "int8")).stdout.splitlines()
    assert alone == together
