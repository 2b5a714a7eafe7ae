"""The one loop: schedule, propose, forward, verify, commit."""

from time import perf_counter

from ovspec_pipelines.api.metrics import Pass
from ovspec_pipelines.core.batch import Chunk, Output, Runner
from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import Shape, Tree
from ovspec_pipelines.engine.scheduler import Scheduler, Turn
from ovspec_pipelines.engine.sequence_group import Search
from ovspec_pipelines.runners.inference import seconds_so_far
from ovspec_pipelines.sampling import sampler
from ovspec_pipelines.speculation.budget import Budget
from ovspec_pipelines.speculation.cost_model import Costs
from ovspec_pipelines.speculation.drafters.base import Drafter

Outcomes = dict[Search, Exception | None]


class Engine:
    def __init__(self, target: Runner, drafters: list[Drafter], costs: Costs | None = None) -> None:
        self.target = target
        self.drafters = drafters
        self._budget = Budget(target.limits, costs)
        self._scheduler = Scheduler(target, self._budget)
        self._searches: dict[int, Search] = {}

    def add(self, search: Search) -> None:
        self._searches[search.request] = search
        self._scheduler.add(search.live[0])

    def remove(self, search: Search) -> None:
        del self._searches[search.request]
        for sequence in search.live:
            self._scheduler.remove(sequence)
        search.live = []

    def step(self) -> Outcomes:
        """Runs one pass of the target. Returns the requests that were in it, each with the error
        that ended it, if one did. A request is over when it has no live sequences."""
        turns = self._scheduler.schedule()
        outcomes: Outcomes = {self._searches[turn.sequence.request]: None for turn in turns}
        try:
            if turns:
                self._run(turns, outcomes)
                self._retire([search for search, error in outcomes.items() if not error])
        except Exception as error:  # A pass that fails is no one request's doing.
            outcomes = dict.fromkeys(outcomes, error)
        for search, failure in outcomes.items():
            if failure or not search.live:
                self.remove(search)
        return outcomes

    def _run(self, turns: list[Turn], outcomes: Outcomes) -> None:
        started, inferred = perf_counter(), seconds_so_far()
        trees = {turn.sequence: Tree(turn.shape) for turn in turns}
        for drafter in self.drafters:
            drafter.propose(trees)
        chunks = [_chunk(turn, trees[turn.sequence]) for turn in turns]

        proposed = perf_counter()
        outputs = self.target.forward(chunks)

        now, inferring = perf_counter(), seconds_so_far() - inferred
        for turn, chunk, output in zip(turns, chunks, outputs, strict=True):
            sequence, off = turn.sequence, None if chunk.draft else turn.shape.off
            cost = Pass(now, len(chunk.draft), off, proposed - started, now - proposed, inferring)
            try:
                self._advance(sequence, trees[sequence], chunk, output, cost)
            except Exception as error:
                outcomes[self._searches[sequence.request]] = error

    def _advance(
        self, sequence: Sequence, tree: Tree, chunk: Chunk, output: Output, cost: Pass
    ) -> None:
        started, known, search = perf_counter(), len(chunk.known), self._searches[sequence.request]
        chooses = known == sequence.uncomputed  # A chunk in mid-prefill has no token to choose.
        if sequence.scoring_prompt:
            sampler.score_prompt(sequence, chunk.start, output.logits)
        logits, path = output.logits[-1 - len(chunk.draft) :], []
        if chooses and not search.branching:
            path = sampler.verify(sequence, chunk.draft, logits)
            new = sequence.tokens[-1 - len(path) :]
            sequence.account.settle(tree, len(chunk.draft), new)
            self._budget.reputation.settle(tree, new[0])
        tokens, seconds = chooses + len(path), perf_counter() - started
        sequence.record.passes.append(cost._replace(tokens=tokens, sampling_seconds=seconds))

        self.target.commit(chunk, path)
        sequence.computed += known + len(path)
        if output.hidden is not None:
            sequence.hidden.extend(output.hidden[[*range(known), *(known + n for n in path)]])
        self.target.publish(sequence.id, sequence.identity, sequence.settled)
        if chooses and search.branching:
            search.branch(sequence, logits[0], self._scheduler)

    def _retire(self, searches: list[Search]) -> None:
        """Lets the head catch up with finished sequences, so that a next turn can reuse them."""
        finished = [
            sequence for search in searches for sequence in search.live if sequence.finished
        ]
        cached = {sequence: Tree(Shape()) for sequence in finished if sequence.computed}
        for drafter in self.drafters if cached else ():
            drafter.propose(cached)
        for sequence in finished:
            if sequence in cached:
                self.target.publish(sequence.id, sequence.identity, sequence.settled)
            self._scheduler.remove(sequence)
            self._searches[sequence.request].live.remove(sequence)


def _chunk(turn: Turn, tree: Tree) -> Chunk:
    sequence, draft = turn.sequence, tree.draft()
    known = sequence.tokens[sequence.computed : sequence.computed + turn.known]
    logits = 1 + len(draft) if turn.known == sequence.uncomputed else 0
    if sequence.scoring_prompt:
        logits = turn.known
    return Chunk(sequence.id, sequence.computed, known, draft, logits, images=sequence.images)
