"""Tools, calls, and what a tool's schema says of each argument."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from ovspec_pipelines.core.grammar.json_schema import Schema, relocated

ANY_OBJECT: Schema = {"type": "object"}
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

    @property
    def root(self) -> Schema:
        """The object's own schema. pydantic makes a recursive model a reference to that."""
        return self._referent(self.parameters) | self.parameters

    @property
    def properties(self) -> dict[str, Any]:
        properties = self.root.get("properties")
        return properties if isinstance(properties, dict) else {}

    def alternatives(self, argument: str) -> list[Schema]:
        """The schemas of which an argument must match one. Each has one `type` at most."""
        found: list[Schema] = []
        waiting, seen = [self.properties.get(argument)], set[int]()
        while waiting:  # A chain of references can be longer than Python's stack.
            schema = waiting.pop()
            if not isinstance(schema, dict):
                found.append({})
            elif referent := self._referent(schema):
                if id(referent) not in seen:
                    seen.add(id(referent))
                    waiting.append(referent | _without(schema, "$ref"))
            elif isinstance(options := schema.get("anyOf") or schema.get("oneOf"), list):
                rest = _without(schema, "anyOf", "oneOf")
                waiting += (rest | each if isinstance(each, dict) else {} for each in options[::-1])
            elif "const" in schema or isinstance(schema.get("enum"), list):
                values = [schema["const"]] if "const" in schema else schema["enum"]
                found += ({"type": json_type(value), "const": value} for value in values)
            elif isinstance(kinds := schema.get("type"), list):
                found += (schema | {"type": kind} for kind in kinds)
            else:
                found.append(schema)
        return found

    def standalone(self, schema: Any) -> Schema:
        """A part of the tool's schema, with all that it refers to."""
        if '"$ref"' not in json.dumps(schema):
            return schema if isinstance(schema, dict) else {}
        whole = relocated(self.parameters, "#/$defs/tool")
        return {**relocated(schema, "#/$defs/tool"), "$defs": {"tool": whole}}

    def _referent(self, schema: Schema) -> Schema:
        reference, found = schema.get("$ref"), self.parameters
        if not (isinstance(reference, str) and reference.startswith("#/")):
            return {}
        for step in reference.split("/")[1:]:
            found = found.get(step.replace("~1", "/").replace("~0", "~"), {})
            if not isinstance(found, dict):
                return {}
        return found


def json_type(value: Any) -> str:
    return _JSON_TYPES[type(value)]


def is_plain_string(schema: Schema) -> bool:
    """Whether a grammar can enforce the schema on a string that is written without escapes."""
    return schema.get("type") == "string" and not schema.keys() & {"pattern", "format", "allOf"}


def _without(schema: Schema, *keys: str) -> Schema:
    return {key: value for key, value in schema.items() if key not in keys}
