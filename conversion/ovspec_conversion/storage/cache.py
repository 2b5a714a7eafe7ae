"""The cache of files that are derived from model folders."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from ovspec_conversion.storage.files import cache_folder, digest, locked, stamp


def derived(kind: str, sources: list[Path], version: object, make: Callable[[Path], None]) -> Path:
    """Returns a cached folder. `make` must create it atomically, and is called again only when a
    source or `version` changes.

    Making an entry also deletes the entries of the same kind whose sources have gone, so the cache
    cannot outgrow the models that the user keeps.
    """
    names = [os.fsencode(source.resolve()) for source in sources]
    slot = cache_folder(kind) / digest(*names)
    folder = slot / digest(version, *map(stamp, sources))
    if not folder.is_dir():
        with locked(slot):
            if not folder.is_dir():
                _prune(slot.parent)
                shutil.rmtree(slot, ignore_errors=True)
                slot.mkdir(parents=True, exist_ok=True)
                (slot / "sources").write_bytes(b"\0".join(names))
                make(folder)
    return folder


def _prune(kind: Path) -> None:
    for record in kind.glob("*/sources"):
        try:
            sources = record.read_bytes().split(b"\0")
        except FileNotFoundError:  # Another process is pruning too.
            continue
        if not all(Path(os.fsdecode(source)).exists() for source in sources):
            shutil.rmtree(record.parent, ignore_errors=True)
