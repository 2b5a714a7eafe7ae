"""Beam search, in groups that are penalised for choosing the same token as an earlier group."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from openvino_genai import GenerationFinishReason, StopCriteria

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.scheduler import Scheduler
from ovspec_pipelines.engine.sequence_group import SequenceGroup
from ovspec_pipelines.sampling import logits_processors, sampler


class _Beam(NamedTuple):
    score: float  # the sum of log-probabilities; for an ended beam, divided by the length penalty
    sequence: Sequence


@dataclass
class _Group:
    going: list[_Beam]
    ended: list[_Beam] = field(default_factory=list)  # the best so far, best first


class BeamSearch(SequenceGroup):
    branching = True

    def __init__(self, first: Sequence) -> None:
        super().__init__(first)
        self.answers = []
        self._config = config = first.config
        self._width = config.num_beams // config.num_beam_groups
        self._groups = [_Group([_Beam(0.0, first)]) for _ in range(config.num_beam_groups)]
        self._logprobs: dict[Sequence, Floats] = {}  # of the beams already run for this token
        self._scores: dict[Sequence, float] = {}

    def branch(self, sequence: Sequence, logits: Floats, scheduler: Scheduler) -> None:
        self._logprobs[sequence] = logits_processors.log_softmax(logits)
        scheduler.park(sequence)
        if len(self._logprobs) < len(self.live):
            return

        parents: dict[Sequence, Sequence] = {}
        taken: Counter[int] = Counter()
        for group in self._groups:
            if group.going:
                parents |= self._extend(group, taken)
        for child, parent in parents.items():
            scheduler.fork(parent, child)
        for parent in self.live:
            scheduler.remove(parent)
        self.live, self._logprobs = list(parents), {}

        if not self.live:
            ranked = _best([beam for group in self._groups for beam in group.ended])
            self._scores = {beam.sequence: beam.score for beam in ranked}
            self.answers = list(self._scores)[: self._config.num_return_sequences]

    def score(self, answer: Sequence) -> float:
        return self._scores[answer]

    def _extend(self, group: _Group, taken: Counter[int]) -> dict[Sequence, Sequence]:
        """Extends a group by one token. Returns the parent of each beam that continues."""
        offers = []
        for beam in group.going:
            scores = logits_processors.adjusted(beam.sequence, self._logprobs[beam.sequence].copy())
            for token, count in taken.items():
                scores[token] -= count * self._config.diversity_penalty
            # Take twice the beam width, since some candidates may end here.
            for token in logits_processors.top_k(scores, 2 * self._width).tolist():
                if scores[token] > -np.inf:
                    offers.append((beam.score + float(scores[token]), token, beam.sequence))
        offers.sort(key=lambda offer: -offer[0])

        group.going, parents, filled = [], {}, 0
        for rank, (score, token, parent) in enumerate(offers):
            child = parent.fork()
            child.append(
                token, sampler.describe(self._logprobs[parent], token, self._config.logprobs)
            )
            stopped = child.finish_reason == GenerationFinishReason.STOP
            if not child.finished:
                group.going.append(_Beam(score, child))
                parents[child] = parent
            elif rank < self._width or not stopped:
                ended = _Beam(self._penalised(score, len(child.token_infos)), child)
                group.ended = _best([*group.ended, ended])[: self._width]
            if not stopped:
                taken[token] += 1
                filled += 1
                if filled == self._width:
                    break

        if group.going and self._cannot_improve(group):
            group.going, parents = [], {}
        return parents

    def _cannot_improve(self, group: _Group) -> bool:
        config, best = self._config, group.going[0]
        if len(group.ended) < self._width:
            return False
        if config.stop_criteria == StopCriteria.EARLY:
            return True
        length = len(best.sequence.token_infos)
        if config.stop_criteria == StopCriteria.NEVER and config.length_penalty > 0:
            length = best.sequence.max_length - best.sequence.prompt_length
        return group.ended[-1].score >= self._penalised(best.score, length)

    def _penalised(self, score: float, length: int) -> float:
        return float(score / length**self._config.length_penalty)


def _best(beams: list[_Beam]) -> list[_Beam]:
    return sorted(beams, key=lambda beam: -beam.score)
