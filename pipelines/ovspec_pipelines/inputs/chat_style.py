"""What is known of one chat template: its tool format, its control tokens, and what it takes."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from ovspec_pipelines.chat.formats.base import Message, ToolFormat
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.chat.history import adapt, with_arguments_decoded
from ovspec_pipelines.chat.probe import Choice, TemplateProbe
from ovspec_pipelines.inputs.control_tokens import Escaper
from ovspec_pipelines.inputs.text import Rendered
from ovspec_pipelines.inputs.tokenizer import TextTokenizer

_TRUSTED_ROLES = ("system", "developer")  # The application itself writes these messages.


class ChatStyle:
    def __init__(
        self,
        probe: TemplateProbe,
        tokenizer: TextTokenizer,
        family: str,
        choice: Choice | None,
        unescaped: Collection[str],
    ) -> None:
        """`choice` overrules the template's format. Anyone may spell the tokens in `unescaped`."""
        self._probe, self._tokenizer, self._unescaped = probe, tokenizer, unescaped
        self._family, self._choice, self.template = family, choice, probe.source

    @cached_property
    def choice(self) -> Choice:
        return self._choice or self._probe.choose_format(self._family, self._tokenizer.added)

    @property
    def format(self) -> ToolFormat:
        return FORMATS[self.choice.name]

    @property
    def marks(self) -> dict[str, int]:
        """The format's marks that are tokens, with their ids."""
        added = self._tokenizer.added
        return {mark: added[mark] for mark in self.format.marks if mark in added}

    @cached_property
    def can_think(self) -> bool:
        added = self._tokenizer.added
        return any(mark in added or mark in self.template for mark in self.format.thinking)

    @property
    def lists_tools(self) -> bool:
        """Whether the template itself shows tools, which suggests a model that can call them."""
        return self._probe.lists_tools

    def prepare(
        self, messages: list[Message], variables: Mapping[str, Any], effort: str | None
    ) -> tuple[list[Message], dict[str, Any]]:
        """Escapes first, so that the marks which a format adds afterwards stay tokens."""
        outside = variables.keys() & {"tools", "documents"}
        variables = {
            **(self.format.thinking_variables(effort) if effort else {}),
            **variables,
            **{name: self._escaper.escape(variables[name]) for name in outside},
        }
        lists = {name: value for name, value in variables.items() if isinstance(value, list)}
        tools, documents = lists.get("tools", []), lists.get("documents", [])
        messages = list(map(self._escaped, messages))
        return adapt(messages, tools, self._probe, self.choice, documents), variables

    def open_answer(self, prompt: Rendered, effort: str | None, begun: str | None) -> Rendered:
        """Adds what must follow the template's text, and notes whether the model will reason."""
        form, text = self.format, prompt.text
        if begun is not None:
            text += form.open_content(text) + self._answer_escaper.escape(begun)
            return prompt._replace(text=text, thinking="off")
        if effort == "none":
            return prompt._replace(text=text + form.skip_thinking(text), thinking="off")
        if text.rstrip().endswith(form.thinking[1]):
            return prompt._replace(thinking="off")
        is_open = text.rstrip().endswith(form.thinking[0])
        return prompt._replace(thinking="open" if is_open else "optional")

    def _escaped(self, message: Message) -> Message:
        """A model repeats what users and tools wrote, so its turns are trusted no more than theirs.
        Nor are the calls in any message."""
        message = with_arguments_decoded(message)  # JSON can spell a token with escapes.
        if message.get("role") in _TRUSTED_ROLES:
            calls = message.get("tool_calls")
            return message | {"tool_calls": self._escaper.escape(calls)} if calls else message
        escaped: Message = self._escaper.escape(message)
        if message.get("role") == "assistant" and "content" in message:
            escaped["content"] = self._answer_escaper.escape(message["content"])
        return escaped

    @cached_property
    def _controls(self) -> set[str]:
        """Control tokens are the special ones, and any that the template puts between turns:
        DeepSeek's are not marked as special."""
        between, special = self._probe.between_turns(), self._tokenizer.vocabulary.special
        return {
            spelling
            for spelling, token in self._tokenizer.added.items()
            if token in special or (spelling.strip() and spelling in between)
            if spelling not in self._unescaped
        }

    @cached_property
    def _escaper(self) -> Escaper:
        return Escaper(self._controls)

    @cached_property
    def _answer_escaper(self) -> Escaper:
        """Marks of reasoning that are not special are part of an answer's text, where templates
        look for them. They cannot end a turn."""
        special = self._tokenizer.vocabulary.special
        shown = {mark for mark, token in self.marks.items() if token not in special}
        return Escaper(self._controls - shown.intersection(self.format.thinking))
