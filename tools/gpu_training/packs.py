"""Packs of thousands of rows, gathered on the GPU from a DeviceCorpus."""

from collections.abc import Iterable, Iterator
from random import Random

import numpy as np
import torch
import torch.nn.functional as F

from ovspec.training.model.packs import Pack
from ovspec.training.model.student import Student
from ovspec.training.model.teacher import Teacher
from tools.gpu_training.corpus import DeviceCorpus, Text

_ROWS = 3072
_HELD_OUT_TOKENS = 60_000
_WHOLE_SHARE = 0.3  # the share of texts that keep their preamble, on which nothing is trained
_JOINED_SHARE = 0.25  # the share of packs that are read as one text, to practise a long context


class DevicePacks:
    def __init__(self, corpus: DeviceCorpus, teacher: Teacher, seed: int) -> None:
        self._corpus, self._teacher, self._rng = corpus, teacher, Random(seed)
        texts = self._rng.sample(corpus.all, len(corpus))
        count = max(1, min(len(texts) // 20, len(texts) * _HELD_OUT_TOKENS // corpus.tokens))
        self._held_out, self._held_packs = texts[:count], list[Pack]()
        self._groups = self._epochs(texts[count:])

    def renew(self) -> None:
        """For when the corpus has been written anew. `held_out` must have been read before."""
        assert self._held_packs
        self._groups = self._epochs(self._corpus.all)

    def shuffled(self, student: Student) -> Iterator[Pack]:
        while True:
            yield self._pack(next(self._groups), student, self._rng.random() < _JOINED_SHARE)

    def held_out(self, student: Student) -> Iterator[Pack]:
        if not self._held_packs:
            groups = _grouped((text, True) for text in self._held_out)
            self._held_packs = [self._pack(group, student, joined=False) for group in groups]
        return iter(self._held_packs)

    def _epochs(self, texts: list[Text]) -> Iterator[list[tuple[Text, bool]]]:
        rng = self._rng
        while True:
            order = rng.sample(texts, len(texts))
            yield from _grouped((text, rng.random() < _WHOLE_SHARE) for text in order)

    def _pack(self, group: list[tuple[Text, bool]], student: Student, joined: bool) -> Pack:
        columns, origin = [], 0
        for text, whole in group:
            length = len(text.rows)
            # Row 0 stays, since it is the attention sink.
            at = np.arange(length) if whole else np.r_[0, text.start : length]
            ahead = np.where(at < text.start, 0, length - 1 - at)
            in_answer = np.append(text.answers[2:], False)[at]
            origins = np.full(len(at), origin)
            columns.append([text.rows[at], text.tokens[at + 1], at, ahead, in_answer, origins])
            origin += len(at)
        device, tables = student.rows.device, self._teacher.tables
        table = torch.from_numpy(np.concatenate(columns, 1)).to(device)
        rows, following, positions, ahead_, in_answer_, origins_ = table
        taps, last = self._corpus.states(rows).tensor_split([-len(tables.norm)], 1)
        return Pack(
            tokens=F.pad(following, (1, 0), value=int(group[0][0].tokens[0])),
            taps=taps / student.tap_scale.to(device),
            last=F.rms_norm(last, tables.norm.shape, tables.norm.to(device), tables.norm_eps),
            positions=torch.arange(origin, device=device) if joined else positions,
            ahead=ahead_,
            in_answer=in_answer_.bool(),
            embedded=student.head.embed(following),
            origins=None if joined else origins_,
        )


def _grouped(texts: Iterable[tuple[Text, bool]]) -> Iterator[list[tuple[Text, bool]]]:
    group, rows = [], 0
    for text, whole in texts:
        group.append((text, whole))
        rows += len(text.rows) - (0 if whole else text.start)
        if rows >= _ROWS:
            yield group
            group, rows = [], 0
    if group:
        yield group
