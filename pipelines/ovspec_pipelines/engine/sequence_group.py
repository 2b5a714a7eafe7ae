"""What the engine asks of a request."""

from typing import Protocol

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.scheduler import Scheduler


class SequenceGroup(Protocol):
    """All the sequences of one request. It starts with one."""

    request: int  # as in each of its sequences
    live: list[Sequence]  # in the scheduler. The engine removes those that finish.
    answers: list[Sequence]  # to report, finished or not
    branching: bool  # whether a sequence's next logits go to `branch`, not to the sampler

    def branch(self, sequence: Sequence, logits: Floats, scheduler: Scheduler) -> None: ...

    def score(self, answer: Sequence) -> float: ...
