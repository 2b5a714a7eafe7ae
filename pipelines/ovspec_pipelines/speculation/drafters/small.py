"""Drafts with a small ordinary model.

Its cache holds the same tokens as the target's. The text's last token is not yet among those, so it
goes in as the first node of each tree.
"""

from dataclasses import replace

from ovspec_pipelines.core.batch import NO_DRAFT, Chunk
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.speculation.drafters.head import Growth, StepwiseDrafter


class SmallModelDrafter(StepwiseDrafter):
    def opening(self, sequence: Sequence, drafts: bool) -> Chunk:
        known = sequence.tokens[sequence.settled : sequence.computed]
        root = _under_root(sequence, NO_DRAFT) if drafts else NO_DRAFT
        return Chunk(sequence.id, sequence.settled, known, root, drafts)

    def deeper(self, growth: Growth, fresh: list[int]) -> list[Chunk]:
        sequence = growth.sequence
        draft = _under_root(sequence, growth.tree.draft(growth.with_ancestors(fresh)))
        return [Chunk(sequence.id, sequence.computed, [], draft, len(fresh))]

    def trial(self, chunk: Chunk) -> tuple[Chunk, float]:
        return replace(chunk, hidden=None), 1


def _under_root(sequence: Sequence, draft: Draft) -> Draft:
    parents = (parent + 1 for parent in draft.parents)
    return Draft((sequence.tokens[-1], *draft.tokens), (ROOT, *parents))
