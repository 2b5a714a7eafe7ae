"""Prepares the folder that optimum-intel exports, so that transformers reads it as we do."""

import shutil
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any, get_args

from ovspec_conversion.specs.target import TargetSpec, read_target
from ovspec_conversion.storage.checkpoint import WEIGHTS_KEY, weight_files
from ovspec_conversion.storage.files import read_json, write_json
from ovspec_conversion.storage.hub import ADAPTER_CONFIG
from ovspec_conversion.storage.numbers import with_integers

_SETTINGS = ("*.json", "*.jinja", "*.txt", "*.tiktoken", "*.model", "*.model.v*")
_ROPE_COUNTS = ("original_max_position_embeddings", "mrope_section")
# In these families a layer's type decides only its mask. In others it may pick the layer's RoPE, so
# they keep a window that is never reached until they are paged.
_MASK_ONLY = ("mistral", "ministral3", "phi3", "qwen2", "qwen3", "qwen3_moe", "smollm3")


def stage(checkpoint: Path, output: Path) -> Path:
    """The weights stay where they are, and an index names them by their whole paths. An adapter in
    the folder is left out, since we apply it ourselves."""
    output.mkdir(parents=True)
    for path in {path for pattern in _SETTINGS for path in checkpoint.glob(pattern)}:
        if not path.is_file() or path.name == ADAPTER_CONFIG or path.match("*.index.json"):
            continue
        if path.match("*_config.json"):  # transformers cannot read a byte-order mark.
            write_json(output / path.name, read_json(path))
        else:
            shutil.copyfile(path, output / path.name)
    files = weight_files(checkpoint)
    name = "model.safetensors" if files[0].suffix == ".safetensors" else "pytorch_model.bin"
    places = {str(number): str(path.absolute()) for number, path in enumerate(files)}
    write_json(output / f"{name}.index.json", {"metadata": {}, "weight_map": places})

    config = read_json(checkpoint / "config.json")
    config.pop(WEIGHTS_KEY, None)
    config = _typed(config)
    if config.get("model_type") in _MASK_ONLY:
        config |= _without_long_window(config, read_target(checkpoint))
    write_json(output / "config.json", config)
    return output


def _without_long_window(config: Mapping[str, Any], spec: TargetSpec) -> dict[str, Any]:
    if not spec.windows or spec.sliding_window:
        return {}
    changes: dict[str, Any] = {"sliding_window": None}
    changes |= {"use_sliding_window": False} if "use_sliding_window" in config else {}
    return changes | (
        {"layer_types": ["full_attention"] * spec.layers} if "layer_types" in config else {}
    )


def _typed(config: dict[str, Any], kind: Any = None) -> dict[str, Any]:
    """transformers refuses 20.0 where it wants an integer, and 20 where it wants a float."""
    from transformers import CONFIG_MAPPING

    if isinstance(name := config.get("model_type"), str) and name in CONFIG_MAPPING:
        kind = CONFIG_MAPPING[name]
    types = {each.name: each.type for each in fields(kind)} if is_dataclass(kind) else {}
    parts = getattr(kind, "sub_configs", {})

    def typed(key: str, value: Any) -> Any:
        if key in parts and isinstance(value, dict):
            return _typed(value, parts[key])
        if key in ("rope_parameters", "rope_scaling") and isinstance(value, dict):
            return value | {n: with_integers(value[n]) for n in _ROPE_COUNTS if n in value}
        return value if _takes_floats(types.get(key)) else with_integers(value)

    return {key: typed(key, value) for key, value in config.items()}


def _takes_floats(annotation: object) -> bool:
    return annotation is float or any(map(_takes_floats, get_args(annotation)))
