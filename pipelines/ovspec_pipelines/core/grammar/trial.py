"""Compiles a grammar in a worker process first, where it can do no harm.

llguidance's compiler cannot be interrupted, and a few nested alternatives can take it minutes and
gigabytes.
"""

import atexit
import faulthandler
import json
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass
from functools import partial

from llguidance import LLMatcher

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core.grammar.deep_stack import TRIAL_CHARACTERS, on_deep_stack

SECONDS = 10
_BYTES = 1 << 30
_places = threading.Semaphore(4)
_idle: list[tuple[int, subprocess.Popen[str]]] = []  # with the process that each works for


class TooHardError(OvspecError):
    def __init__(self) -> None:
        super().__init__(
            f"The schema or grammar takes over {SECONDS} s or {_BYTES >> 30} GB to compile; "
            "simplify it."
        )


@dataclass
class _Allowance:
    seconds: float


_allowance: ContextVar[_Allowance | None] = ContextVar("allowance", default=None)


@contextmanager
def one_allowance() -> Iterator[_Allowance]:
    """The trials in this block share one time limit."""
    allowance = _allowance.get() or _Allowance(SECONDS)
    token = _allowance.set(allowance)
    try:
        yield allowance
    finally:
        _allowance.reset(token)


def validate(grammar: str) -> tuple[bool, list[str]]:
    """Whether the grammar is wrong, and llguidance's error or warnings. Raises TooHardError."""
    with one_allowance() as allowance, _places:
        if allowance.seconds <= 0:
            raise TooHardError
        worker, answer, started = _take_worker(), "", time.monotonic()
        assert worker.stdin and worker.stdout
        try:
            with suppress(OSError):  # It ran out of memory while reading.
                print(json.dumps([grammar, allowance.seconds]), file=worker.stdin, flush=True)
                answer = worker.stdout.readline()
        finally:
            allowance.seconds -= time.monotonic() - started
            if answer:
                _idle.append((os.getpid(), worker))
            else:
                _end(worker)
    if not answer:
        raise TooHardError
    failed, messages = json.loads(answer)
    return failed, messages


def _take_worker() -> subprocess.Popen[str]:
    with suppress(IndexError):
        while True:
            owner, worker = _idle.pop()
            if owner == os.getpid() and worker.poll() is None:
                return worker
    worker = subprocess.Popen(
        [sys.executable, "-P", "-m", __name__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    )
    if not (worker.stdout and worker.stdout.readline()):
        _end(worker)
        raise RuntimeError(f"{sys.executable} could not run {__name__}")
    return worker


def _end(worker: subprocess.Popen[str]) -> None:
    with suppress(OSError), worker:
        worker.kill()


@atexit.register
def _end_all() -> None:
    for owner, worker in _idle:
        if owner == os.getpid():
            _end(worker)


def _work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The worker ends when its input does.
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (_BYTES, _BYTES))
    print(flush=True)
    for line in sys.stdin:
        grammar, seconds = json.loads(line)
        faulthandler.dump_traceback_later(seconds, exit=True)
        check = partial(LLMatcher.validate_grammar_with_warnings, grammar)
        try:  # A stack counts against the limit of memory whether or not it is used.
            result = on_deep_stack(check, min(len(grammar), TRIAL_CHARACTERS))
        except ValueError as error:
            result = True, [str(error)]
        faulthandler.cancel_dump_traceback_later()
        print(json.dumps(result), flush=True)


if __name__ == "__main__":
    _work()
