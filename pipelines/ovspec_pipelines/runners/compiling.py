"""Waits for a GPU's or an NPU's compiler, which can take minutes and cannot be interrupted."""

import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TypeVar

from ovspec_conversion.storage import progress

T = TypeVar("T")
_THREAD, _POLL_SECONDS = "ovspec compiler", 0.2


def interruptibly(compile_model: Callable[[], T], device: str) -> T:
    """Compiles on another thread, so that this one can report progress and take Ctrl-C. An
    interrupted compilation runs on, and its result is dropped."""
    result = Future[T]()

    def work() -> None:
        try:
            result.set_result(compile_model())
        except BaseException as error:
            result.set_exception(error)

    threading.Thread(target=work, name=_THREAD, daemon=True).start()
    while not wait([result], _POLL_SECONDS).done:
        progress.report(None, f"Compiling for the {device}, which is slow only the first time")
    progress.report(None, "")
    return result.result()


def is_under_way() -> bool:
    return any(thread.name == _THREAD for thread in threading.enumerate())
