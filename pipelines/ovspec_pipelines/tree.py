"""Drafts. A chain is a tree, and plain decoding is the empty one."""

from collections import defaultdict
from dataclasses import dataclass

ROOT = -1  # the sequence's last token


@dataclass(frozen=True)
class Draft:
    """The guesses that one pass checks. A parent always comes before its children."""

    tokens: tuple[int, ...] = ()
    parents: tuple[int, ...] = ()

    def __len__(self) -> int:
        return len(self.tokens)

    def child(self, parent: int, token: int) -> int | None:
        for node in range(parent + 1, len(self)):
            if self.parents[node] == parent and self.tokens[node] == token:
                return node
        return None


@dataclass(frozen=True)
class Shape:
    """What the budget allows one sequence's draft."""

    size: int = 0
    branching: bool = True
    # The request asked for a chain of exactly this size, from the first drafter alone.
    fixed: bool = False


class Tree:
    """Collects what every drafter offers for one sequence, and cuts it to its shape."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.tokens: list[int] = []
        self._parents: list[int] = []
        self._odds: list[float] = []  # of being accepted if the parent is
        self._children: defaultdict[int, dict[int, int]] = defaultdict(dict)

    def add(self, parent: int, token: int, odds: float) -> int:
        """Returns the node. A token that two drafters offer is one node, likelier than either."""
        node = self._children[parent].setdefault(token, len(self.tokens))
        if node == len(self.tokens):
            self.tokens.append(token)
            self._parents.append(parent)
            self._odds.append(odds)
        else:
            self._odds[node] = 1 - (1 - self._odds[node]) * (1 - odds)
        return node

    def best(self) -> dict[int, float]:
        """The nodes worth a place in the pass, with each one's chance of being accepted.

        They come depth first, likeliest first, so the accepted path is usually the first rows of
        the pass and its cache entries need not move.
        """
        chances = {ROOT: 1.0}
        for node, parent in enumerate(self._parents):
            chances[node] = chances[parent] * self._odds[node]

        def by_chance(nodes: list[int]) -> list[int]:
            # A parent is at least as likely as its child, and wins a tie by being older.
            return sorted(nodes, key=lambda node: (-chances[node], node))

        if self.shape.branching:
            kept = set(by_chance(list(range(len(self.tokens))))[: self.shape.size])
        else:
            kept, node = set(), ROOT
            while self._children[node] and len(kept) < self.shape.size:
                node = by_chance(list(self._children[node].values()))[0]
                kept.add(node)

        order, stack = {}, [ROOT]
        while stack:
            node = stack.pop()
            order[node] = chances[node]
            stack += reversed(by_chance([n for n in self._children[node].values() if n in kept]))
        del order[ROOT]
        return order

    def draft(self, nodes: list[int] | None = None) -> Draft:
        """The given nodes, by default the best, numbered in their order."""
        nodes = list(self.best()) if nodes is None else nodes
        numbers = {ROOT: ROOT} | {node: number for number, node in enumerate(nodes)}
        return Draft(
            tuple(self.tokens[node] for node in nodes),
            tuple(numbers[self._parents[node]] for node in nodes),
        )

    def parent(self, node: int) -> int:
        return self._parents[node]
