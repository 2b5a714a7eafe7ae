"""The ways to store a model's matrices that need no calibration."""

import logging

import numpy as np

from ovspec_conversion.export.direct import gguf_blocks
from ovspec_conversion.export.direct.modules import Matrices
from ovspec_conversion.export.direct.tensors import Tensors
from ovspec_conversion.graph.quantise import Rounded, round_to_nearest, stacked
from ovspec_conversion.specs.decoder import EMBEDDING, LAYER_EMBEDDING, LAYER_PROJECTION, OUTPUT
from ovspec_conversion.specs.head import Weight

TABLES = (EMBEDDING, OUTPUT, LAYER_EMBEDDING)
# Routers and gates are small, and each of their rows steers a whole expert, head or layer.
STEERING: tuple[str, ...] = ("mlp.gate", "g_proj", "in_proj_a", "in_proj_b", LAYER_PROJECTION)
STEERING += ("per_layer_input_gate", "per_layer_projection")
log = logging.getLogger("ovspec")


def group_for(inputs: int, widest: int = 128) -> int | None:
    """The 4-bit group that divides a row. With none, the matrix takes 8 bits."""
    return next((group for group in (128, 64, 32) if group <= widest and inputs % group == 0), None)


def plain(tensors: Tensors, weight_format: str, symmetric: bool = False) -> Matrices:
    """Floats, or each weight rounded to its nearest code."""

    def stored(module: str) -> Weight | Rounded:
        if weight_format.startswith("fp"):
            return tensors[module].astype(np.float32 if weight_format == "fp32" else np.float16)
        group = group_for(tensors.shapes[module][1])
        if weight_format == "int4" and group and not module.endswith((*TABLES, *STEERING)):
            return round_to_nearest(tensors[module], 4, group, symmetric=symmetric)
        return in_eight_bits(tensors, module, None, symmetric)

    return stored


def in_eight_bits(tensors: Tensors, module: str, group: int | None, symmetric: bool) -> Rounded:
    """With no `group`, a row has one scale, unless it holds the embeddings of all the layers."""
    rows, inputs = tensors.shapes[module]
    group = group or (module == LAYER_EMBEDDING and group_for(inputs)) or inputs
    if module not in TABLES:
        return round_to_nearest(tensors[module], 8, group, symmetric=symmetric)
    parts = (round_to_nearest(x, 8, group, symmetric=symmetric) for x in tensors.in_parts(module))
    arrays = ([x.codes, x.scales, *([] if x.zeros is None else [x.zeros])] for x in parts)
    codes, scales, *zeros = stacked(arrays, rows)
    return Rounded(8, codes, zeros[0] if zeros else None, scales)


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

    def stored(module: str) -> Rounded:
        name = f"{module}.weight"
        return gguf_blocks.carried_over(file.stored[name], file.blocks(name), file.columns(name))

    return stored
