"""Repacks a quantised matrix into the kernel's tiles. csrc/x86/tiles.hpp describes the layout."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

LAYOUT_VERSION = 3  # Part of the cache's key: change it with the layout.
TILE_ROWS = 16
_BLOCK, _PLANES, _LINE = 32, 4, 64


def pack(
    codes: NDArray[Any], zeros: NDArray[Any], scales: NDArray[Any], bits: int
) -> NDArray[np.uint8]:
    """`codes` is [rows, groups, group], signed or not; `zeros` and `scales` are [rows, groups]."""
    # The instructions multiply signed 8-bit weights, and unsigned 4-bit ones.
    signed = codes.dtype == np.int8
    shift = (0 if signed else -128) if bits == 8 else (8 if signed else 0)
    rows, groups, _ = codes.shape
    tiles = -(-rows // TILE_ROWS)

    def tiled(values: NDArray[Any], multiple: int) -> NDArray[Any]:
        """[rows, groups, n] to [tiles, groups, 16, n], padded with zeros."""
        padding = ((0, -rows % TILE_ROWS), (0, 0), (0, -values.shape[2] % multiple))
        return np.pad(values, padding).reshape(tiles, TILE_ROWS, groups, -1).swapaxes(1, 2)

    body = tiled(codes.view(np.uint8) + np.uint8(shift % 256), _BLOCK)
    units: NDArray[Any]
    if bits == 8:  # For each two inputs: both of row 0, both of row 1, and so on.
        units = body.view(np.uint16)
    else:  # For each eight inputs: four bytes a row, holding inputs j (low bits) and j + 4.
        quads = body.view(np.uint32)
        units = quads[..., 0::2] | quads[..., 1::2] << 4
    centred = zeros.astype(np.float32) + shift - (8 if bits == 4 else 0)  # See BlockHeader.
    headers = [tiled(values.astype(np.float16)[..., None], 1) for values in (scales, centred)]
    heads, lines = (
        np.ascontiguousarray(part).view(np.uint8)
        for part in (np.concatenate(headers, axis=2), units.swapaxes(2, 3))
    )
    planes = lines.reshape(-1, _PLANES, _LINE).swapaxes(0, 1).reshape(_PLANES, -1)
    padding = 0 if planes.shape[1] % 4096 else 17 * _LINE  # See Matrix::plane_stride.
    return np.concatenate([np.pad(planes, ((0, 0), (0, padding))).ravel(), heads.ravel()])
