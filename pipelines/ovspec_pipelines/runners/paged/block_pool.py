"""Reference-counted blocks, some of which can be found again by the text that they hold."""

import heapq
from collections import Counter, OrderedDict


class BlockPool:
    def __init__(self, limit: int, retain: int) -> None:
        """`retain` is how many idle published blocks to keep by allocating new ones; beyond that,
        the oldest idle block is evicted."""
        self.limit, self.retain = limit, retain
        self.extent = 0  # Blocks from this index on were never allocated, and need no memory yet.
        self.ref_counts: Counter[int] = Counter()  # of each block in use
        self.by_key: dict[bytes, int] = {}
        self._key_of: dict[int, bytes] = {}
        self._free: list[int] = []  # a heap: reusing the lowest keeps the extent small
        self._idle: OrderedDict[int, None] = OrderedDict()  # published and unused, oldest first

    def take(self) -> int:
        """The extent passes the limit only if that many blocks are in use."""
        if self._free:
            block = heapq.heappop(self._free)
        elif not self._idle or (self.extent < self.limit and len(self._idle) <= self.retain):
            block, self.extent = self.extent, self.extent + 1
        else:
            block, _ = self._idle.popitem(last=False)
            del self.by_key[self._key_of.pop(block)]
        self.ref_counts[block] = 1
        return block

    def share(self, block: int) -> None:
        self.ref_counts[block] += 1
        self._idle.pop(block, None)

    def drop(self, block: int) -> None:
        self.ref_counts[block] -= 1
        if not self.ref_counts[block]:
            del self.ref_counts[block]
            if block in self._key_of:
                self._idle[block] = None
            else:
                heapq.heappush(self._free, block)

    def publish(self, block: int, key: bytes) -> None:
        if key not in self.by_key and block not in self._key_of:
            self.by_key[key], self._key_of[block] = block, key
