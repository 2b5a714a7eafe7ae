"""From GenAI's AdapterConfig to the adapters that conversion applies."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import openvino_genai

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.lora import Lora

# A config hands back only anonymous copies of its adapters, so the originals are kept to ask it by.
_FILES: list[tuple["Adapter", Path]] = []


class Adapter(openvino_genai.Adapter):  # type: ignore[misc]
    """GenAI's adapter, which here also remembers its file."""

    def __init__(self, *arguments: Any, **named: Any) -> None:
        super().__init__(*arguments, **named)
        for source in (*arguments, *named.values()):
            if isinstance(source, str | bytes | os.PathLike):
                _FILES.append((self, Path(os.fsdecode(source)).absolute()))


def loras_of(config: object) -> list[Lora]:
    """As in GenAI, an adapter's alpha is the whole factor on its update."""
    if config is None:
        return []
    if not isinstance(config, openvino_genai.AdapterConfig):
        raise OvspecError(f"adapters is a {type(config).__name__}; give an ovspec.AdapterConfig.")
    loras = []
    for adapter, file in _FILES:
        with suppress(RuntimeError):  # The adapter is not in this config.
            loras.append(Lora(file, config.get_alpha(adapter)))
    if len(loras) != len(config.get_adapters()):
        raise OvspecError("An adapter's file is unknown; make each one with ovspec.Adapter(path).")
    return loras
