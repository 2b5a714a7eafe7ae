"""Our own small format, for heads that ship: SpecForge's names, with int8 matrices.

A matrix `name` is `name * name.row_scale * name.column_scale`, the last being optional. What the
target has (the embedding, the output layer) is left out.
"""

from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save

from ovspec_conversion.checkpoint import read_tensors
from ovspec_conversion.dialects import midlayer, specforge
from ovspec_conversion.files import check_version, write_json
from ovspec_conversion.head import HeadSpec
from ovspec_conversion.quantise import quantise_rows

ARCHITECTURE = "OvspecEagle3"
VERSION = 1


def read(folder: Path, config: dict[str, Any]) -> HeadSpec:
    check_version(config.get("format_version"), VERSION, folder / "config.json")
    tensors = read_tensors(folder)
    for key in sorted(tensors):
        name, _, suffix = key.rpartition(".")
        if suffix in ("row_scale", "column_scale") and name in tensors:
            tensors[name] = tensors[name].astype(np.float32) * tensors.pop(key)
    return specforge.read(folder, config, tensors)


def write(head: HeadSpec, folder: Path) -> None:
    """Stores a head whose embedding and output layer are the target's, as the trainer's are."""
    tensors = specforge.tensors_of(replace(head, embedding=None, output=None))
    # The taps' channels differ in size by hundreds of times, and so do the columns that read them.
    fc = midlayer.NAMES["fc"]
    columns = np.abs(tensors[fc].astype(np.float32)).max(axis=0, keepdims=True).clip(1e-20)
    tensors[fc] = tensors[fc] / columns
    for name in [name for name, tensor in tensors.items() if tensor.ndim == 2]:
        tensors[name], tensors[f"{name}.row_scale"] = quantise_rows(tensors[name])
    tensors[f"{fc}.column_scale"] = columns
    (folder / "model.safetensors").write_bytes(save(tensors))
    config = {"architectures": [ARCHITECTURE], "format_version": VERSION}
    write_json(folder / "config.json", specforge.config_of(head) | config)
