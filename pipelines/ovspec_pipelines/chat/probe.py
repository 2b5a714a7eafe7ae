"""Finds out what a chat template can take, by rendering small conversations with it."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Any, NamedTuple

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.chat.events import Arguments, CallStart
from ovspec_pipelines.chat.formats.base import AnswerPlan, Message, ToolFormat
from ovspec_pipelines.chat.formats.registry import DEFAULT, FAMILY_FORMATS, FORMATS
from ovspec_pipelines.chat.output_parser import OutputParser
from ovspec_pipelines.chat.tools import Tool
from ovspec_pipelines.chat.values import to_json

Render = Callable[[list[Message], Mapping[str, Any]], str]

_QUESTION = {"role": "user", "content": "probe-question"}
_PARAMETERS = {
    "type": "object",
    "properties": {"key": {"type": "string", "description": "A key."}},
    "required": ["key"],
}
_FUNCTION = {"name": "probe_tool", "description": "probe-description", "parameters": _PARAMETERS}
_TOOLS = [{"type": "function", "function": _FUNCTION}]


class Choice(NamedTuple):
    name: str  # in FORMATS
    guessed: bool


class TemplateProbe:
    """Each question is put once, and only when a conversation needs its answer."""

    def __init__(self, source: str, render: Render) -> None:
        self.source, self._render = source, render
        self._roles: dict[tuple[str, ...], bool] = {}
        self._places: dict[tuple[str, bool], bool] = {}

    @cached_property
    def works(self) -> bool:
        """If a template shows not even a user's message, the other answers mean nothing."""
        return self.takes_roles("user")

    @cached_property
    def lists_tools(self) -> bool:
        return "probe_tool" in self._text([_QUESTION], tools=_TOOLS)

    @cached_property
    def lists_documents(self) -> bool:
        documents = [{"doc_id": 1, "title": "probe-title", "text": "probe-document"}]
        return "probe-document" in self._text([_QUESTION], documents=documents)

    def keeps_in_place(self, role: str, *, after_result: bool) -> bool:
        """Whether a message with this role is shown where it stands in mid-conversation."""
        if (key := (role, after_result)) not in self._places:
            earlier: list[Message] = [_QUESTION, {"role": "assistant", "content": "probe-result0"}]
            if after_result:
                earlier = _exchange(1, as_json=self.wants_json_arguments)
            late = {"role": role, "content": "probe-late"}
            # Some templates count it as a turn, which shows only when the assistant's comes next.
            answered = [late, {"role": "assistant", "content": "probe-answer"}, _QUESTION]
            endings = [[late], answered]
            if not after_result:
                endings = [[late], [late, _QUESTION], [_QUESTION, late], [_QUESTION, *answered]]
            texts = (self._text(earlier + each) for each in endings)
            self._places[key] = all("probe-late" in t.partition("probe-result0")[2] for t in texts)
        return self._places[key]

    def takes_roles(self, *roles: str) -> bool:
        """Whether messages with these roles, in this order, are all shown."""
        if roles not in self._roles:
            messages = [{"role": r, "content": f"probe-{i}-text"} for i, r in enumerate(roles)]
            text = self._text(messages)
            self._roles[roles] = all(message["content"] in text for message in messages)
        return self._roles[roles]

    @cached_property
    def wants_json_arguments(self) -> bool:
        """Whether a call's arguments must be a string of JSON rather than a dict."""
        shown = ("probe-value0" in self._text(_exchange(1, as_json=each)) for each in (False, True))
        return list(shown) == [False, True]

    @cached_property
    def writes_calls(self) -> bool:
        return "probe-value0" in self._exchange_text(1)

    @cached_property
    def writes_results(self) -> bool:
        return "probe-result0" in self._exchange_text(1)

    @cached_property
    def writes_parallel_calls(self) -> bool:
        return "probe-value1" in self._exchange_text(2)

    @cached_property
    def takes_any_id(self) -> bool:
        return bool(self._exchange_text(1, prefix="call_of_another_length"))

    def between_turns(self) -> str:
        """What the template writes from one message of the user's to the next."""
        turns = ("user", "probe-first"), ("assistant", "probe-answer"), ("user", "probe-last")
        text = self._text([{"role": role, "content": content} for role, content in turns])
        return text.partition("probe-first")[2].partition("probe-last")[0]

    def choose_format(self, family: str, tokens: Collection[str]) -> Choice:
        """`tokens` are the vocabulary's added tokens."""
        names = [name for name, form in FORMATS.items() if form.telltale in self.source]
        if self.writes_calls:  # The template is the evidence: a format must read back its calls.
            readers = (name for name in [*names, *FORMATS] if self._reads_back(FORMATS[name]))
            name = next(readers, None)
            return Choice(name or (names or [DEFAULT])[0], guessed=name is None)
        if names:
            return Choice(names[0], guessed=False)
        # A fine-tune may have dropped its family's format, and its tokens with it.
        name = FAMILY_FORMATS.get(family, DEFAULT)
        known = FORMATS[name].opening in tokens and self.lists_tools
        return Choice(name if known else DEFAULT, guessed=not known)

    def _reads_back(self, form: ToolFormat) -> bool:
        text, prompt = self._exchange_text(1), self._text([_QUESTION])
        # The call may start where the prompt ends, or the prompt may have opened the reasoning.
        for start in len(prompt) * text.startswith(prompt), text.rfind(_QUESTION["content"]):
            parser = OutputParser(form, AnswerPlan([Tool("probe_tool", _PARAMETERS)]))
            events = parser.feed(text[start:], last=True)
            if CallStart("probe_tool") in events:
                arguments = "".join(e.text for e in events if isinstance(e, Arguments))
                if to_json({"key": "probe-value0"}) in arguments:
                    return True
        return False

    def _exchange_text(self, calls: int, prefix: str = "probeid0") -> str:
        return self._text(_exchange(calls, prefix, as_json=self.wants_json_arguments))

    def _text(self, messages: list[Message], tools: list[Any] | None = None, **more: Any) -> str:
        """Empty if the template raises. Some raise unless they have tools, so it offers them."""
        tools = tools or (_TOOLS if self.lists_tools else None)
        try:
            return self._render(messages, {"tools": tools, **more})
        except OvspecError:
            return ""


def _exchange(count: int, prefix: str = "probeid0", *, as_json: bool) -> list[Message]:
    """A question, calls and their results. The ids have nine characters, as Mistral's must."""
    calls, results = [], []
    for number in range(count):
        arguments, call_id = {"key": f"probe-value{number}"}, f"{prefix}{number}"
        function = {"name": "probe_tool", "arguments": to_json(arguments) if as_json else arguments}
        calls.append({"id": call_id, "type": "function", "function": function})
        result = {"role": "tool", "content": f"probe-result{number}"}
        results.append(result | {"name": "probe_tool", "tool_call_id": call_id})
    return [_QUESTION, {"role": "assistant", "content": "", "tool_calls": calls}, *results]
