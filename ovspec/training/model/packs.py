"""Several examples end to end, as one long text.

Larger matrix products are faster, and the head learns to attend in a long context.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Protocol

import numpy as np
import torch
from torch import Tensor

from ovspec.training.data.dataset import Example
from ovspec.training.model.student import Student
from ovspec.training.model.teacher import Teacher

_PACK_TOKENS = 440
_HELD_OUT_TOKENS = 8000
_MAX_ROWS = 2048  # the most rows of one example; a longer one keeps its end
_MAX_LEAP = 1000  # positions


@dataclass(frozen=True)
class Pack:
    tokens: Tensor  # [rows + 1]
    taps: Tensor  # [rows, _]
    last: Tensor  # [rows, _]: from `Teacher.last_of`
    positions: Tensor  # [rows]
    ahead: Tensor  # [rows]: how many depths can be checked from a row; 0 if not trained on
    in_answer: Tensor  # [rows]: whether the token that a row predicts first is part of an answer
    embedded: Tensor  # [rows, _]: the embedding of each row's next token or image row
    origins: Tensor | None = None  # [rows]: the first row of each row's text, to keep texts apart

    def to(self, device: torch.device) -> "Pack":
        return Pack(**{name: x.to(device) for name, x in vars(self).items() if x is not None})


class PackSource(Protocol):
    def shuffled(self, student: Student) -> Iterator[Pack]:
        """Packs to train on, without end."""

    def held_out(self, student: Student) -> Iterator[Pack]:
        """The same packs each time, of texts that `shuffled` never gives."""


class DatasetPacks:
    """Packs of the teacher's dataset."""

    def __init__(self, teacher: Teacher, seed: int) -> None:
        self._teacher, self._rng, dataset = teacher, Random(seed), teacher.dataset
        self._held_out = dataset.sample(min(_HELD_OUT_TOKENS, dataset.tokens // 20 + 1))

    def shuffled(self, student: Student) -> Iterator[Pack]:
        dataset = self._teacher.dataset
        indexes = [index for index in range(len(dataset)) if index not in self._held_out] or [0]
        mean_length = dataset.tokens / len(dataset)
        count = max(1, round(_PACK_TOKENS / mean_length))
        while True:
            self._rng.shuffle(indexes)
            for start in range(0, len(indexes), count):
                examples = [dataset[index] for index in indexes[start : start + count]]
                yield pack(examples, self._teacher, student, self._rng)

    def held_out(self, student: Student) -> Iterator[Pack]:
        for index in self._held_out:
            yield pack([self._teacher.dataset[index]], self._teacher, student, None)


def pack(examples: list[Example], teacher: Teacher, student: Student, rng: Random | None) -> Pack:
    """With `rng`, positions may leap forward within a prompt, as if it were longer."""
    examples = [_shortened(example) for example in examples]
    steps, ahead = [], []
    for example in examples:
        rows = np.arange(len(example.states))
        steps.append(np.ones_like(rows))
        if rng and rng.random() < 0.5:
            leap = int(example.answers.argmax() * rng.uniform(0.5, 0.9))
            steps[-1][leap] += rng.randrange(_MAX_LEAP)
        ahead.append(np.where(rows < example.start, 0, rows[::-1]))

    def joined(arrays: Sequence[np.typing.NDArray[np.generic]]) -> Tensor:
        return torch.from_numpy(np.concatenate(arrays))

    return Pack(
        embedded=torch.cat([student.embedded(example) for example in examples]),
        tokens=joined([examples[0].tokens[:1], *(example.tokens[1:] for example in examples)]),
        taps=torch.cat([teacher.taps_of(e, student.spec) for e in examples]) / student.tap_scale,
        last=torch.cat([teacher.last_of(example) for example in examples]),
        positions=joined(steps).cumsum(0) - 1,
        ahead=joined(ahead),
        in_answer=joined([np.append(example.answers[2:], False) for example in examples]),
    )


def _shortened(example: Example) -> Example:
    cut = len(example.states) - _MAX_ROWS
    if cut <= 0:
        return example
    kept = np.r_[0, cut + 1 : len(example.tokens)]  # Row 0 stays, since it is the attention sink.
    arrays = example.tokens[kept], example.states[kept[:-1]]
    start, rows = max(1, example.start - cut), example.image_rows > cut
    images = example.image_rows[rows] - cut, example.embeddings[rows]
    return Example(*arrays, start, example.answers[kept], *images)
