"""Reads structural tags, as GenAI's objects or as XGrammar's JSON, into one kind of tree."""

import json
from dataclasses import dataclass
from typing import Any, TypeAlias

from openvino_genai import StructuralTagsConfig
from openvino_genai import StructuredOutputConfig as GenAI

from ovspec_pipelines.core.grammar.json_schema import Schema

MAX_DEPTH = 64


@dataclass(frozen=True)
class Const:
    text: str


@dataclass(frozen=True)
class Regex:
    pattern: str


@dataclass(frozen=True)
class Ebnf:
    source: str


@dataclass(frozen=True)
class Json:
    schema: Schema
    as_xml: bool = False  # an object's members as Qwen's <parameter=name> tags


@dataclass(frozen=True)
class Concat:
    parts: list["Node"]


@dataclass(frozen=True)
class Union:
    options: list["Node"]


@dataclass(frozen=True)
class Tag:
    begin: str
    content: "Node"
    end: str


@dataclass(frozen=True)
class Tags:
    """Any number of tags: in free text, where a trigger starts one, or with only a separator
    between them. Free text alone has no tags."""

    tags: list[Tag]
    triggers: list[str]
    separator: str | None = None
    at_least_one: bool = False
    stop_after_first: bool = False


Node: TypeAlias = Const | Regex | Ebnf | Json | Concat | Union | Tag | Tags

# XGrammar's type for each of GenAI's classes, and its key for each attribute of another name.
_TYPES: dict[type, tuple[str, dict[str, str]]] = {
    GenAI.ConstString: ("const_string", {}),
    GenAI.Regex: ("regex", {"value": "pattern"}),
    GenAI.EBNF: ("grammar", {"value": "grammar"}),
    GenAI.JSONSchema: ("json_schema", {"value": "json_schema"}),
    GenAI.QwenXMLParametersFormat: ("qwen_xml_parameter", {}),
    GenAI.AnyText: ("any_text", {}),
    GenAI.Concat: ("sequence", {}),
    GenAI.Union: ("or", {}),
    GenAI.Tag: ("tag", {}),
    GenAI.TriggeredTags: ("triggered_tags", {}),
    GenAI.TagsWithSeparator: ("tags_with_separator", {}),
}


def read(given: Any, depth: int = 0) -> Node:
    """Raises ValueError if `given` is not a structural tag."""
    if depth > MAX_DEPTH:
        raise ValueError(f"its parts are nested more than {MAX_DEPTH} deep")
    match described := _described(given):
        case {"type": "structural_tag", "format": inner}:
            return read(inner, depth + 1)
        case {"type": "const_string", "value": str(text)}:
            return Const(text)
        case {"type": "regex", "pattern": str(pattern)}:
            return Regex(pattern)
        case {"type": "grammar", "grammar": str(source)}:
            return Ebnf(source)
        case {"type": "json_schema" | "qwen_xml_parameter" as kind, "json_schema": schema}:
            schema = json.loads(schema) if isinstance(schema, str) else schema
            schema = schema if isinstance(schema, dict) else {"allOf": [schema]}
            return Json(schema, as_xml=kind != "json_schema")
        case {"type": "any_text"} if not described.get("excludes"):
            return Tags([], [])
        case {"type": "sequence" | "or" as kind, "elements": [_, *_] as elements}:
            parts = [read(each, depth + 1) for each in elements]
            return Union(parts) if kind == "or" else Concat(parts)
        case {"begin": str(begin), "content": content, "end": str(end)}:
            return Tag(begin, read(content, depth + 1), end)
        case {"type": "triggered_tags", "triggers": [_, *_] as triggers, "tags": [_, *_]} if (
            not described.get("excludes")
        ):
            return _tags(described, list(triggers), None, depth)
        case {"type": "tags_with_separator", "separator": str(separator), "tags": [_, *_]}:
            return _tags(described, [], separator, depth)
    raise ValueError(f"{given!r:.80} is not a whole tag of a known type")


def _described(given: Any) -> Any:
    """One level of XGrammar's JSON."""
    if isinstance(given, str):
        return json.loads(given)
    if isinstance(given, StructuralTagsConfig):
        tags = [
            GenAI.Tag(item.begin, GenAI.JSONSchema(item.schema), item.end)
            for item in given.structural_tags
        ]
        given = GenAI.TriggeredTags(given.triggers, tags)
    for kind, (name, keys) in _TYPES.items():
        if isinstance(given, kind):
            attributes = [key for key, value in vars(kind).items() if isinstance(value, property)]
            return {"type": name} | {keys.get(key, key): getattr(given, key) for key in attributes}
    return given


def _tags(
    described: dict[str, Any], triggers: list[str], separator: str | None, depth: int
) -> Tags:
    nodes = [read(each, depth + 1) for each in described["tags"]]
    tags = [node for node in nodes if isinstance(node, Tag)]
    if len(tags) < len(nodes):
        raise ValueError("`tags` holds something that is not a Tag")
    if not all(isinstance(trigger, str) and trigger for trigger in triggers):
        raise ValueError("a trigger is empty, or is not a string")
    for tag in tags if triggers else ():
        if (count := sum(map(tag.begin.startswith, set(triggers)))) != 1:
            raise ValueError(f"the tag {tag.begin!r:.60} starts with {count} triggers, not one")
    flags = (bool(described.get(name)) for name in ("at_least_one", "stop_after_first"))
    return Tags(tags, triggers, separator, *flags)
