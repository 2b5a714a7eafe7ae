"""How much memory this process may use, which in a container is less than the machine has."""

import sys
from contextlib import suppress
from pathlib import Path, PurePosixPath

import psutil

from ovspec_conversion.storage.errors import OvspecError

# By a line's controller in /proc/self/cgroup, which is blank in version 2: the mount and the file.
_CGROUP_FILES = {"": ("", "memory.max"), "memory": ("memory", "memory.limit_in_bytes")}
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
    return min([psutil.virtual_memory().total, *cgroup_limits()])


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


def cgroup_limits(root: Path = Path("/")) -> list[int]:
    """The memory limits of this process's control group and of the groups above it."""
    limits = []
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controller, name = line.split(":", 2)
            if controller in _CGROUP_FILES:
                mount, file = _CGROUP_FILES[controller]
                group = PurePosixPath(name.lstrip("/"))
                for each in group, *group.parents:
                    with suppress(OSError, ValueError):  # "max" means no limit.
                        limits.append(
                            int((root / "sys/fs/cgroup" / mount / each / file).read_text())
                        )
    return limits
