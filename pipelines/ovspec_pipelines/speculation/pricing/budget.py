"""Decides how large a draft each sequence gets.

Time is priced in tokens: the price of a row in the pass, or of a call of the head, is the tokens
that the sequence would otherwise have gained in that time. A token is drafted only if its
probability of acceptance is above its price, which maximises tokens per second. A large batch or a
long context raises the prices, until nothing is worth drafting.
"""

from functools import lru_cache
from itertools import accumulate, pairwise
from math import inf
from weakref import WeakKeyDictionary

from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import DraftLimits, Tree
from ovspec_pipelines.runners.base import RunnerLimits
from ovspec_pipelines.speculation.pricing.acceptance import AcceptanceStats, TenantAcceptance
from ovspec_pipelines.speculation.pricing.cost_model import CostModel
from ovspec_pipelines.speculation.pricing.cost_tracker import (
    MAX_BATCH,
    CostTracker,
    Step,
    Stopwatch,
)

_MAX_NODES = 15
_BRANCHES = 4
_CONFIDENT_CHAIN = 8  # the longest chain, if a request gives only a confidence threshold
_BEST_PROB = 0.85  # the highest acceptance probability to expect of a draft token
_HEAD_PROB = 0.55  # the acceptance probability of a good head's first token
_CONTEXT_STEP = 128
_TENANTS = 1024  # whose acceptance is remembered


class Budget:
    def __init__(self, limits: RunnerLimits, costs: CostTracker | CostModel | None) -> None:
        """A CostModel is taken as it is. If `costs` is None, no sequence gets a draft."""
        self._limits = limits
        self._tracker = costs if isinstance(costs, CostTracker) else None
        self._costs = costs.costs if isinstance(costs, CostTracker) else costs
        self._acceptances = WeakKeyDictionary[Sequence, AcceptanceStats]()
        self._acceptance_of = lru_cache(_TENANTS)(lambda salt: TenantAcceptance())
        self._prices = lru_cache(1024)(self._plain_prices)

    def draft_limits(self, sequence: Sequence, batch: int, room: int) -> DraftLimits:
        """`batch` is the number of sequences that share the pass; `room`, the rows left in it."""
        config = sequence.config
        asked, threshold = config.num_assistant_tokens, config.assistant_confidence_threshold
        fixed = bool(asked or threshold or config.tree_depth)
        if not self._costs:
            return DraftLimits(off="the pipeline has no draft_model and no prompt_lookup")
        if config.is_beam_search():
            return DraftLimits(off="beam search does not draft")
        if asked == 0:
            return DraftLimits(off="num_assistant_tokens is 0")

        # The pass adds one token after the accepted ones, so leave room for that token too.
        room = max(0, min(room, sequence.max_length - len(sequence.tokens) - 1))
        room = min(room, self._limits.guesses // batch)
        if self._limits.width:
            room = min(room, self._limits.width - 1)
        if not sequence.decoding:  # A head needs a hidden state from the pass before.
            room = 0
        if fixed:
            size = min(asked or _CONFIDENT_CHAIN, room)
            branches = self._branches(sequence, batch, size, config.branching_factor)
            return DraftLimits(size, branches, config.tree_depth or size, threshold, fixed)

        prices, call = self._prices(batch, sequence.computed // _CONTEXT_STEP * _CONTEXT_STEP)
        off, acceptance = None, self._acceptance(sequence)
        gain = _HEAD_PROB * sum(_BEST_PROB**depth for depth in range(self._costs.levels_per_call))
        trial = self._tracker.trial_size if self._tracker and batch <= MAX_BATCH else None
        if trial is not None and not self._limits.width:  # A static shape has one price.
            prices, call = [0.0] * trial, 0.0
        if not prices or (call and prices[0] + call > gain):
            call, off = inf, f"drafting does not pay in a batch of {batch} at this length"
        elif self._acceptance_of(config.cache_salt).disabled() or acceptance.backing_off:
            call, off = inf, "too few drafts were accepted"
        size = min(len(prices), room)
        return DraftLimits(
            size,
            self._branches(sequence, batch, size, _BRANCHES),
            prices=[acceptance.speed_up * price for price in prices[:size]],
            call_price=acceptance.speed_up * call,
            calibration=acceptance.calibration,
            off=off,
        )

    def update(self, sequence: Sequence, tree: Tree, new: list[int]) -> None:
        """Learns from a pass that held the best nodes of the tree and gave the `new` tokens."""
        self._acceptance(sequence).update(tree, new)
        self._acceptance_of(sequence.config.cache_salt).update(tree, new[0])

    def observe(self, stopwatch: Stopwatch, parts: list[tuple[Tree, SequenceInput]]) -> None:
        """Learns what a step cost, from each sequence's part in it."""
        if not self._tracker:
            return
        step = None
        if parts and all(len(each.known) == 1 and not tree.limits.fixed for tree, each in parts):
            rows = sum(len(each) for _, each in parts)
            cached = sum(each.start for _, each in parts) // len(parts)
            step = Step(len(parts), rows, cached, max(tree.calls for tree, _ in parts))
        self._tracker.observe(step, *stopwatch.read())
        if self._costs is not self._tracker.costs:
            self._costs = self._tracker.costs
            self._prices.cache_clear()

    def _acceptance(self, sequence: Sequence) -> AcceptanceStats:
        if sequence not in self._acceptances:
            self._acceptances[sequence] = AcceptanceStats()
        return self._acceptances[sequence]

    def _branches(self, sequence: Sequence, batch: int, size: int, wanted: int) -> int:
        if batch > self._limits.tree_batch:
            return 1
        return wanted if len(sequence.tokens) + size <= self._limits.tree_context else 1

    def _plain_prices(self, batch: int, cached: int) -> tuple[list[float], float]:
        """The price of each further node, and of a call of the head, as fractions of a plain
        pass."""
        assert self._costs
        most = min(_MAX_NODES + 1, self._limits.width or _MAX_NODES + 1)
        seconds = [self._costs.of_pass(batch, rows, cached) for rows in range(1, most + 1)]
        # A pass that seems slower than a larger one is noise. Guessing low gets it timed again.
        seconds = list(accumulate(reversed(seconds), min))[::-1]
        prices = [(more - less) / seconds[0] for less, more in pairwise(seconds)]
        # Cap the draft at the length where even a very accurate chain stops gaining.
        gains, prob = [0.0], 1.0
        for price in prices:
            prob *= _BEST_PROB if len(gains) == 1 else (1 + _BEST_PROB) / 2
            gains.append(gains[-1] + prob - price)
        return prices[: gains.index(max(gains))], self._costs.of_head_call(batch) / seconds[0]
