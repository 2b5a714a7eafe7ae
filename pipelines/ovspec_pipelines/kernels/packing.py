"""Repacks a quantised matrix into the kernel's tiles. csrc/x86/tiles.hpp describes the layout."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.graph.compressed import Quantised

LAYOUT_VERSION = 4  # Part of the cache's key: change it with the layout.
TILE_ROWS = 16
_BLOCK, _PLANES, _LINE = 32, 4, 64
_SLAB_VALUES = 1 << 19  # Packing makes several copies, and an output layer can be a gigabyte.


class Layout(NamedTuple):
    bits: int  # 4, 5 or 8
    inputs: int
    group: int
    zero_bits: int  # of a zero point: 16, 4, or 0 if each is the middle code

    @property
    def padded_group(self) -> int:
        return self.group + -self.group % _BLOCK

    @property
    def row_bytes(self) -> int:
        """In the planes."""
        return self.inputs // self.group * self.padded_group // (1 if self.bits == 8 else 2)

    @property
    def header_bytes(self) -> int:
        return (_LINE if self.bits == 5 else 0) + TILE_ROWS * (16 + self.zero_bits) // 8


class Place(NamedTuple):
    offset: int  # in the packed weights, where any further experts' matrices follow
    layout: Layout


def layout_of(matrix: Quantised) -> Layout:
    """The smallest that holds the matrix. IR stores GGUF's five bits in bytes, so those are
    told by their groups and their largest code."""
    bits, zeros, codes = matrix.bits, matrix.zero_points(), matrix.codes.data
    signed = matrix.codes.get_element_type().is_signed()
    if bits == 8 and not signed and matrix.group == _BLOCK and codes.max() < 32:
        bits = 5
    centred = _centred(zeros, bits, signed)
    fits_nibbles = bits == 4 and np.array_equal(centred, centred.round().clip(-8, 7))
    zero_bits = 0 if not centred.any() else 4 if fits_nibbles else 16
    return Layout(bits, matrix.inputs, matrix.group, zero_bits)


def size(rows: int, layout: Layout) -> int:
    """The bytes of a packed matrix."""
    headers = -(-rows // TILE_ROWS) * (layout.inputs // layout.group) * layout.header_bytes
    return _PLANES * _stride(rows, layout) + headers + -headers % _LINE


def pack(
    codes: NDArray[Any], zeros: NDArray[Any], scales: NDArray[Any], layout: Layout
) -> NDArray[np.uint8]:
    """`codes` is [rows, groups, group], signed or not; `zeros` and `scales` are [rows, groups]."""
    # The instructions multiply signed 8-bit weights, and unsigned narrower ones.
    signed, rows = codes.dtype == np.int8, len(codes)
    shift = 2 ** (layout.bits - 1) if signed != (layout.bits == 8) else 0
    packed, stride = np.zeros(size(rows, layout), np.uint8), _stride(rows, layout)
    planes = packed[: _PLANES * stride].reshape(_PLANES, -1, _LINE)
    headers = packed[_PLANES * stride :]
    slab = max(_SLAB_VALUES // (layout.inputs * TILE_ROWS), 1) * TILE_ROWS
    for row in range(0, rows, slab):
        own = slice(row, row + slab)
        body = _tiled(codes[own].view(np.uint8) + np.uint8(shift), layout.padded_group)
        if layout.bits == 5:  # The order in which the kernel widens each four.
            body = body.take(np.arange(_BLOCK).reshape(-1, 2, 2).swapaxes(1, 2).ravel(), axis=-1)
        lines, first = _lines(body, layout.bits), row * layout.row_bytes // (_PLANES * _LINE)
        planes[:, first : first + len(lines)] = lines.swapaxes(0, 1)
        part = _headers(body, _centred(zeros[own], layout.bits, signed), scales[own], layout)
        headers[: len(part)], headers = part, headers[len(part) :]
    return packed


def _centred(zeros: NDArray[Any], bits: int, signed: bool) -> NDArray[np.float32]:
    return zeros.astype(np.float32) - np.float32(0 if signed else 2 ** (bits - 1))


def _stride(rows: int, layout: Layout) -> int:
    """From one plane to the next. See Matrix::plane_stride."""
    plane_bytes = (rows + -rows % TILE_ROWS) * layout.row_bytes // _PLANES
    return plane_bytes + (0 if plane_bytes % 4096 else 17 * _LINE)


def _lines(body: NDArray[np.uint8], bits: int) -> NDArray[np.uint8]:
    """Some tiles' codes as [rounds, planes, bytes in a line]."""
    units: NDArray[Any]
    if bits == 8:  # For each two inputs: both of row 0, both of row 1, and so on.
        units = body.view(np.uint16)
    else:  # For each eight inputs: four bytes a row, holding inputs j (low bits) and j + 4.
        quads = (body if bits == 4 else body & 0x0F).view(np.uint32)
        units = quads[..., 0::2] | quads[..., 1::2] << 4
    return np.ascontiguousarray(units.swapaxes(2, 3)).view(np.uint8).reshape(-1, _PLANES, _LINE)


def _headers(
    body: NDArray[np.uint8], zeros: NDArray[np.float32], scales: NDArray[Any], layout: Layout
) -> NDArray[np.uint8]:
    def by_group(values: NDArray[Any], kind: type) -> NDArray[Any]:
        return _tiled(values.astype(kind)[..., None], 1)[..., 0]

    parts = [by_group(scales, np.float16)]
    if layout.bits == 5:  # Four bytes a row. Byte j has the top bits of inputs j, j + 4, and so on.
        quads = (body >> 4).view(np.uint32)
        parts.append(np.bitwise_or.reduce(quads << np.arange(8, dtype=np.uint32), axis=-1))
    if layout.zero_bits == 16:
        parts.append(by_group(zeros, np.float16))
    elif layout.zero_bits == 4:  # The even rows, and then the odd ones.
        nibbles = by_group(zeros, np.int8).view(np.uint8) & 0x0F
        parts += [nibbles[..., row::4] | nibbles[..., row + 2 :: 4] << 4 for row in (0, 1)]
    return np.concatenate([np.ascontiguousarray(x).view(np.uint8) for x in parts], axis=2).ravel()


def _tiled(values: NDArray[Any], multiple: int) -> NDArray[Any]:
    """[rows, groups, n] to [tiles, groups, 16, n], padded with zeros."""
    rows, groups, count = values.shape
    padded = np.pad(values, ((0, -rows % TILE_ROWS), (0, 0), (0, -count % multiple)))
    return padded.reshape(len(padded) // TILE_ROWS, TILE_ROWS, groups, -1).swapaxes(1, 2)
