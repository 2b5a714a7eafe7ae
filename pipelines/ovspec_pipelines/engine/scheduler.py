"""Decides which sequences run in the next pass, and with how many tokens. No tensors."""

from bisect import insort, insort_left
from dataclasses import dataclass, field
from operator import attrgetter

from ovspec_pipelines.core.sequence import Sequence
from ovspec_pipelines.core.tree import DraftLimits
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.speculation.pricing.budget import Budget

_arrival = attrgetter("request")


@dataclass(frozen=True)
class ScheduledSequence:
    """A sequence's share of one pass. The runner has room for all of it."""

    sequence: Sequence
    known: int  # how many of the sequence's uncomputed tokens to run
    draft_limits: DraftLimits  # for the draft that follows those tokens

    @property
    def rows(self) -> int:
        return self.known + self.draft_limits.size


@dataclass
class _Pass:
    room: int  # the rows that are left
    known: dict[Sequence, int] = field(default_factory=dict)  # the rows that each sequence has
    admits: bool = True  # False once the cache is short, so that the oldest gets what comes free


class Scheduler:
    """There are no phases: prefill is just many uncomputed tokens.

    Each decoding sequence gets its row. The oldest prompt gets at least half of the rows that older
    sequences leave, so none starves, and the shortest prompts get the rest, so that a short request
    does not wait for a long one.
    """

    def __init__(self, runner: Runner, budget: Budget) -> None:
        self._runner = runner
        self._budget = budget
        self._running: list[Sequence] = []  # oldest first; each has a cache
        self._waiting: list[Sequence] = []  # oldest first; these have no cache
        # beams that wait for the other beams; each may have a cache
        self._parked: list[Sequence] = []

    def __len__(self) -> int:
        return len(self._running) + len(self._waiting) + len(self._parked)

    def add(self, sequence: Sequence) -> None:
        insort(self._waiting, sequence, key=_arrival)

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
            insort(self._running, child, key=_arrival)
        else:
            child.forget()
            self.add(child)

    def remove(self, sequence: Sequence) -> None:
        for queue in (self._running, self._parked, self._waiting):
            if sequence in queue:
                queue.remove(sequence)
                break
        self._runner.release(sequence.id)

    def preempt(self, sequence: Sequence) -> None:
        """Takes a running sequence's cache away, and makes it wait."""
        self._running.remove(sequence)
        self._evict(sequence)
        insort_left(self._waiting, sequence, key=_arrival)

    def first_waiting(self) -> Sequence | None:
        return self._waiting[0] if self._waiting else None

    def schedule(self) -> list[ScheduledSequence]:
        for sequence in [each for each in reversed(self._running) if self._outgrew_rope(each)]:
            self.preempt(sequence)
        planned, batch = self._plan(), list[ScheduledSequence]()
        # Drafts get the rows that are left, once it is known how many sequences share the pass.
        for sequence, known in planned.known.items():
            batch.append(self._with_draft(sequence, known, len(planned.known), planned.room))
            planned.room -= batch[-1].draft_limits.size

        # If parked beams hold the cache that the other beams need, evict one.
        if not batch and (holders := [s for s in self._parked if s.computed]):
            self._evict(holders[-1])
            return self.schedule()
        return batch

    def _plan(self) -> _Pass:
        planned = _Pass(self._runner.limits.pass_tokens)
        decoding = [each for each in self._running if each.uncomputed == 1]
        prefilling = [each for each in self._running if each.uncomputed > 1]
        oldest = sorted(prefilling[:1] + self._waiting[:1], key=_arrival)[:1]
        for sequence in sorted(decoding + oldest, key=_arrival):
            self._give(planned, sequence, -(-planned.room // 2))
        prompts = [each for each in self._running if each.uncomputed > 1]
        prompts += self._waiting if self._may_admit(planned) else []
        for sequence in sorted(prompts, key=self._left):
            self._give(planned, sequence, planned.room)
        return planned

    def _give(self, planned: _Pass, sequence: Sequence, most: int) -> None:
        """Gives a sequence up to `most` further rows, admitting it first if it waits."""
        limits, had = self._runner.limits, planned.known.get(sequence, 0)
        if planned.room <= 0 or (not had and len(planned.known) == limits.batch):
            return
        if not limits.splits_prompts and planned.known and self._left(sequence) > planned.room:
            return
        if sequence not in self._running:
            if not self._may_admit(planned) or self._follows(sequence, planned):
                return
            planned.admits = self._admit(sequence)
            if not planned.admits:
                return
        known = sequence.uncomputed
        if limits.splits_prompts:
            known = min(known, had + most, self._until_kept(sequence) or known)
        while not self._runner.reserve(sequence.id, sequence.computed + known):
            self.preempt(youngest := self._running[-1])
            planned.room += planned.known.pop(youngest, 0)
            planned.admits = False
            if youngest is sequence:
                return
        planned.known[sequence] = known
        planned.room -= known - had

    def _until_kept(self, sequence: Sequence) -> int:
        """A pass ends where the prefix that is kept on disk does, so that a recurrent layer's state
        there is saved. Returns the tokens up to that point, or 0 if it is not ahead."""
        block = self._runner.limits.disk_block
        return block and max(0, sequence.kept // block * block - sequence.computed)

    def _may_admit(self, planned: _Pass) -> bool:
        has_place = len(self._running) < self._runner.limits.batch
        return planned.admits and planned.room > 0 and has_place

    def _left(self, sequence: Sequence) -> int:
        """How many tokens a sequence has yet to compute, not counting a cached prefix."""
        if sequence.scoring_prompt or sequence in self._running:
            return sequence.uncomputed
        cached = self._runner.cached(sequence.identity, sequence.config.cache_salt)
        return len(sequence.tokens) - cached

    def _follows(self, sequence: Sequence, planned: _Pass) -> bool:
        """Whether another sequence is partway through the start of this one's prompt, which will
        then come from the prefix cache."""
        for other, known in planned.known.items():
            if known < other.uncomputed and other.config.cache_salt == sequence.config.cache_salt:
                end = other.computed + known
                if other.identity[:end] == sequence.identity[:end]:
                    return True
        return False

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

    def _admit(self, sequence: Sequence) -> bool:
        """Admits a waiting sequence, with room for its whole prompt, so that it cannot run out of
        cache in mid-prefill."""
        reuse, salt = not sequence.scoring_prompt, sequence.config.cache_salt
        try:
            cached = self._runner.admit(sequence.id, sequence.identity, reuse, salt)
        except MemoryError:
            self._runner.release(sequence.id)
            return False
        if cached is None:
            return False
        sequence.computed, sequence.admitted_length = cached, len(sequence.tokens)
        if not sequence.stats.steps:
            sequence.stats.cached_tokens = cached
        self._waiting.remove(sequence)
        insort(self._running, sequence, key=_arrival)
        return True

    def _evict(self, sequence: Sequence) -> None:
        self._runner.release(sequence.id)
        sequence.forget()
