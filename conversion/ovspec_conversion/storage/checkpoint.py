"""The weight files of a checkpoint, whatever their format. No code in them is ever run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from ovspec_conversion.storage import float8
from ovspec_conversion.storage.errors import OvspecError, require
from ovspec_conversion.storage.files import check_not_pointer, read_json
from ovspec_conversion.storage.gguf import INDEX

if TYPE_CHECKING:
    from ovspec_conversion.storage.gguf.folder import GgufTensors

Tensors = dict[str, NDArray[Any]]
CONSOLIDATED = "consolidated.safetensors"  # Mistral's name for its weights
NAMED_TEMPLATES = "additional_chat_templates"  # the one subfolder that belongs to a checkpoint
# Where NeMo keeps a head's draft vocabulary, in the order to look.
TOKEN_FILES = ("eagle_meta.pt", "eagle3_meta.pt", "speculative_token_map.pt")
_FILES = ("model.safetensors", "pytorch_model.bin", CONSOLIDATED)


def has_weights(folder: Path) -> bool:
    names = (*_FILES, INDEX)
    return any((folder / name).is_file() or _index(folder, name).is_file() for name in names)


class Checkpoint:
    """A folder's weight files. Opening reads their headers, so a missing or truncated file is found
    before any slow work."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        # of safetensors only, since a pickle has no header
        self.shapes: dict[str, tuple[int, ...]] = {}
        self._places: dict[str, Path] = {}
        self._pickles: list[Path] = []
        self.gguf = _gguf_tensors(folder)
        if self.gguf:
            self.shapes = {name: stored.shape for name, stored in self.gguf.stored.items()}
        eight_bit = []
        for path in () if self.gguf else _weight_files(folder):
            check_not_pointer(path)
            if path.suffix != ".safetensors":
                self._pickles.append(path)
                continue
            with _open(path) as file:
                for name in file.keys():  # noqa: SIM118
                    self.shapes[name] = tuple(file.get_slice(name).get_shape())
                    self._places[name] = path
                    eight_bit += [name] * (file.get_slice(name).get_dtype() == float8.DTYPE)
        # FP8 weights are returned already scaled, so their scales are hidden from `shapes`.
        self._scales = {n: s for n in eight_bit if (s := float8.scale_name(n, self.shapes))}
        if scales := set(self._scales.values()):
            scales |= {name for name in self.shapes if name.endswith(float8.OF_ACTIVATIONS)}
            self.shapes = {name: s for name, s in self.shapes.items() if name not in scales}

    @property
    def is_float8(self) -> bool:
        return bool(self._scales)

    def __getitem__(self, name: str) -> NDArray[Any]:
        if self.gguf:
            return self.gguf[name]
        if name in self._scales:
            return float8.read(self._places[name], name, self[self._scales[name]])
        # Opened for each tensor, so that what has been read does not also stay mapped.
        with _open(self._places[name]) as file:
            try:
                tensor: NDArray[Any] = file.get_tensor(name)
            except (TypeError, AttributeError):
                raise OvspecError(
                    f"{self.folder} has {name} as {file.get_slice(name).get_dtype()}, which cannot "
                    "be read; use a checkpoint in 16 or 32 bits."
                ) from None
        return tensor

    def tensors(self, prefix: str = "") -> Tensors:
        """With a `prefix`, only the safetensors that have it, and by the rest of their names."""
        tensors = {n.removeprefix(prefix): self[n] for n in self.shapes if n.startswith(prefix)}
        for path in self._pickles:
            loaded = read_pickle(path)
            if not (isinstance(loaded, dict) and all(hasattr(t, "shape") for t in loaded.values())):
                raise _not_plain(path)
            tensors |= loaded
        return tensors


def read_safetensors(path: Path) -> Tensors:
    check_not_pointer(path)
    with _open(path) as file:
        return {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118


def _gguf_tensors(folder: Path) -> "GgufTensors | None":
    if not (folder / INDEX).is_file():
        return None
    from ovspec_conversion.storage.gguf.folder import GgufTensors  # `gguf` is slow to import.

    return GgufTensors(folder)


def read_pickle(path: Path) -> Any:
    """Loads a PyTorch pickle without running code from it. Tensors become numpy arrays."""
    check_not_pointer(path)
    require("torch", extra="convert", to=f"read {path.name}")
    import torch

    def plain(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: plain(each) for key, each in value.items()}
        if not isinstance(value, torch.Tensor):
            return value
        if value.dtype == torch.bfloat16:
            return value.detach().view(torch.int16).numpy().view("bfloat16")
        return value.detach().numpy()

    try:
        return plain(torch.load(path, map_location="cpu", weights_only=True))
    except Exception:  # What a damaged pickle raises depends on where it breaks.
        raise _not_plain(path) from None


def _not_plain(path: Path) -> OvspecError:
    return OvspecError(
        f"{path} is truncated, or holds more than plain tensors; "
        "download it again, or save it as model.safetensors."
    )


def _index(folder: Path, name: str) -> Path:
    return folder / f"{name}.index.json"


def _weight_files(folder: Path) -> list[Path]:
    for name in _FILES:
        if (index := _index(folder, name)).is_file():
            shards = read_json(index).get("weight_map")
            if not (shards and isinstance(shards, dict)):
                raise OvspecError(f"{index} has no weight_map; download or copy it again.")
            return sorted({folder / Path(str(shard)).name for shard in shards.values()})
        if (folder / name).is_file():
            return [folder / name]
    raise OvspecError(
        f"{folder} holds no model (no model.safetensors, pytorch_model.bin or "
        "openvino_model.xml); give the folder of a checkpoint or of a converted model."
    )


@contextmanager
def _open(path: Path) -> Iterator[Any]:
    try:
        with safe_open(path, framework="numpy") as file:
            yield file
    except (SafetensorError, OSError):
        raise OvspecError(
            f"{path} is missing, truncated or damaged; download or copy it again."
        ) from None
