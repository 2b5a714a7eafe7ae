"""Head formats. A dialect says what a configuration means, and all end in the one HeadSpec."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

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
from ovspec_conversion.drafts.eagle3.formats.base import Dialect, Reading, Settings
from ovspec_conversion.specs.detect import EAGLE3, TITLES, architecture_of, method_of
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.ir import is_ir

DIALECTS = {
    module.DIALECT.name: module.DIALECT
    for module in (safeailab, specforge, angelslim, speculators, nemo, compact)
}


def read_head(folder: Path, reading: Reading | None = None) -> HeadSpec:
    """From a checkpoint, or from optimum-cli's IR of one. `reading` overrules its config."""
    checkpoint = None if is_ir(folder) else Checkpoint(folder)
    dialect, settings = read_settings(folder)
    with naming(folder):
        tensors = checkpoint.tensors() if checkpoint else exported.tensors(folder)
        settings = replace(settings, **(reading or {}))
        return padding.trimmed(assemble(settings, dialect.restore(tensors, folder)))


def read_settings(folder: Path) -> tuple[Dialect, Settings]:
    return settings_of(read_json(folder / "config.json"), folder)


def settings_of(config: Mapping[str, Any], source: Path) -> tuple[Dialect, Settings]:
    method, architecture = method_of(config), architecture_of(config)
    if method != EAGLE3:
        what = f"a {TITLES[method]} head" if method else "an ordinary model or an EAGLE-1 head"
        raise OvspecError(f"{source} is {what} ({architecture}); give an EAGLE3 head here.")
    dialect = next((d for d in DIALECTS.values() if architecture in d.architectures), None)
    if dialect is None:
        raise OvspecError(
            f"{source} has the architecture {architecture}, which is not a known head format; "
            f"use one of {', '.join(DIALECTS)}."
        )
    if dialect is specforge.DIALECT and nemo.has_its_prefix(source):  # renamed for SGLang's sake
        dialect = nemo.DIALECT
    with naming(source):
        return dialect, dialect.settings(config)


@contextmanager
def naming(source: Path) -> Iterator[None]:
    """Dialects raise ValueError with the rest of a sentence that starts with the head's name."""
    try:
        yield
    except OvspecError:
        raise
    except ValueError as problem:
        raise OvspecError(f"The head {source} {problem}.") from None
