import json

import pytest
import scipy
import torch

import tiny
from ovspec import OvspecError
from ovspec.bench import machine, plot, prompts, quality, report
from ovspec.bench.backends.base import GENAI_F32, GENAI_PLAIN, OUR_PLAIN, Answer, Question, Setup
from ovspec.bench.runner import Result, select_backends, without_thinking
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.processor import InputProcessor
from ovspec_pipelines.runners.devices import place
from support import SMOL, assert_plain, cli

ROWS = '{"category": "A", "prompt": "Café?"}\n{"Category": "a ", "Turns": ["Two\u2028lines"]}\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\n\n \n"])
@pytest.mark.parametrize(
    ("name", "content"), [("p.JSONL", ROWS), ("p.txt", "Café?\nTwo\u2028lines\n")]
)
def test_a_prompts_file_reads_the_same_however_it_was_saved(
    encoding, line_end, name, content, tmp_path
):
    (tmp_path / name).write_bytes(content.replace("\n", line_end).encode(encoding))
    read = prompts.read(tmp_path / name)
    assert [prompt.text for prompt in read] == ["Café?", "Two\u2028lines"]
    assert len({prompt.task for prompt in read}) == 1


@pytest.mark.parametrize("name", ["p.json", "p.txt"])
@pytest.mark.parametrize(
    "content",
    [
        '[{"prompt": "a"},\n {"prompt": "b"}]',
        '[ {"prompt":\n"a"}, "b"\n]',
        '[\n  {"prompt": "a"},\n  {"prompt": "b"}\n]\n',
    ],
)
def test_one_json_document_may_be_laid_out_in_any_way(name, content, tmp_path):
    (tmp_path / name).write_text(content)
    assert [prompt.text for prompt in prompts.read(tmp_path / name)] == ["a", "b"]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b'{"prompt": "a"}\n\n{"prompt": ', "Line 3 .* not valid JSON"),
        (b'{"prompt": "a"\n{"prompt": "b"}', "Line 1 .* not valid JSON"),
        (b'[{"prompt": "a"},\n{"prompt" "b"}]', "Line 2 .* not valid JSON"),
        (b'{"promt": "a"}', "Line 1 .* no text"),
        (b'{"prompt": "a", "category": "\\u001b[2J"}', "unprintable"),
        (b'{"prompt": "a"}\n{"prompt": "caf\xe9"}', r"not UTF-8 text \(line 2\)"),
        (b"\n \n", "no prompts"),
    ],
)
def test_a_bad_line_is_named(data, message, tmp_path):
    (tmp_path / "p.jsonl").write_bytes(data)
    with pytest.raises(OvspecError, match=message):
        prompts.read(tmp_path / "p.jsonl")


def test_ratios_are_of_total_tokens_over_total_decode_time(capsys, tmp_path):
    a, b = prompts.Prompt("[bold]a", "", 1), prompts.Prompt("b", "", 2)
    results = [
        Result(OUR_PLAIN, a, Answer([1] * 11, 5, 9.0, 1.0, 0.03), 0, 1.0, 80),
        Result(GENAI_PLAIN, a, Answer([1] * 11, 10, 0.1, 2.0), 0, 1.0),
        Result(OUR_PLAIN, b, Answer([1] * 31, 15, 9.0, 1.0, 0.07), 0, 1.0, 100),
        Result(GENAI_PLAIN, b, Answer([2] * 21, 20, 0.1, 4.0), 0, 1.0),
    ]
    summary = report.summarise(results, "$model^", Setup(tmp_path, None))
    ours, theirs = summary["engines"].values()
    assert (ours["tokens_per_second"], ours["ratio"], ours["tokens_per_pass"]) == (20, 4, 2)
    assert ours["ratio_by_task"] == {"[bold]a": 2, "b": 6}
    assert (theirs["ratio"], theirs["same_text"]) == (1, 1)
    assert (ours["python_share"], ours["python_ms_per_pass"]) == pytest.approx((0.05, 5))
    assert theirs["python_share"] is None
    assert (ours["first_token_ms"], ours["prefill_tokens_per_second"]) == (9000, 10)
    report.show(summary)
    assert "[bold]a" in capsys.readouterr().out
    plot.save(summary, tmp_path / "plot.svg")
    assert all(part in (tmp_path / "plot.svg").read_text() for part in ("$model^", ">4.00<"))


@pytest.mark.parametrize(("f32_seconds", "baseline"), [(2.0, GENAI_F32), (8.0, GENAI_PLAIN)])
def test_ratios_are_to_genais_faster_precision(f32_seconds, baseline, tmp_path):
    seconds = {OUR_PLAIN: 1.0, GENAI_PLAIN: 4.0, GENAI_F32: f32_seconds}
    results = [
        Result(name, prompts.Prompt("a", "", 1), Answer([1] * 11, 10, 0.1, taken), 0, 1.0)
        for name, taken in seconds.items()
    ]
    summary = report.summarise(results, "model", Setup(tmp_path, None))
    assert summary["baseline"] == baseline
    assert summary["engines"][OUR_PLAIN]["ratio"] == seconds[baseline]


def test_the_share_of_bandwidth_counts_every_matrix_and_not_the_embedding(converted, monkeypatch):
    monkeypatch.setattr(machine, "bandwidth", lambda: 1e9)
    summary = {"kernel": True, "engines": {OUR_PLAIN: {"tokens_per_second": 100}}}
    rows = tiny.LAYERS * (64 + 32 + 32 + 64 + 128 + 128 + 64) + tiny.VOCAB
    weights = 64 * (rows + tiny.LAYERS * 64) + 3 * rows  # A row has a scale and a zero point.
    used = report.bandwidth_use(summary, Setup(converted("llama", "int8"), None))
    assert used == {"bandwidth_gb_per_second": 1, "bandwidth_share": weights * 100 / 1e9}
    assert report.bandwidth_use(summary, Setup(converted("qwen3_moe", "int8"), None)) == {}


@pytest.mark.slow
@pytest.mark.parametrize("family", ["llama", "qwen2", "qwen3", "smollm3", "granite"])
def test_llama_cpp_is_given_the_same_model(family, converted, reference):
    *_, theirs = select_backends(Setup(converted(family, "int8"), None), ["llama.cpp"])
    answer = theirs.load()
    for seed in range(4):
        prompt = tiny.tokens(20, seed)
        tokens = answer([Question(prompt)], {"guesses": 0, "max_new_tokens": 8}).tokens
        assert_plain(reference(family), prompt, tokens, margin=0.5)


def test_an_absent_peer_is_skipped_with_the_way_to_get_it(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr("ovspec.bench.backends.llama_cpp.find_spec", lambda name: None)
    field = select_backends(Setup(tmp_path, None), ["llama.cpp", "genai"])
    assert {name.split(",")[0] for each in field for name in each.variants} == {"ovspec", "GenAI"}
    assert "pip install llama-cpp-python" in caplog.text


@pytest.mark.slow
def test_llama_cpp_writes_the_same_text_from_the_file_made_for_it(smol):
    target = smol() / "target"
    prompt = Question(
        InputProcessor(target, text.read_tokenizer(target), 999).encode(
            "Say 'one two three' five times."
        )
    )
    ours, *_, theirs = select_backends(Setup(target, None), ["llama.cpp"])
    expected = ours.load()([prompt], {"max_new_tokens": 16}).tokens
    answer = theirs.load()
    for settings in theirs.variants.values():
        assert answer([prompt], settings | {"max_new_tokens": 16}).tokens == expected


@pytest.mark.slow
def test_the_command_runs_both_engines_with_the_same_head(smol, tmp_path):
    (tmp_path / "p.txt").write_text("How is tea made?\n")
    flags = ["--prompts", tmp_path / "p.txt", "--max-new-tokens", 32, "--json", tmp_path / "r.json"]
    done = cli("bench", smol(), "--against", "GenAI", "--passes", *flags)
    assert done.returncode == 0, done.stderr
    assert all(words in done.stdout for words in ("GB/s", "4,000 tokens cached: 1 in", "Prefill"))
    for name, row in json.loads((tmp_path / "r.json").read_text())["engines"].items():
        assert name in done.stdout
        assert len(row["runs"][0]["tokens"]) == 32
        if "lookup" not in name:
            assert (row["tokens_per_pass"] > 1) == ("head" in name or "exact" in name)
    assert "GenAI, head" in done.stdout


@pytest.mark.slow
def test_a_useless_head_and_a_choice_of_rows(smol, tmp_path):
    flags = ["--per-task", 1, "--max-new-tokens", 12, "--json", tmp_path / "r.json"]
    done = cli("bench", smol(), "--useless-head", "--only", "Useless", *flags)
    assert done.returncode == 0, done.stderr
    plain, useless = json.loads((tmp_path / "r.json").read_text())["engines"].values()
    assert useless["tokens_per_pass"] < 1.05
    assert useless["same_text"] == plain["same_text"]
    assert "No row has 'vllm'" in cli("bench", smol(), "--only", "vllm").stderr


def measured_quality(model, tmp_path, *flags):
    done = cli("bench", model, "--per-task", 1, "--json", tmp_path / "q.json", "--quality", *flags)
    assert done.returncode == 0 and "Same top token" in done.stdout, done.stderr
    return {row["weights"]: row for row in json.loads((tmp_path / "q.json").read_text())["quality"]}


def test_quality_is_the_distance_from_the_float_model(checkpoint, converted, reference, tmp_path):
    (tmp_path / "p.txt").write_text(prompt := "The first of the two.")
    target, flags = converted("llama", "int4"), ["--prompts", tmp_path / "p.txt"]
    [row] = measured_quality(target, tmp_path, checkpoint(), *flags).values()
    ids = text.read_tokenizer(target).encode(prompt).input_ids.data[0].tolist()
    expected = reference()(torch.tensor([ids])).logits[0].detach().softmax(1)
    [found] = quality.logits_of(target, place(), [ids])
    kl = scipy.stats.entropy(expected, scipy.special.softmax(found, 1), axis=1)[1:].mean()
    assert row["kl"] == pytest.approx(kl, rel=0.02)
    size = (target / "openvino_model.bin").stat().st_size
    assert (row["bytes"], row["tokens"]) == (size, len(ids) - 1)
    with pytest.raises(OvspecError, match="give it, as --quality CHECKPOINT"):
        quality.original_of(target.parent)


@pytest.mark.slow
def test_default_int4_is_closer_than_quick_rounding_and_than_llama_cpps(smol, tmp_path):
    assert cli("convert", SMOL, "--quick", "--no-check", "-o", tmp_path / "quick").returncode == 0
    quick = measured_quality(tmp_path / "quick", tmp_path)["ovspec"]
    rows = measured_quality(smol("int4"), tmp_path, "--against", "llama.cpp")
    assert list(rows) == ["ovspec", "llama.cpp, Q4_K_M", "llama.cpp, Q4_0"]
    assert 0 < rows["ovspec"]["kl"] < min(0.7 * quick["kl"], rows["llama.cpp, Q4_0"]["kl"])


def test_the_agent_workload_has_its_own_tasks():
    tasks = {prompt.task for prompt in prompts.read(prompts.AGENT)}
    assert tasks == {"code edits", "tool calls"}
    assert not tasks & {prompt.task for prompt in prompts.read(None)}


@pytest.mark.parametrize(
    ("opening", "asked"),
    [
        ("{% if enable_thinking is not false %}<think>{% endif %}", "Why?[assistant]"),
        ("<think>", "Why?[assistant]<think></think>\n\n"),
    ],
)
def test_no_think_asks_for_the_answer_at_once(opening, asked, converted):
    tokenizer = text.read_tokenizer(converted())
    tokenizer.set_chat_template("{{ messages[0].content }}[assistant]" + opening)
    processor = InputProcessor(converted(), tokenizer, tiny.CONTEXT)
    question = without_thinking(processor, prompts.Prompt("", "Why?", 1))
    assert processor.vocabulary.decode(question.tokens) == asked
    tokenizer.set_chat_template("")
    with pytest.raises(OvspecError, match="with a chat template"):
        without_thinking(processor, prompts.Prompt("", "Why?", 1))
