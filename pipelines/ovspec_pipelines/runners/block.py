"""A DFlash block in a paged pass. The file that builds its graph says why it comes twice."""

from collections.abc import Sequence
from itertools import accumulate
from typing import Self

import numpy as np

from ovspec_conversion.drafts.dflash import BLOCK_ROWS
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.runners.input_builder import InputBuilder, Inputs


class MaskBlock(Draft):
    @classmethod
    def of(cls, tokens: Sequence[int]) -> Self:
        """Two chains from the root, which therefore have the same positions."""
        size = len(tokens)
        return cls((*tokens, *tokens), (ROOT, *range(size - 1), ROOT, *range(size, 2 * size - 1)))

    def mask(self, known: int) -> bytes:
        size = len(self) // 2
        seen, itself = np.tri(known + len(self), dtype=np.uint8), np.eye(size, dtype=np.uint8)
        seen[-size:, known:] = np.concatenate([1 - itself, itself], axis=1)
        return seen.tobytes()


class BlockInputBuilder(InputBuilder):
    def paged(self, seq_inputs: Sequence[SequenceInput]) -> Inputs:
        rows = [
            end - len(seq_input.draft) + row
            for seq_input, end in zip(seq_inputs, accumulate(map(len, seq_inputs)), strict=True)
            for row in range(len(seq_input.draft) // 2)
        ]
        return super().paged(seq_inputs) | {BLOCK_ROWS: np.array(rows, np.int64)}
