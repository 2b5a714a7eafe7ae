"""What /metrics reports."""

from collections.abc import Callable

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from ovspec import PerfMetrics
from ovspec_pipelines.engine.shared_engine import PipelineMetrics

_SECONDS = (0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 25, 60, 120)
_TOKENS: dict[str, tuple[str, Callable[[PerfMetrics], int]]] = {
    "prompt": ("Tokens in prompts", PerfMetrics.get_num_input_tokens),
    "cached": ("Prompt tokens found in the prefix cache", PerfMetrics.get_num_cached_tokens),
    "generated": ("Tokens in answers", PerfMetrics.get_num_generated_tokens),
    "draft": ("Guesses that the target checked", PerfMetrics.get_num_draft_tokens),
    "accepted": ("Guesses that were right", PerfMetrics.get_num_accepted_tokens),
}


class Metrics:
    def __init__(self, loaded: Callable[[], list[PipelineMetrics]]) -> None:
        """`loaded` gives the state of each loaded model that writes text."""
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.requests = Counter(
            "ovspec_requests", "By how they ended", ["outcome"], registry=registry
        )
        self._tokens = {
            Counter(f"ovspec_{name}_tokens", meaning, registry=registry): count
            for name, (meaning, count) in _TOKENS.items()
        }
        self._first_token = Histogram(
            "ovspec_first_token_seconds",
            "Time to the first token",
            buckets=_SECONDS,
            registry=registry,
        )

        def running() -> int:
            return sum(min(now.requests, now.scheduled_requests) for now in loaded())

        def fullest() -> float:
            return max((now.cache_usage for now in loaded()), default=0) / 100

        gauges: dict[str, tuple[str, Callable[[], float]]] = {
            "requests_running": ("In the last pass", running),
            "requests_waiting": (
                "In the queue",
                lambda: sum(m.requests for m in loaded()) - running(),
            ),
            "cache_usage_ratio": ("Held by requests, in the fullest cache", fullest),
            "cache_bytes": (
                "Allocated so far",
                lambda: sum(m.cache_size_in_bytes for m in loaded()),
            ),
        }
        for name, (meaning, read) in gauges.items():
            Gauge(f"ovspec_{name}", meaning, registry=registry).set_function(read)

    def record(self, outcome: str, prompts: list[PerfMetrics]) -> None:
        self.requests.labels(outcome).inc()
        for each in prompts:
            for counter, count in self._tokens.items():
                counter.inc(count(each))
            if each.get_num_generated_tokens():
                self._first_token.observe(each.get_ttft().mean / 1000)
