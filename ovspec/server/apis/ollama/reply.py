"""An answer as Ollama words it: one line of JSON for each part, and the counts in the last."""

import json
from datetime import UTC, datetime

from ovspec.server.apis import completions
from ovspec.server.apis.answer import Answer
from ovspec.server.apis.conversation import prepare
from ovspec.server.apis.ollama.request import ChatRequest, GenerateRequest
from ovspec.server.apis.protocol import ChatBody, CompletionBody
from ovspec.server.apis.replies import Json, Piece, ReplyPlan, Usage, Writer, encoded
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.engine.request import PromptProgress

_Request = ChatRequest | GenerateRequest


def plan(model: Model, request: _Request) -> ReplyPlan:
    if isinstance(request, ChatRequest):
        body: ChatBody | CompletionBody = request.translated()
    else:
        body = request.translated(has_template=bool(model.processor.template))
    if not isinstance(body, ChatBody):
        writer = _Writer(model.name, request, None)
        return completions.written_by(writer, model, body, model.max_new_tokens)
    chat = prepare(model, body)
    return chat.written_by(_Writer(model.name, request, Answer(model.format, chat.answer)))


def empty(model: str, request: _Request, reason: str) -> Json:
    return _line(model, request, {}) | {"done": True, "done_reason": reason}


def _line(model: str, request: _Request, said: Json) -> Json:
    """`said` has any of a message's content, thinking and tool_calls."""
    line = {"model": model, "created_at": datetime.now(UTC).isoformat(), "done": False}
    if isinstance(request, ChatRequest):
        return line | {"message": {"role": "assistant", "content": ""} | said}
    thinking = {"thinking": said["thinking"]} if "thinking" in said else {}
    return line | {"response": said.get("content", "")} | thinking


class _Writer(Writer):
    media_type = "application/x-ndjson"

    def __init__(self, model: str, request: _Request, answer: Answer | None) -> None:
        """With no `answer`, the text is passed on as it comes."""
        self._model, self._request, self._answer = model, request, answer
        self._said: list[Json] = []
        self._ending: Json = {"done": True}

    def framed(self, events: list[Json]) -> bytes:
        return b"".join(encoded(event) + b"\n" for event in events)

    def add(self, piece: Piece) -> list[Json]:
        self._ending["done_reason"] = piece.finish
        said: list[Json] = [{"content": piece.text}] if piece.text and not self._answer else []
        for action, block, text, _ in self._answer.feed(piece) if self._answer else ():
            if action == "extend" and block.kind == "call":
                function = {"name": block.name, "arguments": json.loads(text)}
                said.append({"tool_calls": [{"id": block.id[:9], "function": function}]})
            elif text:
                said.append({"content" if block.kind == "content" else "thinking": text})
        self._said += said
        return [_line(self._model, self._request, each) for each in said]

    def end(self, usage: Usage) -> list[Json]:
        reading, writing = int(1e9 * usage.first_token_seconds), int(1e9 * usage.decoding_seconds)
        self._ending |= {
            "total_duration": reading + writing,
            "load_duration": 0,
            "prompt_eval_count": usage.prompt,
            "prompt_eval_duration": reading,
            "eval_count": usage.generated,
            "eval_duration": writing,
        }
        return [_line(self._model, self._request, {}) | self._ending]

    def fail(self, error: ApiError) -> list[Json]:
        return [error.ollama_body()]

    def keep_alive(self, progress: PromptProgress) -> list[Json]:
        """A line with no text, since this format has no comments."""
        return [_line(self._model, self._request, {})]

    def whole(self) -> Json:
        said: Json = {
            name: "".join(each.get(name, "") for each in self._said)
            for name in ("content", "thinking")
        }
        said["tool_calls"] = [call for each in self._said for call in each.get("tool_calls", ())]
        said = {name: value for name, value in said.items() if value}
        return _line(self._model, self._request, said) | self._ending
