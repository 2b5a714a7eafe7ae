"""Calls in XML-like tags, where only the tool's schema tells the string "2" from the number."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ovspec_pipelines.chat.events import Output
from ovspec_pipelines.chat.formats.base import TOOL_NAME, AnswerPlan, ToolFormat
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.scanner import Reading, Scanner
from ovspec_pipelines.chat.tools import Call, Tool, is_plain_string, may_fit
from ovspec_pipelines.chat.values import PYTHON_WORDS, object_of, parse_whole, to_json

_START, _END = "<parameter", "</parameter>"
_KEY = re.compile(r'[^<>"\n]*')


@dataclass(frozen=True, kw_only=True)
class XmlFormat(ToolFormat):
    function: tuple[str, str]  # what precedes a call's name, and what ends the call
    parameter: str  # what precedes an argument's name
    name_end: str
    padding: str = ""  # around a value
    listed: bool = False  # whether one pair of marks holds all the calls

    def read_calls(self, scanner: Scanner, output: Output, plan: AnswerPlan) -> Reading[None]:
        yield from scanner.expect(self.function[0])
        while True:
            tool, members = output.tool((yield from scanner.span(TOOL_NAME))), []
            yield from scanner.expect(self.name_end)
            while (yield from scanner.take_next(self.parameter)):
                key = yield from scanner.span(_KEY)
                if not (key and (yield from scanner.take(self.name_end))):
                    raise ValueError("unfinished tag")
                members.append((key, _typed((yield from self._read_text(scanner)), tool, key)))
            if not (yield from scanner.peek(self.closing)):
                yield from scanner.expect(self.function[1])
            output.hold_call(tool, object_of(members))
            if not (yield from scanner.take_next(self.function[0])):
                return

    def _read_text(self, scanner: Scanner) -> Reading[str]:
        """Nothing is escaped, so an end tag counts only if another tag of the call follows it.
        Raises ValueError where a broken tag would make the value swallow the next argument."""
        parts, unclosed = list[str](), 0  # The value may be XML with such elements of its own.
        yield from scanner.take(self.padding)
        while mark := (yield from scanner.until([self.padding + _END, _END, _START], parts.append)):
            if mark == _START:
                parts.append(mark)
                unclosed += 1
                continue
            spaces = yield from scanner.spaces()
            if (yield from scanner.peek(self.parameter, self.function[1], self.closing)):
                break
            if "\n" in spaces and unclosed <= 0:
                raise ValueError("no tag after an argument")
            parts.append(mark + spaces)
            unclosed -= 1
        text = "".join(parts)
        start_tag = re.escape(self.parameter) + r"[\w.-]+" + re.escape(self.name_end)
        if not mark or re.search(start_tag, text):
            raise ValueError("unfinished argument")
        return text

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


def _typed(text: str, tool: Tool, key: str) -> str:
    """The JSON for an argument's text. Raises ValueError if that is no value, and the argument
    cannot be a string."""
    alternatives = tool.alternatives(key) or [{}]
    kinds = {str(each.get("type", "any")) for each in alternatives}
    if not kinds & {"string", "any"}:
        return parse_whole(text)
    # A grammar makes the model quote a string that has a pattern or a format.
    quoted = tool.enforced and any(
        each.get("type") in ("string", None) and not is_plain_string(each) for each in alternatives
    )
    if any(each.get("const") == text for each in alternatives):
        return to_json(text)
    try:  # Text that may be a string is another value only if it is exactly that value's JSON.
        value, written = json.loads(PYTHON_WORDS.get(text, text)), parse_whole(text)
    except (ValueError, RecursionError):
        return to_json(text)
    fits = quoted if isinstance(value, str) else any(may_fit(value, each) for each in alternatives)
    return written if fits else to_json(text)
