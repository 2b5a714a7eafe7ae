"""Carries a GGUF file's quantised matrices into IR with the codes that they have."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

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


def _symmetric(steps: NDArray[Any], middle: int) -> Grid:
    """A group of zeros gets a step too, so that every zero point is the middle code."""
    steps = np.where(steps == 0, np.float32(_LEAST_STEP), steps)
    return steps, -middle * steps


def _centred(middle: int, blocks: Bytes) -> Grid:
    return _symmetric(_half(blocks, 0), middle)


def _shifted(blocks: Bytes) -> Grid:
    return _half(blocks, 0), _half(blocks, 1)


def _nested(blocks: Bytes) -> Grid:
    """A K-quant has two floats for 256 values, and a 6-bit multiple of each for every group."""
    from gguf.quants import Q4_K

    steps, lows = Q4_K.get_scale_min(blocks[:, 4:16])
    return _half(blocks, 0) * steps, -_half(blocks, 1) * lows


def _nested_and_centred(blocks: Bytes) -> Grid:
    """Q6_K ends in a signed multiple for every group, and the one float that they multiply."""
    return _symmetric(_half(blocks, 104) * blocks[:, 192:208].view(np.int8), 32)


class _Type(NamedTuple):
    bits: int  # that its codes take in IR, which has no 5 or 6
    block_bytes: int
    grid: Callable[[Bytes], Grid]
    group: int = _GROUP


KEPT = {
    "Q4_0": _Type(4, 18, partial(_centred, 8)),
    "Q4_1": _Type(4, 20, _shifted),
    "Q4_K": _Type(4, 144, _nested),
    "Q5_0": _Type(8, 22, partial(_centred, 16)),
    "Q5_1": _Type(8, 24, _shifted),
    "Q5_K": _Type(8, 176, _nested),
    "Q6_K": _Type(8, 210, _nested_and_centred, group=16),
    "Q8_0": _Type(8, 34, partial(_centred, 128)),
}
FLOATS = ("F32", "F16", "BF16")


def carried_over(
    tensor: "StoredTensor", blocks: Bytes, columns: NDArray[np.intp] | None = None
) -> Rounded:
    """`blocks` are the tensor's bytes, [rows, bytes], and `columns` any new order of its columns.

    A type whose codes cannot be kept is rounded to 8 bits."""
    order = slice(None) if columns is None else columns
    # A group's codes can be kept only if the group moves whole.
    parted = columns is not None and (columns % _GROUP != np.arange(len(columns)) % _GROUP).any()
    if tensor.kind not in KEPT or parted:
        group = next((n for n in (128, _GROUP) if tensor.shape[1] % n == 0), tensor.shape[1])
        return round_to_nearest(blocks, 8, group, unpack=lambda rows: tensor.unpack(rows)[:, order])
    bits, size, grid, group = KEPT[tensor.kind]
    groups = order if columns is None else columns[::group] // group

    def split(rows: Bytes) -> tuple[NDArray[Any], ...]:
        values = tensor.unpack(rows).reshape(len(rows), -1, group)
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
