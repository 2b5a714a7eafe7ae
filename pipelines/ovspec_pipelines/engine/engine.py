"""The one loop: schedule, propose, forward, verify, commit."""

from time import perf_counter

from ovspec_pipelines.api.metrics import StepStats
from ovspec_pipelines.core.batch import Runner, SequenceInput, SequenceOutput
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import DraftLimits, Tree
from ovspec_pipelines.engine.scheduler import ScheduledSequence, Scheduler
from ovspec_pipelines.engine.sequence_group import SequenceGroup
from ovspec_pipelines.runners.inference import seconds_so_far
from ovspec_pipelines.sampling import sampler
from ovspec_pipelines.speculation.budget import Budget
from ovspec_pipelines.speculation.cost_model import CostModel
from ovspec_pipelines.speculation.drafters.base import Drafter

Outcomes = dict[SequenceGroup, Exception | None]


class Engine:
    def __init__(
        self, target: Runner, drafters: list[Drafter], costs: CostModel | None = None
    ) -> None:
        self.target = target
        self.drafters = drafters
        self._budget = Budget(target.limits, costs)
        self._scheduler = Scheduler(target, self._budget)
        self._groups: dict[int, SequenceGroup] = {}

    def add(self, group: SequenceGroup) -> None:
        self._groups[group.request] = group
        self._scheduler.add(group.live[0])

    def remove(self, group: SequenceGroup) -> None:
        del self._groups[group.request]
        for sequence in group.live:
            self._scheduler.remove(sequence)
        group.live = []

    def step(self) -> Outcomes:
        """Runs one pass of the target. Returns the requests that were in it, each with the error
        that ended it, if one did. A request is over when it has no live sequences."""
        batch = self._scheduler.schedule()
        outcomes: Outcomes = {self._groups[scheduled.sequence.request]: None for scheduled in batch}
        try:
            if batch:
                self._run(batch, outcomes)
                self._retire([group for group, error in outcomes.items() if not error])
        except Exception as error:  # A pass that fails is no one request's doing.
            outcomes = dict.fromkeys(outcomes, error)
        for group, failure in outcomes.items():
            if failure or not group.live:
                self.remove(group)
        return outcomes

    def _run(self, batch: list[ScheduledSequence], outcomes: Outcomes) -> None:
        started, inferred = perf_counter(), seconds_so_far()
        trees = {scheduled.sequence: Tree(scheduled.draft_limits) for scheduled in batch}
        for drafter in self.drafters:
            drafter.propose(trees)
        seq_inputs = [_sequence_input(scheduled, trees[scheduled.sequence]) for scheduled in batch]

        proposed = perf_counter()
        outputs = self.target.forward(seq_inputs)

        now, inferring = perf_counter(), seconds_so_far() - inferred
        for scheduled, seq_input, output in zip(batch, seq_inputs, outputs, strict=True):
            sequence, off = (
                scheduled.sequence,
                None if seq_input.draft else scheduled.draft_limits.off,
            )
            cost = StepStats(
                now, len(seq_input.draft), off, proposed - started, now - proposed, inferring
            )
            try:
                self._advance(sequence, trees[sequence], seq_input, output, cost)
            except Exception as error:
                outcomes[self._groups[sequence.request]] = error

    def _advance(
        self,
        sequence: Sequence,
        tree: Tree,
        seq_input: SequenceInput,
        output: SequenceOutput,
        cost: StepStats,
    ) -> None:
        started, known, group = perf_counter(), len(seq_input.known), self._groups[sequence.request]
        chooses = known == sequence.uncomputed  # A chunk in mid-prefill has no token to choose.
        if sequence.scoring_prompt:
            sampler.score_prompt(sequence, seq_input.start, output.logits)
        logits, path = output.logits[-1 - len(seq_input.draft) :], []
        if chooses and not group.branching:
            path = sampler.verify(sequence, seq_input.draft, logits)
            new = sequence.tokens[-1 - len(path) :]
            sequence.acceptance.update(tree, len(seq_input.draft), new)
            self._budget.global_acceptance.update(tree, new[0])
        tokens, seconds = chooses + len(path), perf_counter() - started
        sequence.stats.steps.append(cost._replace(tokens=tokens, sampling_seconds=seconds))

        self.target.commit(seq_input, path)
        sequence.computed += known + len(path)
        if output.hidden is not None:
            sequence.hidden.extend(output.hidden[[*range(known), *(known + n for n in path)]])
        self.target.publish(sequence.id, sequence.identity, sequence.settled)
        if chooses and group.branching:
            group.branch(sequence, logits[0], self._scheduler)

    def _retire(self, groups: list[SequenceGroup]) -> None:
        """Lets the head catch up with finished sequences, so that a next turn can reuse them."""
        finished = [sequence for group in groups for sequence in group.live if sequence.finished]
        cached = {sequence: Tree(DraftLimits()) for sequence in finished if sequence.computed}
        for drafter in self.drafters if cached else ():
            drafter.propose(cached)
        for sequence in finished:
            if sequence in cached:
                self.target.publish(sequence.id, sequence.identity, sequence.settled)
            self._scheduler.remove(sequence)
            self._groups[sequence.request].live.remove(sequence)


def _sequence_input(scheduled: ScheduledSequence, tree: Tree) -> SequenceInput:
    sequence, draft = scheduled.sequence, tree.draft()
    known = sequence.tokens[sequence.computed : sequence.computed + scheduled.known]
    logits = 1 + len(draft) if scheduled.known == sequence.uncomputed else 0
    if sequence.scoring_prompt:
        logits = scheduled.known
    return SequenceInput(
        sequence.id, sequence.computed, known, draft, logits, image_spans=sequence.image_spans
    )
