"""The official client against a real server, on SmolLM2 with its head."""

import json
import re
import shutil
from xml.sax.saxutils import quoteattr

import pydantic
import pytest
import transformers

import ovspec
from serving import serving
from support import SMOL

QUESTION, ANSWER = "What is the capital of France?", "The capital of France is Paris."
CITY = {"type": "object", "properties": {"city": {"$ref": "#/$defs/City"}}, "required": ["city"]}
CITY["$defs"] = {"City": {"enum": ["Paris", "Rome"]}}
TOOLS = [
    {"type": "function", "function": {"name": "weather", "parameters": CITY}},
    {"type": "function", "function": {"name": "time"}},
]


@pytest.fixture(scope="module")
def server(smol):
    with serving(smol(), "--name", "org/smol", "--exact") as running:
        yield running


def test_a_chat_whole_and_streamed_with_its_usage(server):
    whole = server.chat(QUESTION)
    [choice], usage = whole.choices, whole.usage
    assert (choice.message.content, choice.finish_reason, whole.model) == (
        ANSWER,
        "stop",
        "org/smol",
    )
    assert (usage.prompt_tokens, usage.completion_tokens, usage.total_tokens) == (37, 8, 45)
    assert usage.completion_tokens_details.accepted_prediction_tokens > 0

    *seq_inputs, last = server.chat(QUESTION, stream=True, stream_options={"include_usage": True})
    assert "".join(seq_input.choices[0].delta.content or "" for seq_input in seq_inputs) == ANSWER
    assert [c.choices[0].finish_reason for c in seq_inputs] == [None] * (len(seq_inputs) - 1) + [
        "stop"
    ]
    assert (seq_inputs[0].choices[0].delta.role, last.choices) == ("assistant", [])
    assert last.usage.prompt_tokens_details.cached_tokens == 32
    for reply in whole, *seq_inputs, last:  # The client itself checks nothing.
        type(reply).model_validate(reply.model_dump())
    assert server.metric("accepted_tokens_total") > 0
    assert server.metric("first_token_seconds_count") >= 2


def test_models_and_health(server):
    assert [model.id for model in server.client.models.list()] == ["org/smol"]
    assert server.client.models.retrieve("org/smol").object == "model"
    assert server.http("GET", "/health").json() == {"status": "ok"}


def test_text_is_the_pipelines_whatever_its_characters(server, smol):
    question = "Repeat this: naïve café 東京 🙂🙂"
    expected = ovspec.LLMPipeline(smol() / "target").generate(question, max_new_tokens=40)
    parts = [{"type": "text", "text": question}]
    seq_inputs = server.chat(
        [{"role": "user", "content": parts}], max_completion_tokens=40, stream=True
    )
    assert "".join(seq_input.choices[0].delta.content or "" for seq_input in seq_inputs) == expected
    assert not expected.isascii()


def test_seeds_choices_and_stop_strings(server):
    def texts(**settings):
        reply = server.chat("Name a thing.", max_tokens=12, **settings)
        assert [choice.index for choice in reply.choices] == list(range(len(reply.choices)))
        return [choice.message.content for choice in reply.choices]

    assert texts(n=3, seed=-7) == texts(n=3, seed=-7) != texts(n=3, temperature=1)
    assert len(set(texts(n=3, seed=1))) == 3
    assert len(set(texts(n=2, temperature=0))) == 1
    [choice] = server.chat(QUESTION, stop=["ance is", "zzz"]).choices
    assert (choice.message.content, choice.finish_reason) == ("The capital of Fr", "stop")
    assert server.chat(QUESTION, max_tokens=2).choices[0].finish_reason == "length"


def test_every_token_has_the_targets_own_logprobs_drafted_or_not(server, smol):
    question, settings = "How is tea made?", {"max_tokens": 20, "logprobs": True, "top_logprobs": 3}
    plain = ovspec.LLMPipeline(smol() / "target", exact=True)
    [expected] = plain.generate(question, max_new_tokens=20, logprobs=3).outputs
    whole = server.chat(question, **settings)
    details = whole.usage.completion_tokens_details
    assert 0 < details.accepted_prediction_tokens < 19
    assert details.rejected_prediction_tokens > 0
    seq_inputs = server.chat(question, stream=True, **settings)
    streamed = [
        entry for seq_input in seq_inputs for entry in seq_input.choices[0].logprobs.content
    ]
    for entries in whole.choices[0].logprobs.content, streamed:
        assert [e.logprob for e in entries] == pytest.approx(expected.generated_log_probs, abs=1e-3)
        for entry, top in zip(entries, expected.top_log_probs, strict=True):
            assert [t.logprob for t in entry.top_logprobs] == pytest.approx(
                [*top.values()], abs=1e-3
            )
        assert (
            b"".join(bytes(e.bytes) for e in entries).decode() == whole.choices[0].message.content
        )


def test_completions_take_texts_or_ids_and_can_score_a_prompt(server):
    def create(prompt, **settings):
        return server.client.completions.create(model="any", prompt=prompt, **settings)

    prompts = ["The capital of France is", "One, two, three,"]
    ids = transformers.AutoTokenizer.from_pretrained(SMOL)(prompts).input_ids
    texts = [choice.text for choice in create(prompts, max_tokens=1, n=2, temperature=0).choices]
    assert texts == [" Paris", " Paris", " four", " four"]
    assert [choice.text for choice in create(ids, max_tokens=1).choices] == texts[::2]
    assert (
        "".join(c.choices[0].text for c in create(ids[1], stream=True))
        == create(ids[1]).choices[0].text
    )

    scored = create(prompts[0], echo=True, logprobs=2, max_tokens=0)
    [choice], logprobs = scored.choices, scored.choices[0].logprobs
    assert choice.text == "".join(logprobs.tokens) == prompts[0]
    assert logprobs.text_offset == [0, 3, 11, 14, 21]
    assert logprobs.token_logprobs[0] is None
    assert logprobs.top_logprobs[2][" of"] == logprobs.token_logprobs[2] < 0
    assert scored.usage.completion_tokens == 0


def test_response_formats(server):
    class Capital(pydantic.BaseModel):
        city: str = pydantic.Field(max_length=20)
        is_large: bool

    messages = [{"role": "user", "content": QUESTION}]
    reply = server.client.chat.completions.parse(
        model="any", messages=messages, response_format=Capital
    )
    assert reply.choices[0].message.parsed.city == "Paris"
    reply = server.chat(
        QUESTION + " Answer in JSON.", response_format={"type": "json_object"}, max_tokens=200
    )
    assert isinstance(json.loads(reply.choices[0].message.content), dict)


@pytest.mark.parametrize("choice", ["required", *TOOLS])
def test_a_required_call_is_enforced_and_its_result_can_be_sent_back(choice, server):
    messages = [{"role": "user", "content": "Tell me a joke about Rome."}]
    settings = {"model": "any", "messages": messages, "tools": TOOLS, "tool_choice": choice}
    with server.client.chat.completions.stream(**settings) as stream:
        streamed = stream.get_final_completion()
    whole = server.client.chat.completions.create(**settings)
    for [reply] in whole.choices, streamed.choices:
        [call] = reply.message.tool_calls
        assert (reply.finish_reason, reply.message.content or None) == ("tool_calls", None)
        assert choice == "required" or call.function.name == choice["function"]["name"]
        allowed = {"weather": [{"city": "Paris"}, {"city": "Rome"}], "time": [{}]}
        assert json.loads(call.function.arguments) in allowed[call.function.name]

    [message] = (reply.message for reply in whole.choices)
    result = {"role": "tool", "tool_call_id": message.tool_calls[0].id, "content": "sunny " * 50}
    after = server.chat([*messages, message, result], tools=TOOLS, max_tokens=1)
    assert after.usage.prompt_tokens > whole.usage.prompt_tokens + 50


@pytest.mark.slow
def test_a_template_that_knows_tools_and_opens_the_reasoning(smol, tmp_path):
    """The template shows the model what to write, and it copies that."""
    call = '<tool_call>{"name": "{{ tools[0].function.name }}", '
    call += '"arguments": {"city": "{{ city }}"}}</tool_call>'
    example = "{{ messages[0].content }}\n<think>\nI will look.\n</think>\n" + call + "<|im_end|>\n"
    folder = shutil.copytree(smol(), tmp_path / "model")
    template = quoteattr(example * 3 + "{{ messages[0].content }}\n<think>")
    xml = folder / "target/openvino_tokenizer.xml"
    xml.write_text(
        re.sub(r'(<chat_template value=)"[^"]*"', lambda m: m[1] + template, xml.read_text())
    )
    with serving(folder) as server:
        settings = {"tools": TOOLS, "extra_body": {"chat_template_kwargs": {"city": "Rome"}}}
        [whole] = server.chat("Weather?", **settings).choices
        deltas = [
            seq_input.choices[0].delta
            for seq_input in server.chat("Weather?", stream=True, **settings)
        ]
    assert (whole.message.reasoning_content, whole.message.content) == ("I will look.", None)
    assert "".join(getattr(delta, "reasoning_content", "") for delta in deltas) == "I will look."
    for [call] in whole.message.tool_calls, [c for delta in deltas for c in delta.tool_calls or ()]:
        assert (call.function.name, call.function.arguments) == ("weather", '{"city": "Rome"}')
