"""One model's keys and values, in tensors that grow as blocks come into use.

A page is the unit that a device's attention reads. A block manager's block is one or more pages.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from math import prod
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.storage.ir import core
from ovspec_pipelines.kernels.decoder.installation import KEYS, VALUES, WINDOW_KEYS, WINDOW_VALUES
from ovspec_pipelines.runners.memory import OutOfMemoryError, is_out_of_memory

_HOST_BLOCKS, _DEVICE_BLOCKS = 256, 16  # to start with; outgrowing tensors means copying them


def page_size(request: ov.InferRequest) -> int:
    """The tokens in a page, read from the values' shape: the keys' layout differs by device."""
    return int(_ports(request)[-1].partial_shape[2].get_length())


def tables_for(
    request: ov.InferRequest, ports: list[ov.ConstOutput], *, on_host: bool
) -> "PagedCache":
    """Storage for the states of recurrent layers. Each block holds one sequence's state."""
    return (HostCache if on_host else OpaqueCache)(request, ports, 1, 1)


def cache_for(request: ov.InferRequest, block_size: int, *, on_host: bool) -> "PagedCache":
    # A quantised cache shares scales among tokens, so one token's entries cannot be moved.
    plain = all(
        p.get_element_type().is_real() or p.any_name in (KEYS, VALUES) for p in _ports(request)
    )
    kind = HostCache if on_host and plain else OpaqueCache
    return kind(request, _ports(request), page_size(request), block_size)


def window_cache_for(request: ov.InferRequest) -> "HostCache | None":
    """The keys and values of the sliding-window layers, if the kernel keeps them apart."""
    inputs = request.get_compiled_model().inputs
    ports = [port for port in inputs if port.any_name in (WINDOW_KEYS, WINDOW_VALUES)]
    return HostCache(request, ports, page_size(request), page_size(request)) if ports else None


def _ports(request: ov.InferRequest) -> list[ov.ConstOutput]:
    """The model's cache inputs: all the keys, followed by all the values."""
    ports = {port.any_name: port for port in request.get_compiled_model().inputs}
    stock = sorted(name for name in ports if name.startswith(("key_cache.", "value_cache.")))
    return [ports[name] for name in stock or (KEYS, VALUES)]


class PagedCache(ABC):
    """Cache tensors of shape [pages, ...], in the types that the compiled model asks for."""

    def __init__(
        self, request: ov.InferRequest, ports: list[ov.ConstOutput], page_size: int, block_size: int
    ) -> None:
        self.request = request
        self._page_size = page_size
        self._pages = block_size // self._page_size  # in a block
        self._ports = ports
        self._shapes = [[d.get_length() for d in list(p.partial_shape)[1:]] for p in self._ports]
        self._capacity = 0
        self.block_bytes: int = self._pages * sum(
            prod(shape) * port.get_element_type().bitwidth // 8
            for port, shape in zip(self._ports, self._shapes, strict=True)
        )

    def pages(self, blocks: list[int], tokens: int) -> list[int]:
        """The pages that hold a sequence's first `tokens` tokens, given the blocks that do."""
        if self._pages == 1:
            return blocks
        pages = [block * self._pages + page for block in blocks for page in range(self._pages)]
        return pages[: -(-tokens // self._page_size)]

    def make_room(self, blocks: int, limit: int) -> int:
        """Returns how many blocks the tensors hold: at least `blocks`, unless memory is short."""
        if blocks > self._capacity:
            for size in self._next_size(blocks, limit), min(blocks + blocks // 8, limit):
                try:
                    self._resize(size)
                except (MemoryError, RuntimeError) as error:
                    if not is_out_of_memory(error):
                        raise
                else:
                    self._capacity = size
                    break
        return self._capacity

    def grow(self, blocks: int, limit: int) -> None:
        """Makes `blocks` blocks usable. New blocks are zeroed, because attention may multiply an
        unused slot by zero, and a stray NaN there would spread."""
        if self.make_room(blocks, limit) < blocks:
            raise OutOfMemoryError

    @abstractmethod
    def _next_size(self, blocks: int, limit: int) -> int: ...

    @abstractmethod
    def _resize(self, blocks: int) -> None:
        """Replaces the tensors with larger ones. If an allocation fails, nothing has changed."""

    @abstractmethod
    def copy_block(self, source: int, destination: int) -> None: ...

    @abstractmethod
    def read_block(self, block: int) -> bytes:
        """A block's part of each tensor, end to end: `block_bytes` in all."""

    @abstractmethod
    def write_block(self, block: int, data: memoryview) -> None: ...


class HostCache(PagedCache):
    """A cache in host memory, as arrays of [pages, _, tokens in a page, _]."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._arrays = [np.empty(0)] * len(self._ports)
        self._interleaved = [port.any_name in (VALUES, WINDOW_VALUES) for port in self._ports]
        self._ready = 0  # how many pages have been zeroed

    def grow(self, blocks: int, limit: int) -> None:
        if (pages := blocks * self._pages) <= self._ready:
            return
        super().grow(blocks, limit)
        for array in self._arrays:
            array[self._ready : pages] = 0
        self._ready = pages

    def _next_size(self, blocks: int, limit: int) -> int:
        """Spare room costs address space only: memory is provided when it is first written. A size
        over half of the limit is skipped, since outgrowing it would hold more than the limit."""
        size = max(2 * blocks, _HOST_BLOCKS)
        return size if 2 * size <= limit else limit

    def _resize(self, blocks: int) -> None:
        tensors = [
            ov.Tensor(port.get_element_type(), [blocks * self._pages, *shape])
            for port, shape in zip(self._ports, self._shapes, strict=True)
        ]
        for i, (port, tensor) in enumerate(zip(self._ports, tensors, strict=True)):
            array = tensor.data.view(np.uint16)  # Single bytes are slow to move.
            if self._ready:
                array[: self._ready] = self._arrays[i][: self._ready]
            self.request.set_tensor(port, tensor)
            self._arrays[i] = array

    def copy_block(self, source: int, destination: int) -> None:
        n = self._pages
        for array in self._arrays:
            array[destination * n : (destination + 1) * n] = array[source * n : (source + 1) * n]

    def read_block(self, block: int) -> bytes:
        return b"".join(self._parts(block))

    def write_block(self, block: int, data: memoryview) -> None:
        for part in self._parts(block):
            part[:], data = data[: len(part)], data[len(part) :]

    def _parts(self, block: int) -> list[memoryview]:
        pages = slice(block * self._pages, (block + 1) * self._pages)
        return [array[pages].data.cast("B") for array in self._arrays]

    def move(self, pages: Sequence[int] | Mapping[int, int], source: int, destination: int) -> None:
        """Copies the entry at position `source` of a sequence to position `destination`."""
        (a, i), (b, j) = divmod(source, self._page_size), divmod(destination, self._page_size)
        for array, interleaved in zip(self._arrays, self._interleaved, strict=True):
            entry = _interleaved_entry if interleaved else _entry
            entry(array[pages[b]], j)[...] = entry(array[pages[a]], i)


def _entry(page: NDArray[Any], token: int) -> NDArray[Any]:
    return page[:, token]


def _interleaved_entry(page: NDArray[Any], token: int) -> NDArray[Any]:
    """The kernel's values alternate between a token and the one that is half a page later."""
    strips, tokens, channels = page.shape
    half, pair = divmod(token, tokens // 2)
    return page.reshape(strips, -1, channels, 2)[:, pair, :, half]


class OpaqueCache(PagedCache):
    """A cache whose entries cannot be addressed singly. Its device copies only whole blocks."""

    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self._tensors: list[ov.Tensor | ov.RemoteTensor] = []

    def _next_size(self, blocks: int, limit: int) -> int:
        return min(max(2 * blocks, _DEVICE_BLOCKS), limit)

    def _resize(self, blocks: int) -> None:
        old, tensors = self._capacity, []
        for i, (port, shape) in enumerate(zip(self._ports, self._shapes, strict=True)):
            kind = port.get_element_type()
            tensor = allocate(self.request, kind, [blocks * self._pages, *shape])
            zeros = ov.Tensor(kind, [(blocks - old) * self._pages, *shape])
            zeros.data[...] = 0
            self._span(tensor, old, blocks).copy_from(zeros)
            if old:
                self._span(tensor, 0, old).copy_from(self._tensors[i])
            tensors.append(tensor)
        for port, tensor in zip(self._ports, tensors, strict=True):
            self.request.set_tensor(port.any_name, tensor)
        self._tensors = tensors

    def copy_block(self, source: int, destination: int) -> None:
        for tensor in self._tensors:
            origin = self._span(tensor, source, source + 1)
            self._span(tensor, destination, destination + 1).copy_from(origin)

    def read_block(self, block: int) -> bytes:
        parts = []
        for span, host in self._beside_host(block):
            span.copy_to(host)
            parts.append(host.data.tobytes())
        return b"".join(parts)

    def write_block(self, block: int, data: memoryview) -> None:
        for span, host in self._beside_host(block):
            host.data.data.cast("B")[:], data = data[: host.byte_size], data[host.byte_size :]
            span.copy_from(host)

    def _beside_host(self, block: int) -> Iterator[tuple[ov.Tensor | ov.RemoteTensor, ov.Tensor]]:
        """A block's part of each tensor, with a new tensor like it in the host's memory."""
        for tensor, port, shape in zip(self._tensors, self._ports, self._shapes, strict=True):
            host = ov.Tensor(port.get_element_type(), [self._pages, *shape])
            yield self._span(tensor, block, block + 1), host

    def _span(
        self, tensor: ov.Tensor | ov.RemoteTensor, first: int, end: int
    ) -> ov.Tensor | ov.RemoteTensor:
        rest = list(tensor.get_shape())[1:]
        corners = [first * self._pages, *(0 for _ in rest)], [end * self._pages, *rest]
        view = ov.RemoteTensor if isinstance(tensor, ov.RemoteTensor) else ov.Tensor
        return view(tensor, *map(ov.Coordinate, corners))


def allocate(
    request: ov.InferRequest, kind: ov.Type, shape: list[int]
) -> ov.Tensor | ov.RemoteTensor:
    """Allocates a tensor in the memory of the request's device."""
    device = request.get_compiled_model().get_property("EXECUTION_DEVICES")[0]
    if device == "CPU":
        return ov.Tensor(kind, shape)
    return core().get_default_context(device).create_tensor(kind, ov.Shape(shape), {})
