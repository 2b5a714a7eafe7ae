"""How large a draft each sequence gets."""

from dataclasses import dataclass

from ovspec_pipelines.runners.base import Limits
from ovspec_pipelines.sequence import Sequence
from ovspec_pipelines.tree import Shape


@dataclass(frozen=True)
class Budget:
    """Shares out the rows that a pass carries almost for free. A large batch leaves none."""

    limits: Limits
    drafting: bool

    def shape(self, sequence: Sequence, batch: int, room: int) -> Shape:
        """`batch` is the number of sequences in the engine; `room`, the rows left in the pass."""
        # A head needs the hidden state of the token before the last, so prefill must be over.
        if not self.drafting or sequence.uncomputed > 1 or not sequence.computed:
            return Shape()
        asked = sequence.config.num_assistant_tokens
        shared = self.limits.cheap_tokens // min(batch, self.limits.batch) - 1
        # The pass yields a token of its own after the accepted ones, and that must fit too.
        to_go = sequence.max_length - len(sequence.tokens) - 1
        size = max(0, min(shared if asked is None else asked, to_go, room))
        branching = asked is None and len(sequence.tokens) + size <= self.limits.tree_context
        return Shape(size, branching, fixed=asked is not None)
