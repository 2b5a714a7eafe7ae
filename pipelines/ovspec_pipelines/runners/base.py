"""What the engine may ask of any runner.

The interface has no cache blocks, because the NPU plugin manages its own cache: the plugin runs one
sequence, in passes of a fixed width, and is told afterwards which rows to keep.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from sys import maxsize
from typing import Protocol

from ovspec_pipelines.core.batch import SequenceInput, SequenceOutput


@dataclass(frozen=True)
class RunnerLimits:
    context: int  # the most tokens in a sequence, set by the model or by the cache's size
    pass_tokens: int
    splits_prompts: bool  # If False, a prompt over `pass_tokens` gets a pass to itself.
    batch: int  # sequences in one pass
    tree_context: int  # sequences longer than this can be given chains only
    tree_batch: int = field(default=maxsize, kw_only=True)  # and so can those of a larger batch
    # With LongRoPE, a sequence that grows past this length has to be computed again.
    short_context: int = maxsize
    width: int = 0  # with static shapes, the most rows in a pass after prefill
    prompt: int = 0  # with static shapes, the most tokens in a prompt
    guesses: int = maxsize  # the most draft tokens in a pass, over all its sequences
    disk_block: int = 0  # with a cache on disk, the tokens in each of its files


@dataclass(frozen=True)
class Usage:
    share: float  # the fraction of the cache's limit that live sequences hold
    allocated_bytes: int


class Runner(Protocol):
    """Runs one model and holds its cache. A target's runner also manages room in its head's."""

    limits: RunnerLimits

    def cached(self, tokens: Sequence[int], salt: str) -> int:
        """How many of these tokens `admit` would find in the prefix cache now."""

    def admit(
        self, sequence: int, tokens: Sequence[int], reuse: bool, salt: str = ""
    ) -> int | None:
        """Makes room for a new sequence. Returns how many of its tokens are already cached (never
        all of them), or None if there is no room. Only sequences with equal salts share entries."""

    def fork(self, parent: int, child: int, final: int, tokens: int) -> bool:
        """Admits `child` with the parent's first `tokens` cached tokens, if there is room. The
        entries of the first `final` tokens are never written again, so they can be shared."""

    def reserve(self, sequence: int, tokens: int) -> bool:
        """Makes room for a sequence to hold `tokens` tokens in all, if there is room."""

    def forward(self, seq_inputs: Sequence[SequenceInput]) -> list[SequenceOutput]: ...

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None:
        """Keeps the cache entries of the last pass's known tokens, followed by those of the
        accepted draft nodes in `path`."""

    def publish(self, sequence: int, tokens: Sequence[int], final: int, kept: int = 0) -> None:
        """Allows later sequences to reuse the entries of the first `final` tokens. Those of the
        first `kept` also go to the cache on disk, if there is one."""

    def release(self, sequence: int) -> None: ...

    def usage(self) -> Usage: ...
