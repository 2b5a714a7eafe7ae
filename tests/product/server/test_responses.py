"""/v1/responses, through the official client."""

import json

import openai
import pydantic
import pytest
from openai.types.responses import ResponseStreamEvent

from ovspec.server.apis.responses import request
from ovspec.server.apis.responses.store import ResponseStore
from ovspec.server.errors import ApiError
from ovspec.server.tenants import Client
from serving import eventually

QUESTION, ANSWER = "What is the capital of France?", "The capital of France is Paris."
CITY = {"type": "object", "properties": {"city": {"enum": ["Rome"]}}, "required": ["city"]}
WEATHER = {"type": "function", "name": "weather", "parameters": CITY}
TIME = {"type": "function", "name": "time"}
EVENT = pydantic.TypeAdapter(ResponseStreamEvent)


def create(server, question=QUESTION, **settings):
    return server.client.responses.create(model="any", input=question, **settings)


def streamed(server, question=QUESTION, **settings):
    """The events, checked against the client's types, which the client itself does not do."""
    body = {"input": question, "stream": True, **settings}
    frames = server.http("POST", "/v1/responses", json=body).text.split("\n\n")[:-1]
    events = [EVENT.validate_json(frame.partition("\ndata: ")[2]) for frame in frames]
    assert [frame.split("\n")[0] for frame in frames] == [f"event: {e.type}" for e in events]
    assert [event.sequence_number for event in events] == list(range(len(events)))
    done = [event.item for event in events if event.type == "response.output_item.done"]
    assert events[-1].response.output == done
    return events


def kinds(events):
    return " ".join(dict.fromkeys(event.type.removeprefix("response.") for event in events))


def text_of(events):
    return "".join(event.delta for event in events if event.type.endswith(".delta"))


def test_an_answer_whole_and_streamed(server):
    whole = create(server, metadata={"a": "b"})
    assert (whole.output_text, whole.status, whole.metadata) == (ANSWER, "completed", {"a": "b"})
    assert (whole.usage.input_tokens, whole.usage.output_tokens) == (37, 8)
    events = streamed(server)
    assert (text_of(events), events[-1].response.usage.input_tokens_details.cached_tokens) == (
        ANSWER,
        32,
    )
    assert kinds(events) == (
        "created in_progress output_item.added content_part.added output_text.delta "
        "output_text.done content_part.done output_item.done completed"
    )


def test_structured_output(server):
    class Capital(pydantic.BaseModel):
        city: str = pydantic.Field(max_length=20)

    with server.client.responses.stream(model="any", input=QUESTION, text_format=Capital) as stream:
        assert stream.get_final_response().output_parsed.city == "Paris"


def test_a_call_and_its_output_by_previous_response_by_items_and_by_reference(server):
    tools = [{"type": "namespace", "name": "sky", "description": "", "tools": [WEATHER]}, TIME]
    only = {"type": "allowed_tools", "mode": "required", "tools": [WEATHER | {"namespace": "sky"}]}
    events = streamed(server, "Hi", tools=[*tools, {"type": "web_search"}], tool_choice=only)
    first = events[-1].response
    [call] = first.output
    assert (call.namespace, call.name, call.arguments) == ("sky", "weather", '{"city": "Rome"}')
    assert text_of(events) == call.arguments
    eventually(lambda: "Ignoring the hosted tool 'web_search'" in server.said)

    asked = {"role": "user", "content": "Hi"}
    output = {"type": "function_call_output", "call_id": call.call_id, "output": "sunny " * 20}
    settings = {"tools": tools, "max_output_tokens": 1}
    usages = [
        create(server, [output], previous_response_id=first.id, **settings).usage,
        create(server, [asked, call, output], **settings).usage,
        create(
            server, [asked, {"type": "item_reference", "id": call.id}, output], **settings
        ).usage,
    ]
    [length] = {usage.input_tokens for usage in usages}
    assert length > first.usage.input_tokens + 40
    assert all(each.input_tokens_details.cached_tokens >= length - 32 for each in usages[1:])


def test_a_custom_tool_gets_its_text_and_a_cut_call_is_text(server):
    tool = {"type": "custom", "name": "patch"}
    events = streamed(server, "Say hi.", tools=[tool], tool_choice=tool, max_output_tokens=60)
    [call] = events[-1].response.output
    assert (call.type, call.input) == ("custom_tool_call", text_of(events))
    assert call.input and '"input"' not in call.input

    cut = create(server, tools=[WEATHER], tool_choice="required", max_output_tokens=17)
    assert (cut.status, cut.incomplete_details.reason) == ("incomplete", "max_output_tokens")
    assert [(item.type, item.status) for item in cut.output] == [("message", "incomplete")]


def test_reasoning_is_an_item_and_no_effort_turns_it_off(thinker):
    events = streamed(thinker, max_output_tokens=9, ignore_eos=True)
    response = events[-1].response
    assert (response.output[0].content[0].text, response.output_text) == (text_of(events), "")
    assert "reasoning_text.delta reasoning_text.done" in kinds(events)
    assert 0 < response.usage.output_tokens_details.reasoning_tokens <= 9
    direct = create(thinker, max_output_tokens=9, reasoning={"effort": "none"})
    assert [item.type for item in direct.output] == ["message"]


def test_a_response_is_kept_unless_it_is_deleted_or_not_to_be_stored(thinker):
    kept, passing = (create(thinker, max_output_tokens=2, store=each) for each in (True, False))
    assert thinker.client.responses.retrieve(kept.id) == kept
    thinker.client.responses.delete(kept.id)
    for gone in kept, passing:
        with pytest.raises(openai.NotFoundError, match="whole conversation"):
            create(thinker, previous_response_id=gone.id)


def test_the_store_forgets_the_least_recently_used_by_count_and_by_size():
    def held():
        def holds(name):
            try:
                return json.loads(store.entry(tenant, name).response)["id"]
            except ApiError:
                return ""

        return "".join(map(holds, "abcd"))

    store, tenant = ResponseStore(most=2, most_bytes=1000), Client("", "", "").tenant([])
    for name in "ab":
        store.put(tenant, {"id": name}, [])
    store.entry(tenant, "a")
    store.put(tenant, {"id": "c"}, [])
    assert held() == "ac"
    store.put(tenant, {"id": "d"}, [{"content": "x" * 970}])
    assert held() == "d"


def test_items_become_the_messages_of_a_chat():
    image = {"type": "input_image", "image_url": "data:image/png;base64,AA=="}
    items = [
        {"role": "user", "content": [{"type": "input_text", "text": "Q"}, image]},
        {"type": "reasoning", "summary": [], "content": [{"type": "reasoning_text", "text": "Hm"}]},
        {"role": "assistant", "content": [{"type": "output_text", "text": "Wait"}]},
        {"type": "web_search_call", "id": "ws"},
        {"type": "function_call", "call_id": "a", "namespace": "n", "name": "f", "arguments": "{}"},
        {"type": "custom_tool_call", "call_id": "b", "name": "g", "input": "text"},
        {"type": "custom_tool_call_output", "call_id": "b", "output": "done"},
    ]
    body = request.ResponsesBody.checked({"instructions": "S", "input": items})
    system, user, answer, result = request.as_chat(body, body.input, {}).messages
    assert (system.content, user.content[1].image_url) == ("S", image["image_url"])
    assert (answer.reasoning_content, answer.content[0].text) == ("Hm", "Wait")
    calls = [(call.id, call.function.name, call.function.arguments) for call in answer.tool_calls]
    assert calls == [("a", "n.f", "{}"), ("b", "g", {"input": "text"})]
    assert (result.role, result.tool_call_id, result.content[0].text) == ("tool", "b", "done")
