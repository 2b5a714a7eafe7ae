"""The one loop: schedule, propose, forward, verify, commit."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ovspec_pipelines.core.batch import SequenceInput, SequenceOutput
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import Tree
from ovspec_pipelines.engine.row_store import RowStore
from ovspec_pipelines.engine.scheduler import ScheduledSequence, Scheduler
from ovspec_pipelines.engine.sequence_group import SequenceGroup
from ovspec_pipelines.engine.timer import StepTimer
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.memory import OutOfMemoryError, is_out_of_memory
from ovspec_pipelines.sampling import sampler
from ovspec_pipelines.speculation.drafters.base import Drafter
from ovspec_pipelines.speculation.pricing.budget import Budget
from ovspec_pipelines.speculation.pricing.cost_model import CostModel
from ovspec_pipelines.speculation.pricing.cost_tracker import CostTracker

Outcomes = dict[SequenceGroup, Exception | None]


class _Proposal(NamedTuple):
    """One sequence's part of a pass, once the drafters have filled its tree."""

    group: SequenceGroup
    sequence: Sequence
    tree: Tree
    seq_input: SequenceInput
    samples: bool  # False in mid-prefill, where there is no token to choose


class Engine:
    def __init__(
        self, target: Runner, drafters: list[Drafter], costs: CostTracker | CostModel | None = None
    ) -> None:
        self.target = target
        self.drafters = drafters
        self._budget = Budget(target.limits, costs)
        self._scheduler = Scheduler(target, self._budget)
        self._hidden_rows = RowStore()
        self._groups: dict[int, SequenceGroup] = {}

    def add(self, group: SequenceGroup, prefix: Sequence | None = None) -> None:
        """The request starts from the cache of `prefix`, whose tokens begin its prompt."""
        self._groups[group.request] = group
        if prefix:
            group.live[0].start_from(prefix)
            self._scheduler.fork(prefix, group.live[0])
        else:
            self._scheduler.add(group.live[0])

    def remove(self, group: SequenceGroup) -> None:
        del self._groups[group.request]
        for sequence in group.live:
            self._scheduler.remove(sequence)
        group.live = []

    def step(self) -> Outcomes:
        """Runs one pass of the target. Returns the groups that were in it, each with the error
        that ended it, if one did. A group is over when it has no live sequences."""
        batch = self._scheduler.schedule()
        groups = (self._groups[scheduled.sequence.request] for scheduled in batch)
        outcomes: Outcomes = dict.fromkeys(groups)
        if not batch and (stuck := self._scheduler.first_waiting()):  # It does not fit even alone.
            outcomes[self._groups[stuck.request]] = OutOfMemoryError()
        with self._closing(batch, outcomes):
            timer = StepTimer()
            proposals = self._propose(batch, timer)
            outputs = self._forward(proposals, timer)
            for proposal, output in zip(proposals, outputs, strict=True):
                with _failing_alone(proposal.group, outcomes):
                    path = self._verify(proposal, output, timer)
                    self._commit(proposal, output, path)
            self._budget.observe(timer.stopwatch, [(p.tree, p.seq_input) for p in proposals])
        return outcomes

    def step_or_raise(self) -> list[SequenceGroup]:
        """Like `step`, for a job that any error ends. Returns the groups that were in the pass."""
        outcomes = self.step()
        for error in filter(None, outcomes.values()):
            raise error
        return list(outcomes)

    def _propose(self, batch: list[ScheduledSequence], timer: StepTimer) -> list[_Proposal]:
        trees = {scheduled.sequence: Tree(scheduled.draft_limits) for scheduled in batch}
        for drafter in self.drafters:
            drafter.propose(trees)
        for sequence in trees:
            if sequence.kept and not sequence.decoding:  # The head has caught up with the prompt.
                self._publish(sequence)
        proposals = [
            _proposal(self._groups[each.sequence.request], each, trees[each.sequence])
            for each in batch
        ]
        timer.proposed()
        return proposals

    def _forward(self, proposals: list[_Proposal], timer: StepTimer) -> list[SequenceOutput]:
        outputs = self.target.forward([each.seq_input for each in proposals]) if proposals else []
        timer.forwarded()
        return outputs

    def _verify(self, proposal: _Proposal, output: SequenceOutput, timer: StepTimer) -> list[int]:
        """Extends the sequence, and returns the nodes of its draft that were accepted."""
        group, sequence, tree, seq_input, samples = proposal
        draft, path = seq_input.draft, []
        if sequence.scoring_prompt:
            sampler.score_prompt(sequence, seq_input.start, output.logits)
        if samples and not group.branching:
            logits = output.logits[-1 - len(draft) :]
            for drafter in self.drafters if tree.limits.prices else ():
                drafter.on_logits(sequence, draft, logits)
            path = sampler.verify(sequence, draft, logits)
            self._budget.update(sequence, tree, sequence.tokens[-1 - len(path) :])
        timer.verified(sequence, len(draft), tree.limits.off, samples + len(path))
        return path

    def _commit(self, proposal: _Proposal, output: SequenceOutput, path: list[int]) -> None:
        group, sequence, _, seq_input, samples = proposal
        known = len(seq_input.known)
        rows = [*range(known), *(known + node for node in path)]
        hidden = None if output.hidden is None else self._hidden_rows.copy(output.hidden, rows)
        self.target.commit(seq_input, path)
        sequence.computed += len(rows)
        for drafter in self.drafters:
            drafter.on_commit(sequence, len(rows), hidden)
        self._publish(sequence)
        if samples and group.branching:
            group.branch(sequence, output.logits[-1 - len(seq_input.draft)], self._scheduler)
        elif samples:
            group.on_tokens(sequence)

    def _publish(self, sequence: Sequence) -> None:
        self.target.publish(sequence.id, sequence.identity, sequence.settled, sequence.kept)

    @contextmanager
    def _closing(self, batch: list[ScheduledSequence], outcomes: Outcomes) -> Iterator[None]:
        """After a step, removes the sequences that finished and the groups that failed."""
        try:
            yield
            self._retire([group for group, error in outcomes.items() if not error])
        except Exception as error:
            if is_out_of_memory(error):
                self._shed(batch, outcomes)
            else:  # A failed pass cannot be blamed on one request, so all of them fail.
                outcomes.update(dict.fromkeys(outcomes, error))
        for group, failure in outcomes.items():
            if failure or not group.live:
                self.remove(group)

    def _shed(self, batch: list[ScheduledSequence], outcomes: Outcomes) -> None:
        """After a pass that ran out of memory, fails the request that asked most of the pass. The
        other sequences are computed again, since the pass may have left their caches half done."""
        largest = max(reversed(batch), key=lambda each: (each.known, each.sequence.computed))
        outcomes[self._groups[largest.sequence.request]] = OutOfMemoryError()
        for scheduled in reversed(batch):
            self._scheduler.preempt(scheduled.sequence)

    def _retire(self, groups: list[SequenceGroup]) -> None:
        """Removes finished sequences. The head's cache is extended first, so that the next turn of
        a chat can reuse their blocks."""
        finished = [sequence for group in groups for sequence in group.live if sequence.finished]
        cached = [sequence for sequence in finished if sequence.computed]
        try:
            for drafter in self.drafters if cached else ():
                drafter.flush(cached)
        except (MemoryError, RuntimeError) as error:
            if not is_out_of_memory(error):
                raise
            cached = []  # The answers are whole, and only the prefix cache goes without.
        for sequence in finished:
            if sequence in cached:
                self._publish(sequence)
            self._scheduler.remove(sequence)
            self._groups[sequence.request].live.remove(sequence)


@contextmanager
def _failing_alone(group: SequenceGroup, outcomes: Outcomes) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        outcomes[group] = OutOfMemoryError() if is_out_of_memory(error) else error


def _proposal(group: SequenceGroup, scheduled: ScheduledSequence, tree: Tree) -> _Proposal:
    sequence, draft, start = scheduled.sequence, tree.draft(), scheduled.sequence.computed
    known, samples = (
        sequence.tokens[start : start + scheduled.known],
        scheduled.known == sequence.uncomputed,
    )
    logits = len(known) if sequence.scoring_prompt else samples * (1 + len(draft))
    seq_input = SequenceInput(
        sequence.id, start, known, draft, logits, image_spans=sequence.image_spans
    )
    return _Proposal(group, sequence, tree, seq_input, samples)
