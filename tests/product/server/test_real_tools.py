"""Models that were trained to call tools, with their real weights, through the official client."""

import asyncio
import json

import pydantic
import pytest

from serving import serving

pytestmark = pytest.mark.slow

CITY = {"type": "string", "description": "The name of the city."}
WEATHER = {
    "name": "get_weather",
    "description": "Gets the current weather in a city.",
    "parameters": {"type": "object", "properties": {"city": CITY}, "required": ["city"]},
}
TOOLS = [{"type": "function", "function": WEATHER}]
GREEDY = {"temperature": 0, "max_tokens": 100, "reasoning_effort": "none"}


@pytest.fixture(scope="module", params=[("smollm3", "hermes"), ("granite", "granite")], ids=str)
def server(request, large):
    name, form = request.param
    with serving(large(name)) as running:
        assert f"Tool calls: the {form} format." in running.said
        yield running


def ask(server, messages, *, stream=False, **settings):
    settings = {"model": "any", "messages": messages, **GREEDY, **settings}
    if not stream:
        return server.client.chat.completions.create(**settings).choices[0]
    with server.client.chat.completions.stream(**settings) as events:
        return events.get_final_completion().choices[0]


@pytest.mark.parametrize("stream", [False, True])
def test_a_conversation_of_two_tool_calls(server, stream):
    messages = []
    for question, city, degrees in [
        ("What is the weather in Paris?", "Paris", "17"),
        ("And in Rome?", "Rome", "29"),
    ]:
        messages.append({"role": "user", "content": question})
        reply = ask(server, messages, tools=TOOLS, stream=stream)
        assert reply.finish_reason == "tool_calls", reply.message.content
        [call] = reply.message.tool_calls
        assert call.function.name == "get_weather"
        assert json.loads(call.function.arguments) == {"city": city}

        result = json.dumps({"city": city, "celsius": int(degrees), "sky": "clear"})
        messages += [reply.message, {"role": "tool", "tool_call_id": call.id, "content": result}]
        reply = ask(server, messages, tools=TOOLS, stream=stream)
        assert (reply.finish_reason, degrees in reply.message.content) == ("stop", True)
        assert "<" not in reply.message.content
        messages.append(reply.message)


def test_a_strict_tool_beside_a_schema_is_called_and_then_the_schema_is_followed(server):
    schema = {"type": "object", "properties": {"celsius": {"type": "integer"}}}
    schema |= {"required": ["celsius"], "additionalProperties": False}
    settings = {
        "tools": [{"type": "function", "function": WEATHER | {"strict": True}}],
        "response_format": {"type": "json_schema", "json_schema": {"name": "t", "schema": schema}},
    }
    messages = [{"role": "user", "content": "What is the weather in Paris?"}]
    reply = ask(server, messages, **settings)
    [call] = reply.message.tool_calls
    assert json.loads(call.function.arguments) == {"city": "Paris"}
    messages += [reply.message, {"role": "tool", "tool_call_id": call.id, "content": "17 Celsius"}]
    assert json.loads(ask(server, messages, **settings).message.content) == {"celsius": 17}


def test_reasoning_comes_apart_from_the_answer(server):
    messages = [{"role": "user", "content": "Reply with the word yes."}]
    message = ask(server, messages, reasoning_effort="high", max_tokens=12).message
    assert message.reasoning_content
    assert "<" not in message.reasoning_content + message.content


def test_the_agents_sdk_finishes_a_task_with_its_defaults(server, monkeypatch):
    if "hermes" not in server.said:
        pytest.skip("SmolLM3 only")
    import agents

    monkeypatch.setenv("OPENAI_BASE_URL", f"http://127.0.0.1:{server.port}/v1")
    monkeypatch.setenv("OPENAI_API_KEY", "none")
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    agents.set_tracing_disabled(True)  # It would send the conversation to OpenAI.
    asked = []

    class Weather(pydantic.BaseModel):
        city: str
        celsius: int

    @agents.function_tool
    def get_weather(city: str) -> str:
        """Gets the current weather in a city."""
        asked.append(city)
        return "17 degrees Celsius"

    agent = agents.Agent(name="Forecaster", tools=[get_weather], output_type=Weather)
    result = asyncio.run(agents.Runner.run(agent, "What is the weather in Paris?"))
    assert (set(asked), result.final_output) == ({"Paris"}, Weather(city="Paris", celsius=17))


def test_the_middle_of_a_text_is_filled_in(server):
    if "granite" not in server.said:
        pytest.skip("Granite only")
    body = {"prompt": "def add(", "suffix": "):\n    return left + right\n", "max_tokens": 3}
    reply = server.http("POST", "/v1/completions", json=body | {"temperature": 0}).json()
    assert reply["choices"][0]["text"].startswith("left")
