"""Reads FP8 weights, which have one scale for each tensor or for each block."""

import json
from collections.abc import Container
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
from numpy.typing import NDArray

DTYPE = "F8_E4M3"
OF_ACTIVATIONS = ("activation_scale", "input_scale", "qscale_act")


def scale_name(name: str, names: Container[str]) -> str | None:
    mistrals = name.removesuffix("weight") + "qscale_weight"
    return next((n for n in (f"{name}_scale_inv", f"{name}_scale", mistrals) if n in names), None)


def read(path: Path, name: str, scales: NDArray[Any]) -> NDArray[Any]:
    """The scaled tensor in bfloat16. safetensors has checked the file, but cannot return FP8 to
    numpy."""
    with path.open("rb") as file:
        entry = json.loads(file.read(int.from_bytes(file.read(8), "little")))[name]
        start, end = entry["data_offsets"]
        codes = np.fromfile(file, np.uint8, end - start, offset=start)
    weights = codes.view(ml_dtypes.float8_e4m3fn).reshape(entry["shape"]).astype(np.float32)
    scales = scales.reshape(scales.shape + (1,) * (weights.ndim - scales.ndim))
    for axis, (size, count) in enumerate(zip(weights.shape, scales.shape, strict=True)):
        if count > 1:
            block = 1 << (-(-size // count) - 1).bit_length()  # The last block may be shorter.
            scales = scales.take(np.arange(size) // block, axis)
    weights *= scales.astype(np.float32)
    return np.asarray(weights, ml_dtypes.bfloat16)
