"""Names of models, against a hub cache that the test lays out, with the hub itself switched off."""

import json
import shutil

import huggingface_hub
import pytest
from huggingface_hub import constants
from huggingface_hub.utils import filter_repo_objects

import tiny_gguf
from ovspec import OvspecError
from ovspec_conversion.storage.hub import gguf_file_of, locate, origin

OLD, NEW = "a" * 40, "b" * 40


@pytest.fixture
def repo(checkpoint, tmp_path, monkeypatch):
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", True)
    folder = tmp_path / "hub/models--org--tiny"
    shutil.copytree(checkpoint(), folder / "snapshots" / OLD)
    (folder / "refs").mkdir()
    for name in "main", "v1":
        (folder / "refs" / name).write_text(OLD)
    return folder


@pytest.mark.parametrize(
    "name",
    ["org/tiny", "org/tiny@v1", f"org/tiny@{OLD}", "https://huggingface.co/org/tiny/tree/v1"],
)
def test_an_id_takes_a_revision_and_may_be_a_url(name, repo, tmp_path, monkeypatch):
    (tmp_path / "org").mkdir()
    monkeypatch.chdir(tmp_path)
    assert origin(locate(name)) == {"source": "org/tiny", "commit": OLD}


def test_a_newer_commit_with_only_a_config_does_not_hide_the_whole_one(repo):
    (repo / "snapshots" / NEW).mkdir()
    shutil.copy(repo / "snapshots" / OLD / "config.json", repo / "snapshots" / NEW)
    (repo / "refs/main").write_text(NEW)
    assert locate("org/tiny").name == OLD


def test_a_type_picks_its_gguf_file(repo, checkpoint):
    for name in "tiny-Q8_0.gguf", "tiny.q4_0.gguf", "mmproj-Q4_0.gguf":
        tiny_gguf.save(checkpoint(), repo / "snapshots" / OLD / name)
    assert gguf_file_of(locate("org/tiny:q8_0")).name == "tiny-Q8_0.gguf"
    expected = {"source": "org/tiny", "commit": OLD, "file": "tiny.q4_0.gguf"}
    assert origin(locate("org/tiny:Q4_0")) == expected
    with pytest.raises(OvspecError, match="no GGUF file for Q4_K_M"):
        locate("org/tiny:Q4_K_M")


def test_offline_is_named_as_the_cause(repo):
    with pytest.raises(OvspecError, match="HF_HUB_OFFLINE is set"):
        locate("org/other")


INDEX, TOOLS = "model.safetensors.index.json", "additional_chat_templates/tool_use.jinja"
SHARD, PICKLE = "parts/model-1.safetensors", "pytorch_model.bin"
ADAPTER = ["adapter_config.json", "adapter_model.bin"]


@pytest.mark.parametrize(
    ("config", "wanted", "others"),
    [
        ({}, ["model.safetensors", INDEX, TOOLS], [SHARD, PICKLE, "consolidated.safetensors"]),
        ({}, [INDEX, SHARD], [PICKLE, "model.fp16.safetensors", "onnx/config.json"]),
        ({}, [PICKLE], ["consolidated.safetensors", "other.safetensors"]),
        ({"transformers_weights": "a[1].safetensors"}, ["a[1].safetensors"], ["model.safetensors"]),
        (None, ADAPTER, ["training_args.bin", "checkpoint-1/adapter_model.safetensors"]),
    ],
)
def test_only_the_weights_that_win_are_downloaded(config, wanted, others, tmp_path, monkeypatch):
    """The transfer is replaced, and the hub's own code matches the patterns."""
    wanted = wanted + ["config.json"] * (config is not None)
    contents = {"config.json": config, INDEX: {"weight_map": {"a": SHARD}}}

    def download(repo, *, allow_patterns, ignore_patterns, **_):
        patterns = {"allow_patterns": allow_patterns, "ignore_patterns": ignore_patterns}
        for name in filter_repo_objects(wanted + others, **patterns):
            (tmp_path / NEW / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / NEW / name).write_text(json.dumps(contents.get(name)))
        return tmp_path / NEW

    monkeypatch.setattr(huggingface_hub, "snapshot_download", download)
    folder = locate("org/tiny")
    found = {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}
    assert found == set(wanted)
