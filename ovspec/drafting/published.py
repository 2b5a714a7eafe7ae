"""The table of published drafters, and how a target is found in it."""

import re
import tomllib
from pathlib import Path

from ovspec import heads
from ovspec_conversion.bundle import MANIFEST, about_target
from ovspec_conversion.storage.hub import Source, is_on_hub

# Copies of a model put its maker before its name, and their format or their type after it.
_COPY = r"(?:[\w.-]+?_|meta-)?{}(?:[-._](?:gguf|ud|qat|ov|int\d|b?fp?\d\d|i?q\d\w*|\d{{5}}|of))*"


def drafter_for(model: Source) -> str | None:
    """The id of the drafter that is published for a model of this name, if one is."""
    table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return next((str(row["drafter"]) for name, row in table.items() if _is(model, name)), None)


def has_shipped_head(model: Source) -> bool:
    """By its name. Once its weights are here, they decide."""
    return any(
        _is(model, head.parent.name) for head in Path(heads.__file__).parent.glob("*/config.json")
    )


def _is(model: Source, name: str) -> bool:
    return bool(re.fullmatch(_COPY.format(re.escape(name)), _name_of(model), re.I))


def _name_of(model: Source) -> str:
    """A repository's, a file's or a folder's own name, or the one that it was converted from."""
    if repo := is_on_hub(model):
        return repo.rpartition("/")[2]
    path = Path(model).expanduser().absolute()
    if (path / MANIFEST).is_file():
        return str(about_target(path).get("source")).rpartition("/")[2]
    cached = re.search(r"/models--[^/]+?--([^/]+)/snapshots/", path.as_posix())
    return cached[1] if cached else path.name
