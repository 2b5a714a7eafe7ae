"""OpenVINO model folders."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import openvino as ov

from ovspec_conversion.errors import OvspecError, summary
from ovspec_conversion.files import check_not_pointer

MODEL = "openvino_model.xml"


@cache
def core() -> ov.Core:
    return ov.Core()


def is_ir(folder: Path) -> bool:
    return (folder / MODEL).is_file()


def has_port(ports: Iterable[ov.Output], name: str) -> bool:
    return any(name in port.get_names() for port in ports)


def read_ir(folder: Path) -> ov.Model:
    """Reads a folder's model. Its weights are memory-mapped, so this is quick."""
    xml = folder / MODEL
    try:
        return core().read_model(xml)
    except RuntimeError as error:
        weights = xml.with_suffix(".bin")
        check_not_pointer(weights)
        if not weights.is_file() or "weights" in summary(error).lower():
            problem = f"{weights} is missing or truncated"
        else:
            problem = f"{xml} is damaged or is not an OpenVINO model"
        raise OvspecError(f"{problem}; copy or convert the model again.") from None
