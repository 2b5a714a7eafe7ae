"""Drafts with a small ordinary model.

The small model's cache holds the same tokens as the target's. The sequence's last token is not yet
cached, so it is fed in as the first node of each tree.
"""

from dataclasses import replace

from ovspec_pipelines.core.batch import NO_DRAFT, SequenceInput
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.speculation.drafters.head import DraftState, StepwiseDrafter


class SmallModelDrafter(StepwiseDrafter):
    def extend(self, sequence: Sequence, drafts: bool) -> SequenceInput:
        known = sequence.tokens[sequence.settled : sequence.computed]
        root = _under_root(sequence, NO_DRAFT) if drafts else NO_DRAFT
        return SequenceInput(sequence.id, sequence.settled, known, root, drafts)

    def decode(self, state: DraftState, leaves: list[int]) -> list[SequenceInput]:
        sequence = state.sequence
        draft = _under_root(sequence, state.tree.draft(state.with_ancestors(leaves)))
        return [SequenceInput(sequence.id, sequence.computed, [], draft, len(leaves))]

    def profiling_input(self, seq_input: SequenceInput) -> tuple[SequenceInput, float]:
        return replace(seq_input, hidden=None), 1


def _under_root(sequence: Sequence, draft: Draft) -> Draft:
    parents = (parent + 1 for parent in draft.parents)
    return Draft((sequence.tokens[-1], *draft.tokens), (ROOT, *parents))
