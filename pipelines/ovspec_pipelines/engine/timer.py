"""Times the stages of a step, for the budget and for each sequence's statistics."""

from time import perf_counter

from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.stats import StepStats
from ovspec_pipelines.runners.inference import seconds_so_far
from ovspec_pipelines.speculation.pricing.cost_tracker import Stopwatch


class StepTimer:
    """Made when drafting starts, and told as each later stage ends."""

    def __init__(self) -> None:
        self._started = self._proposed = self._forwarded = self._last = perf_counter()
        self._openvino_seconds = -seconds_so_far()
        self.stopwatch = Stopwatch()  # for the budget

    def proposed(self) -> None:
        self._proposed = perf_counter()
        self.stopwatch.drafted()

    def forwarded(self) -> None:
        self._forwarded = self._last = perf_counter()
        self._openvino_seconds += seconds_so_far()

    def verified(self, sequence: Sequence, drafted: int, off: str | None, tokens: int) -> None:
        before, self._last = self._last, perf_counter()
        sequence.stats.steps.append(
            StepStats(
                ended=self._forwarded,
                drafted=drafted,
                drafting_off=None if drafted else off,
                draft_seconds=self._proposed - self._started,
                target_seconds=self._forwarded - self._proposed,
                openvino_seconds=self._openvino_seconds,
                sampling_seconds=self._last - before,
                tokens=tokens,
            )
        )
