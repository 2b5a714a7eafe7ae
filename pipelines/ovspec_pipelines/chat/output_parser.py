"""Splits an answer, as it comes, into reasoning, content and tool calls."""

from ovspec_pipelines.chat.events import Event, Output
from ovspec_pipelines.chat.formats.base import AnswerPlan, ToolFormat
from ovspec_pipelines.chat.scanner import Scanner


class OutputParser:
    """The events add up to the same however the text is cut."""

    def __init__(self, form: ToolFormat, plan: AnswerPlan) -> None:
        self._scanner = Scanner()
        tools = {tool.name: tool for tool in plan.tools}
        self._output = Output(tools, begun=plan.continues)
        self._reading = form.read(self._scanner, self._output, plan)

    def feed(self, text: str, *, last: bool = False) -> list[Event]:
        self._scanner.feed(text, last=last)
        next(self._reading, None)
        if last:
            self._output.flush()
        events, self._output.events = self._output.events, []
        return events
