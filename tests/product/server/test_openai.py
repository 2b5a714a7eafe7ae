"""The official client against a real server, on SmolLM2 with its head."""

import json
import re
import shutil
from xml.sax.saxutils import quoteattr

import openai
import pydantic
import pytest
import transformers

import ovspec
from serving import eventually, serving
from support import SMOL

QUESTION, ANSWER = "What is the capital of France?", "The capital of France is Paris."
CITY = {"type": "object", "properties": {"city": {"$ref": "#/$defs/City"}}, "required": ["city"]}
CITY["$defs"] = {"City": {"enum": ["Paris", "Rome"]}}
TOOLS = [
    {"type": "function", "function": {"name": "weather", "parameters": CITY}},
    {"type": "function", "function": {"name": "time"}},
]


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

    *chunks, last = server.chat(QUESTION, stream=True, stream_options={"include_usage": True})
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == ANSWER
    assert [c.choices[0].finish_reason for c in chunks] == [None] * (len(chunks) - 1) + ["stop"]
    assert (chunks[0].choices[0].delta.role, last.choices) == ("assistant", [])
    assert last.usage.prompt_tokens_details.cached_tokens == 32
    for reply in whole, *chunks, last:  # The client itself checks nothing.
        type(reply).model_validate(reply.model_dump())
    assert server.metric("accepted_tokens_total") > 0
    assert server.metric("first_token_seconds_count") >= 2


def test_models_and_health(server):
    assert [model.id for model in server.client.models.list()] == ["org/smol"]
    card = server.client.models.retrieve("org/smol")
    assert (card.object, card.max_model_len, card.context_length) == ("model", 8192, 8192)
    assert server.http("GET", "/health").json() == {"status": "ok"}


def test_text_is_the_pipelines_whatever_its_characters(server, smol):
    question = "Repeat this: naïve café 東京 🙂🙂"
    expected = ovspec.LLMPipeline(smol() / "target").generate(question, max_new_tokens=40)
    parts = [{"type": "text", "text": question}]
    chunks = server.chat(
        [{"role": "user", "content": parts}], max_completion_tokens=40, stream=True
    )
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == expected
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
    chunks = server.chat(question, stream=True, **settings)
    streamed = [entry for chunk in chunks for entry in chunk.choices[0].logprobs.content]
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


def test_tokenize_and_detokenize_as_llama_cpp_and_vllm_are_asked(server):
    def post(path, **body):
        return server.http("POST", path, json=body).json()

    text = "cd .. 🙂<|im_end|>"
    ids = post("/tokenize", content=text)["tokens"]
    assert ids == post("/tokenize", prompt=text)["tokens"]
    assert post("/detokenize", tokens=ids) == {"content": text, "prompt": text}
    pieces = [each["piece"] for each in post("/tokenize", content=text, with_pieces=True)["tokens"]]
    assert b"".join(p.encode() if isinstance(p, str) else bytes(p) for p in pieces) == text.encode()
    assert post("/tokenize", messages=[{"role": "user", "content": QUESTION}])["count"] == 37


def test_logit_bias_forces_and_forbids_tokens(server):
    [paris] = server.http("POST", "/tokenize", json={"content": " Paris"}).json()["tokens"]

    def answer(bias, tokens):
        reply = server.chat(QUESTION, logit_bias={paris: bias}, max_tokens=tokens)
        return reply.choices[0].message.content

    assert answer(100, 2) == "Paris Paris"
    assert re.match("The capital of France is (?!Paris)", answer(-100, 6))


def test_llama_cpps_fields(server):
    def answer(**body):
        return server.chat(QUESTION, extra_body=body).choices[0].message.content

    assert answer(max_tokens=-1) == ANSWER
    assert answer(grammar='root ::= "Lyon" | "Nice"') in ("Lyon", "Nice")
    assert answer(json_schema={"const": [1]}) == "[1]"
    assert answer(repeat_penalty=9, max_tokens=5) == answer(repetition_penalty=9, max_tokens=5)
    assert not ANSWER.startswith(answer(repeat_penalty=9, max_tokens=5))
    wild = {"seed": -1, "temperature": 2, "top_k": 0, "max_tokens": 8, "ignore_eos": True}
    assert answer(**wild) != answer(**wild)


def test_a_last_answer_is_continued_only_on_request(server):
    begun = [{"role": "user", "content": QUESTION}, {"role": "assistant", "content": "The capital"}]
    reply = server.chat(begun, extra_body={"continue_final_message": True})
    assert reply.choices[0].message.content == " of France is Paris."
    assert server.chat(begun, max_tokens=1).usage.prompt_tokens > reply.usage.prompt_tokens


def test_allowed_tools_narrow_the_choice_and_leave_the_prompt(server):
    subset = {"type": "allowed_tools", "allowed_tools": {"mode": "required", "tools": TOOLS[1:]}}
    reply = server.chat("Weather in Rome?", tools=TOOLS, tool_choice=subset)
    assert [call.function.name for call in reply.choices[0].message.tool_calls] == ["time"]
    free = server.chat("Weather in Rome?", tools=TOOLS, max_tokens=1)
    assert free.usage.prompt_tokens == reply.usage.prompt_tokens


def test_what_cannot_be_enforced_of_a_forced_call_is_refused_or_with_strict_false_logged(server):
    properties = {
        "tags": {"type": "array", "uniqueItems": True, "maxItems": 0},
        "map": {"type": "object", "propertyNames": {"pattern": "^a"}},
        "file": {"type": "string", "format": "path"},
        "pet": {"oneOf": [{"properties": {"cat": {}}}, {"properties": {"dog": {}}}]},
    }
    function = {"name": "store", "parameters": {"type": "object", "properties": properties}}

    def ask(**more):
        tools = [{"type": "function", "function": function | more}]
        return server.chat("Hi", tools=tools, tool_choice="required", max_tokens=1)

    assert ask(strict=False).choices and ask(strict=False).choices
    for more in {}, {"strict": True}:
        with pytest.raises(openai.BadRequestError, match="tool store cannot be enforced"):
            ask(**more)
    eventually(lambda: server.said.count("tool store is not enforced") == 1)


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
            chunk.choices[0].delta for chunk in server.chat("Weather?", stream=True, **settings)
        ]
        broken = server.anthropic.messages.create(
            model="any",
            messages=[{"role": "user", "content": "Weather?"}],
            max_tokens=80,
            thinking={"type": "adaptive"},
            tools=[{"name": "weather", "input_schema": CITY}],
            extra_body={"chat_template_kwargs": {"city": 'print("hello world")'}},
        )
    assert [block.type for block in broken.content] == ["thinking", "text"]
    assert (broken.stop_reason, '"print("hello world")"' in broken.content[1].text) == (
        "end_turn",
        True,
    )
    assert (whole.message.reasoning_content, whole.message.content) == ("I will look.", None)
    assert "".join(getattr(delta, "reasoning_content", "") for delta in deltas) == "I will look."
    for calls in whole.message.tool_calls, [c for delta in deltas for c in delta.tool_calls or ()]:
        arguments = "".join(call.function.arguments for call in calls)
        assert (calls[0].function.name, arguments) == ("weather", '{"city": "Rome"}')
