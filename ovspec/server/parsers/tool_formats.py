"""How families of models write their reasoning and their tool calls."""

import json
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple


class Call(NamedTuple):
    name: str
    arguments: dict[str, Any]


@dataclass(frozen=True)
class ToolFormat:
    telltale: str  # in the chat template
    calling: tuple[str, str]  # With no closing mark, the calls last to the end of the answer.
    read: Callable[[str], list[Call]]  # what is between those; raises ValueError
    thinking: tuple[str, str] = ("<think>", "</think>")
    bare: bool = False  # whether an answer may be a call with no mark before it
    # A forced call is JSON, after this start and with its arguments under this key.
    forced: tuple[str, str] = ("", "arguments")
    other_marks: tuple[str, ...] = ()

    @property
    def marks(self) -> set[str]:
        return {*self.calling, *self.thinking, *self.other_marks} - {""}


def _values(text: str) -> Iterator[Any]:
    """JSON values, one after another."""

    def refuse(constant: str) -> None:
        raise ValueError(constant)

    decoder = json.JSONDecoder(strict=False, parse_constant=refuse)  # Models write raw newlines.
    while text := text.lstrip(" \t\r\n;,"):
        try:
            value, end = decoder.raw_decode(text)
        except RecursionError:
            raise ValueError(text) from None
        yield value
        text = text[end:]


def _call(name: Any, arguments: Any) -> Call:
    if isinstance(arguments, str):
        [arguments] = _values(arguments)
    if not (isinstance(name, str) and isinstance(arguments, dict)):
        raise ValueError(name)
    return Call(name, arguments)


def read_json(text: str) -> list[Call]:
    found = [
        each for value in _values(text) for each in (value if isinstance(value, list) else [value])
    ]
    if not all(isinstance(each, dict) for each in found):
        raise ValueError(text)
    return [
        _call(each.get("name"), each.get("arguments", each.get("parameters", {}))) for each in found
    ]


def _read_mistral(text: str) -> list[Call]:
    """A list in JSON, or in later models `name[ARGS]{...}` with the opening mark before each."""
    if text.lstrip().startswith(("[", "{")):
        return read_json(text)
    parts = (part.partition("[ARGS]") for part in text.split("[TOOL_CALLS]"))
    return [
        _call(name.partition("[CALL_ID]")[0].strip(), arguments) for name, _, arguments in parts
    ]


def _gemma(quote: str) -> Callable[[str], list[Call]]:
    """`call:name{...}`, which is JSON but for bare keys and for strings between these quotes."""
    mark = re.escape(quote)
    token = re.compile(
        rf'{mark}(.*?){mark}|"(?:[^"\\]|\\.)*"|(?<=[{{,])\s*([^\s{{}}\[\],:"<]+)(?=\s*:)', re.S
    )

    def as_json(match: re.Match[str]) -> str:
        return match[0] if match.lastindex is None else json.dumps(match[match.lastindex])

    def read(text: str) -> list[Call]:
        name, brace, rest = text.strip().removeprefix("call:").partition("{")
        return [_call(name.strip(), token.sub(as_json, brace + rest))]

    return read


# In the order to try them. The last is also for a model whose template knows no tools.
FORMATS = {
    "mistral": ToolFormat(
        "[TOOL_CALLS]",
        ("[TOOL_CALLS]", ""),
        _read_mistral,
        thinking=("[THINK]", "[/THINK]"),
        other_marks=("[ARGS]", "[CALL_ID]"),
    ),
    "gemma": ToolFormat(
        "<|tool_call>",
        ("<|tool_call>", "<tool_call|>"),
        _gemma('<|"|>'),
        thinking=("<|channel>thought", "<channel|>"),
        other_marks=('<|"|>', "<|channel>"),
    ),
    "functiongemma": ToolFormat(
        "<start_function_call>",
        ("<start_function_call>", "<end_function_call>"),
        _gemma("<escape>"),
        other_marks=("<escape>",),
    ),
    "llama3": ToolFormat(
        "ipython", ("<|python_tag|>", ""), read_json, bare=True, forced=("", "parameters")
    ),
    "hermes": ToolFormat(
        "", ("<tool_call>", "</tool_call>"), read_json, forced=("<tool_call>\n", "arguments")
    ),
}


def format_of(chat_template: str) -> ToolFormat:
    return next(each for each in FORMATS.values() if each.telltale in chat_template)
