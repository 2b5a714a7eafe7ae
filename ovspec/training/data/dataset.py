"""Training text and its hidden states, on disk, so that memory does not limit how much there is."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from safetensors.numpy import save

from ovspec_pipelines.core.image_spans import ImageSpans

_UNFINISHED = "unfinished"
# The stored key of each field of Example. The keys must not change.
_ARRAYS = {name: name for name in ("tokens", "states", "answers", "embeddings")}
_ARRAYS["image_rows"] = "pictured"


@dataclass(frozen=True)
class Example:
    tokens: NDArray[np.int64]  # [n + 1]
    states: NDArray[np.float16]  # [n, taps and then the last layer's output]
    # Tokens before this index are not trained on: they are a chat template's or an image's.
    start: int
    answers: NDArray[np.bool_]  # [n + 1]: which tokens the target wrote in answer to a prompt
    # The positions of image rows, and their embeddings. All come before `start`.
    image_rows: NDArray[np.int64] = field(default_factory=lambda: np.zeros(0, np.int64))
    embeddings: NDArray[np.float16] = field(default_factory=lambda: np.zeros((0, 0), np.float16))

    @classmethod
    def of(
        cls, tokens: list[int], states: NDArray[np.float16], start: int, answers: list[int]
    ) -> Self:
        marks = np.isin(np.arange(len(tokens)), answers)
        return cls(np.array(tokens), states, start, marks)

    def with_images(self, image_spans: ImageSpans, width: int) -> Self:
        return replace(
            self,
            start=image_spans.end,
            image_rows=np.concatenate(
                [np.arange(span.start, span.end) for span in image_spans.spans]
            ),
            embeddings=narrow(
                np.concatenate([span.features[:, :width] for span in image_spans.spans])
            ),
        )


def narrow(values: NDArray[np.float32]) -> NDArray[np.float16]:
    limit = np.finfo(np.float16).max
    return values.clip(-limit, limit).astype(np.float16)


class Corpus(ABC):
    """Examples, wherever they are kept."""

    tokens: int

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def __getitem__(self, index: int) -> Example: ...

    @abstractmethod
    def texts(self) -> Iterator[NDArray[np.int64]]:
        """Every example's tokens from its `start` on, without reading its states."""

    def sample(self, tokens: int) -> range:
        """Indexes of examples with about `tokens` tokens in all, spread evenly because the first
        examples are the shortest."""
        return range(0, len(self), max(1, round(self.tokens / tokens)))


class Dataset(Corpus):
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
            stored = set(file.keys())  # Earlier versions stored fewer arrays.
            arrays = {
                name: file.get_tensor(f"{number}.{key}")
                for name, key in _ARRAYS.items()
                if f"{number}.{key}" in stored
            }
            arrays.setdefault("answers", np.ones(len(arrays["tokens"]), bool))
            return Example(start=int(file.get_tensor("starts")[number]), **arrays)

    def texts(self) -> Iterator[NDArray[np.int64]]:
        for shard, number in self._index:
            with safe_open(shard, framework="numpy") as file:
                yield file.get_tensor(f"{number}.tokens")[file.get_tensor("starts")[number] :]

    def extend(self, examples: list[Example], unfinished: list[Example]) -> None:
        """Adds `examples`. `unfinished` replaces the last call's, and is added only if the run is
        killed."""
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
        for name, key in _ARRAYS.items():
            tensors[f"{number}.{key}"] = getattr(example, name)
    partial = shard.with_suffix(".partial")
    partial.write_bytes(save(tensors))
    return partial.replace(shard)
