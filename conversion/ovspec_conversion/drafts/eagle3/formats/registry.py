"""The table of EAGLE3 formats. Each interprets its own config, and all give a HeadSpec."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from ovspec_conversion.drafts.config import ConfigOverrides, HeadConfig, naming
from ovspec_conversion.drafts.eagle3 import padding
from ovspec_conversion.drafts.eagle3.formats import (
    angelslim,
    compact,
    exported,
    nemo,
    safeailab,
    specforge,
    speculators,
)
from ovspec_conversion.drafts.eagle3.formats.assemble import assemble
from ovspec_conversion.drafts.eagle3.formats.base import HeadFormat
from ovspec_conversion.specs.detect import architecture_of, method_of, read_config
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.specs.methods import EAGLE3, METHODS
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import is_ir

FORMATS = {
    module.FORMAT.name: module.FORMAT
    for module in (safeailab, specforge, angelslim, speculators, nemo, compact)
}


def read_head(folder: Path, overrides: ConfigOverrides | None = None) -> HeadSpec:
    """Reads a checkpoint, or optimum-cli's IR of one. `overrides` replace values in its config."""
    checkpoint = None if is_ir(folder) else Checkpoint(folder)
    head_format, head_config = read_head_config(folder)
    with naming(folder):
        tensors = checkpoint.tensors() if checkpoint else exported.tensors(folder)
        head_config = replace(head_config, **(overrides or {}))
        return padding.trimmed(assemble(head_config, head_format.restore(tensors, folder)))


def read_head_config(folder: Path) -> tuple[HeadFormat, HeadConfig]:
    return head_config_of(read_config(folder / "config.json"), folder)


def head_config_of(config: Mapping[str, Any], source: Path) -> tuple[HeadFormat, HeadConfig]:
    method, architecture = method_of(config), architecture_of(config)
    if method != EAGLE3:
        what = (
            f"a {METHODS[method].title} head" if method else "an ordinary model or an EAGLE-1 head"
        )
        raise OvspecError(f"{source} is {what} ({architecture}); give an EAGLE3 head here.")
    head_format = next((d for d in FORMATS.values() if architecture in d.architectures), None)
    if head_format is None:
        raise OvspecError(
            f"{source} has the architecture {architecture}, which is not a known head format; "
            f"use one of {', '.join(FORMATS)}."
        )
    # NeMo can save a head under SpecForge's architecture name, for SGLang.
    if head_format is specforge.FORMAT and nemo.has_its_prefix(source):
        head_format = nemo.FORMAT
    with naming(source):
        return head_format, head_format.head_config(config)
