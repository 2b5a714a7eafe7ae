"""Runs an inference, and counts the time that this takes, so that the rest can be told from it."""

import threading
from time import perf_counter

import openvino as ov

# The wrapper's own `infer` would spend as long on converting its arguments and results.
_infer = ov.InferRequest.__base__.infer
_thread = threading.local()


def infer(request: ov.InferRequest) -> None:
    """On the tensors that are bound to it."""
    started = perf_counter()
    _infer(request, {}, True, False)
    _thread.seconds = seconds_so_far() + perf_counter() - started


def seconds_so_far() -> float:
    """In this thread."""
    return getattr(_thread, "seconds", 0.0)
