"""The lookup across requests."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ovspec
import tiny
from ovspec_pipelines.speculation.drafters.history import AnswerHistory
from support import batch

texts = st.lists(st.integers(0, 3), min_size=1, max_size=40)


@given(st.lists(texts, max_size=6), texts, st.integers(1, 12))
def test_whatever_is_found_stood_in_one_answer_even_after_the_ring_has_wrapped(answers, text, most):
    history = AnswerHistory(capacity=32)
    for answer in answers:
        history.add(answer)
    found, matched = history.match(text, most, count=5)
    assert matched <= most
    assert not found or any(bytes(text[-matched:] + found) in bytes(each) for each in answers)


def test_the_longer_match_wins_and_the_oldest_answers_are_forgotten():
    history = AnswerHistory(capacity=4096)
    history.add([1, 2, 3, 4, 5, 6, 7])
    history.add([9, 4, 5, 8])
    assert history.match([0, 1, 2, 3, 4, 5], 24, count=9) == ([6, 7], 5)
    assert history.match([0, 4, 5], 24, count=9) == ([8], 2)
    history.add([0] * 4096)
    assert history.match([0, 1, 2, 3, 4, 5], 24, count=9) == ([], 0)


@pytest.mark.parametrize(
    ("settings", "salts", "remembers"),
    [
        ({}, ["", ""], False),
        ({"lookup_history": True}, ["a", "a"], True),
        ({"lookup_history": True}, ["a", "b"], False),
    ],
)
def test_an_answer_that_repeats_an_earlier_one_is_drafted(converted, settings, salts, remembers):
    pipe = ovspec.LLMPipeline(converted(), prompt_lookup=True, exact=True, **settings)
    config = ovspec.GenerationConfig(max_new_tokens=60, ignore_eos=True, no_repeat_ngram_size=2)
    first, second = (pipe.generate(batch(tiny.tokens(9)), config, cache_salt=s) for s in salts)
    assert second.tokens == first.tokens
    assert first.perf_metrics.tokens_per_pass == 1
    gain = second.perf_metrics.tokens_per_pass
    assert gain > 3 if remembers else gain == 1
