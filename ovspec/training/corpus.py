"""Training text and its hidden states, on disk, so that memory does not limit how much there is."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save

_UNFINISHED = "unfinished"


@dataclass(frozen=True)
class Example:
    tokens: NDArray[np.int64]  # [n + 1]
    states: NDArray[np.float16]  # [n, taps and then the last layer's output]
    start: int  # Tokens before this one are the same in every example, and teach nothing.
    answers: NDArray[np.bool_]  # [n + 1]: which tokens the target wrote in answer to a prompt

    @classmethod
    def of(
        cls, tokens: list[int], states: NDArray[np.float32], start: int, answers: list[int]
    ) -> Self:
        limit = np.finfo(np.float16).max
        narrow = states.clip(-limit, limit).astype(np.float16)
        return cls(np.array(tokens), narrow, start, np.isin(np.arange(len(tokens)), answers))


class Corpus:
    """A folder of shards, each written whole."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder = folder
        self._index: list[tuple[Path, int]] = []
        self.tokens = 0
        for shard in sorted(folder.glob("*.safetensors")):
            self._register(shard)
        if (folder / _UNFINISHED).exists():
            self._register((folder / _UNFINISHED).replace(self._next_shard()))

    def __len__(self) -> int:
        return len(self._index)

    def __getitem__(self, index: int) -> Example:
        shard, number = self._index[index]
        with safe_open(shard, framework="numpy") as file:
            tokens, states = (file.get_tensor(f"{number}.{name}") for name in ("tokens", "states"))
            marked = f"{number}.answers" in file.keys()  # noqa: SIM118
            answers = file.get_tensor(f"{number}.answers") if marked else np.ones(len(tokens), bool)
            return Example(tokens, states, int(file.get_tensor("starts")[number]), answers)

    def texts(self) -> Iterator[NDArray[np.int64]]:
        """Every example's tokens, without reading its states."""
        for shard, number in self._index:
            with safe_open(shard, framework="numpy") as file:
                yield file.get_tensor(f"{number}.tokens")[file.get_tensor("starts")[number] :]

    def sample(self, tokens: int) -> range:
        """Examples with about that many tokens. The first ones alone would be the shortest."""
        return range(0, len(self), max(1, round(self.tokens / tokens)))

    def extend(self, examples: list[Example], unfinished: list[Example]) -> None:
        """`unfinished` replaces that of the call before, and joins the corpus only after a kill."""
        if examples:
            self._register(_store(examples, self._next_shard()))
        if unfinished:
            _store(unfinished, self._folder / _UNFINISHED)
        else:
            (self._folder / _UNFINISHED).unlink(missing_ok=True)

    def _next_shard(self) -> Path:
        return self._folder / f"{len(self):09}.safetensors"

    def _register(self, shard: Path) -> None:
        with safe_open(shard, framework="numpy") as file:
            for number in range(len(file.get_tensor("starts"))):
                self._index.append((shard, number))
                self.tokens += file.get_slice(f"{number}.states").get_shape()[0]


def _store(examples: list[Example], shard: Path) -> Path:
    tensors = {"starts": np.array([example.start for example in examples])}
    for number, example in enumerate(examples):
        for name in ("tokens", "states", "answers"):
            tensors[f"{number}.{name}"] = getattr(example, name)
    partial = shard.with_suffix(".partial")
    partial.write_bytes(save(tensors))
    return partial.replace(shard)
