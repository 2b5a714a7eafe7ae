import logging
import subprocess
import sys
import threading
from itertools import takewhile
from operator import eq
from types import SimpleNamespace

import numpy as np
import pytest

import ovspec
import tiny
import tiny_vision
from ovspec.bench import prompts
from ovspec.cli import devices as command
from ovspec.selftest import checks
from ovspec_conversion.storage import progress
from ovspec_conversion.storage.files import cache_folder
from ovspec_pipelines.runners import compiling, devices, placement
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.paged.runner import PagedRunner
from ovspec_pipelines.runners.static import runner
from support import assert_idle, assert_plain, batch, cli, engine_of, greedy_reference, script


def test_trees_whose_first_branch_is_wrong_give_plain_text(
    device, converted, reference, random_head
):
    pipe = device.load(converted(), random_head)
    texts = [tiny.tokens(length, length) for length in (1, 2, 37)]
    script(pipe, *(text + greedy_reference(reference(), text, 50) for text in texts))
    for _ in range(2):  # The second time there may be prefixes to reuse.
        result = pipe.generate(batch(*texts), max_new_tokens=50, ignore_eos=True)
        for text, answer in zip(texts, result.tokens, strict=True):
            assert_plain(reference(), text, answer)
        assert result.perf_metrics.tokens_per_pass > 1.3
    assert_idle(pipe)


def common_start(ours, theirs):
    """How many tokens two answers have in common, whose log-probabilities must be close."""
    matches = map(eq, ours.generated_ids, theirs.generated_ids)
    same = len(list(takewhile(bool, matches)))
    close = pytest.approx(theirs.generated_log_probs[:same], abs=0.1)
    assert ours.generated_log_probs[:same] == close
    return same


def test_samples_beams_and_prompt_scores_are_the_cpus(device, converted, random_head):
    pipes = device.load(converted(), random_head), ovspec.LLMPipeline(converted(), exact=True)
    prompt = batch(tiny.tokens(37))
    for settings in {"do_sample": True}, {"num_beams": 2}:
        settings |= {"num_return_sequences": 2, "max_new_tokens": 5, "logprobs": 1}
        ours, theirs = (pipe.generate(prompt, **settings) for pipe in pipes)
        if device.name.startswith("GPU") and "do_sample" in settings:  # f16 can flip a close draw.
            assert sum(map(common_start, ours.outputs, theirs.outputs)) >= 5
        else:
            assert ours.tokens == theirs.tokens
    ours, theirs = (
        pipe.generate(prompt, echo=True, logprobs=1, max_new_tokens=0).outputs[0] for pipe in pipes
    )
    np.testing.assert_allclose(ours.generated_log_probs, theirs.generated_log_probs, atol=0.1)


def test_the_lookup_alone_and_a_sliding_window(device, converted, reference):
    pipe, prompt = device.load(converted("mistral"), prompt_lookup=True), tiny.tokens(10)
    script(pipe, prompt + greedy_reference(reference("mistral"), prompt, 40))
    result = pipe.generate(batch(prompt), max_new_tokens=40, ignore_eos=True)
    assert_plain(reference("mistral"), prompt, result.tokens[0])
    assert result.perf_metrics.get_num_accepted_tokens() > 3


@pytest.mark.slow
def test_a_real_pair_writes_and_accepts_as_on_the_cpu(device, smol):
    folder, questions = smol("npu"), [prompt.text for prompt in prompts.read(None)[:6]]
    settings = {"max_new_tokens": 40, "logprobs": 2}
    settings |= {"num_assistant_tokens": 5, "tree_depth": 3, "branching_factor": 2}
    alone = ovspec.SchedulerConfig()
    alone.max_num_seqs = 1  # On a GPU, only a lone request drafts trees.
    ours = device.load(folder, scheduler_config=alone).generate(questions, **settings)
    theirs = ovspec.LLMPipeline(folder, exact=True, kernels="stock").generate(questions, **settings)

    for mine, wanted in zip(ours.outputs, theirs.outputs, strict=True):
        pairs = zip(mine.generated_ids, wanted.generated_ids, wanted.top_log_probs, strict=False)
        if difference := next(((a, b, top) for a, b, top in pairs if a != b), None):
            a, b, top = difference
            assert top[b] - top[a] < 0.3
    rates = ours.perf_metrics.tokens_per_pass, theirs.perf_metrics.tokens_per_pass
    print(
        "Tokens per pass, here and on the CPU:", rates, "Same:", np.equal(ours.texts, theirs.texts)
    )
    assert rates[0] == pytest.approx(rates[1], rel=0.1)
    assert rates[1] > 1.5


def test_the_self_test_passes_and_would_notice_a_branch_that_is_not_kept(
    device, monkeypatch, tmp_path_factory
):
    def failures():
        found = checks.run(place(device.name, properties), tmp_path_factory.mktemp("check"))
        return [name for name, outcome in found if checks.FAILED in outcome]

    properties = {name: value for name, value in device.properties.items() if "_LEN" not in name}
    assert failures() == []
    monkeypatch.setattr(runner.StaticRunner, "commit", lambda *_: None)
    monkeypatch.setattr(PagedRunner, "_with_pending_recompute", lambda self, seq_input: seq_input)
    assert failures() == ["trees, and rolling back"]


def test_compiled_models_are_cached(device, converted, monkeypatch, tmp_path):
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path))
    answers, files = [], []
    for _ in range(2):
        answers.append(device.load(converted()).generate("hi", max_new_tokens=9))
        files.append({(p, p.stat().st_mtime_ns) for p in cache_folder("compiled").rglob("*.blob")})
    assert answers[0] == answers[1]
    assert len(files[0]) == len(files[1]) == 1
    assert files[0] == files[1]


def test_auto_passes_over_a_device_that_does_not_work(converted, monkeypatch, caplog):
    monkeypatch.setattr(devices, "present", lambda: ["CPU", "GPU.9"])
    with caplog.at_level(logging.WARNING, "ovspec"):
        answer = ovspec.LLMPipeline(converted(), "auto:GPU.9, CPU").generate("hi", max_new_tokens=9)
    assert answer == ovspec.LLMPipeline(converted(), "AUTO:CPU").generate("hi", max_new_tokens=9)
    assert "The GPU.9 is passed over" in caplog.text


def test_a_missing_device_is_told_which_are_present(converted, random_head):
    with pytest.raises(ovspec.OvspecError, match=r"'GPU.9' is not here \(found: CPU"):
        ovspec.LLMPipeline(converted(), draft_model=ovspec.draft_model(random_head, "GPU.9"))


@pytest.mark.parametrize(
    ("system", "features"), [("Darwin", ""), ("Linux", "fp asimd"), ("Linux", "fp sve asimd")]
)
def test_an_arm_processor_needs_sve(system, features, converted, monkeypatch, tmp_path):
    (info := tmp_path / "cpuinfo").write_text(f"Features\t: {features}\n")
    monkeypatch.setattr(placement, "_CPU_INFO", info)
    arm = SimpleNamespace(machine=lambda: "aarch64", system=lambda: system)
    monkeypatch.setattr(placement, "platform", arm)
    if "sve" in features:
        # This machine may compute in bf16, which takes no such cache.
        pipe = ovspec.LLMPipeline(converted(), INFERENCE_PRECISION_HINT="f32")
        request = engine_of(pipe).target._request
        assert request.get_tensor("key_cache.0").element_type.get_type_name() == "f32"
    else:
        with pytest.raises(ovspec.OvspecError, match="cannot run models on this ARM processor"):
            ovspec.LLMPipeline(converted())


def test_the_command_reports_on_each_device():
    done = cli("devices", "--check")
    assert done.returncode == 0, done.stdout + done.stderr
    assert all(name in done.stdout for name in [*checks.CHECKS, "openvino 2", "CPU: ", "AVX"])
    failed = cli("devices", "--check", "--device", "CPU", "--property", "NO_SUCH=1")
    assert (failed.returncode, "FAILED" in failed.stdout) == (1, True)


@pytest.mark.slow
@pytest.mark.parametrize("family", ["idefics3", "qwen2_5_vl", "qwen3_vl"])
def test_a_vision_model_with_a_head_gives_the_cpus_answer(device, family, converted, tmp_path):
    head = tiny_vision.save_head(tmp_path / "head", image_embeddings=True)
    asked = {"image": tiny_vision.picture(150, 100), "max_new_tokens": 12, "logprobs": 2}
    cpu = ovspec.VLMPipeline(converted(family), exact=True)
    if device.name == "NPU" and family != "idefics3":
        with pytest.raises(ovspec.OvspecError, match=r"three axes|misreads Qwen3-VL"):
            device.load(converted(family), head, ovspec.VLMPipeline)
        if family == "qwen3_vl":
            return
        head = None
    other = device.load(converted(family), head, ovspec.VLMPipeline)
    [expected] = cpu.generate("Hi", **asked).outputs
    [answer] = other.generate("Hi", **asked, num_assistant_tokens=3).outputs
    if (same := common_start(answer, expected)) < len(expected.generated_ids):
        top = expected.top_log_probs[same]  # Only a GPU's f16 may flip a token, at a near-tie.
        assert device.name.startswith("GPU")
        assert max(top.values()) - top[answer.generated_ids[same]] < 0.1


@pytest.mark.posix  # Wine does not tell how long another process has run.
def test_the_check_gives_up_on_a_device_that_idles_but_not_on_one_that_compiles(monkeypatch):
    monkeypatch.setattr(command, "_IDLE_SECONDS", 2)
    outcomes = []
    for work in "while time.process_time() < 4: pass", "time.sleep(600)":
        with subprocess.Popen([sys.executable, "-c", f"import time\n{work}"]) as worker:
            outcomes.append(command._await(worker, "GPU"))
            worker.kill()
    assert outcomes == ["", "it did nothing for 2 s"]


def test_a_long_compilation_reports_progress_until_it_ends():
    statuses, reported = [], threading.Event()
    with progress.listening(lambda _, status: (statuses.append(status), reported.set())):
        assert compiling.interruptibly(lambda: reported.wait(60), "NPU")
    assert ("Compiling for the NPU" in statuses[0], statuses[-1]) == (True, "")
