"""From the engine's tokens to a reply, whole or as server-sent events, in any API's words."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic_core import to_json

from ovspec import (
    GenerationConfig,
    GenerationFinishReason,
    GenerationOutput,
    OvspecError,
    PerfMetrics,
)
from ovspec.server.async_engine import Job
from ovspec.server.errors import ApiError, PromptTooLongError
from ovspec.server.model import Model
from ovspec_conversion.storage.errors import ContextLengthError
from ovspec_conversion.storage.snapshot import FileChangedError
from ovspec_pipelines.core.detokenizer import Detokenizer
from ovspec_pipelines.engine.request import PromptProgress
from ovspec_pipelines.inputs.processor import Tokens

Json = dict[str, Any]
KEEP_ALIVE_SECONDS = 5
MAX_REPLY_ENTRIES = 1 << 19  # echoed tokens and log-probabilities
_QUICK_ENTRIES = 256  # So few take less time to write than to hand to a thread.
log = logging.getLogger("ovspec")


class Token(NamedTuple):
    id: int
    text: str  # The bytes of a character that is cut in two count with its last token.
    logprob: float
    top: dict[int, float]
    drafter: str | None = None


class Piece(NamedTuple):
    """What one pass added to one answer."""

    answer: int
    tokens: list[Token]
    tail: str  # text after the last token, at the answer's end
    finish: str | None  # "stop" or "length", at the answer's end
    stop_string: str

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens) + self.tail


class Usage(NamedTuple):
    prompt: int
    cached: int
    generated: int
    accepted: int  # draft tokens
    rejected: int
    first_token_seconds: float = 0.0
    tokens_per_second: float = 0.0  # after the first
    tokens_per_pass: float = 1.0

    @property
    def decoding_seconds(self) -> float:
        """Clients divide all generated tokens by this, so the first counts as much as the rest."""
        return self.generated / self.tokens_per_second if self.tokens_per_second else 0.0

    def timings(self) -> Json:
        """Under llama.cpp's names."""
        read = self.prompt - self.cached
        return {
            "cache_n": self.cached,
            "prompt_n": read,
            "prompt_ms": 1000 * self.first_token_seconds,
            "prompt_per_second": read / (self.first_token_seconds or 1),
            "predicted_n": self.generated,
            "predicted_ms": 1000 * self.decoding_seconds,
            "predicted_per_second": self.tokens_per_second,
            "draft_n": self.accepted + self.rejected,
            "draft_n_accepted": self.accepted,
            "tokens_per_pass": self.tokens_per_pass,
        }


class Writer(ABC):
    """Words one reply for an API. Its methods return the events to stream."""

    media_type = "text/event-stream"
    trailer = b""  # what ends a stream
    keep_alive_seconds: float = KEEP_ALIVE_SECONDS

    def framed(self, events: list[Json]) -> bytes:
        """An event that has a `type` is also named by it."""
        return b"".join(
            (b"event: %s\n" % event["type"].encode() if "type" in event else b"")
            + b"data: %s\n\n" % encoded(event)
            for event in events
        )

    def start(self) -> list[Json]:
        return []

    @abstractmethod
    def add(self, piece: Piece) -> list[Json]: ...

    @abstractmethod
    def end(self, usage: Usage) -> list[Json]: ...

    @abstractmethod
    def fail(self, error: ApiError) -> list[Json]: ...

    def keep_alive(self, progress: PromptProgress) -> list[Json]:
        """With no event, a comment is sent."""
        return []

    @abstractmethod
    def whole(self) -> Json:
        """The reply in one piece, after its end."""


@dataclass(frozen=True)
class ReplyPlan:
    prompts: Sequence[Tokens]
    config: GenerationConfig
    writer: Writer
    continues: bool = False  # whether an answer goes on from a text, so that its first space counts

    def __post_init__(self) -> None:
        config = self.config
        tokens = sum(map(len, self.prompts)) * config.echo
        tokens += len(self.prompts) * config.max_new_tokens * bool(config.logprobs)
        entries = tokens * config.num_return_sequences * max(1, config.logprobs)
        if entries > MAX_REPLY_ENTRIES:
            raise ApiError(
                400,
                f"The reply could hold {entries} echoed tokens and log-probabilities, and the "
                f"limit is {MAX_REPLY_ENTRIES}; lower max_tokens, n or the log-probabilities.",
            )


class Reply:
    def __init__(self, model: Model, plan: ReplyPlan, job: Job) -> None:
        self._outcome = "abandoned"
        self._model, self._plan, self._job, self._writer = model, plan, job, plan.writer
        self._unfinished = {
            number: Detokenizer(model.vocabulary, model.mark_tokens, continues=plan.continues)
            for number in range(job.answers)
        }

    async def whole(self) -> bytes:
        async for _ in self._events():
            pass
        return await asyncio.to_thread(lambda: encoded(self._writer.whole()))

    async def stream(self) -> AsyncIterator[bytes]:
        """Proxies and agents give up on a silent stream, and a long prompt takes minutes."""
        batches, writer, framed = self._events(), self._writer, self._writer.framed
        waiting = asyncio.ensure_future(anext(batches, None))
        try:
            while True:
                if not (await asyncio.wait([waiting], timeout=writer.keep_alive_seconds))[0]:
                    yield framed(writer.keep_alive(self._job.progress())) or b": keep-alive\n\n"
                elif (batch := waiting.result()) is None:
                    break
                else:
                    events, is_large = batch
                    yield await asyncio.to_thread(framed, events) if is_large else framed(events)
                    waiting = asyncio.ensure_future(anext(batches, None))
        except Exception as error:  # The status has gone out already.
            yield framed(writer.fail(as_api_error(error)))
        finally:
            if not waiting.cancel() and not waiting.cancelled():
                waiting.exception()  # or asyncio would log it as never retrieved
        yield self._writer.trailer

    def summary(self) -> str:
        """For the log."""
        prompt, cached, generated, accepted, *_ = self._usage()
        return (
            f"{self._outcome}, {prompt} prompt tokens ({cached} cached), "
            f"{generated} generated ({accepted} drafted)"
        )

    def _usage(self) -> Usage:
        total = sum(self._job.perf_metrics(), PerfMetrics())
        return Usage(
            sum(map(len, self._plan.prompts)),
            total.get_num_cached_tokens(),
            total.get_num_generated_tokens(),
            total.get_num_accepted_tokens(),
            total.get_num_rejected_tokens(),
            total.get_ttft().mean / 1000,
            total.get_throughput().mean,
            total.tokens_per_pass,
        )

    async def _events(self) -> AsyncIterator[tuple[list[Json], bool]]:
        """Batches of events, each with whether it is too large to handle on the event loop."""
        if events := self._writer.start():
            yield events, False
        width = max(1, self._plan.config.logprobs)
        try:
            async for answer, output in self._job.updates():
                if is_large := len(output.generated_ids) * width > _QUICK_ENTRIES:
                    events = await asyncio.to_thread(self._add, answer, output)
                else:
                    events = self._add(answer, output)
                if events:
                    yield events, is_large
        except Exception:
            self._outcome = "failed"
            raise
        if self._unfinished:
            raise ApiError(503, "The answer was stopped before its end; ask again.")
        self._outcome = "finished"
        yield await asyncio.to_thread(lambda: self._writer.end(self._usage())), False

    def _add(self, answer: int, output: GenerationOutput) -> list[Json]:
        reasons = {GenerationFinishReason.NONE: None, GenerationFinishReason.LENGTH: "length"}
        finish = reasons.get(output.finish_reason, "stop")
        decoder = self._unfinished.pop(answer) if finish else self._unfinished[answer]
        ids, logprobs = output.generated_ids, output.generated_log_probs
        scored = list(zip(ids, logprobs, output.top_log_probs, output.drafted_by, strict=True))
        if finish == "stop" and scored and scored[-1][0] in self._model.end_tokens:
            del scored[-1]
        tokens = [Token(i, decoder.add(i), logprob, top, by) for i, logprob, top, by in scored]
        tail = decoder.finish(output.text_tail) if finish else ""
        return self._writer.add(Piece(answer, tokens, tail, finish, output.stop_string))


def as_api_error(error: Exception) -> ApiError:
    if isinstance(error, ApiError):
        return error
    if isinstance(error, ContextLengthError):
        return PromptTooLongError(error.tokens, error.limit)
    if isinstance(error, FileChangedError):  # Its message has a path, which is not for clients.
        log.error("%s", error)
        return ApiError(503, "A file of the model was overwritten; restart the server.")
    if isinstance(error, OvspecError):
        return ApiError(400, str(error))
    log.error("A request failed: %r", error)
    return ApiError(500, "The server failed on this request; its log has the cause.")


def encoded(data: Any) -> bytes:
    """In ASCII, because some clients split a stream at any Unicode line break."""
    return to_json(data, inf_nan_mode="null", ensure_ascii=True)
