"""How drafting has gone, for one sequence and for all."""

from dataclasses import dataclass, field

from ovspec_pipelines.core.tree import ROOT, Tree

HEAD = "head"

# All in tokens.
_MAX_BACKOFF = 2.0
_MAX_CREDIT = 4.0  # Past gains carry a sequence through a hard stretch.
_DECAY_EACH_PASS = 0.012
_PRIOR_TOKENS = 3.0  # A drafter starts as if this many tokens had come as it said.

_MEMORY = 0.96  # of each running sum, from one pass to the next
_MIN_TRIES, _USELESS_BELOW, _RETRY_EVERY = 7, 0.04, 97


@dataclass
class AcceptanceStats:
    """The head runs up a debt when it costs more than it gains, and rests while that is too high.
    A little is forgiven with each pass, so it tries again now and then, and a useless head can cost
    only that little.
    """

    backoff: float = 0.0
    tokens: float = 6.0  # lately
    time: float = 5.0  # that they took, in plain passes
    calibration: dict[str, float] = field(default_factory=dict)  # by who offered a guess
    _records: dict[str, tuple[float, float]] = field(default_factory=dict)  # hits, and odds given

    @property
    def backing_off(self) -> bool:
        return self.backoff > _MAX_BACKOFF

    @property
    def speed_up(self) -> float:
        return max(1.0, self.tokens / self.time)

    def update(self, tree: Tree, drafted: int, new: list[int]) -> None:
        """After a pass with that many nodes of the tree, which gave these tokens."""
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

        price = sum(limits.prices[:drafted]) + (tree.calls and tree.calls * limits.call_price)
        self.time = _MEMORY * self.time + 1 + price / self.speed_up
        self.tokens = _MEMORY * self.tokens + len(new)
        self.backoff += price - heads if tree.calls else -_DECAY_EACH_PASS
        self.backoff = max(-_MAX_CREDIT, self.backoff)

    def _score(self, drafters: str, right: bool, prob: float) -> None:
        hits, expected = self._records.get(drafters, (0.0, 0.0))
        kept = _MEMORY**prob
        hits, expected = self._records[drafters] = kept * hits + right, kept * expected + prob
        self.calibration[drafters] = (hits + _PRIOR_TOKENS) / (expected + _PRIOR_TOKENS)


@dataclass
class GlobalAcceptance:
    """A head that is never right rests for every sequence, or each would run up its own debt."""

    tries: float = 0.0  # lately
    hits: float = 0.0  # when any of its first guesses was the next token
    _turns: int = 0

    def disabled(self) -> bool:
        """Asked once for each sequence in each pass."""
        self._turns += 1
        useless = self.tries > _MIN_TRIES and self.hits < _USELESS_BELOW * self.tries
        return useless and self._turns % _RETRY_EVERY > 0

    def update(self, tree: Tree, token: int) -> None:
        if tree.calls and not tree.limits.fixed:
            guess = tree.nodes[ROOT].children.get(token)
            self.tries = _MEMORY * self.tries + 1
            self.hits *= _MEMORY
            self.hits += guess is not None and HEAD in tree.nodes[guess].drafters
