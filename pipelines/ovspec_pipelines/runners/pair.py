"""Pairs a target and a head that cannot share a block table, because one has static shapes."""

from collections.abc import Sequence
from dataclasses import replace

from ovspec_pipelines.core.batch import SequenceInput, SequenceOutput
from ovspec_pipelines.runners.base import Runner, Usage


class RunnerPair:
    """Acts as the target's runner, and reserves room in the head's cache along with the target's.

    A static runner holds a single sequence, so the pair can neither fork nor reuse a prefix.
    """

    def __init__(self, target: Runner, head: Runner) -> None:
        self._target, self._head = target, head
        widths = [each.limits.width for each in (target, head) if each.limits.width]
        context = min(target.limits.context, head.limits.context)
        self.limits = replace(target.limits, context=context, batch=1, width=min(widths))

    def cached(self, tokens: Sequence[int], salt: str) -> int:
        return 0

    def admit(
        self, sequence: int, tokens: Sequence[int], reuse: bool, salt: str = ""
    ) -> int | None:
        if all(each.admit(sequence, tokens, False) == 0 for each in (self._target, self._head)):
            return 0
        self.release(sequence)
        return None

    def fork(self, parent: int, child: int, final: int, tokens: int) -> bool:
        return False

    def reserve(self, sequence: int, tokens: int) -> bool:
        return self._target.reserve(sequence, tokens) and self._head.reserve(sequence, tokens)

    def forward(self, seq_inputs: Sequence[SequenceInput]) -> list[SequenceOutput]:
        return self._target.forward(seq_inputs)

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None:
        self._target.commit(seq_input, path)

    def publish(self, sequence: int, tokens: Sequence[int], final: int, kept: int = 0) -> None:
        pass

    def release(self, sequence: int) -> None:
        self._target.release(sequence)
        self._head.release(sequence)

    def usage(self) -> Usage:
        usages = self._target.usage(), self._head.usage()
        return Usage(max(u.share for u in usages), sum(u.allocated_bytes for u in usages))
