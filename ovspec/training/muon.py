"""The Muon optimiser. PyTorch's own works in bfloat16, which many CPUs have to emulate."""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.9
_WEIGHT_DECAY = 0.1


class Muon:
    def __init__(self, matrices: Iterable[Tensor], iterations: int) -> None:
        self._iterations = iterations
        self._momenta = {matrix: torch.zeros_like(matrix) for matrix in matrices}

    def step(self, rate: float) -> None:
        with torch.no_grad():
            for matrix, momentum in self._momenta.items():
                assert matrix.grad is not None
                momentum.lerp_(matrix.grad, 1 - _MOMENTUM)
                ahead = matrix.grad.lerp(momentum, _MOMENTUM)
                update = _orthogonalised(ahead, self._iterations).float()
                # The update gets the RMS of AdamW's, so that one rate serves both.
                update *= 0.2 * rate / update.square().mean().sqrt().clamp(1e-12)
                matrix.mul_(1 - rate * _WEIGHT_DECAY).sub_(update)
                matrix.grad = None


def _orthogonalised(matrix: Tensor, iterations: int) -> Tensor:
    """Newton-Schulz steps, which push every singular value towards 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalised(matrix.T, iterations).T
    x = matrix / matrix.abs().max().clamp(1e-30)
    gram = x @ x.T
    # A tighter bound on the largest singular value than the Frobenius norm.
    bound = 1.01 * gram.float().square().sum().pow(0.25).clamp(1e-12)
    x, gram = x / bound, gram / bound**2
    for iteration in range(iterations):
        gram = x @ x.T if iteration else gram
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x
