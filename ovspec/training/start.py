"""What a run starts from: a head that was made for the target, or one made for a sibling."""

import logging
from dataclasses import replace
from pathlib import Path

from ovspec import OvspecError, heads
from ovspec.training.model.transfer import LEAST_COVERAGE, Sibling
from ovspec_conversion import bundle
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.drafts.stored_ir import is_converted
from ovspec_conversion.resolve import target_ir
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.ir import read_ir

Start = HeadSpec | Sibling | None  # None is for a new head.

_USUAL_SIBLING = "HuggingFaceTB/SmolLM2-135M-Instruct"
log = logging.getLogger("ovspec")


def checkpoint(source: str) -> HeadSpec:
    folder = bundle.locate_head(source)
    if is_converted(folder):
        raise OvspecError(f"{source} is converted; give --from the checkpoint that it was made of.")
    head = read_head(folder)
    if head.extra:
        raise OvspecError(
            f"The head {source} has {head.extra}, which the trainer cannot go on with; "
            "train a new one."
        )
    # The trainer has only one axis of positions.
    return replace(head, rope=replace(head.rope, axes=()))


def sibling_and_head(model: str, source: str | None) -> tuple[Path, HeadSpec]:
    """The model's IR folder, and its head with the taps filled in."""
    target, _ = target_ir(model)
    folder = source or heads.shipped_head(read_ir(target))
    if folder is None:
        raise OvspecError(f"No head ships for {model}; name one that was made for it with --from.")
    head = checkpoint(str(folder))
    return target, replace(head, taps=head.requirements.taps_in(read_target(target), str(folder)))


def default_start(target: Path) -> Start:
    """The target's shipped head, or else the usual sibling's, if that can be carried over."""
    spec = read_target(target)
    if shipped := heads.shipped_head(read_ir(target)):
        head = checkpoint(str(shipped))
        # A fine-tune that added tokens may still have the fingerprint.
        if head.vocab_size == spec.vocab_size and head.taps == spec.default_taps:
            log.info("Starting from the head that ships for this model")
            return head

    head = read_head(Path(heads.__file__).with_name(Path(_USUAL_SIBLING).name))
    # Other engines cannot load a head that is wider than its target.
    if spec.hidden_size < head.hidden_size or spec.vocab_size < LEAST_COVERAGE * head.vocab_size:
        log.info("Starting a new head, since the model is too small for a sibling's")
        return None
    log.info(
        "Starting from the head of %s, which needs that model; `--sibling none` starts a new head",
        _USUAL_SIBLING,
    )
    try:
        return Sibling.of(*sibling_and_head(_USUAL_SIBLING, None), target, _USUAL_SIBLING)
    except OvspecError as error:
        log.warning("Starting a new head instead, which learns more slowly: %s", error)
        return None
