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
from ovspec.training.data.image_source import ImageSource
from ovspec.training.data.prompts import Prompts
from ovspec.training.data.template import Slot, Step, Template
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.engine import Engine
from ovspec_pipelines.engine.parallel_sampling import ParallelSampling
from ovspec_pipelines.engine.scheduler import Scheduler
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.processor import InputProcessor, ids_of
from ovspec_pipelines.runners.loader import ModelRef, load_target
from ovspec_pipelines.runners.placement import Placement
from ovspec_pipelines.sampling import sampler

_BATCH = 48
_CACHE_GB = 2
_PROMPT_TEMPERATURE = 0.9  # Prompts should vary,
_ANSWER_TEMPERATURE = 0.5  # and answers be like those that the head will have to guess.
_REPETITION_PENALTY = 1.1  # In prompts. People repeat themselves less than small models do.
_USERS_SHARE = 0.75
_USERS_ROUNDS = 4  # More answers to the same prompt teach little.
_IMAGES_SHARE, _IMAGE_TOKENS = 0.7, 256


class _Generation(ParallelSampling):
    """One script as one sequence, so that no token is computed twice."""

    def __init__(self, steps: list[Step], generator: "DataGenerator") -> None:
        self._steps, self._generator, self._written = deque(steps), generator, 0
        prompt, slot = steps[0]
        image_spans = generator.processor.encode_images(prompt)
        self.sequence = Sequence(
            ids_of(prompt), generator.settings(slot), generator.context, image_spans=image_spans
        )
        self.answered: list[int] = []  # the positions of the tokens in answers
        super().__init__(self.sequence)
        self.branching = True

    @property
    def has_begun(self) -> bool:
        image_spans = self.sequence.image_spans
        return len(self.sequence.hidden) > (image_spans.end + 1 if image_spans else 0)

    def branch(self, sequence: Sequence, logits: Floats, scheduler: Scheduler) -> None:
        slot = self._steps[0][1]
        if self._written < slot.least:
            logits[self._generator.end_tokens] = -np.inf
        token = sampler.choose(sequence, logits)
        ended = token in self._generator.end_tokens
        self._written += 1
        if slot.is_answer:
            self.answered.append(len(sequence.tokens))
        # The template's own words end a turn that another follows.
        if not ended or len(self._steps) == 1 or not self._steps[1][0]:
            sequence.tokens.append(token)
        closed = self._written >= slot.least and token in self._generator.closers(slot.until)
        if ended or closed or self._written == slot.most:
            self._steps.popleft()
            self._written = 0
            if self._steps:
                sequence.tokens += ids_of(self._steps[0][0])
                sequence.config = self._generator.settings(self._steps[0][1])
        if not self._steps or len(sequence.tokens) >= self._generator.context:
            sequence.finish_reason = GenerationFinishReason.STOP


def processor_for(target: Path, context: int) -> InputProcessor:
    return InputProcessor(
        target, text.read_tokenizer(target), context, max_image_tokens=_IMAGE_TOKENS
    )


class DataGenerator:
    def __init__(
        self,
        target: Path,
        taps: tuple[int, ...],
        users: list[Template],
        seed: int,
        images: list[Path] | None = None,
    ) -> None:
        """`images` are the user's own, after which it draws some. With None, there are none."""
        # The last layer's output comes too: the target's logits follow from it.
        layers = (*taps, read_target(target).layers)
        # No prefix cache, since a reused prefix has no taps.
        scheduling = SchedulerConfig(cache_size=_CACHE_GB, enable_prefix_caching=False)
        runner = load_target(ModelRef(target, Placement()), scheduling, layers)
        self._engine = Engine(runner, [])
        self.processor = processor_for(target, runner.limits.context)
        self._tokenizer = self.processor.tokenizer
        self._width = read_target(target).hidden_size
        self._vocabulary: dict[bytes, int] = self._tokenizer.get_vocab()
        self._rng = Random(seed)
        self._prompts = Prompts(self._vocabulary, self._rng)
        self._image_source = None
        if self.processor.vision and images is not None:
            self._image_source = ImageSource(images, self._rng, self._prompts.seed)
        self._users = [s for _ in range(_USERS_ROUNDS) for s in self._rng.sample(users, len(users))]
        self._generations: list[_Generation] = []
        self.context = runner.limits.context
        self.end_tokens = sorted(end_tokens(text.read_defaults(target, self._tokenizer)))
        self.closers = cache(self._closers)
        # What the template puts before a user's first message.
        self._preamble = ids_of(
            template.render([template.user(Slot(1)), template.answer(1)], self.processor)[0][0]
        )

    def step(self) -> Iterator[Example]:
        """Runs one pass, and yields the examples that it finished."""
        # One at a time, and only while there is room to grow: a preempted text is computed again.
        if len(self._generations) < _BATCH and self._engine.target.usage().share < 0.7:
            self._start()
        for group, error in self._engine.step().items():
            if error:
                raise error
            if not group.live:
                assert isinstance(group, _Generation)
                self._generations.remove(group)
                yield self._example(group)

    @property
    def in_hand(self) -> int:
        """The tokens of the unfinished examples."""
        return sum(generation.sequence.computed for generation in self._generations)

    def unfinished(self) -> list[Example]:
        return [
            self._example(generation) for generation in self._generations if generation.has_begun
        ]

    def settings(self, slot: Slot) -> GenerationConfig:
        return GenerationConfig(
            do_sample=True,
            temperature=_ANSWER_TEMPERATURE if slot.is_answer else _PROMPT_TEMPERATURE,
            repetition_penalty=1.0 if slot.is_answer else _REPETITION_PENALTY,
            min_p=0.02,
            rng_seed=self._rng.getrandbits(63),
        )

    def _start(self) -> None:
        if self._users and self._rng.random() < _USERS_SHARE:
            chosen = self._users.pop()
        elif self._image_source and self._rng.random() < _IMAGES_SHARE:
            chosen = self._prompts.about(self._image_source.pick())
        elif self._tokenizer.chat_template:
            chosen = self._prompts.conversation()
        else:
            chosen = self._prompts.continuation()
        steps = template.render(chosen, self.processor)
        if len(steps[0][0]) < self.context:
            self._generations.append(_Generation(steps, self))
            self._engine.add(self._generations[-1])

    def _closers(self, marks: str) -> frozenset[int]:
        ends = tuple(mark.encode() for mark in marks)
        return frozenset(i for token, i in self._vocabulary.items() if token.endswith(ends))

    def _example(self, generation: _Generation) -> Example:
        states = np.stack(generation.sequence.hidden)
        tokens = generation.sequence.tokens[: len(states) + 1]
        shared = len(self._preamble) if tokens[: len(self._preamble)] == self._preamble else 1
        example = Example.of(tokens, states, max(shared, 1), generation.answered)
        image_spans = generation.sequence.image_spans
        return example.with_images(image_spans, self._width) if image_spans else example
