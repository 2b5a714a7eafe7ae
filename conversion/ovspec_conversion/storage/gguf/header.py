"""Reads the metadata and the tensor table of a GGUF file, or of all of its shards."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

import gguf
import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.storage.errors import OvspecError, summary
from ovspec_conversion.storage.files import check_not_pointer

_SHARD = re.compile(r"(.*-)\d{5}(-of-(\d{5})\.gguf)", re.I)
_Type = gguf.GGUFValueType


class StoredTensor(NamedTuple):
    file: str
    offset: int
    kind: str  # such as Q4_K
    shape: tuple[int, ...]  # the slowest axis first, as in numpy
    label: str  # for messages: its name and its file, as the user knows them

    def blocks(self) -> NDArray[np.uint8]:
        """The stored bytes, [rows, bytes]."""
        count = self._bytes(prod(self.shape))
        data = np.fromfile(self.file, np.uint8, count, offset=self.offset)
        if len(data) < count:
            raise self.damaged("is cut short")
        return data.reshape(-1, self._bytes(self.shape[-1]))

    def unpack(self, blocks: NDArray[np.uint8]) -> NDArray[np.float32]:
        with np.errstate(all="ignore"):
            values = np.asarray(gguf.dequantize(blocks, gguf.GGMLQuantizationType[self.kind]))
        if not np.isfinite(values).all():
            raise self.damaged("has values that are not finite")
        return values

    def floats(self) -> NDArray[np.float32]:
        return self.unpack(self.blocks()).reshape(self.shape)

    def split(self, rows: list[int]) -> Iterator["StoredTensor"]:
        """Its consecutive parts, with these numbers of rows."""
        offset, rest = self.offset, self.shape[1:]
        for count in rows:
            yield self._replace(offset=offset, shape=(count, *rest))
            offset += self._bytes(count * prod(rest))

    def damaged(self, how: str) -> OvspecError:
        return OvspecError(f"The tensor {self.label} {how}; download or copy the file again.")

    def _bytes(self, values: int) -> int:
        in_block, size = gguf.GGML_QUANT_SIZES[gguf.GGMLQuantizationType[self.kind]]
        return int(values // in_block * size)


@dataclass(frozen=True)
class Header:
    metadata: dict[str, Any]
    tensors: dict[str, StoredTensor]


def shards_of(path: Path) -> list[Path]:
    """All the files of the model that `path` is part of."""
    if not (parts := _SHARD.fullmatch(path.name)):
        return [path]
    shards = [path.with_name(f"{parts[1]}{n + 1:05}{parts[2]}") for n in range(int(parts[3]))]
    if missing := next((shard for shard in shards if not shard.is_file()), None):
        raise OvspecError(f"The shard {missing} is missing; put all {len(shards)} in one folder.")
    return shards or [path]


def read_header(shards: list[Path]) -> Header:
    metadata: dict[str, Any] = {}
    tensors = {}
    for path in shards:
        check_not_pointer(path)
        try:
            reader = _Reader(path)
            metadata = reader.metadata() | metadata
        except (ValueError, IndexError, KeyError, OverflowError) as error:
            detail = "" if "reshape" in str(error) else f" ({summary(error):.80})"
            raise OvspecError(
                f"{path} is truncated or damaged{detail}; download or copy it again."
            ) from None
        if reader.byte_order != "I":
            raise OvspecError(f"{path} is big-endian; use a little-endian file.")
        for each in reader.tensors:
            if each.name in tensors:
                raise OvspecError(f"{path} repeats the tensor {each.name}; download it again.")
            if not _can_unpack(each.tensor_type):
                raise OvspecError(
                    f"{path} has {each.name} as {each.tensor_type.name}, which cannot be read; "
                    "use a file of another type, such as Q4_K_M."
                )
            shape, label = (
                tuple(map(int, reversed(each.shape))),
                f"{each.name} of {path.absolute()}",
            )
            place = str(path.resolve()), each.data_offset
            tensors[each.name] = StoredTensor(*place, each.tensor_type.name, shape or (1,), label)
    if (count := metadata.get("split.count") or len(shards)) != len(shards):
        raise OvspecError(
            f"{shards[0]} is one of {count} shards; keep all of them in one folder, under names "
            "that end like -00001-of-00002.gguf."
        )
    return Header(metadata, tensors)


@cache
def _can_unpack(kind: gguf.GGMLQuantizationType) -> bool:
    try:
        gguf.dequantize(np.zeros((1, gguf.GGML_QUANT_SIZES[kind][1]), np.uint8), kind)
    except NotImplementedError:
        return False
    return True


class _Reader(gguf.GGUFReader):  # type: ignore[misc]
    """The library makes numpy arrays of each element of a list, which for a vocabulary takes many
    seconds and about a gigabyte. This reads a list in one go."""

    def __init__(self, path: Path) -> None:
        self._lists: dict[int, list[Any]] = {}  # by the id of the array that stands for the list
        super().__init__(path)

    def metadata(self) -> dict[str, Any]:
        return {name: self._value(field) for name, field in self.fields.items()}

    def _value(self, field: gguf.ReaderField) -> Any:
        if _Type.ARRAY in field.types:
            return self._lists[id(field.parts[-1])]
        if _Type.STRING in field.types:  # llama.cpp takes any bytes, as in a model's description.
            return str(field.parts[-1].tobytes(), "utf-8", "replace")
        return field.contents()

    def _get_field_parts(self, start: int, kind: int) -> Any:
        if kind != _Type.ARRAY:
            return super()._get_field_parts(start, kind)
        element = _Type(self._get(start, np.uint32)[0])
        count, end = int(self._get(start + 4, np.uint64)[0]), start + 12
        data, values = memoryview(self.data), list[Any]()
        if element == _Type.STRING:
            while len(values) < count and end < len(data):
                first = end + 8
                end = first + int.from_bytes(data[end:first], "little")
                values.append(str(data[first:end], "utf-8", "replace"))
        else:
            numbers = self._get(end, self.gguf_scalar_to_np[element], count)
            values, end = numbers.tolist(), end + numbers.nbytes
        if len(values) < count or end > len(data):
            raise ValueError("a list runs past its end")
        whole = self.data[start:end]
        self._lists[id(whole)] = values
        return end - start, [whole], [0], [_Type.ARRAY, element]
