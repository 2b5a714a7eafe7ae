"""Has the target fill the slots of templates, and keeps the hidden states computed on the way."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random

import numpy as np

from ovspec import GenerationConfig, SchedulerConfig
from ovspec.training.data.dataset import Example
from ovspec.training.data.image_source import ImageSource
from ovspec.training.data.prompts import Prompts
from ovspec.training.data.template import Slot, Step, Template, answer, render, user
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
_PROMPT_TEMPERATURE = 0.9  # high, so that prompts vary
_ANSWER_TEMPERATURE = 0.5  # low, so that answers are like those that the head will draft
_REPETITION_PENALTY = 1.1  # for prompts, since people repeat themselves less than small models do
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
        """`users` are the user's own prompts. `images` are the user's own images, after which drawn
        ones are used; with None, no prompt has an image."""
        # Also tap the last layer's output, from which the target's logits can be computed.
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
        # The tokens that the chat template puts before a user's first message.
        self._preamble = ids_of(render([user(Slot(1)), answer(1)], self.processor)[0][0])

    def step(self) -> Iterator[Example]:
        """Runs one pass, and yields the examples that it finished."""
        # Start one text a step, and only while the cache has room: a preempted text is computed
        # again.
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
            template = self._users.pop()
        elif self._image_source and self._rng.random() < _IMAGES_SHARE:
            template = self._prompts.about(self._image_source.pick())
        elif self._tokenizer.chat_template:
            template = self._prompts.conversation()
        else:
            template = self._prompts.continuation()
        steps = render(template, self.processor)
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
    """Whether the sequence has a hidden state to learn from. Those of image rows are not used."""
    return sequence.computed > (sequence.image_spans.end + 1 if sequence.image_spans else 0)
