"""What the engine asks of a request."""

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.engine.scheduler import Scheduler


class SequenceGroup:
    """All the sequences of one request. It starts with one."""

    # While this is set, a sequence's logits go to `branch`, and not to the sampler.
    branching = False

    def __init__(self, first: Sequence) -> None:
        self.request = first.request
        self.live = [first]  # the sequences in the scheduler; the engine removes finished ones
        self.answers = [first]  # the sequences to report, finished or not

    def branch(self, sequence: Sequence, logits: Floats, scheduler: Scheduler) -> None:
        """Chooses the next token in place of the sampler, and may fork the sequence."""
        raise NotImplementedError

    def on_tokens(self, sequence: Sequence) -> None:
        """Called after the sampler has extended a sequence. A finished one can still be resumed
        here."""

    def score(self, answer: Sequence) -> float:
        return sum(info.logprob for info in answer.token_infos[: answer.stable])
