"""File helpers: JSON, format versions, hashes, locks and atomic directories."""

import atexit
import errno
import gc
import glob
import hashlib
import json
import logging
import os
import re
import secrets
import shutil
import stat
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import platformdirs
import xxhash
from filelock import FileLock

from ovspec_conversion.storage.errors import OvspecError

# Real configurations and manifests are a few kilobytes; the index of a large model, a few MB.
MAX_JSON_BYTES = 64 << 20
# How the system, and then the C++ streams that OpenVINO writes with, word a write that did not fit.
_NO_ROOM = re.compile(
    "No space left on device|not enough space on the disk|quota exceeded|File too large"
    "|basic_ios::clear|ios_base::(?:badbit|clear)"
)
_ON_WINDOWS, _RENAME_SECONDS = sys.platform == "win32", 5
_SAMPLES, _SAMPLE_BYTES = 64, 4096
log = logging.getLogger("ovspec")
_stand_ins: dict[Path, Path] = {}  # the temporary folder for each cache that could not be written


class NoRoomError(OvspecError):
    def __init__(self, path: Path) -> None:
        super().__init__(
            f"There is no room on the disk to write {path}; free some, or use another disk."
        )


class InUseError(OvspecError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} is in use; end the program that runs this model, and try again.")


def read_json(path: Path) -> dict[str, Any]:
    """Reads a JSON object in any Unicode encoding, with or without a byte-order mark."""
    try:
        if path.stat().st_size > MAX_JSON_BYTES:
            raise OvspecError(f"{path} is over the limit of {MAX_JSON_BYTES >> 20} MB; restore it.")
        check_not_pointer(path)
        data = path.read_bytes()
    except OSError as error:
        raise OvspecError(
            f"{path} cannot be read ({error.strerror}); check that the folder holds a whole model."
        ) from None
    try:
        value = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise OvspecError(f"{path} is not valid JSON ({error}); repair or restore it.") from None
    if not isinstance(value, dict):
        raise OvspecError(f"{path} does not hold a JSON object; repair or restore it.")
    return value


def check_not_pointer(path: Path) -> None:
    """A clone made without Git LFS has a few lines of text in place of each large file."""
    if path.is_file() and path.stat().st_size < 1024 and b"//git-lfs" in path.read_bytes()[:64]:
        raise OvspecError(
            f"{path} is a Git LFS pointer of {path.stat().st_size} bytes, not the file itself; "
            "run `git lfs pull` there, or give the model's Hugging Face id."
        )


def write_json(path: Path, value: dict[str, Any]) -> None:
    path.write_text(json.dumps(value, indent=2) + "\n", encoding="utf-8")


def check_version(version: object, newest: int, path: Path) -> None:
    """Refuses a stored format that this release does not know."""
    if not isinstance(version, int) or version < 1:
        raise OvspecError(f"{path} has no valid format version; restore it or make it again.")
    if version > newest:
        raise OvspecError(
            f"{path} has format version {version} and this ovspec reads up to {newest}; "
            "upgrade ovspec."
        )


def cache_folder(name: str) -> Path:
    """A folder for files that can be made again."""
    root = os.environ.get("OVSPEC_CACHE") or platformdirs.user_cache_dir("ovspec")
    return Path(root).expanduser() / name


def writable_cache_folder(name: str) -> Path:
    """`cache_folder`, or if that cannot be written, a folder that lasts as long as this process."""
    folder = cache_folder(name)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        return temporary_cache_folder(name, error.strerror)
    return folder


def temporary_cache_folder(name: str, reason: str | None) -> Path:
    """Takes the place of a `cache_folder` that cannot be written, until this process ends."""
    root = cache_folder("")
    try:
        if root not in _stand_ins:
            _stand_ins[root] = Path(tempfile.mkdtemp(prefix="ovspec-"))
            atexit.register(shutil.rmtree, _stand_ins[root], ignore_errors=True)
            log.warning(
                "The cache %s cannot be written (%s), so nothing is kept for the next start; "
                "set OVSPEC_CACHE to another folder.",
                root,
                reason,
            )
        (folder := _stand_ins[root] / name).mkdir(parents=True, exist_ok=True)
    except OSError:
        raise no_cache_error(reason) from None
    return folder


def cache_folders(name: str) -> list[Path]:
    """`cache_folder`, and the temporary one if this process has had to make it."""
    stand_in = _stand_ins.get(cache_folder(""))
    return [cache_folder(name), *([stand_in / name] if stand_in else [])]


def no_cache_error(reason: str | None) -> OvspecError:
    return OvspecError(
        f"Neither the cache {cache_folder('')} nor a temporary folder can be written ({reason}); "
        "free some space, or set OVSPEC_CACHE to a folder on another disk."
    )


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:20]


def stamp(source: Path) -> str:
    """A hash that changes whenever a file, or a file in a folder, does. It reads little or none."""
    paths = sorted(source.iterdir()) if source.is_dir() else [source]
    return digest(*(_stamp_of(path) for path in paths if path.is_file()))


def _stamp_of(file: Path) -> tuple[str, int, int, int]:
    status = file.stat()
    written = status.st_ctime_ns  # It shows a write that put the time of modification back.
    if _ON_WINDOWS:  # There it is the time of creation.
        with suppress(PermissionError), file.open("rb", buffering=0) as opened:
            written = sampled_hash(opened.fileno(), status.st_size)
    return file.name, status.st_size, status.st_mtime_ns, written


def sampled_hash(handle: int, size: int) -> int:
    """Of evenly spread parts of a file, since reading all of it would take as long as a start."""
    state, last = xxhash.xxh3_64(), max(0, size - _SAMPLE_BYTES)
    for number in range(_SAMPLES):
        os.lseek(handle, last * number // (_SAMPLES - 1), os.SEEK_SET)
        state.update(os.read(handle, _SAMPLE_BYTES))
    return state.intdigest()


def check_free(path: Path) -> None:
    """Refuses an output folder that already holds something."""
    if path.exists() and not (path.is_dir() and not any(path.iterdir())):
        raise OvspecError(f"{path} already exists; delete it or choose another output folder.")


def sync(folder: Path) -> None:
    """Returns once all that is in the folder would survive a power cut."""
    for path in *folder.rglob("*"), folder:
        _sync_one(path)


def _sync_one(path: Path) -> None:
    # Windows syncs only files, and only those that may be written. Opening one in text mode would
    # cut off its last byte, if that is Ctrl-Z.
    with suppress(PermissionError):
        if sys.platform == "win32":
            handle = os.open(path, os.O_RDWR | os.O_BINARY)
        else:
            handle = os.open(path, os.O_RDONLY)
        try:
            os.fsync(handle)
        except OSError as error:
            if error.errno not in (errno.EINVAL, errno.ENOTSUP):  # Some file systems cannot sync.
                raise
        finally:
            os.close(handle)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Makes other processes wait for their turn to write `path`."""
    locks = writable_cache_folder("locks")
    with FileLock(locks / digest(str(path.resolve())), is_singleton=True):
        yield


@contextmanager
def atomic_directory(path: Path, *, replacing: bool = False) -> Iterator[Path]:
    """Yields an empty folder that becomes `path` if the block ends well, and vanishes if not."""
    with locked(path):
        if not replacing:
            check_free(path)
        path = path.resolve()
        prefix = f".{path.name}.partial-"
        for left_by_a_kill in path.parent.glob(glob.escape(prefix) + "*"):
            shutil.rmtree(left_by_a_kill, ignore_errors=True)
        partial = path.with_name(prefix + secrets.token_hex(4))
        try:
            partial.mkdir(parents=True)
            yield partial
            sync(partial)
            if replacing:
                _rename(path, old := path.with_name(prefix + "old"))
                _rename(partial, path)
                shutil.rmtree(old, ignore_errors=True)
            else:
                if path.exists():
                    path.rmdir()
                _rename(partial, path)
            _sync_one(path.parent)
        except Exception as error:
            if not _NO_ROOM.search(str(error)):
                raise
            raise NoRoomError(path) from None
        finally:
            shutil.rmtree(partial, ignore_errors=True)


def delete_tree(path: Path) -> None:
    """Deletes what it can. Windows deletes no read-only file, such as a compiled model."""
    for file in path.rglob("*") if _ON_WINDOWS else ():
        with suppress(OSError):
            file.chmod(stat.S_IWRITE)
    shutil.rmtree(path, ignore_errors=True)


def remove_directory(path: Path) -> None:
    """The folder vanishes at once, even if deleting is cut short, or else it stays whole."""
    leaving = path.with_name(f".{path.name}.partial-old")
    with locked(path), suppress(FileNotFoundError):
        delete_tree(leaving)
        _rename(path, leaving)
        _patiently(lambda: _delete_all(leaving), leaving)


def _delete_all(path: Path) -> None:
    delete_tree(path)
    if path.exists():
        shutil.rmtree(path)  # This says why.


def _rename(folder: Path, name: Path) -> None:
    _patiently(lambda: folder.rename(name), folder)


def _patiently(change: Callable[[], object], folder: Path) -> None:
    """Windows renames or deletes no folder in which a file is open, as a virus scanner keeps new
    ones for a moment, and as an unreachable model does until it is collected."""
    deadline = time.monotonic() + _RENAME_SECONDS
    while True:
        try:
            change()
        except PermissionError:
            if not _ON_WINDOWS:
                raise
            if time.monotonic() > deadline:
                raise InUseError(folder) from None
            gc.collect()
            time.sleep(0.1)
        else:
            return
