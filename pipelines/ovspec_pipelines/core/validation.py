"""Configuration objects that refuse an unknown name or a wrong value as soon as it is set."""

import difflib
import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any, ClassVar, Self, TypeVar

from ovspec_conversion.storage.errors import OvspecError

UNLIMITED = 2**64 - 1  # as GenAI spells it


@dataclass(init=False)
class ValidatedConfig:
    _GENAI: ClassVar[type]  # GenAI's class of the same name
    _REFUSALS: ClassVar[Mapping[str, str]] = {}  # advice on those of its settings that we lack

    def __init__(self, **settings: Any) -> None:
        for name, value in ({s.name: s.default for s in fields(self)} | settings).items():
            setattr(self, name, value)

    def __setattr__(self, name: str, value: Any) -> None:
        known = self.__dataclass_fields__.get(name)
        if known is None or not known.metadata:
            raise OvspecError(self._unknown(name))
        if not known.metadata["is_valid"](value):
            raise OvspecError(f"{name} must be {known.metadata['must_be']}, not {value!r:.60}.")
        super().__setattr__(name, known.metadata["keep"](value))

    @classmethod
    def _unknown(cls, name: str) -> str:
        if hasattr(cls._GENAI, name):
            return cls._REFUSALS.get(
                name, f"GenAI's setting {name} is not supported; leave it out."
            )
        names = [setting.name for setting in fields(cls)]
        close = difflib.get_close_matches(name, names, n=1)
        cure = f"did you mean {close[0]}?" if close else "docs/api.md lists them."
        return f"{cls.__name__} has no setting {name!r}; {cure}"

    @classmethod
    def _from_genai(cls, theirs: object) -> dict[str, Any]:
        """Our settings, and any others that were changed and must therefore be refused."""
        usual, ours = cls._GENAI(), cls.__dataclass_fields__
        names = [name for name, member in vars(cls._GENAI).items() if isinstance(member, property)]
        return {
            name: getattr(theirs, name)
            for name in names
            # A nested configuration that exists by default counts only if a flag turns it on.
            if name in ours
            or (
                getattr(theirs, name) != getattr(usual, name)
                and (getattr(usual, name) is None or not name.endswith("_config"))
            )
        }

    def __copy__(self) -> Self:
        return copy_of(type(self), self)


Kind = TypeVar("Kind", bound=ValidatedConfig)


def copy_of(kind: type[Kind], other: object, /, **changes: Any) -> Kind:
    """A copy of one of ours, or of GenAI's object of the same name."""
    if isinstance(other, kind):
        return kind(**vars(other) | changes)
    if isinstance(other, kind._GENAI):
        return kind(**kind._from_genai(other) | changes)
    raise OvspecError(f"A {type(other).__name__} was given as settings; use a {kind.__name__}.")


def setting(
    default: Any,
    must_be: str,
    is_valid: Callable[[Any], bool],
    keep: Callable[[Any], Any] = lambda value: value,
) -> Any:
    return field(default=default, metadata={"must_be": must_be, "is_valid": is_valid, "keep": keep})


def is_whole(value: Any, low: int = 0, high: int = UNLIMITED) -> bool:
    """JSON has one type of number, and some programs write 20 as 20.0."""
    is_integer = isinstance(value, Integral) or (isinstance(value, float) and value.is_integer())
    return is_integer and not isinstance(value, bool) and low <= int(value) <= high


def whole(default: int | None, low: int = 0, high: int = UNLIMITED) -> Any:
    span = f"of at least {low}" if high == UNLIMITED else f"from {low} to {high}"
    return setting(
        default,
        f"a whole number {span}",
        lambda value: is_whole(value, low, high) or value is default,
        lambda value: value if value is None else int(value),
    )


def number(default: float, span: str, is_within: Callable[[float], bool]) -> Any:
    def is_valid(value: Any) -> bool:
        return isinstance(value, Real) and math.isfinite(value) and is_within(float(value))

    return setting(default, f"a number {span}", is_valid, float)


def flag(default: bool) -> Any:
    return setting(default, "True or False", lambda value: value in (True, False), bool)


def collection(
    kind: type,
    of: str,
    is_member: Callable[[Any], bool],
    most: int,
    keep: Callable[[Any], Any] = lambda member: member,
) -> Any:
    def is_valid(value: Any) -> bool:
        is_collection = isinstance(value, set | frozenset | list | tuple)
        return is_collection and len(value) <= most and all(map(is_member, value))

    return setting(
        (), f"a {kind.__name__} of at most {most} {of}", is_valid, lambda v: kind(map(keep, v))
    )
