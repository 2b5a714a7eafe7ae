"""`ovspec convert` and `ovspec inspect`, on the shipped head saved in other ways."""

import json
import re
import shutil
from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import load_file

import ovspec
import tiny
from ovspec.bench import head_check
from ovspec.bench.probe import acceptance
from ovspec.cli import main
from ovspec.training.model.teacher import EmbeddingAndLmHead
from ovspec_conversion import bundle
from ovspec_conversion.describe import describe
from ovspec_conversion.drafts.eagle3.formats import specforge
from ovspec_conversion.drafts.eagle3.formats.registry import FORMATS, read_head
from ovspec_conversion.graph import compressed, matching
from ovspec_conversion.resolve import head_ir
from ovspec_conversion.storage.ir import core, read_ir
from support import EXACT, SHIPPED_HEAD, batch, cli, python
from trainers import IDS, save_as

TAPS = (2, 15, 27)


@pytest.fixture(scope="module")
def shipped(smol, tmp_path_factory):
    """The arguments of `save_as` that give the shipped head."""
    target, folder = smol() / "target", tmp_path_factory.mktemp("whole")
    specforge.write(EmbeddingAndLmHead(target).completed(read_head(SHIPPED_HEAD)), folder)
    return {
        "tensors": load_file(folder / "model.safetensors"),
        "config": json.loads((folder / "config.json").read_text()),
        "taps": TAPS,
        "embedding": matching.evaluate(matching.embedding(read_ir(target)).input_value(0)),
    }


@pytest.fixture(scope="module")
def usual(smol):
    return acceptance(smol() / "target", smol() / "draft")


@pytest.mark.slow
@pytest.mark.parametrize("head_format", FORMATS)
def test_the_shipped_head_is_accepted_as_often_in_every_format(
    head_format, shipped, usual, smol, tmp_path
):
    target, head = smol() / "target", save_as(head_format, tmp_path / "head", **shipped)
    assert usual > 1.8
    assert acceptance(target, head_ir(head, target)) == pytest.approx(usual, rel=0.02)


@pytest.mark.slow
def test_compressing_the_head_loses_under_2_per_cent(usual, smol):
    assert usual > 0.98 * acceptance(smol() / "target", smol("fp32") / "draft")


@pytest.mark.slow
def test_the_check_puts_a_misread_head_right_without_pytorch(shipped, usual, smol, tmp_path):
    wrong = {"config": shipped["config"] | {"rope_theta": 500.0}}
    head = save_as("SpecForge", tmp_path / "head", **shipped | wrong)
    program = "import sys, ovspec.cli; ovspec.cli.main(); sys.exit('torch' in sys.modules)"
    done = python(
        "-c", program, "convert", smol() / "target", "--draft", head, "-o", tmp_path / "o"
    )
    assert done.returncode == 0, done.stderr
    assert "does better with a plain RoPE of base 100,000" in done.stderr
    kept = acceptance(tmp_path / "o/target", tmp_path / "o/draft")
    assert kept > 0.95 * usual  # Its true base is higher still.
    assert f"gives {kept:.2f} tokens per pass" in done.stderr
    assert re.search(r"decodes [\d.]+ times as fast", done.stderr)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["head", "o"]


@pytest.mark.slow
@pytest.mark.parametrize("flags", [[], ["--taps", "3,16,28"]])
def test_a_shipped_head_is_only_timed_unless_its_taps_are_changed(flags, smol, tmp_path):
    done = cli("convert", smol() / "target", *flags, "-o", tmp_path / "out")
    assert re.search(r"decodes [\d.]+ times as fast", done.stderr), done.stderr
    assert ("Alone, in a chain" in done.stderr) == bool(flags)


def test_the_reading_that_does_clearly_best_is_the_one_stored(converted, tmp_path, monkeypatch):
    """With stand-in scores: our own heads do about as well on taps that are one layer off."""

    def score(target, head):
        config = json.loads((head / "config.json").read_text())
        return 1.5 + (config["eagle_config"][IDS] == [0, 2, 3]) + 0.01 * (config["rope_theta"] > 99)

    monkeypatch.setattr(head_check, "acceptance", score)
    bundle.convert(converted(), tmp_path / "out", tiny.save_head(tmp_path / "head", rope_theta=99))
    head_check.check(tmp_path / "out", tmp_path / "head", {})
    info = describe(tmp_path / "out")
    assert (info["taps"], info["rope_theta"]) == ((1, 3, 4), 99)
    outputs = [port.get_names() for port in read_ir(tmp_path / "out/target").outputs[1:]]
    assert all(f"tap.{tap}" in names for tap, names in zip((1, 3, 4), outputs, strict=True))


def test_a_head_near_chance_gets_a_warning_and_given_taps_are_not_doubted(converted, tmp_path):
    head = tiny.save_head(tmp_path / "head", norm_output=True)
    done = cli("convert", converted(), "--draft", head, "--taps", "1, 3,7", "-o", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    assert "does not belong to this target" in done.stderr
    assert re.findall("Trying it with (.*)", done.stderr) == ["its last norm fed back too"]
    assert json.loads((tmp_path / "out/ovspec.json").read_text())["draft"]["taps"] == [1, 3, 7]


def test_taps_can_be_changed_in_a_converted_folder_and_the_check_skipped(
    converted, random_head, tmp_path
):
    bundle.convert(converted(), tmp_path / "a", random_head)
    done = cli("convert", tmp_path / "a", "--taps", "0,4,8", "--no-check", "-o", tmp_path / "b")
    assert "Checking" not in done.stderr
    assert json.loads(cli("inspect", tmp_path / "b", "--json").stdout)["taps"] == [0, 4, 8]
    result = ovspec.LLMPipeline(tmp_path / "b").generate("hi", max_new_tokens=5, ignore_eos=True)
    assert result.perf_metrics.get_num_draft_tokens() > 0


@pytest.mark.slow
def test_calibrated_int4_is_closer_to_the_float_model_than_plain_int4(converted, tmp_path):
    done = cli("convert", converted(), "--calibrate", "-o", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    matrices = filter(None, map(compressed.match, read_ir(tmp_path / "out/target").get_ops()))
    assert sum(matrix.bits == 4 for matrix in matrices) == 7 * tiny.LAYERS

    exact = ovspec.LLMPipeline(converted(), exact=True)
    settings = {"do_sample": True, "ignore_eos": True, "num_return_sequences": 16, "echo": True}
    ids = np.array(exact.generate(batch([256]), max_new_tokens=100, **settings).tokens)
    places = np.tile(np.arange(ids.shape[1]), (len(ids), 1))
    inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "position_ids": places}
    inputs["beam_idx"] = np.zeros(len(ids), np.int32)

    def log_probs(folder):
        logits = core().compile_model(read_ir(folder), "CPU", EXACT)(inputs)["logits"]
        return logits - np.logaddexp.reduce(logits, -1, keepdims=True)

    # KL over the whole vocabulary: on random weights the sampled tokens alone are too noisy.
    wanted = log_probs(converted())
    calibrated, plain = (
        (np.exp(wanted) * (wanted - log_probs(folder))).sum(-1).mean()
        for folder in (tmp_path / "out/target", converted("llama", "int4"))
    )
    assert calibrated < plain


@pytest.mark.slow
def test_a_head_for_qwen3_32b_converts_in_under_3_times_its_size(converted, tmp_path):
    """Its target is a stand-in with that model's config, since only the head is read whole.
    The command would refuse that, as it cannot run."""
    hidden, inner, queries, keys, vocabulary, draft = 5120, 25600, 8192, 1024, 151936, 32000
    shapes = {"fc": (hidden, 3 * hidden), "q": (queries, 2 * hidden), "o": (hidden, queries)}
    shapes |= dict.fromkeys("kv", (keys, 2 * hidden)) | {"output": (draft, hidden)}
    shapes |= dict.fromkeys(("gate", "up"), (inner, hidden)) | {"down": (hidden, inner)}
    noise = np.random.default_rng(0).normal(0, 0.02, 1_000_003).astype(ml_dtypes.bfloat16)
    tensors = {
        name: np.resize(noise, shapes.get(field, hidden))
        for field, name in specforge.NAMES.items()
        if field != "embedding"
    }
    tensors["d2t"] = np.zeros(draft, np.int64)
    head = tiny.save_head(tmp_path / "head", tensors, num_attention_heads=64, vocab_size=vocabulary)
    del tensors
    config = shutil.copytree(converted("llama", "int8"), tmp_path / "target") / "config.json"
    sizes = {"hidden_size": hidden, "vocab_size": vocabulary}
    config.write_text(json.dumps(json.loads(config.read_text()) | sizes))

    program = """if True:
        import sys
        from pathlib import Path
        from ovspec.bench.worker import _peak_bytes
        from ovspec_conversion.bundle import convert
        convert(*map(Path, sys.argv[1:]))
        print(_peak_bytes())"""
    peak = python("-c", program, config.parent, tmp_path / "out", head, check=True).stdout
    ratio = int(peak) / (head / "model.safetensors").stat().st_size
    print(f"Peak memory is {ratio:.2f} times the head's size.")
    for folder in head, tmp_path / "out":
        shutil.rmtree(folder)
    assert ratio < 3


@pytest.fixture
def inspect(capsys, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)

    def run(path, *flags):
        capsys.readouterr()
        assert main(["inspect", str(path), *flags]) == 0
        return json.loads(capsys.readouterr().out) if flags else capsys.readouterr().out

    return run


@pytest.mark.parametrize("head_format", FORMATS)
def test_inspect_reads_each_format_with_or_without_its_weights(head_format, inspect, tmp_path):
    plain = replace(read_head(tiny.save_head(tmp_path / "plain")), taps=(2, 4, 5))
    embedding = np.ones((tiny.VOCAB, tiny.HIDDEN), np.float32)
    head = save_as(
        head_format,
        tmp_path / "head",
        tiny.head_tensors(),
        specforge.config_of(plain),
        plain.taps,
        embedding,
    )
    named = head_format not in ("SafeAILab", "NeMo")
    expected = {"method": "eagle3", "dialect": head_format, "hidden_size": 64, "head_dim": 16}
    expected |= {"draft_vocab_size": 64, "taps": [2, 4, 5] if named else None}
    expected |= {"cache_bytes_per_token": 2 * 2 * 16 * 2}
    for path in head, head / "config.json":
        assert inspect(path, "--json").items() >= expected.items()
    assert re.search(f"Format +{head_format}\n", inspect(head))


def test_inspect_says_how_much_runs_on_the_kernel(inspect, checkpoint, converted):
    def kernel(path):
        info = inspect(path, "--json")
        return info["kernel"], info["kernel_reason"]

    assert kernel(converted("llama", "int8")) == ("layers", None)
    assert kernel(converted("llama", "int8").parent) == ("layers", None)
    assert kernel(converted())[0] == "stock"
    assert re.search("Fast path +no\nWhy +.* floats\n", inspect(converted()))
    assert kernel(checkpoint()) == (None, "the model is not converted yet")


def test_inspect_believes_tensors_before_the_config(inspect, tmp_path):
    tensors = tiny.head_tensors(head_dim=80, embedding=True)
    info = inspect(tiny.save_head(tmp_path / "head", tensors, head_dim=128), "--json")
    assert (info["head_dim"], info["cache_bytes_per_token"], info["shared"]) == (80, 640, [])


def test_inspect_explains_a_target_a_converted_folder_and_another_method(smol, inspect, tmp_path):
    target, whole = inspect(smol() / "target", "--json"), inspect(smol(), "--json")
    assert (target["method"], target["default_taps"]) == (None, list(TAPS))
    assert target["cache_bytes_per_token"] == 30 * 3 * 64 * 2 * 2
    assert (whole["taps"], whole["shared"]) == (list(TAPS), ["embedding"])
    assert whole["total_cache_bytes_per_token"] == 23040 + whole["cache_bytes_per_token"]

    config = {"architectures": ["MedusaModel\x1b[2J"], "hidden_size": 8, IDS: [1]}
    (tmp_path / "config.json").write_text(json.dumps(config, indent=1), "utf-8-sig", newline="\r\n")
    assert re.search("Method +Medusa\nSupported +no\n[^\x1b]*$", inspect(tmp_path))
