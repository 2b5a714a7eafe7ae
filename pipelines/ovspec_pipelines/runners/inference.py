"""Runs inferences and adds up their time, so that OpenVINO's time can be told from Python's."""

import threading
from time import perf_counter

import openvino as ov

# The Python wrapper's `infer` spends as long on converting arguments and results as a small
# inference takes, so call the binding under it.
_infer = ov.InferRequest.__base__.infer
_thread = threading.local()


def infer(request: ov.InferRequest) -> None:
    """Runs the request on the tensors that are already bound to it."""
    started = perf_counter()
    _infer(request, {}, True, False)
    _thread.seconds = seconds_so_far() + perf_counter() - started


def seconds_so_far() -> float:
    """The total time that the calling thread has spent in `infer`."""
    return getattr(_thread, "seconds", 0.0)
