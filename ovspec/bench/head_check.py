"""Tries a freshly converted head, and if it does poorly, the other ways to read it."""

import logging
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ovspec.bench.probe import CHAIN, acceptance, probe
from ovspec.heads import shipped_head
from ovspec_conversion import bundle
from ovspec_conversion.drafts.config import ConfigOverrides
from ovspec_conversion.drafts.eagle3 import ambiguities
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.hub import Source
from ovspec_conversion.storage.ir import read_ir
from ovspec_conversion.storage.processes import release_freed_memory

_NEAR_CHANCE = 1.15  # in tokens per pass, with a chain of CHAIN
_CLEAR_GAIN = 1.03  # On so little text, less than this can be luck.
_SECONDS = 10
log = logging.getLogger("ovspec")


class Reading(NamedTuple):
    tokens_per_pass: float
    overrides: ConfigOverrides


def check(folder: Path, source: Source, given: ConfigOverrides) -> None:
    """Checks a converted folder's head, which was read from `source`. `given` are the user's
    overrides, which are never changed."""
    target, draft = bundle.split(folder)
    assert draft is not None
    log.info("The folder is written. Checking the head")
    release_freed_memory()
    # A shipped head has only one reading, and is known to belong to its target.
    if given or source != shipped_head(read_ir(target)):
        _settle_reading(folder, source, given)
    log.info("%s", *probe(target, [draft], _SECONDS))


def _settle_reading(folder: Path, source: Source, given: ConfigOverrides) -> None:
    """Keeps the best reading of the head, and says how well that does."""
    target, draft = bundle.split(folder)
    assert draft is not None
    best, changes = best_reading(source, target, draft, given)
    if changes:
        bundle.reread(folder, source, {**given, **changes})
    log.info("Alone, in a chain of %d, the head gives %.2f tokens per pass.", CHAIN, best)
    if best < _NEAR_CHANCE:
        log.warning(
            "That is near chance: the head does not belong to this target, or reads other layers. "
            "Name those with --taps, use another head, or make one with `ovspec train`."
        )


def best_reading(source: Source, target: Path, draft: Path, given: ConfigOverrides) -> Reading:
    """Tries each ambiguous setting in turn, since a misread head can still score well. `draft` is
    the head as it was converted with the `given` overrides."""
    changes: ConfigOverrides = {}
    first = best = acceptance(target, draft)
    for options in ambiguities.alternatives(
        bundle.locate_head(source, target), read_target(target)
    ):
        before, bar = changes, best * _CLEAR_GAIN
        for option in (option for option in options if not option.keys() & given.keys()):
            log.info("Trying it with %s", ambiguities.in_words(option))
            score = _score(source, target, {**given, **before, **option})
            if score > max(bar, best):
                best, changes = score, {**before, **option}
    if changes:
        log.info(
            "The head does better with %s (%.2f tokens per pass, against %.2f), so that is kept.",
            *(ambiguities.in_words(changes), best, first),
        )
    return Reading(best, changes)


def _score(source: Source, target: Path, overrides: ConfigOverrides) -> float:
    log.disabled = True  # Building the head again would only repeat its messages.
    try:
        with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            draft = Path(scratch) / "draft"
            bundle.write_draft(source, overrides, read_ir(target), target, draft)
            return acceptance(target, draft)
    finally:
        log.disabled = False
