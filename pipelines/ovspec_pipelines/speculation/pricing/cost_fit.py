"""Finds the corrections to a cost model that best explain how steps differed from one another.

Errors and corrections are logarithms of ratios of times.
"""

from collections.abc import Collection
from dataclasses import dataclass
from math import log1p
from typing import NamedTuple

import numpy as np

from ovspec_pipelines.speculation.pricing.cost_model import ROWS

_NOISE = 0.06  # between two steps
_ATTENDING_SPREAD = 4.0  # as a multiple of the spread between neighbouring sizes


class Timing(NamedTuple):
    size: int  # an index into ROWS
    error: float  # of the predicted time
    attention: float  # what a unit of `Corrections.attending` adds, as a share of that time


@dataclass(frozen=True)
class Corrections:
    sizes: tuple[float, ...] = (0.0,) * len(ROWS)  # relative to a pass of one row
    attending: float = 0.0  # not a logarithm: it is added to the cost of a draft's attention

    def of(self, timing: Timing) -> float:
        return self.sizes[timing.size] + log1p(self.attending * timing.attention)


def fit(
    pairs: Collection[tuple[Timing, Timing]], start: Corrections, spread: float, least: float
) -> Corrections:
    """A Huber regression, since a step can stall for any length of time.

    Neighbouring sizes are expected to differ by `spread`, so a size that was never seen follows its
    neighbours. The correction to attention is never below `least`.
    """
    sizes, errors, attention = np.array(list(pairs)).T
    identity = np.eye(len(ROWS) + 1)  # The last unknown is the correction to attention.
    design = identity[sizes[0].astype(int)] - identity[sizes[1].astype(int)]
    expected_zero = np.vstack([np.diff(identity[:-1], axis=0), identity[-1] / _ATTENDING_SPREAD])
    prior = expected_zero.T @ expected_zero * (_NOISE / spread) ** 2
    prior[0, 0] += 1  # Only differences are known, and this holds the first correction at 0.
    found = np.array([*start.sizes, start.attending])
    for _ in range(3):
        left = errors - found[sizes.astype(int)] - np.log1p(found[-1] * attention)
        residuals = left[0] - left[1]
        design[:, -1] = np.subtract(*(attention / (1 + found[-1] * attention)))
        weighted = design.T * (_NOISE / np.maximum(np.abs(residuals), _NOISE))
        normal, gradient = weighted @ design + prior, weighted @ residuals - prior @ found
        step = np.linalg.solve(normal, gradient)
        if found[-1] + step[-1] < least:  # Stop at the bound, and let the sizes explain the rest.
            step[-1] = least - found[-1]
            rest = gradient[:-1] - normal[:-1, -1] * step[-1]
            step[:-1] = np.linalg.solve(normal[:-1, :-1], rest)
        found += step
    return Corrections(tuple(found[:-1].tolist()), float(found[-1]))
