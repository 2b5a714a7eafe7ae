"""Reads a GGUF file's description from the hub, without its weights."""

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
            with shard.open("wb") as file:
                file.truncate(sizes[name])  # The hole takes no room on the disk.
            copy(shard, 0, _HEADER_BYTES)
        try:
            tensors = read_header([*names]).tensors
            for tensor in (tensors[name] for name in DIVISORS if name in tensors):
                copy(Path(tensor.file), tensor.offset, 4 * tensor.shape[-1])
            return folder_for(next(iter(names)))
        except OvspecError as error:
            raise OvspecError(str(error).replace(str(Path(scratch).resolve()), repo)) from None
