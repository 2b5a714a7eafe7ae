"""Runs a model with recurrent layers, whose state a rejected draft token must leave unchanged.

Each sequence has a slot in the state tables, which its known tokens advance. The state after each
draft token goes to a spare slot, and a commit swaps in the slot of the last accepted token.
"""

from collections.abc import Sequence
from dataclasses import astuple
from itertools import accumulate

import openvino as ov

from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.runners.base import RunnerLimits, Usage
from ovspec_pipelines.runners.input_builder import InputBuilder
from ovspec_pipelines.runners.paged.block_manager import BlockManager
from ovspec_pipelines.runners.paged.kv_cache import PagedCache
from ovspec_pipelines.runners.paged.runner import STATE_INPUTS, PagedRunner, Values

_BLANK = 0  # the all-zero slot that every sequence starts from; it is never written


def state_ports(request: ov.InferRequest) -> list[ov.ConstOutput]:
    return [p for p in request.get_compiled_model().inputs if "_state_table." in p.any_name]


class StateSlots:
    """Allocates one model's recurrent-state slots."""

    def __init__(self, tables: PagedCache, limit: int) -> None:
        self._tables, self._limit = tables, limit
        self._slots: dict[int, int] = {}  # by sequence
        self._spares: dict[int, list[int]] = {}  # by sequence, the slots of its last draft
        self._free: list[int] = []
        self._extent = _BLANK + 1

    def __len__(self) -> int:
        return len(self._slots)

    @property
    def bytes(self) -> int:
        return self._extent * self._tables.block_bytes

    def admit(self, sequence: int, parent: int | None = None) -> None:
        self._slots[sequence] = self._take()
        if parent is not None:
            self._tables.copy_block(self._slots[parent], self._slots[sequence])

    def release(self, sequence: int) -> None:
        if sequence in self._slots:
            self._free.append(self._slots.pop(sequence))

    def inputs(self, seq_inputs: Sequence[SequenceInput]) -> Values:
        """The model's state inputs. Each sequence names one slot to read, followed by the slots to
        write: one for the end of its rows, or one for every row if it has a draft."""
        self._free += [slot for spares in self._spares.values() for slot in spares]
        self._spares = {c.sequence: [self._take() for _ in c.draft.tokens] for c in seq_inputs}
        slots = []
        for seq_input in seq_inputs:
            own, spares = self._slots[seq_input.sequence], self._spares[seq_input.sequence]
            written = [own] * len(seq_input.known) + spares if spares else [own]
            slots.append([own if seq_input.start else _BLANK, *written])
        values = (
            [slot for each in slots for slot in each],
            list(accumulate(map(len, slots), initial=0)),
            [seq_input.start for seq_input in seq_inputs],
            [int(bool(seq_input.draft)) for seq_input in seq_inputs],
        )
        return dict(zip(STATE_INPUTS, values, strict=True))

    def commit(self, sequence: int, accepted: int) -> None:
        if accepted:
            slots, spares = self._slots, self._spares[sequence]
            slots[sequence], spares[accepted - 1] = spares[accepted - 1], slots[sequence]

    def _take(self) -> int:
        if self._free:
            return self._free.pop()
        self._extent += 1
        self._tables.grow(self._extent, max(self._extent, self._limit))
        return self._extent - 1


class RecurrentRunner(PagedRunner):
    """The runner of both a target and its head, if either model has recurrent layers."""

    def __init__(
        self,
        cache: PagedCache,
        caches: list[PagedCache],
        manager: BlockManager,
        limits: RunnerLimits,
        input_builder: InputBuilder,
        states: dict[PagedCache, StateSlots],
    ) -> None:
        super().__init__(cache, caches, manager, limits, input_builder)
        self._own, self._states = states.get(cache), list(states.values())

    def admit(self, sequence: int, tokens: Sequence[int], reuse: bool) -> int | None:
        """Reuses no prefix, since a cached block is useless without the state at its end."""
        if self._full or super().admit(sequence, tokens, False) is None:
            return None
        for states in self._states:
            states.admit(sequence)
        return 0

    def fork(self, parent: int, child: int, final: int, tokens: int) -> bool:
        if self._full or not super().fork(parent, child, final, tokens):
            return False
        for states in self._states:
            states.admit(child, parent)
        return True

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None:
        if self._own is not None:
            self._own.commit(seq_input.sequence, len(path))

    def publish(self, sequence: int, tokens: Sequence[int], final: int) -> None:
        pass

    def release(self, sequence: int) -> None:
        super().release(sequence)
        for states in self._states:
            states.release(sequence)

    def usage(self) -> Usage:
        share, allocated = astuple(super().usage())
        return Usage(share, allocated + sum(states.bytes for states in self._states))

    @property
    def _full(self) -> bool:
        return len(self._states[0]) >= self.limits.batch

    def _values(self, seq_inputs: Sequence[SequenceInput], begins: list[int]) -> Values:
        own = {} if self._own is None else self._own.inputs(seq_inputs)
        return super()._values(seq_inputs, begins) | own
