"""How much memory this process may use, which in a container is less than the machine has."""

import sys

import psutil

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.core import cgroups

# How OpenVINO's plugins and the kernel word a failed allocation.
_SIGNS = ("bad_alloc", "bad allocation", "failed to allocate", "out of memory", "cl_out_of_")


class OutOfMemoryError(OvspecError, MemoryError):
    """A request did not fit in memory. The pipeline can still be used."""

    def __init__(self, *_: object) -> None:
        super().__init__(
            "There is not enough memory for this request; "
            "shorten it, free some memory, or lower max_num_batched_tokens."
        )


def is_out_of_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or (
        type(error) is RuntimeError and any(sign in str(error).lower() for sign in _SIGNS)
    )


def physical() -> int:
    """The bytes that can be in use before the system ends the process."""
    return min([psutil.virtual_memory().total, *cgroups.memory_limits()])


def usable() -> int:
    """`physical`, or what is left under the process's resource limits if that is less."""
    left = []
    if sys.platform == "linux":
        process = psutil.Process()
        used = process.memory_info()
        for kind, taken in (psutil.RLIMIT_AS, used.vms), (psutil.RLIMIT_DATA, used.data):
            if (limit := process.rlimit(kind)[0]) != psutil.RLIM_INFINITY:
                left.append(max(0, limit - taken))
    return min([physical(), *left])
