"""An answer as a stream of events: reasoning, content, the start of a call, and its arguments.

A call that has been streamed cannot be taken back, so its events come only when it is whole.
"""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from ovspec_pipelines.chat.tools import Tool
from ovspec_pipelines.chat.values import from_json

Field = Literal["reasoning_content", "content"]


class Text(NamedTuple):
    field: Field
    text: str


class CallStart(NamedTuple):
    name: str


class Arguments(NamedTuple):
    text: str  # the JSON object of the call that has just started


Event = Text | CallStart | Arguments


class Output:
    """Collects the events that a format finds. White space around a mark is left out."""

    def __init__(self, tools: Mapping[str, Tool], *, begun: bool) -> None:
        self.events: list[Event] = []
        self.tools, self.calls = tools, 0
        self.in_call = False  # whether the calls that are being read have named a tool
        self._held: list[Event] = []  # of those calls
        self._begun = begun  # whether there has been any text since the last mark
        self._spaces: list[Text] = []  # held back until it is known whether a mark follows

    def reasoning(self, text: str) -> None:
        self._text("reasoning_content", text)

    def content(self, text: str) -> None:
        self._text("content", text)

    def end_text(self) -> None:
        self._begun, self._spaces = False, []

    def tool(self, name: str) -> Tool:
        """The tool that a call names."""
        if name not in self.tools:
            raise ValueError(f"no tool {name}")
        self.in_call = True
        return self.tools[name]

    def hold_call(self, tool: Tool, arguments: str) -> None:
        """Raises ValueError unless the JSON text can be the tool's arguments."""
        if not tool.takes(from_json(arguments)):
            raise ValueError(arguments)
        self._held += CallStart(tool.name), Arguments(arguments)

    def release_calls(self) -> None:
        self.events += self._held
        self.calls += sum(isinstance(event, CallStart) for event in self._held)
        self.drop_calls()
        self.end_text()

    def drop_calls(self) -> None:
        self._held, self.in_call = [], False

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
