"""Rotary position embeddings, as a transformers configuration describes them."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from math import ceil, floor, log, pi, sqrt
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

Rates = NDArray[np.float64]


@dataclass(frozen=True)
class Rope:
    theta: float = 10_000.0
    kind: str = "default"
    # the settings of that kind of scaling
    parameters: Mapping[str, Any] = field(default_factory=dict)
    # For multimodal RoPE, the axis (time, height or width) that rotates each pair of channels.
    axes: tuple[int, ...] = ()

    @classmethod
    def read(cls, config: Mapping[str, Any]) -> Self:
        """Raises ValueError with the rest of a sentence whose subject is the model."""
        given = config.get("rope_parameters") or config.get("rope_scaling") or {}
        if not isinstance(given, dict):
            raise ValueError("has a rope_scaling that is not an object; correct it")
        given = given.get("full_attention", given)  # Gemma has one for each kind of layer.
        found = {key: config[key] for key in _AT_TOP_LEVEL if config.get(key)}
        found |= {key: value for key, value in given.items() if value is not None}
        kind = str(found.pop("rope_type", None) or found.get("type", "default"))
        theta = found.pop("rope_theta", cls.theta)
        if not isinstance(theta, int | float) or not theta > 1:
            raise ValueError("needs a number above 1 for rope_theta in config.json; set it")
        axes = _axes(found.pop("mrope_section", None), found.pop("mrope_interleaved", False))
        if kind in _AS_DEFAULT:
            share = found.get("partial_rotary_factor", 1)
            kind, found = "default", {} if share == 1 else {"partial_rotary_factor": share}
        return cls(float(theta), kind, found, axes)

    @property
    def is_known(self) -> bool:
        return self.kind in _SCALINGS

    def past_original_length(self) -> Self:
        """LongRoPE with its long factors. Other kinds do not depend on a sequence's length."""
        if self.kind != "longrope":
            return self
        factors = {"short_factor": self.parameters.get("long_factor", ())}
        return replace(self, parameters={**self.parameters, **factors})

    def rates(self, head_dim: int) -> tuple[Rates, float]:
        """The frequency of each rotated pair of channels, in radians per position, and the factor
        on the rotary tables."""
        if not self.is_known:
            raise ValueError(
                f"has rope_scaling of type {self.kind}, and only {', '.join(_SCALINGS)} are "
                "supported; use another head"
            )
        try:
            size = int(head_dim * float(self.parameters.get("partial_rotary_factor", 1)))
            size = head_dim if self.kind == "proportional" else size
            if self.axes and 2 * len(self.axes) != size:
                raise ValueError("mrope_section")
            if not 0 < size <= head_dim or size % 2:
                raise ValueError("partial_rotary_factor")
            with np.errstate(all="raise"):
                return _SCALINGS[self.kind](self.theta ** -(np.arange(0, size, 2) / size), self)
        except (KeyError, TypeError, ValueError, ArithmeticError) as error:
            raise ValueError(
                f"has rope_scaling of type {self.kind} with a missing or bad value ({error}); "
                "correct its config.json"
            ) from None


def _axes(sections: Any, interleaved: bool) -> tuple[int, ...]:
    if sections is None:
        return ()
    counts = sections if isinstance(sections, list) else []
    if len(counts) != 3 or not all(type(n) is int and 0 <= n <= 4096 for n in counts):
        raise ValueError("has an mrope_section that is not three numbers; correct it")
    if interleaved:
        return tuple(i % 3 if i < 3 * counts[i % 3] else 0 for i in range(sum(counts)))
    return tuple(axis for axis, count in enumerate(counts) for _ in range(count))


def _llama3(rates: Rates, rope: Rope) -> tuple[Rates, float]:
    p = rope.parameters
    rotations = rates * p["original_max_position_embeddings"] / (2 * pi)
    low, high = p["low_freq_factor"], p["high_freq_factor"]
    kept = ((rotations - low) / (high - low)).clip(0, 1)
    return rates * (kept + (1 - kept) / p["factor"]), 1.0


def _factors(rates: Rates, rope: Rope) -> tuple[Rates, float]:
    """A divisor for each pair of channels, which is how a GGUF file states Llama 3's scaling."""
    p = rope.parameters
    return rates / np.array(p["factors"]), float(p.get("attention_factor", 1))


def _yarn(rates: Rates, rope: Rope) -> tuple[Rates, float]:
    p, factor = rope.parameters, rope.parameters["factor"]
    trained = p.get("original_max_position_embeddings") or p["max_position_embeddings"]
    first, last = (  # the channel pairs that make this many rotations in the trained length
        len(rates) * log(trained / (2 * pi * rotations)) / log(rope.theta)
        for rotations in (p.get("beta_fast") or 32, p.get("beta_slow") or 1)
    )
    if p.get("truncate", True):
        first, last = floor(first), ceil(last)
    first, last = max(first, 0), min(last, 2 * len(rates) - 1)
    slowed = ((np.arange(len(rates)) - first) / (last - first or 1e-3)).clip(0, 1)

    def gain(weight: float) -> float:
        return 1 + 0.1 * weight * log(max(factor, 1))

    weighted = p.get("mscale") and p.get("mscale_all_dim")
    usual = gain(p["mscale"]) / gain(p["mscale_all_dim"]) if weighted else gain(1)
    return rates * (1 - slowed + slowed / factor), float(p.get("attention_factor", usual))


def _longrope(rates: Rates, rope: Rope) -> tuple[Rates, float]:
    """Uses only `short_factor`, because `TargetSpec.context` ends at the original length."""
    p, trained = rope.parameters, rope.parameters["original_max_position_embeddings"]
    factor = p.get("factor") or p["max_position_embeddings"] / trained
    usual = sqrt(1 + log(max(factor, 1)) / log(trained))
    return rates / np.array(p["short_factor"], float), float(p.get("attention_factor", usual))


def _proportional(rates: Rates, rope: Rope) -> tuple[Rates, float]:
    """The lowest-frequency pairs are not rotated."""
    rotated = np.arange(len(rates)) < int(
        len(rates) * rope.parameters.get("partial_rotary_factor", 1)
    )
    return rates * rotated / rope.parameters.get("factor", 1), 1.0


_SCALINGS: dict[str, Callable[[Rates, Rope], tuple[Rates, float]]] = {
    "default": lambda rates, rope: (rates, 1.0),
    "linear": lambda rates, rope: (rates / rope.parameters["factor"], 1.0),
    "llama3": _llama3,
    "factors": _factors,
    "yarn": _yarn,
    "longrope": _longrope,
    "proportional": _proportional,
}
# Dynamic scaling starts only past the trained length, and mrope differs only by its axes.
_AS_DEFAULT = ("default", "dynamic", "mrope")
_AT_TOP_LEVEL = (
    "rope_theta",
    "partial_rotary_factor",
    "max_position_embeddings",
    "original_max_position_embeddings",
)
