"""The heads that ship with the package, one to a folder."""

from pathlib import Path

import openvino as ov

from ovspec_conversion.graph.matching import fingerprint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json


def shipped_head(target: ov.Model) -> Path | None:
    """The head that was trained for exactly this target, if there is one."""
    try:
        wanted = fingerprint(target)
    except OvspecError:  # No head can be attached to it, so none ships for it.
        return None
    for config in sorted(Path(__file__).parent.glob("*/config.json")):
        if read_json(config)["target_fingerprint"] == wanted:
            return config.parent
    return None
