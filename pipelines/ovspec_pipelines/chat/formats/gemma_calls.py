"""Gemma's calls: `call:f{a:1}`, with bare keys, and strings between a mark of their own."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ovspec_pipelines.chat.events import Output
from ovspec_pipelines.chat.formats.base import TOOL_NAME, AnswerPlan, ToolFormat
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.scanner import Reading, Scanner
from ovspec_pipelines.chat.tools import Call, Tool
from ovspec_pipelines.chat.values import Syntax, read_members, to_json


@dataclass(frozen=True, kw_only=True)
class GemmaFormat(ToolFormat):
    quote: str

    @property
    def marks(self) -> set[str]:
        return super().marks | {self.quote}

    def read_calls(self, scanner: Scanner, output: Output, plan: AnswerPlan) -> Reading[None]:
        yield from scanner.take_next("call:")
        tool = output.tool((yield from scanner.span(TOOL_NAME)))
        yield from scanner.expect("{")
        output.hold_call(tool, (yield from read_members(scanner, (":", "}"), Syntax(self.quote))))

    def write_calls(self, calls: Sequence[Call]) -> str:
        return "".join(
            f"{self.opening}call:{name}{self._written(arguments)}{self.closing}"
            for name, arguments in calls
        )

    def _written(self, value: Any) -> str:
        if isinstance(value, dict):
            return (
                "{" + ",".join(f"{key}:{self._written(value[key])}" for key in sorted(value)) + "}"
            )
        if isinstance(value, list):
            return f"[{','.join(map(self._written, value))}]"
        return f"{self.quote}{value}{self.quote}" if isinstance(value, str) else to_json(value)

    def calls_grammar(self, lark: Lark, plan: AnswerPlan) -> str:
        """Lists and objects inside the arguments are JSON, which the parser also reads."""
        quotes = self.quote, self.quote
        string = f"{lark.literal(self.quote)} {lark.until(self.quote)}"
        unnamed = rf"/[\w.-]+:/ ({string} | {lark.json({})})"

        def call(tool: Tool) -> str:
            def named(key: str) -> str:
                return f"{lark.literal(key + ':')} {lark.value(tool, key, quotes)}"

            head = lark.literal(f"call:{tool.name}{{")
            return f'{head} {lark.arguments(tool, named, unnamed, ",", order=sorted)} "}}"'

        return f"{lark.either(map(call, plan.tools))} {lark.literal(self.closing)}"
