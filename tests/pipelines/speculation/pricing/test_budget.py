from dataclasses import replace
from math import inf

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ovspec
import tiny
from ovspec_pipelines.api import builder
from ovspec_pipelines.core.tree import HEAD, LOOKUP, ROOT, DraftLimits, Tree
from ovspec_pipelines.runners.base import RunnerLimits
from ovspec_pipelines.speculation.drafters.base import Drafter
from ovspec_pipelines.speculation.pricing.acceptance import AcceptanceStats
from ovspec_pipelines.speculation.pricing.budget import Budget
from ovspec_pipelines.speculation.pricing.cost_model import ROWS
from support import COSTS, batch, engine_of, greedy_reference, make_sequence


@pytest.mark.parametrize("requests", [1, 8])
def test_a_useless_head_soon_stops_drafting_and_the_metrics_say_so(
    requests, converted, random_head
):
    head = ovspec.draft_model(random_head)
    pipe = ovspec.LLMPipeline(converted(), draft_model=head, prompt_lookup=False)
    prompts = batch(*(tiny.tokens(9, seed) for seed in range(requests)))
    metrics = pipe.generate(prompts, max_new_tokens=300, ignore_eos=True).perf_metrics
    assert metrics.get_num_draft_tokens() < 0.15 * 3 * 300  # It could have had three in each pass.
    assert metrics.get_draft_acceptance_rate() < 0.05
    assert ("too few" if requests == 1 else "batch") in metrics.drafting_off_reason


def test_a_head_that_keeps_missing_pauses_and_resumes_when_it_pays_again(converted, reference):
    prompt, turning_point = tiny.tokens(9), 60
    text = prompt + greedy_reference(reference(), prompt, 300)
    called, paused = [], []  # the text's length at each such pass

    class RightOnlyLater(Drafter):
        """Stands in for a head: it costs a call, and makes none while the budget forbids it."""

        def propose(self, trees):
            for sequence, tree in trees.items():
                done, node = len(sequence.tokens), ROOT
                if tree.limits.call_price == inf:
                    assert "too few" in tree.limits.off
                    paused.append(done)
                elif tree.limits.size:
                    called.append(done)
                    tree.calls += 1
                    for token in text[done : done + tree.limits.size]:
                        node = tree.add(node, token + (done < turning_point), 0.9, HEAD)

    pipe = ovspec.LLMPipeline(converted(), prompt_lookup=True, exact=True)
    engine_of(pipe).drafters[:] = [RightOnlyLater()]
    [output] = pipe.generate(batch(prompt), max_new_tokens=300, ignore_eos=True).outputs
    assert output.generated_ids == text[9:]
    assert called[0] < paused[0] < turning_point
    assert sum(done < turning_point for done in called) < 15
    assert paused[-1] < len(text) - 100
    assert sum(map(bool, output.drafted_by[-100:])) > 70


@pytest.mark.parametrize(("drafter", "pauses"), [(HEAD, True), (LOOKUP, False)])
def test_a_long_wrong_draft_pauses_the_head_only_if_it_was_the_heads(drafter, pauses):
    tree, node = Tree(DraftLimits(15, 2, prices=[0.3] * 15, call_price=0.05)), ROOT
    tree.calls = 1
    tree.add(ROOT, 1, 0.5, HEAD)
    for _ in range(14):
        node = tree.add(node, 2, 0.98, drafter)
    stats = AcceptanceStats()
    stats.update(tree, new=[3])
    assert len(tree.draft()) == 15
    assert stats.backing_off == pauses


def limits_for(batch=1, length=50, costs=COSTS):
    sequence = make_sequence([0] * length, context=10**6)
    sequence.computed, sequence.decoding = length - 1, True
    limits = RunnerLimits(10**6, 256, True, 256, 10**6)
    return Budget(limits, costs).draft_limits(sequence, batch, room=99)


def nodes_kept(limits, prob):
    tree, node = Tree(limits), ROOT
    for _ in range(20):
        node = tree.add(node, 1, prob, "head")
    return len(tree.draft())


def test_drafts_follow_the_probabilities_the_batch_the_context_and_the_machine():
    usual = nodes_kept(limits_for(), 0.7)
    assert nodes_kept(limits_for(), 0.95) > usual > nodes_kept(limits_for(), 0.2) > 0
    assert usual > nodes_kept(limits_for(batch=3), 0.7) > nodes_kept(limits_for(batch=16), 0.7) == 0
    assert usual > nodes_kept(limits_for(length=100_000), 0.7) > 0
    assert nodes_kept(limits_for(costs=replace(COSTS, passes=[1.0] * len(ROWS))), 0.7) > usual
    assert nodes_kept(limits_for(costs=replace(COSTS, passes=list(ROWS))), 0.95) == 0


@given(st.lists(st.floats(0, 1), max_size=8), st.lists(st.floats(0, 1), min_size=8, max_size=8))
def test_no_other_size_would_gain_more(probs, prices):
    tree = Tree(DraftLimits(8, branches=8, prices=prices))
    for token, prob in enumerate(probs):
        tree.add(ROOT, token, prob, "any")
    ranked = sorted(probs, reverse=True)
    gains = [sum(ranked[:size]) - sum(prices[:size]) for size in range(len(probs) + 1)]
    assert gains[len(tree.best())] == pytest.approx(max(gains))


def test_a_head_that_was_never_right_is_disabled_for_later_requests_too(converted, random_head):
    head = ovspec.draft_model(random_head)
    pipe = ovspec.LLMPipeline(converted(), draft_model=head, prompt_lookup=False)
    drafted = [
        pipe.generate(
            batch(tiny.tokens(9, seed)), max_new_tokens=30, ignore_eos=True
        ).perf_metrics.get_num_draft_tokens()
        for seed in range(8)
    ]
    assert 0 < sum(drafted[2:]) < drafted[0]


def test_in_a_simulation_of_cheaper_rows_drafts_are_wider_and_gain_more(smol, monkeypatch):
    """The model and its head are real, and the costs are not. A pass takes as long as reading the
    weights or as its arithmetic, of which a laptop has about four times a server's two cores'."""
    prompts, rows_per_pass, tokens_per_pass = ["How is tea made?", "Why do we sleep?"], [], []
    for row_cost in 0.4, 0.1:
        passes = [max(1 + 0.01 * rows, row_cost * rows) for rows in ROWS]
        monkeypatch.setattr(builder, "cached_costs", lambda *_, p=passes: replace(COSTS, passes=p))
        pipe = ovspec.LLMPipeline(smol())
        results = [pipe.generate([each], max_new_tokens=64).perf_metrics for each in prompts]
        total = sum(results, ovspec.PerfMetrics())
        count = total.get_num_generated_tokens() / total.tokens_per_pass
        rows_per_pass.append(1 + total.get_num_draft_tokens() / count)
        tokens_per_pass.append(total.tokens_per_pass)
    assert rows_per_pass[1] > 2 * rows_per_pass[0]
    assert tokens_per_pass[1] > 1.1 * tokens_per_pass[0]
