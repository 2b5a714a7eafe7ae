"""Has the target fill the slots of templates, and keeps the hidden states computed on the way."""

from collections.abc import Iterator
from pathlib import Path
from random import Random

from ovspec import GenerationConfig, SchedulerConfig
from ovspec.training.data.dataset import Example
from ovspec.training.data.recorder import HiddenRecorder
from ovspec.training.data.scripts import Script, Scripts
from ovspec.training.data.template import MIN_P, Step, Template
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.engine import Engine
from ovspec_pipelines.engine.segments import Segment, SegmentedGeneration
from ovspec_pipelines.inputs.processor import ids_of
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef

_BATCH = 48
_CACHE_GB = 2
# A chat template's preamble can be longer than the rest of a text. Most texts take it from the
# prefix cache and are stored without it; this share shows it to the head.
_WHOLE_SHARE = 0.1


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
        scheduling = SchedulerConfig(cache_size=_CACHE_GB, enable_prefix_caching=True)
        runner = load_target(ModelRef(target, place()), scheduling, layers)
        self._recorder = HiddenRecorder()
        self._engine = Engine(runner, [self._recorder])
        self._width = read_target(target).hidden_size
        self._rng = Random(seed)
        self.context = runner.limits.context
        self._scripts = Scripts(target, self.context, users, self._rng, images)
        self.processor = self._scripts.processor
        self._generations: dict[SegmentedGeneration, Script] = {}

    def step(self) -> Iterator[Example]:
        """Runs one pass, and yields the examples that it finished."""
        # Start one text a step, and only while the cache has room: a preempted text is computed
        # again.
        if len(self._generations) < _BATCH and self._engine.target.usage().share < 0.7:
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
        shared = 0 if image_spans or self._rng.random() < _WHOLE_SHARE else preamble
        segments = map(self._segment, steps)
        generation = SegmentedGeneration(segments, self.context, image_spans, shared)
        self._generations[generation] = script
        self._engine.add(generation)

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


def _has_begun(sequence: Sequence) -> bool:
    """Whether the sequence has a hidden state to learn from. Those of image rows are not used."""
    return sequence.computed > (sequence.image_spans.end + 1 if sequence.image_spans else 0)
