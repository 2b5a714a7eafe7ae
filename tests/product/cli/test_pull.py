"""`pull`, `list` and `rm`, against a hub on loopback."""

import json
import shutil

import pytest

import ovspec
from loopback_hub import hub_on_loopback
from ovspec_conversion.storage import inventory, pulled
from serving import serving
from support import CHECKOUT, cli


@pytest.fixture
def hub(checkpoint, tmp_path, monkeypatch):
    with hub_on_loopback() as hub:
        hub.repos["Org/Tiny"] = checkpoint()
        places = {"HF_HUB_CACHE": "hf", "OVSPEC_CACHE": "cache", "OVSPEC_MODELS": "models"}
        for name, folder in places.items():
            monkeypatch.setenv(name, str(tmp_path / folder))
        monkeypatch.setenv("HF_ENDPOINT", hub.url)
        monkeypatch.setenv("NO_PROXY", "127.0.0.1")
        yield hub


def run(*arguments, status=0):
    done = cli(*arguments)
    assert done.returncode == status, done.stderr
    return done


def test_a_pulled_model_runs_with_no_hub_from_one_copy_until_it_is_removed(hub, tmp_path):
    run("pull", "https://huggingface.co/Org/Tiny")
    hub.asked.clear()
    [model] = json.loads(run("list", "--json").stdout)
    assert (model["name"], model["weights"], model["use"]) == ("Org/Tiny", "int8", "chat")
    text = run("generate", "org/tiny", "Hi", "--max-new-tokens", 8, "--temperature", 0).stdout
    with serving([]) as server:
        assert [each.id for each in server.client.models.list()] == ["Org/Tiny"]
        assert server.chat("Hi", max_tokens=8, temperature=0).usage.completion_tokens
    assert text.strip()
    assert ovspec.LLMPipeline("Org/Tiny").generate(["Hi"], max_new_tokens=8).texts
    assert hub.asked == set()
    assert inventory.size_of(tmp_path) < 1.02 * model["bytes"]

    assert "No model is called other" in run("rm", "Org/Tiny", "other", status=2).stderr
    assert "Org/Tiny" in run("list").stdout
    run("rm", "ORG/TINY")
    assert (run("list").stdout, inventory.size_of(tmp_path)) == ("", 0)


@pytest.mark.slow
def test_an_earlier_download_is_used_and_stays(hub, tmp_path):
    run("generate", "Org/Tiny", "Hi", "--max-new-tokens", 1)
    before, sent = sorted((tmp_path / "hf").rglob("*.safetensors")), dict(hub.sent)
    run("pull", "Org/Tiny")
    assert not {entry.kind for entry in inventory.entries()} & {"targets", "packed"}
    run("rm", "Org/Tiny")
    assert before
    assert all(path.exists() for path in before)
    assert hub.sent == sent


@pytest.mark.slow
def test_a_pull_that_fails_leaves_the_earlier_model_of_that_name(hub, checkpoint, tmp_path):
    run("pull", checkpoint(), "--name", "mine: ../<1>")
    broken = shutil.copytree(checkpoint(), tmp_path / "broken")
    (broken / "model.safetensors").write_bytes(b"cut")
    run("pull", broken, "--name", "Mine: ../<1>", status=2)
    run("generate", "mine: ../<1>", "Hi", "--max-new-tokens", 1)
    assert [path.parent for path in tmp_path.rglob(pulled.RECORD)] == [
        *(tmp_path / "models").iterdir()
    ]


def test_a_record_of_the_first_version_is_found(monkeypatch):
    monkeypatch.setenv("OVSPEC_MODELS", str(CHECKOUT / "tests/stored/pulled-v1"))
    assert pulled.listed() == [pulled.named("org/tiny:latest")]
    assert pulled.listed()[0].name == "Org/Tiny"
