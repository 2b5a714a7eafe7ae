"""The methods of drafting: one file for each, from its checkpoint to its IR."""

from collections.abc import Callable
from pathlib import Path

from ovspec_conversion.drafts import assistant, dflash, eagle1, mistral, small
from ovspec_conversion.drafts.base import DraftSource, LoadContext
from ovspec_conversion.drafts.eagle3 import draft
from ovspec_conversion.drafts.eagle3.formats.base import ConfigOverrides
from ovspec_conversion.drafts.eagle3.formats.registry import naming
from ovspec_conversion.specs import detect
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.checkpoint import Checkpoint, has_weights
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import is_ir

READERS: dict[str, Callable[[LoadContext], DraftSource]] = {
    detect.EAGLE3: draft.read,
    detect.EAGLE1: eagle1.Eagle1,
    detect.MISTRAL: mistral.MistralEagle,
    detect.ASSISTANT: assistant.Assistant,
    detect.DFLASH: dflash.DFlash,
    detect.DSPARK: dflash.DFlash,
    detect.MODEL: small.SmallModel,
}


def supported_method(folder: Path, name: object) -> str:
    method = detect.method_of(detect.read_config(folder), folder) or detect.MODEL
    if method not in READERS:
        raise OvspecError(
            f"{name} is a {detect.TITLES[method]} head, and ovspec lacks "
            f"{detect.MISSING[method]}; use another head, or make one with `ovspec train`."
        )
    return method


def read_draft(
    folder: Path, name: str, target: Path, overrides: ConfigOverrides | None = None
) -> DraftSource:
    """Refuses what is unsupported, damaged or not made for the target, which may still be a
    checkpoint. `overrides` overrules the draft's config."""
    if not (is_ir(folder) or has_weights(folder)):
        Checkpoint(folder)  # which says what is missing
    config, method = detect.read_config(folder), supported_method(folder, name)
    title = detect.TITLES[method]
    if is_ir(folder) and method not in (detect.EAGLE3, detect.MODEL):
        raise OvspecError(
            f"{name} is another tool's export of a {title} head; give its checkpoint."
        )
    if "speculators_config" in config and method != detect.EAGLE3:
        raise OvspecError(
            f"{name} is a {title} head in speculators' format, which is read only for EAGLE3; "
            "use one in its authors' format."
        )
    context = LoadContext(folder, config, method, overrides or {}, target, read_target(target))
    with naming(folder):
        draft = READERS[method](context)
    if not draft.requirements.taps_in(context.spec, name) and overrides:
        raise OvspecError(f"{name} reads no taps, as no {title} does; leave --taps out.")
    return draft
