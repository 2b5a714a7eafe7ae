"""How long passes take on this machine."""

from dataclasses import dataclass

import numpy as np

ROWS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24)


@dataclass(frozen=True)
class CostModel:
    """Measured times, in seconds."""

    passes: list[float]  # a pass of the target for each of ROWS, with nothing cached
    reading: float  # added for each cached token
    attending: float  # added for each cached token and each row after the first
    head_calls: list[float]  # a call of the head for each of ROWS; empty with no head
    levels_per_call: int = 1  # how many levels of a tree one call of the head gives

    def of_pass(self, batch: int, rows: int, cached: int) -> float:
        """The time of a pass in which each of `batch` sequences has `rows` rows and `cached`
        tokens."""
        attention = batch * cached * (self.reading + (rows - 1) * self.attending)
        return _between(self.passes, batch * rows) + attention

    def of_head_call(self, batch: int) -> float:
        return _between(self.head_calls, 2 * batch) if self.head_calls else 0.0


# a placeholder for requests that set their own draft size
UNTIMED = CostModel([1.0] * len(ROWS), 0, 0, [])


def _between(seconds: list[float], rows: int) -> float:
    # Past the largest of ROWS a pass is bound by arithmetic, so its time is proportional to its
    # rows.
    return float(np.interp(rows, ROWS, seconds)) * max(1, rows / ROWS[-1])
