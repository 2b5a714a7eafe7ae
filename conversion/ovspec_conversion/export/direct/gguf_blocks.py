"""Carries a GGUF file's quantised matrices into IR with the codes that they have."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.graph.quantise import Rounded, by_slab, round_to_nearest

if TYPE_CHECKING:
    from ovspec_conversion.storage.gguf.header import StoredTensor

Bytes = NDArray[np.uint8]  # [blocks, bytes]
Grid = tuple[NDArray[Any], NDArray[Any]]  # each group's step, and the value of its code 0
_GROUP = 32
_LEAST_STEP = 2.0**-24  # f16's smallest number


def _half(blocks: Bytes, index: int) -> NDArray[np.float32]:
    return blocks[:, 2 * index : 2 * index + 2].view(np.float16).astype(np.float32)


def _centred(middle: int, blocks: Bytes) -> Grid:
    return _half(blocks, 0), -middle * _half(blocks, 0)


def _shifted(blocks: Bytes) -> Grid:
    return _half(blocks, 0), _half(blocks, 1)


def _nested(blocks: Bytes) -> Grid:
    """A K-quant has two floats for 256 values, and a 6-bit multiple of each for every group."""
    from gguf.quants import Q4_K

    steps, lows = Q4_K.get_scale_min(blocks[:, 4:16])
    return _half(blocks, 0) * steps, -_half(blocks, 1) * lows


# By type: the bits that its codes take in IR, which has no 5, the bytes of a block, and its grid.
_KEPT: dict[str, tuple[int, int, Callable[[Bytes], Grid]]] = {
    "Q4_0": (4, 18, partial(_centred, 8)),
    "Q4_1": (4, 20, _shifted),
    "Q4_K": (4, 144, _nested),
    "Q5_0": (8, 22, partial(_centred, 16)),
    "Q5_1": (8, 24, _shifted),
    "Q5_K": (8, 176, _nested),
    "Q8_0": (8, 34, partial(_centred, 128)),
}
FLOATS = ("F32", "F16", "BF16")
FAITHFUL = (*_KEPT, "Q6_K")


def carried_over(
    tensor: "StoredTensor", blocks: Bytes, columns: NDArray[np.intp] | None = None
) -> Rounded:
    """`blocks` are the tensor's bytes, [rows, bytes], and `columns` any new order of its columns.

    A type whose codes cannot be kept is rounded to 8 bits. That includes Q6_K, whose groups of 16
    the kernel would pad to twice the size."""
    order = slice(None) if columns is None else columns
    # A group's codes can be kept only if the group moves whole.
    parted = columns is not None and (columns % _GROUP != np.arange(len(columns)) % _GROUP).any()
    if tensor.kind not in _KEPT or parted:
        group = next((n for n in (128, _GROUP) if tensor.shape[1] % n == 0), tensor.shape[1])
        return round_to_nearest(blocks, 8, group, unpack=lambda rows: tensor.unpack(rows)[:, order])
    groups = order if columns is None else columns[::_GROUP] // _GROUP
    bits, size, grid = _KEPT[tensor.kind]

    def split(rows: Bytes) -> tuple[NDArray[Any], ...]:
        values = tensor.unpack(rows).reshape(len(rows), -1, _GROUP)
        steps, lows = (each.reshape(len(rows), -1, 1) for each in grid(rows.reshape(-1, size)))
        # A group of equal values has no step, but its zero point needs one to be counted in.
        steps = np.where(steps == 0, np.maximum(np.abs(lows) / 8, _LEAST_STEP), steps)
        if np.abs(steps).max() > np.finfo(np.float16).max:
            raise tensor.damaged("has scales beyond the range of 16-bit floats")
        codes = np.rint((values - lows) / steps).astype(np.uint8)
        zeros = (-lows / steps).clip(-60_000, 60_000)
        return tuple(x[:, groups] for x in (codes, zeros.astype("f2"), steps.astype("f2")))

    codes, zeros, scales = by_slab(split, blocks, unpack=lambda rows: rows)
    whole = zeros.clip(0, 2**bits - 1).astype(np.uint8)
    return Rounded(bits, codes, whole if np.array_equal(whole, zeros) else zeros, scales)
