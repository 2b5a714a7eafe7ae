"""Head formats. Each dialect turns a checkpoint into the one HeadSpec."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from ovspec_conversion.checkpoint import weight_files
from ovspec_conversion.dialects import compact, safeailab, specforge
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.files import read_json
from ovspec_conversion.head import HeadSpec

# By the first entry of "architectures" in config.json.
DIALECTS: dict[str, Callable[[Path, dict[str, Any]], HeadSpec]] = {
    safeailab.ARCHITECTURE: safeailab.read,
    specforge.ARCHITECTURE: specforge.read,
    compact.ARCHITECTURE: compact.read,
}


def read_head(folder: Path) -> HeadSpec:
    weight_files(folder)  # A folder with no model in it should hear that first.
    config = read_json(folder / "config.json")
    names = config.get("architectures")
    architecture = str(names[0] if isinstance(names, list) and names else names)
    if architecture not in DIALECTS:
        raise OvspecError(
            f"{folder} has the architecture {architecture}, which is not a known head format; "
            "use an EAGLE3 head in SafeAILab's or SpecForge's format."
        )
    return DIALECTS[architecture](folder, config)
