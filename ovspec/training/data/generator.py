"""Has the target fill the slots of templates, and keeps the hidden states computed on the way."""

from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from ovspec import GenerationConfig, SchedulerConfig
from ovspec.training.data.dataset import Example
from ovspec.training.data.recorder import HiddenRecorder
from ovspec.training.data.scripts import Script, Scripts
from ovspec.training.data.template import MIN_P, Step, Template
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.engine import Engine
from ovspec_pipelines.engine.segments import Segment, SegmentedGeneration, SharedPrefix
from ovspec_pipelines.inputs.processor import ids_of
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef

_BATCH = 48
_CACHE_GB = 2
# A chat template's preamble can be longer than the rest of a text. It is computed once, and this
# share of the texts is stored with all of it. The others have only its last few tokens.
_WHOLE_SHARE, _PREAMBLE_END = 0.1, 8


class _Text(NamedTuple):
    script: Script
    skipped: int  # how many positions after the first are not stored


class DataGenerator:
    def __init__(
        self,
        target: Path,
        taps: tuple[int, ...],
        users: list[Template],
        seed: int,
        images: list[Path] | None = None,
    ) -> None:
        """`users` and `images` are as for `Scripts`."""
        # Also tap the last layer's output, from which the target's logits can be computed.
        layers = (*taps, read_target(target).layers)
        scheduling = SchedulerConfig(cache_size=_CACHE_GB, enable_prefix_caching=False)
        runner = load_target(ModelRef(target, place()), scheduling, layers)
        self._recorder = HiddenRecorder()
        self._engine = Engine(runner, [self._recorder])
        self._width = read_target(target).hidden_size
        self._rng = Random(seed)
        self.context = runner.limits.context
        self._scripts = Scripts(target, self.context, users, self._rng, images)
        self.processor = self._scripts.processor
        self._generations: dict[SegmentedGeneration, _Text] = {}
        self._preambles: dict[tuple[int, ...], SharedPrefix] = {}

    def step(self) -> Iterator[Example]:
        """Runs one pass, and yields the examples that it finished."""
        # Start one text a step, and only while the cache has room: a preempted text is computed
        # again.
        target = self._engine.target
        room = min(_BATCH, max(1, target.limits.batch - len(self._preambles)))
        if len(self._generations) < room and target.usage().share < 0.7:
            self._start()
        for group in self._engine.step_or_raise():
            if not group.live:
                assert isinstance(group, SegmentedGeneration)
                example = self._example(group)
                del self._generations[group]
                yield example

    @property
    def in_hand(self) -> int:
        """The tokens of the unfinished examples."""
        texts = self._generations.items()
        return sum(max(0, each.sequence.computed - text.skipped) for each, text in texts)

    def unfinished(self) -> list[Example]:
        return [
            self._example(generation)
            for generation, text in self._generations.items()
            if _has_begun(generation.sequence, text.script.preamble)
        ]

    def _segment(self, step: Step) -> Segment:
        prompt, slot = step
        config = GenerationConfig(
            max_new_tokens=slot.most,
            min_new_tokens=slot.least,
            stop_token_ids=self._scripts.end_tokens,
            do_sample=True,
            temperature=slot.temperature,
            repetition_penalty=slot.repetition_penalty,
            min_p=MIN_P,
            rng_seed=self._rng.getrandbits(63),
        )
        return Segment(ids_of(prompt), config, self._scripts.closers(slot.until))

    def _start(self) -> None:
        steps, preamble = script = self._scripts.render(*self._scripts.choose())
        if len(ids_of(steps[0][0])) >= self.context:
            return
        image_spans = self.processor.encode_images(steps[0][0])
        generation = SegmentedGeneration(map(self._segment, steps), self.context, image_spans)
        is_whole = image_spans or self._rng.random() < _WHOLE_SHARE
        skipped = 0 if is_whole else max(0, preamble - 1 - _PREAMBLE_END)
        self._generations[generation] = _Text(script, skipped)
        shared = [] if image_spans else generation.sequence.tokens[:-1][:preamble]
        self._engine.add(generation, self._prefix(shared) if len(shared) > _PREAMBLE_END else None)

    def _prefix(self, tokens: list[int]) -> Sequence:
        if (key := tuple(tokens)) not in self._preambles:
            self._preambles[key] = SharedPrefix(tokens, self.context)
            self._engine.add(self._preambles[key])
        return self._preambles[key].sequence

    def _example(self, generation: SegmentedGeneration) -> Example:
        sequence, ((steps, preamble), skipped) = generation.sequence, self._generations[generation]
        # The first position is always kept, since it is the attention sink.
        states = np.delete(self._recorder.states(sequence), range(1, 1 + skipped), 0)
        tokens = sequence.tokens[:1] + sequence.tokens[1 + skipped : 1 + skipped + len(states)]
        filled = zip(steps, generation.generated, strict=False)
        answers = [at - skipped for (_, slot), span in filled if slot.is_answer for at in span]
        example = Example.of(tokens, states, max(preamble - skipped, 1), answers)
        if sequence.image_spans:
            return example.with_images(sequence.image_spans, self._width)
        return example


def _has_begun(sequence: Sequence, preamble: int) -> bool:
    """Whether the sequence has a hidden state to learn from. Those of image rows are not used."""
    return sequence.computed > (sequence.image_spans.end + 1 if sequence.image_spans else preamble)
