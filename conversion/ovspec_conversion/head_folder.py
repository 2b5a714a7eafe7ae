"""A converted head: its IR, and in the IR what the head asks of its target."""

import json
import logging
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import openvino as ov

from ovspec_conversion.dialects import specforge
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.files import check_version, write_json
from ovspec_conversion.head import HeadSpec, Needs
from ovspec_conversion.head_graph import build_head
from ovspec_conversion.ir import MODEL, read_ir
from ovspec_conversion.passes import structure
from ovspec_conversion.passes.weights import is_compressed
from ovspec_conversion.target import read_target

VERSION = 1
log = logging.getLogger("ovspec")


def write_head(
    head: HeadSpec, name: str, target: ov.Model, target_folder: Path, folder: Path
) -> None:
    """The head is int8 beside a compressed target, and otherwise as wide as the target."""
    taps = head.needs.taps_in(read_target(target_folder), name)
    log.info("Building the head")
    output_weights = structure.output_layer(target).input_value(1)
    if head.output is None:
        rows = structure.evaluate(output_weights, head.target_ids)
        head = replace(head, output=head.output_from(rows), output_projection=None)
    head = replace(head, taps=taps)
    if head.trained_for not in (None, structure.fingerprint(target)):
        log.warning(
            "The head was trained for other weights than this target's, so it may be slow; "
            "`ovspec train` makes one that fits."
        )
    shared = head.embedding is None
    log.info("The head uses %s embedding.", "the target's" if shared else "its own")

    if is_compressed(target):
        weight_format = "int8"
    else:
        weight_format = (
            "fp32" if output_weights.get_node().get_type_name() == "Constant" else "fp16"
        )
    model = build_head(head, weight_format)
    model.set_rt_info(json.dumps({"format_version": VERSION} | asdict(head.needs)), "ovspec")
    # For GenAI, which counts layers by their outputs.
    model.set_rt_info(True, "eagle3_mode")
    model.set_rt_info(" ".join(str(tap - 1) for tap in taps), "hidden_layers_list")
    ov.save_model(model, folder / MODEL, compress_to_fp16=False)
    write_json(folder / "config.json", specforge.config_of(head))
    # GenAI wants an end token for a head too.
    if (defaults := target_folder / "generation_config.json").exists():
        shutil.copyfile(defaults, folder / defaults.name)


def read_head_ir(folder: Path) -> tuple[ov.Model, Needs]:
    model = read_ir(folder)
    if not model.has_rt_info("ovspec"):
        raise OvspecError(
            f"{folder} is not a head that ovspec converted; give the head's checkpoint instead."
        )
    stored = json.loads(model.get_rt_info("ovspec").astype(str))
    check_version(stored.pop("format_version", None), VERSION, folder / MODEL)
    return model, Needs(**stored | {"taps": tuple(stored["taps"])})
