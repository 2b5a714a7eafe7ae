"""Each setting gives the same result with a draft as without, and drafts are really accepted."""

import json
import re
from collections import Counter
from itertools import product

import numpy as np
import openvino_genai
import pytest
import torch
from scipy.stats import chisquare

import ovspec
import tiny
from ovspec import GenerationFinishReason, StreamingStatus, StructuredOutputConfig
from ovspec_pipelines.core.tree import ROOT
from ovspec_pipelines.sampling import sampler
from ovspec_pipelines.speculation.drafters.base import Drafter
from support import assert_idle, batch, engine_of, greedy_reference, script

PROMPT = 'Repeat this twice: {"fruit": "green apples", "ripe": true} and then the word apples.'
SCHEMA = {
    "type": "object",
    "properties": {"fruit": {"enum": ["green apples", "pears"]}, "ripe": {"type": "boolean"}},
    "required": ["fruit", "ripe"],
    "additionalProperties": False,
}
SETTINGS = {
    "greedy": {},
    "sampled": {"do_sample": True, "temperature": 0.7, "top_p": 0.9, "top_k": 20, "min_p": 0.02},
    "penalties": {"repetition_penalty": 1.05, "presence_penalty": 0.2, "frequency_penalty": 0.1},
    "several": {"do_sample": True, "temperature": 0.6, "num_return_sequences": 2, "rng_seed": 3},
    "stop string": {"stop_strings": {"ipe", "never"}},
    "schema": {"structured_output_config": StructuredOutputConfig(json_schema=SCHEMA)},
    "echo": {"echo": True},
    "chain": {"num_assistant_tokens": 4},
    "confident chain": {"assistant_confidence_threshold": 0.3},
    "fixed tree": {"num_assistant_tokens": 6, "tree_depth": 3, "branching_factor": 2},
}


@pytest.mark.parametrize("name", SETTINGS)
def test_text_and_log_probabilities_do_not_depend_on_the_drafter(name, real):
    settings = {"max_new_tokens": 24, "logprobs": 3, **SETTINGS[name]}
    plain = real("plain").generate([PROMPT], **settings)
    for drafting in "head", "lookup", "head and lookup":
        drafted = real(drafting).generate([PROMPT], **settings)
        assert drafted.perf_metrics.get_num_accepted_tokens() > 0
        assert (drafted.texts, drafted.finish_reasons) == (plain.texts, plain.finish_reasons)
        assert drafted.scores == pytest.approx(plain.scores, abs=1e-2)
        for ours, theirs in zip(drafted.outputs, plain.outputs, strict=True):
            assert ours.generated_log_probs == pytest.approx(theirs.generated_log_probs, abs=1e-3)
            assert ours.top_log_probs == [pytest.approx(t, abs=1e-3) for t in theirs.top_log_probs]
            assert {who for by in ours.drafted_by if by for who in by.split("+")} <= set(
                drafting.split()
            )


def test_log_probabilities_of_prompt_and_answer_are_transformers(converted, reference):
    config = ovspec.SchedulerConfig(max_num_batched_tokens=16)
    pipe, prompt = (
        ovspec.LLMPipeline(converted(), exact=True, scheduler_config=config),
        tiny.tokens(40),
    )
    for new in 5, 0:  # The second time, the prompt is in the cache and must be run all the same.
        result = pipe.generate(batch(prompt), max_new_tokens=new, echo=True, logprobs=2)
        [output] = result.outputs
        ids = output.generated_ids
        assert (ids[:40], len(ids)) == (prompt, 40 + new)
        expected = reference()(torch.tensor([ids])).logits[0, :-1].log_softmax(-1).detach()
        chosen = expected[range(len(ids) - 1), ids[1:]].tolist()
        assert output.generated_log_probs[1:] == pytest.approx(chosen, abs=1e-3)
        assert [list(top) for top in output.top_log_probs[1:]] == expected.topk(2).indices.tolist()
        assert result.scores[0] == pytest.approx(sum(chosen[39:]), abs=1e-2)


class Likeliest(Drafter):
    """Drafts the likeliest tokens from a table of every continuation."""

    def __init__(self, table):
        self.table = table

    def propose(self, trees):
        for sequence, tree in trees.items():
            node, text = ROOT, tuple(sequence.generated)
            for _ in range(tree.limits.size):
                text += (max(self.table[text], key=self.table[text].get),)
                node = tree.add(node, text[-1], 0.9, "script")


@pytest.mark.parametrize(
    ("chain", "caching", "biased"), [(1, False, False), (3, True, False), (3, True, True)]
)
def test_sampling_with_a_draft_has_the_targets_distribution(
    chain, caching, biased, converted, reference, monkeypatch
):
    prompt, table, length = tiny.tokens(34), {}, 5
    probs = {(): 1.0}
    for _ in range(length):
        logits = reference()(torch.tensor([prompt + list(text) for text in probs])).logits[:, -1]
        for text, row in zip(probs, logits.detach().double(), strict=True):
            top = (row / 0.8).topk(2)
            table[text] = dict(
                zip(top.indices.tolist(), top.values.softmax(0).tolist(), strict=True)
            )
        probs = {(*text, t): p * q for text, p in probs.items() for t, q in table[text].items()}

    if biased:  # Verification that now and then lets the draft through unchecked.
        choose, rng = sampler.choose, np.random.default_rng(0)
        monkeypatch.setattr(
            sampler, "choose", lambda s, x: int(x.argmax()) if rng.random() < 0.2 else choose(s, x)
        )
    # With room in a pass for every answer's draft.
    scheduling = ovspec.SchedulerConfig(enable_prefix_caching=caching, max_num_batched_tokens=1000)
    pipe = ovspec.LLMPipeline(
        converted(), prompt_lookup=True, exact=True, scheduler_config=scheduling
    )
    engine_of(pipe).drafters[:] = [Likeliest(table)]
    settings = {"do_sample": True, "temperature": 0.8, "top_k": 2, "num_return_sequences": 250}
    counts = Counter()
    for seed in range(20):
        result = pipe.generate(
            batch(prompt),
            max_new_tokens=length,
            num_assistant_tokens=chain,
            rng_seed=seed,
            **settings,
        )
        assert result.perf_metrics.get_num_accepted_tokens() > 50
        counts.update(map(tuple, result.tokens))
    p = chisquare([counts[text] for text in probs], [5000 * c for c in probs.values()]).pvalue
    assert p < 1e-6 if biased else p > 0.001
    assert_idle(pipe)


@pytest.mark.parametrize("cut", ["stop string", "stop token", "length", "streamer"])
def test_an_end_inside_an_accepted_run_cuts_the_answer_there(cut, real):
    pipe, tokenizer = real("head"), real("head").get_tokenizer()
    prompt = tokenizer.encode("Monday, Tuesday,").input_ids.data[0].tolist()
    [answer] = real("plain").generate(batch(prompt), max_new_tokens=12).tokens
    assert tokenizer.decode(answer[:5]) == " Wednesday, Thursday, Friday"
    script(pipe, prompt + answer, wrong_every=0)

    class Tokens(ovspec.StreamerBase):
        def write(self, tokens):
            streamed.extend(tokens)

        def end(self):
            streamed.append("end")

    def until_thursday(text):
        streamed.append(text)
        return StreamingStatus.STOP if "Thursday" in text else StreamingStatus.RUNNING

    streamed, streamer = [], until_thursday if cut == "streamer" else Tokens()
    settings = {
        "stop string": {"stop_strings": {"Thursday"}, "include_stop_str_in_output": True},
        "stop token": {"stop_token_ids": {answer[2]}},
        "length": {"max_new_tokens": 3},
    }.get(cut, {})
    config = {"max_new_tokens": 6, "num_assistant_tokens": 6, "logprobs": 1, **settings}
    result = pipe.generate(batch(prompt), streamer=streamer, **config)
    reason = GenerationFinishReason.LENGTH if cut == "length" else GenerationFinishReason.STOP
    assert (result.tokens, result.finish_reasons) == ([answer[:3]], [reason])
    pieces = [" Wednesday", ",", " Thursday"]
    assert streamed == (pieces if cut == "streamer" else [*answer[:3], "end"])
    assert len(result.outputs[0].generated_log_probs) == 3
    assert result.perf_metrics.get_num_generated_tokens() == 3
    assert result.perf_metrics.get_num_accepted_tokens() > 0


@pytest.mark.parametrize(
    ("stops", "expected"), [(set(), "日本語 🎉 naïve 日本語 🎉!"), ({"ve 日"}, "日本語 🎉 naï")]
)
def test_streamed_pieces_join_to_the_text_and_never_split_a_character(stops, expected, real):
    pieces, text = [], "日本語 🎉 naïve 日本語 🎉!"
    result = real("head and lookup").generate(
        f"Say: {text}",
        streamer=pieces.append,
        stop_strings=stops,
        structured_output_config=StructuredOutputConfig(regex=text),
    )
    assert result == "".join(pieces) == expected
    assert len(pieces) > 1
    assert result.perf_metrics.get_num_accepted_tokens() > 0


def test_a_repetition_penalty_counts_tokens_accepted_in_the_same_pass(converted, reference):
    pipe, prompt = ovspec.LLMPipeline(converted(), exact=True, prompt_lookup=True), tiny.tokens(5)
    settings = {"max_new_tokens": 60, "repetition_penalty": 1.5, "num_assistant_tokens": 8}
    expected = reference().generate(
        torch.tensor([prompt]), max_new_tokens=60, repetition_penalty=1.5
    )
    answer = expected[0, 5:].tolist()
    assert answer != greedy_reference(reference(), prompt, len(answer))
    script(pipe, prompt + answer, wrong_every=0)
    result = pipe.generate(batch(prompt), **settings)
    assert result.tokens == [answer]
    assert result.perf_metrics.tokens_per_pass > 5


@pytest.mark.parametrize(
    ("structure", "pattern"),
    [
        ({"regex": r"\d{3}-[a-f]{2}"}, r"\d{3}-[a-f]{2}"),
        ({"grammar": 'root ::= "It is " ("hot" | "cold") "."'}, r"It is (hot|cold)\."),
        (
            {"json_schema": json.dumps(SCHEMA)},
            r'\{"fruit": "(green apples|pears)", "ripe": (true|false)\}',
        ),
    ],
)
def test_structured_output_holds_for_every_sample(structure, pattern, real):
    config = openvino_genai.GenerationConfig(do_sample=True, num_return_sequences=3, temperature=2)
    config.structured_output_config = openvino_genai.StructuredOutputConfig(**structure)
    result = real("head and lookup").generate("Say something.", config, max_new_tokens=40)
    assert [bool(re.fullmatch(pattern, text)) for text in result.texts] == [True] * 3
    assert set(result.finish_reasons) == {GenerationFinishReason.STOP}


@pytest.mark.parametrize(
    ("penalty", "early", "blocks"),
    [*product([1.0, 0.3], [False, True, "never"], [0]), (1.0, False, 3)],
)
def test_beam_search_equals_transformers(penalty, early, blocks, converted, reference, random_head):
    """With three blocks, there is room for one beam at a time."""
    pipe = ovspec.LLMPipeline(
        converted(),
        draft_model=ovspec.draft_model(random_head),
        exact=True,
        scheduler_config=ovspec.SchedulerConfig(num_kv_blocks=blocks),
    )
    prompt = tiny.tokens(58)
    end = greedy_reference(reference(), prompt, 4)[-1]
    criteria = {False: "HEURISTIC", True: "EARLY", "never": "NEVER"}[early]
    shared = {"num_beams": 4, "num_return_sequences": 3, "max_new_tokens": 14}
    shared |= {"length_penalty": penalty, "eos_token_id": end}
    expected = reference().generate(
        torch.tensor([prompt]),
        early_stopping=early,
        pad_token_id=tiny.END,
        return_dict_in_generate=True,
        output_scores=True,
        **shared,
    )
    result = pipe.generate(
        batch(prompt), stop_criteria=getattr(ovspec.StopCriteria, criteria), **shared
    )
    assert result.tokens == [
        [t for t in row[58:] if t != tiny.END] for row in expected.sequences.tolist()
    ]
    assert result.scores == pytest.approx(expected.sequences_scores.tolist(), abs=1e-3)
    assert result.perf_metrics.drafting_off_reason == "beam search does not draft"
    assert_idle(pipe)


def test_diverse_beam_search_equals_genais(converted):
    settings = {"num_beams": 6, "num_beam_groups": 3, "diversity_penalty": 1.0}
    settings |= {"num_return_sequences": 6, "max_new_tokens": 8}
    exact = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}
    ours, theirs = (
        library.LLMPipeline(converted(), "CPU", **exact).generate(batch(tiny.tokens(9)), **settings)
        for library in (ovspec, openvino_genai)
    )
    assert ours.tokens == theirs.tokens
    assert ours.scores == pytest.approx(theirs.scores, abs=1e-3)


def test_a_prefix_is_cached_only_under_its_own_salt(converted):
    pipe, prompt = ovspec.LLMPipeline(converted()), batch(tiny.tokens(70))
    results = (pipe.generate(prompt, max_new_tokens=1, cache_salt=salt) for salt in "aba")
    assert [each.perf_metrics.get_num_cached_tokens() for each in results] == [0, 0, 64]
