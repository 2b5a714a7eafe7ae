"""Runs every contender on every prompt, one at a time."""

import logging
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace

from ovspec import OvspecError
from ovspec.bench import pipelines
from ovspec.bench.contenders import Absent, Answer, Contender, Setup
from ovspec.bench.llama_cpp import llama_cpp
from ovspec.bench.prompts import Prompt
from ovspec.bench.worker import Worker
from ovspec_conversion.target import read_target
from ovspec_pipelines import text

PEERS = {"genai": pipelines.genai, "llama.cpp": llama_cpp}
_WARM_UP = "Count from one to twenty in words."
log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class Result:
    engine: str
    prompt: Prompt
    answer: Answer
    peak_bytes: int


def line_up(setup: Setup, peers: list[str]) -> list[Contender]:
    field = pipelines.ours(setup)
    for peer in dict.fromkeys(peers):
        try:
            field += PEERS[peer](setup)
        except Absent as reason:
            log.warning("%s is left out: %s.", peer, reason)
    return field


def race(
    field: list[Contender],
    setup: Setup,
    prompts: list[Prompt],
    progress: Callable[[float, str], None],
) -> list[Result]:
    tokenizer, context = text.read_tokenizer(setup.target), read_target(setup.target).context
    encoded = [text.encode(tokenizer, prompt.text, True, context) for prompt in prompts]
    for prompt, tokens in zip(prompts, encoded, strict=True):
        if len(tokens) + setup.max_new_tokens > context:
            raise OvspecError(
                f"The prompt on line {prompt.line} has {len(tokens)} tokens, and with its answer "
                f"would pass the model's {context}; shorten it or lower --max-new-tokens."
            )
    if setup.requests > 1:
        prompts = [replace(prompt, task="mixed") for prompt in prompts]
    # With too few prompts for the last call, it starts again from the first.
    calls = {
        first: [encoded[(first + i) % len(prompts)] for i in range(setup.requests)]
        for first in range(0, len(prompts), setup.requests)
    }

    with ExitStack() as stack:
        entries = []
        for contender in field:
            worker = stack.enter_context(closing(Worker(contender)))
            for name, settings in contender.variants.items():
                progress(0, f"Warming up: {name}")
                warm_up = text.encode(tokenizer, _WARM_UP, True, context)
                worker.answer([warm_up], settings | {"max_new_tokens": 24})
                entries.append((name, worker, settings | {"max_new_tokens": setup.max_new_tokens}))

        # Interleaved, so that a machine whose speed drifts treats everyone alike.
        results: list[Result] = []
        for first, call in calls.items():
            for name, worker, settings in entries:
                progress(
                    len(results) / (len(calls) * len(entries)), f"{prompts[first].task}: {name}"
                )
                results.append(Result(name, prompts[first], *worker.answer(call, settings)))
    return results
