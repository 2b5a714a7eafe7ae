"""Training text and its hidden states, on disk, so that memory does not limit how much there is."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save


@dataclass(frozen=True)
class Example:
    tokens: NDArray[np.int64]  # [n + 1]
    states: NDArray[np.float16]  # [n, taps and then the last layer's output]
    start: int  # Tokens before this one are the same in every example, and teach nothing.

    @classmethod
    def of(cls, tokens: list[int], states: NDArray[np.float32], start: int) -> Self:
        limit = np.finfo(np.float16).max
        return cls(np.array(tokens), states.clip(-limit, limit).astype(np.float16), start)


class Corpus:
    """A folder of shards, each written whole."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._index: list[tuple[Path, int]] = []
        self.tokens = 0
        for shard in sorted(folder.glob("*.safetensors")):
            self._register(shard)

    def __len__(self) -> int:
        return len(self._index)

    def __getitem__(self, index: int) -> Example:
        shard, number = self._index[index]
        with safe_open(shard, framework="numpy") as file:
            tokens, states = (file.get_tensor(f"{number}.{name}") for name in ("tokens", "states"))
            return Example(tokens, states, int(file.get_tensor("starts")[number]))

    def texts(self) -> Iterator[NDArray[np.int64]]:
        """Every example's tokens, without reading its states."""
        for shard, number in self._index:
            with safe_open(shard, framework="numpy") as file:
                yield file.get_tensor(f"{number}.tokens")[file.get_tensor("starts")[number] :]

    def extend(self, examples: list[Example]) -> None:
        if not examples:
            return
        tensors = {"starts": np.array([example.start for example in examples])}
        for number, example in enumerate(examples):
            tensors |= {f"{number}.tokens": example.tokens, f"{number}.states": example.states}
        shard = self._folder / f"{len(self):09}.safetensors"
        partial = shard.with_suffix(".partial")
        partial.write_bytes(save(tensors))
        self._register(partial.replace(shard))

    def _register(self, shard: Path) -> None:
        with safe_open(shard, framework="numpy") as file:
            for number in range(len(file.get_tensor("starts"))):
                self._index.append((shard, number))
                self.tokens += file.get_slice(f"{number}.states").get_shape()[0]
