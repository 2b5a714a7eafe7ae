"""What the cache holds, by the model that it was made from."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ovspec_conversion.storage import pulled
from ovspec_conversion.storage.files import cache_folder, remove_directory
from ovspec_conversion.storage.hub import origin
from ovspec_conversion.storage.snapshot import SOURCES, recorded_sources

TRAINING = "training"  # Unfinished runs stand under this name, since they cannot be made again.


@dataclass(frozen=True)
class Entry:
    model: str  # a Hugging Face id or a path
    kind: str
    folder: Path
    size: int  # in bytes

    def remove(self) -> None:
        remove_directory(self.folder)


def entries() -> list[Entry]:
    root = cache_folder("").resolve()
    sources = {}
    for record in (*root.glob(f"*/*/{SOURCES}"), *root.glob(f"*/*/*/{SOURCES}")):
        with suppress(FileNotFoundError):
            sources[record.parent] = recorded_sources(record.parent)

    def kind_of(slot: Path) -> str:
        return slot.relative_to(root).parts[0]

    def model_of(slot: Path) -> str:
        source = sources[slot][-1 if kind_of(slot) == "heads" else 0]  # A head goes by its target.
        if earlier := next((each for each in source.parents if each in sources), None):
            return model_of(earlier)
        return name_of(source)

    found = [Entry(model_of(slot), kind_of(slot), slot, size_of(slot)) for slot in sources]
    runs = (run for run in (root / TRAINING).glob("*") if run.is_dir())
    return found + [Entry(TRAINING, TRAINING, run, size_of(run)) for run in runs]


def name_of(path: Path) -> str:
    """The name under which a model's entries stand. A converted folder's parts share one."""
    path = path.resolve()
    if name := pulled.name_at(path):
        return name
    if path.name in ("target", "draft") and (path.parent / "ovspec.json").exists():
        path = path.parent
    source = origin(path)["source"]
    return source if "/" in source else str(path)


def size_of(folder: Path) -> int:
    size = 0
    for path in folder.rglob("*"):
        with suppress(FileNotFoundError):  # Another process may be replacing the entry.
            size += path.stat().st_size if path.is_file() else 0
    return size
