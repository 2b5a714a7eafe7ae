"""The models that `ovspec pull` keeps. Each is a folder with a record and a converted model."""

import logging
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import (
    atomic_directory,
    check_version,
    digest,
    read_json,
    remove_directory,
    write_json,
)

RECORD, VERSION = "pulled.json", 1
_MAX_NAME = 200
log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class Pulled:
    name: str
    folder: Path  # of the converted model

    def remove(self) -> None:
        remove_directory(self.folder.parent)


def models_folder() -> Path:
    default = platformdirs.user_data_path("ovspec", appauthor=False) / "models"
    return Path(os.environ.get("OVSPEC_MODELS") or default).expanduser()


def plain_name(name: str) -> str:
    """The form in which names are compared. Ollama's clients add the tag."""
    return name.strip().lower().removesuffix(":latest")


def listed() -> list[Pulled]:
    found = []
    for record in models_folder().glob(f"[!.]*/{RECORD}"):
        try:
            found.append(_read(record))
        except OvspecError as error:
            log.warning("%s", error)
    return sorted(found, key=lambda each: plain_name(each.name))


def named(name: str) -> Pulled | None:
    return _read(record) if (record := _home(name) / RECORD).is_file() else None


def folder_or(source: str | os.PathLike[str]) -> str | os.PathLike[str]:
    """The folder of the pulled model of that name, or else `source`. A path that exists wins."""
    if isinstance(source, str) and not Path(source).expanduser().exists():
        return found.folder if (found := named(source)) else source
    return source


def holding(path: Path) -> Path | None:
    """The folder of the pulled model that `path` is part of, if it is."""
    root, path = models_folder().resolve(), path.resolve()
    return root / path.relative_to(root).parts[0] if root in path.parents else None


def name_at(path: Path) -> str | None:
    home = holding(path)
    return _read(home / RECORD).name if home and (home / RECORD).is_file() else None


@contextmanager
def pulling(name: str) -> Iterator[tuple[Path, Path]]:
    """Yields where to write the model, and where to download to. The model replaces any of its
    name only if the block ends well. If not, the download stays, for the next try to go on with."""
    if not (plain_name(name) and len(name) <= _MAX_NAME and name.isprintable()):
        raise OvspecError(f"A model's name needs 1 to {_MAX_NAME} printable characters; give one.")
    home = _home(name)
    with atomic_directory(home, replacing=home.exists()) as partial:
        yield partial / "model", downloads_of(name)
        write_json(partial / RECORD, {"format_version": VERSION, "name": name.strip()})
    shutil.rmtree(downloads_of(name), ignore_errors=True)


def downloads_of(name: str) -> Path:
    return models_folder() / f".{_home(name).name}.downloads"


def _home(name: str) -> Path:
    """A hash, since a name may hold what a file's name cannot."""
    return models_folder() / digest(plain_name(name))


def _read(record: Path) -> Pulled:
    about = read_json(record)
    check_version(about.get("format_version"), VERSION, record)
    return Pulled(str(about.get("name")), record.parent / "model")
