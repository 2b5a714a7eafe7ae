"""Calls in XML-like tags, where only the tool's schema tells the string "2" from the number."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ovspec_pipelines.chat.events import Output
from ovspec_pipelines.chat.formats.base import TOOL_NAME, AnswerPlan, ToolFormat
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.scanner import Emit, Reading, Scanner
from ovspec_pipelines.chat.tools import Call, Tool, is_plain_string, json_type
from ovspec_pipelines.chat.values import parse_whole, string_piece, to_json

_END = "</parameter>"


@dataclass(frozen=True, kw_only=True)
class XmlFormat(ToolFormat):
    function: tuple[str, str]  # what precedes a call's name, and what ends the call
    parameter: str  # what precedes an argument's name
    name_end: str
    padding: str = ""  # around a value
    listed: bool = False  # whether one pair of marks holds all the calls

    def read_calls(self, scanner: Scanner, output: Output) -> Reading[None]:
        yield from scanner.expect(self.function[0])
        while True:
            name = yield from scanner.span(TOOL_NAME)
            yield from scanner.expect(self.name_end)
            output.start_call(name)
            output.arguments("{")
            separator = ""
            while (yield from scanner.take_next(self.parameter)):
                key: list[str] = []
                yield from scanner.until([self.name_end], key.append)
                output.arguments(f"{separator}{to_json(''.join(key))}: ")
                yield from self._read_argument(scanner, output, output.tool(name), "".join(key))
                separator = ", "
            if not (yield from scanner.peek(self.closing)):
                yield from scanner.expect(self.function[1])
            output.arguments("}")
            output.end_call()
            if not (yield from scanner.take_next(self.function[0])):
                return

    def _read_argument(
        self, scanner: Scanner, output: Output, tool: Tool, key: str
    ) -> Reading[None]:
        alternatives = tool.alternatives(key)
        # A grammar makes the model quote a string that has a pattern or a format.
        quoted = tool.enforced and any(
            each.get("type") in ("string", None) and not is_plain_string(each)
            for each in alternatives
        )
        kinds = {str(each.get("type", "any")).replace("integer", "number") for each in alternatives}
        if kinds == {"string"} and not quoted:
            output.arguments('"')
            yield from self._read_text(scanner, lambda text: output.arguments(string_piece(text)))
            output.arguments('"')
        else:
            parts: list[str] = []
            yield from self._read_text(scanner, parts.append)
            output.arguments(_typed("".join(parts), kinds, quoted=quoted))

    def _read_text(self, scanner: Scanner, emit: Emit) -> Reading[None]:
        """Nothing is escaped, so an end tag counts only if another tag of the call follows it."""
        yield from scanner.take(self.padding)
        while mark := (yield from scanner.until([self.padding + _END, _END], emit)):
            spaces = yield from scanner.spaces()
            follows = yield from scanner.peek(self.parameter, self.function[1], self.closing)
            if follows or (yield from scanner.at_end()):
                return
            emit(mark + spaces)
        raise ValueError("unfinished argument")

    def write_calls(self, calls: Sequence[Call]) -> str:
        def argument(key: str, value: Any) -> str:
            text = value if isinstance(value, str) else to_json(value)
            return f"{self.parameter}{key}{self.name_end}{self.padding}{text}{self.padding}{_END}\n"

        written = [
            f"{self.function[0]}{name}{self.name_end}\n"
            f"{''.join(argument(*pair) for pair in arguments.items())}{self.function[1]}\n"
            for name, arguments in calls
        ]
        blocks = ["".join(written)] if self.listed else written
        return "\n".join(f"{self.opening}\n{block}{self.closing}" for block in blocks)

    def calls_grammar(self, lark: Lark, plan: AnswerPlan) -> str:
        start, end = self.name_end + self.padding, f"{self.padding}{_END}\n"
        tag = lark.literal(self.parameter)
        unnamed = rf"{tag} /[\w.-]+/ {lark.literal(start)} {lark.until(end)}"

        def call(tool: Tool) -> str:
            def named(key: str) -> str:
                return f"{tag} {lark.literal(key + start)} {lark.value(tool, key, ('', end), end)}"

            head = lark.literal(f"{self.function[0]}{tool.name}{self.name_end}\n")
            arguments = lark.arguments(tool, named, unnamed, "")
            return f"{head} {arguments} " + lark.literal(f"{self.function[1]}\n")

        calls = lark.either(map(call, plan.tools)) + "+" * (self.listed and plan.parallel)
        return rf'"\n" {calls} {lark.literal(self.closing)}'


def _typed(text: str, kinds: set[str], *, quoted: bool) -> str:
    """The JSON for an argument's text: a value of one of the kinds if it is one, else a string."""
    try:
        value = parse_whole(text)
        kind = json_type(json.loads(value))
    except ValueError:
        return to_json(text)
    fits = quoted if kind == "string" else kind in kinds or "string" not in kinds
    return value if fits else to_json(text)
