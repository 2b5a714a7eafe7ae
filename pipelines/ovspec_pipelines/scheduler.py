"""Who runs next, and with how many tokens. No tensors."""

from collections import deque
from dataclasses import dataclass

from ovspec_pipelines.drafters.budget import Budget
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.sequence import Sequence
from ovspec_pipelines.tree import Shape


@dataclass(frozen=True)
class Turn:
    """A sequence's share of one pass. The runner has room for all of it."""

    sequence: Sequence
    known: int  # how many of its uncomputed tokens
    shape: Shape  # of the draft that may follow them

    @property
    def rows(self) -> int:
        return self.known + self.shape.size


class Scheduler:
    """First come, first served. There are no phases: prefill is just many uncomputed tokens."""

    def __init__(self, runner: Runner, budget: Budget) -> None:
        self._runner = runner
        self._budget = budget
        # Both are in order of arrival, and every running sequence is older than any waiting one.
        self._running: list[Sequence] = []
        self._waiting: deque[Sequence] = deque()

    def __len__(self) -> int:
        return len(self._running) + len(self._waiting)

    def add(self, sequence: Sequence) -> None:
        self._waiting.append(sequence)

    def remove(self, sequence: Sequence) -> None:
        for queue in (self._running, self._waiting):
            if sequence in queue:
                queue.remove(sequence)
        self._runner.release(sequence.id)

    def schedule(self) -> list[Turn]:
        turns: list[Turn] = []
        room = self._runner.limits.pass_tokens
        while room and (len(turns) < len(self._running) or self._admit()):
            sequence = self._running[len(turns)]
            known = min(sequence.uncomputed, room)
            if not self._reserve(sequence, known):
                break
            turn = Turn(sequence, known, self._budget.shape(sequence, len(self), room - known))
            # A draft is never worth another sequence's cache.
            if not self._runner.reserve(sequence.id, sequence.computed + turn.rows):
                turn = Turn(sequence, known, Shape())
            turns.append(turn)
            room -= turn.rows
        return turns

    def _admit(self) -> bool:
        if not self._waiting or len(self._running) == self._runner.limits.batch:
            return False
        # Room for the whole prompt, or it would push out others when half read.
        if not self._runner.reserve(self._waiting[0].id, len(self._waiting[0].tokens)):
            return False
        self._running.append(self._waiting.popleft())
        return True

    def _reserve(self, sequence: Sequence, known: int) -> bool:
        """Preempts the youngest sequences until this one fits. False if it had to go itself."""
        while not self._runner.reserve(sequence.id, sequence.computed + known):
            youngest = self._running.pop()
            self._runner.release(youngest.id)
            youngest.forget()
            self._waiting.appendleft(youngest)
            if youngest is sequence:
                return False
        return True
