"""The user's prompts, and the text that the target writes."""

import json
import shutil

import numpy as np
import pytest
import torch

import tiny
from ovspec import OvspecError, Tokenizer
from ovspec.training.data import template, user_prompts
from ovspec.training.data.dataset import Dataset
from ovspec.training.data.generator import DataGenerator
from ovspec.training.data.template import Message, Slot
from ovspec.training.plan import TrainingOptions, make_plan
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.paged.runner import PagedRunner
from support import written

OPENAI = [
    {"role": "system", "content": "Be brief."},
    {"Role": "User", "content": [{"type": "text", "text": "Café?"}, {"type": "image_url"}]},
    {"role": "assistant", "content": "Yes."},
]
SHAREGPT = [{"from": "system", "value": "Be brief."}, {"from": "human", "value": "Café?"}]
CHATS = {
    "openai.jsonl": json.dumps({"messages": OPENAI}),
    "bare.JSONL": json.dumps(OPENAI),
    "sharegpt.jsonl": json.dumps({"Conversations": SHAREGPT}),
    "sharegpt.json": json.dumps([{"id": 1, "conversations": SHAREGPT}], indent=2),
    "one-line.txt": json.dumps([{"conversations": SHAREGPT}]),
}
PROMPTS = {"a.txt": "Café?", "a.jsonl": '{"prompt": "Café?"}', "b.jsonl": '"Café?"'}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\n\n \n"])
@pytest.mark.parametrize("name", CHATS | PROMPTS)
def test_every_format_reads_the_same_however_it_was_saved(name, line_end, encoding, tmp_path):
    text = f"\n{(CHATS | PROMPTS)[name]}\n".replace("\n", line_end)
    (tmp_path / name).write_bytes(text.encode(encoding))
    [[*turns, last]] = user_prompts.read(tmp_path / name).values()
    system = [Message("system", ("Be brief.",))] if name in CHATS else []
    assert turns == [*system, template.user("Café?")]
    assert last.parts[0].is_answer


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ('{"prompt": ', "not valid JSON"),
        ("7", "not a JSON object"),
        ('{"promt": "a"}', "no text of a user"),
        ('{"prompt": 7}', "not text"),
        ('{"messages": "hi"}', "not a list of objects"),
        ('{"messages": [{"role": "pilot", "content": "a"}]}', "role 'pilot'"),
        ('{"messages": [{"role": "assistant", "content": "a"}]}', "no text of a user"),
        ('{"prompt": "\\ud800"}', "not valid Unicode"),
        (json.dumps({"prompt": "a" * 400}), "has 4.. tokens and the model holds 320"),
        ("[" * 100_000, "not valid JSON"),
    ],
    ids=range(10),
)
def test_a_bad_line_is_named_before_the_run_starts(line, message, converted, tmp_path):
    (tmp_path / "p.jsonl").write_text('{"prompt": "fine"}\n\n' + line)
    with pytest.raises(OvspecError, match=f"Line 3 of .*{message}"):
        make_plan(
            TrainingOptions(str(converted()), tmp_path / "out", 1, prompts=tmp_path / "p.jsonl")
        )


def test_the_states_are_those_of_the_text_although_slots_were_filled_midway(converted, reference):
    chat = [
        template.user("Why", Slot(5, 5)),
        template.answer(4),
        template.user("And?"),
        template.answer(3),
    ]
    examples = written(converted(), (2, 4, 5), 4, [chat])
    tokenizer = Tokenizer(converted())
    texts = [tokenizer.decode(example.tokens.tolist()) for example in examples]
    assert any(text.startswith("user: Why") and "user: And?assistant: " in text for text in texts)
    for example in examples:
        tokens = torch.tensor(example.tokens[None, :-1])
        states = reference()(tokens, output_hidden_states=True).hidden_states
        taps = torch.cat([states[layer][0] for layer in (2, 4, 5)], -1).detach().numpy()
        error = np.abs(example.states[:, : 3 * tiny.HIDDEN] - taps)
        assert np.median(error) < 0.02 * np.median(np.abs(taps))
        assert example.answers[-1]
        assert not example.answers[: example.start + 1].any()


def without_template(target, folder):
    shutil.copytree(target, folder)
    (folder / "chat_template.jinja").unlink()
    xml = folder / "openvino_tokenizer.xml"
    lines = xml.read_text().splitlines()
    xml.write_text("\n".join(line for line in lines if "chat_template" not in line))
    return folder


def test_a_target_with_no_chat_template_continues_plain_text(converted, tmp_path):
    folder = without_template(converted(), tmp_path / "base")
    tokenizer = Tokenizer(folder)
    assert not tokenizer.chat_template
    for example in written(folder, (2, 4, 5), 3):
        assert "user: " not in tokenizer.decode(example.tokens.tolist())
        assert example.answers.any()


def test_unfinished_text_is_kept_after_a_kill_and_only_then(teacher, tmp_path):
    a, b, c = (teacher.dataset[index] for index in range(3))
    dataset = Dataset(tmp_path)
    dataset.extend([a], [b])
    dataset.extend([b], [c])
    assert len(dataset) == 2
    for _ in range(2):
        reopened = Dataset(tmp_path)
        assert [reopened[i].tokens.tolist() for i in range(len(reopened))] == [
            example.tokens.tolist() for example in (a, b, c)
        ]


PREAMBLE = "A preamble that is longer than two blocks of the cache, as some models have. "
SWITCHED = (
    PREAMBLE
    + "{% for tool in tools or [] %}tool: {{ tool.function.name }} {% endfor %}"
    + "{% for m in messages %}{{ m.role }}: {{ m.content }}{% endfor %}"
    + "assistant{{ ' thinks' if enable_thinking else ' speaks' }}: "
)


@pytest.fixture(scope="module")
def switched(converted, tmp_path_factory):
    """A target with a long preamble, tools and a switch for thinking, and texts that it wrote."""
    folder = without_template(converted(), tmp_path_factory.mktemp("switched") / "target")
    (folder / "chat_template.jinja").write_text(SWITCHED)
    tokenizer = Tokenizer(folder)
    return tokenizer, [(tokenizer.decode(e.tokens.tolist()), e) for e in written(folder, (2,), 80)]


def test_a_target_writes_with_thinking_on_and_off_and_with_tools(switched):
    texts = [text for text, _ in switched[1]]
    for mark in "assistant thinks: ", "assistant speaks: ", "tool: ":
        assert any(mark in text for text in texts), mark
    assert all(text.count("user: ") == 1 for text in texts if "assistant thinks: " in text)


def test_most_texts_leave_out_a_long_preamble_and_keep_the_states_that_follow_it(
    switched, reference
):
    tokenizer, texts = switched
    whole = [example for text, example in texts if PREAMBLE in text]
    assert 0 < len(whole) < len(texts) / 3
    cut = next(example for text, example in texts if PREAMBLE not in text and "tool: " not in text)
    before = next(example for text, example in texts if PREAMBLE + "user: " in text)
    skipped = before.start - cut.start
    tokens = [*before.tokens[: 1 + skipped], *cut.tokens[1:]]
    assert PREAMBLE + "user: " in tokenizer.decode(tokens)
    states = reference()(torch.tensor([tokens[:-1]]), output_hidden_states=True).hidden_states
    taps = np.delete(states[2][0].detach().numpy(), range(1, 1 + skipped), 0)
    error = np.abs(cut.states[:, : tiny.HIDDEN] - taps)
    assert np.median(error, 1).max() < 0.1 * np.median(np.abs(taps))
    assert tokenizer.decode(cut.tokens[: cut.answers.argmax()].tolist()).endswith("s: ")


@pytest.mark.parametrize("family", ["llama", "gemma3_text", "qwen3_5_text"])
def test_a_preamble_is_computed_once_and_its_texts_get_their_own_states(
    family, converted, reference, tmp_path, monkeypatch
):
    """With full attention, with sliding windows and with recurrent layers."""
    folder = without_template(converted(family), tmp_path / "t")
    starts, forward = [], PagedRunner.forward
    (folder / "chat_template.jinja").write_text(SWITCHED)

    def watched(runner, seq_inputs):
        starts.extend(each.start for each in seq_inputs)
        return forward(runner, seq_inputs)

    monkeypatch.setattr(PagedRunner, "forward", watched)
    monkeypatch.setattr("ovspec.training.data.generator._WHOLE_SHARE", 1)
    monkeypatch.setattr("ovspec.training.data.generator.place", lambda: place(exact=True))
    generator = DataGenerator(folder, (2,), [], seed=0)
    for _ in range(30):
        list(generator.step())
    examples = generator.unfinished()
    early = [start for start in starts if start < min(example.start for example in examples)]
    assert len(early) < len(examples) / 3
    tokens = torch.tensor(examples[-1].tokens[None, :-1])
    taps = reference(family)(tokens, output_hidden_states=True).hidden_states[2][0].detach().numpy()
    error = np.abs(examples[-1].states[:, : taps.shape[1]] - taps)
    assert np.median(error, 1).max() < 0.01 * np.median(np.abs(taps))
