"""Has the target fill the slots of templates, and keeps the hidden states computed on the way."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from ovspec import GenerationConfig, SchedulerConfig
from ovspec.training.data.dataset import Example
from ovspec.training.data.image_source import ImageSource
from ovspec.training.data.prompts import Prompts
from ovspec.training.data.recorder import HiddenRecorder
from ovspec.training.data.template import Slot, Step, Template, answer, first_exchange, render, user
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.core.config import end_tokens
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.engine import Engine
from ovspec_pipelines.engine.segments import Segment, SegmentedGeneration
from ovspec_pipelines.inputs import text
from ovspec_pipelines.inputs.processor import InputProcessor, ids_of
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef

_BATCH = 48
_CACHE_GB = 2
_PROMPT_TEMPERATURE = 0.9  # high, so that prompts vary
_ANSWER_TEMPERATURE = 0.5  # low, so that answers are like those that the head will draft
_REPETITION_PENALTY = 1.1  # for prompts, since people repeat themselves less than small models do
_USERS_SHARE = 0.75
_USERS_ROUNDS = 4  # More answers to the same prompt teach little.
_IMAGES_SHARE, _IMAGE_TOKENS = 0.7, 256
_TOOLS_SHARE = 0.07  # for a target whose chat template lists tools
_THINKING_SHARE, _THINKING_TOKENS = 0.4, 128  # for a target whose thinking can be switched off
# A chat template's preamble can be longer than the rest of a text. Most texts take it from the
# prefix cache and are stored without it; this share shows it to the head.
_WHOLE_SHARE = 0.1

Variables = dict[str, Any]  # of the chat template


class _Text(NamedTuple):
    steps: list[Step]
    preamble: int  # how many tokens the chat template puts before what this text has of its own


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
        scheduling = SchedulerConfig(cache_size=_CACHE_GB, enable_prefix_caching=True)
        runner = load_target(ModelRef(target, place()), scheduling, layers)
        self._recorder = HiddenRecorder()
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
        self._generations: dict[SegmentedGeneration, _Text] = {}
        self.context = runner.limits.context
        self._end_tokens = end_tokens(text.read_defaults(target, self._tokenizer))
        self._closers = cache(self._tokens_ending_in)
        self._direct, self._thinking = self._thinking_switch()
        self._takes_tools = bool(self._tokenizer.chat_template) and self.processor.chat.lists_tools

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
        sequences = (generation.sequence for generation in self._generations)
        return sum(each.computed - self._recorder.of(each).skipped for each in sequences)

    def unfinished(self) -> list[Example]:
        return [
            self._example(generation)
            for generation in self._generations
            if self._recorder.of(generation.sequence).parts and _has_begun(generation.sequence)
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
        template, variables = self._next_template()
        steps = render(template, self.processor, variables)
        prompt = ids_of(steps[0][0])
        if len(prompt) >= self.context:
            return
        without_tools = {name: value for name, value in variables.items() if name != "tools"}
        preamble = _common_length(prompt, self._empty_chat(without_tools)[0])
        image_spans = self.processor.encode_images(steps[0][0])
        shared = 0 if image_spans or self._rng.random() < _WHOLE_SHARE else preamble
        segments = map(self._segment, steps)
        generation = SegmentedGeneration(segments, self.context, image_spans, shared)
        self._generations[generation] = _Text(steps, preamble)
        self._engine.add(generation)

    def _next_template(self) -> tuple[Template, Variables]:
        chance, prompts = self._rng.random, self._prompts
        if self._users and chance() < _USERS_SHARE:
            return self._users.pop(), {}
        if self._image_source and chance() < _IMAGES_SHARE:
            return prompts.about(self._image_source.pick()), self._direct
        if not self._tokenizer.chat_template:
            return prompts.continuation(), {}
        if self._takes_tools and chance() < _TOOLS_SHARE:
            template, tools = prompts.tool_use()
            return template, self._direct | {"tools": tools}
        if self._thinking and chance() < _THINKING_SHARE:
            # Thinking seldom ends within an answer's room, so no turn can follow it.
            return first_exchange(prompts.conversation(), _THINKING_TOKENS), self._thinking
        return prompts.conversation(), self._direct

    def _empty_chat(self, variables: Variables) -> list[list[int]]:
        """The tokens that the chat template puts before a user's only message, and after it."""
        steps = render([user(Slot(1)), answer(1)], self.processor, variables)
        return [ids_of(tokens) for tokens, _ in steps]

    def _thinking_switch(self) -> tuple[Variables, Variables]:
        """The variables that turn thinking off and on. Both are empty if they change nothing."""
        if not self._tokenizer.chat_template:
            return {}, {}
        form = FORMATS[self.processor.chat.choice.name]
        off, on = form.thinking_variables("none"), form.thinking_variables("medium")
        return ({}, {}) if self._empty_chat(off) == self._empty_chat(on) else (off, on)

    def _tokens_ending_in(self, marks: str) -> frozenset[int]:
        ends = tuple(mark.encode() for mark in marks)
        return frozenset(i for token, i in self._vocabulary.items() if token.endswith(ends))

    def _example(self, generation: SegmentedGeneration) -> Example:
        sequence, (steps, preamble) = generation.sequence, self._generations[generation]
        recording = self._recorder.of(sequence)
        states, skipped = recording.states(), recording.skipped
        tokens = sequence.tokens[:1] + sequence.tokens[1 + skipped : 1 + skipped + len(states)]
        filled = zip(steps, generation.generated, strict=False)
        answers = [at - skipped for (_, slot), span in filled if slot.is_answer for at in span]
        example = Example.of(tokens, states, max(preamble - skipped, 1), answers)
        if sequence.image_spans:
            return example.with_images(sequence.image_spans, self._width)
        return example


def _common_length(a: list[int], b: list[int]) -> int:
    differing = (at for at, (x, y) in enumerate(zip(a, b, strict=False)) if x != y)
    return next(differing, min(len(a), len(b)))


def _has_begun(sequence: Sequence) -> bool:
    """Whether the sequence has a hidden state to learn from. Those of image rows are not used."""
    return sequence.computed > (sequence.image_spans.end + 1 if sequence.image_spans else 0)
