"""Tells which method of drafting a model is for, if any."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ovspec_conversion.storage.checkpoint import CONSOLIDATED, Checkpoint, has_weights
from ovspec_conversion.storage.files import read_json

EAGLE3, EAGLE1, MISTRAL, ASSISTANT = "eagle3", "eagle", "mistral-eagle", "gemma4-assistant"
DFLASH, DSPARK, MODEL = "dflash", "dspark", "model"
TITLES = {
    EAGLE3: "EAGLE3",
    EAGLE1: "EAGLE-1",
    MISTRAL: "Mistral EAGLE",
    ASSISTANT: "Gemma 4 assistant",
    DFLASH: "DFlash",
    DSPARK: "DSpark",
    MODEL: "small model",
    "peagle": "P-EAGLE",
    "domino": "Domino",
    "medusa": "Medusa",
    "mlpspeculator": "MLP speculator",
}
# What each of the others would need.
MISSING = {
    "peagle": "drafting all depths in one pass from mask states",
    "domino": "its recurrent correction of the logits",
    "medusa": "an output layer for each depth",
    "mlpspeculator": "a projection for each depth",
}
STATED = "drafting_method"  # in the config of a converted draft
PARAMS = "params.json"
# By a word in the config's names, in the order to try them.
_WORDS = {word: word for word in (*MISSING, DSPARK, DFLASH, EAGLE3, EAGLE1)}
_WORDS |= {"gemma4assistant": ASSISTANT, "gemma4unifiedassistant": ASSISTANT}
_MISTRALS_KEYS = {
    "dim": "hidden_size",
    "n_layers": "num_hidden_layers",
    "n_heads": "num_attention_heads",
    "norm_eps": "rms_norm_eps",
    "activation": "hidden_act",
}


def read_config(path: Path) -> dict[str, Any]:
    """Of a folder or from a file. Mistral's keys also get transformers' names."""
    if path.is_dir():
        only_theirs = (path / CONSOLIDATED).exists() and not any(path.glob("model*.safetensors"))
        mistrals = (path / PARAMS).exists() and (only_theirs or not (path / "config.json").exists())
        path /= PARAMS if mistrals else "config.json"
    config = read_json(path)
    renamed = _MISTRALS_KEYS.items() if "n_layers" in config else ()
    return {new: config[old] for old, new in renamed if old in config} | config


def architecture_of(config: Mapping[str, Any]) -> str:
    names = config.get("architectures") or config.get("model_type") or "unnamed"
    return str(names[0] if isinstance(names, list) else names)


def method_of(config: Mapping[str, Any], folder: Path | None = None) -> str | None:
    """None for an ordinary model. The folder's tensors settle what a config leaves open."""
    if config.get(STATED) in tuple(TITLES):
        return str(config[STATED])
    if config.get("parallel_drafting"):
        return "peagle"
    block = config.get("dflash_config")
    names = [architecture_of(config), config.get("speculators_model_type")]
    names += [block.get("projector_type"), DFLASH] if isinstance(block, dict) else []
    spelt = " ".join(map(str, names)).lower().replace("_", "")
    if method := next((method for word, method in _WORDS.items() if word in spelt), None):
        return method
    if "draft_vocab_size" in config:
        return EAGLE3

    # These two are saved as ordinary models of very few layers.
    layers, mistrals = config.get("num_hidden_layers"), "n_layers" in config
    if type(layers) is not int or layers > 4:
        return None
    if tensors := folder and has_weights(folder) and Checkpoint(folder).shapes:
        marks = {"eagle_linear.weight": MISTRAL, "fc.weight": EAGLE1, "model.fc.weight": EAGLE1}
        return next((method for name, method in marks.items() if name in tensors), None)
    return MISTRAL if mistrals else EAGLE1 if layers == 1 else None
