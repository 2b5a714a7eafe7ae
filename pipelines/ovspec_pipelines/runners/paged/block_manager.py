"""Tracks which cache blocks each sequence holds and which a later one can reuse. No tensors."""

import hashlib
import heapq
from array import array
from collections import Counter, OrderedDict
from collections.abc import Sequence
from dataclasses import dataclass, field

BLOCK_TOKENS = 32  # unless a device has larger pages


@dataclass
class _BlockTable:
    blocks: list[int] = field(default_factory=list)
    keys: list[bytes] = field(default_factory=list)  # prefix-cache keys of the first, final blocks


class BlockManager:
    """Allocates blocks. One block number addresses both the target's cache and the head's.

    A block that is shared or published is final: no sequence writes to it again.
    """

    def __init__(self, block_size: int, limit: int, retain: int) -> None:
        """`retain` is how many idle published blocks to keep by allocating new ones; beyond that,
        the oldest idle block is evicted. With 0, nothing is published."""
        self.block_size = block_size
        self.limit = limit
        self.extent = 0  # Blocks from this index on were never allocated, and need no memory yet.
        self._retain = retain
        self._tables: dict[int, _BlockTable] = {}
        self._ref_counts: Counter[int] = Counter()  # of each block in use
        self._free: list[int] = []  # a heap: reusing the lowest keeps the extent small
        self._idle: OrderedDict[int, None] = OrderedDict()  # published and unused, oldest first
        self._by_key: dict[bytes, int] = {}
        self._key_of: dict[int, bytes] = {}

    @property
    def used(self) -> int:
        return len(self._ref_counts)

    def blocks(self, sequence: int, tokens: int) -> list[int]:
        """The blocks that hold a sequence's first `tokens` tokens."""
        return self._tables[sequence].blocks[: self._count(tokens)]

    def admit(self, sequence: int, tokens: Sequence[int], reuse: bool) -> int | None:
        """Makes room for a new sequence. Returns how many of its tokens are already cached, or
        None, changing nothing, if there is no room."""
        found = _BlockTable()
        while reuse and (len(found.keys) + 1) * self.block_size < len(tokens):
            key = self._next_key(found, tokens)
            if key not in self._by_key:
                break
            found.keys.append(key)
            found.blocks.append(self._by_key[key])
        return (
            len(found.keys) * self.block_size if self._open(sequence, found, len(tokens)) else None
        )

    def fork(
        self, parent: int, child: int, final: int, tokens: int
    ) -> list[tuple[int, int]] | None:
        """Gives `child` the parent's `tokens` tokens, sharing the blocks that lie within the first
        `final`. Returns the (from, to) blocks to copy, or None if there is no room."""
        source, shared = self._tables[parent], final // self.block_size
        if not self._open(child, _BlockTable(source.blocks[:shared], source.keys[:shared]), tokens):
            return None
        pairs = zip(self.blocks(parent, tokens), self.blocks(child, tokens), strict=True)
        return list(pairs)[shared:]

    def reserve(self, sequence: int, tokens: int) -> bool:
        """Makes room for `tokens` tokens in all, or changes nothing and returns False."""
        blocks = self._tables[sequence].blocks
        missing = self._count(tokens) - len(blocks)
        if missing > self.limit - self.used:
            return False
        for _ in range(missing):
            blocks.append(self._take())
            self._ref_counts[blocks[-1]] = 1
        return True

    def publish(self, sequence: int, tokens: Sequence[int], final: int) -> None:
        """Offers later sequences the blocks that lie within the first `final` tokens."""
        table = self._tables[sequence]
        whole = min(final, len(tokens) - 1) // self.block_size if self._retain else 0
        for block in table.blocks[len(table.keys) : whole]:
            key = self._next_key(table, tokens)
            table.keys.append(key)
            if key not in self._by_key and block not in self._key_of:
                self._by_key[key], self._key_of[block] = block, key

    def release(self, sequence: int) -> None:
        # Release last block first, so that a text's start, which more texts share, is evicted last.
        for block in reversed(self._tables.pop(sequence, _BlockTable()).blocks):
            self._ref_counts[block] -= 1
            if not self._ref_counts[block]:
                del self._ref_counts[block]
                if block in self._key_of:
                    self._idle[block] = None
                else:
                    heapq.heappush(self._free, block)

    def _open(self, sequence: int, shared: _BlockTable, tokens: int) -> bool:
        already_in_use = sum(block in self._ref_counts for block in shared.blocks)
        if self._count(tokens) - already_in_use > self.limit - self.used:
            return False
        for block in shared.blocks:
            self._ref_counts[block] += 1
            self._idle.pop(block, None)
        self._tables[sequence] = shared
        return self.reserve(sequence, tokens)

    def _take(self) -> int:
        if self._free:
            return heapq.heappop(self._free)
        if self.extent < self.limit and len(self._idle) <= self._retain:
            self.extent += 1
            return self.extent - 1
        block, _ = self._idle.popitem(last=False)
        del self._by_key[self._key_of.pop(block)]
        return block

    def _next_key(self, table: _BlockTable, tokens: Sequence[int]) -> bytes:
        """The hash of the next block and its prefix. It includes the token after the block, since
        the head's KV entry i is computed from token i + 1."""
        start = len(table.keys) * self.block_size
        covered = array("q", tokens[start : start + self.block_size + 1]).tobytes()
        return hashlib.blake2b(b"".join([*table.keys[-1:], covered]), digest_size=16).digest()

    def _count(self, tokens: int) -> int:
        return -(-tokens // self.block_size)
