"""Compiles a grammar in a worker process first, where it can do no harm.

llguidance's compiler is recursive and cannot be interrupted, so a long chain of rules overflows the
stack, and a few nested alternatives can take minutes and gigabytes.
"""

import atexit
import faulthandler
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress

from llguidance import LLMatcher

SECONDS = 5
_BYTES = 1 << 30
_STACK_BYTES = 1 << 20  # less than any thread has that will compile the grammar afterwards
_idle: list[tuple[int, subprocess.Popen[str]]] = []  # with the process that each works for


def survives(grammar: str) -> bool:
    """Whether compiling ends, well or not, within the limits of time, memory and stack."""
    worker = _take_worker()
    assert worker.stdin and worker.stdout
    answer = ""
    try:
        print(json.dumps([grammar, SECONDS]), file=worker.stdin, flush=True)
        answer = worker.stdout.readline()
    finally:
        if answer:
            _idle.append((os.getpid(), worker))
        else:
            _end(worker)
    return bool(answer)


def _take_worker() -> subprocess.Popen[str]:
    with suppress(IndexError):
        while True:
            owner, worker = _idle.pop()
            if owner == os.getpid() and worker.poll() is None:
                return worker
    worker = subprocess.Popen(
        [sys.executable, "-P", __file__],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,  # Ctrl-C is for the parent. The worker ends when its input does.
    )
    if not (worker.stdout and worker.stdout.readline()):
        _end(worker)
        raise RuntimeError(f"{sys.executable} could not run {__file__}")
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
    print(flush=True)
    for line in sys.stdin:
        grammar, seconds = json.loads(line)
        faulthandler.dump_traceback_later(seconds, exit=True)
        with suppress(ValueError):
            LLMatcher.validate_grammar(grammar)
        faulthandler.cancel_dump_traceback_later()
        print(flush=True)


if __name__ == "__main__":
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError):  # The limit is lower already.
            resource.setrlimit(resource.RLIMIT_DATA, (_BYTES, _BYTES))
    threading.stack_size(_STACK_BYTES)
    threading.Thread(target=_work).start()
