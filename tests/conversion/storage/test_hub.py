"""Names of models, against a hub cache that the test lays out, with the hub itself switched off."""

import shutil

import pytest
from huggingface_hub import constants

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
