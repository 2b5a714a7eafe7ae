"""What the commands fetch and when, against a hub of our own."""

import json
import shutil

import numpy as np
import pytest
from huggingface_hub import HfFileSystem, constants

import tiny
import tiny_gguf
from loopback_hub import hub_on_loopback
from ovspec.cli import main
from ovspec.drafting import published, trial
from ovspec_conversion.export import target
from ovspec_conversion.storage import errors
from ovspec_conversion.storage.gguf import remote

TARGET, DRAFTER = "Qwen/Qwen3-4B", "AngelSlim/Qwen3-4B_eagle3"
ASK = ("generate", TARGET, "Hi", "--max-new-tokens", "3")


@pytest.fixture
def hub(checkpoint, random_head, tmp_path, monkeypatch):
    with hub_on_loopback() as hub:
        hub.repos |= {TARGET: checkpoint("qwen3"), DRAFTER: random_head}
        template = constants.HUGGINGFACE_CO_URL_TEMPLATE.replace(constants.ENDPOINT, hub.url)
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)
        monkeypatch.setattr(constants, "ENDPOINT", hub.url)
        monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
        monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
        monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path / "cache"))
        HfFileSystem.clear_instance_cache()
        yield hub


@pytest.fixture
def run(capsys):
    def run(*arguments, status=0):
        assert main([*map(str, arguments)]) == status, capsys.readouterr().err
        return capsys.readouterr()

    return run


@pytest.fixture
def gains(monkeypatch):
    """What each trial is to find. The trial runs, but its timing decides no test."""
    gains, measure = [], trial.gain_over_lookup
    monkeypatch.setattr(trial, "_SECONDS", 0)
    monkeypatch.setattr(trial, "gain_over_lookup", lambda *given: measure(*given) and gains.pop())
    monkeypatch.setattr("ovspec.bench.probe._TOKENS", 3)
    return gains


def with_config(source, folder, **changes):
    shutil.copytree(source, folder)
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | changes))
    return folder


def test_a_faster_drafter_is_announced_downloaded_tried_once_and_kept(hub, run, gains, tmp_path):
    gains.append(1.4)
    assert f"Downloading {DRAFTER} (0 MB)" in run(*ASK).err
    hub.asked.clear()
    said = run(*ASK).err
    assert f"{DRAFTER} drafts, at 1.40 times" in said
    assert ("Downloading" in said, DRAFTER in hub.asked) == (False, False)

    gains.append(1.4)
    run("convert", TARGET, "-o", tmp_path / "out")
    assert json.loads((tmp_path / "out/ovspec.json").read_text())["draft"]["source"] == DRAFTER


def test_a_slower_drafter_gives_way_to_the_lookup_and_is_not_tried_again(hub, run, gains, tmp_path):
    gains.append(0.9)
    for _ in range(2):
        assert f"The lookup drafts: {DRAFTER} ran at 0.90 times" in run(*ASK).err
    assert not list((tmp_path / "cache/heads").rglob("*.bin"))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (None, "nor a public model"),
        (lambda folder: tiny.save_head(folder, pickled=True), "has no safetensors"),
        (lambda folder: tiny.save_head(folder, tiny.head_tensors(width=32)), "another target"),
    ],
)
def test_if_the_drafter_fails_one_line_says_why_and_the_lookup_drafts(
    make, cause, hub, run, tmp_path
):
    del hub.repos[DRAFTER]
    hub.repos |= {DRAFTER: make(tmp_path / "head")} if make else {}
    [line] = [line for line in run(*ASK).err.splitlines() if "The lookup drafts" in line]
    assert cause in line
    assert f"{DRAFTER}/pytorch_model.bin" not in hub.sent


def test_no_draft_and_offline_use_download_nothing(hub, run, monkeypatch):
    run(*ASK, "--draft", "none")
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    assert "HF_HUB_OFFLINE is set" in run(*ASK).err
    assert hub.asked == {TARGET}


@pytest.mark.parametrize(
    ("name", "found"),
    [
        *((name, True) for name in ("qwen/qwen3-4b@main", "unsloth/Qwen3-4B-GGUF:Q4_K_M")),
        *((name, True) for name in ("Qwen_Qwen3-4B-IQ4_XS.gguf", "Qwen3-4B-UD-Q4_K_XL.GGUF")),
        *((name, True) for name in ("OpenVINO/Qwen3-4B-int4-ov", "Qwen3-4B.BF16.gguf")),
        *((name, False) for name in ("Qwen/Qwen3-4B-Base", "Qwen/Qwen3-4B-Instruct-2507")),
        *((name, False) for name in ("Qwen/Qwen3-14B", "Qwen/Qwen3-VL-4B", "out")),
    ],
)
def test_a_target_is_known_by_the_names_of_its_copies(name, found):
    assert published.drafter_for(name) == (DRAFTER if found else None)


def test_inspect_foresees_from_the_config_alone(hub, run, checkpoint):
    info = json.loads(run("inspect", TARGET, "--json").out)
    assert [*hub.sent] == [f"{TARGET}/config.json"]
    assert (info["supported"], info["drafter"].split(",")[0]) == (True, DRAFTER)
    assert info["download_bytes"] == (checkpoint("qwen3") / "model.safetensors").stat().st_size
    assert info["download_bytes"] < info["disk_bytes"]["int4"] < info["disk_bytes"]["int8"]
    assert "0.4 GB in int8" in run("inspect", TARGET).out


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"model_type": "granitemoehybrid", "layer_types": ["mamba"] * 8}, "has Mamba layers"),
        ({"quantization_config": {"quant_method": "bitsandbytes"}}, "quantised by bitsandbytes"),
        ({"rope_parameters": {"rope_type": "yarn"}}, "yarn with a missing or bad value"),
        ({"model_type": "olmo"}, "needs its 'convert' extra"),
    ],
)
def test_every_command_refuses_before_it_fetches_weights(
    changes, cause, hub, run, tmp_path, monkeypatch
):
    hub.repos[TARGET] = with_config(hub.repos[TARGET], tmp_path / "model", **changes)
    if "extra" in cause:
        monkeypatch.setattr(target, "require", lambda _, **rest: errors.require("absent", **rest))
    else:
        info = json.loads(run("inspect", TARGET, "--json").out)
        assert (info["supported"], cause in info["note"]) == (False, True)
    out = "-o", tmp_path / "out"
    for command in (
        ASK,
        ("chat", TARGET),
        ("bench", TARGET),
        ("serve", TARGET, "--port", 0),
        ("convert", TARGET, *out),
        *[("train", TARGET, *out)] * tiny.HAS_TORCH,
    ):
        said = run(*command, status=2).err
        assert cause in said
        assert "snapshots" not in said
    assert f"{TARGET}/model.safetensors" not in hub.sent


@pytest.mark.slow
def test_a_family_that_optimum_intel_lacks_is_refused_before_its_weights(hub, run, tmp_path):
    hub.repos[TARGET] = with_config(hub.repos[TARGET], tmp_path / "model", model_type="unheard_of")
    assert "no export configuration for unheard_of" in run(*ASK, status=2).err
    assert f"{TARGET}/model.safetensors" not in hub.sent


def test_a_gguf_file_is_judged_by_its_header(hub, run, checkpoint, tmp_path, monkeypatch):
    def divisors(tensors):  # They come last, far past the header.
        tensors["rope_freqs.weight"] = np.full(8, 2.0)

    monkeypatch.setattr(remote, "_HEADER_BYTES", 30_000)
    (folder := tmp_path / "files").mkdir()
    hub.repos["org/m"] = folder
    good = tiny_gguf.save(checkpoint(), folder / "m-Q8_0.gguf", "Q8_0", edit=divisors)
    tiny_gguf.save(checkpoint(), folder / "m-Q4_0.gguf", "Q4_0", architecture="rwkv7")
    said = run("generate", "org/m:Q4_0", "Hi", status=2).err
    assert "org/m/m-Q4_0.gguf has the architecture rwkv7" in said
    info = json.loads(run("inspect", "org/m:q8_0", "--json").out)
    assert (info["layers"], info["download_bytes"]) == (tiny.LAYERS, good.stat().st_size)
    assert max(hub.sent.values()) < 31_000
    run("generate", "org/m:q8_0", "Hi", "--max-new-tokens", 2)


def test_each_weight_format_is_converted_once_and_kept(checkpoint, run, tmp_path, monkeypatch):
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path))
    asked = "generate", checkpoint(), "Hi", "--max-new-tokens", 2, "--draft", "none"
    exports = [
        run(*asked, "--weight-format", x).err.count("Exporting") for x in ("fp16", "INT8", "fp16")
    ]
    assert exports == [1, 1, 0]
    manifests = (json.loads(file.read_text()) for file in tmp_path.rglob("ovspec.json"))
    assert sorted(each["target"]["weight_format"] for each in manifests) == ["fp16", "int8"]


def test_convert_is_not_done_unless_what_it_wrote_runs(checkpoint, run, tmp_path):
    source = shutil.copytree(
        checkpoint(), tmp_path / "source", ignore=shutil.ignore_patterns("tok*")
    )
    said = run("convert", source, "-o", tmp_path / "out", status=2).err
    assert ("is written, but does not run here" in said, "Done" in said) == (True, False)
