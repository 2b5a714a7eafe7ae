"""The cache of files that are derived from model folders.

An entry is a folder. Its seal, a file beside the folder, holds a checksum of the folder's files and
is written last. An entry with no seal or a wrong one is made again.
"""

import logging
import os
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import xxhash

from ovspec_conversion.storage.files import (
    cache_folder,
    digest,
    locked,
    stamp,
    sync,
    writable_cache_folder,
)

log = logging.getLogger("ovspec")
_T = TypeVar("_T")
_SPAN_BYTES = 64 << 20  # what one thread hashes at a time
_READ_BYTES = 256 << 10  # small enough to be hashed from the processor's cache
_THREADS = 4


def derived(
    kind: str,
    sources: list[Path],
    version: object,
    make: Callable[[Path], None],
    *,
    or_temporary: bool = True,
) -> Path:
    """Returns a cached folder. `make` must create it atomically, and is called again only when a
    source or `version` changes, or the folder is damaged.

    If the cache cannot be written, the folder is a temporary one, or without `or_temporary` an
    OSError is raised. Making an entry also deletes the entries of the same kind whose sources have
    gone, so the cache cannot outgrow the models that the user keeps.
    """
    name = _name(sources, version)
    if _is_whole(folder := cache_folder(kind) / name):
        return folder
    folder = (writable_cache_folder if or_temporary else cache_folder)(kind) / name
    with locked(folder.parent):
        if not _is_whole(folder):  # Another process may have made it meanwhile.
            _clear(folder, sources)
            make(folder)
            _seal(folder)
    return folder


def loaded(
    kind: str,
    sources: list[Path],
    version: object,
    make: Callable[[Path], None],
    read: Callable[[Path], _T],
) -> _T:
    """What `read` gives for a derived folder, which is made again if `read` raises a ValueError.
    Raises an OSError if the cache cannot be written."""
    folder = derived(kind, sources, version, make, or_temporary=False)
    try:
        return read(folder)
    except ValueError:
        _seal_of(folder).write_text("")
    return read(derived(kind, sources, version, make, or_temporary=False))


def amend(path: Path, data: bytes) -> None:
    """Replaces a file of a derived folder. Other processes read the old one or the new."""
    with locked(path.parent.parent):
        temporary = path.parent.with_suffix(".new")
        temporary.write_bytes(data)
        temporary.replace(path)
        sync(path.parent)
        _seal(path.parent)


@contextmanager
def lent(kind: str, sources: list[Path], version: object) -> Iterator[Path]:
    """Yields a cached folder, empty or whole, that another library may add files to."""
    folder = writable_cache_folder(kind) / _name(sources, version)
    with locked(folder.parent):
        if not _is_whole(folder):
            _clear(folder, sources)
            folder.mkdir()
            _seal(folder)
        before = stamp(folder)
        yield folder
        if stamp(folder) != before:
            sync(folder)
            _seal(folder)


def _name(sources: list[Path], version: object) -> Path:
    """An entry's slot, which is the same for every state of the sources, and its folder there."""
    return Path(digest(*_paths(sources)), digest(version, *map(stamp, sources)))


def _paths(sources: list[Path]) -> list[bytes]:
    return [os.fsencode(source.resolve()) for source in sources]


def _clear(folder: Path, sources: list[Path]) -> None:
    slot = folder.parent
    if _seal_of(folder).exists():
        log.warning("The cached %s is damaged, so it is made again.", folder)
    _prune(slot.parent)
    shutil.rmtree(slot, ignore_errors=True)
    slot.mkdir(parents=True, exist_ok=True)
    (slot / "sources").write_bytes(b"\0".join(_paths(sources)))


def _prune(kind: Path) -> None:
    for record in kind.glob("*/sources"):
        try:
            sources = record.read_bytes().split(b"\0")
        except FileNotFoundError:  # Another process is pruning too.
            continue
        if not all(os.path.exists(source) for source in sources):  # noqa: PTH110 (never raises)
            shutil.rmtree(record.parent, ignore_errors=True)


def _seal_of(folder: Path) -> Path:
    return folder.with_suffix(".seal")


def _seal(folder: Path) -> None:
    _seal_of(folder).write_bytes(_checksum(folder))


def _is_whole(folder: Path) -> bool:
    try:
        return folder.is_dir() and _seal_of(folder).read_bytes() == _checksum(folder)
    except OSError:
        return False


def _checksum(folder: Path) -> bytes:
    sizes = {path: path.stat().st_size for path in sorted(folder.rglob("*")) if path.is_file()}
    spans = [(path, start) for path, size in sizes.items() for start in range(0, size, _SPAN_BYTES)]
    if sum(sizes.values()) > _SPAN_BYTES:
        with ThreadPoolExecutor(_THREADS) as pool:
            hashes = list(pool.map(_hash, spans))
    else:
        hashes = list(map(_hash, spans))
    names = [(path.relative_to(folder).as_posix(), size) for path, size in sizes.items()]
    return digest(names, hashes).encode()


def _hash(span: tuple[Path, int]) -> int:
    path, start = span
    state, buffer, left = xxhash.xxh3_64(), memoryview(bytearray(_READ_BYTES)), _SPAN_BYTES
    with path.open("rb", buffering=0) as file:
        file.seek(start)
        while left and (count := file.readinto(buffer[:left])):
            state.update(buffer[:count])
            left -= count
    return state.intdigest()
