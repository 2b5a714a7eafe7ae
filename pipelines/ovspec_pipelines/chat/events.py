"""An answer as a stream of events: reasoning, content, the start of a call, and its arguments."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ovspec_pipelines.chat.scanner import Scanner
from ovspec_pipelines.chat.tools import Tool

Field = Literal["reasoning_content", "content"]


class Text(NamedTuple):
    field: Field
    text: str


class CallStart(NamedTuple):
    name: str


class Arguments(NamedTuple):
    text: str  # the next piece of the latest call's JSON object


Event = Text | CallStart | Arguments


class Output:
    """Collects the events that a format finds. White space around a mark is left out."""

    def __init__(self, scanner: Scanner, tools: Mapping[str, Tool], *, begun: bool) -> None:
        self.events: list[Event] = []
        self.tools, self._scanner = tools, scanner
        self.calls, self.in_call = 0, False
        self._begun = begun  # whether there has been any text since the last mark
        self._spaces: list[Text] = []  # held back until it is known whether a mark follows

    def reasoning(self, text: str) -> None:
        self._text("reasoning_content", text)

    def content(self, text: str) -> None:
        self._text("content", text)

    def end_text(self) -> None:
        self._begun, self._spaces = False, []

    def tool(self, name: str) -> Tool:
        if name not in self.tools:
            raise ValueError(f"no tool {name}")
        return self.tools[name]

    def start_call(self, name: str) -> None:
        self.events.append(CallStart(self.tool(name).name))
        self.end_text()
        self.calls, self.in_call = self.calls + 1, True

    def arguments(self, text: str) -> None:
        self.events.append(Arguments(text))

    def end_call(self) -> None:
        self.in_call = False
        self._scanner.checkpoint()

    def flush(self) -> None:
        self.events += self._spaces
        self._spaces = []

    def _text(self, field: Field, text: str) -> None:
        text = text if self._begun else text.lstrip()
        if body := text.rstrip():
            self.flush()
            self.events.append(Text(field, body))
            self._begun = True
        if len(body) < len(text):
            self._spaces.append(Text(field, text[len(body) :]))
