"""Reads a request's body, within limits. docs/serving.md has the table of limits."""

import codecs
import logging
from itertools import count, islice
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    ValidationInfo,
    model_validator,
)
from pydantic_core import from_json

from ovspec.server.errors import ApiError
from ovspec_pipelines.core.grammar.json_schema import Schema, within_limits

MAX_VALUES = 1 << 21
MAX_OBJECTS = 1 << 15  # messages, parts, calls and tools together
MAX_MESSAGES = 4096
MAX_TOOLS = 512
_MAX_NOTES = 256

log = logging.getLogger("ovspec")
_noted: set[str] = set()

JsonSchema = Annotated[Schema, AfterValidator(within_limits)]
ToolName = Annotated[str, Field(pattern=r"^[\w.:-]{1,128}$")]


def items(most: int = MAX_OBJECTS, least: int = 0) -> Any:
    """For a list, which is then given up at its first bad element."""
    return Field(min_length=least, max_length=most, fail_fast=True)


def keys(most: int) -> BeforeValidator:
    """For a dict, which is then counted before its entries are read."""

    def check(value: Any) -> Any:
        if isinstance(value, dict) and len(value) > most:
            raise ValueError(f"There are {len(value)} entries and the limit is {most}; give fewer")
        return value

    return BeforeValidator(check)


def note_ignored(kind: str, name: str) -> None:
    """Logs once that a part of requests has no effect."""
    note = f"{kind} {name[:60]!a}"
    if note not in _noted and len(_noted) < _MAX_NOTES:
        _noted.add(note)
        log.warning("Ignoring the %s, which is not supported.", note)


class WireModel(BaseModel):
    """An object in a request. A field that is null counts as absent."""

    model_config = ConfigDict(allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _counted_and_without_nulls(cls, data: Any, info: ValidationInfo) -> Any:
        if info.context is not None and next(info.context) > MAX_OBJECTS:
            raise ApiError(
                400, f"There are over {MAX_OBJECTS} messages, parts, calls and tools; give fewer."
            )
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data

    @classmethod
    def parse(cls, data: bytes) -> Self:
        # Every value but the first follows one of these, and parsing holds up all other threads.
        if sum(map(data.count, b",[{")) > MAX_VALUES:
            raise ApiError(
                400, f"The body has over {MAX_VALUES} commas and opening brackets; shorten it."
            )
        try:
            given = from_json(data.removeprefix(codecs.BOM_UTF8), allow_inf_nan=False)
        except ValueError as error:
            raise ApiError(400, f"The body: Invalid JSON: {error}.") from None
        body = cls.checked(given)
        for name in islice(given, _MAX_NOTES):
            if name not in cls.model_fields and given[name] not in (None, [], {}):
                note_ignored("field", name)
        return body

    @classmethod
    def checked(cls, given: Any) -> Self:
        try:
            return cls.model_validate(given, context=count())
        except ValidationError as invalid:
            # Of a union's complaints, one about more than the type, and then the one that got
            # furthest, is the most to the point.
            error = max(
                invalid.errors(include_input=False),
                key=lambda each: (len(each["loc"]), not each["type"].endswith("_type")),
            )
            steps = [step for step in map(str, error["loc"]) if "[" not in step and step != "str"]
            param = ".".join(steps)[:200] or None
            problem = error["msg"].removeprefix("Value error, ").rstrip(".")
            raise ApiError(400, f"{param or 'The body'}: {problem}.", param=param) from None


class ModelRequest(WireModel):
    model: Any = None  # A server with one model answers to anything.
