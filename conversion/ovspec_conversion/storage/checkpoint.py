"""The weight files of a checkpoint, whatever their format. No code in them is ever run."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path, PureWindowsPath
from typing import TYPE_CHECKING, Any

import ml_dtypes  # noqa: F401  (teaches numpy bfloat16)
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

from ovspec_conversion.storage import float8
from ovspec_conversion.storage.errors import OvspecError, require
from ovspec_conversion.storage.files import check_not_pointer, read_json
from ovspec_conversion.storage.gguf import INDEX
from ovspec_conversion.storage.numbers import weight_problem

if TYPE_CHECKING:
    from ovspec_conversion.storage.gguf.folder import GgufTensors

Tensors = dict[str, NDArray[Any]]
CONSOLIDATED = "consolidated.safetensors"  # Mistral's name for its weights
NAMED_TEMPLATES = "additional_chat_templates"  # the one subfolder that belongs to a checkpoint
# Where NeMo keeps a head's draft vocabulary, in the order to look.
TOKEN_FILES = ("eagle_meta.pt", "eagle3_meta.pt", "speculative_token_map.pt")
WEIGHTS_KEY = "transformers_weights"  # by which a config names its own weights file
_SHARDED = ".index.json"
_PART_VALUES = 1 << 24
# The first that exists wins, as in transformers.
_FILES = [
    name + end
    for name in ("model.safetensors", "pytorch_model.bin", CONSOLIDATED)
    for end in ("", _SHARDED)
]


def has_weights(folder: Path) -> bool:
    return any((folder / name).is_file() for name in (INDEX, *weight_names(folder)))


def weight_names(folder: Path) -> list[str]:
    """The files that may hold a folder's weights or list their shards, the winner first."""
    path = folder / "config.json"
    named = read_json(path).get(WEIGHTS_KEY) if path.is_file() else None
    if named is None:
        return _FILES
    if not str(named).removesuffix(_SHARDED).endswith(".safetensors"):
        raise OvspecError(f"{path} has a {WEIGHTS_KEY} that is no safetensors file; correct it.")
    return [_inside(named, path)]


def shard_names(folder: Path, name: str) -> list[str]:
    """The files that one of `weight_names` stands for: itself, or the shards that it lists."""
    if not name.endswith(_SHARDED):
        return [name]
    shards = read_json(folder / name).get("weight_map")
    if not (shards and isinstance(shards, dict)):
        raise OvspecError(f"{folder / name} has no weight_map; download or copy it again.")
    return sorted(_inside(shard, folder / name) for shard in set(map(str, shards.values())))


def weight_files(folder: Path) -> list[Path]:
    names = weight_names(folder)
    for name in names:
        if (folder / name).is_file():
            return [folder / shard for shard in shard_names(folder, name)]
    if names != _FILES:
        raise OvspecError(
            f"{folder} has no {names[0]}, which {WEIGHTS_KEY} in its config.json names; "
            "download or copy it again."
        )
    raise OvspecError(
        f"{folder} holds no model (no model.safetensors, pytorch_model.bin or "
        "openvino_model.xml); give the folder of a checkpoint or of a converted model."
    )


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
        self.files = [] if self.gguf else weight_files(folder)
        for path in self.files:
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
        return self.checked(name, self._read(name))

    def checked(self, name: str, tensor: NDArray[Any], *, half: bool = False) -> NDArray[Any]:
        """Refuses values that are not finite, or with `half`, would not be in float16."""
        if problem := weight_problem(name, tensor, half=half):
            raise OvspecError(f"{self.gguf.file if self.gguf else self.folder} {problem}.")
        return tensor

    def _read(self, name: str) -> NDArray[Any]:
        if self.gguf:
            return self.gguf[name]
        if name in self._scales:
            return float8.read(self._places[name], name, self[self._scales[name]])
        # Opened for each tensor, so that what has been read does not also stay mapped.
        with _open(self._places[name]) as file:
            return _tensor(file, name, self._places[name])

    def in_parts(self, name: str) -> Iterator[NDArray[Any]]:
        """A matrix's rows, a few megabytes at a time, and unchecked."""
        rows, width = self.shapes[name]
        step = max(_PART_VALUES // width, 1)
        if self.gguf:
            counts = [min(step, rows - start) for start in range(0, rows, step)]
            yield from (part.floats() for part in self.gguf.stored[name].split(counts))
        elif name in self._scales or rows <= step:
            yield self._read(name)
        else:
            for start in range(0, rows, step):
                with _open(self._places[name]) as file:
                    yield file.get_slice(name)[start : min(start + step, rows)]

    def tensors(self, prefix: str = "") -> Tensors:
        """With a `prefix`, only the safetensors that have it, and by the rest of their names."""
        tensors = {n.removeprefix(prefix): self[n] for n in self.shapes if n.startswith(prefix)}
        return tensors | {name: self.checked(name, tensor) for name, tensor in self.pickled()}

    def pickled(self) -> Iterator[tuple[str, NDArray[Any]]]:
        """The tensors that are not in `shapes`, unchecked. One file is in memory at a time."""
        for path in self._pickles:
            yield from read_tensors(path).items()


def read_tensors(path: Path) -> Tensors:
    """All of one file, which is a pickle if its name ends in .bin, and otherwise safetensors."""
    if path.suffix == ".bin":
        loaded = read_pickle(path)
        if not (isinstance(loaded, dict) and all(hasattr(t, "shape") for t in loaded.values())):
            raise _not_plain(path)
        return loaded
    check_not_pointer(path)
    with _open(path) as file:
        return {name: _tensor(file, name, path) for name in file.keys()}  # noqa: SIM118


def _tensor(file: Any, name: str, path: Path) -> NDArray[Any]:
    try:
        tensor: NDArray[Any] = file.get_tensor(name)
    except (TypeError, AttributeError):
        raise OvspecError(
            f"{path} has {name} as {file.get_slice(name).get_dtype()}, which cannot be read; "
            "use a copy in 16 or 32 bits."
        ) from None
    return tensor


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


def _inside(name: str, stated_in: Path) -> str:
    """A file's name, which may lead into a subfolder but never out of the checkpoint."""
    path = PureWindowsPath(name)  # It knows both kinds of separator.
    if path.anchor or ".." in path.parts:
        raise OvspecError(f"{stated_in} names {name:.80}, which is outside its folder; correct it.")
    return path.as_posix()


@contextmanager
def _open(path: Path) -> Iterator[Any]:
    try:
        with safe_open(path, framework="numpy") as file:
            yield file
    except (SafetensorError, OSError):
        raise OvspecError(
            f"{path} is missing, truncated or damaged; download or copy it again."
        ) from None
