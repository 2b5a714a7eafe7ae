"""What the engine may ask of any runner.

Nothing here mentions blocks, because an NPU's plugin keeps its cache to itself: it runs one
sequence, in passes of a fixed width, and is told afterwards which rows to keep.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from sys import maxsize
from typing import Protocol

from ovspec_pipelines.core.batch import SequenceInput, SequenceOutput


@dataclass(frozen=True)
class RunnerLimits:
    context: int  # tokens in one sequence, by the model or by the size of the cache
    pass_tokens: int
    splits_prompts: bool  # If not, a prompt longer than that has a pass to itself.
    batch: int  # sequences in one pass
    tree_context: int  # sequences longer than this can be given chains only
    width: int = 0  # if shapes are static: the most rows of a pass after prefill,
    prompt: int = 0  # and the longest prompt
    guesses: int = maxsize  # in one pass, of all its sequences together


@dataclass(frozen=True)
class Usage:
    share: float  # of the cache's limit, held by live sequences
    allocated_bytes: int


class Runner(Protocol):
    """A target's runner manages room for its head's cache along with its own."""

    limits: RunnerLimits

    def admit(self, sequence: int, tokens: Sequence[int], reuse: bool) -> int | None:
        """Makes room for a new sequence. Returns how many of its tokens are cached already, which
        is never all of them, or None if there is no room."""

    def fork(self, parent: int, child: int, final: int, tokens: int) -> bool:
        """Admits `child` with the parent's `tokens` cached tokens, if there is room. The entries of
        the first `final` will not be written again."""

    def reserve(self, sequence: int, tokens: int) -> bool:
        """Makes room for a sequence to hold `tokens` tokens in all, if there is room."""

    def forward(self, seq_inputs: Sequence[SequenceInput]) -> list[SequenceOutput]: ...

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None:
        """Keeps the last pass's known tokens and, straight after them, these nodes of its draft."""

    def publish(self, sequence: int, tokens: Sequence[int], final: int) -> None:
        """Allows later sequences to reuse the entries of the first `final` tokens."""

    def release(self, sequence: int) -> None: ...

    def usage(self) -> Usage: ...
