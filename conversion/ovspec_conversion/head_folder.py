"""A converted head: its IR, and in the IR what the head asks of its target."""

import json
import logging
import shutil
from dataclasses import asdict, replace
from pathlib import Path

import openvino as ov

from ovspec_conversion.dialects import specforge
from ovspec_conversion.files import check_version, write_json
from ovspec_conversion.head import HeadSpec, Needs
from ovspec_conversion.head_graph import build_head
from ovspec_conversion.ir import MODEL, is_ir, read_ir
from ovspec_conversion.passes import structure
from ovspec_conversion.passes.weights import is_compressed, is_symmetric
from ovspec_conversion.target import read_target

VERSION = 3  # 2 added `windows`, and 3 `image_embeddings` and positions with three axes.
log = logging.getLogger("ovspec")


def write_head(
    head: HeadSpec, name: str, target: ov.Model, target_folder: Path, folder: Path
) -> None:
    """The head is int8 beside a compressed target, and otherwise as wide as the target."""
    spec = read_target(target_folder)
    taps = head.needs.taps_in(spec, name)
    log.info("Building the head")
    output_weights = structure.output_layer(target).input_value(1)
    if head.output is None:
        rows = structure.evaluate(output_weights, head.target_ids)
        head = replace(head, output=head.output_from(rows), output_projection=None)
    head = replace(head, taps=taps)
    if not spec.rope.axes:  # Where there is only text, the axes are all the same.
        head = replace(head, rope=replace(head.rope, axes=()))
    if head.trained_for not in (None, structure.fingerprint(target)):
        log.warning(
            "The head was trained for other weights than this target's, so it may be slow; "
            "`ovspec train` makes one that fits."
        )
    if head.embedding is None:
        log.info("The head uses the target's embedding.")
    else:
        widths = head.embedding.shape[1], spec.hidden_size
        log.info("The head keeps its own embedding, of width %d; the target's has %d.", *widths)

    if is_compressed(target):
        weight_format = "signed int8" if is_symmetric(target) else "int8"
    else:
        weight_format = (
            "fp32" if output_weights.get_node().get_type_name() == "Constant" else "fp16"
        )
    save_head_ir(build_head(head, weight_format), head.needs, folder)
    write_json(folder / "config.json", specforge.config_of(head))
    # GenAI wants an end token for a head too.
    if (defaults := target_folder / "generation_config.json").exists():
        shutil.copyfile(defaults, folder / defaults.name)


def save_head_ir(model: ov.Model, needs: Needs, folder: Path) -> None:
    model.set_rt_info(json.dumps({"format_version": VERSION} | asdict(needs)), "ovspec")
    # For GenAI, which counts layers by their outputs.
    model.set_rt_info(True, "eagle3_mode")
    model.set_rt_info(" ".join(str(tap - 1) for tap in needs.taps or ()), "hidden_layers_list")
    ov.save_model(model, folder / MODEL, compress_to_fp16=False)


def is_converted(folder: Path) -> bool:
    """As against a checkpoint, or optimum-cli's IR, from which a head has yet to be built."""
    return is_ir(folder) and bool(read_ir(folder).has_rt_info("ovspec"))


def read_head_ir(folder: Path) -> tuple[ov.Model, Needs]:
    model = read_ir(folder)
    stored = json.loads(model.get_rt_info("ovspec").astype(str))
    check_version(stored.pop("format_version", None), VERSION, folder / MODEL)
    return model, Needs(**stored | {key: tuple(stored.get(key, ())) for key in ("taps", "windows")})
