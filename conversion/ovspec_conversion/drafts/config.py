"""Reads the values that the configs of all drafting methods have in common.

A bad value raises ValueError with the rest of a sentence, which `naming` completes.
"""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from ovspec_conversion.specs.decoder import ACTIVATIONS
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.storage.errors import OvspecError

Config = Mapping[str, Any]
ConfigOverrides = Mapping[str, Any]  # replacement values for some fields of HeadConfig
LastNorm = Literal["before the output layer", "fed back too", "unused"]


@dataclass(frozen=True)
class HeadConfig:
    """The properties of a head that its tensors do not show."""

    raw: Config  # the whole config, with the layers' keys at the top level
    taps: tuple[int, ...] | None
    rope: Rope
    last_norm: LastNorm = "before the output layer"
    other_last_norm: LastNorm | None = None  # what other engines take the same config to mean
    # each layer's window, 0 for none; the last applies to any further layers
    windows: tuple[int, ...] = ()
    interleaved: bool = False  # RoPE's pairs are neighbouring channels, not half a head apart.


def llama_config(config: Config, taps: tuple[int, ...] | None, **rest: Any) -> HeadConfig:
    if config.get("quantization_config"):
        raise ValueError("is already quantised; use its original checkpoint")
    window, kinds = config.get("sliding_window"), config.get("layer_types")
    if not isinstance(kinds, list):
        kinds = ["sliding_attention"] if config.get("use_sliding_window") else []
    windows: tuple[int, ...] = ()
    if window and "sliding_attention" in kinds:
        size = int(positive(config, "sliding_window"))
        windows = tuple(size * (kind == "sliding_attention") for kind in kinds)
    interleaved = not config.get("rope_is_neox_style", config.get("is_neox_style", True))
    plain = HeadConfig(config, taps, Rope.read(config), windows=windows, interleaved=interleaved)
    return replace(plain, **rest)


def named_taps(config: Config, key: str, *, outputs: bool) -> tuple[int, ...] | None:
    """The taps that a config names, as layer inputs. `outputs` says that the config numbers layers
    by their outputs; layer i's output is layer i + 1's input."""
    nested = config.get("eagle_config")
    ids = (isinstance(nested, dict) and nested.get(key)) or config.get(key)
    if ids and not (isinstance(ids, list) and all(type(layer) is int for layer in ids)):
        raise ValueError(f"has {key} = {ids!r:.40}; give a list of layers")
    return tuple(sorted(layer + outputs for layer in ids)) if ids else None


def activation_of(config: Config) -> str:
    name = config.get("hidden_act") or config.get("hidden_activation") or "silu"
    if name not in ACTIVATIONS:
        raise ValueError(
            f"has the hidden_act {name!r:.40}, and only {', '.join(ACTIVATIONS)} are supported; "
            "use another head"
        )
    return str(name)


def positive(config: Config, key: str, default: float | None = None) -> float:
    value = config.get(key, default)
    if not isinstance(value, int | float) or not 0 < value < 2**63:
        raise ValueError(f"needs a positive number for {key} in config.json; set it")
    return float(value)


@contextmanager
def naming(source: Path) -> Iterator[None]:
    """Turns a ValueError, whose message continues "The head X ...", into an OvspecError."""
    try:
        yield
    except OvspecError:
        raise
    except ValueError as problem:
        raise OvspecError(f"The head {source} {problem}.") from None
