"""Loads the kernel, whose interface is csrc/api/exports.cpp, or says why it cannot be used."""

import ctypes
import hashlib
import os
import platform
import sys
import weakref
from array import array
from collections.abc import Sequence
from ctypes import POINTER, byref, c_char_p, c_int, c_int64, c_size_t, c_void_p
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.storage.errors import OvspecError

# By the name that OVSPEC_KERNEL takes.
_TITLES = {
    "avx2": "AVX2",
    "avx-vnni": "AVX-VNNI",
    "avx-vnni-vl": "AVX-VNNI through AVX-512 VL",
    "avx512-vnni": "AVX-512 VNNI",
    "amx": "AMX",
}
# The types of each function's result and arguments.
_SIGNATURES: dict[str, tuple[Any, ...]] = {
    "ovspec_variant": (c_char_p,),
    "ovspec_variants": (c_char_p,),
    "ovspec_describe": (c_char_p, c_int, POINTER(c_int64), POINTER(c_int64)),
    "ovspec_make_team": (c_char_p, c_size_t, POINTER(c_int), c_size_t, POINTER(c_void_p)),
    "ovspec_make_operation": (c_char_p, c_char_p, c_void_p, c_size_t, POINTER(c_void_p)),
    "ovspec_free_operation": (None, c_void_p),
    "ovspec_run": (c_char_p, c_void_p, c_void_p, c_void_p, c_size_t),
    "ovspec_read_memory": (c_int, c_void_p, c_size_t, c_size_t),
}


def _path() -> Path:
    return Path(__file__).with_name("_native.dll" if sys.platform == "win32" else "_native.so")


@cache
def unavailable() -> str | None:
    """None if the kernel can run here; otherwise the reason, with the cure if there is one."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return f"ovspec's kernel needs an x86-64 processor, and this is {platform.machine()}"
    try:
        usable = variants()
    except OSError as error:
        return f"ovspec's kernel cannot be loaded ({error}); reinstall ovspec"
    if not usable:
        return "ovspec's kernel needs a processor with AVX2"
    if not _native().ovspec_variant():
        raise OvspecError(
            f"OVSPEC_KERNEL is {os.environ.get('OVSPEC_KERNEL')!r:.40}, which is no variant that "
            f"runs here; unset it, or use one of {', '.join(usable)}."
        )
    return None


def variants() -> list[str]:
    """Those that this processor runs, best first, by the name that OVSPEC_KERNEL takes."""
    return str(_native().ovspec_variants().decode()).split()


def variant() -> str:
    """The instructions that the kernel uses here. It must be available."""
    return _TITLES[_native().ovspec_variant().decode()]


def identity() -> object:
    """Changes whenever the kernel's speed might."""
    return unavailable() or (variant(), _digest())


class Processor(NamedTuple):
    """A logical processor, by the system's number for it."""

    number: int
    core: int  # the same for the hardware threads of one core
    is_low_power: bool


def describe(number: int) -> Processor:
    """A processor that no thread may be moved to counts as a usual core of its own."""
    core, is_low_power = c_int64(~number), c_int64(False)
    _check(_native().ovspec_describe(number, byref(core), byref(is_low_power)))
    return Processor(number, core.value, bool(is_low_power.value))


def make_team(threads: int, processors: Sequence[int]) -> c_void_p:
    """Starts threads that last as long as the process. They serve one call at a time."""
    team, numbers = c_void_p(), (c_int * len(processors))(*processors)
    _check(_native().ovspec_make_team(threads, numbers, len(processors), byref(team)))
    return team


class Operation:
    """One of those in csrc/api/operations.cpp, which says what its code and arguments are."""

    def __init__(self, name: str, code: Sequence[int]) -> None:
        self._handle, words = c_void_p(), array("q", code)
        make, free = _native().ovspec_make_operation, _native().ovspec_free_operation
        _check(make(name.encode(), *words.buffer_info(), byref(self._handle)))
        weakref.finalize(self, free, self._handle).atexit = False  # A thread may be in a call.

    def run(self, team: c_void_p, arguments: "array[int]") -> None:
        """`arguments` has `fields_of` each array, end to end."""
        address, count = arguments.buffer_info()
        _check(_native().ovspec_run(self._handle, team, address, count // FIELDS))


FIELDS = 3


def fields_of(dense: NDArray[Any]) -> tuple[int, int, int]:
    assert dense.flags.c_contiguous
    return dense.ctypes.data, dense.nbytes, len(dense)


def read_memory(data: NDArray[np.uint8], streams: int) -> None:
    """Reads an array as quickly as one thread can, with other threads free to run."""
    _native().ovspec_read_memory(data.ctypes.data, data.size, streams)


@cache
def _native() -> ctypes.CDLL:
    library = ctypes.CDLL(str(_path()))
    for name, types in _SIGNATURES.items():
        function = getattr(library, name)
        function.restype, *function.argtypes = types
    return library


@cache
def _digest() -> str:
    return hashlib.sha256(_path().read_bytes()).hexdigest()


def _check(failure: bytes | None) -> None:
    if failure:
        raise RuntimeError(failure.decode())
