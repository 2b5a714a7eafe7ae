"""The files of the prefix cache on disk: one for each block of tokens, named by a hash.

A file is a checksum followed by its data. It is written under another name and then renamed, so a
process that is killed leaves no half of one. The least recently used files of all models are
deleted when their total passes the limit.
"""

import hashlib
import logging
import os
import shutil
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import xxhash

from ovspec_conversion.storage.files import cache_folder, digest
from ovspec_conversion.storage.snapshot import SOURCES

KIND = "prefixes"
_VERSION = 1
_SUFFIX, _CHECKSUM_BYTES = ".kv", 16
_BACKLOG_BYTES = 256 << 20  # that may wait in memory for a slow disk
_SLACK = 0.05  # the share of the limit that is written between two counts of the files
log = logging.getLogger("ovspec")


class PrefixStore:
    def __init__(self, sources: Sequence[Path], identity: object, limit: int) -> None:
        """`sources` are the model's folders. `identity` is all that decides a block's bits besides
        its key. `limit` is in bytes."""
        self._sources = b"\0".join(os.fsencode(source.resolve()) for source in sources)
        self._folder = cache_folder(KIND) / digest(self._sources)
        self._identity, self._limit = digest(_VERSION, identity).encode(), limit
        self._writer = ThreadPoolExecutor(1)  # Python lets it finish before the process ends.
        self._lock = threading.Lock()
        self._backlog: dict[bytes, int] = {}  # the size of each block that waits to be written
        self._room = 0  # the bytes that may be written before the files are counted again
        self._failed = False

    @property
    def busy(self) -> bool:
        with self._lock:
            return self._failed or sum(self._backlog.values()) > _BACKLOG_BYTES

    def has(self, key: bytes) -> bool:
        return os.path.isfile(self._path(key))  # noqa: PTH113 (never raises)

    def touch(self, key: bytes, used_ns: int) -> bool:
        """Marks a block as used at that time. Returns whether it is stored, or about to be."""
        with suppress(OSError):
            if key not in self._backlog:
                os.utime(self._path(key), ns=(used_ns, used_ns))
            return True
        return False

    def read(self, key: bytes) -> memoryview | None:
        """None if the block has gone or is damaged."""
        path = self._path(key)
        with suppress(OSError):
            whole = memoryview(path.read_bytes())
            if whole[:_CHECKSUM_BYTES] == _checksum(path, whole[_CHECKSUM_BYTES:]):
                return whole[_CHECKSUM_BYTES:]
            log.warning("The cached %s is damaged, so its tokens are computed again.", path)
            path.unlink()
        return None

    def write(self, key: bytes, data: bytes, used_ns: int) -> None:
        """Returns at once. Another thread writes the file."""
        with self._lock:
            self._backlog[key] = len(data)
        self._writer.submit(self._write, key, data, used_ns)

    def _path(self, key: bytes) -> Path:
        name = hashlib.blake2b(self._identity + key, digest_size=16).hexdigest()
        return self._folder / (name + _SUFFIX)

    def _write(self, key: bytes, data: bytes, used_ns: int) -> None:
        path, size = self._path(key), _CHECKSUM_BYTES + len(data)
        try:
            self._make_folder()
            if size > self._room:
                self._room = self._evict(size, used_ns)
            if size <= self._room:
                self._room -= size
                handle, partial = tempfile.mkstemp(_SUFFIX, ".", self._folder)  # for its owner only
                with os.fdopen(handle, "wb") as file:
                    file.writelines([_checksum(path, data), data])
                os.utime(partial, ns=(used_ns, used_ns))
                Path(partial).replace(path)
        except FileNotFoundError:  # The cache was cleared just now.
            pass
        except OSError as error:
            if not self._failed:
                log.warning("Prefixes are not kept in %s (%s).", self._folder, error.strerror)
            self._failed = True
        finally:
            with self._lock:
                self._backlog.pop(key, None)

    def _make_folder(self) -> None:
        if not (self._folder / SOURCES).exists():
            self._folder.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._folder.mkdir(0o700, exist_ok=True)
            (self._folder / SOURCES).write_bytes(self._sources)

    def _evict(self, size: int, used_ns: int) -> int:
        """Deletes files that were used before `used_ns`, until there is room for `size` bytes and
        some more. Returns how many may now be written. Half of the disk's free space stays free."""
        files = sorted(self._files())
        total = sum(each for _, each, _ in files)
        limit = min(self._limit, (total + shutil.disk_usage(self._folder).free) // 2)
        wanted = max(size, int(limit * _SLACK))
        for used, each, path in files:
            if total + wanted <= limit or used >= used_ns:
                break
            with suppress(FileNotFoundError, PermissionError):  # Another process came first.
                path.unlink()
            total -= each
        return min(wanted, limit - total)

    def _files(self) -> Iterator[tuple[int, int, Path]]:
        """Of every model: when each was used, and its size."""
        for path in self._folder.parent.glob(f"*/*{_SUFFIX}"):
            with suppress(FileNotFoundError):
                status = path.stat()
                yield status.st_mtime_ns, status.st_size, path


def _checksum(path: Path, data: bytes | memoryview) -> bytes:
    """It covers the name, so that one block's file cannot pass for another's."""
    state = xxhash.xxh3_128(path.name.encode())
    state.update(data)
    return state.digest()
