"""Acceptance statistics, for one sequence and for all of a tenant's."""

from dataclasses import dataclass, field

from ovspec_pipelines.core.tree import HEAD, ROOT, Tree

# These four are measured in tokens.
_MAX_BACKOFF = 2.0
_MAX_CREDIT = 4.0  # Credit from past gains carries a sequence through a hard stretch.
_DECAY_EACH_PASS = 0.012
# A drafter starts as if this many accepted tokens had matched its probabilities.
_PRIOR_TOKENS = 3.0

_MEMORY = 0.96  # the share of each running sum that is kept from one pass to the next
_MIN_TRIES, _USELESS_BELOW, _RETRY_EVERY = 7, 0.04, 97


@dataclass
class AcceptanceStats:
    """One sequence's acceptance so far, which calibrates its drafters and can pause its head.

    `backoff` grows when the head costs more than it gains, and the head pauses while it is too
    high. It decays with each paused pass, so the head is retried now and then, and a useless head
    costs no more than that decay.
    """

    backoff: float = 0.0
    tokens: float = 6.0  # a running sum of the tokens gained
    time: float = 5.0  # a running sum of the time taken, in plain passes
    # the factor on probabilities, by `Node.drafters`
    calibration: dict[str, float] = field(default_factory=dict)
    # by `Node.drafters`: accepted tokens, and the sum of the probabilities given
    _records: dict[str, tuple[float, float]] = field(default_factory=dict)

    @property
    def backing_off(self) -> bool:
        return self.backoff > _MAX_BACKOFF

    @property
    def speed_up(self) -> float:
        return max(1.0, self.tokens / self.time)

    def update(self, tree: Tree, new: list[int]) -> None:
        """Learns from a pass that held the best nodes of the tree and gave the `new` tokens."""
        limits, node, heads = tree.limits, tree.nodes[ROOT], 0
        if limits.fixed:
            return
        # The text shows whether a guess was right even if the pass had no room for it.
        for count, token in enumerate(new, 1):
            for child in map(tree.nodes.__getitem__, node.children.values()):
                self._score(child.drafters, child.token == token, child.raw_prob)
            if token not in node.children:
                break
            node = tree.nodes[node.children[token]]
            heads += count < len(new) and HEAD in node.drafters

        best = tree.best()
        rows, calls = sum(limits.prices[: len(best)]), tree.calls and tree.calls * limits.call_price
        self.time = _MEMORY * self.time + 1 + (rows + calls) / self.speed_up
        self.tokens = _MEMORY * self.tokens + len(new)
        if tree.calls:
            # The head pays only for its own share of the rows, not for the lookup's.
            own = sum(HEAD in tree.nodes[index].drafters for index in best)
            self.backoff += calls + (own and rows * own / len(best)) - heads
        else:
            self.backoff -= _DECAY_EACH_PASS
        self.backoff = max(-_MAX_CREDIT, self.backoff)

    def _score(self, drafters: str, right: bool, prob: float) -> None:
        hits, expected = self._records.get(drafters, (0.0, 0.0))
        kept = _MEMORY**prob
        hits, expected = self._records[drafters] = kept * hits + right, kept * expected + prob
        self.calibration[drafters] = (hits + _PRIOR_TOKENS) / (expected + _PRIOR_TOKENS)


@dataclass
class TenantAcceptance:
    """Disables a head that is never right for all of a tenant's sequences, so that each need not
    find that out. One record for all tenants would let each see how predictable the others' texts
    are, and turn their drafts off."""

    tries: float = 0.0  # a running count of the drafts that the head made
    hits: float = 0.0  # of those drafts, the ones whose first level held the next token
    _queries: int = 0

    def disabled(self) -> bool:
        """Call once for each sequence in each pass. A disabled head is retried every so many
        calls."""
        self._queries += 1
        useless = self.tries > _MIN_TRIES and self.hits < _USELESS_BELOW * self.tries
        return useless and self._queries % _RETRY_EVERY > 0

    def update(self, tree: Tree, token: int) -> None:
        if tree.calls and not tree.limits.fixed:
            guess = tree.nodes[ROOT].children.get(token)
            self.tries = _MEMORY * self.tries + 1
            self.hits *= _MEMORY
            self.hits += guess is not None and HEAD in tree.nodes[guess].drafters
