"""The methods of drafting: one file for each, from its checkpoint to its IR."""

from collections.abc import Callable
from pathlib import Path

from ovspec_conversion import methods
from ovspec_conversion.checkpoint import Checkpoint, has_weights
from ovspec_conversion.dialects import naming
from ovspec_conversion.dialects.base import Reading
from ovspec_conversion.drafts import assistant, dflash, eagle1, eagle3, mistral, small
from ovspec_conversion.drafts.base import Draft, Given
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.ir import is_ir
from ovspec_conversion.target import read_target

READERS: dict[str, Callable[[Given], Draft]] = {
    methods.EAGLE3: eagle3.read,
    methods.EAGLE1: eagle1.Eagle1,
    methods.MISTRAL: mistral.MistralEagle,
    methods.ASSISTANT: assistant.Assistant,
    methods.DFLASH: dflash.DFlash,
    methods.DSPARK: dflash.DFlash,
    methods.MODEL: small.SmallModel,
}


def supported_method(folder: Path, name: object) -> str:
    method = methods.method_of(methods.read_config(folder), folder) or methods.MODEL
    if method not in READERS:
        raise OvspecError(
            f"{name} is a {methods.TITLES[method]} head, and ovspec lacks "
            f"{methods.MISSING[method]}; use another head, or make one with `ovspec train`."
        )
    return method


def read_draft(folder: Path, name: str, target: Path, reading: Reading | None = None) -> Draft:
    """Refuses what is unsupported, damaged or not made for the target, which may still be a
    checkpoint. `reading` overrules the draft's config."""
    if not (is_ir(folder) or has_weights(folder)):
        Checkpoint(folder)  # which says what is missing
    config, method = methods.read_config(folder), supported_method(folder, name)
    title = methods.TITLES[method]
    if is_ir(folder) and method not in (methods.EAGLE3, methods.MODEL):
        raise OvspecError(
            f"{name} is another tool's export of a {title} head; give its checkpoint."
        )
    if "speculators_config" in config and method != methods.EAGLE3:
        raise OvspecError(
            f"{name} is a {title} head in speculators' format, which is read only for EAGLE3; "
            "use one in its authors' format."
        )
    given = Given(folder, config, method, reading or {}, target, read_target(target))
    with naming(folder):
        draft = READERS[method](given)
    if not draft.needs.taps_in(given.spec, name) and reading:
        raise OvspecError(f"{name} reads no taps, as no {title} does; leave --taps out.")
    return draft
