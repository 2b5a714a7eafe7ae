"""The envelope that completions and chat completions have in common: a list of choices."""

import secrets
import time
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from ovspec.server.apis.protocol import Body
from ovspec.server.apis.replies import KEEP_ALIVE_SECONDS, Json, Piece, Usage, Writer
from ovspec.server.errors import ApiError
from ovspec_pipelines.engine.request import PromptProgress

_PROGRESS_SECONDS = 0.25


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

    def __init__(
        self,
        model: str,
        body: Body,
        names: Names,
        choices: Sequence[Choice],
        *,
        progress: bool = False,
        timings: bool = False,
    ) -> None:
        """With `progress`, a stream says how much of the prompt has been read."""
        self.keep_alive_seconds = _PROGRESS_SECONDS if progress else KEEP_ALIVE_SECONDS
        self._with_progress, self._with_timings, self._timings = progress, timings, Json()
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
        self._timings = {"timings": usage.timings()} if self._with_timings else {}
        last = self._heading | {"choices": [], "usage": self._usage} | self._timings
        return [last] if self._with_usage else []

    def keep_alive(self, progress: PromptProgress) -> list[Json]:
        if not self._with_progress or progress.processed == progress.total:
            return []
        counts = {
            "total": progress.total,
            "cache": progress.cached,
            "processed": progress.processed,
        }
        return [self._heading | {"choices": [], "prompt_progress": counts}]

    def fail(self, error: ApiError) -> list[Json]:
        return [error.body()]

    def whole(self) -> Json:
        choices = [{"index": index, **each.whole()} for index, each in enumerate(self._choices)]
        rest = {"object": self._names.whole, "choices": choices, "usage": self._usage}
        return self._heading | rest | self._timings
