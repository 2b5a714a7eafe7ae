"""The folder that `ovspec convert` writes: target/, draft/ and the manifest."""

import logging
import os
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import openvino as ov

from ovspec_conversion.drafts import stored_ir
from ovspec_conversion.drafts.base import DraftSource
from ovspec_conversion.drafts.config import ConfigOverrides
from ovspec_conversion.drafts.registry import read_draft, supported_method
from ovspec_conversion.export.plan import Compression, plan_export
from ovspec_conversion.export.target import check_exportable, export_target
from ovspec_conversion.graph.finite import check_finite
from ovspec_conversion.graph.passes.taps import add_taps, take_taps
from ovspec_conversion.graph.ports import EMBEDDINGS, has_port
from ovspec_conversion.specs.detect import has_mtp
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
from ovspec_conversion.storage.hub import ADAPTER_CONFIG, Source, locate, origin
from ovspec_conversion.storage.ir import DECODER, MODEL, is_ir, read_ir
from ovspec_conversion.storage.lora import Lora
from ovspec_conversion.storage.snapshot import Snapshot

MANIFEST = "ovspec.json"
VERSION = 2  # In version 1, a source was what the user had typed, which could be a path.
log = logging.getLogger("ovspec")


def convert(
    target: Source,
    output: Path,
    head: Source | Callable[[ov.Model], Path | None] | None = None,
    weights: Compression | str | None = None,
    overrides: ConfigOverrides | None = None,
    *,
    exporter: str = "auto",
    loras: Sequence[Lora] = (),
) -> Source | None:
    """Writes a converted folder. `head` may be a function that picks a head, or None, for a target
    that has none yet. `overrides` replace values in the head's config. Returns the head."""
    check_free(output)
    if head is not None and not callable(head):
        locate_head(head)  # A misspelt name should not wait for the target's download.
    located = locate_target(target, exporter)
    source, own_head = split(located)
    if own_head and callable(head):
        head = own_head
    # A folder with none of these is refused by `plan_export`.
    if is_ir(source) or has_weights(source) or (source / ADAPTER_CONFIG).exists():
        read_target(source)
    weights = weights if isinstance(weights, Compression) else Compression(weights)
    plan = plan_export(source, weights, exporter, loras)
    weights, overrides, draft = plan.weights, overrides or {}, None
    if head is not None and not callable(head):  # Refuse a wrong head before the slow part.
        draft = _open_draft(head, overrides, source)

    sources = [source, *(lora.file for lora in plan.loras)]
    with atomic_directory(output) as folder, Snapshot(sources):
        scratch = folder / "scratch"
        model = export_target(plan, scratch, folder / "target")
        if callable(head):
            head = head(model) or built_in_head(target)
            draft = _open_draft(head, overrides, folder / "target") if head else None
        about: dict[str, Any] = origin(located) | {"weight_format": weights.format}
        if plan.checkpoint and plan.checkpoint.gguf and not weights.format:
            about["weight_format"] = "+".join(sorted(plan.checkpoint.gguf.matrix_kinds))
        about |= (
            {"adapters": [origin(lora.file.parent) for lora in plan.loras]} if plan.loras else {}
        )
        about |= {"symmetric": True} if weights.symmetric else {}
        about |= {"calibrated": True} if weights.calibration else {}
        _finish(folder, model, about, head, draft)
        del model  # The model maps a file in the scratch folder.
        shutil.rmtree(scratch, ignore_errors=True)
    return head


def reread(folder: Path, head: Source, overrides: ConfigOverrides, ir: Path | None = None) -> None:
    """Gives a folder this head, and replaces the folder. `ir` is the head if it is converted."""
    about = about_target(folder)
    with atomic_directory(folder, replacing=True) as new:
        plan = plan_export(folder / "target", Compression())
        model = export_target(plan, new / "scratch", new / "target")
        _finish(new, model, about, head, _open_draft(ir or head, overrides, new / "target"))
        del model


def about_target(folder: Path) -> dict[str, Any]:
    """What a converted folder's manifest says of its target."""
    return dict(read_json(folder / MANIFEST)["target"])


def locate_target(source: Source, exporter: str = "auto") -> Path:
    """A model that cannot be converted is refused before its weights are downloaded."""
    return locate(
        source, check=read_target, check_checkpoint=partial(check_exportable, exporter=exporter)
    )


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


def built_in_head(target: Source) -> Source | None:
    """The target itself, if its checkpoint carries a head."""
    return target if has_mtp(locate(target)) else None


def locate_head(source: Source, target: Path | None = None) -> Path:
    """The folder of a draft's checkpoint or IR. For a converted folder this is its head, unless it
    has no head or its model is narrower than `target`: then the model itself is the draft."""
    model, head = split(locate(source, check=lambda folder: supported_method(folder, source)))
    if head and target and read_target(model).hidden_size < read_target(target).hidden_size:
        return model
    return head or model


def write_draft(
    source: Source, overrides: ConfigOverrides, target: ov.Model, target_folder: Path, draft: Path
) -> DraftRequirements:
    """Writes the IR of the draft that `source` names into the folder `draft`."""
    return _write(_open_draft(source, overrides, target_folder), target, target_folder, draft)


@dataclass(frozen=True)
class _ConvertedDraft:
    """A draft that is already our IR. It is copied, and only its taps can be overridden."""

    source: Path
    requirements: DraftRequirements
    has_new_taps: bool

    def write(self, target: ov.Model, target_folder: Path, folder: Path) -> None:
        shutil.copytree(self.source, folder, dirs_exist_ok=True)
        if self.has_new_taps:
            stored_ir.save_head_ir(read_ir(self.source), self.requirements, folder)


def _open_draft(source: Source, overrides: ConfigOverrides, target: Path) -> DraftSource:
    """Reads a draft, and refuses it if it does not fit the target."""
    head, name = locate_head(source, target), os.fspath(source)
    if not stored_ir.is_converted(head):
        return read_draft(head, name, target, overrides)
    model, requirements = stored_ir.read_head_ir(head)
    check_finite(model, head)
    requirements = replace(requirements, taps=overrides.get("taps", requirements.taps))
    requirements.taps_in(read_target(target), name)
    return _ConvertedDraft(head, requirements, "taps" in overrides)


def _write(
    draft: DraftSource, target: ov.Model, target_folder: Path, folder: Path
) -> DraftRequirements:
    """Returns the requirements as stored, in which default taps have been filled in."""
    folder.mkdir(exist_ok=True)
    if not isinstance(draft, _ConvertedDraft):
        log.info("Building the draft")
    draft.write(target, target_folder, folder)
    return stored_ir.read_head_ir(folder)[1]


def _finish(
    folder: Path,
    model: ov.Model,
    about: dict[str, Any],
    head: Source | None,
    draft: DraftSource | None,
) -> None:
    """Writes the draft that was read from `head`, the tapped target and the manifest."""
    target, about_draft = folder / "target", None
    if head and draft:
        spec = read_target(target)
        requirements = _write(draft, model, target, folder / "draft")
        taps = requirements.taps_in(spec, os.fspath(head))
        take_taps(model, ())  # Remove an earlier head's taps.
        add_taps(model, taps, spec.layers)
        about_draft = {
            **origin(locate(head)),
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
    manifest = {"format_version": VERSION, "target": about, "draft": about_draft}
    write_json(folder / MANIFEST, manifest)
