"""What a call cost. As in GenAI, summaries are in milliseconds and raw figures in microseconds."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from itertools import accumulate, pairwise
from statistics import fmean, mode, pstdev
from typing import NamedTuple, Self

from ovspec_pipelines.core.stats import RequestStats, StepStats
from ovspec_pipelines.core.unsupported import stands_in_for


class MeanStdPair(NamedTuple):
    mean: float
    std: float


class SummaryStats(NamedTuple):
    mean: float
    std: float
    min: float
    max: float

    def as_tuple(self) -> tuple[float, ...]:
        return tuple(self)


@dataclass(frozen=True)
class RawPerfMetrics:
    m_times_to_first_token: list[float]
    m_new_token_times: list[float]  # when each pass with new tokens ended, in milliseconds
    m_batch_sizes: list[int]  # its new tokens
    m_durations: list[float]  # the time since the one before, for each of those tokens
    generate_durations: list[float]
    inference_durations: list[float]
    token_infer_durations: list[float]
    sampling_durations: list[float]
    chat_template_durations: list[float]
    tokenization_durations: list[float]
    detokenization_durations: list[float]
    grammar_compile_times: list[float]


def _ms(microseconds: Iterable[float]) -> MeanStdPair:
    values = [value / 1000 for value in microseconds]
    return MeanStdPair(fmean(values), pstdev(values)) if values else MeanStdPair(0.0, 0.0)


@stands_in_for("SDPerModelsPerfMetrics", "VLMPerfMetrics")
class PerfMetrics:
    """Of the sequences of one call. Adding two gives the figures of both together."""

    def __init__(self, records: Iterable[RequestStats] = (), load_seconds: float = 0) -> None:
        self._records = [replace(record, steps=record.steps[:]) for record in records]
        self._load_seconds = load_seconds

    def __add__(self, other: Self) -> Self:
        return type(self)(self._records + other._records, self._load_seconds or other._load_seconds)

    def __str__(self) -> str:
        return (
            f"{self.get_num_generated_tokens()} tokens, {self.get_throughput().mean:.1f} tokens/s, "
            f"{self.tokens_per_pass:.2f} tokens per pass, "
            f"first token in {self.get_ttft().mean:.0f} ms"
        )

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: {self}>"

    # Drafting

    @property
    def tokens_per_pass(self) -> float:
        """Tokens after the first, over target passes after prefill. 1.0 is plain decoding."""
        return fmean([step.tokens for step in self._decoding()] or [1.0])

    @property
    def drafting_off_reason(self) -> str | None:
        """Why most passes had no draft, or None if drafting was on."""
        reasons = [step.drafting_off for record in self._records for step in record.productive]
        return mode(reasons) if reasons else None

    def get_num_draft_tokens(self) -> int:
        return sum(step.drafted for step in self._decoding())

    def get_num_accepted_tokens(self) -> int:
        return sum(step.tokens - 1 for step in self._decoding())

    def get_num_rejected_tokens(self) -> int:
        return self.get_num_draft_tokens() - self.get_num_accepted_tokens()

    def get_draft_acceptance_rate(self) -> float:
        return self.get_num_accepted_tokens() / max(1, self.get_num_draft_tokens())

    def get_draft_to_main_inference_duration_ratio(self) -> float:
        passes = [step for record in self._records for step in record.steps]
        return sum(p.draft_seconds for p in passes) / (sum(p.target_seconds for p in passes) or 1)

    @property
    def main_model_metrics(self) -> Self:
        """The same figures, with a clock that runs only during the target's passes."""
        return self._on_own_clock(lambda step: (step.target_seconds, step.tokens))

    @property
    def draft_model_metrics(self) -> Self:
        """The same for the drafters, whose tokens are their guesses."""
        return self._on_own_clock(lambda step: (step.draft_seconds, step.drafted))

    # Counts

    def get_num_input_tokens(self) -> int:
        return sum(record.prompt_tokens for record in self._records)

    def get_num_cached_tokens(self) -> int:
        """The input tokens that were found in the prefix cache."""
        return sum(record.cached_tokens for record in self._records)

    def get_num_generated_tokens(self) -> int:
        return sum(record.delivered for record in self._records)

    # Times

    def get_load_time(self) -> float:
        return 1000 * self._load_seconds

    def get_ttft(self) -> MeanStdPair:
        """Time to the first token."""
        return _ms(self.raw_metrics.m_times_to_first_token)

    def get_ttst(self) -> MeanStdPair:
        """Time from the first pass with tokens to the second."""
        pairs = (record.productive[:2] for record in self._records)
        return _ms(1e6 * (pair[1].ended - pair[0].ended) for pair in pairs if len(pair) == 2)

    def get_latency(self) -> MeanStdPair:
        """Time for each pass after prefill."""
        return _ms(1e6 * seconds for seconds, _ in self._intervals())

    def get_tpot(self) -> MeanStdPair:
        """Time for each token after the first. The sequences of a batch share a pass's time."""
        return _ms(1e6 * seconds / n for seconds, n in self._intervals() for _ in range(n))

    def get_ipot(self) -> MeanStdPair:
        """The target's part of that."""
        return self.main_model_metrics.get_tpot()

    def get_throughput(self) -> MeanStdPair:
        """Tokens per second after the first."""
        mean, std = self.get_tpot()
        return MeanStdPair(1000 / mean, 1000 * std / mean**2) if mean else MeanStdPair(0.0, 0.0)

    def get_generate_duration(self) -> MeanStdPair:
        return _ms(self.raw_metrics.generate_durations)

    def get_inference_duration(self) -> MeanStdPair:
        return _ms(self.raw_metrics.inference_durations)

    def get_sampling_duration(self) -> MeanStdPair:
        return _ms(self.raw_metrics.sampling_durations)

    def get_chat_template_duration(self) -> MeanStdPair:
        return _ms(self._stage("template"))

    def get_tokenization_duration(self) -> MeanStdPair:
        return _ms(self._stage("tokenization"))

    def get_prepare_embeddings_duration(self) -> MeanStdPair:
        """For a prompt's images, which is part of the time to the first token."""
        return _ms(self._stage("images"))

    get_vision_encoding_duration = get_prepare_embeddings_duration

    def get_detokenization_duration(self) -> MeanStdPair:
        return _ms(self._stage("detokenization"))

    def get_grammar_compile_time(self) -> SummaryStats:
        times = self._stage("grammar") or [0.0]
        return SummaryStats(*_ms(times), min(times) / 1000, max(times) / 1000)

    @property
    def raw_metrics(self) -> RawPerfMetrics:
        records = [record for record in self._records if record.productive]
        steps = [step for record in records for step in record.productive]
        return RawPerfMetrics(
            m_times_to_first_token=[1e6 * (r.productive[0].ended - r.started) for r in records],
            m_new_token_times=[1000 * step.ended for step in steps],
            m_batch_sizes=[step.tokens for step in steps],
            m_durations=[1e6 * seconds / tokens for seconds, tokens in self._intervals()],
            generate_durations=[1e6 * (r.steps[-1].ended - r.started) for r in records],
            inference_durations=[1e6 * sum(p.target_seconds for p in r.steps) for r in records],
            token_infer_durations=[1e6 * step.target_seconds for step in steps],
            sampling_durations=[1e6 * step.sampling_seconds for step in steps],
            chat_template_durations=self._stage("template"),
            tokenization_durations=self._stage("tokenization"),
            detokenization_durations=self._stage("detokenization"),
            grammar_compile_times=self._stage("grammar"),
        )

    def _decoding(self) -> list[StepStats]:
        return [step for record in self._records for step in record.productive[1:]]

    def _openvino_seconds(self) -> float:
        """After prefill, for a single sequence."""
        return sum(step.openvino_seconds for step in self._decoding())

    def _intervals(self) -> list[tuple[float, int]]:
        """For each pass after prefill: the time since the pass before, and all its new tokens."""
        tokens = Counter({step.ended: 0 for record in self._records for step in record.productive})
        for step in self._decoding():
            tokens[step.ended] += step.tokens
        return [
            (end - start, tokens[end]) for start, end in pairwise(sorted(tokens)) if tokens[end]
        ]

    def _stage(self, name: str) -> list[float]:
        return [1e6 * record.seconds[name] for record in self._records if name in record.seconds]

    def _on_own_clock(self, measure: Callable[[StepStats], tuple[float, int]]) -> Self:
        by_time = {step.ended: step for record in self._records for step in record.steps}
        passes = [by_time[ended] for ended in sorted(by_time)]
        elapsed = accumulate(measure(step)[0] for step in passes)
        clock = {step.ended: now for step, now in zip(passes, elapsed, strict=True)}
        records = []
        for record in self._records:
            steps = [p._replace(ended=clock[p.ended], tokens=measure(p)[1]) for p in record.steps]
            started = steps[0].ended - measure(steps[0])[0] if steps else 0.0
            delivered = sum(step.tokens for step in steps)
            records.append(replace(record, started=started, steps=steps, delivered=delivered))
        return type(self)(records, self._load_seconds)
