"""Has the target write training text, and keeps the hidden states that writing it computes."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np

from ovspec import ChatHistory, GenerationConfig, SchedulerConfig
from ovspec.training import prompts
from ovspec.training.corpus import Example
from ovspec_conversion.target import read_target
from ovspec_pipelines import text
from ovspec_pipelines.engine import Engine
from ovspec_pipelines.runners.devices import Placement
from ovspec_pipelines.runners.loading import Stored, load_target
from ovspec_pipelines.searches.samples import Samples
from ovspec_pipelines.sequence import Sequence

_BATCH = 60
_MARK = "\N{OBJECT REPLACEMENT CHARACTER}"


@dataclass(frozen=True)
class _Job:
    recipe: prompts.Recipe
    request: prompts.Request


class Writer:
    def __init__(self, target: Path, taps: tuple[int, ...], seed: int) -> None:
        # The last layer's output comes too: the target's logits follow from it.
        layers = (*taps, read_target(target).layers)
        scheduling = SchedulerConfig(enable_prefix_caching=False)  # A reused prefix has no taps.
        runner = load_target(Stored(target, Placement()), scheduling, layers)
        self._engine = Engine(runner, [])
        self._tokenizer = text.read_tokenizer(target)
        self._defaults = text.read_defaults(target, self._tokenizer)
        self._rng = Random(seed)
        self._jobs: dict[Sequence, _Job] = {}
        self._chats = bool(self._tokenizer.chat_template)
        # What the template puts before a user's first message.
        self._preamble = ""
        if self._chats:
            chat = [{"role": "user", "content": _MARK}]
            self._preamble = self._tokenizer.apply_chat_template(chat, True).split(_MARK)[0]
        self._boilerplate = len(self._encode(self._preamble)) if self._preamble else 1

    def step(self) -> Iterator[Example]:
        """Runs one pass, and yields the examples that it finished."""
        while len(self._jobs) < _BATCH:
            recipe = (prompts.conversation if self._chats else prompts.continuation)(self._rng)
            self._submit(recipe, next(recipe))
        for search, error in self._engine.step().items():
            if error:
                raise error
            if search.live:
                continue
            [sequence] = search.answers
            job = self._jobs.pop(sequence)
            if job.request.messages or not self._chats:  # The rest comes again inside a prompt.
                yield Example.of(sequence.tokens, np.stack(sequence.hidden), self._boilerplate)
            start = job.request.user_start or job.request.text
            try:
                request = job.recipe.send(start + self._tokenizer.decode(sequence.generated))
            except StopIteration:
                continue
            self._submit(job.recipe, request)

    def _submit(self, recipe: prompts.Recipe, request: prompts.Request) -> None:
        context = self._engine.target.limits.context
        if request.messages:
            prompt = text.encode(
                self._tokenizer, ChatHistory(list(request.messages)), True, context
            )
        elif request.user_start:
            prompt = self._encode(self._preamble + request.user_start)
        else:
            prompt = text.encode(self._tokenizer, request.text, False, context)
        if len(prompt) >= context:
            return
        # Prompts should vary; answers should be like those that the head will have to guess.
        config = GenerationConfig(
            max_new_tokens=request.max_tokens,
            eos_token_id=self._defaults.eos_token_id,
            stop_token_ids=self._defaults.stop_token_ids,
            do_sample=True,
            temperature=0.5 if request.messages else 0.9,
            top_k=50,
            rng_seed=self._rng.getrandbits(63),
        )
        sequence = Sequence(prompt, config, context)
        self._jobs[sequence] = _Job(recipe, request)
        self._engine.add(Samples(sequence))

    def _encode(self, templated: str) -> list[int]:
        return text.tokenize(self._tokenizer, text.Rendered(templated, templated=True))
