"""Configuration objects that refuse an unknown name or a wrong value as soon as it is set."""

import difflib
import sys
from collections.abc import Mapping
from dataclasses import dataclass, fields
from typing import Annotated, Any, ClassVar, Self, TypeVar

import msgspec
import numpy as np
from msgspec import Meta

from ovspec_conversion.storage.errors import OvspecError

UNLIMITED = 2**64 - 1  # as GenAI spells it
FINITE = sys.float_info.max

# A setting's type has its limits, and in `description` the words for them.
Flag = Annotated[bool, Meta(description="True or False")]
Count = Annotated[int, Meta(ge=0, description="a whole number of at least 0")]
Positive = Annotated[int, Meta(ge=1, description="a whole number of at least 1")]
Amount = Annotated[float, Meta(ge=0, le=FINITE, description="a number of at least 0")]


def checked(name: str, value: Any, kind: Any) -> Any:
    """The value in its setting's type. A whole float counts as an integer, as it does in JSON."""
    try:
        if isinstance(value, int) and value > UNLIMITED:  # msgspec's own limits end at 63 bits.
            raise OvspecError(f"{name} must be at most {UNLIMITED}.")
        return msgspec.convert(_without_numpy(value), kind, strict=isinstance(value, str))
    except msgspec.ValidationError:
        must_be = kind.__metadata__[-1].description
        raise OvspecError(f"{name} must be {must_be}, not {value!r:.60}.") from None


def _without_numpy(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {_without_numpy(key): _without_numpy(each) for key, each in value.items()}
    if isinstance(value, list | tuple | set | frozenset):
        return [each.item() if isinstance(each, np.generic) else each for each in value]
    return value.item() if isinstance(value, np.generic) else value


@dataclass(init=False)
class ValidatedConfig:
    _GENAI: ClassVar[type]  # GenAI's class of the same name
    _REFUSALS: ClassVar[Mapping[str, str]] = {}  # advice on those of its settings that we lack

    def __init__(self, **settings: Any) -> None:
        usual = {
            s.name: s.default_factory() if callable(s.default_factory) else s.default
            for s in fields(self)
        }
        vars(self).update(usual)
        for name, value in settings.items():
            setattr(self, name, value)

    def __setattr__(self, name: str, value: Any) -> None:
        if name not in vars(self):
            raise OvspecError(self._unknown(name))
        super().__setattr__(name, checked(name, value, self.__dataclass_fields__[name].type))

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
