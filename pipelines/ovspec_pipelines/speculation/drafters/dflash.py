"""Drafts with DFlash, DFlash2 or DSpark, whose one call scores a whole block of positions.

The head's KV entry i is computed from the target's hidden state i alone. A block is the sequence's
last token followed by mask tokens. Its entries are written after the real ones, and never kept.
"""

from collections import abc
from collections.abc import Iterator
from dataclasses import replace
from itertools import accumulate
from typing import Self

import numpy as np
import openvino as ov

from ovspec_conversion.drafts.dflash import BLOCK_ROWS
from ovspec_conversion.graph.ports import TOP_IDS, TOP_PROBS
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_pipelines.core.batch import SequenceInput, SequenceOutput
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.inference import infer
from ovspec_pipelines.runners.input_builder import InputBuilder, Inputs
from ovspec_pipelines.speculation.drafters.head import Expansion, HeadDrafter, LogitsRow


class MaskBlock(Draft):
    """A block, given twice in one pass. `ovspec_conversion.drafts.dflash` explains why."""

    @classmethod
    def of(cls, tokens: abc.Sequence[int]) -> Self:
        """Two chains from the root, which therefore have the same positions."""
        size = len(tokens)
        return cls((*tokens, *tokens), (ROOT, *range(size - 1), ROOT, *range(size, 2 * size - 1)))

    def mask(self, known: int) -> bytes:
        size = len(self) // 2
        seen, itself = np.tri(known + len(self), dtype=np.uint8), np.eye(size, dtype=np.uint8)
        seen[-size:, known:] = np.concatenate([1 - itself, itself], axis=1)
        return seen.tobytes()


class BlockInputBuilder(InputBuilder):
    def paged(self, seq_inputs: abc.Sequence[SequenceInput]) -> Inputs:
        rows = [
            end - len(seq_input.draft) + row
            for seq_input, end in zip(seq_inputs, accumulate(map(len, seq_inputs)), strict=True)
            for row in range(len(seq_input.draft) // 2)
        ]
        return super().paged(seq_inputs) | {BLOCK_ROWS: np.array(rows, np.int64)}


class DFlashDrafter(HeadDrafter):
    """The row of each mask token predicts the token at that same position."""

    def __init__(self, head: Runner, requirements: DraftRequirements) -> None:
        super().__init__(head, requirements)
        self._masks = [requirements.mask_token] * (requirements.block - 1)
        self.levels_per_call = self.depth = len(self._masks)

    def extend(self, sequence: Sequence, drafts: bool) -> SequenceInput:
        known = sequence.tokens[sequence.settled : sequence.computed]
        seq_input = SequenceInput(
            sequence.id, sequence.settled, known, hidden=self.pending_hidden(sequence)
        )
        whole = self._with_block(seq_input, sequence.tokens[-1])
        return (
            whole
            if drafts and self.head.reserve(sequence.id, whole.start + len(whole))
            else seq_input
        )

    def score(self, plans: list[Expansion]) -> Iterator[LogitsRow]:
        for state, leaves in plans:
            for node in leaves:
                yield state.extend_output, state.tree.nodes[node].depth - self.depth

    def profiling_input(self, seq_input: SequenceInput) -> tuple[SequenceInput, float]:
        """The cost model counts two rows for each sequence, but DFlash runs a block for each."""
        assert seq_input.hidden is not None
        whole = self._with_block(
            replace(seq_input, hidden=seq_input.hidden[: len(seq_input.known)]), 0
        )
        self.head.reserve(whole.sequence, whole.start + len(whole))
        return whole, max(1, len(seq_input) / 2)

    def _with_block(self, seq_input: SequenceInput, token: int) -> SequenceInput:
        assert seq_input.hidden is not None
        block = MaskBlock.of([token, *self._masks])
        hidden = np.pad(seq_input.hidden, ((0, len(block)), (0, 0)))
        return replace(seq_input, draft=block, logits=self.depth, hidden=hidden)


class DFlash2Drafter(DFlashDrafter):
    """A second graph corrects each row's logits for the token drafted before."""

    def __init__(
        self, head: Runner, requirements: DraftRequirements, markov: ov.InferRequest
    ) -> None:
        super().__init__(head, requirements)
        self._markov, model = markov, markov.get_compiled_model()
        self._blank = np.zeros(model.input("state").partial_shape[-1].get_length(), np.float32)
        self._outputs = [port.any_name for port in model.outputs]

    def score(self, plans: list[Expansion]) -> Iterator[LogitsRow]:
        rows = []
        for state, leaves in plans:
            block = state.extend_output
            assert block.hidden is not None
            for index in leaves:
                node, row = state.tree.nodes[index], state.tree.nodes[index].depth - self.depth
                token = state.sequence.tokens[-1] if index == ROOT else node.token
                recurrent = self._blank if index == ROOT else state.hidden[node.parent]
                rows.append((token, block.logits[row], block.hidden[row], recurrent))
        for port, column in enumerate(zip(*rows, strict=True)):
            self._markov.set_input_tensor(port, ov.Tensor(np.array(column)[:, None]))
        infer(self._markov)

        found = {name: self._markov.get_tensor(name).data[:, 0] for name in self._outputs}
        probs = found[TOP_PROBS]
        # The confidence is the top token's. The other tokens share the rest.
        if "confidence" in found:
            first, rest = found["confidence"], probs[:, 1:]
            rest = np.minimum(first, rest * (1 - first) / (1 - probs[:, :1]).clip(1e-6))
            probs = np.concatenate([first, rest], axis=1)
        output = SequenceOutput(found["logits"], found["next_state"], (found[TOP_IDS], probs))
        return ((output, row) for row in range(-len(rows), 0))


class DSparkDrafter(DFlash2Drafter):
    """Each row predicts the next position's token, so the block's first row drafts too."""

    def __init__(
        self, head: Runner, requirements: DraftRequirements, markov: ov.InferRequest
    ) -> None:
        super().__init__(head, requirements, markov)
        self.levels_per_call = self.depth = requirements.block
