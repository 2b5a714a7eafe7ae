"""The one loop: schedule, propose, forward, verify, commit."""

import time

from ovspec_pipelines import sampler
from ovspec_pipelines.drafters.base import Drafter
from ovspec_pipelines.drafters.budget import Budget
from ovspec_pipelines.metrics import Pass
from ovspec_pipelines.runners.base import Chunk, Output, Runner
from ovspec_pipelines.scheduler import Scheduler, Turn
from ovspec_pipelines.sequence import Sequence
from ovspec_pipelines.tree import Tree


class Engine:
    def __init__(self, target: Runner, drafters: list[Drafter]) -> None:
        self.target = target
        self.drafters = drafters
        self.scheduler = Scheduler(target, Budget(target.limits, drafting=bool(drafters)))

    def step(self) -> list[Sequence]:
        """Runs one pass of the target, and returns the sequences that it gave new tokens."""
        turns = self.scheduler.schedule()
        if not turns:
            return []

        trees = {turn.sequence: Tree(turn.shape) for turn in turns}
        for drafter in self.drafters:
            drafter.propose(trees)
        chunks = [_chunk(turn, trees[turn.sequence]) for turn in turns]

        outputs = self.target.forward(chunks)

        now, advanced = time.perf_counter(), []
        for sequence, chunk, output in zip(trees, chunks, outputs, strict=True):
            path = []
            if chunk.logits:
                before = len(sequence.tokens)
                path = sampler.verify(sequence, chunk.draft, output.logits)
                gained = len(sequence.tokens) - before
                sequence.record.passes.append(Pass(now, gained, len(chunk.draft), len(path)))
                advanced.append(sequence)
            self._commit(sequence, chunk, output, path)
        return advanced

    def _commit(self, sequence: Sequence, chunk: Chunk, output: Output, path: list[int]) -> None:
        self.target.commit(chunk, path)
        known = len(chunk.known)
        sequence.computed += known + len(path)
        if output.hidden is not None:
            sequence.hidden.extend(output.hidden[[*range(known), *(known + n for n in path)]])
        if sequence.finished:
            self.scheduler.remove(sequence)


def _chunk(turn: Turn, tree: Tree) -> Chunk:
    sequence, draft = turn.sequence, tree.draft()
    known = sequence.tokens[sequence.computed : sequence.computed + turn.known]
    # Only a chunk that reaches the end of the text has a token to choose.
    logits = 1 + len(draft) if turn.known == sequence.uncomputed else 0
    return Chunk(sequence.id, sequence.computed, known, draft, logits)
