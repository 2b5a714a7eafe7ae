"""Tools, calls, and what a tool's schema says of each argument."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from operator import ge, gt, le, lt
from typing import Any, NamedTuple

from ovspec_pipelines.core.grammar.json_schema import Schema, relocated
from ovspec_pipelines.core.grammar.keywords import constants, referent

ANY_OBJECT: Schema = {"type": "object"}
CUSTOM_INPUT = "input"  # the one argument of a custom tool
_ANNOTATIONS = {"title", "description", "default", "examples"}
_BOUNDS = {"minimum": ge, "exclusiveMinimum": gt, "maximum": le, "exclusiveMaximum": lt}
_JSON_TYPES = {
    bool: "boolean",
    int: "number",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
    type(None): "null",
}


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class Tool:
    name: str
    parameters: Schema
    enforced: bool = False  # whether a grammar holds the arguments to `parameters`
    custom: bool = False  # whether the client wants free text, not arguments

    def takes(self, arguments: Any) -> bool:
        """Whether a call with these arguments can reach the client as it was written."""
        if not isinstance(arguments, dict):
            return False
        is_text = arguments.keys() == {CUSTOM_INPUT} and isinstance(arguments[CUSTOM_INPUT], str)
        return is_text or not self.custom

    @property
    def root(self) -> Schema:
        """The object's own schema. pydantic makes a recursive model a reference to that."""
        return referent(self.parameters, self.parameters) | self.parameters

    @property
    def properties(self) -> dict[str, Any]:
        properties = self.root.get("properties")
        return properties if isinstance(properties, dict) else {}

    def alternatives(self, argument: str) -> list[Schema]:
        """The schemas of which an argument must match one. Each has one `type` at most."""
        found: list[Schema] = []
        waiting, seen = self._schemas_of(argument), set[int]()
        while waiting:  # A chain of references can be longer than Python's stack.
            schema = waiting.pop()
            if not isinstance(schema, dict):
                found += [] if schema is False else [{}]
            elif target := referent(schema, self.parameters):
                if id(target) not in seen:
                    seen.add(id(target))
                    waiting.append(_both(target, _without(schema, "$ref")))
            elif schema.keys() - _ANNOTATIONS == {"allOf"} and _is_single(schema["allOf"]):
                waiting += schema["allOf"]  # as pydantic 1 gives a reference a description
            elif isinstance(schema.get(key := "anyOf" if "anyOf" in schema else "oneOf"), list):
                waiting += (_both(_without(schema, key), each) for each in schema[key][::-1])
            elif "const" in schema or isinstance(schema.get("enum"), list):
                found += _by_constant(schema)
            elif isinstance(kinds := schema.get("type"), list):
                found += (schema | {"type": kind} for kind in kinds)
            else:
                found.append(schema)
        return found

    def standalone(self, schema: Any) -> Schema:
        """A part of the tool's schema, with all that it refers to."""
        if '"$ref"' not in json.dumps(schema):
            return schema if isinstance(schema, dict) else {"allOf": [schema]}
        whole = relocated(self.parameters, "#/$defs/tool")
        return {**relocated(schema, "#/$defs/tool"), "$defs": {"tool": whole}}

    def _schemas_of(self, argument: str) -> list[Any]:
        """An argument that the object does not list may be in one of its variants."""
        root = self.root
        if argument in self.properties:
            return [self.properties[argument]]
        groups = (root.get(key) for key in ("anyOf", "oneOf", "allOf"))
        variants = (each for group in groups if isinstance(group, list) for each in group)
        listed = (
            (referent(v, self.parameters) | v).get("properties")
            for v in variants
            if isinstance(v, dict)
        )
        found = [each[argument] for each in listed if isinstance(each, dict) and argument in each]
        return found or [root.get("additionalProperties") or {}]


def json_type(value: Any) -> str:
    return _JSON_TYPES[type(value)]


def may_fit(value: Any, schema: Schema) -> bool:
    """Whether a value has the type, the constant and the bounds of one of `Tool.alternatives`."""
    kind = json_type(value)
    wanted = schema.get("type", kind)
    if schema.get("const", value) != value:
        return False
    if kind != "number":
        return bool(wanted == kind)
    bounds = ((schema.get(keyword), holds) for keyword, holds in _BOUNDS.items())
    is_within = all(
        holds(value, bound) for bound, holds in bounds if isinstance(bound, int | float)
    )
    return is_within and (wanted == "number" or (wanted == "integer" and value % 1 == 0))


def is_plain_string(schema: Schema) -> bool:
    """Whether a grammar can enforce the schema on a string that is written without escapes."""
    return schema.get("type") == "string" and not schema.keys() & {"pattern", "format", "allOf"}


def _by_constant(schema: Schema) -> Iterator[Schema]:
    """One schema for each value of an `enum` or a `const`, with the keywords that stand beside."""
    rest = _without(schema, "enum", "type")
    kinds = schema.get("type")
    typed = [{"type": kind} for kind in (kinds if isinstance(kinds, list) else [kinds]) if kind]
    for value in constants(schema):
        is_sized = not isinstance(value, str) or _is_within(len(value), schema)
        if is_sized and any(may_fit(value, rest | each) for each in typed or [{}]):
            yield rest | {"type": json_type(value), "const": value}


def _is_within(length: int, schema: Schema) -> bool:
    least, most = schema.get("minLength"), schema.get("maxLength")
    too_short = isinstance(least, int) and length < least
    return not (too_short or (isinstance(most, int) and length > most))


def _is_single(schemas: Any) -> bool:
    return isinstance(schemas, list) and len(schemas) == 1


def _both(first: Schema, second: Any) -> Any:
    """A schema for the values that fit both."""
    if not isinstance(second, dict):
        return second and first
    if all(first[key] == second[key] for key in (first.keys() & second.keys()) - _ANNOTATIONS):
        return first | second
    return first | second | {"allOf": [first, second]}


def _without(schema: Schema, *keys: str) -> Schema:
    return {key: value for key, value in schema.items() if key not in keys}
