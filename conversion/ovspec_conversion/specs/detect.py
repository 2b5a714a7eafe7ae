"""Reads a model's config, and detects which drafting method the model is for, if any."""

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from ovspec_conversion.specs.methods import METHODS, STATED, Method
from ovspec_conversion.storage.checkpoint import CONSOLIDATED, Checkpoint, has_weights
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.ir import is_ir
from ovspec_conversion.storage.numbers import with_integers

PARAMS = "params.json"  # the config of a checkpoint in Mistral's own format
_MISTRALS_KEYS = {
    "dim": "hidden_size",
    "n_layers": "num_hidden_layers",
    "n_heads": "num_attention_heads",
    "norm_eps": "rms_norm_eps",
    "activation": "hidden_act",
}


def read_config(path: Path) -> dict[str, Any]:
    """The config of a folder, or a config file. Mistral's keys are also given transformers'
    names."""
    if path.is_dir():
        only_theirs = (path / CONSOLIDATED).exists() and not any(path.glob("model*.safetensors"))
        mistrals = (path / PARAMS).exists() and (only_theirs or not (path / "config.json").exists())
        path /= PARAMS if mistrals else "config.json"
    config: dict[str, Any] = with_integers(read_json(path))
    renamed = _MISTRALS_KEYS.items() if "n_layers" in config else ()
    return {new: config[old] for old, new in renamed if old in config} | config


def architecture_of(config: Mapping[str, Any]) -> str:
    names = config.get("architectures") or config.get("model_type") or "unnamed"
    return str(names[0] if isinstance(names, list) else names)


def method_of(config: Mapping[str, Any], folder: Path | None = None) -> str | None:
    """A key of METHODS, or None for an ordinary model. If the config leaves the method open, the
    names of the tensors in `folder` decide."""
    if config.get(STATED) in tuple(METHODS):
        return str(config[STATED])
    names = _names_in(config)
    if method := (
        _first(lambda row: row.flag and config.get(row.flag))
        or _first(lambda row: any(word in names for word in row.words))
        or _first(lambda row: row.key and row.key in config)
    ):
        return method

    # Some heads are saved as ordinary models of very few layers.
    layers = config.get("num_hidden_layers")
    if type(layers) is not int or layers > 4:
        return None
    if folder and has_weights(folder) and (tensors := Checkpoint(folder).shapes):
        return _first(lambda row: any(name in tensors for name in row.tensors))
    return _first(lambda row: row.guess and row.guess(config))


def has_mtp(folder: Path) -> bool:
    """Whether a target's checkpoint carries a dense multi-token prediction layer."""
    wanted = {"mtp.pre_fc_norm_hidden.weight", "mtp.layers.0.mlp.up_proj.weight"}
    return not is_ir(folder) and has_weights(folder) and wanted <= Checkpoint(folder).shapes.keys()


def _names_in(config: Mapping[str, Any]) -> str:
    """Every name that the config gives its model, in lower case and without underscores."""
    names = [architecture_of(config), config.get("speculators_model_type")]
    for name, row in METHODS.items():
        if row.section and isinstance(section := config.get(row.section), dict):
            names += [section.get("projector_type"), name]
    return " ".join(map(str, names)).lower().replace("_", "")


def _first(matches: Callable[[Method], object]) -> str | None:
    return next((name for name, row in METHODS.items() if matches(row)), None)
