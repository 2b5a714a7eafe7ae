"""Ollama's API through its own client, and llama.cpp's /infill."""

import base64
import io
import json

import ollama
import pytest
from PIL import Image

from ovspec.server.apis.ollama.request import ChatRequest
from ovspec_pipelines.inputs.infill import other_files
from serving import serving

QUESTION = "What is the capital of France?"
ASKED, BRIEF = [{"role": "user", "content": QUESTION}], {"num_predict": 16}


def test_a_chat_is_the_same_whole_streamed_and_through_openais_api(server):
    expected = server.chat(QUESTION, max_tokens=16)
    whole = server.ollama.chat("org/smol", ASKED, options=BRIEF)
    parts = list(server.ollama.chat("org/smol:latest", ASKED, options=BRIEF, stream=True))
    assert "Paris" in whole.message.content == expected.choices[0].message.content
    assert "".join(part.message.content for part in parts) == whole.message.content
    assert [part.done for part in parts] == [False] * (len(parts) - 1) + [True]
    for last in whole, parts[-1]:
        assert (last.done_reason, last.model) == (expected.choices[0].finish_reason, "org/smol")
        assert last.eval_count == expected.usage.completion_tokens
        assert last.prompt_eval_count == expected.usage.prompt_tokens
        assert 0 < last.eval_duration < last.total_duration
    assert (
        server.ollama.generate("org/smol", QUESTION, options=BRIEF).response
        == whole.message.content
    )


def test_options_are_obeyed_and_one_with_no_effect_is_logged(server):
    def text(**options):
        return server.ollama.generate(
            "m", "Once upon a", raw=True, options=BRIEF | options
        ).response

    plain = server.client.completions.create(model="m", prompt="Once upon a").choices[0].text
    assert text(num_ctx=2048) == plain
    assert text(stop=[","]) == plain.partition(",")[0] != plain
    assert text(temperature=1.5, seed=1) == text(temperature=1.5, seed=1) != plain
    assert "Ignoring the option 'num_ctx'" in server.said


def test_format_holds_the_answer_to_json(server):
    schema = {"type": "object", "properties": {"city": {"enum": ["Paris", "Rome"]}}}
    reply = server.ollama.chat("m", ASKED, format=schema | {"required": ["city"]})
    assert json.loads(reply.message.content)["city"] in ("Paris", "Rome")
    assert server.ollama.generate("m", QUESTION, format="json", options=BRIEF).response[0] == "{"


def test_a_last_message_of_the_assistant_is_continued(server):
    begun = {"role": "assistant", "content": "The capital of France is"}
    assert server.ollama.chat("m", [*ASKED, begun], options=BRIEF).message.content.startswith(
        " Paris"
    )


def test_thinking_has_its_own_field(thinker):
    reply = thinker.ollama.chat("m", ASKED, think=True, options=BRIEF)
    assert reply.message.thinking
    assert reply.message.content == ""
    assert (
        thinker.ollama.generate("m", QUESTION, think=True, options=BRIEF).thinking
        == reply.message.thinking
    )
    assert thinker.ollama.chat("m", ASKED, think=False, options=BRIEF).message.thinking is None


def test_results_are_paired_with_their_calls():
    calls = [{"function": {"name": name, "arguments": {}}} for name in ("a", "b", "a")]
    results = [{"role": "tool", "tool_name": name} for name in ("b", "a")] + [{"role": "Tool"}]
    messages = [*ASKED, {"role": "assistant", "tool_calls": calls}, *results]
    _, called, *answered = ChatRequest.checked({"messages": messages}).translated().messages
    ids = [call.id for call in called.tool_calls]
    assert [each.tool_call_id for each in answered] == [ids[1], ids[0], ids[2]]
    assert len(set(ids)) == 3


def test_a_vision_model_takes_bare_base64(converted):
    Image.new("RGB", (16, 16), "red").save(file := io.BytesIO(), "PNG")
    with serving(converted("idefics3")) as server:
        image, once = base64.b64encode(file.getvalue()).decode(), {"num_predict": 1}
        counts = [
            server.ollama.generate("m", "What?", images=images, options=once).prompt_eval_count
            for images in ([], [image])
        ]
        assert counts[0] < counts[1]
        assert "vision" in server.ollama.show("m").capabilities


def test_models_are_listed_shown_unloaded_and_loaded(converted):
    with serving(converted(), "--name", "tiny") as server:
        client = server.ollama
        [model] = client.list().models
        assert (model.model, model.details.family, model.details.quantization_level) == (
            "tiny",
            "llama",
            "fp32",
        )
        assert client.show("tiny").modelinfo["llama.context_length"] == 320
        assert client.generate("tiny", keep_alive=0).done_reason == "unload"
        assert client.ps().models == []
        assert client.chat("tiny").done_reason == "load"
        assert [each.model for each in client.ps().models] == ["tiny"]
        assert server.http("GET", "/api/version").json()["version"].count(".") == 2


def test_refusals_have_ollamas_shape(server, thinker):
    client = server.ollama
    for call, status, problem in [
        (lambda: client.pull("llama3"), 501, "run `ovspec pull`"),
        (lambda: client.delete("org/smol"), 501, "`ovspec rm`"),
        (lambda: client.embed("m", "a"), 400, "not an embedding model"),
        (lambda: client.generate("m", "a", context=[1]), 400, "context is not supported"),
        (lambda: client.chat("m", [{"role": "pilot"}]), 400, "messages.0.role"),
        (lambda: client.chat("m", ASKED, options={"top_p": 7}), 400, "top_p"),
        (lambda: list(client.generate("m", "a " * 9000, stream=True)), 400, "context length"),
        (ollama.Client(f"http://127.0.0.1:{thinker.port}", trust_env=False).list, 401, "key"),
    ]:
        with pytest.raises(ollama.ResponseError, match=problem) as caught:
            call()
        assert (caught.value.status_code, type(caught.value.error)) == (status, str)
    assert "no such route" in server.http("GET", "/api/nothing").json()["error"]


def test_infill_needs_a_model_that_has_the_tokens(server):
    reply = server.http("POST", "/infill", json={"input_prefix": "a", "input_suffix": "b"})
    assert (reply.status_code, "fill-in-the-middle" in reply.json()["error"]["message"]) == (
        400,
        True,
    )


def test_other_files_are_laid_out_as_the_model_was_trained():
    files, tokens = [("a.py", "x = 1\n")], ["<|repo_name|>", "<|file_sep|>"]
    expected = "<|repo_name|>project\n<|file_sep|>a.py\nx = 1\n<|file_sep|>current\n"
    assert other_files(files, tokens) == expected
    assert other_files([], []) == ""


@pytest.fixture(scope="module")
def granite():
    with serving("ibm-granite/granite-4.0-350m") as server:
        yield server


@pytest.mark.slow
def test_a_real_model_calls_a_tool_and_reads_its_result(granite):
    def get_weather(city: str) -> str:
        """Gets the weather in a city.

        Args:
            city: The city's name
        """

    messages = [{"role": "user", "content": "What is the weather in Bogotá?"}]
    settings = {"tools": [get_weather], "options": {"temperature": 0}}
    reply = granite.ollama.chat("m", messages, **settings).message
    [call] = reply.tool_calls
    assert (call.function.name, call.function.arguments) == ("get_weather", {"city": "Bogotá"})
    parts = granite.ollama.chat("m", messages, stream=True, **settings)
    assert [each for part in parts for each in part.message.tool_calls or ()] == [call]
    messages += reply, {"role": "tool", "tool_name": "get_weather", "content": "17 degrees"}
    assert "17" in granite.ollama.chat("m", messages, **settings).message.content


@pytest.mark.slow
def test_a_real_model_fills_in_the_middle(granite):
    body = {"input_prefix": "def add(a, b):\n", "prompt": "    return", "n_predict": 12}
    body |= {"input_suffix": "\n\nprint(add(1, 2))\n", "temperature": 0}
    body["input_extra"] = [{"filename": "sub.py", "text": "def sub(a, b):\n    return a - b\n" * 4}]
    warmed = granite.http("POST", "/infill", json=body | {"n_predict": 0}).json()
    whole = granite.http("POST", "/infill", json=body).json()
    assert (warmed["content"], whole["content"][:6]) == ("", " a + b")
    assert whole["tokens_cached"] > 0
    lines = granite.http("POST", "/infill", json=body | {"stream": True}).text.split("data: ")[1:]
    *parts, last = map(json.loads, lines)
    assert ("".join(part["content"] for part in parts), last["stop"]) == (whole["content"], True)
