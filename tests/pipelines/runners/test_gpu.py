from dataclasses import replace

import numpy as np
import openvino as ov
import openvino.opset13 as ops
import pytest

import ovspec
import tiny
from ovspec.selftest import checks
from ovspec_conversion.drafts.eagle3.formats import compact
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.drafts.stored_ir import read_head_ir
from ovspec_conversion.graph import matching
from ovspec_conversion.graph.matching import embedding_table
from ovspec_conversion.resolve import head_ir
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.passes import half, pairing
from ovspec_pipelines.runners import loader
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.paged.one_tree import OneTreeRunner
from support import (
    SHIPPED_HEAD,
    assert_idle,
    assert_plain,
    batch,
    engine_of,
    greedy_reference,
    make_sequence,
    script,
)


@pytest.mark.parametrize("block", [32, 64])  # The second spans several pages on the CPU too.
def test_a_cache_that_grows_and_is_preempted_is_never_read(
    block, gpu, converted, reference, random_head, monkeypatch
):
    monkeypatch.setattr("ovspec_pipelines.runners.paged.factory.BLOCK_TOKENS", block)
    monkeypatch.setattr("ovspec_pipelines.runners.paged.kv_cache._DEVICE_BLOCKS", 1)
    scheduling = ovspec.SchedulerConfig(num_kv_blocks=256 // block, max_num_batched_tokens=24)
    pipe = gpu.load(converted(), random_head, scheduler_config=scheduling)
    texts = [tiny.tokens(20, seed) for seed in range(3)]
    script(pipe, *(text + greedy_reference(reference(), text, 90) for text in texts))
    result = pipe.generate(batch(*texts), max_new_tokens=90, ignore_eos=True)
    for text, answer in zip(texts, result.tokens, strict=True):
        assert_plain(reference(), text, answer)
    assert result.perf_metrics.get_num_accepted_tokens() > 30
    assert_idle(pipe)


def test_a_branch_that_is_out_of_place_is_neither_published_nor_lost_in_a_fork(gpu, converted):
    runner, text = engine_of(gpu.load(converted())).target, tiny.tokens(40)
    runner.admit(0, text, reuse=False)
    runner.forward([SequenceInput(0, 0, text[:30])])
    tree = SequenceInput(0, 30, text[30:31], Draft((0, *text[31:34]), (ROOT, ROOT, 1, 2)), logits=5)
    runner.forward([tree])
    runner.commit(tree, [1, 2, 3])
    runner.publish(0, text, 34)
    assert runner.fork(0, 1, 34, 34)
    assert runner.admit(2, text, reuse=True) == 0

    seq_inputs = [
        SequenceInput(key, start, text[start:35], logits=1) for key, start in enumerate((34, 34, 0))
    ]
    parent, child, fresh = (output.logits for output in runner.forward(seq_inputs))
    np.testing.assert_allclose([parent, child], [fresh, fresh], atol=0.05)


def test_the_self_test_would_notice_masks_that_the_plugin_misreads(gpu, monkeypatch, tmp_path):
    if gpu.name != "CPU":
        pytest.skip("a GPU with no XMX reads them correctly")
    monkeypatch.delattr(OneTreeRunner, "forward")
    found = checks.run(place(gpu.name, gpu.properties), tmp_path)
    assert [name for name, how in found if checks.FAILED in how] == ["trees after a plain row"]


def test_trees_anywhere_in_a_pass_and_at_the_start_of_a_text_give_the_cpus_results(gpu, converted):
    tree, text = Draft((5, 6, 7, 8), (ROOT, ROOT, 1, 0)), tiny.tokens(50)
    found = []
    for pipe in gpu.load(converted()), ovspec.LLMPipeline(converted(), exact=True):
        runner = engine_of(pipe).target
        for sequence in range(3):
            runner.admit(sequence, text, reuse=False)
        [alone] = runner.forward([SequenceInput(0, 0, text[:2], tree, logits=5)])
        found.append([alone.logits.copy()])
        mixed = [
            SequenceInput(1, 0, text[:3], logits=1),
            SequenceInput(0, 2, text[2:40], tree, logits=2),
            SequenceInput(2, 0, text[:1], tree, logits=5),
        ]
        found[-1] += [output.logits for output in runner.forward(mixed)]
    np.testing.assert_allclose(*map(np.concatenate, found), atol=0.05)


def test_a_batch_drafts_chains_so_that_its_pass_is_one_inference(gpu, converted, random_head):
    budget = engine_of(gpu.load(converted(), random_head))._budget
    sequence = make_sequence([1], num_assistant_tokens=4, tree_depth=2, branching_factor=2)
    assert [budget.draft_limits(sequence, count, 9).branches for count in (1, 2)] == [2, 1]


def test_a_quantised_cache_takes_the_same_path(converted, reference, random_head):
    head, prompt = ovspec.draft_model(random_head), tiny.tokens(20)
    pipe = ovspec.LLMPipeline(converted(), draft_model=head, KV_CACHE_PRECISION="u8")
    plain = pipe.generate(batch(prompt), max_new_tokens=30, ignore_eos=True, num_assistant_tokens=0)
    script(pipe, prompt + plain.tokens[0])
    result = pipe.generate(batch(prompt), max_new_tokens=30, ignore_eos=True)
    assert_plain(reference(), prompt, result.tokens[0], margin=0.5)
    assert result.perf_metrics.get_num_accepted_tokens() > 3


def overflowing_as_f16_does(model):
    for node in model.get_ordered_ops():
        arithmetic = node.get_type_name() in ("MatMul", "Add", "Multiply", "Power", "ReduceMean")
        value = node.output(0) if arithmetic else None
        if value and value.get_element_type() == ov.Type.f32 and not matching.is_constant(value):
            readers = value.get_target_inputs()
            over = ops.greater(ops.abs(value), np.float32(65504))
            limited = ops.select(over, np.float32(np.nan), value)
            for reader in readers:
                reader.replace_source_output(limited.output(0))


def test_the_head_stays_in_the_range_of_f16_on_real_taps(smol, tmp_path):
    target, text = smol() / "target", [1, 4093, 198, 1780, 314, 260, 3575, 282, 4649, 47, 2, 198]
    runner = loader.load_target(
        loader.ModelRef(target, place()), ovspec.SchedulerConfig(), (2, 15, 27)
    )
    runner.admit(0, text, reuse=False)
    taps = runner.forward([SequenceInput(0, 0, text[:-1])])[0].hidden
    assert np.abs(taps).max() > 5000
    # Our trainer's fc all but ignores the outliers, so here is one that passes them on.
    shipped = read_head(SHIPPED_HEAD)
    compact.write(replace(shipped, fc=shipped.fc + np.eye(576, 3 * 576, 576)), tmp_path)
    folder = head_ir(tmp_path, target)

    def logits(guarded, limited):
        head, _ = read_head_ir(folder)
        pairing.share_embedding(head, embedding_table(target))
        if guarded:
            half.guard_projection(head)
            half.guard_norms(head.get_ops())
        if limited:
            overflowing_as_f16_does(head)
        inputs = {"input_ids": [text[1:]], "attention_mask": [[1] * len(taps)], "beam_idx": [0]}
        inputs |= {"position_ids": [range(len(taps))], "hidden_states": taps[None]}
        compiled = core().compile_model(head, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
        return compiled({name: np.array(value) for name, value in inputs.items()})["logits"][0]

    expected = logits(guarded=False, limited=False)
    np.testing.assert_allclose(logits(guarded=True, limited=True), expected, atol=0.3)
    assert not np.allclose(logits(guarded=False, limited=True), expected, atol=3)
