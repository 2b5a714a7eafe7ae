"""Reads a LoRA adapter as PEFT saves it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.storage.checkpoint import read_tensors
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.hub import ADAPTER_CONFIG, ADAPTER_FILES, Source, locate
from ovspec_conversion.storage.lora_config import MERGE, LoraConfig
from ovspec_conversion.storage.numbers import is_float, weight_problem

# A module of the text model's layers. A vision or audio encoder has layers of the same names.
TEXT_MODULE = re.compile(r"(?:(?:base_|language_|text_)?model\.)*(?P<module>layers\.\d+\..+)")
_HALF = re.compile(
    rf"(?:base_model\.model\.)?(?P<path>{TEXT_MODULE.pattern})\.lora_(?P<half>[AB])(?:\.\w+)?\.weight"
)


class Update(NamedTuple):
    """What is added to a matrix: up @ down."""

    down: NDArray[np.float32]  # [rank, inputs]
    up: NDArray[np.float32]  # [rows, rank], already scaled


@dataclass(frozen=True)
class Lora:
    file: Path
    scale: float | None = None  # None for the one that the adapter's config gives

    @property
    def folder(self) -> Path | None:
        """Where the adapter's other files are. A file with no config beside it stands alone."""
        return self.file.parent if self.file.with_name(ADAPTER_CONFIG).exists() else None

    def updates(self) -> dict[str, Update]:
        """By the module's name from `layers.` on."""
        has_config = self.folder or self.scale is None
        stated = read_json(self.file.with_name(ADAPTER_CONFIG)) if has_config else {}
        try:
            return self._updates(LoraConfig(stated))
        except OvspecError:
            raise
        except ValueError as problem:
            raise OvspecError(f"The adapter {self.file} {problem}.") from None

    def check_fits(self, shapes: Mapping[str, tuple[int, ...]]) -> None:
        """`shapes` are the target's matrices, by the names that `updates` uses."""
        for module, (down, up) in self.updates().items():
            if (found := shapes.get(module)) != (shape := (len(up), down.shape[1])):
                raise OvspecError(
                    f"The adapter {self.file} is for another model: its {module} is {list(shape)}, "
                    f"and this model has {list(found) if found else 'none'}; "
                    "use the model that it was trained on."
                )

    def _updates(self, config: LoraConfig) -> dict[str, Update]:
        updates = {}
        for (path, module), pair in self._pairs(config).items():
            if not config.adapts(path):
                continue
            if len(pair) < 2 or len(pair["A"]) != pair["B"].shape[1] or module in updates:
                raise ValueError(f"has no matching A and B for {module}; download it again")
            with np.errstate(all="ignore"):  # An overflow is reported below.
                up = config.scale(path, len(pair["A"]), self.scale) * pair["B"]
            if problem := weight_problem(f"{module}.lora_B once it is scaled", up, half=True):
                raise ValueError(problem)
            updates[module] = Update(pair["A"], up)
        if not updates:
            raise ValueError("has no tensors for its target_modules; download it again")
        return updates

    def _pairs(self, config: LoraConfig) -> dict[tuple[str, str], dict[str, NDArray[np.float32]]]:
        """A and B, by their module's whole name and its name from `layers.` on."""
        pairs: dict[tuple[str, str], dict[str, NDArray[np.float32]]] = {}
        for name, tensor in read_tensors(self.file).items():
            if not (found := _HALF.fullmatch(name)) or tensor.ndim != 2:
                cause = "sets bias and " * (config.trains_biases and name.endswith(".bias"))
                raise ValueError(
                    f"{cause}has {name:.100}, and only plain LoRA on a text model's layers is "
                    f"supported; {MERGE}"
                )
            if not (is_float(tensor) and tensor.size):
                raise ValueError(
                    f"has {name} as {tensor.dtype} {list(tensor.shape)}; "
                    "use a copy in 16 or 32 bits, with a rank of 1 or more"
                )
            if problem := weight_problem(name, tensor, half=True):
                raise ValueError(problem)
            pair = pairs.setdefault((found["path"], found["module"]), {})
            if found["half"] in pair:
                raise ValueError(f"holds several adapters for {found['module']}; save only one")
            pair[found["half"]] = tensor.astype(np.float32)
        return pairs


def find_lora(source: Source, scale: float | None = None) -> Lora:
    """`source` is an adapter's file, its folder or its Hugging Face id."""
    if (path := Path(source).expanduser()).is_file():
        return Lora(path, scale)
    folder = locate(source)
    for name in ADAPTER_FILES:
        if (folder / name).is_file():
            return Lora(folder / name, scale)
    raise OvspecError(f"{source} has no {ADAPTER_FILES[0]}; give a LoRA adapter that PEFT saved.")
