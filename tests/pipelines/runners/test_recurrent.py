"""The states of recurrent layers, on the CPU."""

import numpy as np
import torch

import ovspec
import tiny
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import Draft
from support import assert_idle, batch, engine_of, greedy_reference, script

HYBRID = "qwen3_5_text"
FORCED = {"max_new_tokens": 20, "ignore_eos": True}


def test_recurrent_states_follow_any_run_of_chains_forks_and_releases(converted, reference):
    runner = engine_of(ovspec.LLMPipeline(converted(HYBRID), exact=True)).target
    rng, texts = np.random.default_rng(0), {}
    for key in range(14):
        if len(texts) > 2:
            runner.release(old := int(rng.choice(list(texts))))
            del texts[old]
        if texts and key % 2:
            texts[key] = list(texts[parent := int(rng.choice(list(texts)))])
            assert runner.fork(parent, key, *[len(texts[key])] * 2)
        else:
            assert runner.admit(key, [0], reuse=True) == 0
            texts[key] = []

        seq_inputs = []
        for each, text in texts.items():
            known, guesses = (rng.integers(0, 256, rng.integers(n, 5)).tolist() for n in (1, 0))
            chain = Draft(tuple(guesses), tuple(range(-1, len(guesses) - 1)))
            seq_inputs.append(SequenceInput(each, len(text), known, chain, 1 + len(chain)))
            assert runner.reserve(each, len(text) + len(seq_inputs[-1]))
        for seq_input, output in zip(seq_inputs, runner.forward(seq_inputs), strict=True):
            text, accepted = texts[seq_input.sequence], int(rng.integers(len(seq_input.draft) + 1))
            expected = reference(HYBRID)(torch.tensor([text + seq_input.tokens()])).logits.detach()
            np.testing.assert_allclose(output.logits, expected[0, -seq_input.logits :], atol=5e-3)
            runner.commit(seq_input, range(accepted))
            text += seq_input.tokens()[: len(seq_input.known) + accepted]


def test_recurrent_states_keep_within_the_caches_limit(converted, reference, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: type("Memory", (), {"total": 2**21}))
    pipe = ovspec.LLMPipeline(converted(HYBRID), exact=True, prompt_lookup=True)
    prompts = [tiny.tokens(5, seed) for seed in range(12)]
    answers = [greedy_reference(reference(HYBRID), prompt, 20) for prompt in prompts]
    script(pipe, *(p + a for p, a in zip(prompts, answers, strict=True)))
    result = pipe.generate(batch(*prompts), **FORCED, num_assistant_tokens=16)
    assert result.tokens == answers
    assert result.perf_metrics.get_num_accepted_tokens() > 12
    assert engine_of(pipe).target.usage().allocated_bytes < 2 * 2**19

    beams = pipe.generate(batch(prompts[0]), max_new_tokens=8, num_beams=9, ignore_eos=True)
    theirs = reference(HYBRID).generate(
        torch.tensor(prompts[:1]), max_new_tokens=8, num_beams=9, eos_token_id=None
    )
    assert beams.tokens[0] == theirs[0, 5:].tolist()
    assert_idle(pipe)


def test_openvinos_own_recurrent_layers_get_the_prefix_cache_too(converted, reference):
    """The second turn departs from the first shortly before its prompt ends, as templates do."""
    pipe, first = ovspec.LLMPipeline(converted(HYBRID), exact=True), tiny.tokens(100)
    for prompt, cached in (first, 0), (first[:95] + tiny.tokens(30, seed=1), 64), (first, 96):
        result = pipe.generate(batch(prompt), **FORCED)
        assert result.tokens == [greedy_reference(reference(HYBRID), prompt, 20)]
        assert result.perf_metrics.get_num_cached_tokens() == cached
    assert_idle(pipe)
