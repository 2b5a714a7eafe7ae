"""Settings, under GenAI's names. Unlike GenAI's, they refuse a name or value they do not know."""

import difflib
import math
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from pathlib import Path
from typing import Any, ClassVar, Self

import openvino_genai

from ovspec_conversion.errors import OvspecError
from ovspec_conversion.files import read_json

UNLIMITED = 2**64 - 1  # as GenAI spells it
MAX_DRAFT = 64


def _setting(default: Any, must_be: str, is_valid: Callable[[Any], bool]) -> Any:
    return field(default=default, metadata={"must_be": must_be, "is_valid": is_valid})


def _is_whole(value: Any, low: int = 0, high: int = UNLIMITED) -> bool:
    return isinstance(value, Integral) and not isinstance(value, bool) and low <= int(value) <= high


def _whole(default: int | None, low: int = 0, high: int = UNLIMITED) -> Any:
    span = f"of at least {low}" if high == UNLIMITED else f"from {low} to {high}"
    return _setting(
        default,
        f"a whole number {span}",
        lambda value: _is_whole(value, low, high) or value is default,
    )


def _number(default: float, span: str, is_within: Callable[[float], bool]) -> Any:
    return _setting(
        default,
        f"a number {span}",
        lambda value: isinstance(value, Real) and math.isfinite(value) and is_within(float(value)),
    )


def _flag(default: bool) -> Any:
    return _setting(default, "True or False", lambda value: value in (True, False))


def _set_of(what: str, is_member: Callable[[Any], bool]) -> Any:
    def is_valid(value: Any) -> bool:
        return isinstance(value, set | frozenset | list | tuple) and all(map(is_member, value))

    return _setting(frozenset(), f"a set of {what}", is_valid)


@dataclass(init=False)
class _Settings:
    _GENAI: ClassVar[type]

    def __init__(self, **settings: Any) -> None:
        self._update({setting.name: setting.default for setting in fields(self)} | settings)

    def __setattr__(self, name: str, value: Any) -> None:
        known = {setting.name: setting for setting in fields(self)}
        if name not in known:
            if hasattr(self._GENAI, name):
                raise OvspecError(f"GenAI's setting {name} is not supported; leave it out.")
            close = difflib.get_close_matches(name, known, n=1)
            cure = f"did you mean {close[0]}?" if close else f"use one of {', '.join(known)}."
            raise OvspecError(f"{type(self).__name__} has no setting {name!r}; {cure}")
        rule = known[name].metadata
        if not rule["is_valid"](value):
            raise OvspecError(f"{name} must be {rule['must_be']}, not {value!r}.")
        is_set = isinstance(known[name].default, frozenset)
        super().__setattr__(name, set(value) if is_set else value)

    def _update(self, settings: Mapping[str, Any]) -> None:
        for name, value in settings.items():
            setattr(self, name, value)

    @classmethod
    def _copy_of(cls, other: object, **changes: Any) -> Self:
        """From one of ours, or from GenAI's class of the same name."""
        if isinstance(other, cls):
            return cls(**vars(other) | changes)
        if not isinstance(other, cls._GENAI):
            raise OvspecError(f"Expected a {cls.__name__}, not {type(other).__name__}.")
        return cls(**dict(_changed(other, cls._GENAI())) | changes)


def _changed(config: object, default: object) -> Iterable[tuple[str, Any]]:
    for name, attribute in vars(type(config)).items():
        if isinstance(attribute, property):
            value, usual = getattr(config, name), getattr(default, name)
            # These nested settings have no equality, and count only if a flag turns them on.
            if value != usual and name not in ("cache_eviction_config", "sparse_attention_config"):
                yield name, value


@dataclass(init=False)
class GenerationConfig(_Settings):
    """How to answer one request. docs/api.md describes each setting."""

    _GENAI: ClassVar[type] = openvino_genai.GenerationConfig

    max_new_tokens: int = _whole(UNLIMITED, low=1)
    max_length: int = _whole(UNLIMITED, low=1)
    min_new_tokens: int = _whole(0)
    ignore_eos: bool = _flag(False)
    eos_token_id: int = _whole(-1, low=-1)
    stop_token_ids: set[int] = _set_of("token ids", _is_whole)
    apply_chat_template: bool = _flag(True)

    do_sample: bool = _flag(False)
    temperature: float = _number(1.0, "of at least 0", lambda value: value >= 0)
    top_k: int = _whole(UNLIMITED)
    top_p: float = _number(1.0, "above 0 and at most 1", lambda value: 0 < value <= 1)
    min_p: float = _number(0.0, "of at least 0 and below 1", lambda value: 0 <= value < 1)
    rng_seed: int = _whole(0)
    repetition_penalty: float = _number(1.0, "above 0", lambda value: value > 0)
    presence_penalty: float = _number(0.0, "from -2 to 2", lambda value: abs(value) <= 2)
    frequency_penalty: float = _number(0.0, "from -2 to 2", lambda value: abs(value) <= 2)

    num_assistant_tokens: int | None = _whole(None, high=MAX_DRAFT)

    def __init__(self, json_path: str | os.PathLike[str] | None = None, **settings: Any) -> None:
        """`json_path` is a model's generation_config.json."""
        super().__init__(**(_read_defaults(Path(json_path)) if json_path else {}) | settings)

    def update_generation_config(self, **settings: Any) -> None:
        self._update(settings)


def _read_defaults(path: Path) -> dict[str, Any]:
    # The file also holds transformers' bookkeeping, so unknown keys are no mistake here.
    known = {setting.name for setting in fields(GenerationConfig)}
    stored = {k: v for k, v in read_json(path).items() if k in known and v is not None}
    ends = stored.get("eos_token_id")
    if isinstance(ends, list):
        stored |= {"eos_token_id": ends[0] if ends else -1, "stop_token_ids": ends}
    try:
        GenerationConfig(**stored)
    except OvspecError as error:
        raise OvspecError(f"In {path}, {error}") from None
    return stored


@dataclass(init=False)
class SchedulerConfig(_Settings):
    """How many tokens and sequences share a pass, and how large the cache may grow."""

    _GENAI: ClassVar[type] = openvino_genai.SchedulerConfig

    max_num_batched_tokens: int = _whole(256, low=1)
    max_num_seqs: int = _whole(256, low=1)
    num_kv_blocks: int = _whole(0)
    cache_size: float = _number(0, "of gigabytes, at least 0", lambda value: value >= 0)
