"""Checks of the numbers in a model's files: its weights, and the counts in its config."""

from math import isfinite
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

# Every weight format but fp32 is unpacked to float16, so this bounds int8 and int4 too.
HALF_MAX = float(np.finfo(np.float16).max)
_SINGLE_MAX = float(np.finfo(np.float32).max)


def is_float(tensor: NDArray[Any]) -> bool:
    return bool(tensor.dtype.kind == "f" or tensor.dtype == ml_dtypes.bfloat16)


def weight_problem(name: str, tensor: NDArray[Any], *, half: bool = False) -> str | None:
    """What is wrong with a tensor's values, as the rest of a sentence whose subject is its owner.
    `half` says that it must fit float16."""
    peak = _peak(tensor) if is_float(tensor) and tensor.size else 0
    if not isfinite(peak):
        return f"has NaN or infinity in {name}; get an undamaged copy, or train it again"
    if peak > (HALF_MAX if half else _SINGLE_MAX):
        return (
            f"has a weight of size {peak:.3g} in {name}, which overflows float{16 if half else 32}"
            "; get an undamaged copy, or train it again"
        )
    return None


def _peak(tensor: NDArray[Any]) -> float:
    """The largest magnitude, or NaN. It compares bit patterns, which are ordered as magnitudes
    are, since numpy is many times slower on 16-bit floats than on integers."""
    size = tensor.itemsize
    positive = int(tensor.view(f"i{size}").max())
    negative = int(tensor.view(f"u{size}").max()) & (1 << 8 * size - 1) - 1
    return float(np.array(max(positive, negative), f"u{size}").view(tensor.dtype))


def with_integers(value: Any) -> Any:
    """A copy of a JSON value in which 20.0 is 20, since JSON does not tell them apart."""
    if isinstance(value, dict):
        return {key: with_integers(each) for key, each in value.items()}
    if isinstance(value, list):
        return list(map(with_integers, value))
    is_whole = isinstance(value, float) and value.is_integer() and abs(value) < 2**53
    return int(value) if is_whole else value
