"""What a model keeps for each sequence besides its blocks of keys and values."""

from collections.abc import Mapping, Sequence
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ovspec_pipelines.core.batch import SequenceInput

Values = dict[str, list[int] | NDArray[np.uint8]]  # a model's one-dimensional inputs, by name
Bytes = bytes  # Within a side cache, `bytes` is its size.
Keys = Sequence[bytes]  # the prefix cache's, of a sequence's first blocks


class SideCache(Protocol):
    @property
    def bytes(self) -> int: ...

    @property
    def full(self) -> bool:
        """Whether there is no room for another sequence."""

    def can_resume(self, keys: Keys, count: int) -> bool:
        """Whether a sequence can start from the end of the first `count` of these blocks."""

    def admit(self, sequence: int, keys: Keys) -> None:
        """Starts a sequence from the end of these blocks."""

    def fork(self, parent: int, child: int, final: int) -> None:
        """The entries of the first `final` tokens will not be written again."""

    def inputs(self, seq_inputs: Sequence[SequenceInput]) -> Values:
        """Makes room for a pass, and returns the model's inputs that say where."""

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None: ...

    def publish(self, sequence: int, keys: Keys) -> None:
        """These blocks of the sequence are final."""

    def release(self, sequence: int) -> None: ...

    def saved(self, key: Bytes, count: int, *, last: bool) -> Bytes | None:
        """What to keep on disk for a published block, which is the `count`th of its text and may be
        the `last` that is kept."""

    def needed(self, count: int) -> Sequence[int]:
        """The blocks whose `saved` data let a sequence start after the first `count`."""

    def restore(self, sequence: int, parts: Mapping[int, memoryview]) -> None:
        """Moves a sequence that was just admitted on to the end of the `needed` blocks."""
