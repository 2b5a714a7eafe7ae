"""Calls in JSON: `{"name": "f", "arguments": {...}}`, alone or in a list."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ovspec_pipelines.chat.events import Output
from ovspec_pipelines.chat.formats.base import TOOL_NAME, AnswerPlan, Message, ToolFormat
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.scanner import Reading, Scanner
from ovspec_pipelines.chat.tools import ANY_OBJECT, Call, Tool
from ovspec_pipelines.chat.values import parse_whole, read_key, read_value, to_json
from ovspec_pipelines.core.grammar.json_schema import Schema, relocated

_BETWEEN_CALLS = re.compile(r"[\s,;]*")
_ARGUMENT_KEYS, _LABEL_KEYS = ("arguments", "parameters"), ("id", "type")


def arguments_schema(tool: Tool) -> Schema:
    """Unless its schema allows more, a tool takes only the arguments that it lists."""
    if not tool.enforced:
        return ANY_OBJECT
    closed = {"additionalProperties": False} if "properties" in tool.parameters else {}
    return ANY_OBJECT | closed | tool.parameters


@dataclass(frozen=True, kw_only=True)
class JsonFormat(ToolFormat):
    key: str = "arguments"
    listed: bool = False  # whether one pair of marks holds a list of all the calls
    padding: str = ""  # inside the marks
    unmarked: bool = False  # whether the model writes its calls with no mark

    def read_calls(self, scanner: Scanner, output: Output, plan: AnswerPlan) -> Reading[None]:
        listed = yield from scanner.take_next("[")
        while True:
            yield from self._read_call(scanner, output)
            yield from scanner.span(_BETWEEN_CALLS)
            if not (yield from scanner.peek("{")):
                break
        if listed:
            yield from scanner.expect("]")

    def _read_call(self, scanner: Scanner, output: Output) -> Reading[None]:
        """An unknown key may be an argument in the wrong place, which must not be dropped."""
        tool, arguments, labels = None, "", set[str]()
        yield from scanner.expect("{")
        while True:
            key = yield from read_key(scanner, ":")
            if key == "name" and not tool:
                tool = output.tool(str(json.loads((yield from read_value(scanner)))))
            elif key in _ARGUMENT_KEYS and not arguments:
                arguments = yield from read_value(scanner)
            elif key in _LABEL_KEYS:
                labels.add(key)
                yield from read_value(scanner)
            else:
                raise ValueError(key)
            if (yield from scanner.expect(",", "}")) == "}":
                break
        if not tool or (not arguments and labels & tool.properties.keys()):
            raise ValueError("no name, or arguments beside it")
        if arguments.startswith('"'):  # JSON inside a string, as in OpenAI's own replies
            arguments = parse_whole(json.loads(arguments))
        output.hold_call(tool, arguments or "{}")

    def write_calls(self, calls: Sequence[Call]) -> str:
        objects = [{"name": call.name, self.key: call.arguments} for call in calls]
        opening = "" if self.unmarked else self.opening
        return "\n".join(
            f"{opening}{self.padding}{to_json(each)}{self.padding}{self.closing}"
            for each in ([objects] if self.listed else objects)
        )

    def calls_grammar(self, lark: Lark, plan: AnswerPlan) -> str:
        call = lark.either(lark.json(self._call_schema(tool)) for tool in plan.tools)
        if self.listed:
            call = f'"[" {call} (", " {call})* "]"' if plan.parallel else f'"[" {call} "]"'
        elif self.unmarked and plan.parallel:
            call = rf'{call} ("\n" {call})* "\n"?'
        return f"{lark.literal(self.padding)} {call} {lark.literal(self.padding + self.closing)}"

    def _call_schema(self, tool: Tool) -> Schema:
        arguments = relocated(arguments_schema(tool), f"#/properties/{self.key}")
        properties = {"name": {"const": tool.name}, self.key: arguments}
        closed = {"required": list(properties), "additionalProperties": False}
        return {"type": "object", "properties": properties, **closed}

    def unenforced(self, tool: Tool) -> list[str]:
        return []


@dataclass(frozen=True, kw_only=True)
class PhiFormat(JsonFormat):
    def offer(self, tools: Sequence[Any], system: Message) -> Message:
        """Phi-4-mini's template reads the tools from a field of the system message."""
        content = system["content"] or "You are a helpful assistant that can call tools."
        return system | {"content": content, "tools": to_json(tools)}


@dataclass(frozen=True, kw_only=True)
class MistralFormat(JsonFormat):
    """Earlier models write a list in JSON. Later ones write `name[ARGS]{...}` after each mark."""

    def read_calls(self, scanner: Scanner, output: Output, plan: AnswerPlan) -> Reading[None]:
        yield from scanner.spaces()
        if (yield from scanner.peek("[", "{")):
            yield from super().read_calls(scanner, output, plan)
            return
        tool = output.tool((yield from scanner.span(TOOL_NAME)))
        if (yield from scanner.take("[CALL_ID]")):
            yield from scanner.span(TOOL_NAME)
        yield from scanner.expect("[ARGS]")
        output.hold_call(tool, (yield from read_value(scanner)))

    def thinking_variables(self, effort: str) -> dict[str, Any]:
        """Mistral 4's template refuses any effort but these two."""
        return super().thinking_variables("none" if effort == "none" else "high")

    def write_calls(self, calls: Sequence[Call]) -> str:
        if self.listed:
            return super().write_calls(calls)
        return "".join(f"{self.opening}{name}[ARGS]{to_json(given)}" for name, given in calls)

    def calls_grammar(self, lark: Lark, plan: AnswerPlan) -> str:
        if self.listed:
            return f'" "? {super().calls_grammar(lark, plan)}'
        between = f"({lark.literal('[CALL_ID]')} /[A-Za-z0-9]{{9}}/)? {lark.literal('[ARGS]')}"
        return lark.either(
            f"{lark.literal(tool.name)} {between} {lark.json(arguments_schema(tool))}"
            for tool in plan.tools
        )
