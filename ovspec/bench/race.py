"""Runs every contender on every prompt, one at a time."""

from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import dataclass
from pathlib import Path

from ovspec import OvspecError
from ovspec.bench.contenders import Answer, Contender
from ovspec.bench.prompts import Prompt
from ovspec.bench.worker import Worker
from ovspec_conversion.target import read_target
from ovspec_pipelines import text

_WARM_UP = "Count from one to twenty in words."


@dataclass(frozen=True)
class Result:
    engine: str
    prompt: Prompt
    answer: Answer
    peak_bytes: int


def race(
    field: list[Contender],
    target: Path,
    prompts: list[Prompt],
    max_new_tokens: int,
    progress: Callable[[float, str], None],
) -> list[Result]:
    tokenizer, context = text.read_tokenizer(target), read_target(target).context
    encoded = [text.encode(tokenizer, prompt.text, True, context) for prompt in prompts]
    for prompt, tokens in zip(prompts, encoded, strict=True):
        if len(tokens) + max_new_tokens > context:
            raise OvspecError(
                f"The prompt on line {prompt.line} has {len(tokens)} tokens, and with its answer "
                f"would pass the model's {context}; shorten it or lower --max-new-tokens."
            )

    with ExitStack() as stack:
        entries = []
        for contender in field:
            worker = stack.enter_context(closing(Worker(contender)))
            for name, settings in contender.variants.items():
                progress(0, f"Warming up: {name}")
                warm_up = text.encode(tokenizer, _WARM_UP, True, context)
                worker.answer(warm_up, settings | {"max_new_tokens": 24})
                entries.append((name, worker, settings | {"max_new_tokens": max_new_tokens}))

        # Interleaved, so that a machine whose speed drifts treats everyone alike.
        results: list[Result] = []
        for prompt, tokens in zip(prompts, encoded, strict=True):
            for name, worker, settings in entries:
                progress(len(results) / (len(prompts) * len(entries)), f"{prompt.task}: {name}")
                results.append(Result(name, prompt, *worker.answer(tokens, settings)))
    return results
