"""One answer, or several sampled independently from one prefill."""

from ovspec_pipelines.core.batch import NO_DRAFT, Floats
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.scheduler import Scheduler
from ovspec_pipelines.engine.sequence_group import SequenceGroup
from ovspec_pipelines.sampling import sampler


class ParallelSampling(SequenceGroup):
    def __init__(self, first: Sequence) -> None:
        super().__init__(first)
        self.branching = first.config.num_return_sequences > 1
        self._totals: dict[Sequence, tuple[int, float]] = {}  # tokens summed so far, and their sum

    def branch(self, sequence: Sequence, logits: Floats, scheduler: Scheduler) -> None:
        self.branching = False
        for sample in range(1, sequence.config.num_return_sequences):
            twin = sequence.fork()
            twin.sample = sample
            self.live.append(twin)
            self.answers.append(twin)
            sampler.verify(twin, NO_DRAFT, logits[None])
            scheduler.fork(sequence, twin)
        sampler.verify(sequence, NO_DRAFT, logits[None])

    def score(self, answer: Sequence) -> float:
        """Called after every pass, so the sum is kept and only new tokens are added."""
        counted, total = self._totals.get(answer, (0, 0.0))
        total = sum((info.logprob for info in answer.token_infos[counted : answer.stable]), total)
        self._totals[answer] = answer.stable, total
        return total
