"""ovspec and OpenVINO GenAI have the same interface, so one class drives either."""

import time
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any

import numpy as np
import openvino as ov

from ovspec import PerfMetrics
from ovspec.bench.backends.base import Answer, Answerer, Options, Question, Setup


@dataclass(frozen=True)
class Pipeline:
    library: str
    setup: Setup
    variants: dict[str, Options]
    with_head: bool = False
    options: Options = field(default_factory=dict)

    def load(self) -> Answerer:
        library, setup = import_module(self.library), self.setup
        pipe = library.LLMPipeline(setup.target, setup.device.upper(), **self.settings())

        def answer(questions: list[Question], settings: Options) -> Answer:
            width = max(len(question.tokens) for question in questions)
            ids = np.array([[-1] * (width - len(q.tokens)) + q.tokens for q in questions])
            inputs = library.TokenizedInputs(
                ov.Tensor(ids.clip(0)), ov.Tensor((ids >= 0) * np.int64(1))
            )
            started = time.perf_counter()
            result = pipe.generate(inputs, **self.sampling(), **settings)
            seconds = time.perf_counter() - started
            tokens = [token for row in result.tokens for token in row]
            return self.timed(tokens, result.perf_metrics, seconds, len(questions))

        return answer

    def settings(self) -> Options:
        """Each library's defaults, except that the prefix cache is off, since variants repeat
        prompts."""
        library, setup, options = import_module(self.library), self.setup, dict(self.options)
        if self.with_head:
            options["draft_model"] = library.draft_model(setup.head, setup.device)
        scheduler = options["scheduler_config"] = library.SchedulerConfig()
        scheduler.enable_prefix_caching = False
        if self.library == "openvino_genai":
            scheduler.max_num_batched_tokens = 2**64 - 1
            if setup.device.upper() == "NPU":  # On the NPU, GenAI has no scheduler.
                del options["scheduler_config"]
        return options

    def sampling(self) -> Options:
        temperature = self.setup.temperature
        return (
            {"do_sample": True, "temperature": temperature} if temperature else {"do_sample": False}
        )

    @staticmethod
    def timed(
        tokens: list[int], metrics: Any, seconds: float, prompts: int, text: str | None = None
    ) -> Answer:
        if prompts > 1:
            return Answer(tokens, 0, 0.0, seconds, text=text)
        first = metrics.get_ttft().mean / 1000
        passes = len(metrics.raw_metrics.m_batch_sizes) - 1
        python = None
        if isinstance(metrics, PerfMetrics):
            python = seconds - first - metrics._openvino_seconds()
        return Answer(tokens, passes, first, seconds - first, python, text)
