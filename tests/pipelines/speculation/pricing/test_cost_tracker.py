"""The budget's corrections, against the test clock, whose pass times are known."""

from dataclasses import replace
from random import Random

import pytest

import ovspec
import tiny
import work_clock
from ovspec_pipelines.api import builder
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import HEAD, ROOT, Tree
from ovspec_pipelines.runners.base import RunnerLimits
from ovspec_pipelines.speculation.pricing import profiler
from ovspec_pipelines.speculation.pricing.budget import Budget
from ovspec_pipelines.speculation.pricing.cost_model import ROWS, CostModel
from ovspec_pipelines.speculation.pricing.cost_tracker import CostTracker, Stopwatch
from support import batch, make_sequence, script

TRUE = CostModel([work_clock.pass_seconds(rows) for rows in ROWS], 0, 0, [0.001] * len(ROWS))
# What a profiler may find on a busy machine.
SPOILT = {
    "rows seem dear": replace(TRUE, passes=[0.02 * rows for rows in ROWS]),
    "rows seem free": replace(TRUE, passes=[0.04] * len(ROWS)),
    "a cliff": replace(TRUE, passes=[0.02 if rows < 3 else 0.05 for rows in ROWS]),
    "the head seems dear": replace(
        TRUE, passes=[2 * each for each in TRUE.passes], head_calls=[0.03] * len(ROWS)
    ),
}


def speed(costs, steps=600, *, machine=TRUE, prob=0.7, noise=0.0, after=300, cached=0):
    """Tokens a second on a steady `machine`, after so many steps, with a head that gives a chain in
    one call. The budget sees the times with `noise`, stalls and a change of pace."""
    budget, rng = Budget(RunnerLimits(10**6, 256, True, 256, 10**6), costs), Random(0)
    sequence, tokens, seconds = make_sequence([0] * 9, context=10**6), 0.0, 0.0
    sequence.decoding, sequence.computed = True, cached
    for step in range(steps):
        stopwatch, tree = Stopwatch(), Tree(budget.draft_limits(sequence, 1, room=99))
        pace = 1 + 10 * noise * (step // 150 % 2)

        def spend(time, pace=pace):
            stall = 20 * noise * (rng.random() < 0.02)
            work_clock.advance(time * pace * (rng.lognormvariate(0, noise) + stall))
            return time

        tree.calls, node = int(tree.limits.size > 0 and not tree.limits.off), ROOT
        for _ in range(tree.limits.size * tree.calls):
            node = tree.add(node, 1, prob * rng.uniform(0.8, 1.2), HEAD)
        taken = spend(tree.calls * machine.of_head_call(1))
        stopwatch.drafted()
        taken += spend(machine.of_pass(1, 1 + len(tree.draft()), cached))
        budget.observe(stopwatch, [(tree, SequenceInput(0, cached, [0], tree.draft()))])
        if step >= after:
            tokens, seconds = tokens + 1 + sum(tree.best().values()), seconds + taken
    return tokens / seconds


@pytest.mark.parametrize("noise", [0, 0.05])
@pytest.mark.parametrize("fault", SPOILT)
def test_a_spoilt_timing_is_corrected(fault, noise):
    best = speed(TRUE)
    assert speed(SPOILT[fault]) < 0.8 * best
    assert speed(CostTracker(SPOILT[fault]), noise=noise) > 0.95 * best


@pytest.mark.parametrize("noise", [0, 0.05])
@pytest.mark.parametrize(("timed", "real"), [(2e-6, 2e-7), (0, 2e-6)])
def test_a_wrong_cost_of_attention_is_corrected_for_long_and_short_texts(timed, real, noise):
    machine, wrong = replace(TRUE, attending=real), replace(TRUE, attending=timed)
    best, tracker = speed(machine, machine=machine, cached=4000), CostTracker(wrong)
    assert speed(wrong, machine=machine, cached=4000) < 0.8 * best
    assert speed(tracker, machine=machine, cached=4000, noise=noise) > 0.95 * best
    # What the long text showed must not be put down to the rows themselves.
    assert speed(tracker.costs, machine=machine) > 0.97 * speed(machine, machine=machine)
    speed(tracker, steps=2000, machine=machine, noise=noise)
    assert speed(tracker.costs, machine=machine, cached=4000) > 0.95 * best


@pytest.mark.parametrize("cached", [0, 4000])
def test_noise_stalls_and_a_changing_pace_do_not_spoil_a_good_timing(cached):
    best = speed(TRUE, after=0, cached=cached)
    assert speed(CostTracker(TRUE), after=0, cached=cached) > 0.99 * best
    assert speed(CostTracker(TRUE), noise=0.05, after=0, cached=cached) > 0.96 * best


def test_drafting_stops_if_the_time_around_the_heads_call_outweighs_its_gain():
    slow = replace(TRUE, head_calls=[0.01] * len(ROWS))  # The profiler saw a tenth of this.
    plain = 1 / TRUE.passes[0]
    assert speed(TRUE, machine=slow, prob=0.3) < 0.75 * plain
    assert speed(CostTracker(TRUE), machine=slow, prob=0.3, steps=900, after=600) > 0.97 * plain


def test_a_later_run_starts_from_the_corrected_times(converted, monkeypatch, tmp_path):
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path))
    monkeypatch.setattr(builder, "cached_costs", profiler.cached_costs)
    monkeypatch.setattr(profiler, "measure", lambda *_: SPOILT["rows seem dear"])
    prompt = tiny.tokens(9)

    def generate(pipe, count):
        return pipe.generate(batch(prompt), max_new_tokens=count, ignore_eos=True)

    [answer] = generate(ovspec.LLMPipeline(converted(), exact=True), 200).tokens
    passes = []
    for count in 10, 200, 10:
        pipe = ovspec.LLMPipeline(converted(), prompt_lookup=True, exact=True)
        script(pipe, prompt + answer, wrong_every=0)
        passes.append(generate(pipe, count).perf_metrics.tokens_per_pass)
    assert passes[0] == 1
    assert passes[2] > 3
