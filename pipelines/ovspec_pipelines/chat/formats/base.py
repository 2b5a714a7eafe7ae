"""What every format does: it reads an answer, writes a history, and gives a grammar."""

import re
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from ovspec_pipelines.chat.events import Output
from ovspec_pipelines.chat.lark import ANY_TEXT, SPACES, Lark, unenforced_by_argument
from ovspec_pipelines.chat.scanner import Reading, Scanner
from ovspec_pipelines.chat.tools import Call, Tool
from ovspec_pipelines.chat.values import to_json
from ovspec_pipelines.core.grammar.json_schema import Schema

Message = dict[str, Any]
TOOL_NAME = re.compile(r"[\w.:-]*")


@dataclass(frozen=True)
class AnswerPlan:
    """What one answer may consist of."""

    tools: Sequence[Tool] = ()
    schema: Schema | None = None  # of the content
    must_call: bool = False
    parallel: bool = True  # whether it may hold several calls
    # "open" if the prompt has opened the reasoning, and "off" if the model is to give none.
    thinking: Literal["open", "optional", "off"] = "optional"
    continues: bool = False  # whether the prompt holds the start of the content

    @property
    def calls_stand_alone(self) -> bool:
        """Whether an answer with calls can have no content."""
        return self.must_call or self.schema is not None

    @property
    def needs_grammar(self) -> bool:
        return self.calls_stand_alone or any(tool.enforced for tool in self.tools)


@dataclass(frozen=True, kw_only=True)
class ToolFormat(ABC):
    telltale: str  # what the source of a chat template in this format holds
    opening: str  # the marks around calls
    closing: str = ""
    other_openings: tuple[str, ...] = ()  # read, but never written
    bare: str = ""  # An answer that starts with this character may be a call with no mark.
    thinking: tuple[str, str] = ("<think>", "</think>")
    answer: tuple[str, str] = ("", "")  # marks that may stand around the content
    result: tuple[str, str] = ("<tool_response>", "</tool_response>")
    result_role: str = "user"
    inner_marks: tuple[str, ...] = ()
    end_tokens: tuple[str, ...] = ()  # with which the model ends its turn after a call

    @property
    def marks(self) -> set[str]:
        """The spellings that the parser must see, even if they are special tokens."""
        around = (self.opening, self.closing, *self.other_openings, *self.thinking, *self.answer)
        return {*around, *self.inner_marks} - {""}

    # Each syntax has its own form of these three.

    @abstractmethod
    def read_calls(self, scanner: Scanner, output: Output, plan: AnswerPlan) -> Reading[None]:
        """Reads what follows an opening mark, and has the output hold the calls. Raises ValueError
        where that is not a call."""

    @abstractmethod
    def write_calls(self, calls: Sequence[Call]) -> str:
        """The calls as the model itself writes them."""

    @abstractmethod
    def calls_grammar(self, lark: Lark, plan: AnswerPlan) -> str:
        """What may follow an opening mark, with the closing mark."""

    def unenforced(self, tool: Tool) -> list[str]:
        """Keywords of the tool's schema that the grammar leaves out because of this syntax."""
        return unenforced_by_argument(tool)

    # Reading

    def read(self, scanner: Scanner, output: Output, plan: AnswerPlan) -> Reading[None]:
        openings, ends, mark = [self.opening, *self.other_openings] if output.tools else [], [], ""
        if not plan.continues:
            thinks = plan.thinking == "open" or (yield from scanner.take_next(self.thinking[0]))
            if thinks and (yield from scanner.until([self.thinking[1]], output.reasoning)):
                output.end_text()
            ends = [self.answer[1]] if (yield from scanner.take_next(self.answer[0])) else []
            yield from scanner.spaces()
            if openings and (yield from scanner.peek(self.bare)):
                mark = yield from self._try_calls(scanner, output, plan, "", [*openings, *ends])
        if plan.schema is not None and not (mark or (yield from scanner.peek(*openings))):
            openings = []  # The content is JSON, whose strings may spell a mark.

        content, marks = partial(_content_beside_calls, output, plan), [*openings, *ends]
        while mark := mark or (yield from scanner.until(marks, content)):
            if mark in ends:
                output.end_text()
                mark = ""
            else:
                mark = yield from self._try_calls(scanner, output, plan, mark, marks)

    def _try_calls(
        self, scanner: Scanner, output: Output, plan: AnswerPlan, opening: str, marks: list[str]
    ) -> Reading[str]:
        """Reads the calls after one opening mark. Unless all of them are whole, their text is
        content. Returns the one of the `marks` that it has read after them, if any."""
        scanner.checkpoint()
        written, after, mark = "", list[str](), ""
        try:
            yield from self.read_calls(scanner, output, plan)
            is_closed = yield from scanner.take_next(self.closing)
        except ValueError:
            output.content(opening + scanner.checkpoint())
            if output.in_call:  # A call that is spelt in the broken one's arguments is not made.
                output.content((yield from scanner.until([self.closing], output.content)))
            output.drop_calls()
            return ""
        if not is_closed:
            written = scanner.checkpoint()
            mark = yield from scanner.until(marks, after.append)
        rest = "" if self.closing.startswith("".join(after)) else "".join(after)
        if rest and not plan.needs_grammar and self._goes_on(written, rest):
            output.drop_calls()
            output.content(opening + written + rest)
        else:
            output.release_calls()
            _content_beside_calls(output, plan, rest)
        return mark

    def _goes_on(self, written: str, rest: str) -> bool:
        """Whether the text after calls that have no closing mark is more of their arguments. A
        quote that was not escaped can make a call look whole before its end."""
        if self.closing and self.closing in rest:
            return True
        is_mark = rest[0] in "<["
        return not is_mark and (not written[-1].isspace() or "}" in rest or rest[0] in "\"'")

    # Writing

    def offer(self, tools: Sequence[Any], system: Message) -> Message:
        """Adds the tools to the system message, for a template that does not list them."""
        example = self.write_calls([Call("tool_name", {"argument": "value"})])
        listed = "\n".join(to_json(tool) for tool in tools)
        note = f"You may call these tools:\n{listed}\nTo call one, write:\n{example}"
        return system | {"content": "\n\n".join(filter(None, [system["content"], note]))}

    def with_reasoning(self, message: Message) -> Message:
        """Moves an assistant's `reasoning_content` to where the template looks for it."""
        return message

    def thinking_variables(self, effort: str) -> dict[str, Any]:
        """OpenAI's `reasoning_effort`, under each name by which templates know it."""
        thinks = effort != "none"
        return {"reasoning_effort": effort, "enable_thinking": thinks, "thinking": thinks}

    def skip_thinking(self, prompt: str) -> str:
        """What to add to a prompt so that the model answers at once."""
        return f"{self.thinking[1]}\n\n" if prompt.rstrip().endswith(self.thinking[0]) else ""

    def open_content(self, prompt: str) -> str:
        """What to add to a prompt so that the next text is the content."""
        return self.skip_thinking(prompt)

    # Constraining

    def grammar(self, lark: Lark, plan: AnswerPlan) -> str:
        """The whole answer. The reasoning is free, and so is the content unless it has a schema."""
        reasoning = ""
        if plan.thinking != "off":
            reasoning = f"{lark.until(self.thinking[1])} {SPACES}"
        if plan.thinking == "optional":
            reasoning = f"({lark.literal(self.thinking[0])} {reasoning})?"
        options = []
        if plan.tools:
            calls = lark.rule(self.calls_grammar(lark, plan))
            if self.bare:
                options.append(calls)
            if plan.calls_stand_alone:
                marked = f"{lark.literal(self.opening)} {calls}"
                more = f"({SPACES} {marked})* {SPACES} {self._stray_text()}"
                options.append(f"{marked} {more}" if plan.parallel else marked)
            else:
                pattern = rf"\s*([^\s\{self.bare}]{ANY_TEXT})?" if self.bare else ANY_TEXT
                marked = f"{lark.until(self.opening, *self.other_openings, first=pattern)} {calls}"
                text = lark.text(pattern)
                options.append(f"({marked})* {text}" if plan.parallel else f"{marked} | {text}")
        if plan.schema is not None and not plan.must_call:
            options.append(content := lark.json(plan.schema))
            if self.answer[0]:
                options.append(f"{lark.literal(self.answer[0])} {content}")
        return f"{reasoning} {lark.either(options)}"

    def _stray_text(self) -> str:
        """A model that would go on after its calls, and may only call again, does so for ever. So
        it may write a few characters of anything else, which end the answer and are not shown."""
        return "" if self.bare else rf"/[^\s\x{ord(self.opening[0]):02x}].{{0,15}}/?"


def _content_beside_calls(output: Output, plan: AnswerPlan, text: str) -> None:
    if not (output.calls and plan.calls_stand_alone):  # See `ToolFormat._stray_text`.
        output.content(text)
