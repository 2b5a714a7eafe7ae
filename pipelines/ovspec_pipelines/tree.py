"""Drafts. A chain is a tree, and plain decoding is the empty one."""

import sys
from dataclasses import dataclass, field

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


@dataclass(frozen=True)
class Shape:
    """What the budget allows one sequence's draft."""

    size: int = 0
    branches: int = 1  # the most children of a node
    depth: int = sys.maxsize
    min_odds: float = 0.0
    # The request chose this shape: one drafter is to fill it, whether or not that pays.
    fixed: bool = False
    off: str | None = None  # why the size is 0, if that is worth telling the user


@dataclass
class Node:
    token: int
    parent: int
    depth: int
    odds: float = 0.0  # of being accepted if the parent is
    drafters: list[str] = field(default_factory=list)
    children: dict[int, int] = field(default_factory=dict)  # by token


class Tree:
    """Collects what every drafter offers for one sequence, and cuts it to its shape."""

    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.nodes = {ROOT: Node(token=-1, parent=ROOT, depth=0)}

    def add(self, parent: int, token: int, odds: float, drafter: str) -> int:
        """Returns the node. A token that two drafters offer is one node, likelier than either."""
        above = self.nodes[parent]
        index = above.children.setdefault(token, len(self.nodes) - 1)
        node = self.nodes.setdefault(index, Node(token, parent, above.depth + 1))
        node.odds += (1 - node.odds) * odds
        node.drafters.append(drafter)
        return index

    def best(self) -> dict[int, float]:
        """The nodes worth a place in the pass, with each one's chance of being accepted.

        They come depth first, likeliest first, so the accepted path is usually the first rows of
        the pass and its cache entries need not move.
        """
        shape, chances, stack = self.shape, {}, [(ROOT, 1.0)]
        while stack:
            index, chance = stack.pop()
            chances[index] = chance
            node = self.nodes[index]
            if node.children and node.depth < shape.depth:
                ranked = sorted(node.children.values(), key=lambda child: -self.nodes[child].odds)
                for child in reversed(ranked[: shape.branches]):
                    if self.nodes[child].odds >= shape.min_odds:
                        stack.append((child, chance * self.nodes[child].odds))
        del chances[ROOT]
        # A parent is at least as likely as its child, and wins a tie by coming first.
        kept = set(sorted(chances, key=lambda index: -chances[index])[: shape.size])
        return {index: chance for index, chance in chances.items() if index in kept}

    def draft(self, indexes: list[int] | None = None) -> Draft:
        """The given nodes, by default the best, numbered in their order."""
        indexes = list(self.best()) if indexes is None else indexes
        numbers = {ROOT: ROOT} | {index: number for number, index in enumerate(indexes)}
        nodes = [self.nodes[index] for index in indexes]
        return Draft(
            tuple(node.token for node in nodes),
            tuple(numbers[node.parent] for node in nodes),
            tuple("+".join(node.drafters) for node in nodes),
        )
