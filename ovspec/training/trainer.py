"""Improves a head on a corpus, one step at a time."""

from collections.abc import Iterator
from random import Random

import torch
from torch import Tensor

from ovspec.training.hardware import Hardware
from ovspec.training.model.packs import Pack, pack
from ovspec.training.model.student import Student
from ovspec.training.model.teacher import Teacher
from ovspec.training.muon import Muon
from ovspec_conversion.specs.head import HeadSpec

DEPTH = 4
_STEP_TOKENS = 1800
_PACK_TOKENS = 440
_HELD_OUT_TOKENS = 8000
_TEACHER_TEMPERATURE = 0.7  # Acceptance depends most on the target's top tokens.
_PROMPT_WEIGHT = 0.5
_DEEP_SHARE = 0.7  # the share of correct predictions that are continued to the next depth
_PATIENCE = 0.35  # See `_loss`.

# The loss sees the commonest tokens, those in the pack, and a few more at random.
_COMMON, _RANDOM = 2048, 400


class Trainer:
    def __init__(self, head: HeadSpec, teacher: Teacher, hardware: Hardware, seed: int) -> None:
        self.student = student = Student(head, teacher, hardware.device)
        self.trained_tokens = 0
        self._teacher, self._hardware, self._rng = teacher, hardware, Random(seed)
        dataset = teacher.dataset
        self._held_out = dataset.sample(min(_HELD_OUT_TOKENS, dataset.tokens // 20 + 1))
        self._packs = self._shuffled()

        device, weights = hardware.device, student.weights.values()
        self._muon = Muon(weight for weight in weights if weight.ndim == 2)
        norms = [weight for weight in weights if weight.ndim == 1]
        self._adam = torch.optim.AdamW(norms, betas=(0.9, 0.95), weight_decay=0)
        self._ids = student.ids.to(device)
        self._target_rows = teacher.tables.output(student.ids).to(device)
        self._vocab_size = len(teacher.frequency)
        frequency = teacher.frequency[student.ids].to(device)
        self._common = frequency >= frequency.topk(min(_COMMON, len(frequency))).values[-1]
        self._frequency = frequency

    def step(self, rate: float) -> float:
        """Makes one update. Returns the mean loss per token."""
        tokens, total = 0, 0.0
        while tokens < _STEP_TOKENS:
            texts = next(self._packs)
            with self._hardware.precision():
                loss = self._loss(texts)
            (loss / _STEP_TOKENS).backward()
            total += loss.item()
            tokens += len(texts.taps)
        with self._hardware.precision():
            self._muon.step(rate)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._adam.zero_grad()
        self.trained_tokens += tokens
        return total / tokens

    def agreement(self) -> list[float]:
        """By depth, how often the head guesses a held-out answer's token after right guesses."""
        student, hits, tries = self.student, [0] * DEPTH, [0] * DEPTH
        for index in self._held_out:
            texts = self._pack([index], None)
            roots = (texts.in_answer & (texts.ahead > 0)).nonzero()[:, 0]
            with torch.no_grad(), self._hardware.precision():
                level = student.head.first(texts.taps, texts.embedded, texts.positions, roots)
                for depth in range(1, DEPTH + 1):
                    guesses = student.logits(student.head.output(level), student.rows).argmax(1)
                    right = self._ids[guesses] == texts.tokens[level.roots + depth + 1]
                    hits[depth - 1] += int(right.sum())
                    tries[depth - 1] += len(right)
                    right &= texts.ahead[level.roots] > depth
                    if not right.any():
                        break
                    level = student.head.next_level(level, right, texts.tokens, texts.positions)
        return [hit / max(count, 1) for hit, count in zip(hits, tries, strict=True)]

    def _loss(self, texts: Pack) -> Tensor:
        """Like cross-entropy against the target, but (1 - p^k) / k in place of -log p.

        This bounds the loss on a token that could not have been predicted, so the head is not
        punished hard for copying from its context.
        """
        student = self.student
        columns, bias = self._candidates(texts)
        rows, ids = student.rows[columns], self._ids[columns]
        wanted = (texts.last @ self._target_rows[columns].T).float() / _TEACHER_TEMPERATURE
        wanted = (wanted + bias).softmax(1)
        weights = torch.where(texts.in_answer, 1.0, _PROMPT_WEIGHT)

        roots = texts.ahead.nonzero()[:, 0]
        level = student.head.first(texts.taps, texts.embedded, texts.positions, roots)
        total = torch.zeros((), device=roots.device)
        while True:
            # The head's row i has read token i + 1, so it is matched with the target's row i + 1.
            at = level.roots + level.depth
            logits = student.logits(student.head.output(level), rows)
            scores = (logits + bias[at]).log_softmax(1)
            losses = (wanted[at] * -(_PATIENCE * scores).expm1()).sum(1) / _PATIENCE
            total = total + (losses * weights[level.roots]).sum()

            # A deeper guess matters only after right ones.
            going = ids[logits.detach().argmax(1)] == texts.tokens[at + 1]
            going &= texts.ahead[level.roots] > level.depth
            going &= torch.rand_like(losses) < _DEEP_SHARE
            if level.depth == DEPTH or not going.any():
                return total
            level = student.head.next_level(level, going, texts.tokens, texts.positions)

    def _candidates(self, texts: Pack) -> tuple[Tensor, Tensor]:
        """A sampled softmax: returns some draft ids, and for each row a bias on their logits that
        corrects for each id's probability of being sampled."""
        length, device = len(texts.taps), texts.taps.device
        first = torch.full((self._vocab_size,), length + 1, device=device)
        first.scatter_reduce_(0, texts.tokens, torch.arange(length + 1, device=device), "amin")
        first = first[self._ids]
        drawn = self._frequency * _RANDOM / (self._frequency * ~self._common).sum().clamp(1e-9)
        lucky = torch.rand_like(drawn) < -(-drawn).expm1()
        columns = (self._common | lucky | (first <= length)).nonzero()[:, 0]

        # A text repeats its tokens, so only about half of its rows count as independent draws.
        prob = -(-drawn - self._frequency * length / 2).expm1()[columns]
        certain = self._common[columns] | (
            first[columns] <= torch.arange(length, device=device)[:, None]
        )
        return columns, torch.where(certain, 0.0, -prob.log())

    def _shuffled(self) -> Iterator[Pack]:
        dataset = self._teacher.dataset
        indexes = [index for index in range(len(dataset)) if index not in self._held_out] or [0]
        mean_length = dataset.tokens / len(dataset)
        count = max(1, round(_PACK_TOKENS / mean_length))
        while True:
            self._rng.shuffle(indexes)
            for start in range(0, len(indexes), count):
                yield self._pack(indexes[start : start + count], self._rng)

    def _pack(self, indexes: list[int], rng: Random | None) -> Pack:
        examples = [self._teacher.dataset[index] for index in indexes]
        return pack(examples, self._teacher, self.student, rng).to(self._hardware.device)
