"""Runs inferences on weights that are known to be unchanged, and adds up their time, so that
OpenVINO's time can be told from Python's."""

import atexit
import os
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import ContextDecorator, contextmanager
from dataclasses import dataclass
from time import perf_counter
from types import FrameType
from typing import Any
from weakref import WeakKeyDictionary

import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.storage.mapped import MappedFile
from ovspec_pipelines.kernels.calls import Calls
from ovspec_pipelines.kernels.tail import Tail

# The Python wrapper's `infer` spends as long on converting arguments and results as a small
# inference takes, so call the binding under it.
_Binding = ov.InferRequest.__base__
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


@contextmanager
def signals_deferred() -> Iterator[None]:
    """Holds Ctrl-C and SIGTERM back until the block ends. A pass that is cut short would corrupt
    other requests, and OpenVINO turns an exception in a call of the kernel into its own error."""
    if (
        getattr(_thread, "defers", False)
        or threading.current_thread() is not threading.main_thread()
    ):
        yield
        return
    received: list[tuple[int, FrameType | None]] = []
    handlers = {n: h for n in (signal.SIGINT, signal.SIGTERM) if callable(h := signal.getsignal(n))}
    try:
        _thread.defers = True
        for number in handlers:
            signal.signal(number, lambda number, frame: received.append((number, frame)))
        yield
    finally:
        _thread.defers = False
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught, frame in received[:1]:
            handlers[signal.Signals(caught)](caught, frame)


@dataclass(frozen=True)
class _Parts:
    """What a request needs besides OpenVINO's compiled model."""

    files: Sequence[MappedFile]
    calls: Calls | None
    tail: Tail | None
    outputs: list[tuple[str, ov.ConstOutput]]
    has_one_thread: bool


_parts = WeakKeyDictionary[ov.InferRequest, _Parts]()


def attach(
    request: ov.InferRequest,
    files: Sequence[MappedFile] = (),
    calls: Calls | None = None,
    tail: Tail | None = None,
) -> None:
    """Names the files that the request's model reads its weights from, its calls of the kernel,
    and the tail that was cut from it."""
    model = request.get_compiled_model()
    ports = model.outputs[: len(model.outputs) - len(tail.handed_over if tail else ())]
    outputs = [(name, port) for port in ports for name in port.names]
    on_cpu = model.get_property("EXECUTION_DEVICES") == ["CPU"]
    has_one_thread = on_cpu and model.get_property("INFERENCE_NUM_THREADS") == 1
    _parts[request] = _Parts(files, calls, tail, outputs, has_one_thread)
    if calls:
        calls.is_compiled = True


@contextmanager
def on_intact_weights(request: ov.InferRequest) -> Iterator[None]:
    """Raises FileChangedError if an attached file changed before the block or during it."""
    files = _parts[request].files
    for file in files:
        file.check()
    try:
        yield
    finally:
        for file in files:
            file.check()


def infer(request: ov.InferRequest) -> dict[str, NDArray[Any]]:
    """Runs an attached request on the tensors that are already bound to it. Returns its outputs by
    name, which last until its next inference."""
    started, parts = perf_counter(), _parts[request]
    with on_intact_weights(request), exit_guard, signals_deferred():
        if parts.has_one_thread:
            # With one thread, the CPU plugin's `infer` swallows any error, and may crash next time.
            _Binding.start_async(request, {}, None)
            request.wait()
        else:
            _Binding.infer(request, {}, True, False)
        outputs = parts.tail.run(request) if parts.tail else {}
    _thread.seconds = seconds_so_far() + perf_counter() - started
    return outputs | {name: request.get_tensor(port).data for name, port in parts.outputs}


def seconds_so_far() -> float:
    """The total time that the calling thread has spent in `infer`."""
    return getattr(_thread, "seconds", 0.0)
