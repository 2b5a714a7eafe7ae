"""Drafts. A chain is a tree, and plain decoding is the empty one."""

import sys
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import accumulate

ROOT = -1  # the sequence's last token


@dataclass(frozen=True)
class Draft:
    """The guesses that one pass checks. A parent always comes before its children."""

    tokens: tuple[int, ...] = ()
    parents: tuple[int, ...] = ()
    drafters: tuple[str, ...] = ()  # who offered each, as in "head" or "lookup+head"

    def __len__(self) -> int:
        return len(self.tokens)

    def child(self, parent: int, token: int) -> int | None:
        for node in range(parent + 1, len(self)):
            if self.parents[node] == parent and self.tokens[node] == token:
                return node
        return None

    def mask(self, known: int) -> bytes:
        """Which rows each row may attend to, flattened, if that many known tokens come first.
        Empty means all earlier ones."""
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
    # The request chose this shape: one drafter is to fill it, whether or not that pays.
    fixed: bool = False
    # In tokens, what each further node and each call of a head must be expected to gain.
    prices: Sequence[float] = ()
    call_price: float = 0.0
    calibration: Mapping[str, float] = field(
        default_factory=dict
    )  # what to multiply drafters' odds by
    off: str | None = None  # why there may be no draft, if that is worth telling the user


@dataclass(slots=True)
class Node:
    token: int
    parent: int
    depth: int
    raw_prob: float = 0.0  # the odds that its drafters gave
    prob: float = 0.0  # of being accepted if the parent is
    drafters: str = ""
    children: dict[int, int] = field(default_factory=dict)  # by token


class Tree:
    """Collects what every drafter offers for one sequence, and cuts it to its shape."""

    def __init__(self, limits: DraftLimits) -> None:
        self.limits = limits
        self.nodes = {ROOT: Node(token=-1, parent=ROOT, depth=0)}  # A parent's index is the lower.
        self.calls = 0  # of a head, so far
        self._best: dict[int, float] | None = {}

    def add(self, parent: int, token: int, prob: float, drafter: str) -> int:
        """Returns the node. A token that two drafters offer is one node, likelier than either."""
        above, self._best = self.nodes[parent], None
        index = above.children.setdefault(token, len(self.nodes) - 1)
        if node := self.nodes.get(index):
            node.raw_prob += (1 - node.raw_prob) * prob
            node.drafters += f"+{drafter}"
        else:
            node = self.nodes[index] = Node(token, parent, above.depth + 1, prob, drafters=drafter)
        node.prob = min(1.0, node.raw_prob * self.limits.calibration.get(node.drafters, 1.0))
        return index

    def best(self) -> dict[int, float]:
        """The nodes worth a place in the pass, with each one's chance of being accepted.

        They come depth first, likeliest first, so the accepted path is usually the first rows of
        the pass and its cache entries need not move.
        """
        if self._best is None:
            self._best = self._choose()
        return self._best

    def _choose(self) -> dict[int, float]:
        limits, nodes = self.limits, self.nodes
        # Likeliest first. A child is never likelier than its parent, so any first few are a tree.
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
        """The given nodes, by default the best, numbered in their order."""
        indexes = list(self.best()) if indexes is None else indexes
        numbers = {ROOT: ROOT} | {index: number for number, index in enumerate(indexes)}
        nodes = [self.nodes[index] for index in indexes]
        return Draft(
            tuple(node.token for node in nodes),
            tuple(numbers[node.parent] for node in nodes),
            tuple(node.drafters for node in nodes),
        )
