"""Passes an answer to a streamer while it is generated."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeAlias

from openvino_genai import (
    GenerationFinishReason,
    GenerationStatus,
    StreamerBase,
    StreamingStatus,
    TextParserStreamer,
    TextStreamer,
)

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core.detokenizer import Detokenizer, Vocabulary
from ovspec_pipelines.engine.request import GenerationOutput

Streamer: TypeAlias = Callable[[str], Any] | StreamerBase


class Stream:
    def __init__(self, streamer: Streamer, vocabulary: Vocabulary) -> None:
        """As in GenAI, a StreamerBase gets each pass's tokens in one list."""
        self._lists = isinstance(streamer, StreamerBase)
        self.status: GenerationStatus | None = None  # set once the streamer asks to stop
        self._tail = ""
        self._streamer: StreamerBase | _Callback
        if isinstance(streamer, StreamerBase):
            self._streamer = streamer
        elif callable(streamer):
            self._streamer = _Callback(streamer, Detokenizer(vocabulary))
        else:
            raise OvspecError(
                f"The streamer {streamer!r:.40} is no function or StreamerBase; give one."
            )
        self._write: Callable[[Any], Any] = self._streamer.write
        if isinstance(streamer, TextParserStreamer):  # Its own `write` is for parsed messages.
            self._write = partial(TextStreamer.write, streamer)

    def write(self, news: GenerationOutput) -> None:
        """If the streamer asks to stop, cuts `news` after the last token that it was given."""
        ids = news.generated_ids
        writes = [(len(ids), ids[:])] if self._lists and ids else enumerate(ids, 1)
        for count, given in writes:
            reply = _status(self._write(given))
            if reply != StreamingStatus.RUNNING:
                cancelled = reply == StreamingStatus.CANCEL
                self.status = GenerationStatus.CANCEL if cancelled else GenerationStatus.STOP
                news.score -= sum(news.generated_log_probs[count:])
                for values in vars(news).values():
                    if isinstance(values, list):
                        del values[count:]
                news.text_tail = ""
                tool_call = reply == StreamingStatus.TOOL_CALL_STOP
                reasons = GenerationFinishReason
                news.finish_reason = reasons.TOOL_CALL if tool_call else reasons.STOP
                return
        self._tail = news.text_tail

    def end(self) -> None:
        if isinstance(self._streamer, _Callback):
            self._streamer.end(self._tail)
        else:
            self._streamer.end()

    def abandon(self) -> None:
        """After an error, a streamer object is still told of the end, which a thread may await."""
        if not isinstance(self._streamer, _Callback):
            with suppress(Exception):  # The first error is the one to report.
                self._streamer.end()


@dataclass(frozen=True)
class _Callback:
    """Gives a function the text of each token."""

    function: Callable[[str], Any]
    detokenizer: Detokenizer

    def write(self, token: int) -> Any:
        return self.function(piece) if (piece := self.detokenizer.add(token)) else None

    def end(self, tail: str) -> None:
        if piece := self.detokenizer.finish(tail):
            _status(self.function(piece))


def _status(reply: Any) -> StreamingStatus:
    if isinstance(reply, StreamingStatus):
        return reply
    if reply is None or reply in (0, 1, 2, 3):  # True is 1, which is STOP.
        return StreamingStatus(int(reply or 0))
    raise OvspecError(
        f"The streamer returned {reply!r:.40}; return a StreamingStatus, a bool or None."
    )
