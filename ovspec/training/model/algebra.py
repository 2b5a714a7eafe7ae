"""The least squares that give a head most of its weights before any gradient is taken."""

from collections.abc import Iterable

import torch
from torch import Tensor

_RIDGE = 0.01  # of the inputs' mean square


def moment(x: Tensor, y: Tensor, weights: Tensor) -> Tensor:
    """The weighted mean of the rows' outer products."""
    return (x * (weights / weights.sum())[:, None]).T @ y


def solve(xx: Tensor, xy: Tensor, ridge: float = _RIDGE) -> Tensor:
    """From the two moments, the matrix b for which x @ b is closest to y."""
    damped = xx.clone()
    damped.diagonal().add_(ridge * xx.diagonal().mean())
    solution: Tensor = torch.linalg.solve(damped, xy)
    return solution


def regress(pairs: Iterable[tuple[Tensor, Tensor]], ridge: float = _RIDGE) -> Tensor:
    """Like `solve`, from (x, y) rows that arrive in pieces."""
    xx = xy = torch.zeros(())
    for x, y in pairs:
        xx, xy = xx + x.T @ x, xy + x.T @ y
    return solve(xx, xy, ridge)


def axes(xx: Tensor) -> tuple[Tensor, Tensor]:
    """From a second moment, its RMS along each principal axis, largest first, and the axes."""
    variances, vectors = torch.linalg.eigh(xx)
    return variances.clamp(1e-4 * variances.mean()).sqrt().flip(0), vectors.flip(1)


def whitening(x: Tensor, weights: Tensor) -> Tensor:
    """The matrix that turns x into uncorrelated channels of size 1, the strongest first."""
    sizes, vectors = axes(moment(x, x, weights))
    return vectors / sizes


def rotation(size: int) -> Tensor:
    matrix: Tensor = torch.linalg.qr(torch.randn(size, size))[0]
    return matrix
