"""Tells from a configuration which method of drafting a model is for, if any."""

from collections.abc import Mapping
from typing import Any

EAGLE3 = "eagle3"
# By a word in the architecture's name, in the order to try them.
TITLES = {
    "peagle": "P-EAGLE",
    "dspark": "DSpark",
    "dflash": "DFlash",
    EAGLE3: "EAGLE3",
    "eagle": "EAGLE-1",
    "medusa": "Medusa",
}


def architecture_of(config: Mapping[str, Any]) -> str:
    names = config.get("architectures")
    return str(names[0] if isinstance(names, list) and names else names)


def method_of(config: Mapping[str, Any]) -> str | None:
    """None for an ordinary model."""
    name = f"{architecture_of(config)} {config.get('speculators_model_type')}".lower()
    if config.get("parallel_drafting"):
        return "peagle"
    if method := next((word for word in TITLES if word in name), None):
        return method
    if "draft_vocab_size" in config:
        return EAGLE3
    return None
