"""Keeps the hidden states that the target computes while it writes."""

import numpy as np
from numpy.typing import NDArray

from ovspec.training.data.dataset import narrow
from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.speculation.drafters.base import Drafter


class HiddenRecorder(Drafter):
    """Drafts nothing, and keeps the target's hidden states as they are committed."""

    def on_commit(self, sequence: Sequence, count: int, hidden: Floats | None) -> None:
        assert hidden is not None
        sequence.drafter_state[self] = (*sequence.drafter_state.get(self, ()), narrow(hidden))

    def states(self, sequence: Sequence) -> NDArray[np.float16]:
        """A row for each of the sequence's computed tokens."""
        return np.concatenate(sequence.drafter_state[self])
