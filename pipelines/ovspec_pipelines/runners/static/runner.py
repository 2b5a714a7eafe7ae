"""Runs a model through the NPU plugin's LLM layer, which has static shapes and its own cache.

The plugin treats several tokens at position 0 as a new prompt, and prefills them in chunks. Any
other call holds at most `width` tokens, is padded to that width, and overwrites the cache from the
call's first position on. Every call returns a fixed number of rows, with the real ones last.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.graph.ports import LAST_HIDDEN, TAPS_INPUT, TREE_MASK, has_port
from ovspec_conversion.specs.target import TargetSpec
from ovspec_pipelines.core.batch import Floats, SequenceInput, SequenceOutput
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.passes.top_k import TOP_K
from ovspec_pipelines.runners.base import Runner, Usage
from ovspec_pipelines.runners.inference import infer
from ovspec_pipelines.runners.placement import CompiledModel

_KEPT_ROWS = "npuw_eagle3_sampling_result"
_MASKED = np.finfo(np.float16).min


def static_runners(
    models: list[CompiledModel], spec: TargetSpec, config: SchedulerConfig
) -> list[Runner]:
    return [StaticRunner(model) for model in models]


class StaticRunner:
    """Holds one sequence at a time. Other sequences wait until it is released."""

    def __init__(self, model: CompiledModel) -> None:
        assert model.static_limits
        self.limits = model.static_limits
        self._request = request = model.request
        self._target_ids, self._input_builder = model.target_ids, model.input_builder
        inputs = request.get_compiled_model().inputs
        self._has_hidden = has_port(inputs, TREE_MASK)
        self._holder: int | None = None
        self._tokens = 0
        self._last_rows = 0  # how many rows the last call had
        self._kept: list[int] = []  # the accepted rows of the last call, unless they are a prefix

    def cached(self, tokens: Sequence[int], salt: str) -> int:
        return 0

    def admit(
        self, sequence: int, tokens: Sequence[int], reuse: bool, salt: str = ""
    ) -> int | None:
        if self._holder is not None:
            return None
        self._holder, self._tokens = sequence, len(tokens)
        return 0

    def fork(self, parent: int, child: int, final: int, tokens: int) -> bool:
        return False

    def reserve(self, sequence: int, tokens: int) -> bool:
        self._tokens = min(tokens, self.limits.context)
        return tokens <= self.limits.context

    def publish(self, sequence: int, tokens: Sequence[int], final: int, kept: int = 0) -> None:
        pass

    def release(self, sequence: int) -> None:
        if self._holder == sequence:
            self._holder, self._tokens, self._kept = None, 0, []

    def usage(self) -> Usage:
        return Usage(self._tokens / self.limits.context, 0)

    def forward(self, seq_inputs: Sequence[SequenceInput]) -> list[SequenceOutput]:
        [seq_input] = seq_inputs
        cuts = self._cuts(seq_input)
        if seq_input.start == 0 and cuts[1] == 1:
            # The plugin clears its cache only for a prompt of two or more tokens.
            blank = None if seq_input.hidden is None else seq_input.hidden[[0, 0]]
            self.forward([SequenceInput(seq_input.sequence, 0, [0, 0], hidden=blank)])
        self._drop_rejected()
        logits, hidden = [], []
        for first, end in pairwise(cuts):
            inputs = self._input_builder.stateful(seq_input, slice(first, end))
            inputs["attention_mask"] = np.ones((1, seq_input.start + end), np.int64)
            if self._has_hidden:
                inputs[TREE_MASK] = _mask(seq_input, first, end)
            if seq_input.hidden is not None:
                inputs[TAPS_INPUT] = seq_input.hidden[None, first:end]
            for name, value in inputs.items():
                self._request.set_tensor(name, ov.Tensor(value))
            infer(self._request)
            self._last_rows = end - first
            logits.append(self._rows("logits", end - max(first, len(seq_input) - seq_input.logits)))
            hidden += [self._rows(LAST_HIDDEN, end - first)] if self._has_hidden else []

        scores, ids = np.concatenate(logits), self._target_ids
        top_k = None if ids is None else _top_k(scores, ids)
        return [SequenceOutput(scores, np.concatenate(hidden) if hidden else None, top_k)]

    def commit(self, seq_input: SequenceInput, path: Sequence[int]) -> None:
        if list(path) != list(range(len(path))):
            known = self._last_rows - len(seq_input.draft)
            self._kept = [*range(known), *(known + node for node in path)]

    def _cuts(self, seq_input: SequenceInput) -> list[int]:
        """Splits the rows into calls: returns each call's first row, followed by the end. The last
        call holds the whole draft."""
        width, cuts = self.limits.width, [0]
        if seq_input.start == 0:  # A prompt gives the logits of its last row only.
            cuts.append(
                min(len(seq_input.known), self.limits.prompt, len(seq_input) - seq_input.logits + 1)
            )
        while len(seq_input) - cuts[-1] > width:
            cuts.append(min(cuts[-1] + width, len(seq_input.known)))
        return cuts if cuts[-1] == len(seq_input) else [*cuts, len(seq_input)]

    def _rows(self, output: str, count: int) -> Floats:
        rows = self._request.get_tensor(output).data[0]
        return np.array(rows[len(rows) - max(count, 0) :], np.float32)

    def _drop_rejected(self) -> None:
        """Tells the plugin which rows of the last call to keep. This waits until just before the
        next call, because the plugin would apply an unused instruction to the next sequence."""
        if kept := self._kept:
            state = next(s for s in self._request.query_state() if s.name == _KEPT_ROWS)
            flags = [row in kept for row in range(self._last_rows)]
            state.state = ov.Tensor(np.array([len(flags), len(kept), *flags], np.int64))
            self._kept = []


def _mask(seq_input: SequenceInput, first: int, end: int) -> Floats:
    """The tree mask among one call's rows, which the plugin adds to its causal mask."""
    if seq_input.start + first == 0:
        return np.zeros((1, 1, 1, 1), np.float32)
    rows = end - first
    seen = seq_input.draft.mask(rows - len(seq_input.draft)) if end == len(seq_input) else b""
    hidden = np.frombuffer(seen, np.uint8) == 0 if seen else np.zeros(rows * rows)
    return np.asarray(hidden * _MASKED, np.float32).reshape(1, 1, rows, rows)


def _top_k(logits: Floats, target_ids: NDArray[np.int64]) -> tuple[NDArray[np.int32], Floats]:
    """Top-k in numpy, because the plugin drops any extra output of the graph."""
    probs = np.exp(logits - logits.max(axis=1, keepdims=True))
    probs /= probs.sum(axis=1, keepdims=True)
    count = min(TOP_K, len(target_ids))
    top = np.argpartition(probs, -count)[:, -count:]
    top = np.take_along_axis(top, np.argsort(-np.take_along_axis(probs, top, 1)), 1)
    return target_ids[top].astype(np.int32), np.take_along_axis(probs, top, 1)
