"""The engines in a benchmark, each with the settings to try."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov

Settings = dict[str, Any]
OUR_PLAIN, GENAI_PLAIN = "ovspec, plain", "GenAI, plain"


@dataclass(frozen=True)
class Answer:
    tokens: list[int]
    passes: int  # of the target, after prefill
    first_token_seconds: float
    decode_seconds: float


@dataclass(frozen=True)
class Contender:
    """One pipeline. Both libraries have the same interface, so one class drives either."""

    library: str
    target: Path
    head: Path | None
    device: str
    variants: dict[str, Settings]  # by the name of its row in the report
    options: Settings = field(default_factory=dict)

    def load(self) -> Callable[[list[int], Settings], Answer]:
        library = import_module(self.library)
        options = dict(self.options)
        if self.head:
            options["draft_model"] = library.draft_model(self.head, self.device)
        # Each LLMPipeline's own defaults, but for the prefix cache: the variants repeat prompts.
        scheduler = options["scheduler_config"] = library.SchedulerConfig()
        scheduler.enable_prefix_caching = False
        if self.library == "openvino_genai":
            scheduler.max_num_batched_tokens = 2**64 - 1
        pipe = library.LLMPipeline(self.target, self.device.upper(), **options)

        def answer(prompt: list[int], settings: Settings) -> Answer:
            ids = ov.Tensor(np.array([prompt], np.int64))
            started = time.perf_counter()
            result = pipe.generate(ids, do_sample=False, **settings)
            seconds = time.perf_counter() - started
            tokens, metrics = list(result.tokens[0]), result.perf_metrics
            first = metrics.get_ttft().mean / 1000
            passes = len(metrics.raw_metrics.m_batch_sizes) - 1
            return Answer(tokens, passes, first, seconds - first)

        return answer


def _ovspec(target: Path, head: Path | None, device: str) -> list[Contender]:
    def one(name: str, head: Path | None, lookup: bool) -> Contender:
        return Contender("ovspec", target, head, device, {name: {}}, {"prompt_lookup": lookup})

    plain = one(OUR_PLAIN, None, False)
    if not head:
        return [plain, one("ovspec, lookup", None, True)]
    return [plain, one("ovspec, head", head, False), one("ovspec, head and lookup", head, True)]


def _genai(target: Path, head: Path | None, device: str) -> list[Contender]:
    """Its best setting depends on the model and the CPU, so it runs with several."""
    with_head: dict[str, Settings] = {
        "GenAI, head, chain of 1": {"num_assistant_tokens": 1},
        "GenAI, head, chain of 3": {"num_assistant_tokens": 3},
        "GenAI, head, tree of 3": {
            "num_assistant_tokens": 3,
            "tree_depth": 2,
            "branching_factor": 2,
        },
    }
    lookup = {"GenAI, lookup": {"num_assistant_tokens": 3, "max_ngram_size": 3}}
    return [
        Contender("openvino_genai", target, None, device, {GENAI_PLAIN: {}}),
        *([Contender("openvino_genai", target, head, device, with_head)] if head else []),
        Contender("openvino_genai", target, None, device, lookup, {"prompt_lookup": True}),
    ]


PEERS = {"genai": _genai}


def line_up(target: Path, head: Path | None, device: str, peers: list[str]) -> list[Contender]:
    makers = [_ovspec, *(PEERS[peer] for peer in dict.fromkeys(peers))]
    return [contender for make in makers for contender in make(target, head, device)]
