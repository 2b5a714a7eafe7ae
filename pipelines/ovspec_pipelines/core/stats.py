"""Counts and times, collected step by step. `api/metrics.py` summarises them."""

from dataclasses import dataclass, field
from typing import NamedTuple


class StepStats(NamedTuple):
    """One sequence's part in one step of the engine."""

    ended: float
    drafted: int
    drafting_off: str | None  # why the sequence had no draft
    draft_seconds: float  # for the whole batch, as are the next two times
    target_seconds: float
    openvino_seconds: float = 0.0  # the part of the two times above that was spent in OpenVINO
    sampling_seconds: float = 0.0
    tokens: int = 0  # tokens gained: 0 in mid-prefill, else the accepted ones plus 1


@dataclass
class RequestStats:
    """The steps of one sequence, and the time that its request took outside the engine."""

    prompt_tokens: int
    started: float
    steps: list[StepStats] = field(default_factory=list)
    cached_tokens: int = 0
    delivered: int = 0  # tokens in the answer; a stop string or a streamer can cut some off
    seconds: dict[str, float] = field(default_factory=dict)  # of the stages outside the engine

    @property
    def productive(self) -> list[StepStats]:
        """The steps that gained tokens. The first of them ended the prefill."""
        return [step for step in self.steps if step.tokens]
