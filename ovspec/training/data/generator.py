"""Has the target fill in scripts, and keeps the hidden states that doing so computes."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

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
from ovspec_pipelines.engine.segments import Segment, SegmentedGeneration
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.processor import InputProcessor, ids_of
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef
from ovspec_pipelines.speculation.drafters.base import Drafter

_BATCH = 48
_CACHE_GB = 2
_PROMPT_TEMPERATURE = 0.9  # Prompts should vary,
_ANSWER_TEMPERATURE = 0.5  # and answers be like those that the head will have to guess.
_REPETITION_PENALTY = 1.1  # In prompts. People repeat themselves less than small models do.
_USERS_SHARE = 0.75
_USERS_ROUNDS = 4  # More answers to the same prompt teach little.
_IMAGES_SHARE, _IMAGE_TOKENS = 0.7, 256


class _HiddenRecorder(Drafter):
    """Drafts nothing, and keeps the target's hidden states as they are committed."""

    def on_commit(self, sequence: Sequence, count: int, hidden: Floats | None) -> None:
        sequence.drafter_state[self] = (*sequence.drafter_state.get(self, ()), hidden)

    def states(self, sequence: Sequence) -> Floats:
        return np.concatenate(sequence.drafter_state[self])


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
        runner = load_target(ModelRef(target, place()), scheduling, layers)
        self._recorder = _HiddenRecorder()
        self._engine = Engine(runner, [self._recorder])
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
        self._generations: dict[SegmentedGeneration, list[Step]] = {}
        self.context = runner.limits.context
        self._end_tokens = end_tokens(text.read_defaults(target, self._tokenizer))
        self._closers = cache(self._tokens_ending_in)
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
                assert isinstance(group, SegmentedGeneration)
                example = self._example(group)
                del self._generations[group]
                yield example

    @property
    def in_hand(self) -> int:
        """The tokens of the unfinished examples."""
        return sum(generation.sequence.computed for generation in self._generations)

    def unfinished(self) -> list[Example]:
        return [
            self._example(generation)
            for generation in self._generations
            if _has_begun(generation.sequence)
        ]

    def _segment(self, step: Step) -> Segment:
        prompt, slot = step
        config = GenerationConfig(
            max_new_tokens=slot.most,
            min_new_tokens=slot.least,
            stop_token_ids=self._end_tokens,
            do_sample=True,
            temperature=_ANSWER_TEMPERATURE if slot.is_answer else _PROMPT_TEMPERATURE,
            repetition_penalty=1.0 if slot.is_answer else _REPETITION_PENALTY,
            min_p=0.02,
            rng_seed=self._rng.getrandbits(63),
        )
        return Segment(ids_of(prompt), config, self._closers(slot.until))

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
            image_spans = self.processor.encode_images(steps[0][0])
            generation = SegmentedGeneration(map(self._segment, steps), self.context, image_spans)
            self._generations[generation] = steps
            self._engine.add(generation)

    def _tokens_ending_in(self, marks: str) -> frozenset[int]:
        ends = tuple(mark.encode() for mark in marks)
        return frozenset(i for token, i in self._vocabulary.items() if token.endswith(ends))

    def _example(self, generation: SegmentedGeneration) -> Example:
        states = self._recorder.states(generation.sequence)
        tokens = generation.sequence.tokens[: len(states) + 1]
        shared = len(self._preamble) if tokens[: len(self._preamble)] == self._preamble else 1
        filled = zip(self._generations[generation], generation.generated, strict=False)
        answers = [at for (_, slot), positions in filled if slot.is_answer for at in positions]
        example = Example.of(tokens, states, max(shared, 1), answers)
        image_spans = generation.sequence.image_spans
        return example.with_images(image_spans, self._width) if image_spans else example


def _has_begun(sequence: Sequence) -> bool:
    """Whether there is a hidden state to learn from: those of images teach nothing."""
    return sequence.computed > (sequence.image_spans.end + 1 if sequence.image_spans else 0)
