"""Decides which sequences run in the next pass, and with how many tokens. No tensors."""

from bisect import insort
from collections import deque
from dataclasses import dataclass

from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import DraftLimits
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.speculation.budget import Budget


@dataclass(frozen=True)
class ScheduledSequence:
    """A sequence's share of one pass. The runner has room for all of it."""

    sequence: Sequence
    known: int  # how many of the sequence's uncomputed tokens to run
    draft_limits: DraftLimits  # for the draft that follows those tokens

    @property
    def rows(self) -> int:
        return self.known + self.draft_limits.size


class Scheduler:
    """First come, first served. There are no phases: prefill is just many uncomputed tokens."""

    def __init__(self, runner: Runner, budget: Budget) -> None:
        self._runner = runner
        self._budget = budget
        self._running: list[Sequence] = []  # oldest first; each has a cache
        self._waiting: deque[Sequence] = deque()  # These have no cache.
        # beams that wait for the other beams; each may have a cache
        self._parked: list[Sequence] = []

    def __len__(self) -> int:
        return len(self._running) + len(self._waiting) + len(self._parked)

    def add(self, sequence: Sequence) -> None:
        self._waiting.append(sequence)

    def park(self, sequence: Sequence) -> None:
        self._running.remove(sequence)
        self._parked.append(sequence)

    def fork(self, parent: Sequence, child: Sequence) -> None:
        """Adds a copy of `parent`, with a copy of its cache if it has one and there is room."""
        try:
            forked = parent.computed and self._runner.fork(
                parent.id, child.id, parent.settled, parent.computed
            )
        except MemoryError:
            self._runner.release(child.id)
            forked = False
        if forked:
            insort(self._running, child, key=lambda each: each.request)
        else:
            child.forget()
            self._waiting.appendleft(child)

    def remove(self, sequence: Sequence) -> None:
        for queue in (self._running, self._parked, self._waiting):
            if sequence in queue:
                queue.remove(sequence)
                break
        self._runner.release(sequence.id)

    def preempt(self, sequence: Sequence) -> None:
        """Takes a running sequence's cache away, and makes it the first to wait."""
        self._running.remove(sequence)
        self._evict(sequence)
        self._waiting.appendleft(sequence)

    def first_waiting(self) -> Sequence | None:
        return self._waiting[0] if self._waiting else None

    def schedule(self) -> list[ScheduledSequence]:
        limits, batch = self._runner.limits, list[ScheduledSequence]()
        for sequence in [each for each in reversed(self._running) if self._outgrew_rope(each)]:
            self.preempt(sequence)
        room, chosen = limits.pass_tokens, list[tuple[Sequence, int]]()
        while (
            room > 0
            and len(chosen) < limits.batch
            and (len(chosen) < len(self._running) or self._admit())
        ):
            sequence = self._running[len(chosen)]
            known = min(sequence.uncomputed, room) if limits.splits_prompts else sequence.uncomputed
            if (known > room and chosen) or not self._reserve(sequence, known):
                break
            chosen.append((sequence, known))
            room -= known
        # Drafts get the rows that are left, once it is known how many sequences share the pass.
        for sequence, known in chosen:
            batch.append(self._with_draft(sequence, known, len(chosen), room))
            room -= batch[-1].draft_limits.size

        # If parked beams hold the cache that the other beams need, evict one.
        if not batch and (holders := [s for s in self._parked if s.computed]):
            self._evict(holders[-1])
            return self.schedule()
        return batch

    def _with_draft(
        self, sequence: Sequence, known: int, batch: int, room: int
    ) -> ScheduledSequence:
        if (until_long := self._runner.limits.short_context - len(sequence.tokens)) >= 0:
            room = min(room, until_long)
        draft_limits = self._budget.draft_limits(sequence, batch, room)
        # Drop the draft rather than preempt another sequence for it.
        if not self._runner.reserve(sequence.id, sequence.computed + known + draft_limits.size):
            draft_limits = DraftLimits(off="the cache is full")
        return ScheduledSequence(sequence, known, draft_limits)

    def _outgrew_rope(self, sequence: Sequence) -> bool:
        """LongRoPE rotates all the keys of a long text otherwise, its first ones too."""
        return sequence.admitted_length <= self._runner.limits.short_context < len(sequence.tokens)

    def _admit(self) -> bool:
        """Admits the first waiting sequence, with room for its whole prompt, so that it cannot run
        out of cache in mid-prefill."""
        if not self._waiting:
            return False
        sequence = self._waiting[0]
        try:
            cached = self._runner.admit(
                sequence.id, sequence.identity, reuse=not sequence.scoring_prompt
            )
        except MemoryError:
            self._runner.release(sequence.id)
            return False
        if cached is None:
            return False
        sequence.computed, sequence.admitted_length = cached, len(sequence.tokens)
        if not sequence.stats.steps:
            sequence.stats.cached_tokens = cached
        self._running.append(self._waiting.popleft())
        return True

    def _reserve(self, sequence: Sequence, known: int) -> bool:
        """Preempts the youngest sequences until `sequence` fits. Returns False if `sequence` itself
        was preempted."""
        while not self._runner.reserve(sequence.id, sequence.computed + known):
            self.preempt(youngest := self._running[-1])
            if youngest is sequence:
                return False
        return True

    def _evict(self, sequence: Sequence) -> None:
        self._runner.release(sequence.id)
        sequence.forget()
