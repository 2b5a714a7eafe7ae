"""What the two kinds of completion have in common: a plan, and its answers whole or as events."""

import json
import logging
import secrets
import time
from collections.abc import AsyncIterator, Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from ovspec import (
    GenerationConfig,
    GenerationFinishReason,
    GenerationOutput,
    OvspecError,
    PerfMetrics,
)
from ovspec.server.async_engine import Job
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_conversion.storage.errors import ContextLengthError
from ovspec_pipelines.core.detokenizer import Detokenizer
from ovspec_pipelines.inputs.processor import Tokens

Json = dict[str, Any]
log = logging.getLogger("ovspec")


class Token(NamedTuple):
    id: int
    text: str  # The bytes of a character that is cut in two count with its last token.
    logprob: float
    top: dict[int, float]


class Choice(Protocol):
    """One answer, as an endpoint words it."""

    def add(self, tokens: list[Token], tail: str, finish: str | None) -> Json | None:
        """Returns what to stream for this, if anything."""

    def whole(self) -> Json: ...


@dataclass(frozen=True)
class ReplyPlan:
    prompts: Sequence[Tokens]
    config: GenerationConfig
    choice: Callable[[], Choice]
    detokenizer: Callable[[], Detokenizer]
    prefix: str  # of the id
    objects: tuple[str, str]  # what the whole reply is called, and what an event is


class Reply:
    def __init__(self, model: Model, plan: ReplyPlan, job: Job) -> None:
        self._model, self._plan, self._job = model, plan, job
        self._choices = [plan.choice() for _ in range(job.answers)]
        self._heading = {
            "id": f"{plan.prefix}-{secrets.token_hex(12)}",
            "created": int(time.time()),
            "model": model.name,
        }

    async def whole(self) -> Json:
        async for _ in self._deltas():
            pass
        choices = [{"index": index, **each.whole()} for index, each in enumerate(self._choices)]
        return self._heading | {
            "object": self._plan.objects[0],
            "choices": choices,
            "usage": self._usage(),
        }

    async def events(self, *, with_usage: bool) -> AsyncIterator[str]:
        heading = (
            self._heading
            | {"object": self._plan.objects[1]}
            | ({"usage": None} if with_usage else {})
        )
        try:
            async for delta in self._deltas():
                yield _event(heading | {"choices": [delta]})
            if with_usage:
                yield _event(heading | {"choices": [], "usage": self._usage()})
        except Exception as error:  # The status has gone out already.
            yield _event(as_api_error(error).body())
        yield "data: [DONE]\n\n"

    async def _deltas(self) -> AsyncIterator[Json]:
        decoders = [self._plan.detokenizer() for _ in self._choices]
        async for index, output in self._job.updates():
            finish, decoder = _finish(output), decoders[index]
            rows = zip(
                output.generated_ids, output.generated_log_probs, output.top_log_probs, strict=True
            )
            scored = list(rows)
            if finish == "stop" and scored and scored[-1][0] in self._model.end_tokens:
                del scored[-1]
            tokens = [Token(i, decoder.add(i), logprob, top) for i, logprob, top in scored]
            tail = decoder.finish(output.text_tail) if finish else ""
            if delta := self._choices[index].add(tokens, tail, finish):
                yield {"index": index, **delta}

    def _usage(self) -> Json:
        total = sum(self._job.perf_metrics(), PerfMetrics())
        prompt, completion = sum(map(len, self._plan.prompts)), total.get_num_generated_tokens()
        return {
            "prompt_tokens": prompt,
            "completion_tokens": completion,
            "total_tokens": prompt + completion,
            "prompt_tokens_details": {"cached_tokens": total.get_num_cached_tokens()},
            "completion_tokens_details": {
                "accepted_prediction_tokens": total.get_num_accepted_tokens(),
                "rejected_prediction_tokens": total.get_num_rejected_tokens(),
            },
        }


def as_api_error(error: Exception) -> ApiError:
    if isinstance(error, ApiError):
        return error
    if isinstance(error, OvspecError):
        too_long = isinstance(error, ContextLengthError)
        return ApiError(400, str(error), code="context_length_exceeded" if too_long else None)
    log.error("A request failed: %r", error)
    return ApiError(500, "The server failed on this request; its log has the cause.")


def _finish(output: GenerationOutput) -> str | None:
    reasons = {GenerationFinishReason.NONE: None, GenerationFinishReason.LENGTH: "length"}
    return reasons.get(output.finish_reason, "stop")


def _event(data: Json) -> str:
    return f"data: {json.dumps(data, separators=(',', ':'))}\n\n"
