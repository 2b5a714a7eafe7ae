"""Drafts with an EAGLE head of any generation.

The head's slot i pairs the target's hidden state at position i with token i + 1. Only such true
pairs are committed to its cache. Slots for guessed tokens, which use the head's own hidden states,
are written beyond them and forgotten.
"""

import numpy as np

from ovspec_pipelines.core.batch import NO_DRAFT, Chunk
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.speculation.drafters.head import Growth, StepwiseDrafter


class EagleDrafter(StepwiseDrafter):
    def opening(self, sequence: Sequence, drafts: bool) -> Chunk:
        start, hidden = sequence.settled, np.array(sequence.hidden)
        tokens = sequence.tokens[start + 1 : sequence.computed + 1]
        return Chunk(sequence.id, start, tokens, NO_DRAFT, drafts, hidden, sequence.images)

    def deeper(self, growth: Growth, fresh: list[int]) -> list[Chunk]:
        sequence, tree, nodes = growth.sequence, growth.tree, growth.with_ancestors(fresh)
        hidden = np.array([growth.states[tree.nodes[node].parent] for node in nodes])
        start, draft = sequence.computed, tree.draft(nodes)
        return [Chunk(sequence.id, start, [], draft, len(fresh), hidden, sequence.images)]
