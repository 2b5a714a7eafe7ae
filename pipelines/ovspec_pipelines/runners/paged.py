"""Runs a model on OpenVINO's PagedAttention: many sequences a pass, each with its own tree."""

from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.head_graph import TAPS_INPUT
from ovspec_conversion.passes.likeliest import CHANCES, IDS
from ovspec_conversion.passes.paging import LOGIT_ROWS, PAGING_INPUTS
from ovspec_conversion.passes.taps import HIDDEN
from ovspec_pipelines.blocks import BlockTable
from ovspec_pipelines.runners.base import Chunk, Limits, Output, Usage
from ovspec_pipelines.runners.inference import infer
from ovspec_pipelines.runners.paged_cache import PagedCache
from ovspec_pipelines.tree import ROOT

_LONGEST = "max_context_len"
_INPUTS = {"input_ids", "position_ids", *PAGING_INPUTS, _LONGEST, LOGIT_ROWS, TAPS_INPUT}
_OUTPUTS = {"logits", HIDDEN, IDS, CHANCES}


class PagedRunner:
    def __init__(
        self, cache: PagedCache, caches: list[PagedCache], table: BlockTable, limits: Limits
    ) -> None:
        """`caches` are all those that the table addresses, this model's among them."""
        self.limits = limits
        self._request = request = cache.request
        self._cache = cache
        self._caches = caches
        self._table = table
        model = request.get_compiled_model()
        # Bound once, and resized in place.
        self._inputs = {
            name: request.get_tensor(port)
            for port in model.inputs
            for name in port.get_names() & _INPUTS
        }
        self._arrays = {name: tensor.data for name, tensor in self._inputs.items()}
        self._outputs = {
            name: port for port in model.outputs for name in port.get_names() & _OUTPUTS
        }

    def admit(self, sequence: int, tokens: Sequence[int], reuse: bool) -> int | None:
        return self._table.admit(sequence, tokens, reuse)

    def fork(self, parent: int, child: int, final: int, tokens: int) -> bool:
        copies = self._table.fork(parent, child, final, tokens)
        for cache in self._caches:
            cache.grow(self._table.extent, self._table.limit)
            for source, destination in copies or ():
                cache.copy_block(source, destination)
        return copies is not None

    def publish(self, sequence: int, tokens: Sequence[int], final: int) -> None:
        self._table.publish(sequence, tokens, final)

    def usage(self) -> Usage:
        block_bytes = sum(cache.block_bytes for cache in self._caches)
        return Usage(self._table.used / self._table.limit, self._table.extent * block_bytes)

    def reserve(self, sequence: int, tokens: int) -> bool:
        return self._table.reserve(sequence, tokens)

    def release(self, sequence: int) -> None:
        self._table.release(sequence)

    def forward(self, chunks: Sequence[Chunk]) -> list[Output]:
        self._cache.grow(self._table.extent, self._table.limit)
        begins = _offsets([len(chunk) for chunk in chunks])
        self._bind(chunks, begins)
        infer(self._request)

        found = {n: self._request.get_tensor(port).data[:, 0] for n, port in self._outputs.items()}
        outputs, first = [], 0
        for i, chunk in enumerate(chunks):
            rows = slice(first, first := first + chunk.logits)
            hidden = found[HIDDEN][begins[i] : begins[i + 1]] if HIDDEN in found else None
            likeliest = (found[IDS][rows], found[CHANCES][rows]) if IDS in found else None
            outputs.append(Output(found["logits"][rows], hidden, likeliest))
        return outputs

    def commit(self, chunk: Chunk, path: Sequence[int]) -> None:
        first = chunk.start + len(chunk.known)
        for depth, node in enumerate(path):
            if node != depth:
                blocks = self._table.blocks(chunk.sequence, chunk.start + len(chunk))
                self._cache.move(blocks, first + node, first + depth)

    def _bind(self, chunks: Sequence[Chunk], begins: list[int]) -> None:
        blocks = [self._table.blocks(c.sequence, c.start + len(c)) for c in chunks]
        masks = [_tree_mask(chunk.draft.parents, len(chunk.known)) for chunk in chunks]
        rows = [range(end - c.logits, end) for c, end in zip(chunks, begins[1:], strict=True)]
        values: dict[str, list[int] | NDArray[np.uint8]] = {
            "input_ids": [token for c in chunks for token in (*c.known, *c.draft.tokens)],
            "position_ids": [position for c in chunks for position in _positions(c)],
            "past_lens": [chunk.start for chunk in chunks],
            "subsequence_begins": begins,
            "block_indices": list(chain.from_iterable(blocks)),
            "block_indices_begins": _offsets([len(owned) for owned in blocks]),
            "qq_bias": np.frombuffer(b"".join(masks), np.uint8),
            "qq_bias_begins": _offsets([len(mask) for mask in masks]),
            LOGIT_ROWS: list(chain.from_iterable(rows)) or [0],
        }
        for name, value in values.items():
            self._sized(name, (len(value),))[:] = value
        if _LONGEST in self._arrays:
            self._arrays[_LONGEST][...] = max(chunk.start + len(chunk) for chunk in chunks)
        if hidden := [chunk.hidden for chunk in chunks if chunk.hidden is not None]:
            np.concatenate(
                hidden, out=self._sized(TAPS_INPUT, (begins[-1], 1, hidden[0].shape[1]))[:, 0]
            )

    def _sized(self, name: str, shape: tuple[int, ...]) -> NDArray[np.generic]:
        array: NDArray[np.generic] = self._arrays[name]
        if array.shape != shape:
            self._inputs[name].shape = shape
            array = self._arrays[name] = self._inputs[name].data
        return array


def _offsets(sizes: list[int]) -> list[int]:
    return list(accumulate(sizes, initial=0))


def _positions(chunk: Chunk) -> list[int]:
    root = chunk.start + len(chunk.known) - 1
    nodes: list[int] = []
    for parent in chunk.draft.parents:
        nodes.append(1 + (root if parent == ROOT else nodes[parent]))
    return [*range(chunk.start, root + 1), *nodes]


def _tree_mask(parents: tuple[int, ...], known: int) -> bytes:
    """Which new rows each new row may attend to, flattened. Empty means all earlier ones."""
    if parents == tuple(range(ROOT, len(parents) - 1)):
        return b""
    width = known + len(parents)
    seen = [b"\1" * (row + 1) for row in range(known)]
    for row, parent in enumerate(parents, known):
        seen.append(
            (b"\1" * known if parent == ROOT else seen[known + parent]).ljust(row, b"\0") + b"\1"
        )
    return b"".join(row.ljust(width, b"\0") for row in seen)
