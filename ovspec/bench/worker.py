"""Runs a backend in its own process, so that its peak memory can be measured alone."""

import multiprocessing
import signal
import sys
import time
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any

from ovspec import OvspecError
from ovspec.bench.backends.base import Answer, Backend, Options, Question
from ovspec_conversion.storage.errors import summary


class Worker:
    def __init__(self, backend: Backend, prompt: Question) -> None:
        """Returns once the backend has loaded and given a token for the prompt."""
        self._name = next(iter(backend.variants))
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_serve, args=(backend, theirs), daemon=True)
        self._process.start()
        theirs.close()
        try:
            settings = backend.variants[self._name] | {"max_new_tokens": 1}
            self.start_seconds: float = self._ask([prompt], settings)
        except BaseException:
            self.close()
            raise

    def answer(self, prompts: list[Question], settings: Options) -> tuple[Answer, int]:
        """Returns the answer, and the process's peak memory so far in bytes."""
        answer, peak_bytes = self._ask(prompts, settings)
        return answer, peak_bytes

    def _ask(self, prompts: list[Question], settings: Options) -> Any:
        try:
            self._connection.send((prompts, settings))
            reply: Any = self._connection.recv()
        except (EOFError, OSError):
            reply = "its process died"
        if isinstance(reply, str):
            raise OvspecError(f"'{self._name}' failed ({reply}); try other peers or another draft.")
        return reply

    def close(self) -> None:
        self._process.kill()
        self._process.join()
        self._connection.close()


def _serve(backend: Backend, connection: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # On Ctrl-C, the parent ends this process.
    try:
        request, started = connection.recv(), time.perf_counter()
        answer = backend.load()
        answer(*request)
        connection.send(time.perf_counter() - started)
        while True:
            connection.send((answer(*connection.recv()), _peak_bytes()))
    except RuntimeError as error:
        connection.send(summary(error))
    except EOFError:
        pass


def _peak_bytes() -> int:
    if sys.platform == "linux":  # Linux's getrusage would count the parent's memory too.
        status = Path("/proc/self/status").read_text()
        return 1024 * int(status.split("VmHWM:")[1].split()[0])
    elif sys.platform == "win32":  # noqa: RET505  (mypy reads platform checks only in this form)
        import psutil

        return psutil.Process().memory_info().peak_wset
    else:
        import resource

        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
