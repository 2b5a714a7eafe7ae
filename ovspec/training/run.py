"""A training run: write text, fit the head, save it. It stops on time, and resumes if killed."""

import logging
import secrets
import shutil
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import torch

from ovspec.training.corpus import Corpus, Example
from ovspec.training.fit import Fitter
from ovspec.training.writer import Writer
from ovspec_conversion.cache import target_ir
from ovspec_conversion.dialects import compact, specforge
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.files import (
    cache_folder,
    check_free,
    check_version,
    digest,
    locked,
    read_json,
    stamp,
    whole_folder,
    write_json,
)
from ovspec_conversion.target import read_target

VERSION = 1
_WRITING_SHARE = 0.45
_SAVE_SECONDS = 30
log = logging.getLogger("ovspec")

Progress = Callable[[float, str], None]  # the share of the time spent, and what is happening


@dataclass(frozen=True)
class Outcome:
    tokens: int
    agreement: list[float]


class _Clock:
    """The time that a run has spent, over all its starts."""

    def __init__(self, path: Path, minutes: float) -> None:
        self._path, self._seconds, self._spent = path, 60 * minutes, 0.0
        if path.exists():
            state = read_json(path)
            check_version(state.get("format_version"), VERSION, path)
            self._spent = state["seconds"]
            log.info("Resuming after %.1f minutes", self._spent / 60)

    def until(self, end: float, save: Callable[[], None]) -> Iterator[float]:
        """Yields the share spent until it reaches `end`. Saves now and then, and at the end."""
        origin = time.monotonic() - self._spent
        while (saved := self._spent) < end * self._seconds:
            while self._spent < min(saved + _SAVE_SECONDS, end * self._seconds):
                yield self._spent / self._seconds
                self._spent = time.monotonic() - origin
            save()
            _replace(self._path, self._store)

    def _store(self, path: Path) -> None:
        write_json(path, {"format_version": VERSION, "seconds": self._spent})


def train(source: str, output: Path, minutes: float, small: bool, progress: Progress) -> Outcome:
    check_free(output)
    target, _ = target_ir(source)
    spec = read_target(target)
    if min(spec.default_taps) < 0 or max(spec.default_taps) >= spec.layers:
        raise OvspecError(
            f"{source} has {spec.layers} layers, too few to tap; use it with no head."
        )
    work = cache_folder("training") / digest(stamp(target), str(output.resolve()), float(minutes))

    with locked(work), whole_folder(output) as folder:
        corpus = Corpus(work / "corpus")
        clock = _Clock(work / "clock.json", minutes)
        _write(Writer(target, spec.default_taps, secrets.randbits(64)), corpus, clock, progress)
        fitter = Fitter(target, spec.default_taps, corpus, secrets.randbits(64))
        _fit(fitter, work / "head.pt", clock, progress)
        outcome = Outcome(corpus.tokens, fitter.agreement())
        (compact if small else specforge).write(fitter.head.to_spec(), folder)
    shutil.rmtree(work)
    return outcome


def _write(writer: Writer, corpus: Corpus, clock: _Clock, progress: Progress) -> None:
    fresh: list[Example] = []

    def save() -> None:
        corpus.extend(fresh)
        fresh.clear()

    for spent in clock.until(_WRITING_SHARE, save):
        fresh.extend(writer.step())
        progress(
            spent, f"Writing text: {corpus.tokens + sum(len(e.states) for e in fresh):,} tokens"
        )


def _fit(fitter: Fitter, checkpoint: Path, clock: _Clock, progress: Progress) -> None:
    if checkpoint.exists():
        fitter.restore(torch.load(checkpoint, weights_only=True))

    def save() -> None:
        _replace(checkpoint, lambda path: torch.save(fitter.state(), path))

    for spent in clock.until(1.0, save):
        loss = fitter.step((spent - _WRITING_SHARE) / (1 - _WRITING_SHARE))
        progress(spent, f"Training: loss {loss:.2f}")


def _replace(path: Path, write: Callable[[Path], None]) -> None:
    partial = path.with_suffix(".partial")
    write(partial)
    partial.replace(path)
