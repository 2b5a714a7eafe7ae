"""Token Recycling: drafts what the target found likely after the same token in earlier passes."""

from collections import OrderedDict
from collections.abc import Mapping
from heapq import heappop, heappush
from math import exp
from operator import itemgetter
from weakref import WeakKeyDictionary

import numpy as np

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import LOOKUP, ROOT, Draft, Tree
from ovspec_pipelines.sampling.logits_processors import top_k
from ovspec_pipelines.speculation.drafters.base import Drafter

CAPACITY = 1 << 14  # tokens whose successors are kept
_SUCCESSORS = 8  # for each token
_MARGIN = 2.5  # A token whose logit is further than this below the top one is not recorded.
_MEMORY = 0.95  # the share of a token's record that is kept each time it is seen again
_PRIOR_ROWS = 2.0  # A record starts as if this many rows had favoured other tokens.
_LEAST_PRICE = 0.02


class Successors:
    """For the tokens seen most lately, a running mean of the target's distribution after each.

    Each cache salt has records of its own.
    """

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._capacity = capacity
        self._records: OrderedDict[tuple[str, int], tuple[float, dict[int, float]]] = OrderedDict()

    def add(self, token: int, logits: Floats, salt: str = "") -> None:
        top = float(logits.max())
        ids = np.flatnonzero(logits > top - _MARGIN)
        if len(ids) > _SUCCESSORS:
            ids = ids[top_k(logits[ids], _SUCCESSORS)]
        odds = [exp(logit - top) for logit in logits[ids].tolist()]
        rows, sums = self._records.pop((salt, token), (0.0, {}))
        sums, total = {each: _MEMORY * value for each, value in sums.items()}, sum(odds)
        for each, share in zip(ids.tolist(), odds, strict=True):
            sums[each] = sums.get(each, 0.0) + share / total
        kept = sorted(sums.items(), key=itemgetter(1), reverse=True)[:_SUCCESSORS]
        self._records[salt, token] = _MEMORY * rows + 1, dict(kept)
        if len(self._records) > self._capacity:
            self._records.popitem(last=False)

    def after(self, token: int, salt: str = "") -> list[tuple[int, float]]:
        """Tokens with their probabilities, likeliest first."""
        rows, sums = self._records.get((salt, token), (0.0, {}))
        return [(each, value / (rows + _PRIOR_ROWS)) for each, value in sums.items()]


class RecyclingDrafter(Drafter):
    """To users this is a part of the lookup, so its guesses carry that name."""

    def __init__(self, *, shared: bool) -> None:
        """With `shared`, a sequence draws on what others with its cache salt have shown."""
        self._shared = Successors() if shared else None
        self._own: WeakKeyDictionary[Sequence, Successors] = WeakKeyDictionary()

    def propose(self, trees: Mapping[Sequence, Tree]) -> None:
        for sequence, tree in trees.items():
            if tree.limits.prices:
                self._grow(sequence, tree)

    def on_logits(self, sequence: Sequence, draft: Draft, logits: Floats) -> None:
        # The rows of wrong guesses show as much about their tokens as the others do.
        successors = self._successors(sequence)
        for token, row in zip((sequence.tokens[-1], *draft.tokens), logits, strict=True):
            successors.add(token, row, sequence.config.cache_salt)

    def _grow(self, sequence: Sequence, tree: Tree) -> None:
        """Expands the likeliest nodes first, those of the lookup among them."""
        successors, limits, nodes = self._successors(sequence), tree.limits, tree.nodes
        floor, frontier = max(min(limits.prices), _LEAST_PRICE), [(-1.0, ROOT)]
        for _ in range(limits.size):
            if not frontier:
                return
            path_prob, node = heappop(frontier)
            last = sequence.tokens[-1] if node == ROOT else nodes[node].token
            for token, prob in successors.after(last, sequence.config.cache_salt)[
                : limits.branches
            ]:
                # Calibration, or the lookup's agreement, can still lift a guess over the floor.
                if -path_prob * prob > floor / 2:
                    tree.add(node, token, prob, LOOKUP)
            for child in nodes[node].children.values():
                if -path_prob * nodes[child].prob > floor:
                    heappush(frontier, (path_prob * nodes[child].prob, child))

    def _successors(self, sequence: Sequence) -> Successors:
        return self._shared or self._own.setdefault(sequence, Successors())
