"""How drafting has gone, for one sequence and for all."""

from dataclasses import dataclass, field

from ovspec_pipelines.core.tree import ROOT, Tree

HEAD = "head"

# All in tokens.
_MAX_DEBT = 2.0
_MAX_CREDIT = 4.0  # Past gains carry a sequence through a hard stretch.
_FORGIVEN_EACH_PASS = 0.012
_BENEFIT_OF_DOUBT = 3.0  # A drafter starts as if this many tokens had come as it said.

_MEMORY = 0.96  # of each running sum, from one pass to the next
_FAIR_TRIAL, _USELESS_BELOW, _RETRIAL_TURNS = 7, 0.04, 97


@dataclass
class Account:
    """The head runs up a debt when it costs more than it gains, and rests while that is too high.
    A little is forgiven with each pass, so it tries again now and then, and a useless head can cost
    only that little.
    """

    debt: float = 0.0
    tokens: float = 6.0  # lately
    time: float = 5.0  # that they took, in plain passes
    trust: dict[str, float] = field(default_factory=dict)  # by who offered a guess
    _records: dict[str, tuple[float, float]] = field(default_factory=dict)  # hits, and odds given

    @property
    def in_debt(self) -> bool:
        return self.debt > _MAX_DEBT

    @property
    def speed_up(self) -> float:
        return max(1.0, self.tokens / self.time)

    def settle(self, tree: Tree, drafted: int, new: list[int]) -> None:
        """After a pass with that many nodes of the tree, which gave these tokens."""
        shape, node, heads = tree.shape, tree.nodes[ROOT], 0
        if shape.fixed:
            return
        # The text shows whether a guess was right even if the pass had no room for it.
        for count, token in enumerate(new, 1):
            for child in map(tree.nodes.__getitem__, node.children.values()):
                self._score(child.drafters, child.token == token, child.claimed)
            if token not in node.children:
                break
            node = tree.nodes[node.children[token]]
            heads += count < len(new) and HEAD in node.drafters

        price = sum(shape.prices[:drafted]) + (tree.calls and tree.calls * shape.call_price)
        self.time = _MEMORY * self.time + 1 + price / self.speed_up
        self.tokens = _MEMORY * self.tokens + len(new)
        self.debt += price - heads if tree.calls else -_FORGIVEN_EACH_PASS
        self.debt = max(-_MAX_CREDIT, self.debt)

    def _score(self, drafters: str, right: bool, odds: float) -> None:
        hits, expected = self._records.get(drafters, (0.0, 0.0))
        kept = _MEMORY**odds
        hits, expected = self._records[drafters] = kept * hits + right, kept * expected + odds
        self.trust[drafters] = (hits + _BENEFIT_OF_DOUBT) / (expected + _BENEFIT_OF_DOUBT)


@dataclass
class Reputation:
    """A head that is never right rests for every sequence, or each would run up its own debt."""

    tries: float = 0.0  # lately
    hits: float = 0.0  # when any of its first guesses was the next token
    _turns: int = 0

    def rests(self) -> bool:
        """Asked once for each sequence in each pass."""
        self._turns += 1
        useless = self.tries > _FAIR_TRIAL and self.hits < _USELESS_BELOW * self.tries
        return useless and self._turns % _RETRIAL_TURNS > 0

    def settle(self, tree: Tree, token: int) -> None:
        if tree.calls and not tree.shape.fixed:
            guess = tree.nodes[ROOT].children.get(token)
            self.tries = _MEMORY * self.tries + 1
            self.hits *= _MEMORY
            self.hits += guess is not None and HEAD in tree.nodes[guess].drafters
