"""Drafts with an EAGLE3 head.

The head's slot i pairs the target's hidden state at position i with token i + 1. Only such true
pairs are committed to its cache. Slots for guessed tokens, which use the head's own hidden states,
are written beyond them and forgotten.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import inf

import numpy as np

from ovspec_pipelines import sampler
from ovspec_pipelines.blocks import BLOCK_TOKENS
from ovspec_pipelines.drafters.account import HEAD
from ovspec_pipelines.runners.base import NO_DRAFT, Chunk, Floats, Output, Runner
from ovspec_pipelines.sequence import Sequence
from ovspec_pipelines.tree import ROOT, Tree

_TYPICAL_ODDS = 0.45  # of a node's best child


@dataclass
class _Growth:
    """One tree while the head grows it."""

    sequence: Sequence
    tree: Tree
    hidden: dict[int, Floats] = field(default_factory=dict)  # of the nodes expanded so far


class Eagle3Drafter:
    def __init__(self, head: Runner) -> None:
        self._head = head

    def propose(self, trees: Mapping[Sequence, Tree]) -> None:
        growing = self._catch_up(trees)
        while plans := [(g, nodes) for g in growing if (nodes := _next_level(g))]:
            chunks = [_tree_chunk(growth, nodes) for growth, nodes in plans]
            for (growth, nodes), output in zip(plans, self._head.forward(chunks), strict=True):
                growth.tree.calls += 1
                for row, node in enumerate(nodes, -len(nodes)):
                    self._expand(growth, node, output, row)
            growing = [growth for growth, _ in plans]

    def _catch_up(self, trees: Mapping[Sequence, Tree]) -> list[_Growth]:
        """Feeds the head the queued hidden states, the last of which gives the root's children."""
        chunks = {}
        for sequence, tree in trees.items():
            drafts = tree.shape.size > 0 and tree.shape.call_price < inf
            # While a sequence is not drafting, the head catches up once for each block.
            if drafts or sequence.settled // BLOCK_TOKENS < sequence.computed // BLOCK_TOKENS:
                tokens = sequence.tokens[sequence.settled + 1 : sequence.computed + 1]
                hidden = np.array(sequence.hidden)
                chunks[sequence] = Chunk(
                    sequence.id, sequence.settled, tokens, NO_DRAFT, drafts, hidden, sequence.images
                )
        if not chunks:
            return []

        growing, outputs = [], self._head.forward(list(chunks.values()))
        for (sequence, chunk), output in zip(chunks.items(), outputs, strict=True):
            self._head.commit(chunk, [])
            sequence.hidden = []
            if chunk.logits:
                trees[sequence].calls += 1
                growing.append(_Growth(sequence, trees[sequence]))
                self._expand(growing[-1], ROOT, output, -1)
        return growing

    def _expand(self, growth: _Growth, node: int, output: Output, row: int) -> None:
        assert output.hidden is not None and output.likeliest is not None
        sequence, tree = growth.sequence, growth.tree
        growth.hidden[node] = output.hidden[row].copy()
        ids, chances = output.likeliest
        position = len(sequence.tokens) + tree.nodes[node].depth
        guesses = sampler.guesses(sequence, position, ids[row], chances[row], tree.shape.branches)
        for token, odds in guesses:
            tree.add(node, token, odds, HEAD)


def _next_level(growth: _Growth) -> list[int]:
    """The nodes to expand next, or none if another call would not pay."""
    tree, shape, best = growth.tree, growth.tree.shape, growth.tree.best()
    fresh = [
        node
        for node in best
        if node not in growth.hidden
        and tree.nodes[node].parent in growth.hidden
        and tree.nodes[node].depth < min(shape.depth, shape.size)
    ]
    if shape.fixed or not fresh:
        return fresh
    # A new child must pay for its row, or push out the weakest node.
    floor = min([*best.values(), *shape.prices[len(best) : len(best) + 1]])
    gains = {node: best[node] * _TYPICAL_ODDS - floor for node in fresh}
    fresh = [node for node in fresh if gains[node] > 0]
    return fresh if sum(map(gains.__getitem__, fresh)) > shape.call_price else []


def _tree_chunk(growth: _Growth, fresh: list[int]) -> Chunk:
    """The tree mask covers new tokens only, so the nodes' ancestors come again."""
    sequence, tree, ancestors = growth.sequence, growth.tree, set()
    for node in fresh:
        while (node := tree.nodes[node].parent) != ROOT:
            ancestors.add(node)
    nodes = [*sorted(ancestors), *fresh]
    hidden = np.array([growth.hidden[tree.nodes[node].parent] for node in nodes])
    return Chunk(
        sequence.id, sequence.computed, [], tree.draft(nodes), len(fresh), hidden, sequence.images
    )
