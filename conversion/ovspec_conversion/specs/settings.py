"""Reads a config's values by type. A bad one raises ValueError with the rest of a sentence whose
subject is the config."""

from collections.abc import Callable, Mapping
from typing import Any

Config = Mapping[str, Any]


def number(config: Config, key: str, default: float | None = None) -> float:
    value = config.get(key)
    if not value and default is not None and value in (None, default):
        return default
    if not isinstance(value, int | float) or not 0 < value < 2**31:
        raise ValueError(f"needs a positive number for {key}; set it")
    return value


def count(config: Config, key: str, default: int | None = None) -> int:
    if (value := number(config, key, default)) % 1:
        raise ValueError(f"needs a whole number for {key}; set it")
    return int(value)


def by_layer(config: Config, key: str, usual: Callable[[int], Any]) -> list[Any]:
    """The list under `key`, or else the `usual` value for each layer's number."""
    layers = count(config, "num_hidden_layers")
    values = config.get(key) or [usual(layer) for layer in range(layers)]
    if not isinstance(values, list) or len(values) < layers:
        raise ValueError(f"needs a value for each layer in {key}; correct it")
    return values[:layers]
