"""Runs a model on OpenVINO's PagedAttention: many sequences a pass, each with its own tree."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate, chain

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph.ports import (
    HIDDEN,
    LOGIT_ROWS,
    TAPS_INPUT,
    TOP_IDS,
    TOP_PROBS,
    has_port,
)
from ovspec_pipelines.core.batch import SequenceInput, SequenceOutput
from ovspec_pipelines.runners.base import RunnerLimits, Usage
from ovspec_pipelines.runners.inference import infer
from ovspec_pipelines.runners.input_builder import InputBuilder
from ovspec_pipelines.runners.paged.block_manager import BlockManager
from ovspec_pipelines.runners.paged.kv_cache import HostCache, PagedCache

STATE_INPUTS = ("la.block_indices", "la.block_indices_begins", "la.past_lens", "la.cache_interval")
_LONGEST = "max_context_len"
_OUTPUTS = {"logits", HIDDEN, TOP_IDS, TOP_PROBS}
_NO_LOGITS = np.empty((0, 0), np.float32)

Values = dict[str, list[int] | NDArray[np.uint8]]  # the one-dimensional inputs, by name


class PagedRunner:
    def __init__(
        self,
        cache: PagedCache,
        caches: list[PagedCache],
        manager: BlockManager,
        limits: RunnerLimits,
        input_builder: InputBuilder,
    ) -> None:
        """`cache` is this model's. `caches` lists every cache that shares the block manager."""
        self.limits = limits
        self._request = request = cache.request
        self._cache = cache
        self._caches = caches
        self._manager = manager
        self._input_builder = input_builder
        # If the cache cannot move entries, an accepted branch is recomputed in the next pass. By
        # sequence: the first position with a wrong entry, and the tokens from there on.
        self._pending_recompute: dict[int, tuple[int, list[int]]] = {}
        model = request.get_compiled_model()
        self._inputs: dict[str, ov.Tensor] = {}  # bound on first use, and then resized in place
        self._arrays: dict[str, NDArray[np.generic]] = {}
        self._takes_longest = has_port(model.inputs, _LONGEST)
        self._outputs = {
            name: port for port in model.outputs for name in port.get_names() & _OUTPUTS
        }

    def admit(self, sequence: int, tokens: Sequence[int], reuse: bool) -> int | None:
        return self._manager.admit(sequence, tokens, reuse)

    def fork(self, parent: int, child: int, final: int, tokens: int) -> bool:
        copies = self._manager.fork(parent, child, self._valid_prefix(parent, final), tokens)
        if copies is not None and parent in self._pending_recompute:
            self._pending_recompute[child] = self._pending_recompute[parent]
        for cache in self._caches:
            cache.grow(self._manager.extent, self._manager.limit)
            for source, destination in copies or ():
                cache.copy_block(source, destination)
        return copies is not None

    def publish(self, sequence: int, tokens: Sequence[int], final: int) -> None:
        self._manager.publish(sequence, tokens, self._valid_prefix(sequence, final))

    def usage(self) -> Usage:
        block_bytes = sum(cache.block_bytes for cache in self._caches)
        return Usage(self._manager.used / self._manager.limit, self._manager.extent * block_bytes)

    def reserve(self, sequence: int, tokens: int) -> bool:
        return self._manager.reserve(sequence, tokens)

    def release(self, sequence: int) -> None:
        self._manager.release(sequence)
        self._pending_recompute.pop(sequence, None)

    def forward(self, seq_inputs: Sequence[SequenceInput]) -> list[SequenceOutput]:
        self._cache.grow(self._manager.extent, self._manager.limit)
        whole = [self._with_pending_recompute(seq_input) for seq_input in seq_inputs]
        begins = _offsets([len(seq_input) for seq_input in whole])
        self._bind(whole, begins)
        infer(self._request)

        found = {n: self._request.get_tensor(port).data[:, 0] for n, port in self._outputs.items()}
        outputs, first = [], 0
        for seq_input, end in zip(seq_inputs, begins[1:], strict=True):
            rows = slice(first, first := first + seq_input.logits)
            hidden = found[HIDDEN][end - len(seq_input) : end] if HIDDEN in found else None
            top_k = (found[TOP_IDS][rows], found[TOP_PROBS][rows]) if TOP_IDS in found else None
            outputs.append(SequenceOutput(found.get("logits", _NO_LOGITS)[rows], hidden, top_k))
        return outputs

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None:
        first = seq_input.start + len(seq_input.known)
        for depth, node in enumerate(path):
            if node == depth:
                continue
            if not isinstance(self._cache, HostCache):
                tokens = [seq_input.draft.tokens[later] for later in path[depth:]]
                self._pending_recompute[seq_input.sequence] = first + depth, tokens
                return
            self._cache.move(self._pages(seq_input), first + node, first + depth)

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
        return {
            "past_lens": [seq_input.start for seq_input in seq_inputs],
            "subsequence_begins": begins,
            "block_indices": list(chain.from_iterable(blocks)),
            "block_indices_begins": _offsets([len(owned) for owned in blocks]),
            "qq_bias": np.frombuffer(b"".join(masks), np.uint8),
            "qq_bias_begins": _offsets([len(mask) for mask in masks]),
            LOGIT_ROWS: list(chain.from_iterable(rows)) or [0],
        }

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
