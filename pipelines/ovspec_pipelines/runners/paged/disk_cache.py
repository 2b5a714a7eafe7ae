"""Copies the blocks of long prefixes to a store on disk, and back when a prompt starts with one."""

import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain, takewhile

from ovspec_conversion.storage.prefix_store import PrefixStore
from ovspec_pipelines.runners.paged.block_manager import BlockManager
from ovspec_pipelines.runners.paged.kv_cache import PagedCache
from ovspec_pipelines.runners.paged.side_cache import Keys, SideCache

_PLACE_NS = 1_000_000


@dataclass
class _Progress:
    blocks: int = 0  # how many of a sequence's first blocks are in the store
    started_ns: int = field(default_factory=time.time_ns)

    def used_ns(self, place: int) -> int:
        """A block is of no use without those before it, so it has to be evicted before them."""
        return self.started_ns - place * _PLACE_NS


class DiskCache:
    """A block's file has the target's entries and the head's. Each side cache has its own files."""

    def __init__(
        self,
        store: PrefixStore,
        manager: BlockManager,
        caches: Mapping[PagedCache, list[SideCache]],
    ) -> None:
        self.store, self._manager, self._caches = store, manager, list(caches)
        self._sides = list(chain.from_iterable(caches.values()))
        self._progress: dict[int, _Progress] = {}

    def save(self, sequence: int, tokens: int) -> None:
        """Writes the sequence's published blocks that lie within its first `tokens`. What a slow
        disk has no time for is left for the next call."""
        size, keys = self._manager.block_size, self._manager.keys(sequence)
        wanted, progress = tokens // size, self._progress.setdefault(sequence, _Progress())
        while (place := progress.blocks) < min(wanted, len(keys)) and not self.store.busy:
            key, used_ns = keys[place], progress.used_ns(place)
            if not self.store.touch(key, used_ns):
                block = self._manager.blocks(sequence, (place + 1) * size)[place]
                data = b"".join(cache.read_block(block) for cache in self._caches)
                self.store.write(key, data, used_ns)
            for number, side in enumerate(self._sides):
                if not self.store.touch(own := _side_key(key, number), used_ns) and (
                    part := side.saved(key, place + 1, last=place + 1 == wanted)
                ):
                    self.store.write(own, part, used_ns)
            progress.blocks += 1

    def restore(self, sequence: int, tokens: Sequence[int], cached: int) -> int:
        """Extends the `cached` tokens of a sequence that was just admitted. Returns their count."""
        size, keys = self._manager.block_size, []
        if self.store.has(self._manager.next_key(sequence, tokens)):
            keys = self._manager.all_keys(sequence, tokens)
        first = cached // size
        stored = first + len(list(takewhile(self.store.has, keys[first:])))
        wanted = self._resumable(keys, first, stored)
        count = self._resumable(keys, first, self._read_blocks(sequence, keys, first, wanted))
        if count == first:
            return cached
        # Nothing is final until all is read, so a damaged file only means computing the tokens.
        parts: list[dict[int, memoryview]] = [{} for _ in self._sides]
        for number, side in enumerate(self._sides):
            for place in side.needed(count):
                if (part := self.store.read(_side_key(keys[place], number))) is None:
                    return cached
                parts[number][place] = part
        for side, own in zip(self._sides, parts, strict=True):
            side.restore(sequence, own)
        return count * size

    def release(self, sequence: int) -> None:
        self._progress.pop(sequence, None)

    def _read_blocks(self, sequence: int, keys: Keys, first: int, end: int) -> int:
        """Returns the place of the first block that was not read."""
        blocks = self._manager.blocks(sequence, end * self._manager.block_size)
        for cache in self._caches if end > first else ():
            cache.grow(self._manager.extent, self._manager.limit)
        for place in range(first, end):
            if (data := self.store.read(keys[place])) is None:
                return place
            for cache in self._caches:
                cache.write_block(blocks[place], data[: cache.block_bytes])
                data = data[cache.block_bytes :]
        return end

    def _resumable(self, keys: Keys, least: int, most: int) -> int:
        """The most blocks after which every side cache has the files to go on."""

        def is_resumable(count: int) -> bool:
            sides = enumerate(self._sides)
            needed = (
                _side_key(keys[place], n) for n, side in sides for place in side.needed(count)
            )
            return all(map(self.store.has, needed))

        return next(filter(is_resumable, range(most, least, -1)), least)


def _side_key(key: bytes, side: int) -> bytes:
    return key + bytes([side])
