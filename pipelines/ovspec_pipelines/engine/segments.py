"""One text in which given tokens and generated ones alternate, with no token computed twice."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.config import GenerationConfig
from ovspec_pipelines.core.image_spans import ImageSpans
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.scheduler import Scheduler
from ovspec_pipelines.engine.sequence_group import SequenceGroup


@dataclass(frozen=True)
class Segment:
    prompt: list[int]  # If not empty, this replaces a stop token that ended the segment before.
    config: GenerationConfig
    closers: Collection[int] = ()  # tokens that also end the segment, after `min_new_tokens`


class SharedPrefix(SequenceGroup):
    """Tokens that are computed once, and then wait in the cache for other requests to start from.
    Unlike the prefix cache, this shares the tokens after the last whole block too."""

    branching = True

    def __init__(self, tokens: list[int], context: int) -> None:
        self.sequence = Sequence(tokens, GenerationConfig(max_new_tokens=1), context)
        super().__init__(self.sequence)

    def branch(self, sequence: Sequence, logits: Floats, scheduler: Scheduler) -> None:
        scheduler.park(sequence)


class SegmentedGeneration(SequenceGroup):
    """Generates segment after segment. It must get no drafts, which could run past a closer."""

    def __init__(
        self, segments: Iterator[Segment], context: int, image_spans: ImageSpans | None = None
    ) -> None:
        self._segment, self._segments, self._context = next(segments), segments, context
        first = self._segment
        self.sequence = Sequence(first.prompt, first.config, context, image_spans=image_spans)
        self.sequence.needs_scores = False
        self.generated = [range(0)]  # the positions of each segment's generated tokens
        super().__init__(self.sequence)

    def on_tokens(self, sequence: Sequence) -> None:
        tokens, segment = sequence.tokens, self._segment
        self.generated[-1] = range(sequence.prompt_length, len(tokens))
        long_enough = len(self.generated[-1]) >= segment.config.min_new_tokens
        if not (sequence.finished or (long_enough and tokens[-1] in segment.closers)):
            return
        sequence.stop()
        if following := next(self._segments, None):
            replaces_stop = following.prompt and tokens[-1] in sequence.stop_ids
            tokens = (tokens[:-1] if replaces_stop else tokens) + following.prompt
            if len(tokens) < self._context:
                sequence.resume(tokens, following.config)
                self._segment = following
                self.generated.append(range(0))
