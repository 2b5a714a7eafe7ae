"""What `generate` returns."""

from dataclasses import dataclass
from typing import Any

from openvino_genai import GenerationFinishReason, GenerationStatus

from ovspec_pipelines.api.metrics import PerfMetrics
from ovspec_pipelines.core.unsupported import stands_in_for
from ovspec_pipelines.engine.request import GenerationOutput


@dataclass(frozen=True)
class _Results:
    """Each list has an entry for each answer, prompt by prompt."""

    outputs: list[GenerationOutput]  # token ids, log-probabilities and who drafted what
    perf_metrics: PerfMetrics

    @property
    def scores(self) -> list[float]:
        return [output.score for output in self.outputs]

    @property
    def finish_reasons(self) -> list[GenerationFinishReason]:
        return [output.finish_reason for output in self.outputs]

    @property
    def extended_perf_metrics(self) -> PerfMetrics:
        """GenAI keeps the figures on drafting here. Ours are in both places."""
        return self.perf_metrics


@dataclass(frozen=True)
class EncodedResults(_Results):
    @property
    def tokens(self) -> list[list[int]]:
        return [output.generated_ids for output in self.outputs]


@stands_in_for("VLMDecodedResults")
@dataclass(frozen=True)
class DecodedResults(_Results):
    texts: list[str]
    parsed: list[dict[str, Any]]

    def __str__(self) -> str:
        if len(self.texts) == 1:
            return self.texts[0]
        return "\n".join(f"{s:f}: {t}" for s, t in zip(self.scores, self.texts, strict=True))


class Text(str):
    """The answer to a single string: a str that also has the attributes of DecodedResults."""

    texts: list[str]
    parsed: list[dict[str, Any]]
    outputs: list[GenerationOutput]
    scores: list[float]
    finish_reasons: list[GenerationFinishReason]
    finish_reason: GenerationFinishReason
    perf_metrics: PerfMetrics
    extended_perf_metrics: PerfMetrics


def as_text(results: DecodedResults) -> Text:
    text = Text(results)
    text.finish_reason = results.finish_reasons[0]
    for name in Text.__annotations__.keys() - {"finish_reason"}:
        setattr(text, name, getattr(results, name))
    return text


@dataclass(frozen=True)
class GenerationResult(_Results):
    """One request's answers from ContinuousBatchingPipeline: texts, or ids if it was given ids."""

    m_request_id: int
    m_generation_ids: list[Any]
    m_status: GenerationStatus

    @property
    def m_scores(self) -> list[float]:
        return self.scores

    @property
    def texts(self) -> list[Any]:
        """As GenAI calls them when there are images."""
        return self.m_generation_ids

    def get_generation_ids(self) -> list[Any]:
        return self.m_generation_ids
