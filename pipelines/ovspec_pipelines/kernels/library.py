"""Loads the compiled extension, or says why it cannot be used."""

import ctypes
import hashlib
import os
import platform
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray
from openvino.utils.node_factory import NodeFactory

from ovspec_conversion.storage.errors import OvspecError

# By the name that OVSPEC_KERNEL takes.
_TITLES = {
    "avx2": "AVX2",
    "avx-vnni": "AVX-VNNI",
    "avx-vnni-vl": "AVX-VNNI through AVX-512 VL",
    "avx512-vnni": "AVX-512 VNNI",
    "amx": "AMX",
}


def _path() -> str | None:
    spec = find_spec(f"{__package__}._native")
    return spec.origin if spec else None


@cache
def unavailable() -> str | None:
    """None if the kernel can run here; otherwise the reason, with the cure if there is one."""
    if platform.machine().lower() not in ("x86_64", "amd64"):
        return f"ovspec's kernel needs an x86-64 processor, and this is {platform.machine()}"
    path = _path()
    if path is None:
        return "ovspec's kernel was not built; install a C++ compiler and reinstall ovspec"
    running = ov.get_version().split("-")[0]
    mismatch = f"ovspec's kernel was not built for openvino {running}; reinstall ovspec"
    try:
        library = ctypes.CDLL(path)
    except OSError:  # It names OpenVINO's library by version.
        return mismatch
    if _text(library.ovspec_built_for) != running:
        return mismatch
    if not (usable := _text(library.ovspec_variants)):
        return "ovspec's kernel needs a processor with AVX2"
    if not _text(library.ovspec_variant):
        raise OvspecError(
            f"OVSPEC_KERNEL is {os.environ.get('OVSPEC_KERNEL')!r:.40}, which is no variant that "
            f"runs here; unset it, or use one of {', '.join(usable.split())}."
        )
    return None


def variant() -> str:
    """The instructions that the kernel uses here. It must be available."""
    return _TITLES[_text(_native().ovspec_variant)]


def identity() -> object:
    """Changes whenever the kernel's speed might."""
    return unavailable() or (variant(), _digest())


def is_hybrid() -> bool:
    """Whether the processor has two kinds of core. The kernel must be available."""
    return bool(_native().ovspec_is_hybrid())


def read_memory(data: NDArray[np.uint8], streams: int) -> None:
    """Reads an array as quickly as one thread can, with other threads free to run."""
    _native().ovspec_read_memory(data.ctypes, ctypes.c_size_t(data.size), ctypes.c_size_t(streams))


@cache
def factory() -> NodeFactory:
    nodes = NodeFactory()
    nodes.add_extension(_path())
    return nodes


def _native() -> ctypes.CDLL:
    return ctypes.CDLL(_path())


@cache
def _digest() -> str:
    return hashlib.sha256(Path(_path() or "").read_bytes()).hexdigest()


def _text(function: Any) -> str:
    function.restype = ctypes.c_char_p
    return str((function() or b"").decode())
