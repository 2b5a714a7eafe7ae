"""Rounding of a head's matrices, which must work without NNCF installed."""

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.head import Weight


def quantise_rows(matrix: Weight) -> tuple[NDArray[np.int8], NDArray[np.float16]]:
    """To 8 bits: codes, and a scale for each row, [rows, 1]."""
    values = matrix.astype(np.float32)
    peaks = np.abs(values).max(axis=1, keepdims=True)
    scales = np.maximum(peaks / 127, np.finfo(np.float16).smallest_subnormal).astype(np.float16)
    return np.rint(values / scales).clip(-127, 127).astype(np.int8), scales


def quantise_groups(
    matrix: Weight, group: int
) -> tuple[NDArray[np.uint8], NDArray[np.uint8], NDArray[np.float16]]:
    """To 4 bits: codes [rows, groups, group], then zeros and scales [rows, groups, 1]."""
    values = matrix.astype(np.float32).reshape(len(matrix), -1, group)
    low = values.min(axis=2, keepdims=True).clip(max=0)
    # A little clipping of the extremes buys a finer step for all the rest.
    span = 0.95 * (values.max(axis=2, keepdims=True).clip(min=0) - low)
    scales = np.maximum(span / 15, np.finfo(np.float16).smallest_subnormal).astype(np.float16)
    zeros = np.rint(-0.95 * low / scales).clip(0, 15)
    codes = (np.rint(values / scales) + zeros).clip(0, 15)
    return codes.astype(np.uint8), zeros.astype(np.uint8), scales
