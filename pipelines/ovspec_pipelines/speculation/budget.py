"""How large a draft each sequence gets.

Time is turned into tokens: a row in the pass, or a call of the head, has as its price the tokens
that the sequence would otherwise have gained in that time. A guess is made only if its chance is
above its price, which gives the most tokens a second. A large batch or a long context raises the
prices, until nothing is worth guessing.
"""

from functools import lru_cache
from itertools import pairwise
from math import inf

from ovspec_pipelines.core.acceptance import Reputation
from ovspec_pipelines.core.batch import Limits
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import Shape
from ovspec_pipelines.speculation.cost_model import Costs

_MAX_NODES = 15
_BRANCHES = 4
_CONFIDENT_CHAIN = 8  # the longest, when only a confidence threshold is given
_BEST_CHANCE = 0.85  # that any guess is likely to have
_HEADS_CHANCE = 0.55  # of a good head's first guess
_CONTEXT_STEP = 128


class Budget:
    def __init__(self, limits: Limits, costs: Costs | None) -> None:
        """With no costs, nothing drafts."""
        self._limits, self._costs = limits, costs
        self.reputation = Reputation()
        self._prices = lru_cache(1024)(self._plain_prices)

    def shape(self, sequence: Sequence, batch: int, room: int) -> Shape:
        """`batch` is the number of sequences that share the pass; `room`, the rows left in it."""
        config = sequence.config
        asked, threshold = config.num_assistant_tokens, config.assistant_confidence_threshold
        fixed = bool(asked or threshold or config.tree_depth)
        if not self._costs:
            return Shape(off="the pipeline has no draft_model and no prompt_lookup")
        if config.is_beam_search():
            return Shape(off="beam search does not draft")
        if asked == 0 and not fixed:
            return Shape(off="num_assistant_tokens is 0")

        # The pass yields a token of its own after the accepted ones, and that must fit too.
        room = max(0, min(room, sequence.max_length - len(sequence.tokens) - 1))
        room = min(room, self._limits.guesses // batch)
        if self._limits.width:
            room = min(room, self._limits.width - 1)
        if not sequence.decoding:  # A head needs a hidden state from the pass before.
            room = 0
        if fixed:
            size = min(asked or _CONFIDENT_CHAIN, room)
            branches = self._branches(sequence, size, config.branching_factor)
            return Shape(size, branches, config.tree_depth or size, threshold, fixed)

        prices, call = self._prices(batch, sequence.computed // _CONTEXT_STEP * _CONTEXT_STEP)
        off = None
        gain = _HEADS_CHANCE * sum(_BEST_CHANCE**depth for depth in range(self._costs.reach))
        if not prices or (call and prices[0] + call > gain):
            call, off = inf, f"drafting does not pay in a batch of {batch} at this length"
        elif self.reputation.rests() or sequence.account.in_debt:
            call, off = inf, "too few drafts were accepted"
        size, account = min(len(prices), room), sequence.account
        return Shape(
            size,
            self._branches(sequence, size, _BRANCHES),
            prices=[account.speed_up * price for price in prices[:size]],
            call_price=account.speed_up * call,
            trust=account.trust,
            off=off,
        )

    def _branches(self, sequence: Sequence, size: int, wanted: int) -> int:
        return wanted if len(sequence.tokens) + size <= self._limits.tree_context else 1

    def _plain_prices(self, batch: int, cached: int) -> tuple[list[float], float]:
        """Of each further node and of a call of the head, as shares of a plain pass."""
        assert self._costs
        most = min(_MAX_NODES + 1, self._limits.width or _MAX_NODES + 1)
        seconds = [self._costs.of_pass(batch, rows, cached) for rows in range(1, most + 1)]
        prices = [(more - less) / seconds[0] for less, more in pairwise(seconds)]
        # Only as many as the best of chains could pay for.
        gains, chance = [0.0], 1.0
        for price in prices:
            chance *= _BEST_CHANCE if len(gains) == 1 else (1 + _BEST_CHANCE) / 2
            gains.append(gains[-1] + chance - price)
        return prices[: gains.index(max(gains))], self._costs.of_head_call(batch) / seconds[0]
