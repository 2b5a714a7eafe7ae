"""Things made from a model folder once and then kept, and the IR of checkpoints among them."""

import os
import shutil
from collections.abc import Callable
from pathlib import Path

from ovspec_conversion import bundle
from ovspec_conversion.drafts import stored_ir
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.files import atomic_directory, cache_folder, digest, locked, stamp
from ovspec_conversion.storage.hub import Source, locate
from ovspec_conversion.storage.ir import is_ir, read_ir


def derived(kind: str, sources: list[Path], version: object, make: Callable[[Path], None]) -> Path:
    """A folder that `make` creates whole, made again only when a source or `version` changes.

    Making one also deletes those of its kind whose sources have gone, so the cache cannot outgrow
    the models that the user keeps.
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


def target_ir(source: Source) -> tuple[Path, Path | None]:
    """The IR folder of a target, and of the head that was converted with it, if any."""
    folder, head = bundle.split(locate(source, check=read_target))
    if is_ir(folder):
        read_target(folder)  # Refuses what is not a target.
        return folder, head

    def make(output: Path) -> None:
        bundle.convert(folder, output)

    return bundle.split(derived("targets", [folder], bundle.VERSION, make))


def head_ir(source: Source, target: Path) -> Path:
    """The IR folder of a head, for the target in the given IR folder."""
    folder = bundle.locate_head(source, target)
    if stored_ir.is_converted(folder):
        return folder

    def make(output: Path) -> None:
        with atomic_directory(output) as partial:
            bundle.write_draft(source, {}, read_ir(target), target, partial)

    return derived("heads", [folder, target], stored_ir.VERSION, make)
