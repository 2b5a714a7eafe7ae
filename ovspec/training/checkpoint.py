"""The state that a run keeps in the cache, so that it can be killed at any moment and resume."""

import logging
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field
from itertools import accumulate
from operator import mul
from pathlib import Path

from ovspec_conversion.drafts.eagle3.formats import compact
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.storage.files import check_version, read_json, write_json

VERSION = 2
_SAVE_SECONDS = 30, 180  # the least and the most time between saves
_SAVING_SHARE = 0.01  # of the time; saving rewrites every unfinished text, or the whole head
log = logging.getLogger("ovspec")


@dataclass(frozen=True)
class Evaluation:
    """The head's loss and held-out agreement at one moment of the run."""

    seconds: float
    loss: float | None
    agreement: list[float]

    @property
    def tokens_per_pass(self) -> float:
        return 1 + sum(accumulate(self.agreement, mul))


@dataclass
class TrainingState:
    """The field names, and those of Evaluation, are stored in clock.json and must not change."""

    folder: Path
    seconds: float = 0.0  # the time spent, over all the run's starts
    written: bool = False
    fitting_since: float | None = None
    checks: list[Evaluation] = field(default_factory=list)

    def __post_init__(self) -> None:
        self._origin = time.monotonic() - self.seconds

    @classmethod
    def open(cls, folder: Path) -> "TrainingState":
        path = folder / "clock.json"
        if not path.exists():
            return cls(folder)
        stored = read_json(path)
        check_version(stored.pop("format_version", None), VERSION, path)
        log.info("Resuming after %.1f minutes", stored["seconds"] / 60)
        checks = [Evaluation(**check) for check in stored.pop("checks", [])]
        return cls(folder, checks=checks, **stored)

    def now(self) -> float:
        return time.monotonic() - self._origin

    def until(self, done: Callable[[], bool], keep: Callable[[], None]) -> Iterator[None]:
        """Yields until `done()`. Calls `keep` and saves the state periodically, and at the end."""
        least, most = _SAVE_SECONDS
        interval: float = least
        while not done():
            while not done():
                yield
                if self.now() > self.seconds + interval:
                    break
            started = self.now()
            keep()
            self.save()
            interval = min(max((self.seconds - started) / _SAVING_SHARE, least), most)

    def save(self) -> None:
        self.seconds = self.now()
        fields = {name: value for name, value in asdict(self).items() if name != "folder"}
        write_json(self.folder / "clock.partial", {"format_version": VERSION} | fields)
        (self.folder / "clock.partial").replace(self.folder / "clock.json")

    def head(self, name: str) -> HeadSpec | None:
        folder = self.folder / name
        return read_head(folder) if (folder / "model.safetensors").exists() else None

    def keep_head(self, name: str, head: HeadSpec) -> None:
        partial, folder = self.folder / "partial", self.folder / name
        for each in partial, folder:
            each.mkdir(exist_ok=True)
        compact.write(head, partial, rounded=False)
        # The config never changes, so a kill between the two renames does no harm.
        for file in "config.json", "model.safetensors":
            (partial / file).replace(folder / file)
