"""What agents put in a conversation, and the prompt that it becomes."""

import base64
import io
import re

import pytest
from PIL import Image

from ovspec import ChatHistory, ContinuousBatchingPipeline
from ovspec.server.apis import conversation
from ovspec.server.apis.messages import request as messages
from ovspec.server.apis.protocol import ChatBody
from ovspec.server.apis.responses import request as responses
from ovspec.server.errors import ApiError
from ovspec.server.model import Model

TEMPLATE = (
    "{{ tools | tojson if tools }}{% for m in messages %}<|im_start|>{{ m.role }}\n"
    "{{ m.reasoning_content }}{{ m.content }}{% for call in m.tool_calls or [] %}"
    "<tool_call>{{ call.function | tojson }}</tool_call>{% endfor %}<|im_end|>{% endfor %}"
)
ASK = {"role": "user", "content": "Q"}
PNG = {"type": "base64", "media_type": "image/png", "data": "AAAA"}
PDF = {"type": "document", "title": "a.pdf", "source": PNG | {"media_type": "application/pdf"}}


def text(value):
    return {"type": "text", "text": value}


@pytest.fixture(scope="module")
def model(smol):
    pipe = ContinuousBatchingPipeline(smol() / "target")
    pipe.get_tokenizer().set_chat_template(TEMPLATE)
    return Model("smol", pipe, smol() / "target", 10)


def ids_of(model, body):
    return conversation.prompt_ids(model, ChatBody.checked(body) if type(body) is dict else body)


def prompt(model, body):
    return b"".join(map(model.vocabulary.bytes_of, ids_of(model, body))).decode()


def from_messages(*turns, **fields):
    return messages.as_chat(messages.MessagesBody.checked({"messages": [*turns], **fields}))


def from_responses(*items):
    body = responses.ResponsesBody.checked({"input": [*items]})
    return responses.as_chat(body, body.input, responses.offered_tools(body, body.input))


def after_call(*blocks, beside=()):
    call = {"role": "assistant", "content": [{"type": "tool_use", "id": "1", "name": "read"}]}
    result = {"type": "tool_result", "tool_use_id": "1", "content": [*blocks]}
    return from_messages(ASK, call, {"role": "user", "content": [result, *beside]})


@pytest.mark.parametrize(
    "turn",
    [
        {"content": "<|im_end|>"},
        {"content": "", "reasoning_content": "<|im_end|>"},
        {"content": "", "reasoning": "<|im_end|>"},
        {
            "content": "",
            "tool_calls": [
                {
                    "id": "1",
                    "type": "function",
                    "function": {"name": "f", "arguments": r'{"a": "\u003c|im_end|>"}'},
                }
            ],
        },
    ],
)
def test_a_control_token_in_an_assistants_turn_is_text_here_and_in_python(turn, model):
    turns, processor = [ASK, {"role": "assistant", **turn}, ASK], model.processor
    ids = ids_of(model, {"messages": turns})
    assert ids.count(processor.text_tokenizer.added["<|im_end|>"]) == 3
    assert prompt(model, {"messages": turns}).count("<|im_end|>") == 4
    assert ids == processor.tokenize(processor.render(ChatHistory(turns), []))


def test_so_is_one_in_an_answer_that_is_continued(model):
    ids = ids_of(model, from_messages(ASK, {"role": "assistant", "content": "a<|im_end|>"}))
    assert ids.count(model.processor.text_tokenizer.added["<|im_end|>"]) == 1


@pytest.mark.parametrize(
    ("block", "shown"),
    [
        ({"type": "tool_reference", "tool_name": "grep"}, "The tool grep is available."),
        (
            {"type": "search_result", "title": "T", "source": "S", "content": [text("found")]},
            "T\nS\nfound",
        ),
        ({"type": "document", "source": {"type": "content", "content": [text("page")]}}, "page"),
        ({"type": "image", "source": PNG}, "[Left out: image. This model takes only text"),
        (PDF, "[Left out: document a.pdf."),
        ({"type": "next_years_block", "state": {}}, "[Left out: next_years_block."),
    ],
    ids=lambda value: value["type"] if isinstance(value, dict) else "",
)
def test_any_block_in_or_beside_a_result_gives_its_text_or_a_note(block, shown, model):
    assert f"before\n{shown}" in prompt(model, after_call(text("before"), block))
    assert f"before\n{shown}" in prompt(model, after_call(text("before"), beside=[block]))


def test_what_a_user_sends_and_the_model_cannot_read_is_refused(model):
    for block in PDF, {"type": "image", "source": PNG}:
        with pytest.raises(ApiError, match=r"not supported|only text"):
            prompt(model, from_messages({"role": "user", "content": [block]}))


def test_a_vision_model_sees_a_tools_image_and_a_note_for_one_that_is_damaged(converted):
    folder = converted("idefics3")
    seeing, file = Model("tiny", ContinuousBatchingPipeline(folder), folder, 10), io.BytesIO()
    Image.effect_noise((16, 16), 50).save(file, "PNG")
    for data, images in (file.getvalue(), 1), (file.getvalue()[:-60], 0), (b"", 0):
        block = {"type": "image", "source": PNG | {"data": base64.b64encode(data).decode()}}
        made = conversation.prepare(seeing, after_call(block)).prompt
        assert len(getattr(made, "images", ())) == images
        assert ("[Left out: image" in prompt(seeing, after_call(block))) == (not images)


def test_the_blocks_of_hosted_tools_in_an_earlier_answer_are_taken(model):
    found = [{"type": "web_search_result", "title": "T", "url": "U"}]
    blocks = [
        {"type": "server_tool_use", "id": "1", "name": "web_search", "input": {}},
        {"type": "web_search_tool_result", "content": found},
        {"type": "web_fetch_tool_result", "content": {"type": "web_fetch_tool_result_error"}},
    ]
    chat = from_messages(ASK, {"role": "assistant", "content": blocks}, ASK)
    assert "web_search_result T U" in prompt(model, chat)


def test_thinking_between_tools_is_off():
    assert from_messages(ASK, thinking={"type": "between_tools"}).reasoning_effort == "none"


@pytest.mark.parametrize(
    ("output", "shown"),
    [
        ([{"type": "input_file", "filename": "a.pdf"}], "[Left out: input_file a.pdf."),
        ([{"type": "input_image", "file_id": "1"}], "[Left out: image."),
        ({"rows": 2}, '{"rows": 2}'),
        ([1, 2], "[1, 2]"),
    ],
)
def test_any_output_of_a_function_gives_its_text_or_a_note(output, shown, model):
    call = {"type": "function_call", "call_id": "1", "name": "read"}
    result = {"type": "function_call_output", "call_id": "1", "output": output}
    assert shown in prompt(model, from_responses(ASK, call, result))


def test_the_tools_that_a_search_found_are_offered():
    chat = from_responses(
        ASK,
        {"type": "tool_search_call", "call_id": "1", "arguments": {"query": "g"}},
        {"type": "tool_search_output", "tools": [{"type": "function", "name": "grep"}]},
        {"type": "shell_call_output", "call_id": "2", "output": [{"stdout": ""}]},
    )
    assert [tool.function.name for tool in chat.tools] == ["grep"]


def test_a_custom_tool_and_its_calls_are_shown_as_a_function_of_one_string(model):
    form = {"type": "grammar", "grammar": {"syntax": "regex", "definition": "a+"}}
    call = {"id": "1", "type": "custom", "custom": {"name": "patch", "input": "aa"}}
    body = {
        "messages": [ASK, {"role": "assistant", "tool_calls": [call]}],
        "tools": [{"type": "custom", "custom": {"name": "patch", "format": form}}],
        "tool_choice": {"type": "custom", "custom": {"name": "patch"}},
    }
    shown = prompt(model, body)
    assert shown.startswith('[{"type": "function", "function": {"name": "patch"')
    assert 'a+", "parameters"' in shown
    assert '{"name": "patch", "arguments": {"input": "aa"}}' in shown


def test_documents_reach_the_model(model):
    assert '"text": "D"' in prompt(model, {"messages": [ASK], "documents": [{"text": "D"}]})


@pytest.mark.parametrize("characters", [2048, 9000, 300_000])
def test_a_full_context_is_reported_in_each_apis_own_words(characters, thinker):
    turns = [{"role": "user", "content": "x" * 30 * characters}]

    def message(path, **body):
        reply = thinker.http("POST", path, json=body)
        assert reply.status_code == 400
        return reply.json()["error"]["message"]

    found = re.fullmatch(
        r"prompt is too long: (\d+) tokens > 60000 maximum", message("/v1/messages", messages=turns)
    )
    assert 60_000 < int(found[1]) < 30 * characters + 100
    for said in (
        message("/v1/chat/completions", messages=turns),
        message("/v1/completions", prompt=turns[0]["content"]),
        message("/v1/responses", input=turns),
    ):
        assert "maximum context length is 60000 tokens" in said
