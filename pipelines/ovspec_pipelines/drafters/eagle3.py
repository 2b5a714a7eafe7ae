"""Drafts with an EAGLE3 head.

The head's slot i pairs the target's hidden state at position i with token i + 1. Only such true
pairs are committed to its cache. Slots for guessed tokens, which use the head's own hidden states,
are written beyond them and forgotten.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from ovspec_pipelines import sampler
from ovspec_pipelines.runners.base import Chunk, Floats, Output, Runner
from ovspec_pipelines.sequence import Sequence
from ovspec_pipelines.tree import ROOT, Tree

_BLOCK = 32  # While a sequence is not drafting, the head catches up once for each cache block.
# A head learns the target's distribution, which understates the chance of the top token.
_GREEDY_TEMPERATURE = 0.8
_TYPICAL_ODDS = 0.5  # of a node's best child
_WORTH_A_CALL = 0.12  # expected tokens


@dataclass
class _Growth:
    """One tree while the head grows it."""

    sequence: Sequence
    tree: Tree
    hidden: dict[int, Floats] = field(default_factory=dict)  # of the nodes expanded so far


class Eagle3Drafter:
    def __init__(self, head: Runner, target_ids: NDArray[np.int64]) -> None:
        self._head = head
        self._target_ids = target_ids

    def propose(self, trees: Mapping[Sequence, Tree]) -> None:
        growing = self._catch_up(trees)
        while plans := [(g, nodes) for g in growing if (nodes := _next_level(g))]:
            # The tree mask covers new tokens only, so each level feeds the whole tree so far.
            chunks = [_tree_chunk(growth, nodes) for growth, nodes in plans]
            for (growth, nodes), output in zip(plans, self._head.forward(chunks), strict=True):
                for row, node in enumerate(nodes):
                    if node not in growth.hidden:
                        self._expand(growth, node, output, row - len(nodes))
            growing = [growth for growth, _ in plans]

    def _catch_up(self, trees: Mapping[Sequence, Tree]) -> list[_Growth]:
        """Feeds the head the queued hidden states, the last of which gives the root's children."""
        due = [
            sequence
            for sequence, tree in trees.items()
            if tree.shape.size or sequence.settled // _BLOCK < sequence.computed // _BLOCK
        ]
        if not due:
            return []
        chunks = []
        for sequence in due:
            tokens = sequence.tokens[sequence.settled + 1 : sequence.computed + 1]
            hidden = np.stack(sequence.hidden)
            chunks.append(Chunk(sequence.id, sequence.settled, tokens, logits=1, hidden=hidden))

        growing = []
        for sequence, chunk, output in zip(due, chunks, self._head.forward(chunks), strict=True):
            self._head.commit(chunk, [])
            sequence.hidden = []
            if trees[sequence].shape.size:
                growing.append(_Growth(sequence, trees[sequence]))
                self._expand(growing[-1], ROOT, output, -1)
        return growing

    def _expand(self, growth: _Growth, node: int, output: Output, row: int) -> None:
        assert output.hidden is not None
        growth.hidden[node] = output.hidden[row].copy()
        config = growth.sequence.config
        temperature = _GREEDY_TEMPERATURE
        if config.is_multinomial():
            temperature = max(temperature, config.temperature)
        count = growth.tree.shape.branches
        for token, odds in sampler.guesses(
            output.logits[row], self._target_ids, count, temperature
        ):
            growth.tree.add(node, token, odds, "head")


def _next_level(growth: _Growth) -> list[int]:
    """The nodes to feed the head next, or none if another call would not pay."""
    tree, shape, best = growth.tree, growth.tree.shape, growth.tree.best()
    nodes = [node for node in best if tree.nodes[node].parent in growth.hidden]
    # A new child gains only what it has over the node that it would push out.
    weakest = min(best.values()) if len(best) == shape.size else 0.0
    fresh = [best[n] for n in nodes if n not in growth.hidden and tree.nodes[n].depth < shape.depth]
    gain = sum(max(0.0, chance * _TYPICAL_ODDS - weakest) for chance in fresh)
    return nodes if fresh and (shape.fixed or gain >= _WORTH_A_CALL) else []


def _tree_chunk(growth: _Growth, nodes: list[int]) -> Chunk:
    sequence, tree = growth.sequence, growth.tree
    hidden = np.stack([growth.hidden[tree.nodes[node].parent] for node in nodes])
    return Chunk(sequence.id, sequence.computed, [], tree.draft(nodes), len(nodes), hidden)
