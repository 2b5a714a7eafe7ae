"""Reads a GGUF file's description from the hub, without its weights."""

import ctypes
import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from huggingface_hub import HfFileSystem

from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.gguf.folder import folder_for
from ovspec_conversion.storage.gguf.header import read_header
from ovspec_conversion.storage.gguf.rotary import DIVISORS

_HEADER_BYTES = 24 << 20  # The largest vocabularies take 16 MB with their merges.


def described(repo: str, revision: str | None, sizes: dict[str, int]) -> Path:
    """The folder that stands for these shards, whose tensors cannot be read through it."""
    hub = HfFileSystem()
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        names = {Path(scratch).resolve() / Path(name).name: name for name in sorted(sizes)}

        def copy(shard: Path, start: int, count: int) -> None:
            opened = hub.open(f"{repo}/{names[shard]}", revision=revision, cache_type="none")
            with opened as source, shard.open("r+b") as copy:
                source.seek(start)
                copy.seek(start)
                copy.write(source.read(count))

        for shard, name in names.items():
            _make_hole(shard, sizes[name])
            copy(shard, 0, _HEADER_BYTES)
        try:
            tensors = read_header([*names]).tensors
            for tensor in (tensors[name] for name in DIVISORS if name in tensors):
                copy(Path(tensor.file), tensor.offset, 4 * tensor.shape[-1])
            return folder_for(next(iter(names)))
        except OvspecError as error:
            text = str(error).replace(f"{Path(scratch).resolve()}{os.sep}", f"{repo}/")
            raise OvspecError(text) from None


def _make_hole(path: Path, size: int) -> None:
    """A file of zeros that takes no room on the disk. Windows must be asked for that, and its
    `truncate` writes the zeros even so."""
    with path.open("wb") as file:
        if sys.platform == "win32":
            import msvcrt

            handle, set_sparse = ctypes.c_void_p(msvcrt.get_osfhandle(file.fileno())), 0x900C4
            control, answered = ctypes.windll.kernel32.DeviceIoControl, ctypes.c_ulong()
            if not control(handle, set_sparse, None, 0, None, 0, ctypes.byref(answered), None):
                raise ctypes.WinError()
        if size:
            file.seek(size - 1)
            file.write(b"\0")
