"""Ollama's requests, and the chats and completions that they mean."""

import re
from collections import deque
from itertools import count
from typing import Annotated, Any, Literal

from pydantic import AliasChoices, BeforeValidator, Field

from ovspec.server.apis.protocol import (
    Called,
    ChatBody,
    CompletionBody,
    Effort,
    Sampling,
    StopStrings,
)
from ovspec.server.apis.replies import Json
from ovspec.server.apis.validation import (
    MAX_MESSAGES,
    MAX_TOOLS,
    JsonSchema,
    ModelRequest,
    WireModel,
    items,
    note_ignored,
)
from ovspec.server.errors import ApiError

_Images = Annotated[list[str], items()]


class Options(WireModel, extra="allow"):
    num_predict: int | None = None
    stop: StopStrings = []
    seed: int | None = None
    temperature: float | None = None
    top_k: int | None = None
    top_p: float | None = None
    min_p: float | None = None
    repeat_penalty: float | None = None
    presence_penalty: float | None = None
    frequency_penalty: float | None = None


class _Request(Sampling):
    stream: bool = True
    options: Options = Options()
    format: Annotated[Literal["json"] | JsonSchema | None, BeforeValidator(lambda f: f or None)] = (
        None
    )
    think: bool | Effort | None = None
    keep_alive: float | str | None = None

    @property
    def unloads(self) -> bool:
        return bool(re.fullmatch(r"0+(\.0*)?[smh]?", str(self.keep_alive)))

    def settings(self) -> Json:
        """Under the names of OpenAI's API."""
        for name in list(self.options.model_extra or ())[:64]:
            note_ignored("option", name)
        given = self.options.model_dump(include=set(Options.model_fields), exclude_none=True)
        if (limit := given.pop("num_predict", None)) is not None:
            given["max_tokens"] = limit if limit > 0 else -1
        if self.format:
            schema = None if self.format == "json" else self.format
            given["response_format"] = {"type": "json_object", "schema": schema}
        return self.sampling() | given

    def chat_of(self, messages: list[Json], tools: list[Any]) -> ChatBody:
        effort = (
            {True: "medium", False: "none"}[self.think]
            if isinstance(self.think, bool)
            else self.think
        )
        chat = {"messages": messages, "tools": tools, "reasoning_effort": effort}
        return ChatBody.checked(self.settings() | chat)


class Call(WireModel):
    function: Called


class Turn(WireModel):
    role: Annotated[
        Literal["system", "user", "assistant", "tool"],
        BeforeValidator(lambda role: role.lower() if isinstance(role, str) else role),
    ]
    content: str = ""
    thinking: str | None = None
    images: _Images = []
    tool_calls: Annotated[list[Call], items(MAX_TOOLS)] = []
    tool_name: str | None = None


class ChatRequest(_Request):
    messages: Annotated[list[Turn], items(MAX_MESSAGES)] = []
    tools: Annotated[list[Any], items(MAX_TOOLS)] = []  # They are as in OpenAI's API.

    @property
    def is_empty(self) -> bool:
        return not self.messages

    def translated(self) -> ChatBody:
        """Ollama's calls need no ids, but some templates do. A result answers the oldest open call
        of its tool. A last message of the assistant's own text is continued."""
        messages, numbers, open_calls = [], count(), deque[Json]()
        for turn in self.messages:
            message: Json = {"role": turn.role, "content": _content(turn.content, turn.images)}
            message |= {"reasoning_content": turn.thinking or None, "name": turn.tool_name or None}
            if turn.tool_calls:
                calls = [
                    {"id": f"call{next(numbers):05}", **c.model_dump()} for c in turn.tool_calls
                ]
                message["tool_calls"], open_calls = calls, deque(calls)
            elif turn.role == "tool" and open_calls:
                named = (call for call in open_calls if call["function"]["name"] == turn.tool_name)
                open_calls.remove(call := next(named, open_calls[0]))
                message["tool_call_id"] = call["id"]
            messages.append(message)
        chat, last = self.chat_of(messages, self.tools), self.messages[-1]
        chat.continue_final_message = last.role == "assistant" and not last.tool_calls
        return chat


class GenerateRequest(_Request):
    prompt: str = ""
    suffix: str = ""
    system: str = ""
    images: _Images = []
    raw: bool = False
    template: str = ""
    context: Any = None

    @property
    def is_empty(self) -> bool:
        return not (self.prompt or self.suffix or self.images)

    def translated(self, *, has_template: bool) -> ChatBody | CompletionBody:
        if self.template or self.context:
            name = "template" if self.template else "context"
            cure = "send the whole prompt with raw, or a conversation to /api/chat"
            raise ApiError(400, f"{name} is not supported; {cure}.", param=name)
        if has_template and not (self.raw or self.suffix):
            system = [{"role": "system", "content": self.system}] if self.system else []
            question = {"role": "user", "content": _content(self.prompt, self.images)}
            return self.chat_of([*system, question], [])
        if self.system or self.images:
            raise ApiError(
                400, "A prompt with no template cannot have system or images; drop them."
            )
        return CompletionBody.checked(
            self.settings() | {"prompt": self.prompt, "suffix": self.suffix}
        )


class ShowRequest(ModelRequest):
    model: Any = Field(None, validation_alias=AliasChoices("model", "name"))


def _content(text: str, images: list[str]) -> str | list[Json]:
    parts = [{"type": "image_url", "image_url": f"data:;base64,{image}"} for image in images]
    return [*parts, {"type": "text", "text": text}] if parts else text
