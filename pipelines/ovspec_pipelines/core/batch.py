"""What a runner is given for each sequence of a pass, and what it gives back."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from ovspec_pipelines.core.image_spans import ImageSpans
from ovspec_pipelines.core.tree import ROOT, Draft

Floats = NDArray[np.float32]
NO_DRAFT = Draft()


@dataclass(frozen=True)
class SequenceInput:
    """One sequence's rows in a pass: known tokens, then a draft that hangs from the last."""

    sequence: int
    start: int  # how many tokens are cached; cache entries beyond these are overwritten
    known: Sequence[int]
    draft: Draft = NO_DRAFT
    logits: int = 0  # how many of the last rows need logits
    hidden: Floats | None = None  # [rows, width]; a head's second input
    image_spans: ImageSpans | None = None  # the images of the whole sequence

    def __len__(self) -> int:
        return len(self.known) + len(self.draft)

    def tokens(self) -> list[int]:
        return [*self.known, *self.draft.tokens]

    def positions(self) -> list[int]:
        """Each row's position in its sequence. A draft node's is its parent's plus one."""
        root, nodes = self.start + len(self.known) - 1, list[int]()
        for parent in self.draft.parents:
            nodes.append(1 + (root if parent == ROOT else nodes[parent]))
        return [*range(self.start, root + 1), *nodes]


@dataclass(frozen=True)
class SequenceOutput:
    """One sequence's results, as views of the runner's buffers that are valid until its next
    pass."""

    logits: Floats  # [SequenceInput.logits, vocabulary]; empty if a head left them on its device
    hidden: Floats | None  # [rows, width]; from a head, only the rows with logits are valid
    # From a head, for each row of logits: the top-k tokens as target ids, and their probabilities.
    top_k: tuple[NDArray[np.int32], Floats] | None = None
