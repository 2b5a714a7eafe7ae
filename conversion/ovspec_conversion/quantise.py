"""Symmetric 8-bit rounding of a head's matrices, which must work without NNCF installed."""

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.head import Weight


def quantise_rows(matrix: Weight) -> tuple[NDArray[np.int8], NDArray[np.float16]]:
    """Returns codes and a scale for each row, [rows, 1], whose product is close to the matrix."""
    values = matrix.astype(np.float32)
    peaks = np.abs(values).max(axis=1, keepdims=True)
    scales = np.maximum(peaks / 127, np.finfo(np.float16).smallest_subnormal).astype(np.float16)
    return np.rint(values / scales).clip(-127, 127).astype(np.int8), scales
