"""Tells whether a model's files changed while they were being read, to convert or to load them."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Self

from ovspec_conversion.storage.errors import OvspecError

SOURCES = "sources"  # In the cache, the file beside an entry that lists what it was made from.
# Other files in a model's folder, such as a log, may change at any time.
_SUFFIXES = (".bin", ".gguf", ".jinja", ".json", ".model", ".pt", ".safetensors", ".xml")


class FileChangedError(OvspecError):
    """A model's file changed while it was in use, so whatever was read from it is discarded."""


class Snapshot:
    """The present state of some files and folders. As a context manager, it checks at the end."""

    def __init__(self, sources: Iterable[Path]) -> None:
        self._states = {path: _state(path) for source in sources for path in _files_of(source)}

    def check(self) -> None:
        for path, state in self._states.items():
            if _state(path) != state:
                raise FileChangedError(
                    f"{path} was changed or deleted while it was being read; "
                    "try again once nothing is writing it."
                )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        if isinstance(error, Exception | None):  # A change is the likely cause of any other error.
            self.check()


def recorded_sources(slot: Path) -> list[Path]:
    return [Path(os.fsdecode(each)) for each in (slot / SOURCES).read_bytes().split(b"\0")]


def _files_of(source: Path) -> Iterator[Path]:
    if not source.is_dir():
        yield source.absolute()
        return
    yield from (path.absolute() for path in source.iterdir() if path.suffix.lower() in _SUFFIXES)
    # The cached folder that stands for a GGUF file leaves its tensors in that file.
    if (source.parent / f"{source.name}.seal").is_file() and (source.parent / SOURCES).is_file():
        yield from filter(Path.is_file, recorded_sources(source.parent))


def _state(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns, status.st_ctime_ns
