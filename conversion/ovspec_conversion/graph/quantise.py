"""Rounding of matrices, and their form in a graph. This must work without NNCF installed."""

import os
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.specs.head import Weight

_SLAB_VALUES = 1 << 17  # so that a slab's temporaries stay in a core's cache
_LEAST_SCALE = np.finfo(np.float16).smallest_subnormal
THREADS = min(os.cpu_count() or 1, 8)  # numpy releases the GIL.
Unpack = Callable[[Weight], NDArray[Any]]  # from some rows as they are stored to their values


def _floats(rows: Weight) -> NDArray[np.float32]:
    return rows.astype(np.float32)


@dataclass(frozen=True)
class Rounded:
    """A matrix that equals (codes - zeros) * scales, group by group."""

    bits: int  # 4 or 8
    codes: NDArray[Any]  # [rows, groups, group]; uint8 with zero points, int8 without
    zeros: NDArray[Any] | None  # [rows, groups, 1]; uint8, or float16 if they are not whole
    scales: NDArray[np.float16]  # [rows, groups, 1]


def round_to_nearest(
    matrix: Weight, bits: int, group: int, *, symmetric: bool = False, unpack: Unpack = _floats
) -> Rounded:
    """Spreads the codes over each group's whole range, as NNCF does without data."""
    top, half = 2**bits - 1, 2 ** (bits - 1)

    def rounded(values: NDArray[np.float32]) -> tuple[NDArray[Any], ...]:
        values = values.reshape(len(values), -1, group)
        low = values.min(axis=2, keepdims=True).clip(max=0)
        high = values.max(axis=2, keepdims=True).clip(min=0)
        scales = np.maximum(
            np.maximum(high, -low) / half if symmetric else (high - low) / top, _LEAST_SCALE
        ).astype(np.float16)
        if symmetric:  # The largest value gets the lowest code, which has no positive twin.
            scales = np.where(high > -low, -scales, scales)
        steps = scales.astype(np.float32)
        codes = np.rint(values / steps)
        if symmetric:
            return codes.clip(-half, half - 1).astype(np.int8), scales
        zeros = np.rint(-low / steps).clip(0, top)
        return (codes + zeros).clip(0, top).astype(np.uint8), scales, zeros.astype(np.uint8)

    codes, scales, *zeros = by_slab(rounded, matrix, unpack)
    return Rounded(bits, codes, zeros[0] if zeros else None, scales)


def decompressed(matrix: Rounded, experts: int = 0) -> ov.Node:
    """The matrix as f32 [rows, inputs], in NNCF's layout. With `experts`, its rows are theirs, and
    it gets a first axis over them."""
    count, groups, group = matrix.codes.shape
    rows = [experts, count // experts] if experts else [count]

    def halves(values: NDArray[Any]) -> ov.Node:
        values = np.ascontiguousarray(values).reshape(*rows, *[groups] * (groups > 1), -1)
        if values.dtype == np.float16:
            return ops.constant(values)
        if matrix.bits == 4:
            return _nibbles(values)
        return ops.convert(ops.constant(values, shared_memory=True), ov.Type.f16)

    values = halves(matrix.codes)
    values = values if matrix.zeros is None else ops.subtract(values, halves(matrix.zeros))
    values = ops.multiply(values, halves(matrix.scales))
    values = values if groups == 1 else ops.reshape(values, [*rows, groups * group], False)
    return ops.convert(values, ov.Type.f32)


def quantise_rows(matrix: Weight) -> tuple[NDArray[np.int8], NDArray[np.float16]]:
    """Quantises to 8 bits. Returns the codes, and a scale for each row, [rows, 1]."""

    def rounded(values: NDArray[np.float32]) -> tuple[NDArray[Any], ...]:
        peaks = np.abs(values).max(axis=1, keepdims=True)
        scales = np.maximum(peaks / 127, _LEAST_SCALE).astype(np.float16)
        return np.rint(values / scales).clip(-127, 127).astype(np.int8), scales

    codes, scales = by_slab(rounded, matrix)
    return codes, scales


def quantise_groups(
    matrix: Weight, group: int
) -> tuple[NDArray[np.uint8], NDArray[np.uint8], NDArray[np.float16]]:
    """Quantises to 4 bits. Returns codes [rows, groups, group], zeros and scales [rows, groups,
    1]."""

    def rounded(values: NDArray[np.float32]) -> tuple[NDArray[Any], ...]:
        values = values.reshape(len(values), -1, group)
        low = values.min(axis=2, keepdims=True).clip(max=0)
        # A little clipping of the extremes buys a finer step for all the rest.
        span = 0.95 * (values.max(axis=2, keepdims=True).clip(min=0) - low)
        scales = np.maximum(span / 15, _LEAST_SCALE).astype(np.float16)
        zeros = np.rint(-0.95 * low / scales).clip(0, 15)
        codes = (np.rint(values / scales) + zeros).clip(0, 15)
        return codes.astype(np.uint8), zeros.astype(np.uint8), scales

    codes, zeros, scales = by_slab(rounded, matrix)
    return codes, zeros, scales


def eight_bit_weights(codes: NDArray[np.int8], scales: Weight, *, signed: bool) -> ov.Node:
    """8-bit weights in NNCF's layout. The NPU needs them signed; other plugins prefer unsigned."""
    if signed:
        centred = ops.convert(ops.constant(codes), ov.Type.f16)
    else:
        unsigned = ops.convert(ops.constant(codes.view(np.uint8) ^ 128), ov.Type.f16)
        zeros = ops.convert(ops.constant(np.full(scales.shape, 128, np.uint8)), ov.Type.f16)
        centred = ops.subtract(unsigned, zeros)
    return ops.convert(ops.multiply(centred, scales), ov.Type.f32)


def four_bit_weights(codes: Weight, zeros: Weight, scales: Weight) -> ov.Node:
    """4-bit weights in NNCF's layout, from arrays such as `quantise_groups` returns."""
    return decompressed(Rounded(4, codes, zeros, scales))


def by_slab(
    function: Callable[[NDArray[Any]], tuple[NDArray[Any], ...]],
    matrix: Weight,
    unpack: Unpack = _floats,
) -> list[NDArray[Any]]:
    """Applies `function` to a few rows at a time, since its float32 temporaries would be several
    times the size of a large matrix."""
    rows = max(_SLAB_VALUES // matrix.shape[1], 1)
    slabs = (matrix[at : at + rows] for at in range(0, len(matrix), rows))
    with ThreadPoolExecutor(THREADS) as pool:
        return stacked(pool.map(lambda slab: function(unpack(slab)), slabs), len(matrix))


def stacked(parts: Iterable[Sequence[NDArray[Any]]], rows: int) -> list[NDArray[Any]]:
    """Joins each part's first arrays, its second, and so on, without keeping the parts."""
    wholes, done = list[NDArray[Any]](), 0
    for arrays in parts:
        wholes = wholes or [np.empty((rows, *each.shape[1:]), each.dtype) for each in arrays]
        for whole, array in zip(wholes, arrays, strict=True):
            whole[done : done + len(array)] = array
        done += len(arrays[0])
    return wholes


def _nibbles(values: Weight) -> ov.Node:
    pairs = (np.pad(values.ravel(), (0, 1)) if values.size % 2 else values.ravel()).view("<u2")
    tensor = ov.Tensor(ov.Type.i4 if values.dtype == np.int8 else ov.Type.u4, values.shape)
    tensor.data.view(np.uint8)[:] = pairs & 0x0F | pairs >> 4 & 0xF0  # The first gets the low bits.
    return ops.convert(ov.op.Constant(tensor), ov.Type.f16)
