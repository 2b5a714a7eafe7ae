"""Guards memory-mapped files of weights against being changed in place, as `cp` onto them does.

A mapping shows such a change at once, so a pass checks its files and is discarded if one changed.
Deleting a file, or renaming another over it, leaves the mapping as it was, and is no change.
"""

import ctypes
import mmap
import os
import signal
import sys
import threading
import weakref
from pathlib import Path
from typing import Any

from ovspec_conversion.storage.files import sampled_hash
from ovspec_conversion.storage.snapshot import FileChangedError

_inodes: list[int] = []  # of every MappedFile that is alive


class MappedFile:
    """A file that we or OpenVINO have mapped. It is held open, so that it is known by any name."""

    def __init__(self, path: Path) -> None:
        self._path, self._changed, self._reading = path.absolute(), False, threading.Lock()
        self._handle = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
        self._seen = os.fstat(self._handle)
        _inodes.append(self._seen.st_ino)
        weakref.finalize(self, _close, self._handle, self._seen.st_ino).atexit = False
        self._fingerprint = self._sampled()
        if sys.platform == "linux":  # Windows does not let a mapped file be truncated.
            _bus_errors.catch()

    def check(self) -> None:
        """Raises if the file has been written. A write sets its time before it changes a byte, so
        all that was read before a check that passes was the original."""
        now, seen = os.fstat(self._handle), self._seen
        if (now.st_size, now.st_mtime_ns) != (seen.st_size, seen.st_mtime_ns):
            self._changed = True
        elif now.st_ctime_ns != seen.st_ctime_ns:
            # It was renamed, deleted or given other permissions, or was written and had its time
            # put back, as `cp -p` can do. Only the contents tell which.
            self._changed |= self._sampled() != self._fingerprint
            self._seen = now
        if self._changed:
            raise FileChangedError(
                f"{self._path} was changed while the model was using it; load the model again."
            )

    def _sampled(self) -> int:
        with self._reading:
            return sampled_hash(self._handle, self._seen.st_size)


def _close(handle: int, inode: int) -> None:
    _inodes.remove(inode)
    os.close(handle)


class _Action(ctypes.Structure):
    """Linux's `struct sigaction`."""

    _fields_ = (
        ("handler", ctypes.c_void_p),
        ("mask", ctypes.c_byte * 128),
        ("flags", ctypes.c_int),
        ("restorer", ctypes.c_void_p),
    )


class _Fault(ctypes.Structure):
    """The start of Linux's `siginfo_t`. `code` is positive if the processor raised the signal."""

    _fields_ = (
        ("number", ctypes.c_int),
        ("errno", ctypes.c_int),
        ("code", ctypes.c_int),
        ("address", ctypes.c_size_t),
    )


class _BusErrors:
    """Lets a pass survive the truncation of a MappedFile, and so reach its check.

    Reading a mapping past its file's end raises SIGBUS, which would end the process. The handler
    puts zeros in the mapping's place, and the read is retried. It runs on the thread that read,
    in the middle of arithmetic and holding no lock, so it is safe for it to call Python. The
    `signal` module cannot do this, as it runs a handler only after the read has been retried.
    """

    _SA_SIGINFO, _MAP_FIXED = 4, 0x10

    def __init__(self) -> None:
        kind = ctypes.CFUNCTYPE(None, ctypes.c_int, ctypes.POINTER(_Fault), ctypes.c_void_p)
        self._handler, self._earlier = kind(self._handle), _Action()
        self._installed, self._lock = False, threading.Lock()
        self._zeroed: list[range] = []

    def catch(self) -> None:
        with self._lock:
            if not self._installed:
                handler = ctypes.cast(self._handler, ctypes.c_void_p)
                _set_action(_Action(handler=handler, flags=self._SA_SIGINFO), self._earlier)
                self._installed = True

    def _handle(self, number: int, fault: Any, context: int) -> None:
        with self._lock:
            if fault.contents.code > 0 and self._zero(fault.contents.address):
                return
            _set_action(self._earlier, None)  # It is not ours, so it takes its usual course.
            self._installed = False
        signal.raise_signal(number)

    def _zero(self, address: int) -> bool:
        for line in Path("/proc/self/maps").read_bytes().splitlines():
            span, _, _, _, inode = line.split()[:5]
            start, end = (int(each, 16) for each in span.split(b"-"))
            if start <= address < end and int(inode) in _inodes:
                self._zeroed.append(range(start, end))
                place = ctypes.c_void_p(start), ctypes.c_size_t(end - start)
                flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | self._MAP_FIXED
                return bool(
                    ctypes.CDLL(None).mmap(*place, mmap.PROT_READ, flags, -1, ctypes.c_long()) != -1
                )
            if start <= address < end and not int(inode):  # Another thread may have come first.
                return any(address in each for each in self._zeroed)
        return False


def _set_action(action: _Action, earlier: _Action | None) -> None:
    ctypes.CDLL(None).sigaction(
        signal.SIGBUS, ctypes.byref(action), earlier and ctypes.byref(earlier)
    )


_bus_errors = _BusErrors()
