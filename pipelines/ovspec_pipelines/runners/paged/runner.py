"""Runs a model on OpenVINO's PagedAttention: many sequences a pass, each with its own tree."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.drafts.dflash import BLOCK_ROWS
from ovspec_conversion.graph.builder import TAPS_INPUT
from ovspec_conversion.graph.passes.embeddings import EMBEDDINGS, IMAGE_MASK, LAYER_ROWS
from ovspec_conversion.graph.passes.paging import LOGIT_ROWS, PAGING_INPUTS
from ovspec_conversion.graph.passes.taps import HIDDEN
from ovspec_conversion.graph.passes.top_k import CHANCES, IDS
from ovspec_pipelines.core.batch import Chunk, Limits, Output, Usage
from ovspec_pipelines.runners.inference import infer
from ovspec_pipelines.runners.input_builder import Feed
from ovspec_pipelines.runners.paged.block_manager import BlockTable
from ovspec_pipelines.runners.paged.kv_cache import HostCache, PagedCache

STATE_INPUTS = ("la.block_indices", "la.block_indices_begins", "la.past_lens", "la.cache_interval")
_LONGEST = "max_context_len"
_INPUTS = {"input_ids", "position_ids", *PAGING_INPUTS, _LONGEST, LOGIT_ROWS, TAPS_INPUT}
_INPUTS |= {EMBEDDINGS, IMAGE_MASK, LAYER_ROWS, BLOCK_ROWS, *STATE_INPUTS}
_OUTPUTS = {"logits", HIDDEN, IDS, CHANCES}
_NO_LOGITS = np.empty((0, 0), np.float32)

Values = dict[str, list[int] | NDArray[np.uint8]]  # of the inputs that have one axis


class PagedRunner:
    def __init__(
        self,
        cache: PagedCache,
        caches: list[PagedCache],
        table: BlockTable,
        limits: Limits,
        feed: Feed,
    ) -> None:
        """`caches` are all those that the table addresses, this model's among them."""
        self.limits = limits
        self._request = request = cache.request
        self._cache = cache
        self._caches = caches
        self._table = table
        self._feed = feed
        # Where entries cannot be moved, an accepted branch goes through the next pass again. For
        # each such sequence: where its cache goes wrong, and its tokens from there.
        self._misplaced: dict[int, tuple[int, list[int]]] = {}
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
        copies = self._table.fork(parent, child, self._right(parent, final), tokens)
        if copies is not None and parent in self._misplaced:
            self._misplaced[child] = self._misplaced[parent]
        for cache in self._caches:
            cache.grow(self._table.extent, self._table.limit)
            for source, destination in copies or ():
                cache.copy_block(source, destination)
        return copies is not None

    def publish(self, sequence: int, tokens: Sequence[int], final: int) -> None:
        self._table.publish(sequence, tokens, self._right(sequence, final))

    def usage(self) -> Usage:
        block_bytes = sum(cache.block_bytes for cache in self._caches)
        return Usage(self._table.used / self._table.limit, self._table.extent * block_bytes)

    def reserve(self, sequence: int, tokens: int) -> bool:
        return self._table.reserve(sequence, tokens)

    def release(self, sequence: int) -> None:
        self._table.release(sequence)
        self._misplaced.pop(sequence, None)

    def forward(self, chunks: Sequence[Chunk]) -> list[Output]:
        self._cache.grow(self._table.extent, self._table.limit)
        whole = [self._with_misplaced(chunk) for chunk in chunks]
        begins = _offsets([len(chunk) for chunk in whole])
        self._bind(whole, begins)
        infer(self._request)

        found = {n: self._request.get_tensor(port).data[:, 0] for n, port in self._outputs.items()}
        outputs, first = [], 0
        for chunk, end in zip(chunks, begins[1:], strict=True):
            rows = slice(first, first := first + chunk.logits)
            hidden = found[HIDDEN][end - len(chunk) : end] if HIDDEN in found else None
            likeliest = (found[IDS][rows], found[CHANCES][rows]) if IDS in found else None
            outputs.append(Output(found.get("logits", _NO_LOGITS)[rows], hidden, likeliest))
        return outputs

    def commit(self, chunk: Chunk, path: Sequence[int]) -> None:
        first = chunk.start + len(chunk.known)
        for depth, node in enumerate(path):
            if node == depth:
                continue
            if not isinstance(self._cache, HostCache):
                tokens = [chunk.draft.tokens[later] for later in path[depth:]]
                self._misplaced[chunk.sequence] = first + depth, tokens
                return
            self._cache.move(self._pages(chunk), first + node, first + depth)

    def _with_misplaced(self, chunk: Chunk) -> Chunk:
        if chunk.sequence not in self._misplaced:
            return chunk
        start, tokens = self._misplaced.pop(chunk.sequence)
        return replace(chunk, start=start, known=[*tokens, *chunk.known])

    def _right(self, sequence: int, tokens: int) -> int:
        """How many of a sequence's first tokens have their entries in place."""
        return min(tokens, self._misplaced[sequence][0]) if sequence in self._misplaced else tokens

    def _pages(self, chunk: Chunk) -> list[int]:
        tokens = chunk.start + len(chunk)
        return self._cache.pages(self._table.blocks(chunk.sequence, tokens), tokens)

    def _values(self, chunks: Sequence[Chunk], begins: list[int]) -> Values:
        blocks = [self._pages(chunk) for chunk in chunks]
        masks = [chunk.draft.mask(len(chunk.known)) for chunk in chunks]
        rows = [range(end - c.logits, end) for c, end in zip(chunks, begins[1:], strict=True)]
        return {
            "past_lens": [chunk.start for chunk in chunks],
            "subsequence_begins": begins,
            "block_indices": list(chain.from_iterable(blocks)),
            "block_indices_begins": _offsets([len(owned) for owned in blocks]),
            "qq_bias": np.frombuffer(b"".join(masks), np.uint8),
            "qq_bias_begins": _offsets([len(mask) for mask in masks]),
            LOGIT_ROWS: list(chain.from_iterable(rows)) or [0],
        }

    def _bind(self, chunks: Sequence[Chunk], begins: list[int]) -> None:
        for name, array in self._feed.paged(chunks).items():
            self._sized(name, array.shape)[:] = array
        for name, value in self._values(chunks, begins).items():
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
