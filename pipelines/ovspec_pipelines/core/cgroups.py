"""The limits that Linux's control groups set on this process, as a container does."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath


def memory_limits(root: Path = Path("/")) -> list[int]:
    """In bytes."""
    files = {1: ["memory.limit_in_bytes"], 2: ["memory.max"]}
    return [size for [size] in _limits("memory", files, root)]


def processor_limits(root: Path = Path("/")) -> list[float]:
    """In cores that may be kept busy."""
    files = {1: ["cpu.cfs_quota_us", "cpu.cfs_period_us"], 2: ["cpu.max"]}
    return [quota / period for quota, period in _limits("cpu", files, root) if quota > 0]


def _limits(controller: str, files: dict[int, list[str]], root: Path) -> Iterator[list[int]]:
    """The numbers in `files`, which differ by version, for our group and those above it."""
    with suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            if controllers and controller not in controllers.split(","):
                continue
            names = files[1 if controllers else 2]  # Version 2 has one line, with no controllers.
            group = PurePosixPath(name.lstrip("/"))
            for each in group, *group.parents:
                folder = root / "sys/fs/cgroup" / controllers / each
                with suppress(OSError, ValueError):  # "max" means no limit.
                    yield [int(word) for n in names for word in (folder / n).read_text().split()]
