"""The ways to store a dense model's matrices that need no calibration."""

import logging

import numpy as np

from ovspec_conversion.export.direct import gguf_blocks
from ovspec_conversion.export.direct.model import Matrices
from ovspec_conversion.export.direct.tensors import EMBEDDING, OUTPUT, Tensors
from ovspec_conversion.graph.quantise import Rounded, round_to_nearest
from ovspec_conversion.specs.head import Weight

log = logging.getLogger("ovspec")


def group_for(inputs: int, widest: int = 128) -> int | None:
    """The 4-bit group that divides a row. With none, the matrix takes 8 bits."""
    return next((group for group in (128, 64, 32) if group <= widest and inputs % group == 0), None)


def plain(tensors: Tensors, weight_format: str, symmetric: bool = False) -> Matrices:
    """Floats, or each weight rounded to its nearest code."""

    def stored(module: str) -> Weight | Rounded:
        matrix = tensors[f"{module}.weight"]
        if weight_format.startswith("fp"):
            return matrix.astype(np.float32 if weight_format == "fp32" else np.float16)
        group = group_for(matrix.shape[1])
        if weight_format == "int4" and group and module not in (EMBEDDING, OUTPUT):
            return round_to_nearest(matrix, 4, group, symmetric=symmetric)
        return round_to_nearest(matrix, 8, matrix.shape[1], symmetric=symmetric)

    return stored


def as_in_gguf(tensors: Tensors) -> Matrices:
    """With the codes that a GGUF file gives them."""
    file = tensors.checkpoint.gguf
    assert file is not None
    if others := sorted(file.matrix_kinds - {*gguf_blocks.FAITHFUL, *gguf_blocks.FLOATS}):
        log.warning(
            "The %s matrices of %s are unpacked and compressed again to 8 bits, which takes more "
            "memory; Q4_0, Q4_K_M and Q8_0 files keep their size.",
            *(", ".join(others), file.file.name),
        )
    return lambda module: gguf_blocks.carried_over(
        file.stored[f"{module}.weight"], file.blocks(f"{module}.weight")
    )
