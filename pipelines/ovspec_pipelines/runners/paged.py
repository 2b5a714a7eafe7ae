"""Runs a model on OpenVINO's PagedAttention: many sequences a pass, each with its own tree."""

from collections.abc import Sequence
from itertools import accumulate, chain

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.head_graph import TAPS_INPUT
from ovspec_conversion.passes.paging import LOGIT_ROWS
from ovspec_conversion.passes.taps import HIDDEN
from ovspec_pipelines.blocks import BlockTable
from ovspec_pipelines.runners.base import Chunk, Limits, Output, Usage
from ovspec_pipelines.runners.paged_cache import PagedCache
from ovspec_pipelines.tree import ROOT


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
        self._ports = {name: port for port in model.inputs for name in port.get_names()}
        self._logits = model.output("logits")
        self._hidden = next((port for port in model.outputs if HIDDEN in port.get_names()), None)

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
        for name, array in self._inputs(chunks, begins).items():
            self._request.set_tensor(self._ports[name], ov.Tensor(array))
        self._request.infer(share_outputs=True)

        logits = self._request.get_tensor(self._logits).data[:, 0]
        hidden = self._request.get_tensor(self._hidden).data[:, 0] if self._hidden else None
        rows = _offsets([chunk.logits for chunk in chunks])
        return [
            Output(
                logits[rows[i] : rows[i + 1]],
                None if hidden is None else hidden[begins[i] : begins[i + 1]],
            )
            for i in range(len(chunks))
        ]

    def commit(self, chunk: Chunk, path: Sequence[int]) -> None:
        first = chunk.start + len(chunk.known)
        for depth, node in enumerate(path):
            if node != depth:
                blocks = self._table.blocks(chunk.sequence, chunk.start + len(chunk))
                self._cache.move(blocks, first + node, first + depth)

    def _inputs(self, chunks: Sequence[Chunk], begins: list[int]) -> dict[str, NDArray[np.generic]]:
        blocks = [self._table.blocks(c.sequence, c.start + len(c)) for c in chunks]
        masks = [_tree_mask(chunk) for chunk in chunks]
        rows = [range(end - c.logits, end) for c, end in zip(chunks, begins[1:], strict=True)]
        values = {
            "input_ids": [token for c in chunks for token in (*c.known, *c.draft.tokens)],
            "position_ids": [position for c in chunks for position in _positions(c)],
            "past_lens": [chunk.start for chunk in chunks],
            "subsequence_begins": begins,
            "block_indices": list(chain.from_iterable(blocks)),
            "block_indices_begins": _offsets([len(owned) for owned in blocks]),
            "max_context_len": max(chunk.start + len(chunk) for chunk in chunks),
            "qq_bias": np.concatenate(masks),
            "qq_bias_begins": _offsets([len(mask) for mask in masks]),
            LOGIT_ROWS: list(chain.from_iterable(rows)) or [0],
        }
        hidden = [chunk.hidden for chunk in chunks if chunk.hidden is not None]
        if hidden:
            values[TAPS_INPUT] = np.concatenate(hidden)[:, None]
        return {
            name: np.asarray(value, self._ports[name].get_element_type().to_dtype())
            for name, value in values.items()
        }


def _offsets(sizes: list[int]) -> list[int]:
    return list(accumulate(sizes, initial=0))


def _positions(chunk: Chunk) -> list[int]:
    root = chunk.start + len(chunk.known) - 1
    nodes: list[int] = []
    for parent in chunk.draft.parents:
        nodes.append(1 + (root if parent == ROOT else nodes[parent]))
    return [*range(chunk.start, root + 1), *nodes]


def _tree_mask(chunk: Chunk) -> NDArray[np.uint8]:
    """Which new rows each new row may attend to, flattened. Empty means all earlier ones."""
    parents, known = chunk.draft.parents, len(chunk.known)
    if all(parent == node - 1 for node, parent in enumerate(parents)):
        return np.empty(0, np.uint8)
    mask = np.tri(len(chunk), dtype=np.uint8)
    for row, parent in enumerate(parents, known):
        mask[row, known:row] = 0 if parent == ROOT else mask[known + parent, known:row]
    return mask.ravel()
