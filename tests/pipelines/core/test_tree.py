import pytest
from hypothesis import given
from hypothesis import strategies as st

from ovspec_pipelines.core.tree import ROOT, Draft, DraftLimits, Tree
from ovspec_pipelines.speculation.drafters.lookup import LookupDrafter
from support import make_sequence

offers = st.lists(st.tuples(st.integers(0, 99), st.integers(0, 3), st.floats(0, 1)), max_size=25)


def grown(offers, shape):
    tree = Tree(shape)
    for parent, token, prob in offers:
        tree.add(parent % len(tree.nodes) - 1, token, prob, "any")
    return tree


@given(offers, st.integers(0, 10), st.integers(1, 4), st.integers(1, 5), st.floats(0, 1))
def test_a_draft_is_a_tree_within_its_shape(offers, size, branches, depth, min_prob):
    tree = grown(offers, DraftLimits(size, branches, depth, min_prob))
    draft, depths = tree.draft(), {ROOT: 0}
    assert len(draft) <= size
    assert all(tree.nodes[node].prob >= min_prob for node in tree.best())
    for node, (parent, token) in enumerate(zip(draft.parents, draft.tokens, strict=True)):
        depths[node] = depths[parent] + 1
        assert depths[node] <= depth
        assert draft.parents.count(parent) <= branches
        assert draft.child(parent, token) == node


@given(offers, st.integers(1, 10))
def test_no_node_left_out_is_likelier_than_one_kept(offers, size):
    everything, kept = grown(offers, DraftLimits(99, 4)), grown(offers, DraftLimits(size, 4))
    assert len(everything.best()) == len(everything.nodes) - 1
    assert sorted(kept.best().values()) == sorted(everything.best().values())[-size:]


@given(offers)
def test_the_likeliest_chain_comes_first(offers):
    chain = grown(offers, DraftLimits(99, branches=1)).draft()
    assert grown(offers, DraftLimits(99, branches=4)).draft().tokens[: len(chain)] == chain.tokens


def test_a_token_offered_twice_is_one_likelier_node():
    tree = Tree(DraftLimits(1, branches=2))
    for token, prob, drafter in (1, 0.6, "head"), (2, 0.5, "lookup"), (2, 0.5, "head"):
        tree.add(ROOT, token, prob, drafter)
    assert tree.draft() == Draft((2,), (ROOT,), ("lookup+head",))
    assert list(tree.best().values()) == [0.75]


@given(st.floats(0.01, 0.99), st.floats(0.01, 30))
def test_calibration_moves_a_probability_the_right_way_but_never_makes_it_certain(prob, factor):
    tree = Tree(DraftLimits(1, calibration={"lookup": factor}))
    calibrated = tree.nodes[tree.add(ROOT, 1, prob, "lookup")].prob
    if factor <= 1:
        assert calibrated == pytest.approx(factor * prob)
    else:
        assert prob - 1e-9 < calibrated < 1 - (1 - prob) / (2 * factor)


def test_the_lookup_drafts_further_after_a_longer_match():
    def drafted(matched):
        text = list(range(100))
        tree = Tree(DraftLimits(15, prices=[0.25] * 15))
        sequence = make_sequence([*text, 200, *text[:matched]], context=1000)
        LookupDrafter(beside_head=False).propose({sequence: tree})
        assert tree.draft().tokens == tuple(text[matched : matched + len(tree.draft())])
        return len(tree.draft())

    assert 0 == drafted(1) < drafted(3) < drafted(6) < drafted(10) < drafted(30) == 15


def test_the_lookup_continues_the_longest_match_as_the_text_grows():
    lookup, sequence = LookupDrafter(beside_head=False), make_sequence([1, 2, 3, 4, 9, 2, 8, 1])

    def guess(*more):
        sequence.tokens += more
        tree = Tree(DraftLimits(3))
        lookup.propose({sequence: tree})
        return tree.draft().tokens

    assert guess(2) == (3, 4, 9)
    assert guess(7) == ()
    assert guess(6, 7) == (6, 7, 6)
