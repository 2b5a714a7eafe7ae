"""ovspec and OpenVINO GenAI. They have the same interface, so one class drives either."""

import time
from dataclasses import dataclass, field, replace
from importlib import import_module

import numpy as np
import openvino as ov

from ovspec import PerfMetrics
from ovspec.bench.contenders import (
    GENAI_PLAIN,
    OUR_PLAIN,
    Answer,
    Answerer,
    Contender,
    Settings,
    Setup,
)
from ovspec.bench.useless import scrambled


@dataclass(frozen=True)
class _Pipeline:
    library: str
    setup: Setup
    variants: dict[str, Settings]
    with_head: bool = False
    options: Settings = field(default_factory=dict)

    def load(self) -> Answerer:
        library, setup, options = import_module(self.library), self.setup, dict(self.options)
        if self.with_head:
            options["draft_model"] = library.draft_model(setup.head, setup.device)
        # Each LLMPipeline's own defaults, but for the prefix cache: the variants repeat prompts.
        scheduler = options["scheduler_config"] = library.SchedulerConfig()
        scheduler.enable_prefix_caching = False
        if self.library == "openvino_genai":
            scheduler.max_num_batched_tokens = 2**64 - 1
            if setup.device.upper() == "NPU":  # There it has no scheduler.
                del options["scheduler_config"]
        pipe = library.LLMPipeline(setup.target, setup.device.upper(), **options)
        sampling = {"do_sample": True, "temperature": setup.temperature}
        common = sampling if setup.temperature else {"do_sample": False}

        def answer(prompts: list[list[int]], settings: Settings) -> Answer:
            width = max(map(len, prompts))
            ids = np.array([[-1] * (width - len(prompt)) + prompt for prompt in prompts])
            inputs = library.TokenizedInputs(
                ov.Tensor(ids.clip(0)), ov.Tensor((ids >= 0) * np.int64(1))
            )
            started = time.perf_counter()
            result = pipe.generate(inputs, **common, **settings)
            seconds = time.perf_counter() - started
            tokens, metrics = [token for row in result.tokens for token in row], result.perf_metrics
            if len(prompts) > 1:
                return Answer(tokens, 0, 0.0, seconds)
            first = metrics.get_ttft().mean / 1000
            passes = len(metrics.raw_metrics.m_batch_sizes) - 1
            python = None
            if isinstance(metrics, PerfMetrics):
                python = seconds - first - metrics._openvino_seconds()
            return Answer(tokens, passes, first, seconds - first, python)

        return answer


def ours(setup: Setup) -> list[Contender]:
    def one(name: str, with_head: bool, **options: bool) -> Contender:
        return _Pipeline("ovspec", setup, {name: {}}, with_head, dict(options))

    drafted = [one("ovspec, lookup", False, prompt_lookup=True)]
    if setup.head:
        drafted = [
            one("ovspec, head", True, prompt_lookup=False),
            one("ovspec, head and lookup", True),
        ]
    if setup.head and setup.useless_head:
        useless = replace(setup, head=scrambled(setup.head))
        row: dict[str, Settings] = {"ovspec, useless head": {}}
        drafted.append(_Pipeline("ovspec", useless, row, True, {"prompt_lookup": False}))
    exact = one("ovspec, exact", bool(setup.head), prompt_lookup=True, exact=True)
    return [one(OUR_PLAIN, False), *drafted, *([exact] if setup.device.upper() == "CPU" else [])]


def genai(setup: Setup) -> list[Contender]:
    """Its best setting depends on the model and the CPU, so it runs with several."""
    with_head: dict[str, Settings] = {
        "GenAI, head, chain of 1": {"num_assistant_tokens": 1},
        "GenAI, head, chain of 3": {"num_assistant_tokens": 3},
    }
    if not setup.temperature and setup.requests == 1:  # Its trees can do no more.
        tree = {"num_assistant_tokens": 3, "tree_depth": 2, "branching_factor": 2}
        with_head["GenAI, head, tree of 3"] = tree
    lookup = {"GenAI, lookup": {"num_assistant_tokens": 3, "max_ngram_size": 3}}
    return [
        _Pipeline("openvino_genai", setup, {GENAI_PLAIN: {}}),
        *([_Pipeline("openvino_genai", setup, with_head, with_head=True)] if setup.head else []),
        _Pipeline("openvino_genai", setup, lookup, options={"prompt_lookup": True}),
    ]
