"""In every API, whole and streamed, a call that is not whole is text."""

import json

import openai
import pytest

CITY = {"type": "object", "properties": {"city": {"enum": ["Rome"]}}, "required": ["city"]}
ASKED = [{"role": "user", "content": "Hi"}]
FUNCTION = {"name": "weather", "parameters": CITY}
CHAT = {"messages": ASKED, "tools": [{"function": FUNCTION}], "tool_choice": "required"}
MESSAGES = {
    "messages": ASKED,
    "tools": [{"name": "weather", "input_schema": CITY}],
    "tool_choice": {"type": "any"},
}
RESPONSES = {"input": "Hi", "tools": [{"type": "function", **FUNCTION}], "tool_choice": "required"}
LOOSE = {"type": "object", "properties": {"tags": {"type": "array", "uniqueItems": True}}}


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("path", "body", "reason"),
    [
        ("chat/completions", CHAT | {"max_tokens": 17}, "length"),
        ("chat/completions", CHAT | {"stop": "ome"}, "stop"),
        ("messages", MESSAGES | {"max_tokens": 17}, "max_tokens"),
        ("messages", MESSAGES | {"stop_sequences": ["ome"]}, "stop_sequence"),
        ("responses", RESPONSES | {"max_output_tokens": 17}, "max_output_tokens"),
    ],
)
def test_a_call_that_is_cut_is_text(server, path, body, reason, stream):
    reply = server.http("POST", f"/v1/{path}", json=body | {"stream": stream}).text
    assert f'reason":"{reason}"' in reply
    assert "<tool_call>" in reply
    assert not any(word in reply for word in ('"tool_calls"', "tool_use", "function_call"))


def test_a_custom_tool_gets_its_text_in_chat_completions(server):
    tool = {"type": "custom", "custom": {"name": "patch"}}
    settings = {"tools": [tool], "tool_choice": tool, "max_tokens": 60}
    [choice] = server.chat("Say hi.", **settings).choices
    [call] = choice.message.tool_calls
    assert (choice.finish_reason, call.type, call.custom.name) == ("tool_calls", "custom", "patch")
    assert call.custom.input and '"input"' not in call.custom.input

    body = {"messages": [{"role": "user", "content": "Say hi."}], "stream": True, **settings}
    frames = server.http("POST", "/v1/chat/completions", json=body).text.split("\n\n")[:-2]
    deltas = [json.loads(frame[6:])["choices"][0]["delta"] for frame in frames if frame[0] != ":"]
    [streamed] = [each for delta in deltas for each in delta.get("tool_calls", ())]
    assert (streamed["index"], streamed["type"]) == (0, "custom")
    assert streamed["custom"] == call.custom.model_dump()


def test_a_schema_that_cannot_be_enforced_is_refused_unless_strict_is_false(thinker):
    def answer(**more):
        form = {"type": "json_schema", "json_schema": {"name": "a", "schema": LOOSE, **more}}
        return thinker.chat("Hi", response_format=form, max_tokens=1)

    assert answer(strict=False).choices
    with pytest.raises(openai.BadRequestError, match=r"uniqueItems.*set strict to false"):
        answer()
    form = {"type": "json_schema", "schema": LOOSE}
    for path, body in [
        ("messages", {"messages": ASKED, "output_config": {"format": form}}),
        ("responses", {"input": "Hi", "text": {"format": form}}),
        ("completions", {"prompt": "Hi", "json_schema": LOOSE}),
    ]:
        assert "cannot be enforced" in thinker.http("POST", f"/v1/{path}", json=body).text


@pytest.mark.parametrize("more", [{}, {"response_format": {"type": "json_object"}}])
def test_tools_that_an_agent_only_offers_are_never_refused(thinker, more):
    tools = [{"type": "function", "function": {"name": "store", "parameters": LOOSE}}]
    assert thinker.chat("Hi", tools=tools, max_tokens=1, **more).choices
