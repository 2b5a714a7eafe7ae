"""Drafting from the target's earlier logits."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovspec_pipelines.core.tree import ROOT, Draft, DraftLimits, Tree
from ovspec_pipelines.speculation.drafters.lookup import LookupDrafter
from ovspec_pipelines.speculation.drafters.recycling import RecyclingDrafter, Successors
from support import make_sequence

LIMITS = DraftLimits(4, 2, prices=[0.01] * 4)


def favouring(*tokens):
    """A row of logits for each of `tokens`, in which it is all but certain."""
    return 20 * np.eye(50, dtype="f")[list(tokens)]


def drafted(sequence, *drafters, limits=LIMITS):
    tree = Tree(limits)
    for drafter in drafters:
        drafter.propose({sequence: tree})
    return tree.draft()


@given(st.lists(st.integers(0, 9), max_size=60), st.integers(0, 99))
def test_records_are_ranked_probabilities_and_only_the_latest_tokens_have_one(tokens, seed):
    successors, rng = Successors(capacity=4), np.random.default_rng(seed)
    for token in tokens:
        successors.add(token, rng.normal(size=50).astype("f"))
    latest = list(dict.fromkeys(reversed(tokens)))[:4]
    for token in range(10):
        probs = [prob for _, prob in successors.after(token)]
        assert len(probs) <= 8
        assert bool(probs) == (token in latest)
        assert probs == sorted(probs, reverse=True)
        assert sum(probs) < 1


def test_the_usual_successor_outranks_the_latest():
    successors = Successors()
    for row in favouring(7, 7, 7, 3):
        successors.add(1, row)
    assert [token for token, _ in successors.after(1)] == [7, 3]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf])
def test_logits_that_are_not_numbers_teach_nothing(value):
    successors = Successors()
    successors.add(1, np.full(50, value, "f"))
    assert successors.after(1) == []


@pytest.mark.parametrize("shared", [False, True])
def test_wrong_guesses_teach_too_and_other_sequences_learn_only_if_shared(shared):
    drafter, sequence = RecyclingDrafter(shared=shared), make_sequence([1])
    drafter.on_logits(sequence, Draft((2, 3), (ROOT, ROOT)), favouring(3, 4, 2))
    assert drafted(sequence, drafter) == Draft((3, 2, 4), (ROOT, 0, 1), ("lookup",) * 3)
    assert len(drafted(make_sequence([1]), drafter)) == 3 * shared
    assert not drafted(make_sequence([1], cache_salt="another"), drafter)
    assert not drafted(sequence, drafter, limits=DraftLimits(4, fixed=True))


def test_a_guess_that_the_lookup_also_makes_is_one_node_with_one_name():
    drafter, sequence = RecyclingDrafter(shared=False), make_sequence([1, 2, 5, 1])
    drafter.on_logits(sequence, Draft(), favouring(2))
    draft = drafted(sequence, LookupDrafter(beside_head=False), drafter)
    assert draft.tokens[:2] == (2, 5)
    assert set(draft.drafters) == {"lookup"}
