"""An answer as Anthropic's API words it."""

import json
import secrets

from ovspec.server.apis.answer import Answer, Block, Step
from ovspec.server.apis.conversation import prepare, prompt_ids
from ovspec.server.apis.messages.request import MessagesBody, as_chat
from ovspec.server.apis.replies import Json, Piece, ReplyPlan, Usage, Writer
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.engine.request import PromptProgress

_STOP_REASONS = {"stop": "end_turn", "tool_calls": "tool_use"}
# By the kind of block: the type of its deltas, and their field.
_DELTAS = {
    "content": ("text_delta", "text"),
    "reasoning_content": ("thinking_delta", "thinking"),
    "call": ("input_json_delta", "partial_json"),
}


def plan(model: Model, body: MessagesBody) -> ReplyPlan:
    chat = prepare(model, as_chat(body))
    room = model.context - len(chat.prompt)
    # Where both limits fall on the same token, the client's own is named.
    limit = "model_context_window_exceeded" if room < chat.config.max_new_tokens else "max_tokens"
    answer = Answer(model.format, chat.answer)
    return chat.written_by(_Writer(model.name, len(chat.prompt), answer, limit))


def count_tokens(model: Model, body: MessagesBody) -> Json:
    return {"input_tokens": len(prompt_ids(model, as_chat(body)))}


class _Writer(Writer):
    def __init__(self, model: str, prompt_tokens: int, answer: Answer, limit: str) -> None:
        """`limit` is the stop reason of an answer that is cut."""
        self._answer, self._stop_string = answer, ""
        self._reasons = _STOP_REASONS | {"length": limit}
        self._message: Json = {
            "id": f"msg_{secrets.token_hex(12)}",
            "type": "message",
            "role": "assistant",
            "model": model,
            "content": [],
            "stop_reason": None,
            "stop_sequence": None,
            "usage": {"input_tokens": prompt_tokens, "output_tokens": 0},
        }

    def start(self) -> list[Json]:
        return [{"type": "message_start", "message": self._message}]

    def add(self, piece: Piece) -> list[Json]:
        self._stop_string = piece.stop_string
        return [{"index": step.block.index, **_event(step)} for step in self._answer.feed(piece)]

    def end(self, usage: Usage) -> list[Json]:
        reason = self._reasons[self._answer.finish or "stop"]
        delta: Json = {"stop_reason": reason, "stop_sequence": None}
        if self._stop_string and reason == "end_turn":
            delta = {"stop_reason": "stop_sequence", "stop_sequence": self._stop_string}
        counts = {
            "input_tokens": usage.prompt - usage.cached,
            "cache_read_input_tokens": usage.cached,
            "cache_creation_input_tokens": 0,
            "output_tokens": usage.generated,
        }
        self._message = self._message | delta | {"usage": counts}
        last = {"type": "message_delta", "delta": delta, "usage": counts}
        return [last, {"type": "message_stop"}]

    def fail(self, error: ApiError) -> list[Json]:
        return [error.anthropic_body()]

    def keep_alive(self, progress: PromptProgress) -> list[Json]:
        return [{"type": "ping"}]

    def whole(self) -> Json:
        return self._message | {"content": list(map(_content, self._answer.blocks))}


def _event(step: Step) -> Json:
    if step.action == "open":
        return {"type": "content_block_start", "content_block": _content(step.block)}
    if step.action == "close":
        return {"type": "content_block_stop"}
    kind, field = _DELTAS[step.block.kind]
    return {"type": "content_block_delta", "delta": {"type": kind, field: step.text}}


def _content(block: Block) -> Json:
    if block.kind == "content":
        return {"type": "text", "text": block.text}
    if block.kind == "reasoning_content":
        return {"type": "thinking", "thinking": block.text, "signature": ""}
    arguments = json.loads(block.text or "{}")  # A block opens with no text.
    return {"type": "tool_use", "id": f"toolu_{block.id}", "name": block.name, "input": arguments}
