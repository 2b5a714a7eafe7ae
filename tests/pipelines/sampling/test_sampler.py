import numpy as np
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import chisquare

from ovspec_pipelines.core.tree import ROOT, Draft, DraftLimits, Tree
from ovspec_pipelines.sampling import logits_processors, sampler
from support import make_sequence

configs = st.fixed_dictionaries(
    {
        "do_sample": st.booleans(),
        "rng_seed": st.integers(0, 99),
        "max_new_tokens": st.integers(1, 20),
    },
    optional={
        "temperature": st.floats(0, 2),
        "top_k": st.integers(0, 5),
        "top_p": st.floats(0.1, 1),
        "min_p": st.floats(0, 0.5),
        "repetition_penalty": st.floats(0.5, 2),
        "frequency_penalty": st.floats(-1, 1),
        "presence_penalty": st.floats(-1, 1),
        "min_new_tokens": st.integers(0, 1),
        "eos_token_id": st.just(3),
    },
)


def logits_after(tokens):
    """A language model over four tokens."""
    return np.random.default_rng(tokens).standard_normal(4, np.float32)


@given(configs, st.randoms(use_true_random=False))
def test_no_draft_changes_the_text(config, random):
    plain, drafted = (make_sequence([1], **config) for _ in range(2))
    while not plain.finished:
        sampler.verify(plain, Draft(), logits_after(plain.tokens)[None])

    while not drafted.finished:
        tree = Tree(DraftLimits(12, branches=4))
        for _ in range(12):
            tree.add(random.randrange(ROOT, len(tree.nodes) - 1), random.randrange(4), 0.5, "any")
        draft, texts = tree.draft(), [list(drafted.tokens)]
        for parent, token in zip(draft.parents, draft.tokens, strict=True):
            texts.append([*texts[parent + 1], token])
        path = sampler.verify(drafted, draft, np.stack([logits_after(text) for text in texts]))
        assert drafted.tokens[:-1] == texts[path[-1] + 1 if path else 0]
    assert (drafted.tokens, drafted.finish_reason) == (plain.tokens, plain.finish_reason)
    assert [info.logprob for info in drafted.token_infos] == [
        info.logprob for info in plain.token_infos
    ]


@pytest.mark.parametrize("draw", [np.uint64(0), np.uint64(2**64 - 1)])
def test_a_draft_that_top_k_excludes_is_rejected_whatever_is_drawn(draw, monkeypatch):
    monkeypatch.setattr(sampler, "_bits", lambda _, at, ids: np.where(ids == 3, draw, ~draw))
    sequence = make_sequence([0], do_sample=True, top_k=2)
    logits = np.array([[2, 2.1, 0, 1.9]] * 2, np.float32)
    assert sampler.verify(sequence, Draft((3,), (ROOT,), ("any",)), logits) == []
    assert sequence.generated in ([0], [1])


@pytest.mark.parametrize(
    ("settings", "processor"),
    [
        ({}, transformers.TopKLogitsWarper(99)),
        ({"top_k": 3}, transformers.TopKLogitsWarper(3)),
        ({"top_p": 0.8}, transformers.TopPLogitsWarper(0.8)),
        ({"min_p": 0.2}, transformers.MinPLogitsWarper(0.2)),
        ({"no_repeat_ngram_size": 2}, transformers.NoRepeatNGramLogitsProcessor(2)),
        ({"repetition_penalty": 1.5}, transformers.RepetitionPenaltyLogitsProcessor(1.5)),
    ],
)
def test_samples_have_the_distribution_that_transformers_defines(settings, processor):
    logits, prompt = np.array([0.9, -0.4, 1.3, 0, -1.5, 0.5, 0.2, -0.8], np.float32), [1, 2, 2]
    scores = processor(torch.tensor([prompt]), torch.tensor(logits)[None] / 0.8)
    expected = scores[0].double().softmax(0).numpy()

    sequence, counts = (
        make_sequence(prompt, do_sample=True, temperature=0.8, **settings),
        np.zeros(8),
    )
    for seed in range(4000):
        sequence.config.rng_seed = seed
        counts[sampler.choose(sequence, logits)] += 1
    assert counts[expected == 0].sum() == 0
    assert chisquare(counts[expected > 0], 4000 * expected[expected > 0]).pvalue > 0.001


@pytest.mark.parametrize("spread", [0.01, 1, 3, 30])
@pytest.mark.parametrize("top_p", [0.01, 0.5, 0.95, 0.999, 1.0])
@pytest.mark.parametrize("top_k", [1, 20, 50_000])
def test_the_candidates_of_a_large_vocabulary_are_those_of_transformers(spread, top_p, top_k):
    logits = np.random.default_rng(0).normal(0, spread, 50_000).astype(np.float32)
    config = make_sequence([0], do_sample=True, top_k=top_k, top_p=top_p).config
    expected = transformers.TopKLogitsWarper(top_k)(None, torch.tensor(logits).double()[None])
    [expected] = transformers.TopPLogitsWarper(top_p)(None, expected)
    ids, _ = logits_processors.candidates(config, logits)
    assert ids.tolist() == expected.isfinite().nonzero()[:, 0].tolist()


def test_positions_draw_independently():
    sequence = make_sequence([0], context=9000, do_sample=True)
    for _ in range(4000):
        sequence.append(sampler.choose(sequence, np.zeros(4, np.float32)))
    pairs = np.array(sequence.generated).reshape(-1, 2) @ [4, 1]
    assert chisquare(np.bincount(pairs, minlength=16)).pvalue > 0.001


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, [0, 0, 0, 0]),
        ({"presence_penalty": 0.3}, [0, 1, 0, 0]),
        ({"frequency_penalty": 0.3}, [0, 1, 0, 1]),
        ({"eos_token_id": 0, "min_new_tokens": 2}, [1, 1, 0]),
    ],
)
def test_penalties_count_generated_tokens_only(settings, expected):
    sequence = make_sequence([0, 0, 0], max_new_tokens=4, **settings)
    while not sequence.finished:
        sequence.append(sampler.choose(sequence, np.array([1, 0.8, 0], np.float32)))
    assert sequence.generated == expected


def test_a_head_that_knows_the_distribution_guesses_every_sample():
    """Guessing its likeliest token would be right only as often as that token comes."""
    logits = np.array([0.3, 0.0, 0.1, -0.2], np.float32)
    probs = np.exp(logits / sampler._HEAD_TEMPERATURE)
    sequence = make_sequence([0], do_sample=True, temperature=0.8, max_new_tokens=200)
    while not sequence.finished:
        [(guess, _)] = sampler.guesses(
            sequence, len(sequence.tokens), np.arange(4), probs / probs.sum(), 1
        )
        sampler.verify(sequence, Draft(), logits[None])
        assert sequence.tokens[-1] == guess
    assert set(sequence.generated) == {0, 1, 2, 3}


@pytest.mark.parametrize("spread", [0.1, 2, 8])
def test_taking_logarithms_for_the_hopeful_tokens_alone_changes_no_sample(spread):
    logits, ids = (
        np.random.default_rng(0).normal(0, spread, 5000).astype(np.float32),
        np.arange(5000),
    )
    for seed in range(300):
        sequence = make_sequence([0], do_sample=True, rng_seed=seed)
        noise = sampler._gumbel(sampler._bits(sequence, 1, ids))
        assert sampler.choose(sequence, logits) == (logits - logits.max() + noise).argmax()
