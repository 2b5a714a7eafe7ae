"""Chooses what the target writes next, and renders it as given tokens and slots."""

from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ovspec.training.data.image_source import ImageSource
from ovspec.training.data.prompts import Prompts
from ovspec.training.data.template import Slot, Step, Template, answer, first_exchange, render, user
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.processor import InputProcessor, ids_of

_USERS_SHARE = 0.75
_USERS_ROUNDS = 4  # More answers to the same prompt teach little.
_IMAGES_SHARE, _IMAGE_TOKENS = 0.7, 256
_TOOLS_SHARE = 0.07  # for a target whose chat template lists tools
# For a target whose thinking can be switched off. Thoughts are longer than answers, and more alike.
_THINKING_SHARE, _THINKING_TOKENS = 0.25, 128

Variables = dict[str, Any]  # of the chat template


class Script(NamedTuple):
    steps: list[Step]
    preamble: int  # how many tokens the chat template puts before what this text has of its own


def processor_for(target: Path, context: int) -> InputProcessor:
    return InputProcessor(
        target, text.read_tokenizer(target), context, max_image_tokens=_IMAGE_TOKENS
    )


class Scripts:
    def __init__(
        self,
        target: Path,
        context: int,
        users: list[Template],
        rng: Random,
        images: list[Path] | None = None,
    ) -> None:
        """`users` are the user's own prompts. `images` are the user's own images, after which drawn
        ones are used; with None, no prompt has an image."""
        self.processor = processor_for(target, context)
        self._tokenizer = self.processor.tokenizer
        self._vocabulary: dict[bytes, int] = self._tokenizer.get_vocab()
        self._rng = rng
        self.prompts = Prompts(self._vocabulary, rng)
        self._image_source = None
        if self.processor.vision and images is not None:
            self._image_source = ImageSource(images, rng, self.prompts.seed)
        self._users = [s for _ in range(_USERS_ROUNDS) for s in rng.sample(users, len(users))]
        self.end_tokens = end_tokens(text.read_defaults(target, self._tokenizer))
        self.closers = cache(self._tokens_ending_in)
        self.direct, self._thinking = self._thinking_switch()
        self._takes_tools = bool(self._tokenizer.chat_template) and self.processor.chat.lists_tools

    def choose(self) -> tuple[Template, Variables]:
        chance, prompts = self._rng.random, self.prompts
        if self._users and chance() < _USERS_SHARE:
            return self._users.pop(), {}
        if self._image_source and chance() < _IMAGES_SHARE:
            return prompts.about(self._image_source.pick()), self.direct
        if not self._tokenizer.chat_template:
            return prompts.continuation(), {}
        if self._takes_tools and chance() < _TOOLS_SHARE:
            template, tools = prompts.tool_use()
            variables = {"tools": tools}
        else:
            template, variables = prompts.conversation(), {}
        if self._thinking and chance() < _THINKING_SHARE:
            # Thinking seldom ends within an answer's room, so no turn can follow it.
            return first_exchange(template, _THINKING_TOKENS), self._thinking | variables
        return template, self.direct | variables

    def render(self, template: Template, variables: Variables) -> Script:
        steps = render(template, self.processor, variables)
        without_tools = {name: value for name, value in variables.items() if name != "tools"}
        return Script(
            steps, _common_length(ids_of(steps[0][0]), self._empty_chat(without_tools)[0])
        )

    def _empty_chat(self, variables: Variables) -> list[list[int]]:
        """The tokens that the chat template puts before a user's only message, and after it."""
        steps = render([user(Slot(1)), answer(1)], self.processor, variables)
        return [ids_of(tokens) for tokens, _ in steps]

    def _thinking_switch(self) -> tuple[Variables, Variables]:
        """The variables that turn thinking off and on. Both are empty if they change nothing."""
        if not self._tokenizer.chat_template:
            return {}, {}
        form = self.processor.chat.format
        off, on = form.thinking_variables("none"), form.thinking_variables("medium")
        return ({}, {}) if self._empty_chat(off) == self._empty_chat(on) else (off, on)

    def _tokens_ending_in(self, marks: str) -> frozenset[int]:
        ends = tuple(mark.encode() for mark in marks)
        return frozenset(i for token, i in self._vocabulary.items() if token.endswith(ends))


def _common_length(a: list[int], b: list[int]) -> int:
    differing = (at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y)
    return next(differing, min(len(a), len(b)))
