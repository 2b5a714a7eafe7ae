"""OpenVINO model folders."""

from functools import cache
from pathlib import Path

import openvino as ov

from ovspec_conversion.storage.errors import OvspecError, summary
from ovspec_conversion.storage.files import check_not_pointer
from ovspec_conversion.storage.mapped import MappedFile

MODEL = "openvino_model.xml"
# A vision model is in parts, as optimum-intel exports it. Its decoder takes embeddings.
DECODER, LOOK_UP = "openvino_language_model.xml", "openvino_text_embeddings_model.xml"
ENCODER = "openvino_vision_embeddings{}_model.xml"


@cache
def core() -> ov.Core:
    return ov.Core()


def main_file(folder: Path) -> Path:
    return folder / (DECODER if (folder / DECODER).is_file() else MODEL)


def is_ir(folder: Path) -> bool:
    return main_file(folder).is_file()


def is_vlm(folder: Path) -> bool:
    """Whether an IR folder holds a vision model."""
    return main_file(folder).name == DECODER


def mapped_weights(folder: Path, part: str | None = None) -> list[MappedFile]:
    """The files that stay mapped while `part` runs, by default the decoder with its look-up."""
    parts = [part] if part else [DECODER, LOOK_UP] if is_vlm(folder) else [MODEL]
    return [MappedFile((folder / each).with_suffix(".bin")) for each in parts]


def read_ir(folder: Path, part: str | None = None) -> ov.Model:
    """Reads the file `part`, by default the decoder. Weights are memory-mapped, so this is
    quick."""
    xml = folder / part if part else main_file(folder)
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
