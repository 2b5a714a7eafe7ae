"""A few seconds' measure of what a head gains on this machine."""

import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import openvino as ov

from ovspec import LLMPipeline, PerfMetrics, draft_model
from ovspec.bench import prompts
from ovspec_conversion.target import read_target
from ovspec_pipelines import text

_TOKENS = 64


@dataclass(frozen=True)
class Probe:
    tokens_per_pass: float
    speed_up: float  # of decoding, over ovspec's own with no draft
    prompts: int

    def __str__(self) -> str:
        return (
            f"On this machine it decodes {self.speed_up:.2f} times as fast as with no draft, at "
            f"{self.tokens_per_pass:.2f} tokens per pass, "
            f"on {self.prompts} of the built-in prompts."
        )


def probe(target: Path, head: Path, seconds: float) -> Probe:
    """With the default settings, which include the lookup. It finishes the prompt that it is on."""
    deadline, context = time.monotonic() + seconds, read_target(target).context
    pipes = LLMPipeline(target), LLMPipeline(target, draft_model=draft_model(head))
    tokenizer, totals, count = pipes[0].get_tokenizer(), [PerfMetrics(), PerfMetrics()], 0
    for prompt in prompts.read(None):
        ids = text.encode(tokenizer, prompt.text, True, context)[-(context // 2) :]
        for i, pipe in enumerate(pipes):
            result = pipe.generate(
                ov.Tensor(np.array([ids])), max_new_tokens=_TOKENS, do_sample=False
            )
            totals[i] += result.perf_metrics
        count += 1
        if time.monotonic() > deadline:
            break
    plain, drafted = (total.get_tpot().mean for total in totals)
    return Probe(totals[1].tokens_per_pass, plain / drafted if drafted else 1.0, count)
