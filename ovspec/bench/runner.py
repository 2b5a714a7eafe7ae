"""Runs every backend on every prompt, one at a time."""

import logging
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace

import numpy as np

from ovspec import OvspecError
from ovspec.bench.backends import rows
from ovspec.bench.backends.base import OUR_PLAIN, Absent, Answer, Backend, Question, Setup
from ovspec.bench.backends.llama_cpp import llama_cpp
from ovspec.bench.prompts import Prompt
from ovspec.bench.worker import Worker
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.input_image import load_images
from ovspec_pipelines.inputs.processor import InputProcessor, ids_of

PEERS = {"genai": rows.genai, "llama.cpp": llama_cpp}
_WARM_UP = "Count from one to twenty in words."
_NUDGE = 4  # the length of a throwaway prompt that only makes a model run
log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class Result:
    engine: str
    prompt: Prompt
    answer: Answer
    peak_bytes: int
    start_seconds: float
    prompt_tokens: int = 0


def select_backends(setup: Setup, peers: list[str]) -> list[Backend]:
    backends = rows.ours(setup)
    for peer in dict.fromkeys(peers):
        try:
            backends += PEERS[peer](setup)
        except Absent as reason:
            log.warning("%s is left out: %s.", peer, reason)
    return backends


def run_backends(
    backends: list[Backend],
    setup: Setup,
    prompts: list[Prompt],
    progress: Callable[[float, str], None],
    only: Sequence[str] = (),
) -> list[Result]:
    """If `only` is given, just our plain row and the rows with one of its words in their names
    run."""
    names = [name for backend in backends for name in backend.variants]
    for words in only:
        if not any(words in name.lower() for name in names):
            raise OvspecError(f"No row has {words!r} in its name; they are: {'; '.join(names)}.")
    wanted = {OUR_PLAIN, *(n for n in names if not only or any(w in n.lower() for w in only))}
    tokenizer, context = text.read_tokenizer(setup.target), read_target(setup.target).context
    processor = InputProcessor(setup.target, tokenizer, context, None, setup.max_image_tokens)
    encode = without_thinking if setup.no_think else _question
    encoded = [encode(processor, prompt) for prompt in prompts]
    for prompt, question in zip(prompts, encoded, strict=True):
        if len(tokens := question.tokens) + setup.max_new_tokens > context:
            raise OvspecError(
                f"The prompt on line {prompt.line} has {len(tokens)} tokens, and with its answer "
                f"would pass the model's {context}; shorten it or lower --max-new-tokens."
            )
    if setup.requests > 1:
        prompts = [replace(prompt, task="mixed") for prompt in prompts]
    # If the last call is short of prompts, it wraps round to the first ones.
    calls = {
        first: [encoded[(first + i) % len(prompts)] for i in range(setup.requests)]
        for first in range(0, len(prompts), setup.requests)
    }

    warm_up = _question(processor, Prompt("", _WARM_UP, 0))
    nudge = Question(warm_up.tokens[:_NUDGE], "Hi")
    if any(prompt.images for prompt in prompts):  # A thin image is the quickest to encode.
        warm_up = replace(warm_up, images=load_images(np.zeros((32, 256), np.uint8)))
    with ExitStack() as stack:
        entries = []
        for backend in backends:
            variants = {name: each for name, each in backend.variants.items() if name in wanted}
            if not variants:
                continue
            progress(0, f"Starting: {next(iter(variants))}")
            Worker(backend, nudge).close()  # A first start fills caches.
            worker = stack.enter_context(closing(Worker(backend, nudge)))
            for name, settings in variants.items():
                worker.answer([warm_up], settings | {"max_new_tokens": 24})
                entries.append((name, worker, settings))

        # Interleaved, so that a machine whose speed drifts treats everyone alike.
        results: list[Result] = []
        for first, call in calls.items():
            for name, worker, settings in entries:
                done = len(results) / (len(calls) * len(entries))
                progress(done, f"{prompts[first].task}: {name}")
                # The system may have paged out a process that waited for its turn.
                worker.answer([nudge], settings | {"max_new_tokens": 3})
                answer = worker.answer(call, settings | {"max_new_tokens": setup.max_new_tokens})
                length = len(call[0].tokens)
                results.append(Result(name, prompts[first], *answer, worker.start_seconds, length))
    return results


def _question(processor: InputProcessor, prompt: Prompt) -> Question:
    images = list(prompt.images)
    for image in images:  # Decode now, so that a damaged image cannot end the run halfway.
        image.pixels()
    tokens = ids_of(processor.tokenize(processor.render(prompt.text, images)))
    return Question(tokens, prompt.text, images)


def without_thinking(processor: InputProcessor, prompt: Prompt) -> Question:
    # Each engine applies a vision model's template itself.
    if processor.vision or prompt.images or not processor.template:
        raise OvspecError("--no-think is for a text model with a chat template; leave it out.")
    rendered = processor.render_chat([{"role": "user", "content": prompt.text}], effort="none")
    return Question(ids_of(processor.tokenize(rendered)), prompt.text)
