"""How long passes take on this machine."""

from dataclasses import dataclass

import numpy as np

ROWS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24)


@dataclass(frozen=True)
class CostModel:
    """In seconds."""

    passes: list[float]  # for each of ROWS, with nothing cached
    reading: float  # more for each cached token
    attending: float  # more for each cached token and each row after the first
    head_calls: list[float]  # for each of ROWS, or empty
    levels_per_call: int = 1  # how many levels of a tree one such call gives

    def of_pass(self, batch: int, rows: int, cached: int) -> float:
        """Each sequence has that many rows, and that many tokens cached."""
        attention = batch * cached * (self.reading + (rows - 1) * self.attending)
        return _between(self.passes, batch * rows) + attention

    def of_head_call(self, batch: int) -> float:
        return _between(self.head_calls, 2 * batch) if self.head_calls else 0.0


UNTIMED = CostModel([1.0] * len(ROWS), 0, 0, [])  # enough for requests that fix their own shapes


def _between(seconds: list[float], rows: int) -> float:
    # Past the last, time is in proportion to the rows: arithmetic is all that counts there.
    return float(np.interp(rows, ROWS, seconds)) * max(1, rows / ROWS[-1])
