"""Runs a model on OpenVINO's PagedAttention: many sequences a pass, each with its own tree."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, chain

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph.ports import (
    HIDDEN,
    LOGIT_ROWS,
    LONG_ROPE,
    TAPS_INPUT,
    TOP_IDS,
    TOP_PROBS,
    has_port,
)
from ovspec_conversion.storage.prefix_store import PrefixStore
from ovspec_pipelines.core.batch import SequenceInput, SequenceOutput
from ovspec_pipelines.runners.base import RunnerLimits, Usage
from ovspec_pipelines.runners.inference import infer
from ovspec_pipelines.runners.input_builder import InputBuilder
from ovspec_pipelines.runners.paged.block_manager import BlockManager
from ovspec_pipelines.runners.paged.disk_cache import DiskCache
from ovspec_pipelines.runners.paged.kv_cache import HostCache, PagedCache
from ovspec_pipelines.runners.paged.side_cache import Keys, SideCache, Values

_LONGEST = "max_context_len"
_NO_LOGITS = np.empty((0, 0), np.float32)

_LONG = b"L"  # starts the salt of blocks whose keys have LongRoPE's long frequencies


class PagedRunner:
    def __init__(
        self,
        cache: PagedCache,
        caches: Mapping[PagedCache, list[SideCache]],
        manager: BlockManager,
        limits: RunnerLimits,
        input_builder: InputBuilder,
    ) -> None:
        """`cache` is this model's. `caches` has every cache that shares the block manager, each
        with the side caches of its model."""
        self._own_sides, self._sides = caches[cache], list(chain.from_iterable(caches.values()))
        self.limits = limits
        self._request = request = cache.request
        self._cache = cache
        self._caches = caches
        self._manager = manager
        self._input_builder = input_builder
        self._disk: DiskCache | None = None
        # If the cache cannot move entries, an accepted branch is recomputed in the next pass. By
        # sequence: the first position with a wrong entry, and the tokens from there on.
        self._pending_recompute: dict[int, tuple[int, list[int]]] = {}
        model = request.get_compiled_model()
        self._inputs: dict[str, ov.Tensor] = {}  # bound on first use, and then resized in place
        self._arrays: dict[str, NDArray[np.generic]] = {}
        self._takes_longest = has_port(model.inputs, _LONGEST)
        self._takes_long_rope = has_port(model.inputs, LONG_ROPE)

    def keep_prefixes_in(self, store: PrefixStore) -> None:
        self._disk = DiskCache(store, self._manager, self._caches)
        self.limits = replace(self.limits, disk_block=self._manager.block_size)

    def cached(self, tokens: Sequence[int], salt: str) -> int:
        return self._manager.cached(tokens, self._salt(salt, tokens), self._can_resume)

    def admit(
        self, sequence: int, tokens: Sequence[int], reuse: bool, salt: str = ""
    ) -> int | None:
        if any(side.full for side in self._sides):
            return None
        mark = self._salt(salt, tokens)
        cached = self._manager.admit(sequence, tokens, reuse, mark, self._can_resume)
        if cached is None:
            return None
        for side in self._sides:
            side.admit(sequence, self._manager.keys(sequence))
        if self._disk and reuse:
            cached = self._disk.restore(sequence, tokens, cached)
            self.publish(sequence, tokens, cached)
        return cached

    def fork(self, parent: int, child: int, final: int, tokens: int) -> bool:
        if any(side.full for side in self._sides):
            return False
        copies = self._manager.fork(parent, child, self._valid_prefix(parent, final), tokens)
        if copies is None:
            return False
        if parent in self._pending_recompute:
            self._pending_recompute[child] = self._pending_recompute[parent]
        for cache in self._caches:
            cache.grow(self._manager.extent, self._manager.limit)
            for source, destination in copies:
                cache.copy_block(source, destination)
        for side in self._sides:
            side.fork(parent, child, final)
        return True

    def publish(self, sequence: int, tokens: Sequence[int], final: int, kept: int = 0) -> None:
        self._manager.publish(sequence, tokens, self._valid_prefix(sequence, final))
        for side in self._sides:
            side.publish(sequence, self._manager.keys(sequence))
        if self._disk and kept:
            self._disk.save(sequence, kept)

    def usage(self) -> Usage:
        blocks = self._manager.extent * sum(cache.block_bytes for cache in self._caches)
        sides = sum(side.bytes for side in self._sides)
        return Usage(self._manager.used / self._manager.limit, blocks + sides)

    def reserve(self, sequence: int, tokens: int) -> bool:
        return self._manager.reserve(sequence, tokens)

    def release(self, sequence: int) -> None:
        self._manager.release(sequence)
        self._pending_recompute.pop(sequence, None)
        if self._disk:
            self._disk.release(sequence)
        for side in self._sides:
            side.release(sequence)

    def forward(self, seq_inputs: Sequence[SequenceInput]) -> list[SequenceOutput]:
        self._cache.grow(self._manager.extent, self._manager.limit)
        whole = [self._with_pending_recompute(seq_input) for seq_input in seq_inputs]
        begins = _offsets([len(seq_input) for seq_input in whole])
        self._bind(whole, begins)
        found = {name: array[:, 0] for name, array in infer(self._request).items()}
        outputs, first = [], 0
        for seq_input, end in zip(seq_inputs, begins[1:], strict=True):
            rows = slice(first, first := first + seq_input.logits)
            hidden = found[HIDDEN][end - len(seq_input) : end] if HIDDEN in found else None
            top_k = (found[TOP_IDS][rows], found[TOP_PROBS][rows]) if TOP_IDS in found else None
            outputs.append(SequenceOutput(found.get("logits", _NO_LOGITS)[rows], hidden, top_k))
        return outputs

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None:
        for side in self._own_sides:
            side.commit(seq_input, path)
        first = seq_input.start + len(seq_input.known)
        for depth, node in enumerate(path):
            if node == depth:
                continue
            if not isinstance(self._cache, HostCache):
                tokens = [seq_input.draft.tokens[later] for later in path[depth:]]
                self._pending_recompute[seq_input.sequence] = first + depth, tokens
                return
            self._cache.move(self._pages(seq_input), first + node, first + depth)

    def _salt(self, salt: str, tokens: Sequence[int]) -> bytes:
        """Its length is fixed, so that no request's salt can pass for another's, or for a block."""
        rope = _LONG if len(tokens) > self.limits.short_context else b"S"
        return rope + hashlib.sha256(salt.encode(errors="surrogatepass")).digest()

    def _can_resume(self, keys: Keys, count: int) -> bool:
        return all(side.can_resume(keys, count) for side in self._sides)

    def _with_pending_recompute(self, seq_input: SequenceInput) -> SequenceInput:
        if seq_input.sequence not in self._pending_recompute:
            return seq_input
        start, tokens = self._pending_recompute.pop(seq_input.sequence)
        return replace(seq_input, start=start, known=[*tokens, *seq_input.known])

    def _valid_prefix(self, sequence: int, tokens: int) -> int:
        """How many of a sequence's first `tokens` tokens have the right cache entries."""
        return (
            min(tokens, self._pending_recompute[sequence][0])
            if sequence in self._pending_recompute
            else tokens
        )

    def _pages(self, seq_input: SequenceInput) -> list[int]:
        tokens = seq_input.start + len(seq_input)
        return self._cache.pages(self._manager.blocks(seq_input.sequence, tokens), tokens)

    def _values(self, seq_inputs: Sequence[SequenceInput], begins: list[int]) -> Values:
        blocks = [self._pages(seq_input) for seq_input in seq_inputs]
        masks = [seq_input.draft.mask(len(seq_input.known)) for seq_input in seq_inputs]
        rows = [range(end - c.logits, end) for c, end in zip(seq_inputs, begins[1:], strict=True)]
        values: Values = {
            "past_lens": [seq_input.start for seq_input in seq_inputs],
            "subsequence_begins": begins,
            "block_indices": list(chain.from_iterable(blocks)),
            "block_indices_begins": _offsets([len(owned) for owned in blocks]),
            "qq_bias": np.frombuffer(b"".join(masks), np.uint8),
            "qq_bias_begins": _offsets([len(mask) for mask in masks]),
            LOGIT_ROWS: list(chain.from_iterable(rows)) or [begins[-1] - 1],
        }
        if self._takes_long_rope:
            salts = (
                self._manager.salt(each.sequence) for each in seq_inputs for _ in range(len(each))
            )
            values[LONG_ROPE] = [salt.startswith(_LONG) for salt in salts]
        for side in self._own_sides:
            values |= side.inputs(seq_inputs)
        return values

    def _bind(self, seq_inputs: Sequence[SequenceInput], begins: list[int]) -> None:
        for name, array in self._input_builder.paged(seq_inputs).items():
            self._sized(name, array.shape)[:] = array
        for name, value in self._values(seq_inputs, begins).items():
            self._sized(name, (len(value),))[:] = value
        if self._takes_longest:
            self._sized(_LONGEST, ())[...] = max(
                seq_input.start + len(seq_input) for seq_input in seq_inputs
            )
        if hidden := [seq_input.hidden for seq_input in seq_inputs if seq_input.hidden is not None]:
            np.concatenate(
                hidden, out=self._sized(TAPS_INPUT, (begins[-1], 1, hidden[0].shape[1]))[:, 0]
            )

    def _sized(self, name: str, shape: tuple[int, ...]) -> NDArray[np.generic]:
        if name not in self._inputs:
            self._inputs[name] = self._request.get_tensor(name)
            self._arrays[name] = self._inputs[name].data
        array = self._arrays[name]
        if array.shape != shape:
            self._inputs[name].shape = shape
            array = self._arrays[name] = self._inputs[name].data
        return array


def _offsets(sizes: list[int]) -> list[int]:
    return list(accumulate(sizes, initial=0))
