"""Loads the compiled extension, or says why it cannot be used."""

import ctypes
import platform
from functools import cache
from importlib.util import find_spec

import openvino as ov
from openvino.utils.node_factory import NodeFactory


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
    library.ovspec_built_for.restype = library.ovspec_variant.restype = ctypes.c_char_p
    if library.ovspec_built_for().decode() != running:
        return mismatch
    if not library.ovspec_variant():
        return "ovspec's kernel needs a processor with AVX2"
    return None


def variant() -> str:
    """The instructions that it uses here. It must be available."""
    name = ctypes.CDLL(_path()).ovspec_variant
    name.restype = ctypes.c_char_p
    return str(name().decode())


def has_amx() -> bool:
    """False too if the kernel cannot run, since there is then no choice to make."""
    return unavailable() is None and bool(ctypes.CDLL(_path()).ovspec_has_amx())


@cache
def factory() -> NodeFactory:
    nodes = NodeFactory()
    nodes.add_extension(_path())
    return nodes
