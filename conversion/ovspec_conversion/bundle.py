"""The folder that `ovspec convert` writes: target/, draft/ and the manifest."""

import logging
import os
import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import openvino as ov

from ovspec_conversion.checkpoint import check_weights
from ovspec_conversion.dialects import read_head
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.export import WEIGHT_FORMATS, export_target
from ovspec_conversion.files import check_free, check_version, read_json, whole_folder, write_json
from ovspec_conversion.head import Needs
from ovspec_conversion.head_folder import read_head_ir, write_head
from ovspec_conversion.ir import MODEL, is_ir, read_ir
from ovspec_conversion.passes.taps import add_taps
from ovspec_conversion.sources import Source, locate
from ovspec_conversion.target import TargetSpec, read_target

MANIFEST = "ovspec.json"
VERSION = 1
log = logging.getLogger("ovspec")


def convert(
    target: Source,
    output: Path,
    head: Source | Callable[[ov.Model], Path | None] | None = None,
    weight_format: str | None = None,
) -> None:
    """`head` may be a function that picks one, or none, for a target that has no head yet."""
    if weight_format not in (None, *WEIGHT_FORMATS):
        raise OvspecError(
            f"There is no weight format {weight_format!r}; use one of {', '.join(WEIGHT_FORMATS)}."
        )
    check_free(output)
    source, own_head = split(locate(target))
    if own_head and callable(head):
        head = own_head
    if not is_ir(source):
        check_weights(source)
    spec = read_target(source)
    if head is not None and not callable(head):  # Refuse a wrong head before the slow part.
        _needs(locate_head(head)).taps_in(spec, os.fspath(head))

    with whole_folder(output) as folder:
        scratch = folder / "scratch"
        model = read_ir(export_target(source, weight_format, scratch, folder / "target"))
        chosen = head(model) if callable(head) else head
        manifest = {
            "format_version": VERSION,
            "target": {
                "source": os.fspath(target),
                "weight_format": weight_format or (None if is_ir(source) else "int8"),
            },
            "draft": _add_head(chosen, model, spec, folder) if chosen else None,
        }
        log.info("Saving the target")
        ov.save_model(model, folder / "target" / MODEL, compress_to_fp16=False)
        del model  # It maps a file in the scratch folder.
        shutil.rmtree(scratch, ignore_errors=True)
        write_json(folder / MANIFEST, manifest)


def split(folder: Path) -> tuple[Path, Path | None]:
    """A converted folder's target and head. Any other folder is a target alone."""
    if not (folder / MANIFEST).exists():
        return folder, None
    manifest = read_json(folder / MANIFEST)
    check_version(manifest.get("format_version"), VERSION, folder / MANIFEST)
    target, head = folder / "target", folder / "draft" if manifest.get("draft") else None
    for part in (target, head):
        if part and not is_ir(part):
            raise OvspecError(f"{part / MODEL} is missing; copy or convert the model again.")
    return target, head


def locate_head(source: Source) -> Path:
    """A head's checkpoint or IR. Of a converted folder, its head."""
    folder = locate(source)
    target, head = split(folder)
    if target != folder and head is None:
        raise OvspecError(f"{folder} was converted without a head; give a head as the draft.")
    return head or folder


def _needs(head: Path) -> Needs:
    return read_head_ir(head)[1] if is_ir(head) else read_head(head).needs


def _add_head(source: Source, target: ov.Model, spec: TargetSpec, folder: Path) -> dict[str, Any]:
    head, draft = locate_head(source), folder / "draft"
    if is_ir(head):
        shutil.copytree(head, draft)
    else:
        draft.mkdir()
        write_head(read_head(head), os.fspath(source), target, folder / "target", draft)
    needs = _needs(draft)
    taps = needs.taps_in(spec, os.fspath(source))
    add_taps(target, taps, spec.layers)
    return {
        "source": os.fspath(source),
        "method": "eagle3",
        "taps": taps,
        "taps_are": "layer inputs",
        "shared": ["embedding"] if needs.embedding_width else [],
    }
