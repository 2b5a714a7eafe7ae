"""Corrects the profiler's pass times by the steps that the engine runs, Python's time included.

A machine's speed drifts, and only ratios matter to the budget, so a step is compared with the one
before it. That says nothing of sizes which the budget never picks, so now and then a pair of steps
is a trial, with a draft of a set size. Trials are frequent while steps take much more or less time
than predicted, as they do if the profiler ran on a busy machine, and a trial that does is repeated.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from math import exp, log
from statistics import median
from time import perf_counter
from typing import NamedTuple

import numpy as np

from ovspec_pipelines.speculation.pricing.cost_fit import Corrections, Timing, fit
from ovspec_pipelines.speculation.pricing.cost_model import ROWS, CostModel

MAX_BATCH = 3  # In a larger batch a trial costs much, and a draft gains little.
_TRIAL_SIZES = (3, 0, 1, 5, 2, 0, 7, 4)
_TRIAL_EVERY, _TRIAL_EVERY_IN_DOUBT = 256, 12  # steps
_WINDOW, _FIT_EVERY, _FIT_EVERY_IN_DOUBT = 256, 48, 8  # comparisons
_PRIOR_CALLS = 3  # The head's known time counts as this many measurements.
_PACE_RATE, _LEVEL_RATE = 0.1, 0.04
# Short and long texts keep a window each, since it takes both to tell a row's attention from the
# rest of its cost. A unit of attention adds a plain pass to each row after a very long text.
_LONG, _VERY_LONG = 1000, 4000  # cached tokens

# Errors and corrections are logarithms of ratios of times.
_SPREAD, _SPREAD_IN_DOUBT = 0.02, 0.1
_DOUBT_ABOVE, _LARGEST_CHANGE, _WORTH_SAVING = 0.25, 0.7, 0.03


class Step(NamedTuple):
    """A step in which every sequence was decoding."""

    batch: int
    rows: int  # in the whole pass
    cached: int  # for each sequence, on average
    calls: int  # of the head


class Stopwatch:
    """Made when a step's drafting starts."""

    def __init__(self) -> None:
        self._started = self._drafted = perf_counter()

    def drafted(self) -> None:
        self._drafted = perf_counter()

    def read(self) -> tuple[float, float]:
        """The seconds spent drafting, and since then."""
        return self._drafted - self._started, perf_counter() - self._drafted


class CostTracker:
    def __init__(self, costs: CostModel, save: Callable[[CostModel], None] | None = None) -> None:
        """`save` keeps corrected costs for later runs."""
        self.costs = self._initial = self._saved = costs
        self._save = save
        self._unit = costs.passes[0] / _VERY_LONG  # of corrections to `attending`
        self._unit_more = replace(costs, attending=costs.attending + self._unit)
        self.trial_size: int | None = None  # of the next step's drafts, if that is a trial
        self._since_trial = self._trials = self._since_fit = 0
        self._repeat_trial = False

        self._before: Step | None = None
        self._reference: Timing | None = None  # the latest step that can be compared
        self._short_pairs: deque[tuple[Timing, Timing]] = deque(maxlen=_WINDOW)
        self._long_pairs: deque[tuple[Timing, Timing]] = deque(maxlen=_WINDOW)
        # The error of the head's time, and the pass after it.
        self._head_errors: deque[tuple[float, Timing]] = deque(maxlen=_WINDOW // 4)
        self._corrections = Corrections()
        self._pace = 0.0  # the running mean of the error that those corrections leave
        self._level = 0.0  # a correction to all times, which trials move towards the pace
        self._spread = _SPREAD

    @property
    def _in_doubt(self) -> bool:
        return abs(self._pace - self._level) > _DOUBT_ABOVE

    def observe(self, step: Step | None, draft_seconds: float, pass_seconds: float) -> None:
        """`step` is None for a step that is not comparable, such as a prefill."""
        before, self._before = self._before, step
        if not step or step.batch > MAX_BATCH or step.rows > ROWS[-1] or pass_seconds <= 0:
            self._before = self._reference = None
            return
        if not before or before.batch != step.batch:
            self._reference = None
        # Plain decoding repeats one shape, which is faster than changing shape.
        elif step.rows > step.batch or before.rows == step.rows:
            # After a pause, a call of the head also has to catch up.
            self._record(step, draft_seconds if before.calls else 0.0, pass_seconds)
        if self._since_fit >= (_FIT_EVERY_IN_DOUBT if self._in_doubt else _FIT_EVERY):
            self._refit()
        self._plan_trial()

    def _record(self, step: Step, draft_seconds: float, pass_seconds: float) -> None:
        shape = step.batch, step.rows / step.batch, step.cached
        predicted = self._initial.of_pass(*shape)
        attention = self._unit_more.of_pass(*shape) / predicted - 1
        timing = Timing(bisect_left(ROWS, step.rows), log(pass_seconds / predicted), attention)
        reference, self._reference = self._reference, timing
        if reference and reference.size != timing.size:
            pairs = self._long_pairs if step.cached > _LONG else self._short_pairs
            pairs.append((timing, reference))
            self._since_fit += 1
        if draft_seconds > 0 and step.calls and self._initial.head_calls:
            predicted = step.calls * self._initial.of_head_call(step.batch)
            self._head_errors.append((log(draft_seconds / predicted), timing))
            self._since_fit += 1

        change = timing.error - self._corrections.of(timing) - self._pace
        self._pace += _PACE_RATE * max(-_LARGEST_CHANGE, min(_LARGEST_CHANGE, change))
        if self.trial_size is not None:
            self._level += _LEVEL_RATE * (self._pace - self._level)
            self._repeat_trial = abs(change) > _DOUBT_ABOVE

    def _refit(self) -> None:
        self._since_fit, initial = 0, self._initial
        if self._in_doubt:
            self._spread = _SPREAD_IN_DOUBT
        if pairs := [*self._short_pairs, *self._long_pairs]:
            least = -initial.attending / self._unit
            self._corrections = fit(pairs, self._corrections, self._spread, least)
        found = self._corrections
        heads = [error - (after.error - found.of(after)) for error, after in self._head_errors]
        head = median([*heads, *[0.0] * _PRIOR_CALLS])
        factors = zip(found.sizes, initial.pass_factors, strict=True)
        self.costs = costs = replace(
            initial,
            attending=initial.attending + found.attending * self._unit,
            pass_factors=[exp(self._level + correction) * factor for correction, factor in factors],
            head_factor=exp(self._level + head) * initial.head_factor,
        )
        now, then = (
            [each.head_factor, *each.pass_factors, each.of_pass(1, 2, _VERY_LONG)]
            for each in (costs, self._saved)
        )
        if self._save and np.abs(np.log(np.divide(now, then))).max() > _WORTH_SAVING:
            self._saved = costs
            self._save(costs)

    def _plan_trial(self) -> None:
        self._since_trial += 1
        soon = self._in_doubt or self._repeat_trial
        if self._since_trial >= (_TRIAL_EVERY_IN_DOUBT if soon else _TRIAL_EVERY):
            if self._in_doubt or not self._repeat_trial:
                self._trials += 1
            self.trial_size = _TRIAL_SIZES[(self._trials - 1) % len(_TRIAL_SIZES)]
            self._since_trial, self._repeat_trial = 0, False
        elif self._since_trial == 2 and self.trial_size is not None:
            self.trial_size = None
            self._since_fit += _FIT_EVERY  # While nothing is drafted, trials are all the news.
