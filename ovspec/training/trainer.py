"""Improves a head on a corpus, one step at a time."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from threading import Lock

import torch
import torch.nn.functional as F
from torch import Tensor

from ovspec.training.hardware import Hardware
from ovspec.training.model.head import Level
from ovspec.training.model.packs import Pack, PackSource
from ovspec.training.model.student import Student
from ovspec.training.model.teacher import TargetLogits, Teacher
from ovspec.training.muon import Muon
from ovspec_conversion.specs.head import HeadSpec

DEPTH = 4
_TEACHER_TEMPERATURE = 0.7  # Acceptance depends most on the target's top tokens.
_PROMPT_WEIGHT = 0.5
_DEEP_SHARE = 0.7  # the share of correct predictions that are continued to the next depth
_PATIENCE = 0.35  # See `_loss`.
_ALIGNMENT = 8  # A GPU's fast matrix products need rows of a multiple of this.


@dataclass(frozen=True)
class Recipe:
    """The sizes that depend on the hardware's speed. The defaults are for a CPU."""

    step_tokens: int = 1800
    # The loss sees the commonest tokens, those in the pack, and a few more at random.
    common_tokens: int = 2048
    random_tokens: int = 400
    muon_iterations: int = 3  # The usual five would take a CPU as long as the gradient does.


def schedule(share: float) -> float:
    """The learning rate as a share of its peak, when `share` of the fitting is done."""
    return max(0, min(0.1 + share / 0.02, 1, (1 - share) / 0.7))


class Trainer:
    def __init__(
        self,
        head: HeadSpec,
        teacher: Teacher,
        hardware: Hardware,
        source: PackSource,
        recipe: Recipe | None = None,
    ) -> None:
        self.student = student = Student(head, teacher, hardware.device)
        self.trained_tokens = 0
        self._hardware, self._source, self._recipe = hardware, source, recipe or Recipe()
        self._packs, self._taking = source.shuffled(student), Lock()

        # A pack's operations are too small to keep a CPU's threads busy, so two packs run at once.
        threads = torch.get_num_threads()
        self._lanes = min(2, threads) if hardware.device.type == "cpu" else 1
        self._pool = ThreadPoolExecutor(
            self._lanes, initializer=torch.set_num_threads, initargs=(threads // self._lanes,)
        )

        device, weights = hardware.device, student.weights.values()
        matrices = [weight for weight in weights if weight.ndim == 2]
        self._muon = Muon(matrices, self._recipe.muon_iterations)
        norms = [weight for weight in weights if weight.ndim == 1]
        self._adam = torch.optim.AdamW(norms, betas=(0.9, 0.95), weight_decay=0)
        self._ids = student.ids.to(device)
        self._target_logits = TargetLogits(teacher.tables, student.ids, device)
        self._vocab_size = len(teacher.frequency)
        frequency = teacher.frequency[student.ids].to(device)
        common = min(self._recipe.common_tokens, len(frequency))
        self._common = frequency >= frequency.topk(common).values[-1]
        self._frequency = frequency

    def step(self, rate: float) -> float:
        """Makes one update. Returns the mean loss per token."""
        before = self.trained_tokens
        ends = [before + self._recipe.step_tokens] * self._lanes
        total = sum(self._pool.map(self._add_gradients, ends))
        with self._hardware.precision():
            self._muon.step(rate)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        self._adam.zero_grad()
        return total / (self.trained_tokens - before)

    def agreement(self) -> list[float]:
        """By depth, how often the head guesses a held-out answer's token after right guesses."""
        student, hits, tries = self.student, [0] * DEPTH, [0] * DEPTH
        for texts in self._source.held_out(student):
            texts = texts.to(self._hardware.device)
            roots = (texts.in_answer & (texts.ahead > 0)).nonzero()[:, 0]
            with torch.no_grad(), self._hardware.precision():
                level = self._first(texts, roots)
                for depth in range(1, DEPTH + 1):
                    guesses = student.logits(student.head.output(level), student.rows).argmax(1)
                    right = self._ids[guesses] == texts.tokens[level.roots + depth + 1]
                    hits[depth - 1] += int(right.sum())
                    tries[depth - 1] += len(right)
                    right &= texts.ahead[level.roots] > depth
                    if not len(kept := right.nonzero()[:, 0]):
                        break
                    level = student.head.next_level(level, kept, texts.tokens, texts.positions)
        return [hit / max(count, 1) for hit, count in zip(hits, tries, strict=True)]

    def _add_gradients(self, end: int) -> float:
        """Takes packs until `end` tokens have been trained on. Returns the sum of their losses."""
        device = self._hardware.device
        total = torch.zeros((), device=device)
        while True:
            with self._taking:
                if self.trained_tokens >= end:
                    return total.item()
                texts = next(self._packs)
                self.trained_tokens += len(texts.taps)
            with self._hardware.precision():
                loss = self._loss(texts.to(device))
            (loss / self._recipe.step_tokens).backward()
            total += loss.detach()

    def _loss(self, texts: Pack) -> Tensor:
        """Like cross-entropy against the target, but (1 - p^k) / k in place of -log p.

        This bounds the loss on a token that could not have been predicted, so the head is not
        punished hard for copying from its context.
        """
        student = self.student
        columns, bias = self._candidates(texts)
        rows, ids = student.rows.index_select(0, columns), self._ids[columns]
        wanted = self._target_logits(texts.last, columns) / _TEACHER_TEMPERATURE
        wanted = (wanted + bias).softmax(1)
        weights = torch.where(texts.in_answer, 1.0, _PROMPT_WEIGHT)

        roots = texts.ahead.nonzero()[:, 0]
        level = self._first(texts, roots)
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
            if level.depth == DEPTH or not len(kept := going.nonzero()[:, 0]):
                return total
            level = student.head.next_level(level, kept, texts.tokens, texts.positions)

    def _candidates(self, texts: Pack) -> tuple[Tensor, Tensor]:
        """A sampled softmax: returns some draft ids, and for each row a bias on their logits that
        corrects for each id's probability of being sampled."""
        length, device = len(texts.taps), texts.taps.device
        first = torch.full((self._vocab_size,), length + 1, device=device)
        first.scatter_reduce_(0, texts.tokens, torch.arange(length + 1, device=device), "amin")
        first = first[self._ids]
        rare = (self._frequency * ~self._common).sum().clamp(1e-9)
        drawn = self._frequency * self._recipe.random_tokens / rare
        lucky = torch.rand_like(drawn) < -(-drawn).expm1()
        columns = (self._common | lucky | (first <= length)).nonzero()[:, 0]
        count = len(columns)
        columns = F.pad(columns, (0, -count % _ALIGNMENT))

        # A text repeats its tokens, so only about half of its rows count as independent draws.
        prob = -(-drawn - self._frequency * length / 2).expm1()[columns]
        certain = self._common[columns] | (
            first[columns] <= torch.arange(length, device=device)[:, None]
        )
        bias = torch.where(certain, 0.0, -prob.log())
        bias[:, count:] = -1e4
        return columns, bias

    def _first(self, texts: Pack, roots: Tensor) -> Level:
        head = self.student.head
        return head.first(texts.taps, texts.embedded, texts.positions, roots, texts.origins)
