"""What a call cost. Times are in milliseconds, as in GenAI."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import fmean, pstdev
from typing import NamedTuple


class Pass(NamedTuple):
    """A target pass that gave a sequence tokens."""

    ended: float
    tokens: int
    drafted: int
    accepted: int


@dataclass
class Record:
    """One sequence's history. The first pass is the one that ended its prefill."""

    prompt_tokens: int
    started: float
    passes: list[Pass] = field(default_factory=list)


@dataclass(frozen=True)
class MeanStdPair:
    mean: float
    std: float


def _spread(values: Sequence[float]) -> MeanStdPair:
    return MeanStdPair(fmean(values), pstdev(values)) if values else MeanStdPair(0.0, 0.0)


class PerfMetrics:
    def __init__(self, records: Sequence[Record], load_seconds: float) -> None:
        self._records = records
        self._passes = [step for record in records for step in record.passes]
        self._load_seconds = load_seconds

    @property
    def tokens_per_pass(self) -> float:
        """Tokens after the first, over target passes after prefill. 1.0 is plain decoding."""
        tokens = [step.tokens for record in self._records for step in record.passes[1:]]
        return fmean(tokens) if tokens else 1.0

    def get_load_time(self) -> float:
        return 1000 * self._load_seconds

    def get_num_input_tokens(self) -> int:
        return sum(record.prompt_tokens for record in self._records)

    def get_num_generated_tokens(self) -> int:
        return sum(step.tokens for step in self._passes)

    def get_num_draft_tokens(self) -> int:
        return sum(step.drafted for step in self._passes)

    def get_num_accepted_tokens(self) -> int:
        return sum(step.accepted for step in self._passes)

    def get_num_rejected_tokens(self) -> int:
        return self.get_num_draft_tokens() - self.get_num_accepted_tokens()

    def get_ttft(self) -> MeanStdPair:
        """Time to the first token."""
        return self._time_to_pass(0)

    def get_generate_duration(self) -> MeanStdPair:
        return self._time_to_pass(-1)

    def get_tpot(self) -> MeanStdPair:
        """Time per token after the first. Tokens of passes that ran together share their time."""
        ended: dict[float, int] = {}
        for record in self._records:
            for i, step in enumerate(record.passes):
                ended[step.ended] = ended.get(step.ended, 0) + (step.tokens if i else 0)
        return _spread(
            [
                1000 * (end - start) / ended[end]
                for start, end in pairwise(sorted(ended))
                for _ in range(ended[end])
            ]
        )

    def get_throughput(self) -> MeanStdPair:
        """Tokens per second after the first."""
        tpot = self.get_tpot()
        if not tpot.mean:
            return tpot
        return MeanStdPair(1000 / tpot.mean, 1000 * tpot.std / tpot.mean**2)

    def _time_to_pass(self, index: int) -> MeanStdPair:
        return _spread(
            [1000 * (r.passes[index].ended - r.started) for r in self._records if r.passes]
        )
