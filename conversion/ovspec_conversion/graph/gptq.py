"""Rounding to 4 bits that keeps a layer's outputs close, and not merely its weights.

As in GPTQ, the weights that are yet to be rounded make up for the error so far. GPTQ's dense
Hessian would take a CPU hours. Here it is a diagonal plus a few directions, so the error so far is
one short vector for each row, and whole groups are rounded in one step.
"""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache, partial
from typing import Any

import numpy as np
from numpy.typing import NDArray
from threadpoolctl import threadpool_limits

from ovspec_conversion.graph.quantise import THREADS, Rounded
from ovspec_conversion.specs.head import Weight

Floats = NDArray[np.float32]
_RANK = 64
# A short text understates what is unpredictable, and leaves inputs quiet that other texts will not.
_DAMPING = 0.1  # of each input's own mean square
_FLOOR = 2  # times the median input's mean square
_LONGEST_ROW = 3  # times the median; a text's first token is thousands of times the rest
# The shares of a group's range to try. The wider a group, the more its extremes are worth clipping.
_NARROW_SHRINKS, _WIDE_SHRINKS = (1.03, 0.99, 0.95, 0.91), (1.01, 0.96, 0.91, 0.85)
# Threads wait for the GIL between numpy's calls, so those must be few and large.
_MOST_STEPS, _STEP_VALUES = 32, 1 << 18
_LEAST_STEP = np.float32(np.finfo(np.float16).smallest_subnormal)


@dataclass(frozen=True)
class _Step:
    """What rounding a few groups of inputs takes. It is the same for every row."""

    groups: NDArray[np.intp]  # their numbers
    correction: Floats  # [inputs, rank]: from the error so far to their share in undoing it
    importance: Floats  # [groups, 1, group]: what an error costs once later groups have helped
    directions: Floats  # [rank, inputs]: from their errors to the error so far


class Quantiser:
    """Rounds the matrices that share one input."""

    def __init__(self, inputs: Floats) -> None:
        """`inputs` are the calibration text's activations, [tokens, inputs]."""
        hessian = cache(partial(_hessian, inputs))
        self._steps = cache(lambda group: _steps(*hessian(), group))

    def rounded(self, matrix: Weight, group: int, *, symmetric: bool = False) -> Rounded:
        steps = self._steps(group)
        slabs = -(-matrix.size // len(steps) // _STEP_VALUES // THREADS) * THREADS
        with threadpool_limits(1, "blas"), ThreadPoolExecutor(THREADS) as pool:
            parts = np.array_split(matrix, min(slabs, len(matrix)))
            results = list(pool.map(lambda rows: _round_rows(rows, group, steps, symmetric), parts))
        codes, zeros, scales = map(np.concatenate, zip(*results, strict=True))
        if symmetric:
            return Rounded(4, codes, None, scales)
        return Rounded(4, (codes + zeros).view(np.uint8), zeros.view(np.uint8), scales)


def _round_rows(
    rows: Weight, group: int, steps: list[_Step], symmetric: bool
) -> tuple[NDArray[Any], ...]:
    """Returns codes less their zero points, the zero points and the scales."""
    groups = rows.reshape(len(rows), -1, group)
    codes = np.empty(groups.shape, np.int8)
    zeros, scales = (np.empty((*groups.shape[:2], 1), kind) for kind in (np.int8, np.float16))
    error = np.zeros((len(steps[0].directions), len(rows)), np.float32)
    for step in steps:
        # Transposed, since numpy is quick only along the last axis, and a group is short.
        original = groups[:, step.groups].astype(np.float32).transpose(1, 2, 0).copy()
        wanted = original - (step.correction @ error).reshape(original.shape)
        levels, zero, scale = _best_grid(wanted, step.importance, symmetric)
        error += step.directions @ (levels * scale - original).reshape(-1, len(rows))
        for whole, part in (codes, levels), (zeros, zero), (scales, scale):
            whole[:, step.groups] = part.astype(whole.dtype).transpose(2, 0, 1)
    return codes, zeros, scales


def _hessian(inputs: Floats) -> tuple[Floats, Floats]:
    """The inputs' second moments as diag(diagonal) + directions @ directions.T."""
    lengths = np.linalg.norm(inputs, axis=1, keepdims=True) + np.float32(1e-20)
    inputs = inputs / np.maximum(lengths, _LONGEST_ROW * np.median(lengths))
    sizes = np.linalg.norm(inputs, axis=0)
    sizes = np.maximum(sizes, max(0.1 * np.median(sizes), 1e-10))  # An input may have stayed 0.
    inputs /= sizes
    rank = max(min(_RANK, len(inputs) // 4, inputs.shape[1] // 2), 1)
    basis: Any = np.random.default_rng(0).standard_normal((len(inputs), rank), np.float32)
    for _ in range(2):  # Subspace iteration finds the strongest directions.
        basis = _orthonormal(inputs @ (inputs.T @ basis))
    directions = _above_noise(inputs.T @ basis)
    rest = (1 - np.square(directions).sum(axis=1)).clip(0) + _DAMPING
    diagonal = rest * np.square(sizes) + _FLOOR * np.median(sizes) ** 2
    return diagonal, directions * sizes[:, None]


def _above_noise(directions: Floats) -> Floats:
    """A short text shows strong directions even in white noise. The weakest one that was found
    stands for that floor, and is taken off them all."""
    strengths, axes = np.linalg.eigh(directions.T @ directions)
    strengths = strengths.clip(1e-20)
    return np.asarray(directions @ axes * np.sqrt(1 - strengths[0] / strengths), np.float32)


def _orthonormal(columns: Floats) -> Floats:
    """Several times quicker than QR. A direction that the columns lack comes out as almost zero."""
    exact = columns.astype(np.float64)
    values, vectors = np.linalg.eigh(exact.T @ exact)
    lengths = np.sqrt(values.clip(1e-12 * values[-1] + 1e-30))
    return np.asarray(exact @ (vectors / lengths), np.float32)


def _steps(diagonal: Floats, directions: Floats, group: int) -> list[_Step]:
    """The groups that matter most come first, so that the most weights are left to help them."""
    rank = directions.shape[1]
    weight = (diagonal + np.square(directions).sum(axis=1)).reshape(-1, group).sum(axis=1)
    # The cost of the error so far, after the groups that are left have done their best. It starts
    # from the last step, when none is left, and Woodbury's identity adds one step at a time.
    cost, steps = np.eye(rank), []
    for groups in np.array_split(np.argsort(weight), min(_MOST_STEPS, len(weight))):
        part = (groups[:, None] * group + np.arange(group)).ravel()
        own = directions[part]
        weighted = own @ cost
        hessian = np.diag(diagonal[part]) + weighted @ own.T
        correction = np.linalg.solve(hessian, weighted)
        cost -= weighted.T @ correction
        costs = hessian.diagonal().reshape(-1, 1, group)
        importance = (costs / costs.sum(axis=2, keepdims=True)).astype(np.float32)
        steps.append(_Step(groups, correction.astype(np.float32), importance, own.T.copy()))
    return steps[::-1]


def _best_grid(values: Floats, importance: Floats, symmetric: bool) -> tuple[Floats, ...]:
    """For each group of `values`, [groups, group, rows], the levels and zero point with the least
    weighted error, and the scale that leaves the group's product with itself as it was.

    The least-squares scale would shrink every matrix by almost 1%. Those errors all point one way,
    so over a model they cost more than the noise that they save.
    """
    low = values.min(axis=1, keepdims=True).clip(max=0)
    high = values.max(axis=1, keepdims=True).clip(min=0)
    widest = np.maximum(np.maximum(high, -low) / 7.5 if symmetric else (high - low) / 15, 1e-12)
    if symmetric:  # The largest value gets the lowest code, which has no positive twin.
        widest = np.where(high > -low, -widest, widest)
    shrinks = _NARROW_SHRINKS if values.shape[1] <= 64 else _WIDE_SHRINKS
    steps = np.multiply.outer(np.array(shrinks, np.float32), widest)
    zeros = np.full_like(steps, 8) if symmetric else np.rint(7.5 - (high + low) / 2 / steps)
    zeros = zeros.clip(0, 15)
    levels, product = np.empty_like(values), np.empty_like(values)

    def round_to(step: Floats, zero: Floats) -> Floats:
        np.rint(np.multiply(values, 1 / step, out=levels), out=levels)
        return np.minimum(np.maximum(levels, -zero, out=levels), 15 - zero, out=levels)

    overlaps, squares = np.empty_like(steps), np.empty_like(steps)
    for trial, (step, zero) in enumerate(zip(steps, zeros, strict=True)):
        overlaps[trial] = importance @ np.multiply(round_to(step, zero), values, out=product)
        squares[trial] = importance @ np.square(levels, out=product)
    fitted = overlaps / np.maximum(squares, 1e-20)
    best = (fitted * overlaps).argmax(axis=0, keepdims=True)
    step, zero = (np.take_along_axis(each, best, 0)[0] for each in (fitted, zeros))
    round_to(np.where(step == 0, 1, step), zero)
    overlap = importance @ np.multiply(levels, values, out=product)
    scale = importance @ np.square(values, out=product) / np.where(overlap == 0, 1, overlap)
    scale = scale.astype(np.float16).astype(np.float32)
    return levels, zero, np.where(scale == 0, _LEAST_STEP, scale)
