"""LLMPipeline as a program written for GenAI meets it."""

import copy
import inspect
import logging
import math
import re

import numpy as np
import openvino as ov
import openvino_genai
import pytest

import ovspec
import tiny
from ovspec import GenerationFinishReason, OvspecError, StreamingStatus, StructuredOutputConfig
from ovspec_pipelines.runners import inference
from support import SHIPPED_HEAD, SMOL, assert_idle, batch, python

QUESTION = "What is the capital of France?"


def test_each_kind_of_input_gives_the_same_answer_in_its_own_kind_of_result(real):
    pipe = real("head")
    history = ovspec.ChatHistory([{"role": "user", "content": QUESTION}])
    tokenizer = pipe.get_tokenizer()
    encoded = tokenizer.encode(
        tokenizer.apply_chat_template(history, True), add_special_tokens=False
    )

    text = pipe.generate(QUESTION, max_new_tokens=8)
    assert isinstance(text, str)
    assert text == "The capital of France is Paris."
    assert text.finish_reason == GenerationFinishReason.STOP
    assert text.perf_metrics.get_num_input_tokens() == encoded.input_ids.shape[1]
    assert pipe.generate(history, max_new_tokens=8).texts == [text]
    assert pipe.generate([QUESTION, QUESTION], max_new_tokens=8).texts == [text, text]
    for tokens in encoded, encoded.input_ids:
        assert tokenizer.decode(pipe.generate(tokens, max_new_tokens=8).tokens) == [text]


def test_a_chats_next_turn_reads_only_what_is_new_and_drafts_as_from_cold(real, smol):
    pipe, settings = real("head"), {"max_new_tokens": 70, "num_assistant_tokens": 3}
    pipe.start_chat("You are a cook.")
    first = pipe.generate("How do I boil an egg?", **settings)
    second = pipe.generate("And how do I fry one?", **settings)

    before = (
        first.perf_metrics.get_num_input_tokens() + first.perf_metrics.get_num_generated_tokens()
    )
    assert second.perf_metrics.get_num_cached_tokens() == (before - 1) // 32 * 32 > 0
    roles, contents = (
        "system user assistant user",
        ["You are a cook.", "How do I boil an egg?", first],
    )
    messages = zip(roles.split(), [*contents, "And how do I fry one?"], strict=True)
    history = ovspec.ChatHistory([{"role": role, "content": str(text)} for role, text in messages])
    cold = ovspec.LLMPipeline(smol(), exact=True, prompt_lookup=False).generate(history, **settings)
    assert (cold.texts, cold.perf_metrics.get_num_cached_tokens()) == ([second], 0)
    accepted = [result.perf_metrics.get_num_accepted_tokens() for result in (cold, second)]
    assert accepted[0] == accepted[1] > 0


@pytest.mark.parametrize("reply", [StreamingStatus.STOP, True, StreamingStatus.CANCEL])
def test_a_stopped_answer_stays_in_the_chat_and_a_cancelled_one_does_not(reply, real):
    pipe = real("head")
    fresh = pipe.generate(QUESTION, max_new_tokens=1).perf_metrics.get_num_input_tokens()
    pipe.start_chat()
    cut = pipe.generate("Tell me a long story.", streamer=lambda _: reply, max_new_tokens=50)
    assert 0 < cut.perf_metrics.get_num_generated_tokens() < 6
    length = pipe.generate(QUESTION, max_new_tokens=1).perf_metrics.get_num_input_tokens()
    assert (length == fresh) == (reply == StreamingStatus.CANCEL)


def test_the_metrics_add_up(real):
    metrics = real("head").generate("How is tea made?", max_new_tokens=30).extended_perf_metrics
    passes = len(metrics.raw_metrics.m_durations)
    assert (
        metrics.get_num_generated_tokens() == 30 == 1 + passes + metrics.get_num_accepted_tokens()
    )
    assert metrics.tokens_per_pass == pytest.approx(29 / passes)
    assert metrics.drafting_off_reason is None
    total = metrics.get_generate_duration().mean
    assert metrics.get_ttft().mean + 29 * metrics.get_tpot().mean == pytest.approx(total)
    target, head = metrics.main_model_metrics, metrics.draft_model_metrics
    assert 0 < target.get_generate_duration().mean + head.get_generate_duration().mean < total
    assert head.get_num_generated_tokens() == metrics.get_num_draft_tokens()
    assert (metrics + metrics).get_num_generated_tokens() == 60


@pytest.mark.parametrize(
    ("drafting", "prompts", "settings", "reason"),
    [
        ("plain", 1, {}, "no draft_model"),
        ("head", 1, {"num_assistant_tokens": 0}, "num_assistant_tokens is 0"),
        ("head", 1, {"num_assistant_tokens": 0, "assistant_confidence_threshold": 0.1}, "is 0"),
        ("head", 8, {}, "does not pay in a batch"),
    ],
)
def test_the_metrics_say_why_drafting_was_off(drafting, prompts, settings, reason, real):
    metrics = (
        real(drafting).generate([QUESTION] * prompts, max_new_tokens=4, **settings).perf_metrics
    )
    assert reason in metrics.drafting_off_reason
    assert metrics.tokens_per_pass == 1


def test_parsers_are_applied(real):
    result = real("head").generate(
        ["Think."],
        structured_output_config=StructuredOutputConfig(regex="<think>why</think>so"),
        parsers=[ovspec.Phi4ReasoningParser()],
    )
    assert result.parsed[0]["reasoning_content"] == "why"


def test_a_parsing_streamers_message_is_the_result_and_starts_afresh(real):
    class Streamer(ovspec.TextParserStreamer):
        def write(self, message):
            return StreamingStatus.RUNNING

    pipe = real("head")
    streamer = Streamer(pipe.get_tokenizer(), [ovspec.Phi4ReasoningIncrementalParser()])
    for word in "why", "how":
        forced = StructuredOutputConfig(regex=f"<think>{word}</think>so")
        result = pipe.generate("Think.", streamer=streamer, structured_output_config=forced)
        assert result.parsed == [{"reasoning_content": word, "content": result}]


def test_a_chat_refuses_what_cannot_be_its_next_turn(real):
    pipe = real("plain")
    pipe.start_chat()
    for inputs in ["a", "b"], batch([1, 2]):
        with pytest.raises(OvspecError, match="finish_chat"):
            pipe.generate(inputs)


@pytest.mark.parametrize("name", ["LLMPipeline", "ContinuousBatchingPipeline", "GenerationConfig"])
def test_every_method_of_genais_class_is_here(name):
    members = inspect.getmembers(getattr(openvino_genai, name), inspect.isroutine)
    assert {m for m, _ in members if m[0] != "_"} <= set(dir(getattr(ovspec, name)))


def test_settings_have_genais_defaults_and_copies_are_independent():
    ours, theirs = ovspec.GenerationConfig(), openvino_genai.GenerationConfig()
    shared = vars(ours).keys() - {"logit_bias", "cache_salt", "disk_cache_tokens"}
    assert {n: getattr(ours, n) for n in shared} == {n: getattr(theirs, n) for n in shared}
    copy.copy(ours).stop_token_ids.add(1)
    assert ours.stop_token_ids == ovspec.GenerationConfig().stop_token_ids == set()


def test_the_models_own_settings_are_the_defaults(tmp_path):
    path = tmp_path / "generation_config.json"
    text = '{"eos_token_id": [5, 6], "do_sample": true, "top_k": null, "pad_token_id": 0}\r\n'
    path.write_text(text, encoding="utf-8-sig")
    config = ovspec.GenerationConfig(path)
    assert config == ovspec.GenerationConfig(eos_token_id=5, stop_token_ids={5, 6}, do_sample=True)


@pytest.fixture(scope="module")
def small(converted):
    scheduling = openvino_genai.SchedulerConfig()
    scheduling.num_kv_blocks = 2
    tokenizer = ovspec.Tokenizer(converted())
    return ovspec.LLMPipeline(converted(), tokenizer, "cpu", {"scheduler_config": scheduling})


@pytest.mark.parametrize(
    ("inputs", "settings", "message"),
    [
        ("", {}, "prompt is empty"),
        ([], {}, "not a prompt"),
        ([1, 2], {}, "not a prompt"),
        ("\udc80", {}, "not valid Unicode"),
        ("x" * 10**7, {}, "10000000 characters"),
        (ovspec.ChatHistory(), {}, "no messages"),
        (batch(tiny.tokens(64)), {}, "64 tokens and the model and its cache hold 64"),
        (batch([1, 258]), {}, "258 is not from 0 to 257"),
        (batch([-1]), {}, "-1 is not from 0"),
        (ov.Tensor(np.ones((1, 2), np.float32)), {}, "float32"),
        (ov.Tensor(np.ones((1, 0), np.int64)), {}, "no tokens"),
        ("hi", {"max_new_tokens": -1}, "max_new_tokens must be .* not -1"),
        ("hi", {"temperature": math.nan}, "temperature must be .* not nan"),
        ("hi", {"top_p": 1.5}, "at most 1, not 1.5"),
        ("hi", {"stop_strings": "end"}, "stop_strings must be a set"),
        ("hi", {"max_new_token": 5}, "did you mean max_new_tokens"),
        ("hi", {"max_length": 3}, "max_length is 3"),
        ("hi", {"adapters": ovspec.AdapterConfig()}, "constructor"),
        ("hi", {"generation_config": openvino_genai.GenerationConfig(pruning_ratio=9)}, "pruning"),
        ("hi", {"num_return_sequences": 2}, "set do_sample"),
        ("hi", {"length_penalty": 2}, "set num_beams"),
        ("hi", {"structured_output_config": StructuredOutputConfig(regex="(")}, "regex is not"),
        ("hi", {"structured_output_config": StructuredOutputConfig(json_schema="{")}, "schema is"),
        (
            "hi",
            {"structured_output_config": StructuredOutputConfig(json_schema="[" * 10**5)},
            "sch",
        ),
        ("hi", {"structured_output_config": StructuredOutputConfig(grammar="a ::= b")}, "grammar"),
        ("hi", {"structured_output_config": StructuredOutputConfig()}, "set one"),
        (["a", "b"], {"streamer": print}, "one answer, not 2"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_request_is_refused_in_our_own_words(inputs, settings, message, small):
    with pytest.raises(OvspecError, match=message):
        small.generate(inputs, **settings)
    assert_idle(small)


def test_a_setting_that_has_no_effect_is_pointed_out_once(small, caplog):
    with caplog.at_level(logging.WARNING, "ovspec"):
        for _ in range(2):
            small.generate("hi", max_new_tokens=1, temperature=0.5)
    assert caplog.messages == ["temperature has no effect without do_sample=True."]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"kernels": "fast"}, "use 'auto' or 'stock'"),
        ({"exactly": True}, "exactly"),
        ({"exact": True, "KV_CACHE_PRECISION": ov.Type.f16}, "needs KV_CACHE_PRECISION to be f32"),
        ({"draft_model": "head"}, r"ovspec.draft_model\(path\)"),
        ({"adapters": "folder"}, "give an ovspec.AdapterConfig"),
        ({"scheduler_config": ovspec.SchedulerConfig(cache_size=1e-9)}, "less than one block"),
    ],
)
def test_a_bad_constructor_argument_is_refused(settings, message, converted):
    with pytest.raises(OvspecError, match=message):
        ovspec.LLMPipeline(converted(), "CPU", **settings)


def test_device_properties_reach_the_device(converted, random_head, tmp_path):
    answers = []
    for _ in range(2):  # The second load finds compiled models in CACHE_DIR.
        pipe = ovspec.LLMPipeline(
            converted("llama", "int8"),
            draft_model=ovspec.draft_model(random_head),
            CACHE_DIR=str(tmp_path),
            EXECUTION_MODE_HINT="ACCURACY",
            INFERENCE_NUM_THREADS=1,
        )
        answers.append(pipe.generate("hi", max_new_tokens=9))
    request = pipe._frontend.shared_engine.engine.target._request
    assert request.get_compiled_model().get_property("EXECUTION_MODE_HINT").name == "ACCURACY"
    assert inference._parts[request].calls.threads.size == 1
    assert answers[0] == answers[1]


def test_capacity_counts_the_heads_blocks_at_their_own_size(converted, tmp_path):
    tensors = tiny.head_tensors(heads=6, kv_heads=3, head_dim=40)
    head = ovspec.draft_model(tiny.save_head(tmp_path / "head", tensors, num_attention_heads=6))
    block_bytes = 32 * 2 * 4 * (tiny.LAYERS * 2 * 16 + 3 * 40)
    scheduling = ovspec.SchedulerConfig(cache_size=(5 * block_bytes - 1) / 2**30)
    pipe = ovspec.ContinuousBatchingPipeline(converted(), scheduling, draft_model=head, exact=True)
    assert pipe.get_metrics().kv_cache_size_in_bytes == 0
    [result] = pipe.generate(batch([1]), ovspec.GenerationConfig(ignore_eos=True))
    assert len(result.m_generation_ids[0]) == 4 * 32 - 1
    assert pipe.get_metrics().kv_cache_size_in_bytes == 4 * block_bytes


@pytest.mark.parametrize("by_id", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_running_a_model_never_imports_pytorch(by_id, smol):
    """Not even to build a head, or when the target has to be converted first."""
    program = """if True:
        import sys, ovspec
        pipe = ovspec.LLMPipeline(sys.argv[1], draft_model=ovspec.draft_model(sys.argv[2]))
        print(pipe.generate(sys.argv[3], max_new_tokens=8), "torch" in sys.modules)"""
    done = python("-c", program, SMOL if by_id else smol() / "target", SHIPPED_HEAD, QUESTION)
    assert (done.stdout, done.returncode) == ("The capital of France is Paris. False\n", 0)


def test_a_list_of_messages_is_a_chat_and_metrics_print_readably(converted):
    chat = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hi"}]
    pipe, config = ovspec.LLMPipeline(converted()), ovspec.GenerationConfig(max_new_tokens=5)
    result = pipe.generate(chat, config)
    assert result.texts == pipe.generate(ovspec.ChatHistory(chat), config).texts
    assert re.match(r"5 tokens, [\d.]+ tokens/s, 1.00 tokens per pass", str(result.perf_metrics))
    batching = ovspec.ContinuousBatchingPipeline(converted())
    assert [r.m_generation_ids for r in batching.generate(chat, config)] == [result.texts]
    assert [r.m_generation_ids for r in batching.generate([chat, chat], config)] == [
        result.texts
    ] * 2
    with pytest.raises(OvspecError, match="Message 1 has no role"):
        pipe.generate([chat[0], {"content": "Hi"}])
