"""How many threads the kernel has, and which processors they may use."""

import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from ctypes import c_void_p
from math import ceil
from typing import Any, NamedTuple

import psutil

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core import cgroups
from ovspec_pipelines.kernels import library

THREADS = "INFERENCE_NUM_THREADS"


class Threads(NamedTuple):
    size: int
    processors: tuple[int, ...] = ()  # empty for any


def threads_for(properties: Mapping[str, Any]) -> Threads:
    """`properties` are the user's OpenVINO properties, in which zero threads mean the default."""
    wanted = str(properties.get(THREADS, 0))
    if not wanted.isdecimal():
        raise OvspecError(f"{THREADS} is {wanted!r:.40}; use a number of threads, such as 4.")
    processors = [library.describe(number) for number in psutil.Process().cpu_affinity()]
    return choose(processors, cgroups.processor_limits(), int(wanted))


def choose(
    processors: Sequence[library.Processor], limits: Sequence[float], wanted: int
) -> Threads:
    """By default, one thread for each core but the low-power ones, within a container's `limits`.

    A second thread on a core adds no arithmetic. A low-power core is far from the others' cache,
    and every loop would wait for its last item.
    """
    usual = [each for each in processors if not each.is_low_power] or processors
    cores = len({each.core for each in usual})
    size = min(wanted, len(processors)) or min([cores, *map(ceil, limits)])
    return Threads(size, tuple(each.number for each in (usual if size <= cores else processors)))


# Models that take turns, as a target and its head do, thus share threads that are still awake.
_idle_teams = defaultdict[Threads, list[c_void_p]](list)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle_teams.clear)  # A child has none of their threads.


def borrow_team(threads: Threads) -> c_void_p:
    try:
        return _idle_teams[threads].pop()
    except IndexError:
        return library.make_team(*threads)


def return_team(threads: Threads, team: c_void_p) -> None:
    _idle_teams[threads].append(team)
