"""The weight files of a checkpoint, whatever their format. No code in them is ever run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from ovspec_conversion.errors import OvspecError, require
from ovspec_conversion.files import read_json

Tensors = dict[str, NDArray[Any]]


def weight_files(folder: Path) -> list[Path]:
    for name in ("model.safetensors", "pytorch_model.bin"):
        index = folder / f"{name}.index.json"
        if index.is_file():
            shards = read_json(index).get("weight_map", {}).values()
            return sorted({folder / Path(shard).name for shard in shards})
        if (folder / name).is_file():
            return [folder / name]
    raise OvspecError(
        f"{folder} holds no model (no model.safetensors, pytorch_model.bin or "
        "openvino_model.xml); give the folder of a checkpoint or of a converted model."
    )


def check_weights(folder: Path) -> None:
    """Finds a missing or cut-off file from its header, before any slow work."""
    for path in weight_files(folder):
        if path.suffix == ".safetensors":
            with _open(path):
                pass


def read_tensors(folder: Path) -> Tensors:
    tensors: Tensors = {}
    for path in weight_files(folder):
        if path.suffix == ".safetensors":
            with _open(path) as file:
                tensors |= {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        else:
            tensors |= _read_pickle(path)
    return tensors


@contextmanager
def _open(path: Path) -> Iterator[Any]:
    try:
        with safe_open(path, framework="numpy") as file:
            yield file
    except (SafetensorError, OSError):
        raise OvspecError(
            f"{path} is missing, truncated or damaged; download or copy it again."
        ) from None


def _read_pickle(path: Path) -> Tensors:
    require("torch", extra="convert", to=f"read {path.name}")
    import torch

    try:
        state = torch.load(path, map_location="cpu", weights_only=True)
        return {
            name: (tensor.float() if tensor.dtype == torch.bfloat16 else tensor).detach().numpy()
            for name, tensor in state.items()
        }
    except Exception:  # What a damaged pickle raises depends on where it breaks.
        raise OvspecError(
            f"{path} is truncated, or holds more than plain tensors; "
            "download it again, or save it as model.safetensors."
        ) from None
