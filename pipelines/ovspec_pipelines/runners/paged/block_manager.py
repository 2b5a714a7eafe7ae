"""Tracks which cache blocks each sequence holds and which a later one can reuse. No tensors."""

import hashlib
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from ovspec_pipelines.runners.paged.block_pool import BlockPool

BLOCK_TOKENS = 32  # unless a device has larger pages
# Whether a sequence can start from the end of the first so many of these cached blocks.
CanResume = Callable[[list[bytes], int], bool]


def _anywhere(keys: list[bytes], count: int) -> bool:
    return True


@dataclass
class _BlockTable:
    blocks: list[int] = field(default_factory=list)
    keys: list[bytes] = field(default_factory=list)  # prefix-cache keys of the first, final blocks
    salt: bytes = b""


class BlockManager:
    """Allocates blocks. One block number addresses both the target's cache and the head's.

    A block that is shared or published is final: no sequence writes to it again.
    """

    def __init__(
        self, block_size: int, limit: int, retain: int, make_room: Callable[[int], int] = int
    ) -> None:
        """`retain` is as for BlockPool. With 0, nothing is published. `make_room` is asked for
        memory for a number of blocks, and returns the number that there is memory for."""
        self.block_size = block_size
        self.limit = limit
        self._retain, self._make_room = retain, make_room
        self._pool = BlockPool(0, retain)
        self._tables: dict[int, _BlockTable] = {}

    @property
    def extent(self) -> int:
        return self._pool.extent

    @property
    def used(self) -> int:
        return len(self._pool.ref_counts)

    def keys(self, sequence: int) -> list[bytes]:
        return self._tables[sequence].keys

    def next_key(self, sequence: int, tokens: Sequence[int]) -> bytes:
        """The key of the sequence's first block that is not final yet."""
        return self._next_key(self._tables[sequence], tokens)

    def all_keys(self, sequence: int, tokens: Sequence[int]) -> list[bytes]:
        """The keys of a sequence's blocks, once all of these tokens but the last are final."""
        table = _BlockTable(keys=self.keys(sequence)[:], salt=self.salt(sequence))
        while (len(table.keys) + 1) * self.block_size < len(tokens):
            table.keys.append(self._next_key(table, tokens))
        return table.keys

    def salt(self, sequence: int) -> bytes:
        return self._tables[sequence].salt

    def blocks(self, sequence: int, tokens: int) -> list[int]:
        """The blocks that hold a sequence's first `tokens` tokens."""
        return self._tables[sequence].blocks[: self._count(tokens)]

    def cached(self, tokens: Sequence[int], salt: bytes, can_resume: CanResume = _anywhere) -> int:
        """How many of these tokens `admit` would find."""
        return len(self._find(tokens, salt, can_resume).blocks) * self.block_size

    def admit(
        self,
        sequence: int,
        tokens: Sequence[int],
        reuse: bool,
        salt: bytes = b"",
        can_resume: CanResume = _anywhere,
    ) -> int | None:
        """Makes room for a new sequence. Returns how many of its tokens are already cached, or
        None, changing nothing, if there is no room. Only sequences with one `salt` share blocks."""
        found = self._find(tokens if reuse else (), salt, can_resume)
        cached = len(found.blocks) * self.block_size
        return cached if self._open(sequence, found, len(tokens)) else None

    def fork(
        self, parent: int, child: int, final: int, tokens: int
    ) -> list[tuple[int, int]] | None:
        """Gives `child` the parent's `tokens` tokens, sharing the blocks that lie within the first
        `final`. Returns the (from, to) blocks to copy, or None if there is no room."""
        source, shared = self._tables[parent], final // self.block_size
        if not self._open(
            child, _BlockTable(source.blocks[:shared], source.keys[:shared], source.salt), tokens
        ):
            return None
        pairs = zip(self.blocks(parent, tokens), self.blocks(child, tokens), strict=True)
        return list(pairs)[shared:]

    def reserve(self, sequence: int, tokens: int) -> bool:
        """Makes room for `tokens` tokens in all, or changes nothing and returns False."""
        blocks = self._tables[sequence].blocks
        missing = self._count(tokens) - len(blocks)
        if missing > 0 and not self._has_room(missing):
            return False
        blocks += (self._pool.take() for _ in range(missing))
        return True

    def publish(self, sequence: int, tokens: Sequence[int], final: int) -> None:
        """Offers later sequences the blocks that lie within the first `final` tokens."""
        table = self._tables[sequence]
        whole = min(final, len(tokens) - 1) // self.block_size if self._retain else 0
        for block in table.blocks[len(table.keys) : whole]:
            table.keys.append(self._next_key(table, tokens))
            self._pool.publish(block, table.keys[-1])

    def release(self, sequence: int) -> None:
        table = self._tables.pop(sequence, _BlockTable())
        # The longest text is kept besides the others, for its next turn. It has its memory already.
        self._pool.retain = max(self._pool.retain, self._retain + len(table.keys))
        # Release last block first, so that a text's start, which more texts share, is evicted last.
        for block in reversed(table.blocks):
            self._pool.drop(block)

    def _find(self, tokens: Sequence[int], salt: bytes, can_resume: CanResume) -> _BlockTable:
        found = _BlockTable(salt=salt)
        while (len(found.keys) + 1) * self.block_size < len(tokens):
            key = self._next_key(found, tokens)
            if key not in self._pool.by_key:
                break
            found.keys.append(key)
            found.blocks.append(self._pool.by_key[key])
        count = next((n for n in range(len(found.keys), 0, -1) if can_resume(found.keys, n)), 0)
        del found.keys[count:], found.blocks[count:]
        return found

    def _open(self, sequence: int, shared: _BlockTable, tokens: int) -> bool:
        already_in_use = sum(block in self._pool.ref_counts for block in shared.blocks)
        if not self._has_room(self._count(tokens) - already_in_use):
            return False
        for block in shared.blocks:
            self._pool.share(block)
        self._tables[sequence] = shared
        return self.reserve(sequence, tokens)

    def _has_room(self, more: int) -> bool:
        """Whether that many more blocks can be in use. The pool's limit follows the memory."""
        if self.used + more > self.limit:
            return False
        for wanted in min(self.extent + more, self.limit), self.used + more:
            if wanted > self._pool.limit:
                self._pool.limit = self._make_room(wanted)
        return self.used + more <= self._pool.limit

    def _next_key(self, table: _BlockTable, tokens: Sequence[int]) -> bytes:
        """The hash of the next block and its prefix. It includes the token after the block, since
        the head's KV entry i is computed from token i + 1."""
        start = len(table.keys) * self.block_size
        covered = array("q", tokens[start : start + self.block_size + 1]).tobytes()
        return hashlib.blake2b((table.keys or [table.salt])[-1] + covered, digest_size=16).digest()

    def _count(self, tokens: int) -> int:
        return -(-tokens // self.block_size)
