"""Our own small format, for heads that ship: SpecForge's names, with int8 matrices.

A matrix `name` is `name * name.row_scale * name.column_scale`, the last being optional. What the
target has (the embedding, the output layer) is left out. Version 2 added the output projection, and
lets the hidden state be narrower than the embedding.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save

from ovspec_conversion.checkpoint import read_tensors
from ovspec_conversion.dialects import specforge
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.files import check_version, write_json
from ovspec_conversion.head import HeadSpec
from ovspec_conversion.quantise import quantise_rows

ARCHITECTURE = "OvspecEagle3"
VERSION = 2
_PROJECTION = "lm_head.projection"


def read(folder: Path, config: dict[str, Any]) -> HeadSpec:
    check_version(config.get("format_version"), VERSION, folder / "config.json")
    tensors = read_tensors(folder)
    for key in sorted(tensors):
        name, _, suffix = key.rpartition(".")
        if suffix in ("row_scale", "column_scale") and name in tensors:
            tensors[name] = tensors[name].astype(np.float32) * tensors.pop(key)
    projection = tensors.pop(_PROJECTION, None)
    head = specforge.read(folder, config, tensors)
    if projection is not None and projection.shape[:-1] != (head.hidden_size,):
        raise OvspecError(
            f"The head {folder} has a {_PROJECTION} of the wrong shape; get it again."
        )
    return replace(head, output_projection=projection)


def write(head: HeadSpec, folder: Path, *, rounded: bool = True) -> None:
    """A run that is still training keeps its floats."""
    tensors = specforge.tensors_of(head)
    if head.output_projection is not None:
        tensors[_PROJECTION] = np.ascontiguousarray(head.output_projection)
    for name in [name for name, tensor in tensors.items() if tensor.ndim == 2 and rounded]:
        # The taps' channels differ in size by hundreds of times, and so do fc's columns.
        matrix = tensors[name].astype(np.float32)
        columns = np.abs(matrix).max(axis=0, keepdims=True).clip(1e-20)
        tensors[name], tensors[f"{name}.row_scale"] = quantise_rows(matrix / columns)
        tensors[f"{name}.column_scale"] = columns
    (folder / "model.safetensors").write_bytes(save(tensors))
    config = {"architectures": [ARCHITECTURE], "format_version": VERSION}
    write_json(folder / "config.json", specforge.config_of(head) | config)
