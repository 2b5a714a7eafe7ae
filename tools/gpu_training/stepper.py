"""One pass of the target over every lane, with sampling, replayed as a CUDA graph."""

from collections.abc import Collection

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ovspec.training.data.template import MIN_P
from tools.gpu_training.attention import PAGE
from tools.gpu_training.target import Target

_TOP_K = 256  # MIN_P seldom leaves more, and sampling from the whole vocabulary is slow.


class Stepper:
    """Its caller fills in the public arrays, which have a row for each lane, before a step."""

    def __init__(
        self, target: Target, cache: Tensor, lanes: int, context: int, end_tokens: Collection[int]
    ) -> None:
        self.tokens, self.positions = np.zeros(lanes, np.int64), np.zeros(lanes, np.int64)
        self.pages = np.zeros((lanes, -(-context // PAGE)), np.int32)
        self.temperatures, self.penalties = np.ones(lanes, np.float32), np.ones(lanes, np.float32)
        self.may_end, self.is_new = np.zeros(lanes, bool), np.zeros(lanes, bool)
        arrays = (self.tokens, self.positions, self.pages, self.temperatures, self.penalties)
        self._staged = [torch.from_numpy(x) for x in (*arrays, self.may_end, self.is_new)]

        self._target, self._cache, device = target, cache, target.device
        self._inputs = [x.to(device, copy=True) for x in self._staged]
        self._seen = torch.zeros(lanes, target.spec.vocab_size, dtype=torch.bool, device=device)
        self._ends = torch.tensor(list(end_tokens), device=device)
        self._outputs = self._run(*self._inputs)  # This compiles the kernel, which a graph cannot.
        self._graph = torch.cuda.CUDAGraph() if device.type == "cuda" else None
        if self._graph:
            with torch.cuda.graph(self._graph):
                self._outputs = self._run(*self._inputs)

    def step(self) -> tuple[NDArray[np.int64], Tensor]:
        """Returns each lane's sampled token, and its states, which the next step overwrites."""
        for on_device, staged in zip(self._inputs, self._staged, strict=True):
            on_device.copy_(staged)
        if self._graph:
            self._graph.replay()
        else:
            self._outputs = self._run(*self._inputs)
        sampled, states = self._outputs
        return sampled.cpu().numpy(), states

    def _run(self, *inputs: Tensor) -> tuple[Tensor, Tensor]:
        tokens, positions, pages, temperatures, penalties, may_end, is_new = inputs
        logits, states = self._target.forward(tokens, positions, pages, self._cache)
        self._seen.masked_fill_(is_new[:, None], False).scatter_(1, tokens[:, None], True)

        top, ids = logits.topk(min(_TOP_K, logits.shape[1]), sorted=False)
        penalty = 1 + self._seen.gather(1, ids) * (penalties[:, None] - 1)
        top = top.float()
        top = torch.where(top > 0, top / penalty, top * penalty) / temperatures[:, None]
        too_soon = (ids[:, :, None] == self._ends).any(2) & ~may_end[:, None]
        odds = top.masked_fill(too_soon, -torch.inf).softmax(1)
        odds = odds * (odds >= MIN_P * odds.amax(1, keepdim=True))
        # The least of exponential waits is a draw, and needs no sum and no check on the host.
        waits = torch.empty_like(odds).exponential_().clamp(1e-20)
        return ids.gather(1, (odds / waits).argmax(1, keepdim=True))[:, 0], states
