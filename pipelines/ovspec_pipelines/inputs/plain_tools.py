"""Restates tools for a chat template that raises on an ordinary schema.

Templates that turn a schema into a type signature expect what their authors' examples had. That of
gpt-oss joins the default of an `enum` to a string, and others want each property to be described.
Only the prompt sees these tools. A grammar holds a call to the schema as it was given.
"""

from collections.abc import Callable, Iterator
from typing import Any

from ovspec_pipelines.chat.values import to_json
from ovspec_pipelines.core.grammar.json_schema import Schema, mapped


def plainer(tools: list[Any]) -> Iterator[list[Any]]:
    """The tools with nothing left out, and then with simpler types too."""
    for change in _filled_in, _with_simple_type:
        tools = [_restated(tool, change) for tool in tools]
        yield tools


def _restated(tool: Any, change: Callable[[Schema], Schema]) -> Any:
    if not isinstance(tool, dict):
        return tool
    if "function" in tool:
        return tool | {"function": _restated(tool["function"], change)}
    parameters = mapped(tool.get("parameters") or {"type": "object"}, change)
    if isinstance(parameters, dict):
        parameters.setdefault("properties", {})
    return tool | {"description": tool.get("description") or "", "parameters": parameters}


def _filled_in(part: Schema) -> Schema:
    if part.keys() & {"enum", "oneOf"} and not isinstance(part.get("default", ""), str):
        part["default"] = to_json(part["default"])
    if isinstance(items := part.get("items"), list | bool):
        part["items"] = {"anyOf": items} if isinstance(items, list) else {}
    if isinstance(properties := part.get("properties"), dict):
        possible = {name: each for name, each in properties.items() if each is not False}
        part["properties"] = {name: _described(each) for name, each in possible.items()}
    return part


def _described(schema: Any) -> Schema:
    part: Schema = schema if isinstance(schema, dict) else {}
    return part | {"description": part.get("description") or ""}


def _with_simple_type(part: Schema) -> Schema:
    if part.get("type") == "object":
        part.setdefault("additionalProperties", {})
    kinds = part.get("type")
    if kinds == "null" or (isinstance(kinds, list) and "null" in kinds):
        del part["type"]
        if others := [kind for kind in kinds if kind != "null"] if kinds != "null" else []:
            part["type"] = others if others[1:] else others[0]
    return part
