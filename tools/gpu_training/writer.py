"""Continuous batching over many lanes, each of which follows a script.

A lane takes one token a step, given or sampled. That gives every step the same shape, and should
cost little more than a prefill would, since a thousand lanes fill the GPU.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray

from ovspec.training.data.scripts import Script, Scripts
from ovspec.training.data.template import Slot, Step
from ovspec_pipelines.inputs.processor import ids_of
from tools.gpu_training.attention import PAGE
from tools.gpu_training.corpus import DeviceCorpus, Text
from tools.gpu_training.stepper import Stepper
from tools.gpu_training.target import Target


@dataclass
class _Lane:
    steps: Iterator[Step]  # those not yet begun
    preamble: int
    shared_pages: int
    slot: Slot | None = None


class Writer:
    def __init__(
        self,
        target: Target,
        scripts: Scripts,
        feed: Iterator[Script],
        corpus: DeviceCorpus,
        lanes: int,
        pages: int,
    ) -> None:
        self._target, self._scripts, self._feed, self._corpus = target, scripts, feed, corpus
        self._context = context = scripts.processor.context
        self._cache, self._free = target.new_cache(pages), list(range(pages))
        self._stepper = Stepper(target, self._cache, lanes, context, scripts.end_tokens)
        # The pages and the corpus's rows of each preamble, by its tokens.
        self._preambles: dict[tuple[int, ...], tuple[list[int], NDArray[np.int64]]] = {}
        self.cut_short = 0  # texts that were ended to free their pages

        self._tokens, self._rows = np.zeros((2, lanes, context), np.int64)
        self._answers = np.zeros((lanes, context), bool)
        # How many tokens are known, where the slot began, and its limits.
        self._known, self._begun, self._least, self._most = np.zeros((4, lanes), np.int64)
        self._held = np.zeros(lanes, np.int64)  # pages
        self._closes = np.zeros((1, target.spec.vocab_size), bool)  # by kind of slot, and token
        self._kinds, self._kind = {"": 0}, np.zeros(lanes, np.int64)
        self._lanes: dict[int, _Lane] = {}
        for lane in range(lanes):
            self._start(lane)

    @property
    def is_full(self) -> bool:
        return self._corpus.room < len(self._lanes) + self._context

    def step(self) -> None:
        self._take_pages()
        stepper, lanes = self._stepper, np.arange(len(self._lanes))
        at = stepper.positions
        stepper.tokens[:] = self._tokens[lanes, at]
        stepper.may_end[:] = self._known - self._begun >= self._least
        sampled, states = stepper.step()
        stepper.is_new[:] = False
        self._rows[lanes, at] = self._corpus.append(states)
        at += 1

        lanes = lanes[at == self._known]
        self._tokens[lanes, at[lanes]] = sampled = sampled[lanes]
        self._known[lanes] += 1
        written = (self._known - self._begun)[lanes]
        closed = self._closes[self._kind[lanes], sampled] & (written >= self._least[lanes])
        closed |= np.isin(sampled, list(self._scripts.end_tokens)) | (written >= self._most[lanes])
        for lane in lanes[closed].tolist():
            if not self._next_slot(lane):
                self._keep(lane)
                self._start(lane)

    def finish(self) -> None:
        """Keeps the unfinished texts."""
        for lane in self._lanes:
            self._keep(lane)

    def _start(self, lane: int) -> None:
        script, stepper = next(self._feed), self._stepper
        prompt = ids_of(script.steps[0][0])
        count = min(script.preamble, len(prompt) - 1) // PAGE
        pages, rows = self._preamble(tuple(prompt[: count * PAGE]))
        stepper.pages[lane, :count], self._rows[lane, : len(rows)] = pages, rows
        stepper.positions[lane], stepper.is_new[lane] = len(rows), True
        self._held[lane], self._known[lane], self._answers[lane] = count, 0, False
        self._lanes[lane] = _Lane(iter(script.steps), script.preamble, count)
        self._next_slot(lane)

    def _next_slot(self, lane: int) -> bool:
        """Adds the tokens that come before the lane's next slot. False if it has none that fits."""
        state, known, stepper = self._lanes[lane], int(self._known[lane]), self._stepper
        self._mark_answer(lane)
        if (step := next(state.steps, None)) is None:
            return False
        given, slot = ids_of(step[0]), step[1]
        if known and given and self._tokens[lane, known - 1] in self._scripts.end_tokens:
            known -= 1  # The chat template has its own end token.
        if (end := known + len(given)) >= self._context:
            return False
        self._tokens[lane, known:end] = given
        self._known[lane] = self._begun[lane] = end
        self._least[lane], self._most[lane] = slot.least, min(slot.most, self._context - end)
        self._kind[lane], state.slot = self._kind_of(slot.until), slot
        stepper.temperatures[lane] = slot.temperature
        stepper.penalties[lane] = slot.repetition_penalty
        return True

    def _mark_answer(self, lane: int) -> None:
        if (slot := self._lanes[lane].slot) and slot.is_answer:
            self._answers[lane, self._begun[lane] : self._known[lane]] = True

    def _keep(self, lane: int) -> None:
        """Moves the lane's text to the corpus, and frees its pages."""
        state, end = self._lanes[lane], self._stepper.positions[lane]
        self._mark_answer(lane)
        if (start := max(state.preamble, 1)) + 1 < end:
            tokens = self._tokens[lane, : end + 1].copy()
            answers = self._answers[lane, : end + 1].copy()
            self._corpus.all.append(Text(tokens, self._rows[lane, :end].copy(), start, answers))
        self._free += self._stepper.pages[lane, state.shared_pages : self._held[lane]].tolist()

    def _take_pages(self) -> None:
        """Gives a page to each lane that needs one. If too few are free, the longest texts end."""
        at = self._stepper.positions
        while len(needy := np.flatnonzero(at == self._held * PAGE)) > len(self._free):
            own = [self._held[lane] - state.shared_pages for lane, state in self._lanes.items()]
            assert max(own) > 1, "The cache is too small for so many lanes."
            self._keep(longest := int(np.argmax(own)))
            self._start(longest)
            self.cut_short += 1
        self._stepper.pages[needy, self._held[needy]] = [self._free.pop() for _ in needy]
        self._held[needy] += 1

    def _preamble(self, tokens: tuple[int, ...]) -> tuple[list[int], NDArray[np.int64]]:
        """Computes whole pages of tokens once, for all the texts that start with them."""
        if not tokens:
            return [], np.zeros(0, np.int64)
        if tokens not in self._preambles:
            device, pages = self._target.device, [self._free.pop() for _ in tokens[::PAGE]]
            table = np.zeros((len(tokens), self._stepper.pages.shape[1]), np.int32)
            table[:, : len(pages)] = pages
            inputs = (torch.tensor(x, device=device) for x in (tokens, range(len(tokens)), table))
            ids, positions, own_pages = inputs
            _, states = self._target.forward(ids, positions, own_pages, self._cache)
            self._preambles[tokens] = pages, self._corpus.append(states)
        return self._preambles[tokens]

    def _kind_of(self, until: str) -> int:
        if until not in self._kinds:
            closes = np.isin(np.arange(self._closes.shape[1]), list(self._scripts.closers(until)))
            self._kinds[until], self._closes = len(self._closes), np.vstack([self._closes, closes])
        return self._kinds[until]
