"""Texts and their hidden states, in 8 bits in the GPU's memory."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from ovspec.training.data.dataset import Corpus, Example

_GROUP = 32  # channels that share a scale; the error averages under 1% of a channel's RMS


@dataclass(frozen=True)
class Text:
    """An Example, with the corpus's rows in place of its states."""

    tokens: NDArray[np.int64]
    rows: NDArray[np.int64]
    start: int
    answers: NDArray[np.bool_]


class DeviceCorpus(Corpus):
    def __init__(self, size: int, width: int, device: torch.device) -> None:
        """`size` is in bytes, and `width` is that of a row of states."""
        rows, groups = size * _GROUP // (width * (_GROUP + 2)), width // _GROUP
        self._codes = torch.empty(rows, groups, _GROUP, dtype=torch.int8, device=device)
        self._scales = torch.empty(rows, groups, 1, dtype=torch.bfloat16, device=device)
        self.all: list[Text] = []
        self.tokens = 0  # the rows in use; texts share those of a preamble

    @property
    def room(self) -> int:
        return len(self._codes) - self.tokens

    def clear(self) -> None:
        self.all, self.tokens = [], 0

    def append(self, states: Tensor) -> NDArray[np.int64]:
        """Returns the rows that now hold `states`."""
        start, self.tokens = self.tokens, self.tokens + len(states)
        groups = states.float().unflatten(1, (-1, _GROUP))
        scales = (groups.abs().amax(2, keepdim=True) / 127).clamp(1e-12).bfloat16()
        self._codes[start : self.tokens] = (groups / scales).round().clamp(-127, 127)
        self._scales[start : self.tokens] = scales
        return np.arange(start, self.tokens)

    def states(self, rows: Tensor) -> Tensor:
        codes, scales = (x.index_select(0, rows) for x in (self._codes, self._scales))
        return (codes * scales.float()).flatten(1)

    def __len__(self) -> int:
        return len(self.all)

    def __getitem__(self, index: int) -> Example:
        text = self.all[index]
        states = self.states(torch.from_numpy(text.rows).to(self._codes.device)).cpu().numpy()
        return Example.of(
            text.tokens.tolist(), states, text.start, text.answers.nonzero()[0].tolist()
        )

    def texts(self) -> Iterator[NDArray[np.int64]]:
        return (text.tokens[text.start :] for text in self.all)
