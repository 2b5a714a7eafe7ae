"""gpt-oss's answers: a series of messages, each with a header that names its channel.

OpenAI's harmony library is not used, because it brings its own vocabulary and downloads it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ovspec_pipelines.chat.events import Output
from ovspec_pipelines.chat.formats.base import AnswerPlan, Message, ToolFormat
from ovspec_pipelines.chat.formats.json_calls import arguments_schema
from ovspec_pipelines.chat.lark import Lark
from ovspec_pipelines.chat.scanner import Reading, Scanner
from ovspec_pipelines.chat.tools import Call, Tool
from ovspec_pipelines.chat.values import read_value, to_json

START, CHANNEL, CONSTRAIN, MESSAGE = "<|start|>", "<|channel|>", "<|constrain|>", "<|message|>"
END, CALL, RETURN = "<|end|>", "<|call|>", "<|return|>"
_ENDS = (END, CALL, RETURN)
_NEXT = f"{START}assistant"
_RECIPIENT = re.compile(r"to=(?:functions\.)?([\w.:-]+)")
_EFFORTS = {"none": "low", "minimal": "low", "xhigh": "high", "max": "high"}


@dataclass(frozen=True, kw_only=True)
class HarmonyFormat(ToolFormat):
    thinking: tuple[str, str] = (f"{CHANNEL}analysis{MESSAGE}", END)

    @property
    def marks(self) -> set[str]:
        return {START, CHANNEL, CONSTRAIN, MESSAGE, END, CALL, RETURN}

    def read(self, scanner: Scanner, output: Output, plan: AnswerPlan) -> Reading[None]:
        if plan.continues and (yield from scanner.until(_ENDS, output.content)):
            output.end_text()
        while not (yield from scanner.at_end()):
            yield from self.read_calls(scanner, output, plan)

    def read_calls(self, scanner: Scanner, output: Output, plan: AnswerPlan) -> Reading[None]:
        """Reads one message, of any kind."""
        parts: list[str] = []
        yield from scanner.spaces()
        has_body = True
        if (yield from scanner.peek(START, CHANNEL, "to=")):
            has_body = bool((yield from scanner.until([MESSAGE], parts.append)))
        header = "".join(parts)
        emit = output.reasoning if f"{CHANNEL}analysis" in header else output.content
        if recipient := _RECIPIENT.search(header):
            scanner.checkpoint()
            try:
                tool = output.tool(recipient[1])
                output.hold_call(tool, (yield from read_value(scanner)))
                if not ((yield from scanner.take_next(*_ENDS)) or (yield from scanner.at_end())):
                    raise ValueError("text after the arguments")
            except ValueError:  # Not a whole call of one of the tools, so it stays text.
                emit = output.content if output.in_call else emit
                output.drop_calls()
                address = f"{recipient[0]} " if has_body else header[recipient.start() :]
                emit(address + scanner.checkpoint())
            else:
                output.release_calls()
                return
        if (yield from scanner.until(_ENDS, emit)):
            output.end_text()

    def write_calls(self, calls: Sequence[Call]) -> str:
        return _NEXT.join(
            f" to=functions.{name}{CHANNEL}commentary json{MESSAGE}{to_json(arguments)}{CALL}"
            for name, arguments in calls
        )

    def with_reasoning(self, message: Message) -> Message:
        """The template calls it `thinking`, and refuses it beside the content of a call."""
        if not (reasoning := message.get("reasoning_content")):
            return message
        if message.get("tool_calls") and isinstance(content := message.get("content"), str):
            return message | {"thinking": f"{reasoning}\n\n{content}".strip(), "content": ""}
        return {"thinking": reasoning} | message

    def thinking_variables(self, effort: str) -> dict[str, Any]:
        return {"reasoning_effort": _EFFORTS.get(effort, effort)}

    def skip_thinking(self, prompt: str) -> str:
        return "".join(self.thinking) + _NEXT

    def open_content(self, prompt: str) -> str:
        return f"{CHANNEL}final{MESSAGE}"

    def grammar(self, lark: Lark, plan: AnswerPlan) -> str:
        def aside(channel: str) -> str:
            return f"({lark.literal(CHANNEL + channel + MESSAGE)} {lark.until(END)} {after})?"

        after, options = lark.literal(_NEXT), []
        if plan.tools:
            is_free = not plan.calls_stand_alone  # A preamble is content.
            options.append(f"{aside('commentary') * is_free} {self.calls_grammar(lark, plan)}")
        if not plan.must_call:
            content = lark.text() if plan.schema is None else lark.json(plan.schema)
            options.append(f"{lark.literal(CHANNEL + 'final')} {_header_end(lark)} {content}")
        return f"{aside('analysis') if plan.thinking != 'off' else ''} {lark.either(options)}"

    def calls_grammar(self, lark: Lark, plan: AnswerPlan) -> str:
        def call(tool: Tool) -> str:
            parts = f"{CHANNEL}commentary", f" to=functions.{tool.name}"
            header = lark.either(lark.literal("".join(order)) for order in (parts, parts[::-1]))
            return f"{header} {_header_end(lark)} {lark.json(arguments_schema(tool))}"

        return lark.either(map(call, plan.tools))

    def unenforced(self, tool: Tool) -> list[str]:
        return []


def _header_end(lark: Lark) -> str:
    kinds = ("", " json", f" {CONSTRAIN}json", f"{CONSTRAIN}json")
    return lark.either(lark.literal(kind + MESSAGE) for kind in kinds)
