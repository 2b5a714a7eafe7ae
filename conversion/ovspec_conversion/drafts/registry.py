"""Reads a draft of any method, through the module that its row of METHODS names."""

import logging
from importlib import import_module
from pathlib import Path
from typing import Protocol, cast

from ovspec_conversion.drafts.base import DraftSource, LoadContext
from ovspec_conversion.drafts.config import Config, ConfigOverrides, naming
from ovspec_conversion.drafts.info import ModelInfo
from ovspec_conversion.drafts.known_keys import unknown_keys
from ovspec_conversion.specs import detect
from ovspec_conversion.specs.methods import EAGLE3, METHODS, MODEL, MTP
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.checkpoint import Checkpoint, has_weights
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import is_ir

log = logging.getLogger("ovspec")


class MethodModule(Protocol):
    """What a method's module defines."""

    def read(self, context: LoadContext) -> DraftSource:
        """Reads and checks a draft. A ValueError is completed by `config.naming`."""

    def describe(self, config: Config, source: Path) -> ModelInfo:
        """What `ovspec inspect` reports. `source` is a folder or a config file."""


def module_of(method: str) -> MethodModule:
    return cast(MethodModule, import_module(f"{__package__}.{METHODS[method].module}"))


def supported_method(folder: Path, name: object) -> str:
    method = detect.method_of(detect.read_config(folder), folder) or MODEL
    if METHODS[method].missing:
        raise OvspecError(
            f"{name} is a {METHODS[method].title} head, and ovspec lacks "
            f"{METHODS[method].missing}; use another head, or make one with `ovspec train`."
        )
    return method


def read_draft(
    folder: Path, name: str, target: Path, overrides: ConfigOverrides | None = None
) -> DraftSource:
    """Reads a draft, and refuses one that is unsupported, damaged or made for another target.
    `target` may still be a checkpoint. `overrides` replace values in the draft's config."""
    if not (is_ir(folder) or has_weights(folder)):
        Checkpoint(folder)  # raises an error that names the missing files
    config, method = detect.read_config(folder), supported_method(folder, name)
    spec = read_target(target)
    # A smaller model of the family has such a layer too, but only for itself.
    if method == MODEL and detect.has_mtp(folder):
        own = read_target(folder)
        method = MTP if (own.layers, own.hidden_size) == (spec.layers, spec.hidden_size) else MODEL
    title = METHODS[method].title
    if is_ir(folder) and not METHODS[method].reads_ir:
        raise OvspecError(
            f"{name} is another tool's export of a {title} head; give its checkpoint."
        )
    if "speculators_config" in config and method != EAGLE3:
        raise OvspecError(
            f"{name} is a {title} head in speculators' format, which is read only for EAGLE3; "
            "use one in its authors' format."
        )
    context = LoadContext(folder, config, method, overrides or {}, target, spec)
    with naming(folder):
        draft = module_of(method).read(context)
    if method not in (MODEL, MTP) and (
        unknown := unknown_keys(config)
    ):  # Those are targets' configs.
        keys = ", ".join(f"{key!r:.40}" for key in unknown[:20])
        log.warning("%s sets %s, which ovspec does not read, so it may draft poorly.", name, keys)
    if not draft.requirements.taps_in(context.spec, name) and overrides:
        raise OvspecError(f"{name} reads no taps, as no {title} does; leave --taps out.")
    return draft
