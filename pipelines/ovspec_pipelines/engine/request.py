"""A request, as the thread that steps the engine hands it to the thread that reads it."""

from collections import deque
from dataclasses import dataclass, field
from typing import NamedTuple

from openvino_genai import GenerationFinishReason, GenerationStatus

from ovspec_pipelines.core.sequence import Sequence, TokenInfo
from ovspec_pipelines.core.stats import RequestStats
from ovspec_pipelines.engine.beam_search import BeamSearch
from ovspec_pipelines.engine.parallel_sampling import ParallelSampling
from ovspec_pipelines.engine.sequence_group import SequenceGroup


@dataclass
class GenerationOutput:
    """An answer, or what has been added to it since the last read. The lists go token by token."""

    generated_ids: list[int] = field(default_factory=list)
    generated_log_probs: list[float] = field(default_factory=list)
    top_log_probs: list[dict[int, float]] = field(default_factory=list)
    drafted_by: list[str | None] = field(default_factory=list)
    score: float = 0.0  # of the whole answer so far
    finish_reason: GenerationFinishReason = GenerationFinishReason.NONE
    # If a stop string cut a token in two, the part that belongs to the answer.
    text_tail: str = ""
    stop_string: str = ""  # the one that ended the answer, if any


class PromptProgress(NamedTuple):
    """Counts of a prompt's tokens."""

    total: int
    cached: int
    processed: int  # the cached ones included


Update = dict[int, GenerationOutput]  # by the number of the answer


def merge(answers: Update, update: Update) -> None:
    for number, new in update.items():
        old = answers.setdefault(number, GenerationOutput())
        for name, value in vars(new).items():
            if isinstance(value, list):
                getattr(old, name).extend(value)
            else:
                setattr(old, name, value)


class Request:
    def __init__(self, first: Sequence) -> None:
        self.config = first.config
        self.echo = first.tokens[:] if first.config.echo else []  # what precedes each answer
        self.group: SequenceGroup = (
            BeamSearch(first) if first.config.is_beam_search() else ParallelSampling(first)
        )
        self.status = GenerationStatus.RUNNING
        self.error: Exception | None = None
        self.updates: deque[Update] = deque()  # The last update is added before the status changes.
        self._first = first
        # by answer, the tokens reported; None once it has ended
        self._reported: dict[int, int | None] = {}

    @property
    def running(self) -> bool:
        return bool(self.status == GenerationStatus.RUNNING)

    @property
    def progress(self) -> PromptProgress:
        first, total = self._first, self._first.prompt_length
        read = total if first.token_infos or not self.running else min(first.computed, total)
        return PromptProgress(total, first.stats.cached_tokens, read)

    @property
    def records(self) -> list[RequestStats]:
        return [answer.stats for answer in self.group.answers] or [self._first.stats]

    def report(self, error: Exception | None) -> None:
        """Publishes new tokens, or the error. Called after each pass that the request was in."""
        if not self.running:
            return
        if error:
            self.error, self.status = error, GenerationStatus.IGNORED
            return
        answers = enumerate(self.group.answers)
        if update := {n: news for n, answer in answers if (news := self._news(n, answer))}:
            self.updates.append(update)
        if not self.group.live:
            self.status = GenerationStatus.FINISHED

    def _news(self, number: int, answer: Sequence) -> GenerationOutput | None:
        done = self._reported.get(number, 0)
        if done is None or (done == answer.stable and not answer.finished):
            return None
        ids = answer.tokens[answer.prompt_length + done : answer.prompt_length + answer.stable]
        infos = answer.token_infos[done : answer.stable]
        if number not in self._reported:
            ids = self.echo + ids
            infos = (answer.prompt_infos + [TokenInfo()] * len(self.echo))[: len(self.echo)] + infos
            if number:  # The prompt was prefilled once, so only the first answer counts it.
                answer.stats.prompt_tokens = answer.stats.cached_tokens = 0
        self._reported[number] = None if answer.finished else answer.stable
        answer.stats.delivered = answer.stable
        return GenerationOutput(
            ids,
            [info.logprob for info in infos],
            [dict(info.top) for info in infos],
            [info.drafter for info in infos],
            self.group.score(answer),
            answer.finish_reason,
            answer.tail,
            answer.stop_string,
        )
