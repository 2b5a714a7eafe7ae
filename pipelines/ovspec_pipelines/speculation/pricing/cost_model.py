"""How long passes take on this machine."""

from bisect import bisect_left
from dataclasses import dataclass, field

ROWS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 16, 24)


@dataclass(frozen=True)
class CostModel:
    """Measured times, in seconds."""

    passes: list[float]  # a pass of the target for each of ROWS, with nothing cached
    reading: float  # added for each cached token
    attending: float  # added for each cached token and each row after the first
    head_calls: list[float]  # a call of the head for each of ROWS; empty with no head
    levels_per_call: int = 1  # how many levels of a tree one call of the head gives
    # What running has shown of the times above: factors for each of ROWS, and for the head.
    pass_factors: list[float] = field(default_factory=lambda: [1.0] * len(ROWS))
    head_factor: float = 1.0

    def of_pass(self, batch: int, rows: float, cached: int) -> float:
        """The time of a pass in which each of `batch` sequences has `rows` rows and `cached`
        tokens."""
        attention = batch * cached * (self.reading + (rows - 1) * self.attending)
        factor = _interpolated(self.pass_factors, batch * rows)
        return factor * (_between(self.passes, batch * rows) + attention)

    def of_head_call(self, batch: int) -> float:
        return self.head_factor * _between(self.head_calls, 2 * batch) if self.head_calls else 0.0


# a placeholder for requests that set their own draft size
UNTIMED = CostModel([1.0] * len(ROWS), 0, 0, [])


def _between(seconds: list[float], rows: float) -> float:
    # Past the largest of ROWS a pass is bound by arithmetic, so its time is proportional to its
    # rows.
    return _interpolated(seconds, rows) * max(1, rows / ROWS[-1])


def _interpolated(values: list[float], rows: float) -> float:
    """Without numpy, which is slow to call once a pass has emptied the processor's caches."""
    above = bisect_left(ROWS, rows, 1, len(ROWS) - 1)
    share = min(1, (rows - ROWS[above - 1]) / (ROWS[above] - ROWS[above - 1]))
    return values[above - 1] + share * (values[above] - values[above - 1])
