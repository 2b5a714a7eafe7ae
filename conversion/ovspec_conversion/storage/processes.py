"""Keeps a worker from outliving its parent, and a process from holding memory that it freed."""

import ctypes
import gc
import os
import platform
import threading
import time
from contextlib import suppress

import psutil

_PARENT = "OVSPEC_PARENT"


def worker_environment() -> dict[str, str]:
    """The environment for a process that will call `end_with_parent`. Its pipes carry UTF-8."""
    return os.environ | {_PARENT: str(os.getpid()), "PYTHONUTF8": "1", "PYTHONIOENCODING": ""}


def end_with_parent() -> None:
    """Ends this process soon after its parent ends, even if the parent was killed outright."""

    def watch(pid: int) -> None:
        with suppress(psutil.NoSuchProcess):
            parent = psutil.Process(pid)
            while parent.is_running() and parent.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.2)
        os._exit(1)

    if pid := os.environ.get(_PARENT):
        threading.Thread(target=watch, args=(int(pid),), daemon=True).start()


def release_freed_memory() -> None:
    """glibc keeps freed memory that lies below a block in use, which can be a whole model."""
    gc.collect()
    if platform.libc_ver()[0] == "glibc":
        ctypes.CDLL(None).malloc_trim(0)
