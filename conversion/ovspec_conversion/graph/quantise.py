"""Rounding of matrices, and their form in a graph. This must work without NNCF installed."""

from collections.abc import Callable
from typing import Any

import numpy as np
import openvino as ov
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.specs.head import Weight

_SLAB_ROWS = 256
_LEAST_SCALE = np.finfo(np.float16).smallest_subnormal


def quantise_rows(matrix: Weight) -> tuple[NDArray[np.int8], NDArray[np.float16]]:
    """Quantises to 8 bits. Returns the codes, and a scale for each row, [rows, 1]."""

    def rounded(values: NDArray[np.float32]) -> tuple[NDArray[Any], ...]:
        peaks = np.abs(values).max(axis=1, keepdims=True)
        scales = np.maximum(peaks / 127, _LEAST_SCALE).astype(np.float16)
        return np.rint(values / scales).clip(-127, 127).astype(np.int8), scales

    codes, scales = _by_slab(rounded, matrix)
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

    codes, zeros, scales = _by_slab(rounded, matrix)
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
    centred = ops.subtract(_nibbles(codes), _nibbles(zeros))
    groups = ops.multiply(centred, np.ascontiguousarray(scales))
    return ops.convert(ops.reshape(groups, [len(codes), codes[0].size], False), ov.Type.f32)


def _by_slab(
    function: Callable[[NDArray[np.float32]], tuple[NDArray[Any], ...]], matrix: Weight
) -> list[NDArray[Any]]:
    """Applies `function` to a few rows at a time, since its float32 temporaries would be several
    times the size of a large matrix."""
    slabs = (matrix[at : at + _SLAB_ROWS] for at in range(0, len(matrix), _SLAB_ROWS))
    results = [function(slab.astype(np.float32)) for slab in slabs]
    return [np.concatenate(parts) for parts in zip(*results, strict=True)]


def _nibbles(values: Weight) -> ov.Node:
    pairs = np.pad(values.ravel(), (0, values.size % 2)).reshape(-1, 2)
    tensor = ov.Tensor(ov.Type.u4, values.shape)
    tensor.data.view(np.uint8)[:] = pairs[:, 0] | pairs[:, 1] << 4  # The first is in the low bits.
    return ops.convert(ov.op.Constant(tensor), ov.Type.f16)
