"""Drafts with Gemma 4's assistant.

It catches up as an EAGLE head does. But it has no keys of its own, so every guess is made from the
text's last slot, which is written again with what it holds already.
"""

import numpy as np

from ovspec_pipelines.core.batch import NO_DRAFT, Chunk
from ovspec_pipelines.speculation.drafters.eagle import EagleDrafter
from ovspec_pipelines.speculation.drafters.head import Growth


class AssistantDrafter(EagleDrafter):
    def deeper(self, growth: Growth, fresh: list[int]) -> list[Chunk]:
        sequence, last = growth.sequence, growth.sequence.computed - 1
        return [
            Chunk(sequence.id, last, [n.token], NO_DRAFT, 1, np.array([growth.states[n.parent]]))
            for n in map(growth.tree.nodes.__getitem__, fresh)
        ]
