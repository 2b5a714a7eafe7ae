"""Lets many threads share one engine. It has no thread of its own: callers take turns."""

import threading
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from openvino_genai import GenerationStatus

from ovspec_pipelines.core.unsupported import stands_in_for
from ovspec_pipelines.engine.engine import Engine
from ovspec_pipelines.engine.request import Request
from ovspec_pipelines.engine.sequence_group import SequenceGroup
from ovspec_pipelines.runners.inference import exit_guard, signals_deferred


@stands_in_for("PipelineMetrics")
@dataclass(frozen=True)
class PipelineMetrics:
    requests: int
    scheduled_requests: int  # in the last pass
    cache_usage: float  # per cent of the limit
    max_cache_usage: float
    avg_cache_usage: float  # over the last thousand passes
    kv_cache_size_in_bytes: int

    @property
    def cache_size_in_bytes(self) -> int:
        return self.kv_cache_size_in_bytes


class SharedEngine:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        # Any thread may append to these two. All else belongs to the thread whose turn it is.
        self._arrivals: deque[Request] = deque()
        self._departures: deque[Request] = deque()
        self._requests: dict[SequenceGroup, Request] = {}
        self._turn = threading.Condition()
        self._busy = False
        self._scheduled = 0
        self._usage: deque[float] = deque(maxlen=1000)
        self._peak_usage = 0.0

    def __len__(self) -> int:
        return len(self._arrivals) + len(self._requests)

    def submit(self, request: Request) -> None:
        self._arrivals.append(request)

    def end(self, request: Request, status: GenerationStatus) -> None:
        """Stops or cancels a request. Its cache is freed by the next `step` or `tidy`."""
        if request.running:
            request.status = status
            self._departures.append(request)

    def step(self) -> None:
        """Returns when one more pass has run, whichever thread ran it."""
        with self._taking_turn() as ours:
            if ours:
                outcomes = self.engine.step()
                for group, error in outcomes.items():
                    self._requests[group].report(error)
                    if not group.live:
                        del self._requests[group]
                self._scheduled = len(outcomes)
                self._usage.append(100 * self.engine.target.usage().share)
                self._peak_usage = max(self._peak_usage, self._usage[-1])

    def tidy(self) -> None:
        while self._departures:
            with self._taking_turn():
                pass

    def metrics(self) -> PipelineMetrics:
        now, recent = self.engine.target.usage(), list(self._usage) or [0.0]
        usage = (100 * now.share, self._peak_usage, sum(recent) / len(recent))
        return PipelineMetrics(len(self), self._scheduled, *usage, now.allocated_bytes)

    @contextmanager
    def _taking_turn(self) -> Iterator[bool]:
        """Yields True with exclusive use of the engine, or False after another thread's turn has
        ended."""
        with exit_guard, signals_deferred():
            with self._turn:
                ours, self._busy = not self._busy, True
                if not ours:
                    self._turn.wait()
            if not ours:
                yield False
                return
            try:
                self._drain_queues()
                yield True
            finally:
                with self._turn:
                    self._busy = False
                    self._turn.notify_all()

    def _drain_queues(self) -> None:
        while self._arrivals:
            request = self._arrivals[0]  # Popped only afterwards, so that `len` never misses it.
            if request.running:
                self._requests[request.group] = request
                self.engine.add(request.group)
            self._arrivals.popleft()
        while self._departures:
            group = self._departures.popleft().group
            if self._requests.pop(group, None):
                self.engine.remove(group)
