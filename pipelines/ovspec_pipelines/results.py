"""What `generate` returns."""

from dataclasses import dataclass

from openvino_genai import GenerationFinishReason

from ovspec_pipelines.metrics import PerfMetrics


@dataclass(frozen=True)
class _Results:
    finish_reasons: list[GenerationFinishReason]
    perf_metrics: PerfMetrics

    @property
    def extended_perf_metrics(self) -> PerfMetrics:
        """GenAI keeps the figures on drafting here. Ours are in both places."""
        return self.perf_metrics


@dataclass(frozen=True)
class EncodedResults(_Results):
    tokens: list[list[int]]


@dataclass(frozen=True)
class DecodedResults(_Results):
    texts: list[str]

    def __str__(self) -> str:
        return "\n".join(self.texts)


class Text(str):
    """The answer to a single string: a str that also has the attributes of DecodedResults."""

    texts: list[str]
    finish_reasons: list[GenerationFinishReason]
    perf_metrics: PerfMetrics
    extended_perf_metrics: PerfMetrics


def as_text(results: DecodedResults) -> Text:
    text = Text(results)
    vars(text).update(vars(results), extended_perf_metrics=results.extended_perf_metrics)
    return text
