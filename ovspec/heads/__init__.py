"""The heads that ship with the package, one to a folder."""

from pathlib import Path

import openvino as ov

from ovspec_conversion.graph.matching import fingerprint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json


def shipped_head(target: ov.Model) -> Path | None:
    """The shipped head with this target's fingerprint, if any. The fingerprint covers only the
    final norm, so it matches in every weight format, and for a fine-tune that left that norm
    unchanged."""
    try:
        wanted = fingerprint(target)
    except OvspecError:  # The target has no final norm that we can find, so it cannot take a head.
        return None
    for config in sorted(Path(__file__).parent.glob("*/config.json")):
        if read_json(config)["target_fingerprint"] == wanted:
            return config.parent
    return None
