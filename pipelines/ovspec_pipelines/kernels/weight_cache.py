"""A model's matrices in the kernel's layout, as one array."""

import logging
import mmap
import os
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import msgspec
import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph import compressed
from ovspec_conversion.storage import cache, pulled
from ovspec_conversion.storage.files import atomic_directory, write_json
from ovspec_conversion.storage.ir import read_ir
from ovspec_conversion.storage.mapped import MappedFile
from ovspec_pipelines.kernels import packing
from ovspec_pipelines.kernels.packing import Layout, Place

_THREADS = 8
log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class PackedWeights:
    tiles: NDArray[np.uint8]
    places: dict[str, Place]  # by the name of the MatMul, which is unique in stored IR
    files: tuple[MappedFile, ...] = ()  # the one that `tiles` maps, unless they are in memory


class _Index(msgspec.Struct):
    places: dict[str, Place]
    bytes: int


def in_memory(model: ov.Model) -> PackedWeights:
    """Packed on all cores, straight into one array."""
    matrices = dict(matrices_of(model))
    places, total = {}, 0
    for name, matrix in matrices.items():
        places[name] = Place(total, layout := packing.layout_of(matrix))
        total += (matrix.experts or 1) * packing.size(matrix.rows, layout)
    # A mapping starts on a cache line, as the tiles should, and goes back to the system whole.
    private = mmap.ACCESS_WRITE if sys.platform == "win32" else mmap.ACCESS_COPY
    tiles = np.frombuffer(mmap.mmap(-1, total + 1, access=private), np.uint8, total)

    def fill(matrix: compressed.Quantised, place: Place) -> None:
        packed = _pack(matrix, place.layout)
        tiles[place.offset : place.offset + len(packed)] = packed

    with ThreadPoolExecutor(min(_THREADS, os.cpu_count() or 1)) as pool:
        list(pool.map(fill, matrices.values(), places.values()))
    return PackedWeights(tiles, places)


def cached(folder: Path, part: str | None = None) -> PackedWeights:
    """The weights of a folder's model, or of one part of it, packed once and then memory-mapped.

    A pulled model is packed at each load instead, so that the disk has its weights only once.
    """
    if pulled.holding(folder):
        return in_memory(read_ir(folder, part))

    def make(output: Path) -> None:
        # From a mapping of its own, so that the original weights leave memory afterwards.
        places = {}
        with atomic_directory(output) as partial, (partial / "tiles.bin").open("wb") as file:
            for name, matrix in matrices_of(read_ir(folder, part)):
                places[name] = Place(file.tell(), layout := packing.layout_of(matrix))
                file.write(_pack(matrix, layout).data)
            write_json(partial / "index.json", {"places": places, "bytes": file.tell()})

    kind = f"packed/{Path(part).stem}" if part else "packed"
    try:
        return cache.loaded(kind, [folder], packing.LAYOUT_VERSION, make, _mapped)
    except (OSError, ValueError) as error:
        log.warning("The cache cannot be used (%s), so the weights are packed in memory.", error)
        return in_memory(read_ir(folder, part))


def _mapped(entry: Path) -> PackedWeights:
    index = msgspec.json.decode((entry / "index.json").read_bytes(), type=_Index)
    file = MappedFile(entry / "tiles.bin")
    tiles = np.memmap(entry / "tiles.bin", np.uint8, "r") if index.bytes else np.empty(0, np.uint8)
    return PackedWeights(tiles, index.places, (file,))


def matrices_of(model: ov.Model) -> Iterator[tuple[str, compressed.Quantised]]:
    """Those that the kernel can take, by the name of the MatMul."""
    for node in model.get_ordered_ops():
        matrix = compressed.match(node, any_form=True)
        if matrix and node.get_output_element_type(0) == ov.Type.f32:
            yield node.get_friendly_name(), matrix


def _pack(matrix: compressed.Quantised, layout: Layout) -> NDArray[np.uint8]:
    experts = zip(*(np.split(each, matrix.experts or 1) for each in matrix.arrays()), strict=True)
    parts = [packing.pack(codes, zeros, scales, layout) for codes, zeros, scales in experts]
    return np.concatenate(parts) if matrix.experts else parts[0]
