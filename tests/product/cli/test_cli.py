import json
import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import tiny
from ovspec import GenerationConfig
from ovspec.cli import main, make_parser, options
from support import CHECKOUT, SHIPPED_HEAD, cli, python

QUESTION, ANSWER = "What is the capital of France?", "The capital of France is Paris."


def tokens_per_pass(text):
    return [float(figure) for figure in re.findall(r"([\d.]+) tokens per pass", text)]


def test_generate_prints_the_answer_and_uses_the_shipped_head_unless_told_not_to(smol):
    for flags, drafts in ([], True), (["--draft", "None"], False):
        done = cli("generate", smol() / "target", "-", *flags, stdin=f"\ufeff{QUESTION}\r\n")
        assert (done.returncode, done.stdout) == (0, ANSWER + "\n")
        assert (tokens_per_pass(done.stderr.splitlines()[-1])[0] > 1) == drafts


@pytest.mark.slow
def test_sampling_draws_a_fresh_seed_unless_given_one(converted):
    command = ["generate", converted(), "hi", "--temperature", "1", "--max-new-tokens", "40"]
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}  # The tiny model writes any bytes.
    assert cli(*command, env=ascii_only, check=True).stdout != cli(*command, env=ascii_only).stdout
    assert cli(*command, "--seed", "4").stdout == cli(*command, "--seed", "4").stdout


def test_chat_remembers_and_colours_drafted_tokens(smol):
    lines = f"{QUESTION}\r\n\r\n/colour\nAnd of Italy?\n/clear\n/EXIT\nnever read\n"
    done = cli("chat", smol(), "--max-new-tokens", "20", stdin=lines)
    first, second = done.stdout.splitlines()
    assert first == ANSWER
    assert "\x1b[3" in second
    assert "capital of Italy is Rome" in re.sub(r"\x1b\[\d+m", "", second)


def test_chat_drops_old_turns_and_survives_a_message_that_cannot_fit(converted):
    lines = ["x" * 60] * 4 + ["x" * 400, "last"]
    done = cli("chat", converted(), "--max-new-tokens", "10", stdin="\n".join(lines))
    assert done.returncode == 0
    assert "oldest turns were dropped" in done.stderr
    assert "shorten it" in done.stderr
    assert len(tokens_per_pass(done.stderr)) == 5


@pytest.mark.posix
def test_ctrl_c_stops_the_answer_and_the_chat_goes_on(smol):
    with subprocess.Popen(
        [sys.executable, "-m", "ovspec", "chat", smol(), "--max-new-tokens", "4000"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # CI may ignore it.
    ) as chat:
        chat.stdin.write(b"Write a very long story about a lighthouse.\n")
        chat.stdin.flush()
        os.read(chat.stdout.fileno(), 1)
        chat.send_signal(signal.SIGINT)
        out, err = chat.communicate(f"/clear\n{QUESTION}\n".encode(), timeout=120)
    assert chat.returncode == 0
    assert out.decode().endswith(ANSWER + "\n")
    assert int(re.search(rb"(\d+) tokens,", err)[1]) < 100


@pytest.fixture
def truncated(tmp_path):
    def copy(folder, name):
        path = shutil.copytree(folder, tmp_path / "cut") / name
        path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
        return tmp_path / "cut"

    return copy


MISTAKES = {
    "generate /no/such/folder hi": re.escape(f"no folder {Path('/no/such/folder')}"),
    "convert nowhere -o {out}": "no folder nowhere",
    "generate {ir} hi --draft ./nohead": "no folder nohead",
    "generate {empty} hi": "holds no model",
    "generate {ir} hi --draft {shipped}": "made for another target .* width 576 .* has 64",
    "convert {checkpoint} --draft {shipped} -o {out}": "made for another target",
    "generate {ir} hi --draft {empty}": "holds no model",
    "train {ir} -o {out} --from {checkpoint}": "ordinary model",
    "generate {head} hi": "is a draft head",
    "generate {ir:openvino_model.bin} hi": "openvino_model.bin is missing or truncated",
    "generate {ir:openvino_model.xml} hi": "openvino_model.xml is damaged",
    "generate {ir:openvino_tokenizer.bin} hi": "tokenizer .* truncated",
    "generate {ir:config.json} hi": "config.json is not valid JSON",
    "convert {checkpoint:model.safetensors} -o {out}": "model.safetensors is missing, truncated",
    "generate {ir} hi --draft {head:model.safetensors}": "model.safetensors is missing, truncated",
    "generate {checkpoint} hi --device TPU": "device 'TPU' is not here .*CPU",
    "generate {ir} hi --temperature -1": "temperature must be",
    "generate {ir} hi --max-new-tokens 0": "0 is not a positive number",
    "generate {ir} hi --top-p 2": "top_p must be",
    "chat {ir} --stop=": "stop_strings must be",
    "generate {ir} - --file -": "read only once",
    "generate {ir} hi --file {out}": "No such file",
    "generate {ir} hi --json-schema [1]": "not a JSON object",
    'chat {ir} --json-schema {"type":"text"}': "not a usable JSON schema .*text",
    "generate {ir} hi --threads 2 --device GPU": "for the CPU",
    "convert {ir} --weight-format int3 -o {out}": "invalid choice",
    "convert {ir} --taps two -o {out}": "not a list of layers",
    "convert {checkpoint} --draft {head} --taps 2,4,9 -o {out}": "this target has 8 layers",
    "convert {ir} --calibrate --weight-format int8 -o {out}": "Only int4 is calibrated",
    "inspect {empty}": "config.json cannot be read",
    "generate {ir} hi --property FAST": "not NAME=VALUE",
    "train {ir} -o {ir}": "already exists",
    "train {ir} -o {out} --from {shipped}": "made for another target",
    "train {ir} -o {out} --sibling {ir}": "No head ships",
    "train {ir} -o {out} --minutes 1e9": "could need .* GB in .* is free",
    "bench {ir} --against vllm": "no peer 'vllm'",
    "bench {ir} --plot speed.doc": "not a kind of picture",
    "bench {ir} --prompts {out}": "No such file",
}


@pytest.mark.parametrize("command", MISTAKES)
def test_a_mistake_gets_one_sentence_and_status_2(
    command, checkpoint, converted, random_head, truncated, tmp_path, capfd, monkeypatch
):
    if command.startswith("train") or "--plot" in command:
        tiny.pytorch()  # The `test` extra has neither.
    paths = {"ir": converted(), "checkpoint": checkpoint(), "head": random_head}
    paths |= {"shipped": SHIPPED_HEAD, "out": tmp_path / "out", "empty": tmp_path}

    def fill(word):
        name, _, cut = word.strip("{}").partition(":")
        return (
            word if name not in paths else str(truncated(paths[name], cut) if cut else paths[name])
        )

    arguments = [fill(word) for word in command.split()]
    # These two would outlast the test.
    monkeypatch.setattr(signal, "signal", lambda *_: None)
    capfd.readouterr()
    assert main(arguments) == 2
    out, err = capfd.readouterr()
    # Before it, at most the remark that the model has no head.
    [sentence] = [line for line in err.splitlines() if "has no draft head" not in line]
    assert re.search(MISTAKES[command], sentence)
    assert re.fullmatch(r"ovspec: .+[;,] .+[.]", sentence)
    assert out == ""
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_an_architecture_that_cannot_be_exported_is_one_sentence(checkpoint, tmp_path):
    config = shutil.copytree(checkpoint(), tmp_path / "odd") / "config.json"
    remote = {"model_type": "odd", "auto_map": {"AutoConfig": "code.Config"}}
    config.write_text(json.dumps(json.loads(config.read_text()) | remote))
    (config.parent / "code.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    done = cli("convert", config.parent, "-o", tmp_path / "out", stdin="y\n")
    assert done.returncode == 2
    assert done.stderr.splitlines()[1].startswith("ovspec: The export step failed")
    assert [path.name for path in tmp_path.iterdir()] == ["odd"]


def test_the_samples_run(smol):
    chat = python(CHECKOUT / "samples/chat.py", smol(), stdin=QUESTION, check=True).stdout
    assert ANSWER in chat
    assert tokens_per_pass(chat)[0] > 1
    arguments = [smol() / "target", smol() / "draft", "--rounds", 1, "--max-new-tokens", 24]
    plain, drafted = tokens_per_pass(python(CHECKOUT / "samples/benchmark.py", *arguments).stdout)
    assert plain == 1 < drafted


@pytest.mark.slow
def test_the_table_of_speeds_is_made_and_a_second_run_only_prints_it(smol, tmp_path):
    shutil.copytree(smol(), tmp_path / (model := "SmolLM2-135M-Instruct"))
    (prompts := tmp_path / "prompts.txt").write_text("Name a river.")
    command = CHECKOUT / "samples/speed_table.py", prompts, "--folder", tmp_path, "--models", model
    first, second = (python(*command, check=True) for _ in range(2))
    assert re.search(r"^\| SmolLM2-135M, int8( \| [\d.]+){9} \|$", first.stdout, re.M)
    assert (second.stdout, second.stderr) == (first.stdout, "")


@pytest.mark.skipif(not shutil.which("bash"), reason="needs bash")
def test_bash_completes_commands_and_flags():
    script = cli("completion", "bash").stdout
    for words, expected in ("ser", "serve"), ("convert --cal", "--calibrate"):
        ask = f"COMP_WORDS=(ovspec {words}); COMP_CWORD={len(words.split())}; _shtab_ovspec"
        done = subprocess.run(
            ["bash"], input=f"{script}\n{ask}; echo $COMPREPLY", capture_output=True, text=True
        )
        assert done.stdout.split() == [expected]


@pytest.mark.parametrize(
    ("flags", "copies"),
    [
        (["chat"], True),
        (["chat", "--no-lookup-history"], False),
        (["chat", "--draft=none"], False),
        (["generate", "hi"], False),
        (["serve"], False),
        (["serve", "--lookup-history"], True),
    ],
)
def test_a_model_with_no_head_gets_the_lookup_and_in_a_chat_its_history(converted, flags, copies):
    args = make_parser().parse_args([flags[0], str(converted()), *flags[1:]])
    pipe = options.pipeline(args, converted(), None, options.scheduling(args))
    config = GenerationConfig(max_new_tokens=40, ignore_eos=True, no_repeat_ngram_size=2)
    _, [again] = (pipe.generate("hi", config) for _ in range(2))
    assert (again.perf_metrics.tokens_per_pass > 2) == copies
    assert (again.perf_metrics.drafting_off_reason is None) == ("--draft=none" not in flags)
