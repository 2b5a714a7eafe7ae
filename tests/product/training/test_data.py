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
from ovspec.training.data.template import Message, Slot
from ovspec.training.plan import TrainingOptions, make_plan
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
        ('{"prompt": ', "not a JSON object"),
        ('{"promt": "a"}', "no text of a user"),
        ('{"prompt": 7}', "not text"),
        ('{"messages": "hi"}', "not a list of objects"),
        ('{"messages": [{"role": "pilot", "content": "a"}]}', "role 'pilot'"),
        ('{"messages": [{"role": "assistant", "content": "a"}]}', "no text of a user"),
        ('{"prompt": "\\ud800"}', "not valid Unicode"),
        (json.dumps({"prompt": "a" * 400}), "has 4.. tokens and the model holds 320"),
        ("[" * 100_000, "not a JSON object"),
    ],
    ids=range(9),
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


def test_a_target_with_no_chat_template_continues_plain_text(converted, tmp_path):
    folder = shutil.copytree(converted(), tmp_path / "base")
    (folder / "chat_template.jinja").unlink()
    xml = folder / "openvino_tokenizer.xml"
    lines = xml.read_text().splitlines()
    xml.write_text("\n".join(line for line in lines if "chat_template" not in line))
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
