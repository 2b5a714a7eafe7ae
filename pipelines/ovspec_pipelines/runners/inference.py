"""Runs inferences on weights that are known to be unchanged, and adds up their time, so that
OpenVINO's time can be told from Python's."""

import atexit
import os
import threading
from collections.abc import Iterator, Sequence
from contextlib import ContextDecorator, contextmanager
from time import perf_counter
from weakref import WeakKeyDictionary

import openvino as ov

from ovspec_conversion.storage.mapped import MappedFile

# The Python wrapper's `infer` spends as long on converting arguments and results as a small
# inference takes, so call the binding under it.
_Binding = ov.InferRequest.__base__
_one_thread = WeakKeyDictionary[ov.InferRequest, bool]()
_files = WeakKeyDictionary[ov.InferRequest, Sequence[MappedFile]]()
_thread = threading.local()


class _ExitGuard(ContextDecorator):
    """Surrounds calls into native code, such as OpenVINO or the tokenizer, that give up the GIL.

    A daemon thread that returns from such a call while the interpreter shuts down aborts the
    process. So the exit waits for the calls under way, and a thread that starts another is ended.
    """

    def __init__(self) -> None:
        self._reset()
        atexit.register(self._close)
        if hasattr(os, "register_at_fork"):
            os.register_at_fork(after_in_child=self._reset)

    def __enter__(self) -> None:
        if threading.current_thread().daemon:
            with self._changed:
                if self._closed:
                    # Its traceback keeps the thread's models alive: freeing one is such a call too.
                    self._ended.append(ending := SystemExit())
                    raise ending
                self._calls += 1

    def __exit__(self, *_: object) -> None:
        if threading.current_thread().daemon:
            with self._changed:
                self._calls -= 1
                self._changed.notify()

    def _reset(self) -> None:
        self._changed = threading.Condition()
        self._calls, self._closed, self._ended = 0, False, list[SystemExit]()

    def _close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.wait_for(lambda: not self._calls)


exit_guard = _ExitGuard()


def watch(request: ov.InferRequest, files: Sequence[MappedFile]) -> None:
    """Names the files that the request's model reads its weights from."""
    _files[request] = files


@contextmanager
def on_intact_weights(request: ov.InferRequest) -> Iterator[None]:
    """Raises FileChangedError if a watched file changed before the block or during it."""
    files = _files.get(request, ())
    for file in files:
        file.check()
    try:
        yield
    finally:
        for file in files:
            file.check()


def infer(request: ov.InferRequest) -> None:
    """Runs the request on the tensors that are already bound to it."""
    started = perf_counter()
    with on_intact_weights(request), exit_guard:
        if _has_one_thread(request):
            # With one thread, the CPU plugin's `infer` swallows any error, and may crash next time.
            _Binding.start_async(request, {}, None)
            request.wait()
        else:
            _Binding.infer(request, {}, True, False)
    _thread.seconds = seconds_so_far() + perf_counter() - started


def seconds_so_far() -> float:
    """The total time that the calling thread has spent in `infer`."""
    return getattr(_thread, "seconds", 0.0)


def _has_one_thread(request: ov.InferRequest) -> bool:
    if request not in _one_thread:
        model = request.get_compiled_model()
        on_cpu = model.get_property("EXECUTION_DEVICES") == ["CPU"]
        _one_thread[request] = on_cpu and model.get_property("INFERENCE_NUM_THREADS") == 1
    return _one_thread[request]
