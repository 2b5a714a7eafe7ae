"""Reads a GGUF file's metadata by type, so that a bad value is refused under its own key."""

from collections.abc import Mapping
from math import isfinite
from typing import Any

DAMAGED = "download it again, or use its checkpoint"


class FileFault(ValueError):
    """The message is the rest of a sentence whose subject is the file."""


class Metadata:
    """The keys under one prefix. A key that is given no default is required."""

    def __init__(self, values: Mapping[str, Any], prefix: str) -> None:
        self._prefix = prefix
        self._values = {key.removeprefix(prefix): value for key, value in values.items()}

    def get(self, key: str) -> Any:
        return self._values.get(key)

    def text(self, key: str, default: str | None = None) -> str:
        if not isinstance(value := self._values.get(key, default), str):
            raise self.invalid(key, "a string")
        return value

    def flag(self, key: str, default: bool) -> bool:
        if (value := self._values.get(key, default)) not in (True, False):
            raise self.invalid(key, "true or false")
        return bool(value)

    def number(self, key: str, default: float | None = None) -> float:
        value: Any = self._values.get(key, default)
        if type(value) not in (int, float) or not isfinite(value):
            raise self.invalid(key, "a finite number")
        return float(value)

    def positive(self, key: str, default: float | None = None) -> float:
        """Writers store 0 for a setting that is off, so that gives the default too."""
        value = self.number(key, default)
        if value == 0 and default is not None:
            return default
        if not 0 < value < 2**31:
            raise self.invalid(key, "a positive number")
        return value

    def count(self, key: str, default: int | None = None) -> int:
        if (value := self.positive(key, default)) % 1:
            raise self.invalid(key, "a whole number")
        return int(value)

    def counts(
        self, key: str, layers: int, default: int | None = None, *, zeros: bool = False
    ) -> list[int]:
        """A count for each layer, which may be given once for all. With `zeros`, some may be 0."""
        if not isinstance(values := self.get(key), list):
            return [self.count(key, default)] * layers
        if len(values) != layers:
            raise self.invalid(key, f"one value for each of its {layers} layers")
        return [Metadata({key: v}, self._prefix).count(key, 0 if zeros else None) for v in values]

    def count_by_layer(self, key: str, layers: int, default: int | None = None) -> int:
        """A count that is the same for each layer."""
        first, *others = self.counts(key, layers, default)
        if {*others} - {first}:
            raise self.unsupported(key, "differs between layers")
        return first

    def items(self, key: str, kinds: type | tuple[type, ...], least: int = 0) -> list[Any]:
        values = self.get(key)
        # All of a list's items have one type.
        if not isinstance(values, list) or not all(isinstance(v, kinds) for v in values[:1]):
            raise self.invalid(key, "a list of the right type")
        if len(values) < least:
            raise self.invalid(key, f"at least {least} values")
        return values

    def invalid(self, key: str, wanted: str) -> FileFault:
        name = self._prefix + key
        if key not in self._values:
            return FileFault(f"has no {name}; {DAMAGED}")
        return FileFault(f"has {name} = {self._shown(key)}, where it needs {wanted}; {DAMAGED}")

    def unsupported(self, key: str, why: str, cure: str = "use its checkpoint") -> FileFault:
        stated = f"{self._prefix}{key} = {self._shown(key)}"
        return FileFault(f"has {stated}, which {why} and is not supported; {cure}")

    def _shown(self, key: str) -> str:
        value = self.get(key)
        shown = f"{value:g}" if isinstance(value, float) else repr(value)
        return shown if len(shown) <= 40 else f"{shown[:40]}..."
