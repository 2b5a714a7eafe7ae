"""What all the drafters that run a model share: it catches up with the text, then grows a tree."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from math import inf
from sys import maxsize

from ovspec_pipelines.core.acceptance import HEAD
from ovspec_pipelines.core.batch import Chunk, Floats, Output, Runner
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import ROOT, Tree
from ovspec_pipelines.runners.paged.block_manager import BLOCK_TOKENS
from ovspec_pipelines.sampling import sampler

_TYPICAL_ODDS = 0.45  # of a node's best child


@dataclass
class Growth:
    """One tree while the head grows it."""

    sequence: Sequence
    tree: Tree
    opening: Output  # of the call that caught up, and valid until the next
    states: dict[int, Floats | None] = field(default_factory=dict)  # of the nodes expanded so far

    def with_ancestors(self, fresh: list[int]) -> list[int]:
        """The tree mask covers new tokens only, so the nodes' ancestors come again."""
        ancestors = set()
        for node in fresh:
            while (node := self.tree.nodes[node].parent) != ROOT:
                ancestors.add(node)
        return [*sorted(ancestors), *fresh]


Plan = tuple[Growth, list[int]]  # and the nodes to expand
Scores = tuple[Output, int]  # and which of its rows, counted from the end


class HeadDrafter(ABC):
    reach = 1  # how many levels one call of the head gives
    depth = maxsize

    def __init__(self, head: Runner) -> None:
        self.head = head

    def propose(self, trees: Mapping[Sequence, Tree]) -> None:
        plans = [(growth, [ROOT]) for growth in self._catch_up(trees)]
        while plans:
            nodes = [(growth, node) for growth, fresh in plans for node in fresh]
            for (growth, node), scores in zip(nodes, self.score(plans), strict=True):
                self._expand(growth, node, *scores)
            plans = [(growth, fresh) for growth, _ in plans if (fresh := self._next_level(growth))]

    @abstractmethod
    def opening(self, sequence: Sequence, drafts: bool) -> Chunk:
        """Brings the head's cache up to the target's. If it `drafts`, that gives logits too."""

    @abstractmethod
    def score(self, plans: list[Plan]) -> Iterator[Scores]:
        """The next token's logits after each node. The first level is the root."""

    def trial(self, chunk: Chunk) -> tuple[Chunk, float]:
        """A call to time in place of this one, and how many of those it stands for."""
        return chunk, 1

    def _catch_up(self, trees: Mapping[Sequence, Tree]) -> list[Growth]:
        chunks = {}
        for sequence, tree in trees.items():
            drafts = tree.shape.size > 0 and tree.shape.call_price < inf
            # While a sequence is not drafting, the head catches up once for each block.
            if drafts or sequence.settled // BLOCK_TOKENS < sequence.computed // BLOCK_TOKENS:
                chunks[sequence] = self.opening(sequence, drafts)
        if not chunks:
            return []

        growing, outputs = [], self.head.forward(list(chunks.values()))
        for (sequence, chunk), output in zip(chunks.items(), outputs, strict=True):
            self.head.commit(chunk, [])
            sequence.hidden = []
            if chunk.logits:
                trees[sequence].calls += 1
                growing.append(Growth(sequence, trees[sequence], output))
        return growing

    def _expand(self, growth: Growth, node: int, output: Output, row: int) -> None:
        assert output.likeliest is not None
        sequence, tree = growth.sequence, growth.tree
        growth.states[node] = None if output.hidden is None else output.hidden[row].copy()
        ids, chances = output.likeliest
        position = len(sequence.tokens) + tree.nodes[node].depth
        guesses = sampler.guesses(sequence, position, ids[row], chances[row], tree.shape.branches)
        for token, odds in guesses:
            tree.add(node, token, odds, HEAD)

    def _next_level(self, growth: Growth) -> list[int]:
        """The nodes to expand next, or none if that would not pay."""
        tree, shape, best = growth.tree, growth.tree.shape, growth.tree.best()
        fresh = [
            node
            for node in best
            if node not in growth.states
            and tree.nodes[node].parent in growth.states
            and tree.nodes[node].depth < min(shape.depth, shape.size, self.depth)
        ]
        if shape.fixed or not fresh or self.reach > 1:
            return fresh
        # A new child must pay for its row, or push out the weakest node.
        floor = min([*best.values(), *shape.prices[len(best) : len(best) + 1]])
        gains = {node: best[node] * _TYPICAL_ODDS - floor for node in fresh}
        fresh = [node for node in fresh if gains[node] > 0]
        return fresh if sum(map(gains.__getitem__, fresh)) > shape.call_price else []


class StepwiseDrafter(HeadDrafter):
    """Each level of a tree takes a call."""

    @abstractmethod
    def deeper(self, growth: Growth, fresh: list[int]) -> list[Chunk]:
        """Whose rows of logits are those of the nodes, in their order."""

    def score(self, plans: list[Plan]) -> Iterator[Scores]:
        if plans[0][1] == [ROOT]:
            return ((growth.opening, -1) for growth, _ in plans)
        for growth, _ in plans:
            growth.tree.calls += 1
        chunks = [chunk for plan in plans for chunk in self.deeper(*plan)]
        pairs = zip(chunks, self.head.forward(chunks), strict=True)
        return ((output, row) for chunk, output in pairs for row in range(-chunk.logits, 0))
