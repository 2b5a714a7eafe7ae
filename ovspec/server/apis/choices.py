"""The envelope that completions and chat completions have in common: a list of choices."""

import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ovspec.server.apis.protocol import Body
from ovspec.server.apis.replies import Json, Piece, Usage, Writer
from ovspec.server.errors import ApiError


class Choice(Protocol):
    """One answer, as an endpoint words it."""

    def add(self, piece: Piece) -> Json | None:
        """Returns what to stream for the piece, if anything."""

    def whole(self) -> Json: ...


class Names(NamedTuple):
    id_prefix: str
    whole: str
    event: str


class ChoicesWriter(Writer):
    trailer = b"data: [DONE]\n\n"

    def __init__(self, model: str, body: Body, names: Names, choices: Sequence[Choice]) -> None:
        self._names, self._choices = names, choices
        self._with_usage, self._usage = body.stream_options.include_usage, Json()
        self._heading: Json = {
            "id": f"{names.id_prefix}-{secrets.token_hex(12)}",
            "object": names.event,
            "created": int(time.time()),
            "model": model,
        } | ({"usage": None} if self._with_usage else {})

    def add(self, piece: Piece) -> list[Json]:
        delta = self._choices[piece.answer].add(piece)
        return [self._heading | {"choices": [{"index": piece.answer, **delta}]}] if delta else []

    def end(self, usage: Usage) -> list[Json]:
        self._usage = {
            "prompt_tokens": usage.prompt,
            "completion_tokens": usage.generated,
            "total_tokens": usage.prompt + usage.generated,
            "prompt_tokens_details": {"cached_tokens": usage.cached},
            "completion_tokens_details": {
                "accepted_prediction_tokens": usage.accepted,
                "rejected_prediction_tokens": usage.rejected,
            },
        }
        return [self._heading | {"choices": [], "usage": self._usage}] if self._with_usage else []

    def fail(self, error: ApiError) -> list[Json]:
        return [error.body()]

    def whole(self) -> Json:
        choices = [{"index": index, **each.whole()} for index, each in enumerate(self._choices)]
        rest = {"object": self._names.whole, "choices": choices, "usage": self._usage}
        return self._heading | rest
