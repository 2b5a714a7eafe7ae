import shutil
import signal
import subprocess
import sys
from dataclasses import replace
from itertools import pairwise

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

import ovspec
import tiny
import tiny_gguf
from ovspec.selftest import checks
from ovspec_conversion import bundle
from ovspec_conversion.drafts.eagle3.formats import compact
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.resolve import head_ir
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.paged.one_tree import OneTreeRunner
from ovspec_pipelines.runners.placement import ModelRef
from ovspec_pipelines.speculation.models import load_models
from passes import STOCK, prefill, row_errors, runner_of
from serving import eventually
from support import (
    SHIPPED_HEAD,
    assert_idle,
    assert_plain,
    batch,
    cli,
    engine_of,
    greedy_reference,
    make_sequence,
    script,
)


@pytest.mark.parametrize("block", [32, 64])  # The second spans several pages on the CPU too.
def test_a_cache_that_grows_and_is_preempted_gives_plain_text(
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


@pytest.mark.parametrize("kind", [pytest.param("gpu", marks=pytest.mark.gpu), "xmx"])
def test_trees_anywhere_in_a_pass_and_at_the_start_of_a_text_give_the_cpus_results(
    kind, converted, request
):
    gpu = request.getfixturevalue(kind)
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


def test_the_self_test_would_notice_masks_that_xmx_misreads(xmx, monkeypatch, tmp_path):
    monkeypatch.delattr(OneTreeRunner, "forward")
    found = checks.run(place(xmx.name, xmx.properties), tmp_path)
    assert [name for name, how in found if checks.FAILED in how] == ["trees after a plain row"]


def test_a_batch_drafts_chains_so_that_its_pass_is_one_inference(xmx, converted, random_head):
    budget = engine_of(xmx.load(converted(), random_head))._budget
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


def test_the_head_may_be_on_the_cpu_and_auto_takes_the_gpu(gpu, converted, reference, random_head):
    head, prompt = ovspec.draft_model(random_head, "CPU"), tiny.tokens(20)
    pipe = ovspec.LLMPipeline(converted(), "AUTO", draft_model=head)
    script(pipe, prompt + greedy_reference(reference(), prompt, 30))
    result = pipe.generate(batch(prompt), max_new_tokens=30, ignore_eos=True)
    assert_plain(reference(), prompt, result.tokens[0])
    runners = engine_of(pipe).target, engine_of(pipe).drafters[-1].head
    models = [runner._request.get_compiled_model() for runner in runners]
    assert [model.get_property("EXECUTION_DEVICES")[0][:3] for model in models] == ["GPU", "CPU"]


def test_prefixes_are_reused_from_the_devices_memory_and_from_disk(gpu, converted):
    scheduling, prompt = ovspec.SchedulerConfig(disk_cache_size=1), batch(tiny.tokens(300))
    settings = {"max_new_tokens": 5, "logprobs": 1, "disk_cache_tokens": 300}
    first = gpu.load(converted(), scheduler_config=scheduling)
    results = [first.generate(prompt, **settings) for _ in range(2)]
    engine_of(first).target._disk.store._writer.submit(int).result()
    results.append(gpu.load(converted(), scheduler_config=scheduling).generate(prompt, **settings))
    assert [each.perf_metrics.get_num_cached_tokens() for each in results] == [0, 288, 288]
    assert results[0].tokens == results[1].tokens == results[2].tokens
    assert [each.scores[0] for each in results] == pytest.approx(
        [results[0].scores[0]] * 3, abs=0.05
    )


def errors_against_the_cpu(gpu, folder):
    """Of each row of a prompt that outgrows the tiny models' windows, and of later passes."""
    text, found = tiny.tokens(46), []
    for pipe in gpu.load(folder), ovspec.LLMPipeline(folder, exact=True, kernels="stock"):
        runner = engine_of(pipe).target
        runner.admit(0, text, reuse=False)
        found.append([])
        for start, end in pairwise([0, 40, 41, 45, 46]):
            seq_input = SequenceInput(0, start, text[start:end], logits=end - start)
            found[-1] += list(runner.forward([seq_input])[0].logits.copy())
            runner.commit(seq_input, [])
    return row_errors(*map(np.array, found))


@pytest.mark.parametrize(
    ("family", "weights"),
    [
        ("llama", "int4"),
        ("gemma3_text", "int8"),
        ("lfm2", "int8"),
        ("qwen3_5_text", "int8"),
    ],
)
def test_compressed_weights_windows_and_recurrences(family, weights, gpu, converted):
    assert errors_against_the_cpu(gpu, converted(family, weights)).max() < 0.1


def test_experts(gpu, converted):
    """In f16 a router's near-tie can give a token another expert, which changes a few rows."""
    errors = errors_against_the_cpu(gpu, converted("lfm2_moe", "int4"))
    assert np.quantile(errors, 0.75) < 0.03


@pytest.mark.parametrize("kind", ["Q4_0", "Q8_0"])
def test_a_gguf_files_weights(kind, gpu, checkpoint, tmp_path):
    tiny_gguf.save(checkpoint(), tmp_path / "tiny.gguf", kind)
    assert errors_against_the_cpu(gpu, tmp_path / "tiny.gguf").max() < 0.1


def amplified(source, folder, part, gain):
    """A converted model whose residual stream is far past the largest f16."""
    weights = shutil.copytree(source, folder / "checkpoint") / "model.safetensors"
    tensors = load_file(weights)
    save_file({name: x * (gain if part in name else 1) for name, x in tensors.items()}, weights)
    bundle.convert(weights.parent, folder / "out", None, "int8")
    hidden = prefill(runner_of(folder / "out/target", STOCK, (7,)), tiny.tokens(46))[1]
    assert np.abs(hidden).max() > 200_000
    return folder / "out/target"


def test_gemmas_residuals_may_pass_the_range_of_f16(gpu, checkpoint, random_head, tmp_path):
    folder = amplified(checkpoint("gemma3_text"), tmp_path, "post_feedforward", 30_000)
    assert errors_against_the_cpu(gpu, folder).max() < 0.1
    engine = engine_of(gpu.load(folder, random_head))
    assert np.isfinite(prefill(engine.target, tiny.tokens(46))[1]).all()


def test_a_model_that_overflows_f16_is_refused_at_load(gpu, checkpoint, tmp_path):
    folder = amplified(checkpoint(), tmp_path, "down_proj", 60_000)
    with pytest.raises(ovspec.OvspecError, match=r"overflows f16.*use the CPU"):
        gpu.load(folder)


def test_a_head_stays_in_the_range_of_f16_on_real_taps(gpu, smol, tmp_path):
    target, text = smol() / "target", [1, 4093, 198, 1780, 314, 260, 3575, 282, 4649, 47, 2, 198]
    assert np.abs(prefill(runner_of(target, taps=(2, 15, 27)), text)[1]).max() > 5000
    # Our trainer's fc all but ignores the outliers, so here is one that passes them on.
    shipped = read_head(SHIPPED_HEAD)
    compact.write(replace(shipped, fc=shipped.fc + np.eye(576, 3 * 576, 576)), tmp_path)
    folders, found = (target, head_ir(tmp_path, target)), []
    for where in place(gpu.name), STOCK:
        models = load_models(*(ModelRef(folder, where) for folder in folders))
        runner, drafter = models.start(ovspec.SchedulerConfig())
        runner.admit(0, text, reuse=False)
        hidden = runner.forward([SequenceInput(0, 0, text[:-1])])[0].hidden
        seq_input = SequenceInput(0, 0, text[1:], logits=len(hidden), hidden=hidden)
        found.append(drafter.head.forward([seq_input])[0].top_k[1].copy())
    np.testing.assert_allclose(*found, atol=0.05)


def test_a_compiled_model_is_kept_whatever_runs_later_and_a_running_one_outlives_it(
    gpu, converted, monkeypatch, tmp_path, caplog
):
    """The plugin writes further kernels beside the model, for the shapes that it meets."""
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path))
    running = gpu.load(converted())
    running.generate(batch(tiny.tokens(40)), max_new_tokens=2)
    [blob] = tmp_path.rglob("*.blob")
    (blob.parent / "1.cl_cache").write_bytes(b"cut sh")
    written = blob.stat().st_mtime_ns
    expected = gpu.load(converted()).generate(batch(tiny.tokens(70)), max_new_tokens=9).tokens
    assert (blob.stat().st_mtime_ns, "damaged" in caplog.text) == (written, False)
    assert cli("cache", "--clear").returncode == 0
    assert running.generate(batch(tiny.tokens(70)), max_new_tokens=9).tokens == expected


@pytest.mark.parametrize(("number", "status"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_a_signal_ends_a_compilation(number, status, gpu, converted, monkeypatch, tmp_path):
    for name in "OVSPEC_CACHE", "AS_GPU_PROGRAMS":
        monkeypatch.setenv(name, str(tmp_path))
    command = [sys.executable, "-m", "ovspec", "generate", converted(), "Hi", "--device", gpu.name]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it.
    ) as process:
        eventually(lambda: any(tmp_path.rglob("*.cl_cache")))
        process.send_signal(number)
        assert b"Traceback" not in process.stderr.read()
    assert (process.returncode, list(tmp_path.rglob("*.blob"))) == (status, [])
