"""Has the target fill in scripts, and keeps the hidden states that doing so computes."""

from collections import deque
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import numpy as np
from openvino_genai import GenerationFinishReason

from ovspec import GenerationConfig, SchedulerConfig
from ovspec.training.data import template
from ovspec.training.data.dataset import Example
from ovspec.training.data.image_source import Gallery
from ovspec.training.data.prompts import Prompts
from ovspec.training.data.template import Gap, Script, Step
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.engine import Engine
from ovspec_pipelines.engine.parallel_sampling import Samples
from ovspec_pipelines.engine.scheduler import Scheduler
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.processor import Prompter, ids_of
from ovspec_pipelines.runners.loader import Stored, load_target
from ovspec_pipelines.runners.placement import Placement
from ovspec_pipelines.sampling import sampler

_BATCH = 48
_CACHE_GB = 2
_PROMPT_TEMPERATURE = 0.9  # Prompts should vary,
_ANSWER_TEMPERATURE = 0.5  # and answers be like those that the head will have to guess.
_REPETITION_PENALTY = 1.1  # In prompts. People repeat themselves less than small models do.
_USERS_SHARE = 0.75
_USERS_ROUNDS = 4  # More answers to the same prompt teach little.
_PICTURES_SHARE, _IMAGE_TOKENS = 0.7, 256


class _Filling(Samples):
    """One script as one sequence, so that no token is computed twice."""

    def __init__(self, steps: list[Step], writer: "Writer") -> None:
        self._steps, self._writer, self._written = deque(steps), writer, 0
        prompt, gap = steps[0]
        images = writer.prompter.images(prompt)
        self.sequence = Sequence(
            ids_of(prompt), writer.settings(gap), writer.context, images=images
        )
        self.answered: list[int] = []  # the positions of the tokens in answers
        super().__init__(self.sequence)
        self.branching = True

    @property
    def has_begun(self) -> bool:
        images = self.sequence.images
        return len(self.sequence.hidden) > (images.end + 1 if images else 0)

    def branch(self, sequence: Sequence, logits: Floats, scheduler: Scheduler) -> None:
        gap = self._steps[0][1]
        if self._written < gap.least:
            logits[self._writer.end_tokens] = -np.inf
        token = sampler.choose(sequence, logits)
        ended = token in self._writer.end_tokens
        self._written += 1
        if gap.is_answer:
            self.answered.append(len(sequence.tokens))
        # The template's own words end a turn that another follows.
        if not ended or len(self._steps) == 1 or not self._steps[1][0]:
            sequence.tokens.append(token)
        closed = self._written >= gap.least and token in self._writer.closers(gap.until)
        if ended or closed or self._written == gap.most:
            self._steps.popleft()
            self._written = 0
            if self._steps:
                sequence.tokens += ids_of(self._steps[0][0])
                sequence.config = self._writer.settings(self._steps[0][1])
        if not self._steps or len(sequence.tokens) >= self._writer.context:
            sequence.finish_reason = GenerationFinishReason.STOP


def prompter_for(target: Path, context: int) -> Prompter:
    return Prompter(target, text.read_tokenizer(target), context, max_image_tokens=_IMAGE_TOKENS)


class Writer:
    def __init__(
        self,
        target: Path,
        taps: tuple[int, ...],
        users: list[Script],
        seed: int,
        images: list[Path] | None = None,
    ) -> None:
        """`images` are the user's own, after which it draws some. With None, there are none."""
        # The last layer's output comes too: the target's logits follow from it.
        layers = (*taps, read_target(target).layers)
        # No prefix cache, since a reused prefix has no taps.
        scheduling = SchedulerConfig(cache_size=_CACHE_GB, enable_prefix_caching=False)
        runner = load_target(Stored(target, Placement()), scheduling, layers)
        self._engine = Engine(runner, [])
        self.prompter = prompter_for(target, runner.limits.context)
        self._tokenizer = self.prompter.tokenizer
        self._width = read_target(target).hidden_size
        self._vocabulary: dict[bytes, int] = self._tokenizer.get_vocab()
        self._rng = Random(seed)
        self._prompts = Prompts(self._vocabulary, self._rng)
        self._gallery = None
        if self.prompter.reader and images is not None:
            self._gallery = Gallery(images, self._rng, self._prompts.seed)
        self._users = [s for _ in range(_USERS_ROUNDS) for s in self._rng.sample(users, len(users))]
        self._fillings: list[_Filling] = []
        self.context = runner.limits.context
        self.end_tokens = sorted(end_tokens(text.read_defaults(target, self._tokenizer)))
        self.closers = cache(self._closers)
        # What the template puts before a user's first message.
        self._preamble = ids_of(
            template.render([template.user(Gap(1)), template.answer(1)], self.prompter)[0][0]
        )

    def step(self) -> Iterator[Example]:
        """Runs one pass, and yields the examples that it finished."""
        # One at a time, and only while there is room to grow: a preempted text is computed again.
        if len(self._fillings) < _BATCH and self._engine.target.usage().share < 0.7:
            self._start()
        for search, error in self._engine.step().items():
            if error:
                raise error
            if not search.live:
                assert isinstance(search, _Filling)
                self._fillings.remove(search)
                yield self._example(search)

    @property
    def in_hand(self) -> int:
        """The tokens of the unfinished examples."""
        return sum(filling.sequence.computed for filling in self._fillings)

    def unfinished(self) -> list[Example]:
        return [self._example(filling) for filling in self._fillings if filling.has_begun]

    def settings(self, gap: Gap) -> GenerationConfig:
        return GenerationConfig(
            do_sample=True,
            temperature=_ANSWER_TEMPERATURE if gap.is_answer else _PROMPT_TEMPERATURE,
            repetition_penalty=1.0 if gap.is_answer else _REPETITION_PENALTY,
            min_p=0.02,
            rng_seed=self._rng.getrandbits(63),
        )

    def _start(self) -> None:
        if self._users and self._rng.random() < _USERS_SHARE:
            chosen = self._users.pop()
        elif self._gallery and self._rng.random() < _PICTURES_SHARE:
            chosen = self._prompts.about(self._gallery.pick())
        elif self._tokenizer.chat_template:
            chosen = self._prompts.conversation()
        else:
            chosen = self._prompts.continuation()
        steps = template.render(chosen, self.prompter)
        if len(steps[0][0]) < self.context:
            self._fillings.append(_Filling(steps, self))
            self._engine.add(self._fillings[-1])

    def _closers(self, marks: str) -> frozenset[int]:
        ends = tuple(mark.encode() for mark in marks)
        return frozenset(i for token, i in self._vocabulary.items() if token.endswith(ends))

    def _example(self, filling: _Filling) -> Example:
        states = np.stack(filling.sequence.hidden)
        tokens = filling.sequence.tokens[: len(states) + 1]
        shared = len(self._preamble) if tokens[: len(self._preamble)] == self._preamble else 1
        example = Example.of(tokens, states, max(shared, 1), filling.answered)
        images = filling.sequence.images
        return example.with_images(images, self._width) if images else example
