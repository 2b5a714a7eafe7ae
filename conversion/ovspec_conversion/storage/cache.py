"""The cache of files that are derived from model folders.

An entry is a folder. Its seal, a file beside the folder, holds a checksum of the folder's files and
is written last. An entry with no seal or a wrong one is made again.
"""

import errno
import logging
import os
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

import xxhash

from ovspec_conversion.storage.files import (
    NoRoomError,
    cache_folder,
    cache_folders,
    delete_tree,
    digest,
    locked,
    no_cache_error,
    stamp,
    sync,
    temporary_cache_folder,
)
from ovspec_conversion.storage.snapshot import SOURCES, Snapshot, recorded_sources

log = logging.getLogger("ovspec")
_T = TypeVar("_T")
_SPAN_BYTES = 64 << 20  # what one thread hashes at a time
_READ_BYTES = 256 << 10  # small enough to be hashed from the processor's cache
_THREADS = 4
# OpenVINO's GPU plugin adds such files to a lent folder for as long as the model runs, one for each
# shape that it meets. They are not sealed, so they are deleted before the folder is lent again.
_UNSEALED = ".cl_cache"


class _WriteError(OSError):
    """An entry could not be written, as opposed to a source that could not be read."""


def derived(
    kind: str,
    sources: list[Path],
    version: object,
    make: Callable[[Path], None],
    variant: object = None,
    *,
    or_temporary: bool = True,
) -> Path:
    """Returns a cached folder. `make` must create it atomically, and is called again only when a
    source or `version` changes, or the folder is damaged. If a source changes meanwhile, nothing
    is kept and FileChangedError is raised. Entries of different `variant`s are kept side by side.

    If the cache is full or read-only, the folder is a temporary one, or without `or_temporary` an
    OSError is raised. Making an entry also deletes the entries of the same kind whose sources have
    gone, so the cache cannot outgrow the models that the user keeps.
    """
    snapshot, name = Snapshot(sources), _name(sources, version, variant)
    for root in cache_folders(kind):
        if _is_whole(root / name):
            return root / name

    def made_in(root: Path) -> Path:
        with locked((folder := root / name).parent):
            if not _is_whole(folder):  # Another process may have made it meanwhile.
                _make(folder, sources, snapshot, make)
        return folder

    return _anywhere(kind, made_in) if or_temporary else made_in(cache_folder(kind))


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
    name = _name(sources, version)

    def made_in(root: Path) -> Path:
        if not _is_whole(folder := root / name):
            _make(folder, sources, Snapshot([]), _make_empty)
        return folder

    with locked((cache_folder(kind) / name).parent):
        folder = _anywhere(kind, made_in)
        for path in folder.glob(f"*{_UNSEALED}"):
            with suppress(OSError):
                path.unlink()
        before = stamp(folder)
        yield folder
        if stamp(folder) != before:
            try:
                sync(folder)
                _seal(folder)
            except OSError as error:
                log.warning("%s is not kept for the next start (%s).", folder, error.strerror)
                delete_tree(folder.parent)


def prune() -> None:
    """Deletes the entries whose sources have gone."""
    root = cache_folder("")
    for _ in range(2):  # An entry can be the source of another.
        for kind in {record.parents[1] for record in root.glob(f"*/**/{SOURCES}")}:
            _prune(kind)


def _anywhere(kind: str, made_in: Callable[[Path], Path]) -> Path:
    """Makes an entry in the cache, or failing that in a temporary folder."""
    try:
        return made_in(cache_folder(kind))
    except _WriteError as error:
        stand_in = temporary_cache_folder(kind, error.strerror)
    try:
        return made_in(stand_in)
    except _WriteError as error:
        raise no_cache_error(error.strerror) from None


def _make(
    folder: Path, sources: list[Path], snapshot: Snapshot, make: Callable[[Path], None]
) -> None:
    """Leaves nothing behind if it fails, or if a source has changed since `snapshot`."""
    try:
        with _writing(folder):
            _clear(folder, sources)
        try:
            with snapshot:
                make(folder)
        except NoRoomError:
            raise _WriteError(errno.ENOSPC, "No room on the disk", str(folder)) from None
        with _writing(folder):
            _seal(folder)
    except BaseException:
        delete_tree(folder.parent)
        raise


def _make_empty(folder: Path) -> None:
    with _writing(folder):
        folder.mkdir()


@contextmanager
def _writing(folder: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise _WriteError(error.errno, error.strerror, str(folder)) from None


def _name(sources: list[Path], version: object, variant: object = None) -> Path:
    """An entry's slot, which is the same for every state of the sources, and its folder there."""
    slot = digest(*_paths(sources), *filter(None, [variant]))
    return Path(slot, digest(version, *map(stamp, sources)))


def _paths(sources: list[Path]) -> list[bytes]:
    return [os.fsencode(source.resolve()) for source in sources]


def _clear(folder: Path, sources: list[Path]) -> None:
    slot = folder.parent
    if _seal_of(folder).exists():
        log.warning("The cached %s is damaged, so it is made again.", folder)
    _prune(slot.parent)
    delete_tree(slot)
    slot.mkdir(parents=True, exist_ok=True)
    (slot / SOURCES).write_bytes(b"\0".join(_paths(sources)))


def _prune(kind: Path) -> None:
    for record in kind.glob(f"*/{SOURCES}"):
        try:
            sources = recorded_sources(record.parent)
        except OSError:  # Another process is pruning too, or the entry is another user's.
            continue
        if not all(os.path.exists(source) for source in sources):  # noqa: PTH110 (never raises)
            delete_tree(record.parent)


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
    paths = (path for path in sorted(folder.rglob("*")) if path.suffix != _UNSEALED)
    sizes = {path: path.stat().st_size for path in paths if path.is_file()}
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
