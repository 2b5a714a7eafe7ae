"""One model's keys and values, in host memory."""

from collections.abc import Sequence
from math import prod

import numpy as np
import openvino as ov

from ovspec_conversion.errors import OvspecError
from ovspec_pipelines.kernels.install import KEYS, VALUES

_FIRST_BLOCKS = 256  # Outgrowing the tensors means copying them.


class PagedCache:
    """Tensors of [blocks, _, tokens in a block, _], which grow as blocks come into use."""

    def __init__(self, request: ov.InferRequest) -> None:
        self.request = request
        ports = {port.get_any_name(): port for port in request.get_compiled_model().inputs}
        stock = [ports[name] for name in ports if name.startswith(("key_cache.", "value_cache."))]
        self._ports = stock or [ports[KEYS], ports[VALUES]]
        if not all(port.get_element_type().is_real() for port in stock):
            # A quantised cache shares scales among tokens, so one token's row cannot be moved.
            raise OvspecError(
                "A quantised KV cache is not supported; set KV_CACHE_PRECISION to f16."
            )
        self._shapes = [[d.get_length() for d in list(p.partial_shape)[1:]] for p in self._ports]
        self._arrays = [np.empty(0)] * len(self._ports)
        self._capacity = self._ready = 0
        self.block_size: int = self._shapes[0][1]
        self.block_bytes: int = sum(
            prod(shape) * port.get_element_type().size
            for port, shape in zip(self._ports, self._shapes, strict=True)
        )

    def grow(self, blocks: int, limit: int) -> None:
        if blocks <= self._ready:
            return
        if blocks > self._capacity:
            # Spare room costs address space only: a page is provided when it is first written.
            self._capacity = min(max(2 * blocks, _FIRST_BLOCKS), limit)
            for i, (port, shape) in enumerate(zip(self._ports, self._shapes, strict=True)):
                tensor = ov.Tensor(port.get_element_type(), [self._capacity, *shape])
                array = tensor.data.view(np.uint16)  # Single bytes are slow to move.
                if self._ready:
                    array[: self._ready] = self._arrays[i][: self._ready]
                self.request.set_tensor(port, tensor)
                self._arrays[i] = array
        # Attention may multiply a block's unused slots by zero, which must not meet a stray NaN.
        for array in self._arrays:
            array[self._ready : blocks] = 0
        self._ready = blocks

    def copy_block(self, source: int, destination: int) -> None:
        for array in self._arrays:
            array[destination] = array[source]

    def move(self, blocks: Sequence[int], source: int, destination: int) -> None:
        """Copies one of a sequence's tokens over another."""
        (a, i), (b, j) = divmod(source, self.block_size), divmod(destination, self.block_size)
        origin, place = np.s_[blocks[a], :, i], np.s_[blocks[b], :, j]
        for array in self._arrays:
            array[place] = array[origin]
