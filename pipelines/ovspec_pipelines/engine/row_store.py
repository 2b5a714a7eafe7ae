"""Copies of the hidden states that drafters keep, made without an allocation for each."""

import numpy as np

from ovspec_pipelines.core.batch import Floats

_SLAB_ROWS = 64


class RowStore:
    """After an inference, the first allocation of a kilobyte or more is slow: on a small model it
    takes 2% of a step. So the copies are slices of a slab, which is freed with the last of them."""

    def __init__(self) -> None:
        self._free: Floats = np.empty((0, 0), np.float32)

    def copy(self, source: Floats, rows: list[int]) -> Floats:
        count = len(rows)
        if count > len(self._free):
            self._free = np.empty((max(count, _SLAB_ROWS), source.shape[1]), source.dtype)
        kept, self._free = self._free[:count], self._free[count:]
        return source.take(rows, axis=0, out=kept, mode="clip")  # The default mode allocates.
