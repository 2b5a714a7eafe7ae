"""Keeps the hidden states that the target computes while it writes."""

from typing import NamedTuple

import numpy as np

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.speculation.drafters.base import Drafter


class Recording(NamedTuple):
    """A text's states: the first position's, and then those from position `1 + skipped` on. The
    skipped positions came from the prefix cache. The first is kept as the attention sink."""

    parts: tuple[Floats, ...] = ()
    skipped: int = 0

    def states(self) -> Floats:
        return np.concatenate(self.parts)


class HiddenRecorder(Drafter):
    """Drafts nothing, and keeps the target's hidden states as they are committed."""

    def __init__(self) -> None:
        self._sinks: dict[int, Floats] = {}  # the first position's state, by its token

    def on_commit(self, sequence: Sequence, count: int, hidden: Floats | None) -> None:
        assert hidden is not None
        so_far, start = self.of(sequence), sequence.computed - count
        if start == 0:
            self._sinks[sequence.tokens[0]] = hidden[:1].copy()
        elif not so_far.parts:
            so_far = Recording((self._sinks[sequence.tokens[0]],), skipped=start - 1)
        sequence.drafter_state[self] = so_far._replace(parts=(*so_far.parts, hidden))

    def of(self, sequence: Sequence) -> Recording:
        recording: Recording = sequence.drafter_state.get(self, Recording())
        return recording
