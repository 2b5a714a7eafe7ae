"""The folder that `ovspec convert` writes: target/, draft/ and the manifest."""

import logging
import os
import shutil
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import openvino as ov

from ovspec_conversion.drafts import stored_ir
from ovspec_conversion.drafts.eagle3.formats.base import ConfigOverrides
from ovspec_conversion.drafts.registry import read_draft, supported_method
from ovspec_conversion.export.target import Compression, export_target
from ovspec_conversion.graph.passes.taps import add_taps, take_taps
from ovspec_conversion.graph.ports import EMBEDDINGS, has_port
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.checkpoint import has_weights
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import (
    atomic_directory,
    check_free,
    check_version,
    read_json,
    write_json,
)
from ovspec_conversion.storage.hub import Source, locate
from ovspec_conversion.storage.ir import DECODER, MODEL, is_ir, read_ir

MANIFEST = "ovspec.json"
VERSION = 1
log = logging.getLogger("ovspec")


def convert(
    target: Source,
    output: Path,
    head: Source | Callable[[ov.Model], Path | None] | None = None,
    weights: Compression | str | None = None,
    overrides: ConfigOverrides | None = None,
) -> None:
    """`head` may be a function that picks one, or none, for a target that has no head yet.
    `overrides` overrules the head's config."""
    check_free(output)
    if head is not None and not callable(head):
        locate_head(head)  # A misspelt name should not wait for the target's download.
    source, own_head = split(locate(target, check=read_target))
    if own_head and callable(head):
        head = own_head
    if is_ir(source) or has_weights(source):  # If not, the next line says so.
        read_target(source)
    weights = (weights if isinstance(weights, Compression) else Compression(weights)).settled_for(
        source
    )
    overrides = overrides or {}
    if head is not None and not callable(head):  # Refuse a wrong head before the slow part.
        _requirements(head, overrides, source)

    with atomic_directory(output) as folder:
        scratch = folder / "scratch"
        model = export_target(source, weights, scratch, folder / "target")
        chosen = head(model) if callable(head) else head
        about: dict[str, Any] = {"source": os.fspath(target), "weight_format": weights.format}
        about |= {"symmetric": True} if weights.symmetric else {}
        about |= {"calibrated": True} if weights.calibration else {}
        _finish(folder, model, about, chosen, overrides)
        del model  # It maps a file in the scratch folder.
        shutil.rmtree(scratch, ignore_errors=True)


def reread(folder: Path, head: Source, overrides: ConfigOverrides) -> None:
    """Replaces a converted folder by one whose head is read otherwise."""
    about = read_json(folder / MANIFEST)["target"]
    with atomic_directory(folder, replacing=True) as new:
        model = export_target(folder / "target", Compression(), new / "scratch", new / "target")
        _finish(new, model, about, head, overrides)
        del model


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


def locate_head(source: Source, target: Path | None = None) -> Path:
    """A draft's checkpoint or IR. Of a converted folder that is its head, or its model if that
    has none or is narrower than `target`."""
    model, head = split(locate(source, check=lambda folder: supported_method(folder, source)))
    if head and target and read_target(model).hidden_size < read_target(target).hidden_size:
        return model
    return head or model


def write_draft(
    source: Source, overrides: ConfigOverrides, target: ov.Model, target_folder: Path, draft: Path
) -> DraftRequirements:
    """Of a draft that is converted already, only the taps can be read otherwise."""
    head = locate_head(source, target_folder)
    if stored_ir.is_converted(head):
        shutil.copytree(head, draft, dirs_exist_ok=True)
        if "taps" in overrides:
            stored_ir.save_head_ir(
                read_ir(head), _requirements(source, overrides, target_folder), draft
            )
    else:
        draft.mkdir(exist_ok=True)
        read = read_draft(head, os.fspath(source), target_folder, overrides)
        log.info("Building the draft")
        read.write(target, target_folder, draft)
    return stored_ir.read_head_ir(draft)[1]


def _requirements(source: Source, overrides: ConfigOverrides, target: Path) -> DraftRequirements:
    """Refuses a draft that does not fit."""
    head, name = locate_head(source, target), os.fspath(source)
    if not stored_ir.is_converted(head):
        return read_draft(head, name, target, overrides).requirements
    requirements = stored_ir.read_head_ir(head)[1]
    requirements = replace(requirements, taps=overrides.get("taps", requirements.taps))
    requirements.taps_in(read_target(target), name)
    return requirements


def _finish(
    folder: Path,
    model: ov.Model,
    about: dict[str, Any],
    head: Source | None,
    overrides: ConfigOverrides,
) -> None:
    target, draft = folder / "target", None
    if head:
        spec = read_target(target)
        requirements = write_draft(head, overrides, model, target, folder / "draft")
        taps = requirements.taps_in(spec, os.fspath(head))
        take_taps(model, ())  # those of an earlier head
        add_taps(model, taps, spec.layers)
        draft = {
            "source": os.fspath(head),
            "method": requirements.method,
            "taps": taps,
            "taps_are": "layer inputs",
            "shared": ["embedding"] if requirements.embedding_width else [],
        }
    log.info("Saving the target")
    ov.save_model(
        model,
        target / (DECODER if has_port(model.inputs, EMBEDDINGS) else MODEL),
        compress_to_fp16=False,
    )
    write_json(folder / MANIFEST, {"format_version": VERSION, "target": about, "draft": draft})
