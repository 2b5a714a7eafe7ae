"""Reads a LoRA adapter as PEFT saves it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from math import isfinite
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.storage.checkpoint import read_safetensors
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.hub import ADAPTER_CONFIG, Source, locate

_WEIGHTS = "adapter_model.safetensors"
_NAME = re.compile(r"(?!.*vis(?:ion|ual))(?:.*\.)?(layers\.\d+\..+)\.lora_([AB])(?:\.\w+)?\.weight")


class Update(NamedTuple):
    """What is added to a matrix: up @ down."""

    down: NDArray[np.float32]  # [rank, inputs]
    up: NDArray[np.float32]  # [rows, rank], already scaled


@dataclass(frozen=True)
class Lora:
    file: Path
    scale: float | None = None  # None for the one that the adapter's config gives

    def updates(self) -> dict[str, Update]:
        """By the module's name from `layers.` on."""
        path = self.file.with_name(ADAPTER_CONFIG)
        config = read_json(path) if self.scale is None or path.exists() else {}
        halves: dict[str, dict[str, NDArray[np.float32]]] = {}
        for name, tensor in read_safetensors(self.file).items():
            if not (found := _NAME.fullmatch(name)) or tensor.ndim != 2:
                raise self._refusal(
                    f"has {name:.100}, and only plain LoRA on a text model's layers is supported",
                    "merge it with PEFT, and convert the result",
                )
            half = halves.setdefault(found[1], {})[found[2]] = tensor.astype(np.float32)
            if not np.isfinite(half).all():
                raise self._refusal(f"has NaN or infinity in {found[1]}", "train it again")
        updates = {}
        for module, pair in halves.items():
            if len(pair) < 2 or len(pair["A"]) != pair["B"].shape[1]:
                raise self._refusal(f"has no matching A and B for {module}", "download it again")
            scale = self._scale(config, module, len(pair["A"]))
            updates[module] = Update(pair["A"], scale * pair["B"])
        if not updates:
            raise self._refusal("is empty", "download it again")
        return updates

    def check_fits(self, shapes: Mapping[str, tuple[int, ...]]) -> None:
        """`shapes` are the target's matrices, by the names that `updates` uses."""
        for module, (down, up) in self.updates().items():
            if (found := shapes.get(module)) != (shape := (len(up), down.shape[1])):
                raise self._refusal(
                    f"is for another model: its {module} is {list(shape)}, and this model "
                    + (f"has {list(found)}" if found else "has none"),
                    "use the model that it was trained on",
                )

    def _scale(self, config: Mapping[str, Any], module: str, rank: int) -> float:
        if self.scale is not None:
            return self.scale
        alpha = config.get("lora_alpha")
        for pattern, value in (config.get("alpha_pattern") or {}).items():
            if re.fullmatch(rf"(.*\.)?({pattern})", f"model.{module}"):
                alpha = value
                break
        if not isinstance(alpha, int | float) or not isfinite(alpha):
            raise self._refusal(f"has no number for lora_alpha in {ADAPTER_CONFIG}", "set it")
        return float(alpha / (rank**0.5 if config.get("use_rslora") else rank))

    def _refusal(self, problem: str, cure: str) -> OvspecError:
        return OvspecError(f"The adapter {self.file} {problem}; {cure}.")


def find_lora(source: Source, scale: float | None = None) -> Lora:
    """`source` is an adapter's file, its folder or its Hugging Face id."""
    path = Path(source).expanduser()
    file = path if path.is_file() else locate(source) / _WEIGHTS
    if not file.is_file():
        raise OvspecError(f"{source} has no {_WEIGHTS}; give a LoRA adapter that PEFT saved.")
    return Lora(file, scale)
