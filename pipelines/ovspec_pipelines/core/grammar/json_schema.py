"""Reduces a JSON schema to what a grammar can enforce."""

import json
import logging
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from llguidance import LLMatcher

from ovspec_pipelines.core.grammar import trial
from ovspec_pipelines.core.grammar.keywords import Schema as Schema
from ovspec_pipelines.core.grammar.keywords import missed, restated

MAX_OBJECTS, MAX_DEPTH, MAX_REFERENTS = 5000, 64, 500

OPTIONS = {
    # Given free whitespace, a small model can spend its whole answer on it.
    "whitespace_flexible": False,
    "item_separator": ", ",
    "key_separator": ": ",
    "json_allow_general_unicode_escapes": True,  # escapes.py allows those that this does not.
    # llguidance then reports what it cannot enforce, instead of refusing the schema.
    "lenient": True,
    "coerce_one_of": True,
}
_NAMED_SCHEMAS = ("properties", "patternProperties", "$defs", "definitions", "dependentSchemas")
_DATA = ("const", "enum", "default", "examples")
_LOCAL_REFERENCE = re.compile(r"^#(?=/|$)")
log = logging.getLogger("ovspec")


class UnenforceableError(ValueError):
    def __init__(self, reasons: str) -> None:
        super().__init__(f"a part of it cannot be enforced: {reasons}")
        self.reasons = reasons


def within_limits(schema: Schema) -> Schema:
    """Raises ValueError if the schema is too large. No chain of references can be longer than the
    number of places that are referred to."""
    level, objects, referents = list[Any]([schema]), 0, set()
    for _ in range(MAX_DEPTH):
        parts = [each for each in level if isinstance(each, dict)]
        objects += len(parts)
        referents |= {part["$ref"] for part in parts if isinstance(part.get("$ref"), str)}
        if objects > MAX_OBJECTS:
            raise ValueError(f"The schema has over {MAX_OBJECTS} objects; simplify it")
        if len(referents) > MAX_REFERENTS:
            raise ValueError(f"The schema refers to over {MAX_REFERENTS} definitions; simplify it")
        inner = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for values in inner for each in values if isinstance(each, dict | list)]
        if not level:
            return schema
    raise ValueError(f"The schema is nested over {MAX_DEPTH} deep; flatten it")


def enforceable(schema: Schema, *, strict: bool = True) -> tuple[Schema, str]:
    """Returns a schema that llguidance takes, and a description of the constraints that it will
    not enforce. If there are any, `strict` raises UnenforceableError. Raises ValueError if the
    schema cannot be used at all."""
    dropped: list[str] = []

    def reduce(part: Schema) -> Schema:
        part = restated(part, schema)
        dropped.extend(missed(part))
        pattern = part.get("pattern")
        if isinstance(pattern, str) and _check({"type": "string", "pattern": pattern})[0]:
            dropped.append(f"the pattern {part.pop('pattern'):.60}")  # such as one that looks ahead
        return part

    with trial.one_allowance():
        reduced = mapped(within_limits(schema), reduce)
        failed, messages = _check(reduced)
    if failed:
        raise ValueError(" ".join(messages[0].split())[:200])
    reasons = dict.fromkeys([*dropped, *(each.split(". ")[0] for each in messages)])
    unenforced = "; ".join(reasons)[:300]
    if unenforced and strict:
        raise UnenforceableError(unenforced)
    return reduced, unenforced


@lru_cache(1024)
def warn_of_unenforced(subject: str, reasons: str) -> None:
    """Says each thing once."""
    log.warning("Part of %s is not enforced (%s).", subject, reasons)


def with_options(schema: Schema) -> str:
    """The JSON text to give to llguidance."""
    own = schema.get("x-guidance")
    return json.dumps(schema | {"x-guidance": OPTIONS | (own if isinstance(own, dict) else {})})


def relocated(schema: Any, pointer: str) -> Any:
    """Corrects the references of a schema that is to stand at `pointer` in a larger one."""

    def move(part: Schema) -> Schema:
        if isinstance(reference := part.get("$ref"), str):
            part["$ref"] = _LOCAL_REFERENCE.sub(pointer, reference)
        return part

    moved = mapped(schema, move)
    if isinstance(moved, dict):
        moved.pop("$id", None)  # The references would start from it, not from the larger schema.
    return moved


def _check(schema: Schema) -> tuple[bool, list[str]]:
    return trial.validate(LLMatcher.grammar_from_json_schema(with_options(schema)))


def mapped(value: Any, change: Callable[[Schema], Schema]) -> Any:
    """A copy, with `change` applied to the schema and to every schema inside it."""
    if isinstance(value, list):
        return [mapped(each, change) for each in value]
    if not isinstance(value, dict):
        return value
    copy = {}
    for key, each in value.items():
        if key in _NAMED_SCHEMAS and isinstance(each, dict):
            copy[key] = {name: mapped(schema, change) for name, schema in each.items()}
        else:
            copy[key] = each if key in _DATA else mapped(each, change)
    return change(copy)
