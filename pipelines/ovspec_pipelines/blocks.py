"""Which cache blocks belong to which sequence. No tensors."""

import heapq


class BlockTable:
    """The target's cache and the head's are both addressed through one table."""

    def __init__(self, block_size: int, limit: int) -> None:
        self.block_size = block_size
        self.limit = limit
        self.extent = 0  # Blocks from here on were never handed out, and need no memory yet.
        self._free: list[int] = []  # a heap: reusing the lowest keeps the extent small
        self._owned: dict[int, list[int]] = {}

    @property
    def used(self) -> int:
        return self.extent - len(self._free)

    def blocks(self, sequence: int, tokens: int) -> list[int]:
        """The blocks that hold a sequence's first `tokens` tokens."""
        return self._owned[sequence][: self._count(tokens)]

    def reserve(self, sequence: int, tokens: int) -> bool:
        """Makes room for `tokens` tokens in all, or changes nothing and returns False."""
        missing = self._count(tokens) - len(self._owned.get(sequence, ()))
        if missing > self.limit - self.used:
            return False
        self._owned.setdefault(sequence, []).extend(self._take() for _ in range(missing))
        return True

    def release(self, sequence: int) -> None:
        for block in self._owned.pop(sequence, ()):
            heapq.heappush(self._free, block)

    def _take(self) -> int:
        if self._free:
            return heapq.heappop(self._free)
        self.extent += 1
        return self.extent - 1

    def _count(self, tokens: int) -> int:
        return -(-tokens // self.block_size)
