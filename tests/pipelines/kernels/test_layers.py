"""The kernel that runs whole layers, with its own attention."""

import numpy as np
import openvino.opset13 as ops
import pytest

import ovspec
import tiny
from ovspec_conversion.graph.passes.paging import page
from ovspec_conversion.resolve import head_ir
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.kernels import layer_matching
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef
from ovspec_pipelines.speculation.models import load_models
from support import python

STOCK = place(exact=True, kernels="stock")


def paged(folder):
    model = read_ir(folder)
    page(model)
    return model


def runner_of(folder, placement=place(), taps=()):  # noqa: B008
    return load_target(ModelRef(folder, placement), ovspec.SchedulerConfig(), taps)


def prefill(runner, tokens, hidden=None):
    runner.admit(9, tokens, reuse=False)
    [output] = runner.forward([SequenceInput(9, 0, tokens, logits=len(tokens), hidden=hidden)])
    runner.release(9)
    return output.logits.copy(), None if output.hidden is None else output.hidden.copy()


def assert_close(ours, theirs):
    """The keys and values are rounded to f16."""
    for mine, wanted in zip(ours, theirs, strict=True):
        assert np.abs(mine - wanted).max() < 0.01 * np.abs(wanted).max()


@pytest.mark.parametrize("family", ["llama", "qwen3", "qwen2"])
def test_logits_and_taps_equal_those_of_stock_kernels(family, converted):
    folder, taps = converted(family, "int8"), (0, 3, tiny.LAYERS)
    assert len(layer_matching.match(paged(folder))) == tiny.LAYERS
    runners = runner_of(folder, taps=taps), runner_of(folder, STOCK, taps)
    assert_close(*(prefill(runner, tiny.tokens(75)) for runner in runners))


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


@pytest.mark.parametrize("weights", ["int8", "int4"])
def test_a_tokens_logits_have_the_same_bits_in_any_pass(weights, converted):
    """Which is why exact mode costs nothing here."""
    runner, rng = runner_of(converted("llama", weights)), np.random.default_rng(0)
    texts = {0: tiny.tokens(27), 1: tiny.tokens(2, seed=1), 2: tiny.tokens(60, seed=2)}
    for key, text in texts.items():
        runner.admit(key, [0] * 130, reuse=False)
        for position, token in enumerate(text[:-1]):
            runner.forward([SequenceInput(key, position, [token])])

    for _ in range(5):
        seq_inputs = []
        for key, text in texts.items():
            parents = tuple(int(rng.integers(ROOT, node)) for node in range(rng.integers(1, 12)))
            draft = Draft(tuple(rng.integers(0, 256, len(parents)).tolist()), parents)
            seq_inputs.append(
                SequenceInput(key, len(text) - 1, text[-1:], draft, logits=1 + len(draft))
            )
        results = [output.logits.copy() for output in runner.forward(seq_inputs)]
        for seq_input, logits in zip(seq_inputs, results, strict=True):
            paths = {ROOT: []}
            for node, parent in enumerate(seq_input.draft.parents):
                paths[node] = [*paths[parent], node]
            for node, path in paths.items():
                text = texts[seq_input.sequence] + [seq_input.draft.tokens[n] for n in path]
                np.testing.assert_array_equal(logits[node + 1], prefill(runner, text)[0][-1])
            runner.commit(seq_input, path)
            texts[seq_input.sequence] = [*text, 7]


def test_a_sliding_window_and_float_weights_are_left_to_openvino(converted):
    assert layer_matching.match(paged(converted("mistral", "int8"))) == []
    assert layer_matching.match(paged(converted("llama", "fp32"))) == []


def test_an_extra_operation_anywhere_in_a_layer_is_no_match(converted):
    model = paged(converted("llama", "int8"))
    layer = layer_matching.match(model)[2]
    tables = [
        reader.get_node().output(0)
        for table in (layer.shared.cos, layer.shared.sin)
        for reader in table.get_target_inputs()
    ]
    frontier, inside = [layer.output], []
    while frontier:
        value = frontier.pop()
        outside = (layer.input, *tables, *inside)
        computed = value.get_partial_shape().is_dynamic and value.get_element_type().is_real()
        if computed and value not in outside and value.get_node().get_type_name() != "Parameter":
            inside.append(value)
            frontier += value.get_node().input_values()

    assert len(inside) > 40
    for value in inside:
        readers, extra = value.get_target_inputs(), ops.tanh(value)
        for reader in readers:
            reader.replace_source_output(extra.output(0))
        assert layer_matching.match(model) == [], value
        for reader in readers:
            reader.replace_source_output(value)
        del extra
    assert len(layer_matching.match(model)) == tiny.LAYERS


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
