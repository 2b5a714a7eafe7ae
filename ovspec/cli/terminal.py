"""Progress and messages on standard error."""

import logging
import re
import shlex
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, Progress, SpinnerColumn, TextColumn, TimeElapsedColumn

from ovspec_conversion.storage.progress import Listener, listening

# Paths and prompts are printed as they are, never read as markup.
_console = Console(stderr=True, markup=False, highlight=False, emoji=False, soft_wrap=True)
_LOG_SECONDS = 30


def say(message: str) -> None:
    _console.print(inert(message))


def command_line(*words: object) -> str:
    """A command to suggest, quoted for this system's shells."""
    if sys.platform != "win32":
        return shlex.join(map(str, words))
    return " ".join(w if re.fullmatch(r"[\w./\\:-]+", w) else f'"{w}"' for w in map(str, words))


def inert(text: str) -> str:
    """Replaces control characters, so that the text cannot send commands to a terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\N{REPLACEMENT CHARACTER}", text)


class _Handler(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        say(record.getMessage())


@contextmanager
def logging_to_stderr() -> Iterator[None]:
    log, handler = logging.getLogger("ovspec"), _Handler()
    log.setLevel(logging.INFO)
    log.addHandler(handler)
    try:
        yield
    finally:
        log.removeHandler(handler)


@contextmanager
def working(what: str) -> Iterator[Listener]:
    """Shows a bar and the time taken. Yields a function that takes the share done and a status.

    Where standard error is not a terminal, the status is printed now and then instead.
    """
    columns = (SpinnerColumn(), BarColumn(), TimeElapsedColumn())
    status = TextColumn("{task.description}", markup=False)
    live = _console.is_terminal
    printed = time.monotonic()
    with Progress(*columns, status, console=_console, transient=True, disable=not live) as bar:
        task = bar.add_task(what, total=None)

        def update(done: float | None, description: str) -> None:
            nonlocal printed
            if not description:  # One stage is over, and the next has no known length.
                bar.tasks[0].total = None
                bar.update(task, description=what)
                return
            bar.tasks[0].total = None if done is None else 1
            bar.update(task, completed=done, description=description)
            if not live and time.monotonic() - printed > _LOG_SECONDS:
                printed = time.monotonic()
                say(description if done is None else f"{done:4.0%} {description}")

        with listening(update):
            yield update
