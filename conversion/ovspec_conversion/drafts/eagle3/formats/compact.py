"""Our own small format, for heads that ship: SpecForge's names, with int8 matrices.

A matrix `name` is `name * name.row_scale * name.column_scale`, the last being optional. What the
target has (the embedding, the output layer) is left out. Version 2 added the output projection, and
lets the hidden state be narrower than the embedding.
"""

from pathlib import Path

import numpy as np
from safetensors.numpy import save

from ovspec_conversion.drafts.eagle3.formats import specforge
from ovspec_conversion.drafts.eagle3.formats.assemble import PROJECTION
from ovspec_conversion.drafts.eagle3.formats.base import HeadFormat
from ovspec_conversion.graph.quantise import quantise_rows
from ovspec_conversion.specs.detect import read_config
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.storage.checkpoint import Tensors
from ovspec_conversion.storage.files import check_version, write_json

VERSION = 2


def _restore(tensors: Tensors, folder: Path) -> Tensors:
    path = folder / "config.json"
    check_version(read_config(path).get("format_version"), VERSION, path)
    for key in sorted(tensors):
        name, _, suffix = key.rpartition(".")
        if suffix in ("row_scale", "column_scale") and name in tensors:
            tensors[name] = tensors[name].astype(np.float32) * tensors.pop(key)
    return tensors


FORMAT = HeadFormat("compact", ("OvspecEagle3",), specforge.head_config, _restore)


def write(head: HeadSpec, folder: Path, *, rounded: bool = True) -> None:
    """With `rounded` off, matrices stay floats, as a training checkpoint needs."""
    tensors = specforge.tensors_of(head)
    if head.output_projection is not None:
        tensors[PROJECTION] = np.ascontiguousarray(head.output_projection)
    for name in [name for name, tensor in tensors.items() if tensor.ndim == 2 and rounded]:
        # The taps' channels differ in size by hundreds of times, and so do fc's columns.
        matrix = tensors[name].astype(np.float32)
        columns = np.abs(matrix).max(axis=0, keepdims=True).clip(1e-20)
        tensors[name], tensors[f"{name}.row_scale"] = quantise_rows(matrix / columns)
        tensors[f"{name}.column_scale"] = columns
    (folder / "model.safetensors").write_bytes(save(tensors))
    config = {"architectures": list(FORMAT.architectures), "format_version": VERSION}
    write_json(folder / "config.json", specforge.config_of(head) | config)
