"""Saves and reads a converted draft: IR that carries its DraftRequirements."""

import json
from dataclasses import asdict
from pathlib import Path

import openvino as ov

from ovspec_conversion.graph import matching
from ovspec_conversion.graph.compressed import is_compressed, is_symmetric
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.methods import EAGLE3
from ovspec_conversion.storage.files import check_version
from ovspec_conversion.storage.ir import MODEL, is_ir, read_ir

VERSION = 3  # 2 added `windows`; 3, images and the methods other than EAGLE3.


def weight_format_beside(target: ov.Model) -> str:
    """A draft is int8 beside a compressed target, and otherwise as wide as the target."""
    if is_compressed(target):
        return "signed int8" if is_symmetric(target) else "int8"
    weights = matching.output_layer(target).input_value(1).get_node()
    return "fp32" if weights.get_type_name() == "Constant" else "fp16"


def save_head_ir(model: ov.Model, requirements: DraftRequirements, folder: Path) -> None:
    model.set_rt_info(json.dumps({"format_version": VERSION} | asdict(requirements)), "ovspec")
    if requirements.method == EAGLE3:  # For GenAI, which counts layers by their outputs.
        model.set_rt_info(True, "eagle3_mode")
        model.set_rt_info(
            " ".join(str(tap - 1) for tap in requirements.taps or ()), "hidden_layers_list"
        )
    ov.save_model(model, folder / MODEL, compress_to_fp16=False)


def is_converted(folder: Path) -> bool:
    """Whether `folder` holds a draft that we converted, not a checkpoint or optimum-cli's IR."""
    return is_ir(folder) and bool(read_ir(folder).has_rt_info("ovspec"))


def read_head_ir(folder: Path) -> tuple[ov.Model, DraftRequirements]:
    model = read_ir(folder)
    stored = json.loads(model.get_rt_info("ovspec").astype(str))
    check_version(stored.pop("format_version", None), VERSION, folder / MODEL)
    lists = {key: tuple(value) for key, value in stored.items() if isinstance(value, list)}
    return model, DraftRequirements(**stored | lists)
