"""The heads that ship with the package, one to a folder."""

from pathlib import Path

import openvino as ov

from ovspec_conversion.errors import OvspecError
from ovspec_conversion.files import read_json
from ovspec_conversion.passes.structure import fingerprint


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
