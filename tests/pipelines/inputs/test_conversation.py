"""Which template renders a conversation, and how its prompt leaves the answer."""

import shutil

import pytest
import transformers

import ovspec
from ovspec import ChatHistory
from ovspec_pipelines.inputs.processor import InputProcessor
from tiny_tokenizers import byte_level, save

ASK = {"role": "user", "content": "Q"}
TOOLS = [{"type": "function", "function": {"name": "f"}}]
TURNS = "{% for m in messages %}<start>{{ m.content }}<end>{% endfor %}"


@pytest.fixture
def processor(converted, tmp_path):
    def make(template, **named):
        folder = save(byte_level(added=["<think>", "</think>"]), tmp_path)
        shutil.copy(converted() / "config.json", folder)
        (folder / "chat_template.jinja").write_text(template)
        (folder / "additional_chat_templates").mkdir()
        for name, source in named.items():
            (folder / f"additional_chat_templates/{name}.jinja").write_text(source)
        tokenizer = ovspec.Tokenizer(converted())
        tokenizer.set_chat_template(template)
        return InputProcessor(folder, tokenizer, 1000)

    return make


def test_tools_choose_the_tool_use_template_as_in_transformers(processor, tmp_path):
    ours = processor(TURNS, tool_use="{{ tools | tojson }}" + TURNS, rag="unused")
    (tmp_path / "tokenizer_config.json").write_text("{}")
    (tmp_path / "special_tokens_map.json").unlink(missing_ok=True)
    reference = transformers.PreTrainedTokenizerFast.from_pretrained(tmp_path)
    for tools in TOOLS, None:
        history = ChatHistory([ASK])
        history.set_tools(tools or [])
        expected = reference.apply_chat_template([ASK], tools, tokenize=False)
        assert ours.render(history, []).text == expected
    ours.tokenizer.set_chat_template("mine{{ tools | tojson }}" + TURNS)
    assert ours.render_chat([ASK], {"tools": TOOLS}).text.startswith("mine")


def test_an_answer_that_is_sent_back_with_its_reasoning_is_split_by_the_template(processor):
    ours = processor(
        "{% for m in messages %}<start><think></think>{{ m.content.split('</think>')[-1] }}<end>"
        "{% endfor %}"
    )
    said = "<think>R</think>A"
    text = ours.render_chat([{"role": "assistant", "content": said}, ASK | {"content": said}]).text
    assert [turn.count("R") for turn in text.split("<end>")] == [0, 1, 0]


@pytest.mark.parametrize(
    ("ending", "options", "added", "thinking"),
    [
        ("", {}, "", "optional"),
        ("<think>", {}, "", "open"),
        ("<think></think>", {}, "", "off"),
        ("<think>", {"effort": "none"}, "</think>\n\n", "off"),
        ("<think>", {"begun": "It"}, "</think>\n\nIt", "off"),
    ],
)
def test_a_prompt_says_whether_the_model_will_reason(ending, options, added, thinking, processor):
    rendered = processor(TURNS + ending).render_chat([ASK], **options)
    assert (rendered.text, rendered.thinking) == (f"<start>Q<end>{ending}{added}", thinking)
