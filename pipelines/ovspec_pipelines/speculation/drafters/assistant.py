"""Drafts with Gemma 4's assistant.

The assistant's cache is extended as an EAGLE head's is. It computes no keys of its own, so every
draft token is run at the last cached position, whose entry is rewritten with the same values.
"""

import numpy as np

from ovspec_pipelines.core.batch import NO_DRAFT, SequenceInput
from ovspec_pipelines.speculation.drafters.eagle import EagleDrafter
from ovspec_pipelines.speculation.drafters.head import DraftState


class AssistantDrafter(EagleDrafter):
    def decode(self, state: DraftState, leaves: list[int]) -> list[SequenceInput]:
        sequence, last = state.sequence, state.sequence.computed - 1
        return [
            SequenceInput(
                sequence.id, last, [n.token], NO_DRAFT, 1, np.array([state.hidden[n.parent]])
            )
            for n in map(state.tree.nodes.__getitem__, leaves)
        ]
