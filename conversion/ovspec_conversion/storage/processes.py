"""Keeps a worker process from outliving the process that started it."""

import os
import threading
import time
from contextlib import suppress

import psutil

_PARENT = "OVSPEC_PARENT"


def worker_environment() -> dict[str, str]:
    """The environment for a process that will call `end_with_parent`."""
    return os.environ | {_PARENT: str(os.getpid())}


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
