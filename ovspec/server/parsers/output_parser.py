"""Splits an answer, as it comes, into reasoning, content and tool calls."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from ovspec.server.parsers.tool_formats import Call, ToolFormat, read_json


class Text(NamedTuple):
    field: str  # of the message
    text: str


Piece = Text | Call
State = Literal["start", "thinking", "answer", "content", "call", "bare call", "forced call"]


class OutputParser:
    """The pieces add up to the same however the text is cut. What only looks like a call to one of
    the tools is content, so nothing is lost."""

    def __init__(self, form: ToolFormat, tools: Collection[str], state: State = "start") -> None:
        self._form, self._tools, self._state = form, tools, state
        self._held = ""
        self._started = False  # whether the present field has any text yet
        self._gap = ""  # the white space before the last mark
        self._tried = 0  # how much of a call holds no closing mark that ends it

    def feed(self, text: str, *, last: bool = False) -> list[Piece]:
        self._held += text
        pieces, before = list[Piece](), None
        while before != (self._state, len(self._held)):
            before = self._state, len(self._held)
            pieces += self._advance(last)
        return pieces

    def _advance(self, last: bool) -> Iterator[Piece]:
        form = self._form
        if self._state == "start":
            self._open(form.thinking[0], "thinking", "answer", last, keep=False)
        elif self._state == "answer":
            self._open(
                "{" if form.bare and self._tools else None, "bare call", "content", last, keep=True
            )
        elif self._state == "thinking":
            yield from self._text("reasoning_content", form.thinking[1], "answer", last)
        elif self._state == "content":
            yield from self._text("content", form.calling[0] if self._tools else None, "call", last)
        else:
            yield from self._calls(last)

    def _open(
        self, mark: str | None, then: State, otherwise: State, last: bool, *, keep: bool
    ) -> None:
        """Waits until it can tell whether the text starts with the mark."""
        self._held, self._started = self._held.lstrip(), False
        if mark and self._held.startswith(mark):
            self._state, self._held = then, self._held if keep else self._held[len(mark) :]
        elif last or not (mark and mark.startswith(self._held)):
            self._state = otherwise

    def _text(self, field: str, mark: str | None, then: State, last: bool) -> Iterator[Text]:
        """Up to the mark. White space before one is dropped, so that is held back too."""
        held = self._held if self._started else self._held.lstrip()
        if mark and mark in held:
            text, _, self._held = held.partition(mark)
            self._gap, self._state, self._tried = text[len(text.rstrip()) :], then, 0
            text = text.rstrip()
        else:
            starts = range(max(0, len(held) - len(mark) + 1), len(held)) if mark else ()
            cut = next((at for at in starts if mark and mark.startswith(held[at:])), len(held))
            text = held if last or not mark else held[:cut].rstrip()
            self._held = held[len(text) :]
        if text:
            self._started = True
            yield Text(field, text)

    def _calls(self, last: bool) -> Iterator[Piece]:
        opening, closing = self._form.calling if self._state == "call" else ("", "")
        # An argument may hold the closing mark, so one that ends no whole call is passed over.
        while closing and (end := self._held.find(closing, self._tried)) >= 0:
            self._tried = end + len(closing)
            if calls := self._read(self._held[:end]):
                self._state, self._held, self._started = "content", self._held[self._tried :], False
                yield from calls
                return
        if last:
            text, calls = self._held, self._read(self._held)
            self._held, self._state = "", "content"
            literal = self._gap + opening + text if opening else text
            yield from calls
            if literal and not calls:
                yield Text("content", literal)

    def _read(self, text: str) -> list[Call]:
        try:
            calls = (self._form.read if self._state == "call" else read_json)(text)
        except ValueError:
            return []
        return calls if all(call.name in self._tools for call in calls) else []
