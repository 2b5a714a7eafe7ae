"""What a user does first, in the ways that differ between Linux and Windows."""

import json
import os
import re
import shutil
import subprocess
import sys

import numpy as np
import pytest

import ovspec
import tiny_gguf
from ovspec.cli import terminal
from ovspec_conversion.storage import files
from platforms.from_linux import COMPARED, logits_of
from serving import serving
from support import cli, python

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")
# Runs the command line, and reports each file that is open while it or its folder is renamed or
# deleted. Windows refuses that, though Wine lets a folder be renamed.
WITH_WINDOWS_RULES = """if True:
    import gc, os, sys, psutil
    from ovspec.cli import main

    def check(event, arguments):
        if event in ("os.rename", "os.remove", "shutil.rmtree") and os.path.isabs(arguments[0]):
            if event == "os.rename" and os.path.isdir(arguments[0]):
                gc.collect()  # as ovspec does there when a rename fails
            process = psutil.Process()
            for each in *process.open_files(), *process.memory_maps():
                if (each.path + "/").startswith(f"{arguments[0]}/") and "/locks/" not in each.path:
                    print("IN USE:", event, each.path, file=sys.stderr)

    sys.addaudithook(check)
    sys.exit(main())"""


@on_windows
@pytest.mark.parametrize("name", COMPARED)
def test_the_whole_model_is_on_the_kernel_and_its_logits_are_those_on_linux(name, models):
    if not (folder := models / "from-linux" / name).exists():
        pytest.skip("`make test-windows` brings these models")
    assert json.loads(cli("inspect", folder, "--json").stdout)["kernel"] == "layers"
    ours, linux = logits_of(folder), np.load(folder / "logits.npy")
    print("The largest difference:", np.abs(ours - linux).max())
    np.testing.assert_allclose(ours, linux, atol=0.01 * np.abs(linux).max())


def test_any_character_passes_through_paths_pipes_and_the_server(smol, tmp_path, monkeypatch):
    home = tmp_path / "José & 模型"
    monkeypatch.setenv("OVSPEC_CACHE", str(home / "cache"))
    converted = cli("convert", smol(), "-o", home / "out", "--no-check")
    assert str(home / "out") in converted.stderr
    schema = tmp_path / "schema.json"
    schema.write_text(json.dumps({"const": "café 日本"}), encoding="utf-8")
    done = cli("chat", home / "out", "--json-schema", schema, stdin="Hello\n")
    assert json.loads(done.stdout) == "café 日本", done.stderr
    assert "stock kernels" not in done.stderr

    question = "Translate to English: café, naïve, 日本語"
    flags = "--max-new-tokens", 12, "--temperature", 0
    piped = cli("chat", home / "out", *flags, stdin=question + "\r\n").stdout
    with serving(home / "out") as server:
        served = server.chat(question, max_tokens=12, temperature=0).choices[0].message.content
    assert piped.strip() == served.strip() != ""


def test_a_file_keeps_every_byte_when_it_is_synced(tmp_path):
    with files.atomic_directory(tmp_path / "model") as partial:
        (partial / "weights").write_bytes(b"\r\n\n\x1a")
    assert (tmp_path / "model/weights").read_bytes() == b"\r\n\n\x1a"


def test_a_suggested_command_is_quoted_for_this_systems_shell():
    words = ["a b", "c&d", "e(1)", "it's", os.path.join("f", "g.h")]  # noqa: PTH118
    line = terminal.command_line(sys.executable, "-c", "import sys; print(sys.argv[1:])", *words)
    assert subprocess.check_output(line, shell=True, text=True).strip() == str(words)


def test_a_reader_that_stops_early_is_no_error(converted):
    command = [sys.executable, "-m", "ovspec", "generate", converted("llama", "int8"), "Hi"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert not re.search(b"Traceback|ovspec:", process.stderr.read())
    assert process.returncode == 141


@pytest.mark.posix
@pytest.mark.parametrize(
    "case", ["int8", "gguf", "head", pytest.param("int4", marks=pytest.mark.slow), "pull", "cached"]
)
def test_no_file_is_moved_or_deleted_while_open_and_paths_stay_short(
    case, checkpoint, converted, random_head, tmp_path, monkeypatch
):
    for name in "OVSPEC_CACHE", "OVSPEC_MODELS":
        monkeypatch.setenv(name, str(tmp_path / "home"))
    tiny_gguf.save(checkpoint(), gguf := tmp_path / "tiny.gguf", "Q8_0")
    out = "-o", tmp_path / "out"
    arguments = {
        "int8": ["convert", checkpoint(), *out],
        "int4": ["convert", checkpoint(), "--weight-format", "int4", *out],
        "gguf": ["convert", gguf, *out],
        "head": ["convert", converted("llama", "int8"), "--draft", random_head, *out],
        "pull": ["pull", checkpoint(), "--name", "tiny"],
        "cached": ["generate", gguf, "Hi", "--draft", random_head, "--max-new-tokens", 2],
    }
    done = python("-c", WITH_WINDOWS_RULES, *arguments[case])
    assert (done.returncode, "IN USE" in done.stderr) == (0, False), done.stderr
    # Windows allows 260 characters by default, and the cache's own path takes about 60.
    assert max(len(str(p.relative_to(tmp_path))) for p in tmp_path.rglob("*")) < 160


def test_a_rename_that_windows_refuses_is_tried_again_and_then_explained(tmp_path, monkeypatch):
    refusals, rename = [3], type(tmp_path).rename

    def refusing(path, name):
        refusals[0] -= 1
        if refusals[0] >= 0:
            raise PermissionError
        return rename(path, name)

    monkeypatch.setattr(type(tmp_path), "rename", refusing)
    monkeypatch.setattr(files, "_ON_WINDOWS", True)
    with files.atomic_directory(tmp_path / "model") as partial:
        (partial / "weights").touch()
    refusals[0] = 10**6
    monkeypatch.setattr(files, "_RENAME_SECONDS", 0.3)
    with pytest.raises(ovspec.OvspecError, match="model is in use; end the program"):
        files.remove_directory(tmp_path / "model")
    assert (tmp_path / "model/weights").exists()


def test_a_file_that_windows_will_not_delete_is_reported(tmp_path, monkeypatch):
    def refuse(path, ignore_errors=False):
        if not ignore_errors:
            raise PermissionError

    (tmp_path / "model").mkdir()
    (tmp_path / "model/weights").touch()
    monkeypatch.setattr(files, "_ON_WINDOWS", True)
    monkeypatch.setattr(files, "_RENAME_SECONDS", 0.3)
    with monkeypatch.context() as patch, pytest.raises(ovspec.OvspecError, match="is in use"):
        patch.setattr(shutil, "rmtree", refuse)
        files.remove_directory(tmp_path / "model")


def test_clearing_the_cache_under_a_running_model_harms_neither_it_nor_the_next(
    converted, tmp_path, monkeypatch
):
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path / "cache"))
    folder = shutil.copytree(converted("llama", "int8"), tmp_path / "model")
    running = ovspec.LLMPipeline(folder)
    expected = running.generate("Hi", max_new_tokens=9)
    assert "Traceback" not in cli("cache", "--clear").stderr
    for pipe in running, ovspec.LLMPipeline(folder):
        assert pipe.generate("Hi", max_new_tokens=9) == expected
