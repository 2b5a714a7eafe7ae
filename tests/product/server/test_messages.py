"""/v1/messages, through the official client."""

import json
from dataclasses import replace

import anthropic
import pydantic
import pytest

from ovspec.server.apis.messages import request
from serving import serving

ASKED = [{"role": "user", "content": "What is the capital of France?"}]
ANSWER = "The capital of France is Paris."
CITY = {"type": "object", "properties": {"city": {"enum": ["Rome"]}}, "required": ["city"]}
TOOLS = [{"name": "weather", "input_schema": CITY}, {"type": "web_search_20250305", "name": "web"}]


def both_ways(server, messages=ASKED, **settings):
    """The whole message, once the streamed one has been found to be the same."""
    settings = {"model": "any", "messages": messages, "max_tokens": 40, **settings}
    whole = server.anthropic.messages.create(**settings)
    anthropic.types.Message.model_validate(whole.model_dump())  # The client itself checks nothing.
    with server.anthropic.messages.stream(**settings) as stream:
        streamed = stream.get_final_message()

    def gist(message):
        fields, usage = {"type", "text", "thinking", "name", "input"}, message.usage
        blocks = [block.model_dump(include=fields) for block in message.content]
        tokens = usage.input_tokens + usage.cache_read_input_tokens, usage.output_tokens
        return blocks, message.stop_reason, message.stop_sequence, tokens

    assert gist(streamed) == gist(whole)
    return whole


def test_an_answer_with_its_usage_and_its_count(server):
    message = both_ways(server)
    assert (message.content[0].text, message.stop_reason) == (ANSWER, "end_turn")
    counted = server.anthropic.messages.count_tokens(model="any", messages=ASKED).input_tokens
    assert counted == message.usage.input_tokens + message.usage.cache_read_input_tokens == 37
    assert [model.id for model in server.anthropic.models.list()] == ["org/smol"]


def test_a_stop_sequence_is_named_and_a_last_answer_is_continued(server):
    cut = both_ways(server, stop_sequences=["zzz", "ance is"])
    assert (cut.stop_reason, cut.stop_sequence) == ("stop_sequence", "ance is")
    begun = {"role": "assistant", "content": "The capital of"}
    assert both_ways(server, [*ASKED, begun]).content[0].text == " France is Paris."


def test_a_tool_is_used_and_its_result_is_read(server):
    message = both_ways(server, tools=TOOLS, tool_choice={"type": "any"})
    [use] = message.content
    assert (message.stop_reason, use.name, use.input) == ("tool_use", "weather", {"city": "Rome"})

    def count(text):
        result = {"type": "tool_result", "tool_use_id": use.id, "content": text}
        later = [{"role": "assistant", "content": [use]}, {"role": "user", "content": [result]}]
        client = server.anthropic.messages
        return client.count_tokens(model="any", messages=ASKED + later, tools=TOOLS).input_tokens

    assert count("sun" + " sun" * 50) == count("sun") + 50


def test_structured_output(server):
    class Capital(pydantic.BaseModel):
        city: str

    parsed = server.anthropic.messages.parse(
        model="any", messages=ASKED, max_tokens=40, output_format=Capital
    )
    assert parsed.parsed_output.city == "Paris"


def test_the_model_thinks_only_if_it_is_asked_to(thinker):
    settings = {"max_tokens": 9, "extra_body": {"ignore_eos": True}}
    thought = both_ways(thinker, thinking={"type": "adaptive"}, **settings)
    assert ([block.type for block in thought.content], thought.stop_reason) == (
        ["thinking"],
        "max_tokens",
    )
    assert [block.type for block in both_ways(thinker, **settings).content] == ["text"]


def test_an_answer_that_fills_the_context_says_so(converted):
    with serving(converted()) as server:
        context = server.client.models.list().data[0].context_length
        asked = [{"role": "user", "content": "\x7f" * (context - 80)}]
        room = (
            context - server.anthropic.messages.count_tokens(model="", messages=asked).input_tokens
        )
        for most, reason in (room, "max_tokens"), (room + 1, "model_context_window_exceeded"):
            message = both_ways(server, asked, max_tokens=most, extra_body={"ignore_eos": True})
            assert (message.stop_reason, message.usage.output_tokens) == (reason, room)


def test_errors_have_anthropics_shape(thinker):
    with pytest.raises(anthropic.AuthenticationError) as wrong_key:
        both_ways(replace(thinker, key="wrong"))
    with pytest.raises(anthropic.BadRequestError, match=r"messages\.0\.role") as wrong_role:
        both_ways(thinker, [{"role": "king", "content": "Hi"}])
    bodies = (
        wrong_key.value.body,
        wrong_role.value.body,
        thinker.http("GET", "/v1/messages/x").json(),
    )
    assert [(body["type"], body["error"]["type"]) for body in bodies] == [
        ("error", kind)
        for kind in ("authentication_error", "invalid_request_error", "not_found_error")
    ]


def test_blocks_become_the_messages_of_a_chat():
    def text(words):
        return {"type": "text", "text": words}

    image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": "AA"}}
    use = {"type": "tool_use", "id": "a", "name": "f", "input": {"x": 1}}
    result = {"type": "tool_result", "tool_use_id": "a", "content": [text("no")], "is_error": True}
    messages = [
        {"role": "user", "content": [image]},
        {"role": "assistant", "content": [{"type": "thinking", "thinking": "Hm"}, use]},
        {"role": "user", "content": [result, text("Again")]},
    ]
    system = [text("x-anthropic-billing-header: cch=1"), text("S")]
    body = request.MessagesBody.parse(json.dumps({"system": system, "messages": messages}).encode())
    first, user, answer, tool, last = request.as_chat(body).messages
    assert user.content[0].image_url == "data:image/png;base64,AA"
    assert (answer.reasoning_content, answer.tool_calls[0].function.arguments) == ("Hm", {"x": 1})
    assert [(m.role, [part.text for part in m.content]) for m in (first, tool, last)] == [
        ("system", ["S"]),
        ("tool", ["Error:", "no"]),
        ("user", ["Again"]),
    ]
