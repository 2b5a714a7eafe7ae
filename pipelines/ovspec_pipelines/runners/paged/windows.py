"""The keys and values of sliding-window layers, whose blocks are freed as the window moves on."""

from collections.abc import Mapping, Sequence

from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.kernels.decoder.installation import WINDOW_BLOCKS
from ovspec_pipelines.kernels.decoder.program import BLOCK_TOKENS
from ovspec_pipelines.runners.paged.block_pool import BlockPool
from ovspec_pipelines.runners.paged.kv_cache import HostCache
from ovspec_pipelines.runners.paged.side_cache import Bytes, Keys, Values


class WindowBlocks:
    """Never refuses a block: a sequence has no more here than the block manager has given it, and
    the cache's size allows for one of these beside each of the manager's."""

    full = False

    def __init__(self, cache: HostCache, window: int, limit: int, retain: int) -> None:
        """Within the `limit`, up to `retain` blocks that no sequence needs are kept for reuse."""
        self._cache, self._window = cache, window
        self._pool = BlockPool(limit, retain)
        self._tables: dict[int, dict[int, int]] = {}  # by sequence, and then by place in its text
        self._published: dict[int, int] = {}  # by sequence, how many of its blocks

    @property
    def bytes(self) -> int:
        return self._pool.extent * self._cache.block_bytes

    def can_resume(self, keys: Keys, count: int) -> bool:
        return all(keys[place] in self._pool.by_key for place in self.needed(count))

    def admit(self, sequence: int, keys: Keys) -> None:
        table = {place: self._pool.by_key[keys[place]] for place in self.needed(len(keys))}
        self._tables[sequence], self._published[sequence] = table, len(keys)
        for block in table.values():
            self._pool.share(block)

    def fork(self, parent: int, child: int, final: int) -> None:
        table = self._tables[child] = {}
        self._published[child] = self._published[parent]
        for place, block in self._tables[parent].items():
            if place < final // BLOCK_TOKENS:
                self._pool.share(block)
                table[place] = block
            else:
                table[place] = self._take()
                self._cache.copy_block(block, table[place])

    def inputs(self, seq_inputs: Sequence[SequenceInput]) -> Values:
        blocks = []
        for each in seq_inputs:
            table, first = self._tables[each.sequence], self._first_seen(each.start)
            for place in [place for place in table if place < first]:
                self._pool.drop(table.pop(place))
            places = range(first, -(-(each.start + len(each)) // BLOCK_TOKENS))
            table.update((place, self._take()) for place in places if place not in table)
            blocks += [-1] * first + [table[place] for place in places]
        return {WINDOW_BLOCKS: blocks}

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None:
        first = seq_input.start + len(seq_input.known)
        for depth, node in enumerate(path):
            if node != depth:
                self._cache.move(self._tables[seq_input.sequence], first + node, first + depth)

    def publish(self, sequence: int, keys: Keys) -> None:
        for place in range(self._published[sequence], len(keys)):
            if place in self._tables[sequence]:
                self._pool.publish(self._tables[sequence][place], keys[place])
        self._published[sequence] = len(keys)

    def release(self, sequence: int) -> None:
        self._published.pop(sequence, None)
        for block in self._tables.pop(sequence, {}).values():
            self._pool.drop(block)

    def saved(self, key: Bytes, count: int, *, last: bool) -> Bytes | None:
        return self._cache.read_block(self._pool.by_key[key]) if key in self._pool.by_key else None

    def restore(self, sequence: int, parts: Mapping[int, memoryview]) -> None:
        self.release(sequence)
        self.admit(sequence, [])
        for place, data in parts.items():
            self._tables[sequence][place] = self._take()
            self._cache.write_block(self._tables[sequence][place], data)

    def _first_seen(self, position: int) -> int:
        return max(0, position + 1 - self._window) // BLOCK_TOKENS

    def needed(self, count: int) -> range:
        return range(self._first_seen(count * BLOCK_TOKENS), count)

    def _take(self) -> int:
        block = self._pool.take()
        try:
            self._cache.grow(block + 1, max(self._pool.limit, block + 1))
        except MemoryError:
            self._pool.drop(block)
            raise
        return block
