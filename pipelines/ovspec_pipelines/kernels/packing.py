"""Repacks a quantised matrix into the kernel's tiles. csrc/x86/tiles.hpp describes the layout."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

LAYOUT_VERSION = 3  # Part of the cache's key: change it with the layout.
TILE_ROWS = 16
_BLOCK, _PLANES, _LINE = 32, 4, 64
_SLAB_VALUES = 1 << 19  # Packing makes several copies, and an output layer can be a gigabyte.


def size(rows: int, inputs: int, group: int, bits: int) -> int:
    """The bytes of a packed matrix."""
    headers = (rows + -rows % TILE_ROWS) * (inputs // group) * 4
    return _PLANES * _stride(rows, _row_bytes(inputs // group, group, bits)) + headers


def pack(
    codes: NDArray[Any], zeros: NDArray[Any], scales: NDArray[Any], bits: int
) -> NDArray[np.uint8]:
    """`codes` is [rows, groups, group], signed or not; `zeros` and `scales` are [rows, groups]."""
    # The instructions multiply signed 8-bit weights, and unsigned 4-bit ones.
    signed = codes.dtype == np.int8
    shift = (0 if signed else -128) if bits == 8 else (8 if signed else 0)
    centred = zeros.astype(np.float32) + shift - (8 if bits == 4 else 0)  # See BlockHeader.
    halves = [_tiled(values.astype(np.float16)[..., None], 1) for values in (scales, centred)]
    headers = np.ascontiguousarray(np.concatenate(halves, axis=2)).view(np.uint8).ravel()

    rows, groups, group = codes.shape
    stride = _stride(rows, row_bytes := _row_bytes(groups, group, bits))
    packed = np.zeros(size(rows, groups * group, group, bits), np.uint8)
    packed[_PLANES * stride :] = headers
    planes = packed[: _PLANES * stride].reshape(_PLANES, -1, _LINE)
    slab = max(_SLAB_VALUES // (groups * group * TILE_ROWS), 1) * TILE_ROWS
    for row in range(0, rows, slab):
        lines = _lines(codes[row : row + slab].view(np.uint8) + np.uint8(shift % 256), bits)
        first = row * row_bytes // (_PLANES * _LINE)
        planes[:, first : first + len(lines)] = lines.swapaxes(0, 1)
    return packed


def _row_bytes(groups: int, group: int, bits: int) -> int:
    return groups * (group + -group % _BLOCK) * bits // 8


def _stride(rows: int, row_bytes: int) -> int:
    """From one plane to the next. See Matrix::plane_stride."""
    plane_bytes = (rows + -rows % TILE_ROWS) * row_bytes // _PLANES
    return plane_bytes + (0 if plane_bytes % 4096 else 17 * _LINE)


def _lines(codes: NDArray[np.uint8], bits: int) -> NDArray[np.uint8]:
    """Some rows' codes as [rounds, planes, bytes in a line]."""
    body = _tiled(codes, _BLOCK)
    units: NDArray[Any]
    if bits == 8:  # For each two inputs: both of row 0, both of row 1, and so on.
        units = body.view(np.uint16)
    else:  # For each eight inputs: four bytes a row, holding inputs j (low bits) and j + 4.
        quads = body.view(np.uint32)
        units = quads[..., 0::2] | quads[..., 1::2] << 4
    return np.ascontiguousarray(units.swapaxes(2, 3)).view(np.uint8).reshape(-1, _PLANES, _LINE)


def _tiled(values: NDArray[Any], multiple: int) -> NDArray[Any]:
    """[rows, groups, n] to [tiles, groups, 16, n], padded with zeros."""
    rows, groups, count = values.shape
    padded = np.pad(values, ((0, -rows % TILE_ROWS), (0, 0), (0, -count % multiple)))
    return padded.reshape(len(padded) // TILE_ROWS, TILE_ROWS, groups, -1).swapaxes(1, 2)
