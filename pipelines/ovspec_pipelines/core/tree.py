"""Drafts. A chain is a tree, and plain decoding is the empty one."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import accumulate

HEAD, LOOKUP = "head", "lookup"  # the kinds of drafter
ROOT = -1  # the sequence's last token


@dataclass(frozen=True)
class Draft:
    """The guesses that one pass checks. A parent always comes before its children."""

    tokens: tuple[int, ...] = ()
    parents: tuple[int, ...] = ()
    # which drafters proposed each token, as in "head" or "lookup+head"
    drafters: tuple[str, ...] = ()

    def __len__(self) -> int:
        return len(self.tokens)

    def child(self, parent: int, token: int) -> int | None:
        for node in range(parent + 1, len(self)):
            if self.parents[node] == parent and self.tokens[node] == token:
                return node
        return None

    def mask(self, known: int) -> bytes:
        """The flattened attention mask among `known` tokens followed by this draft. It is empty for
        a chain, which needs only the causal mask."""
        if self.parents == tuple(range(ROOT, len(self) - 1)):
            return b""
        seen = [b"\1" * (row + 1) for row in range(known)]
        for row, parent in enumerate(self.parents, known):
            above = b"\1" * known if parent == ROOT else seen[known + parent]
            seen.append(above.ljust(row, b"\0") + b"\1")
        return b"".join(row.ljust(len(seen), b"\0") for row in seen)


@dataclass(frozen=True)
class DraftLimits:
    """What the budget allows one sequence's draft."""

    size: int = 0
    branches: int = 1  # the most children of a node
    depth: int = sys.maxsize
    min_prob: float = 0.0
    # True if the request set these limits: one drafter then fills them, whether or not that pays.
    fixed: bool = False
    # The expected tokens that each further node, and each call of a head, must gain to be
    # worthwhile.
    prices: Sequence[float] = ()
    call_price: float = 0.0
    # The factor on a node's probability, by `Node.drafters`.
    calibration: Mapping[str, float] = field(default_factory=dict)
    off: str | None = None  # why there may be no draft, if that is worth telling the user


@dataclass(slots=True)
class Node:
    token: int
    parent: int
    depth: int
    raw_prob: float = 0.0  # as its drafters gave it
    prob: float = 0.0  # calibrated: the probability of being accepted if the parent is
    drafters: str = ""
    children: dict[int, int] = field(default_factory=dict)  # by token


class Tree:
    """Collects every drafter's proposals for one sequence, and cuts them to the draft limits."""

    def __init__(self, limits: DraftLimits) -> None:
        self.limits = limits
        self.nodes = {ROOT: Node(token=-1, parent=ROOT, depth=0)}  # A parent's index is the lower.
        self.calls = 0  # how many calls of the head have gone into this tree
        self._best: dict[int, float] | None = {}

    def add(self, parent: int, token: int, prob: float, drafter: str) -> int:
        """Returns the node's index. A token that two drafters propose is one node, whose
        probability is higher than either gave."""
        above, self._best = self.nodes[parent], None
        index = above.children.setdefault(token, len(self.nodes) - 1)
        if node := self.nodes.get(index):
            node.raw_prob += (1 - node.raw_prob) * prob
            if drafter not in node.drafters:
                node.drafters += f"+{drafter}"
        else:
            node = self.nodes[index] = Node(token, parent, above.depth + 1, prob, drafters=drafter)
        # A factor above 1 multiplies the odds, so that it never makes a whole chain seem certain.
        factor = self.limits.calibration.get(node.drafters, 1.0)
        node.prob = factor * node.raw_prob / (1 + max(factor - 1, 0) * node.raw_prob)
        return index

    def best(self) -> dict[int, float]:
        """The nodes worth a row in the pass, each with the probability that its path is accepted.

        The order is depth first, most probable first, so the accepted path is usually the first
        rows of the pass and its cache entries need not move.
        """
        if self._best is None:
            self._best = self._choose()
        return self._best

    def _choose(self) -> dict[int, float]:
        limits, nodes = self.limits, self.nodes
        # Rank by path probability. A child never outranks its parent, so every prefix is a tree.
        ranked: list[tuple[tuple[int, ...], int, float]] = []
        frontier: list[tuple[float, tuple[int, ...], int]] = [(-1.0, (), ROOT)]
        while frontier and len(ranked) <= limits.size:
            path_prob, path, index = heappop(frontier)
            ranked.append((path, index, -path_prob))
            if nodes[index].children and nodes[index].depth < limits.depth:
                children = [(-nodes[child].prob, child) for child in nodes[index].children.values()]
                for rank, (prob, child) in enumerate(sorted(children)[: limits.branches]):
                    if -prob >= limits.min_prob:
                        heappush(frontier, (path_prob * -prob, (*path, rank), child))
        del ranked[:1]

        if limits.prices:
            margins = (each[2] - price for each, price in zip(ranked, limits.prices, strict=False))
            gains = list(accumulate(margins, initial=0.0))
            del ranked[gains.index(max(gains)) :]
        return {index: path_prob for _, index, path_prob in sorted(ranked)}

    def draft(self, indexes: list[int] | None = None) -> Draft:
        """A draft of the given nodes, by default `best()`, renumbered in the order given."""
        indexes = list(self.best()) if indexes is None else indexes
        numbers = {ROOT: ROOT} | {index: number for number, index in enumerate(indexes)}
        nodes = [self.nodes[index] for index in indexes]
        return Draft(
            tuple(node.token for node in nodes),
            tuple(numbers[node.parent] for node in nodes),
            tuple(node.drafters for node in nodes),
        )
