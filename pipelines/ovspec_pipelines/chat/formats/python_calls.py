"""Calls in Python's syntax: `[f(a="x", b=2), g()]`."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ovspec_pipelines.chat.events import Output
from ovspec_pipelines.chat.formats.base import TOOL_NAME, AnswerPlan, ToolFormat
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.scanner import Reading, Scanner
from ovspec_pipelines.chat.tools import Call, Tool
from ovspec_pipelines.chat.values import Syntax, read_members, to_json

_WORDS: dict[str, tuple[bool | None, ...]] = {"boolean": (True, False), "null": (None,)}


@dataclass(frozen=True, kw_only=True)
class PythonFormat(ToolFormat):
    def read_calls(self, scanner: Scanner, output: Output, plan: AnswerPlan) -> Reading[None]:
        listed = yield from scanner.take_next("[")
        syntax = Syntax(python=not plan.needs_grammar)  # The grammar has JSON's strings.
        while True:
            yield from scanner.spaces()
            tool = output.tool((yield from scanner.span(TOOL_NAME)))
            yield from scanner.expect("(")
            output.hold_call(tool, (yield from read_members(scanner, ("=", ")"), syntax)))
            more = yield from scanner.take_next(",")
            yield from scanner.spaces()
            if not more or (yield from scanner.peek("]")):
                break
        if listed:
            yield from scanner.expect("]")

    def write_calls(self, calls: Sequence[Call]) -> str:
        written = (
            f"{name}({', '.join(f'{key}={_literal(value)}' for key, value in arguments.items())})"
            for name, arguments in calls
        )
        return f"{self.opening}[{', '.join(written)}]{self.closing}"

    def calls_grammar(self, lark: Lark, plan: AnswerPlan) -> str:
        """Values are JSON, which the parser also reads. An argument that is itself a boolean or
        null may be spelt as in Python."""
        unnamed = rf'/[\w.-]+=/ ({lark.json({})} | "True" | "False" | "None")'

        def call(tool: Tool) -> str:
            def named(key: str) -> str:
                options = [lark.json(tool.standalone(tool.properties[key]))]
                for each in tool.alternatives(key):
                    words = _WORDS.get(each.get("type", ""), ())
                    options += [f'"{word}"' for word in words if each.get("const", word) is word]
                return f"{lark.literal(key + '=')} {lark.either(options)}"

            arguments = lark.arguments(tool, named, unnamed, ", ")
            return f'{lark.literal(tool.name + "(")} {arguments} ")"'

        one = lark.either(map(call, plan.tools))
        more = f'(", " {one})*' if plan.parallel else ""
        return f'"[" {one} {more} "]" {lark.literal(self.closing)}'


def _literal(value: Any) -> str:
    """Like `repr`, but with the double quotes that the models write."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{to_json(k)}: {_literal(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(_literal, value))}]"
    return to_json(value) if isinstance(value, str) else repr(value)
