"""The states of recurrent layers, which a rejected draft token must leave unchanged.

Each sequence has a slot in the state tables, which its known tokens advance. The state after each
draft token goes to a spare slot, and a commit swaps in the slot of the last accepted token.

A cached block is of no use without the state at its end, so some of those states are saved: the
last few of a prompt, where a chat's next turn departs from it, the last few of an answer, and one
now and then along the way.
"""

from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

import openvino as ov

from ovspec_conversion.graph.ports import STATE_INPUTS
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.runners.paged.kv_cache import PagedCache
from ovspec_pipelines.runners.paged.side_cache import Bytes, Keys, Values

_BLANK = 0  # the all-zero slot that every sequence starts from; it is never written
_LAST_FEW = 2  # A template may end a prompt with tokens that it leaves out of the next one.
_EVERY_BLOCKS = 16


def state_ports(request: ov.InferRequest) -> list[ov.ConstOutput]:
    return [p for p in request.get_compiled_model().inputs if "_state_table." in p.any_name]


@dataclass
class _Holding:
    slot: int
    # Saved states whose blocks have no key yet, by the number of blocks: the slot, and whether
    # the state is from a prompt.
    unpublished: dict[int, tuple[int, bool]] = field(default_factory=dict)
    # The keys of its last few saved states, from an answer and from a prompt.
    latest: tuple[list[bytes], list[bytes]] = field(default_factory=lambda: ([], []))


class StateSlots:
    """Allocates one model's recurrent-state slots."""

    def __init__(
        self, tables: PagedCache, block_size: int, sequences: int, limit: int, retain: int
    ) -> None:
        """It holds up to that many `sequences`, and `retain` saved states."""
        self._tables, self._block_size, self._sequences = tables, block_size, sequences
        self._limit, self._retain = limit + retain, retain
        self._holdings: dict[int, _Holding] = {}
        self._written: dict[int, list[int]] = {}  # by sequence, the slot after each row of the pass
        self._spares: set[int] = set()
        self._saved: OrderedDict[bytes, int] = OrderedDict()  # least recently used first
        self._free: list[int] = []
        self._extent = _BLANK + 1

    @property
    def bytes(self) -> int:
        return self._extent * self._tables.block_bytes

    @property
    def full(self) -> bool:
        return len(self._holdings) >= self._sequences

    def can_resume(self, keys: Keys, count: int) -> bool:
        return keys[count - 1] in self._saved

    def admit(self, sequence: int, keys: Keys) -> None:
        if keys:
            self._saved.move_to_end(keys[-1])
        self._holdings[sequence] = _Holding(
            self._copy(self._saved[keys[-1]]) if keys else self._take()
        )

    def fork(self, parent: int, child: int, final: int) -> None:
        self._holdings[child] = _Holding(self._copy(self._holdings[parent].slot))

    def inputs(self, seq_inputs: Sequence[SequenceInput]) -> Values:
        """Each sequence names one slot to read, followed by the slots to write: one for the end of
        its rows, or one for every row."""
        self._free += self._spares
        self._spares, self._written, slots = set(), {}, []
        for each in seq_inputs:
            own, known = self._holdings[each.sequence].slot, len(each.known)
            written = self._written[each.sequence] = [own] * len(each)
            ends = [end - each.start for end in self._worth_saving(each.start, each.start + known)]
            for row in (*(end - 1 for end in ends if end < known), *range(known, len(each))):
                written[row] = self._take()
                self._spares.add(written[row])
            slots.append(
                [own if each.start else _BLANK, *(written if {*written} != {own} else [own])]
            )
        values = (
            [slot for each in slots for slot in each],
            list(accumulate(map(len, slots), initial=0)),
            [each.start for each in seq_inputs],
            [
                int(len(each) > 2 or not given.known)
                for each, given in zip(slots, seq_inputs, strict=True)
            ],
        )
        return dict(zip(STATE_INPUTS, values, strict=True))

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None:
        holding, written = self._holdings[seq_input.sequence], self._written[seq_input.sequence]
        start, known = seq_input.start, seq_input.start + len(seq_input.known)
        for end in (
            *self._worth_saving(start, known),
            *self._worth_saving(known, known + len(path)),
        ):
            saved = self._copy(written[end - start - 1]), len(seq_input.known) > 1
            holding.unpublished[end // self._block_size] = saved
        if path:
            self._spares.add(holding.slot)
            holding.slot = written[len(seq_input.known) + len(path) - 1]
            self._spares.remove(holding.slot)

    def publish(self, sequence: int, keys: Keys) -> None:
        holding = self._holdings[sequence]
        for count in [count for count in holding.unpublished if count <= len(keys)]:
            (slot, in_prompt), key = holding.unpublished.pop(count), keys[count - 1]
            if key in self._saved:
                self._free.append(slot)
                continue
            self._saved[key], latest = slot, holding.latest[in_prompt]
            if count % _EVERY_BLOCKS:
                latest.append(key)
            if len(latest) > _LAST_FEW and (stale := latest.pop(0)) in self._saved:
                self._free.append(self._saved.pop(stale))
        while len(self._saved) > self._retain:
            # The end of a prompt has to outlast the states that its own answer saves.
            for key in holding.latest[True]:
                if key in self._saved:
                    self._saved.move_to_end(key)
            self._free.append(self._saved.popitem(last=False)[1])

    def release(self, sequence: int) -> None:
        if holding := self._holdings.pop(sequence, None):
            self._free += holding.slot, *(slot for slot, _ in holding.unpublished.values())

    def saved(self, key: Bytes, count: int, *, last: bool) -> Bytes | None:
        is_kept = key in self._saved and (last or count % _EVERY_BLOCKS == 0)
        return self._tables.read_block(self._saved[key]) if is_kept else None

    def needed(self, count: int) -> list[int]:
        return [count - 1]

    def restore(self, sequence: int, parts: Mapping[int, memoryview]) -> None:
        holding, [(place, data)] = self._holdings[sequence], parts.items()
        self._tables.write_block(holding.slot, data)
        holding.unpublished[place + 1] = self._copy(holding.slot), True

    def _worth_saving(self, start: int, end: int) -> list[int]:
        """The lengths of text, above `start` and up to `end`, at which to save the state."""
        counts = range(start // self._block_size + 1, end // self._block_size + 1)
        chosen = (n for n in counts if n % _EVERY_BLOCKS == 0 or n in counts[-_LAST_FEW:])
        return (
            [count * self._block_size for count in chosen][-self._retain :] if self._retain else []
        )

    def _copy(self, source: int) -> int:
        slot = self._take()
        self._tables.copy_block(source, slot)
        return slot

    def _take(self) -> int:
        if self._free:
            return self._free.pop()
        self._tables.grow(self._extent + 1, max(self._extent + 1, self._limit))
        self._extent += 1
        return self._extent - 1
