"""Drafts with an EAGLE head of any generation.

The head's KV entry i is computed from the target's hidden state i and token i + 1. Only such
entries are committed. Entries for draft tokens use the head's own hidden states, are written after
the real ones, and are never kept.
"""

import numpy as np

from ovspec_pipelines.core.batch import NO_DRAFT, SequenceInput
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.speculation.drafters.head import DraftState, StepwiseDrafter


class EagleDrafter(StepwiseDrafter):
    def extend(self, sequence: Sequence, drafts: bool) -> SequenceInput:
        start, hidden = sequence.settled, self.pending_hidden(sequence)
        tokens = sequence.tokens[start + 1 : sequence.computed + 1]
        return SequenceInput(
            sequence.id, start, tokens, NO_DRAFT, drafts, hidden, sequence.image_spans
        )

    def decode(self, state: DraftState, leaves: list[int]) -> list[SequenceInput]:
        sequence, tree, nodes = state.sequence, state.tree, state.with_ancestors(leaves)
        hidden = np.array([state.hidden[tree.nodes[node].parent] for node in nodes])
        start, draft = sequence.computed, tree.draft(nodes)
        return [
            SequenceInput(sequence.id, start, [], draft, len(leaves), hidden, sequence.image_spans)
        ]
