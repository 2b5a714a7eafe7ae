"""A chat's answer as a series of blocks: reasoning, content and calls. Every API writes these."""

import json
import secrets
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from ovspec.server.apis.replies import Piece
from ovspec_pipelines.chat.events import Arguments, CallStart, Event, Field, Text
from ovspec_pipelines.chat.formats.base import AnswerPlan, ToolFormat
from ovspec_pipelines.chat.output_parser import OutputParser
from ovspec_pipelines.chat.tools import CUSTOM_INPUT


@dataclass
class Block:
    index: int
    kind: Field | Literal["call"]
    name: str = ""  # of a call's tool
    custom: bool = False  # whether that tool takes free text
    id: str = field(default_factory=lambda: secrets.token_hex(12))
    pieces: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        """Of a call, its arguments in JSON, or the text for a custom tool."""
        return "".join(self.pieces)


class Step(NamedTuple):
    action: Literal["open", "extend", "close"]
    block: Block
    text: str = ""
    drafter: str | None = None  # of the token that brought the text


class Answer:
    """One block is open at a time. A call's block comes whole, in one piece."""

    def __init__(self, form: ToolFormat, plan: AnswerPlan, custom: Collection[str] = ()) -> None:
        """`custom` are the names of the tools that take free text."""
        plan = replace(plan, tools=[replace(t, custom=t.name in custom) for t in plan.tools])
        self._custom = custom
        self.blocks: list[Block] = []
        self.finish: str | None = None  # "stop", "length" or "tool_calls"
        self.reasoning_tokens = 0  # up to the last that was reasoning
        self._parser, self._parallel = OutputParser(form, plan), plan.parallel
        self._tokens = self._calls = 0

    def feed(self, piece: Piece) -> Iterator[Step]:
        for token in piece.tokens:
            self._tokens += 1
            for event in self._parser.feed(token.text):
                yield from (step._replace(drafter=token.drafter) for step in self._steps(event))
        if piece.finish:
            for event in self._parser.feed(piece.tail, last=True):
                yield from self._steps(event)
            self.finish = "tool_calls" if piece.finish == "stop" and self._calls else piece.finish
            if not self.blocks:  # Clients expect some block.
                yield from self._open(Block(0, "content"))
            yield Step("close", self.blocks[-1])

    def _steps(self, event: Event) -> Iterator[Step]:
        self._calls += isinstance(event, CallStart)
        is_surplus = self._calls > 1 and not self._parallel
        match event:
            case CallStart(name) if not is_surplus:
                yield from self._open(Block(len(self.blocks), "call", name, name in self._custom))
            case Arguments(text) if not is_surplus:
                is_custom = self.blocks[-1].custom
                yield self._extend(json.loads(text)[CUSTOM_INPUT] if is_custom else text)
            case Text(kind, text):
                if not self.blocks or self.blocks[-1].kind != kind:
                    yield from self._open(Block(len(self.blocks), kind))
                if kind == "reasoning_content":
                    self.reasoning_tokens = self._tokens
                yield self._extend(text)

    def _open(self, block: Block) -> Iterator[Step]:
        if self.blocks:
            yield Step("close", self.blocks[-1])
        self.blocks.append(block)
        yield Step("open", block)

    def _extend(self, text: str) -> Step:
        self.blocks[-1].pieces.append(text)
        return Step("extend", self.blocks[-1], text)
