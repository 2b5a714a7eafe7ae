"""What is known of one chat template: its tool format, its control tokens, and what it takes."""

from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from ovspec_pipelines.chat.formats.base import Message
from ovspec_pipelines.chat.history import adapt
from ovspec_pipelines.chat.probe import Choice, TemplateProbe
from ovspec_pipelines.inputs.control_tokens import Escaper
from ovspec_pipelines.inputs.tokenizer import TextTokenizer


class ChatStyle:
    def __init__(
        self,
        probe: TemplateProbe,
        tokenizer: TextTokenizer,
        family: str,
        tool_format: str | None,
        unescaped: Collection[str],
    ) -> None:
        """`tool_format` overrules the template's. Anyone may spell the tokens in `unescaped`."""
        self._probe, self._tokenizer, self._unescaped = probe, tokenizer, unescaped
        self._family, self._tool_format = family, tool_format

    @cached_property
    def choice(self) -> Choice:
        if self._tool_format:
            return Choice(self._tool_format, guessed=False)
        return self._probe.choose_format(self._family, self._tokenizer.added)

    @property
    def lists_tools(self) -> bool:
        """Whether the template itself shows tools, which suggests a model that can call them."""
        return self._probe.lists_tools

    @cached_property
    def escaper(self) -> Escaper:
        """Control tokens are the special ones, and any that the template puts between turns:
        DeepSeek's are not marked as special."""
        between, special = self._probe.between_turns(), self._tokenizer.vocabulary.special
        return Escaper(
            [
                spelling
                for spelling, token in self._tokenizer.added.items()
                if token in special or (spelling.strip() and spelling in between)
                if spelling not in self._unescaped
            ]
        )

    def prepare(
        self, messages: list[Message], variables: Mapping[str, Any]
    ) -> tuple[list[Message], dict[str, Any]]:
        """Escapes first, so that the marks which a format adds afterwards stay tokens."""
        outside = variables.keys() & {"tools", "documents"}
        variables = {
            **variables,
            **{name: self.escaper.escape(variables[name]) for name in outside},
        }
        tools = variables["tools"] if isinstance(variables.get("tools"), list) else []
        messages = [self.escaper.escape_message(message) for message in messages]
        return adapt(messages, tools, self._probe, self.choice), variables
