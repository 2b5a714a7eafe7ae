"""Downloads a published drafter, and tries it once for each target and machine."""

import logging
import platform
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from ovspec import OvspecError
from ovspec.bench import head_check
from ovspec.bench.probe import gain_over_lookup
from ovspec_conversion import bundle
from ovspec_conversion.drafts import stored_ir
from ovspec_conversion.drafts.config import ConfigOverrides
from ovspec_conversion.storage import hub
from ovspec_conversion.storage.cache import derived
from ovspec_conversion.storage.errors import summary
from ovspec_conversion.storage.files import atomic_directory, read_json, write_json
from ovspec_conversion.storage.ir import core, read_ir

_SECONDS = 20
_CLEAR_GAIN = 1.03  # On so little text, less than this can be luck.
_VERDICT = "verdict.json"
log = logging.getLogger("ovspec")


class Kept(NamedTuple):
    checkpoint: Path
    ir: Path


def tried(drafter: str, target: Path, device: str, properties: Mapping[str, Any]) -> Kept | None:
    """The drafter, if it is faster here than the lookup. If not, one line says why."""
    try:
        checkpoint = hub.downloaded(drafter) or _download(drafter)
        machine = platform.node(), core().get_property("CPU", "FULL_DEVICE_NAME")

        def make(output: Path) -> None:
            with atomic_directory(output) as folder:
                _try(checkpoint, target, folder, device, properties)

        settings = device.upper(), sorted(properties.items())
        folder = derived(
            "heads", [checkpoint, target], (stored_ir.VERSION, machine), make, settings
        )
    except (RuntimeError, OSError, MemoryError) as error:
        cause = error if isinstance(error, OvspecError) else f"{summary(error)}."
        log.warning("The lookup drafts, since %s cannot be used: %s", drafter, cause)
        return None
    gain = read_json(folder / _VERDICT)["gain"]
    if gain < _CLEAR_GAIN:
        log.warning("The lookup drafts: %s ran at %.2f times its speed here.", drafter, gain)
        return None
    log.info("%s drafts, at %.2f times the lookup's speed here.", drafter, gain)
    return Kept(checkpoint, folder / "draft")


def _download(drafter: str) -> Path:
    files = hub.listing(drafter)
    if not (size := sum(n for name, n in files.items() if name.endswith(".safetensors"))):
        raise OvspecError("It has no safetensors; name it with --draft to read its other files.")
    message = "Downloading %s (%.0f MB), this model's published drafter; --draft none does without."
    log.warning(message, drafter, size / 1e6)
    return bundle.locate_head(drafter)


def _try(
    checkpoint: Path, target: Path, folder: Path, device: str, properties: Mapping[str, Any]
) -> None:
    """Writes the verdict, and the drafter's IR in its best reading if it is to be kept."""
    log.info("Trying the drafter, once")
    draft = folder / "draft"

    def write(overrides: ConfigOverrides) -> None:
        bundle.write_draft(checkpoint, overrides, read_ir(target), target, draft)

    write({})
    if overrides := head_check.best_reading(checkpoint, target, draft, {}).overrides:
        shutil.rmtree(draft)
        write(overrides)
    gain = gain_over_lookup(target, draft, _SECONDS, device, properties)
    write_json(folder / _VERDICT, {"gain": gain})
    if gain < _CLEAR_GAIN:
        shutil.rmtree(draft, ignore_errors=True)
