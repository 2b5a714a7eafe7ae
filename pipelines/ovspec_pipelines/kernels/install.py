"""Replaces a model's 8-bit and 4-bit MatMuls with the kernel."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion import cache
from ovspec_conversion.files import read_json, whole_folder, write_json
from ovspec_conversion.ir import read_ir
from ovspec_conversion.passes import weights
from ovspec_pipelines.kernels import library, packing

Packed = dict[str, NDArray[np.uint8]]  # by the name of the MatMul, which is unique in stored IR
log = logging.getLogger("ovspec")


def install(model: ov.Model, packed: Packed) -> None:
    """MatMuls with the same input (Q, K and V; gate and up) become one call."""
    siblings = defaultdict(list)
    for node, matrix in _products(model):
        if node.get_friendly_name() in packed:
            source = node.input_value(0)
            key = (source.get_node().get_instance_id(), source.get_index())
            siblings[key, matrix.bits, matrix.inputs, matrix.group].append((node, matrix.rows))

    for (_, bits, inputs, group), products in siblings.items():
        nodes, rows = zip(*products, strict=True)
        tiles = [ov.op.Constant(packed[n.get_friendly_name()], shared_memory=True) for n in nodes]
        call = library.factory().create(
            "PackedMatMul",
            [nodes[0].input_value(0), *tiles],
            {"bits": bits, "inputs": inputs, "group": group, "rows": list(rows)},
        )
        for node, output in zip(nodes, call.outputs(), strict=True):
            node.output(0).replace(output)


def pack_all(model: ov.Model) -> Iterator[tuple[str, NDArray[np.uint8]]]:
    for node, matrix in _products(model):
        yield node.get_friendly_name(), packing.pack(*matrix.arrays(), matrix.bits)


def packed_weights(folder: Path) -> Packed:
    """An IR folder's weights, packed once and then memory-mapped from the cache."""

    def make(output: Path) -> None:
        # From a mapping of its own, so that the original weights leave memory afterwards.
        spans = {}
        with whole_folder(output) as partial:
            with (partial / "tiles.bin").open("wb") as file:
                for name, tiles in pack_all(read_ir(folder)):
                    spans[name] = (file.tell(), file.tell() + len(tiles))
                    file.write(tiles.data)
            write_json(partial / "spans.json", spans)

    try:
        entry = cache.derived("packed", [folder], packing.LAYOUT_VERSION, make)
        return _mapped(entry / "tiles.bin", read_json(entry / "spans.json"))
    except (OSError, ValueError) as error:
        log.warning("The cache cannot be used (%s), so the weights are packed in memory.", error)
        return dict(pack_all(read_ir(folder)))


def _mapped(path: Path, spans: dict[str, Sequence[int]]) -> Packed:
    if not spans:
        return {}
    size = max(end for _, end in spans.values())
    if path.stat().st_size != size:
        raise ValueError(f"{path.parent} is damaged; delete it")
    # Copy-on-write only because OpenVINO shares no read-only array. Nothing writes to it.
    data = np.memmap(path, np.uint8, "c")
    return {name: data[start:end] for name, (start, end) in spans.items()}


def _products(model: ov.Model) -> Iterator[tuple[ov.Node, weights.Quantised]]:
    for node in model.get_ordered_ops():
        matrix = weights.match(node)
        if matrix and node.get_output_element_type(0) == ov.Type.f32:
            yield node, matrix
