import json
import os
import shutil
import signal
import subprocess
import sys

import openvino_genai
import psutil
import pytest

import ovspec
import tiny
from ovspec_conversion import bundle
from ovspec_conversion.resolve import head_ir
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.ir import read_ir
from serving import eventually
from support import CHECKOUT, batch


def test_the_manifest_says_what_was_done(converted, random_head, tmp_path):
    bundle.convert(converted(), tmp_path / "out", random_head)
    assert sorted(path.name for path in (tmp_path / "out").iterdir()) == [
        "draft",
        "ovspec.json",
        "target",
    ]
    manifest = json.loads((tmp_path / "out/ovspec.json").read_text())
    assert manifest["format_version"] == 2
    assert manifest["draft"] == {
        "source": random_head.name,
        "method": "eagle3",
        "taps": [2, 4, 5],
        "taps_are": "layer inputs",
        "shared": ["embedding"],
    }


def test_a_converted_head_is_taken_wherever_a_checkpoint_is(converted, random_head, tmp_path):
    first = tmp_path / "first"
    bundle.convert(converted(), first, random_head)
    bundle.convert(converted(), tmp_path / "a", first / "draft")
    bundle.convert(converted(), tmp_path / "b", first)
    bundle.convert(first, tmp_path / "c", lambda target: None)
    weights = {(tmp_path / name / "draft/openvino_model.bin").read_bytes() for name in "abc"}
    assert weights == {(first / "draft/openvino_model.bin").read_bytes()}


def test_the_head_is_read_once_and_the_targets_checkpoint_opened_once(
    checkpoint, converted, random_head, tmp_path, monkeypatch
):
    pytest.importorskip("optimum")
    source, exported, opened, read = checkpoint(), converted(), [], []

    def open_checkpoint(self, folder, real=Checkpoint.__init__):
        opened.append(folder)
        real(self, folder)

    def read_tensor(self, name, real=Checkpoint.__getitem__):
        read.append((self.folder, name))
        return real(self, name)

    names = list(Checkpoint(random_head).shapes)
    monkeypatch.setattr(Checkpoint, "__init__", open_checkpoint)
    monkeypatch.setattr(Checkpoint, "__getitem__", read_tensor)
    # The exporter is another process, and has been run on this checkpoint already.
    monkeypatch.setattr("ovspec_conversion.export.target.run_step", lambda *_: exported)
    bundle.convert(source, tmp_path / "out", random_head, "fp32", exporter="optimum")
    assert opened.count(source) == 1
    assert read == [(random_head, name) for name in names]
    assert (tmp_path / "out/draft/openvino_model.bin").exists()


def test_a_shared_embedding_is_not_stored_twice(smol):
    table_bytes = 49152 * 576
    assert (smol() / "draft/openvino_model.bin").stat().st_size < table_bytes
    constants = [n for n in read_ir(smol() / "draft").get_ops() if n.get_type_name() == "Constant"]
    assert not any(49152 in node.get_output_shape(0) for node in constants)


def test_genai_runs_the_folder_and_accepts_the_heads_drafts(smol):
    target, head = smol() / "target", openvino_genai.draft_model(smol() / "draft", "CPU")
    prompt = ["What is the capital of France? Answer in a full sentence."]
    assert "Paris" in openvino_genai.LLMPipeline(target, "CPU").generate(
        prompt[0], max_new_tokens=20
    )
    pipe = openvino_genai.LLMPipeline(target, "CPU", draft_model=head)
    result = pipe.generate(["How is tea made?"], max_new_tokens=64, num_assistant_tokens=3)
    assert result.extended_perf_metrics.get_num_accepted_tokens() > 12


@pytest.mark.posix
@pytest.mark.parametrize("how", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_an_interrupted_conversion_leaves_no_half_written_folder(
    how, checkpoint, converted, tmp_path
):
    command = [sys.executable, "-m", "ovspec", "convert", checkpoint(), "-o", tmp_path / "out"]
    with subprocess.Popen(
        command,
        stderr=subprocess.PIPE,
        text=True,
        process_group=0,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it.
    ) as process:
        assert "Exporting" in process.stderr.readline()
        eventually(psutil.Process(process.pid).children)  # The exporter has started.
        os.killpg(process.pid, signal.Signals[how])
        assert "Traceback" not in process.stderr.read()
    assert process.returncode != 0
    assert not (tmp_path / "out").exists()
    if how == "SIGKILL":  # It had no chance to tidy up, so the next run does.
        bundle.convert(converted(), tmp_path / "out")
        shutil.rmtree(tmp_path / "out")
    assert list(tmp_path.iterdir()) == []


def test_the_exporter_ends_when_the_converter_is_killed(checkpoint, tmp_path):
    def has_ended():
        try:
            return exporter.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    command = [sys.executable, "-m", "ovspec", "convert", checkpoint(), "-o", tmp_path / "out"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert "Exporting" in process.stderr.readline()
        eventually(children := psutil.Process(process.pid).children)
        [exporter] = children()
        # Windows makes a process suspended, and it would stay so if its parent died at once.
        eventually(lambda: exporter.num_threads() > 1)
        process.kill()
        eventually(has_ended)
    assert not list(tmp_path.rglob("*.xml"))


def test_a_folder_with_files_in_it_is_never_overwritten(converted, tmp_path):
    (tmp_path / "thesis.txt").write_text("mine")
    with pytest.raises(ovspec.OvspecError, match="already exists"):
        bundle.convert(converted(), tmp_path)
    assert (tmp_path / "thesis.txt").read_text() == "mine"


def test_a_newer_format_is_refused_by_its_version(tmp_path):
    (tmp_path / "ovspec.json").write_text('{"format_version": 99}')
    with pytest.raises(ovspec.OvspecError, match=r"format version 99 .* upgrade ovspec"):
        ovspec.LLMPipeline(tmp_path)


@pytest.mark.parametrize(
    "head", ["v1/converted/draft", "v1/compact-head", "v2/draft", "v2/compact-head", "v3/draft"]
)
def test_what_each_version_stored_still_opens_and_drafts(head):
    """Never regenerate these files: they stand for the folders that users have."""
    stored = CHECKOUT / "tests/stored"
    expected = json.loads((stored / head[:2] / "expected.json").read_text())
    draft = ovspec.draft_model(stored / head)
    pipe = ovspec.LLMPipeline(
        stored / "v1/converted", draft_model=draft, exact=True, prompt_lookup=False
    )
    result = pipe.generate(
        batch(expected["prompt"]), max_new_tokens=48, ignore_eos=True, num_assistant_tokens=2
    )
    assert result.tokens == [expected["tokens"]]
    assert result.perf_metrics.get_num_accepted_tokens() == expected["accepted"] > 0


def test_a_folder_with_the_second_manifest_still_opens_with_its_head():
    stored = CHECKOUT / "tests/stored/manifest-v2"
    expected = json.loads((stored / "expected.json").read_text())
    pipe = ovspec.LLMPipeline(
        stored / "converted", exact=True, kernels="stock", prompt_lookup=False
    )
    result = pipe.generate(
        batch(expected["prompt"]), max_new_tokens=24, ignore_eos=True, num_assistant_tokens=2
    )
    assert result.tokens == [expected["tokens"]]
    assert result.perf_metrics.get_num_draft_tokens() > 0


@pytest.mark.parametrize("method", ["eagle", "dspark"])
def test_a_stored_draft_of_another_method_gives_the_logits_that_it_gave(method, expansions):
    stored = CHECKOUT / "tests/stored"
    expected = json.loads((stored / "v3/expected.json").read_text())
    draft = ovspec.draft_model(stored / "v3" / method)
    pipe = ovspec.LLMPipeline(stored / "v1/converted", draft_model=draft, exact=True)
    pipe.generate(batch(expected["prompt"]), max_new_tokens=4, num_assistant_tokens=2)
    assert expansions[1][2][:8] == pytest.approx(expected["logits"][method], abs=1e-3)


def test_the_cache_follows_its_sources(converted, tmp_path):
    first, second = (tiny.save_head(tmp_path / name) for name in ("first", "second"))
    built = head_ir(first, converted())
    made = built.stat().st_mtime_ns
    assert head_ir(first, converted()).stat().st_mtime_ns == made

    (first / "config.json").write_text((first / "config.json").read_text() + "\n")
    rebuilt = head_ir(first, converted())
    assert rebuilt.exists()
    assert not built.exists()

    shutil.rmtree(first)
    head_ir(second, converted())
    assert not rebuilt.exists()


def test_a_head_that_names_a_layer_past_the_last_means_inputs(converted, tmp_path):
    """NVIDIA's head for gpt-oss names layers 24, 30 and 36 of 36."""
    layers = {"eagle_aux_hidden_state_layer_ids": [2, 5, tiny.LAYERS]}
    bundle.convert(
        converted(), tmp_path / "out", tiny.save_head(tmp_path / "h", eagle_config=layers)
    )
    assert json.loads((tmp_path / "out/ovspec.json").read_text())["draft"]["taps"] == [2, 5, 8]
