"""Measures in a few seconds what a head gains on this machine."""

import math
import time
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

from ovspec import GenerationConfig, LLMPipeline, PerfMetrics, SchedulerConfig, draft_model
from ovspec.bench import prompts
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.processes import release_freed_memory
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.engine import Engine
from ovspec_pipelines.engine.parallel_sampling import ParallelSampling
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.processor import InputProcessor
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.placement import ModelRef
from ovspec_pipelines.speculation.models import load_models
from ovspec_pipelines.speculation.pricing.cost_model import UNTIMED

CHAIN = 4
_TOKENS = 64
_FEWEST_PROMPTS = 2


@dataclass(frozen=True)
class Probe:
    tokens_per_pass: float
    speed_up: float  # decoding speed, relative to ovspec with no draft
    prompts: int
    whose: str = "the built-in"

    def __str__(self) -> str:
        return (
            f"On this machine it decodes {self.speed_up:.2f} times as fast as with no draft, at "
            f"{self.tokens_per_pass:.2f} tokens per pass, "
            f"on {self.prompts} of {self.whose} prompts."
        )


def probe(
    target: Path, heads: list[Path], seconds: float, own: list[list[int]] | None = None
) -> list[Probe]:
    """Tries each head on the same prompts: the user's `own`, or else built-in ones. Uses the
    default settings, which include the lookup. Takes as many prompts as fit in about `seconds`."""
    probes = _compare(target, heads, own or _prompts(target), seconds)
    return [replace(each, whose="your") for each in probes] if own else probes


def gain_over_lookup(
    target: Path, head: Path, seconds: float, device: str, properties: Mapping[str, Any]
) -> float:
    """How many times as fast a device decodes with the head as with the lookup alone."""
    settings = {"device": device, "prompt_lookup": True, **properties}
    return _compare(target, [head], _prompts(target), seconds, **settings)[0].speed_up


def _compare(
    target: Path, heads: list[Path], asked: list[list[int]], seconds: float, **settings: Any
) -> list[Probe]:
    """The run with no head goes both first and last, and the faster counts, so that a machine
    that is busy for a moment does not flatter a head."""
    # One pipeline at a time, since each has a cache and a copy of the embedding.
    first = _answers(target, None, asked, seconds / (2 + len(heads)), **settings)
    asked = asked[: len(first)]
    *drafted, last = (_answers(target, head, asked, **settings) for head in [*heads, None])
    baseline = min(_tpot(first), _tpot(last))
    return [
        Probe(
            sum(answers, PerfMetrics()).tokens_per_pass,
            baseline / _tpot(answers) if baseline and _tpot(answers) else 1.0,
            len(asked),
        )
        for answers in drafted
    ]


def _tpot(answers: list[PerfMetrics]) -> float:
    return sum(answers, PerfMetrics()).get_tpot().mean


def _answers(
    target: Path,
    head: Path | None,
    asked: list[list[int]],
    seconds: float = math.inf,
    **settings: Any,
) -> list[PerfMetrics]:
    release_freed_memory()
    deadline, answers = time.monotonic() + seconds, list[PerfMetrics]()
    pipe = LLMPipeline(target, draft_model=draft_model(head) if head else None, **settings)
    for ids in asked:
        result = pipe.generate(ov.Tensor(np.array([ids])), max_new_tokens=_TOKENS, do_sample=False)
        answers.append(result.perf_metrics)
        if len(answers) >= _FEWEST_PROMPTS and time.monotonic() > deadline:
            break
    return answers


def acceptance(target: Path, head: Path) -> float:
    """Tokens per pass of the head alone, in chains of one length. No timing enters into it."""
    models = load_models(ModelRef(target, place()), ModelRef(head, place()))
    runner, drafter = models.start(SchedulerConfig())
    assert drafter
    engine = Engine(runner, [drafter], UNTIMED)
    config = GenerationConfig(
        max_new_tokens=_TOKENS,
        num_assistant_tokens=CHAIN,
        stop_token_ids=end_tokens(text.read_defaults(target, text.read_tokenizer(target))),
    )
    sequences = [Sequence(ids, config, runner.limits.context) for ids in _prompts(target)]
    first, *others = sequences
    engine.add(ParallelSampling(first))
    # The others wait for its prefill, and so find the chat template's preamble in the cache.
    while first.computed < first.prompt_length and engine.step_or_raise():
        pass
    for sequence in others:
        engine.add(ParallelSampling(sequence))
    while engine.step_or_raise():
        pass
    return PerfMetrics(sequence.stats for sequence in sequences).tokens_per_pass


def _prompts(target: Path) -> list[list[int]]:
    """One built-in prompt of each task, as token ids."""
    processor = InputProcessor(target, text.read_tokenizer(target), 10**6)
    context = read_target(target).context
    chosen = prompts.sample(prompts.read(None), 1)
    return [processor.encode(p.text)[-(context // 2) :] for p in chosen]
