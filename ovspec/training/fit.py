"""Fits a new head to a corpus."""

from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from ovspec.training.corpus import Corpus, Example
from ovspec.training.model import MATRICES, NORMS, Head
from ovspec.training.muon import Muon
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.files import read_json
from ovspec_conversion.head import HeadSpec, Weight
from ovspec_conversion.ir import read_ir
from ovspec_conversion.passes import structure
from ovspec_conversion.target import read_target

DEPTH = 3
DRAFT_VOCABULARY = 8192
_HEAD_DIM = 64
_RATE = 3e-3
_STEP_TOKENS = 2048
_DEEP_SHARE = 0.25  # of the slots, from which drafting is unrolled
_TEACHER_TEMPERATURE = 0.7  # Acceptance depends most on the target's top tokens.
_HELD_OUT = 48  # examples, at most


class Fitter:
    def __init__(self, target: Path, taps: tuple[int, ...], corpus: Corpus, seed: int) -> None:
        if len(corpus) < 2:
            raise OvspecError("The time was too short to write any text; raise --minutes.")
        self._corpus = corpus
        self._rng = Random(seed)
        self._queue: list[int] = []
        # Spread over the corpus, whose first examples are the ones that finished soonest.
        self._held_out = range(0, len(corpus), max(20, len(corpus) // _HELD_OUT))

        spec = _new_head(target, taps, corpus, seed)
        self._tap_width = spec.fc.shape[1]
        self._norm_eps = spec.norm_eps
        self._target_norm = torch.tensor(spec.output_norm)
        self._target_ids = torch.tensor(spec.target_ids)
        self.head = Head(spec, self._channel_sizes())
        self._muon = Muon(self.head.weights[name] for name in MATRICES)
        norms = [self.head.weights[name] for name in NORMS]
        self._adam = torch.optim.AdamW(norms, betas=(0.9, 0.95), weight_decay=0)

    def step(self, progress: float) -> float:
        """One update; returns its loss. `progress` runs from 0 to 1 over the time allowed."""
        self.head.zero_grad()
        tokens, total = 0, 0.0
        while tokens < _STEP_TOKENS:
            example = self._next_example()
            loss = self._loss(example)
            (loss / _STEP_TOKENS).backward()
            total += loss.item()
            tokens += len(example.states)
        torch.nn.utils.clip_grad_norm_(self.head.parameters(), 1.0)
        rate = _RATE * min(0.1 + progress / 0.02, 1.0, (1 - progress) / 0.7)
        self._muon.step(rate)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        return total / tokens

    def agreement(self) -> list[float]:
        """How often the head's top token is the target's on held-out text, at each depth.

        Both are taken within the draft vocabulary, and each depth is given the true tokens before.
        """
        hits, count = torch.zeros(DEPTH), 0
        with torch.no_grad():
            for index in self._held_out:
                teacher, depths = self._unroll(self._corpus[index], share=1.0)
                best = F.linear(teacher, self.head.output).argmax(-1)
                for depth, (output, rows) in enumerate(depths):
                    hits[depth] += (
                        F.linear(output, self.head.output).argmax(-1) == best[rows]
                    ).sum()
                count += len(depths[0][1])
        return (hits / max(count, 1)).tolist()

    def state(self) -> dict[str, Any]:
        head, adam = self.head.state_dict(), self._adam.state_dict()
        return {"head": head, "adam": adam, "momenta": self._muon.momenta}

    def restore(self, state: dict[str, Any]) -> None:
        self.head.load_state_dict(state["head"])
        self._adam.load_state_dict(state["adam"])
        self._muon.momenta = state["momenta"]

    def _loss(self, example: Example) -> Tensor:
        """Summed over tokens: the target's distribution, and its hidden state as a regulariser."""
        teacher, depths = self._unroll(example, _DEEP_SHARE)
        wanted = F.linear(teacher / _TEACHER_TEMPERATURE, self.head.output).softmax(-1)
        output, rows = (torch.cat(parts) for parts in zip(*depths, strict=True))
        logits = F.linear(output, self.head.output)
        distance = F.smooth_l1_loss(output, teacher[rows], reduction="sum") / output.shape[1]
        return F.cross_entropy(logits, wanted[rows], reduction="sum") + distance

    def _unroll(self, example: Example, share: float) -> tuple[Tensor, list[tuple[Tensor, Tensor]]]:
        """The target's normed outputs, and by depth, the head's with the rows they should equal."""
        states = torch.from_numpy(example.states).float()
        taps, last = states[:, : self._tap_width], states[example.start :, self._tap_width :]
        teacher = F.rms_norm(last, last.shape[-1:], self._target_norm, self._norm_eps)
        rows = torch.arange(max(len(teacher) - DEPTH, 0))
        deep = rows[torch.rand(len(rows)) < share]
        outputs = self.head(taps, torch.from_numpy(example.tokens), example.start + deep, DEPTH)
        # Slot i has read token i + 1, so it stands where the target does at position i + 1.
        depths = [(outputs[0][example.start + rows], rows + 1)]
        return teacher, depths + [(outputs[d], deep + d + 1) for d in range(1, DEPTH)]

    def _next_example(self) -> Example:
        if not self._queue:
            self._queue = [i for i in range(len(self._corpus)) if i not in self._held_out]
            self._rng.shuffle(self._queue)
        return self._corpus[self._queue.pop()]

    def _channel_sizes(self) -> Tensor:
        """A few channels of the taps are hundreds of times larger than the rest."""
        # Not at the first position, where they are larger again.
        taps = [self._corpus[index].states[1:, : self._tap_width] for index in self._held_out]
        return torch.from_numpy(np.concatenate(taps)).float().square().mean(0).sqrt().clamp(1e-6)


def _new_head(target: Path, taps: tuple[int, ...], corpus: Corpus, seed: int) -> HeadSpec:
    spec, config, model = read_target(target), read_json(target / "config.json"), read_ir(target)
    counts = np.zeros(spec.vocab_size, np.int64)
    for tokens in corpus.texts():
        np.add.at(counts, tokens, 1)
    ids = np.sort(np.argsort(-counts, kind="stable")[:DRAFT_VOCABULARY])

    hidden = spec.hidden_size
    heads = max(hidden // _HEAD_DIM, 1)
    kv_heads = max(n for n in range(1, 5) if heads % n == 0)
    queries, keys, inner = heads * _HEAD_DIM, kv_heads * _HEAD_DIM, hidden * 8 // 3
    rng = np.random.default_rng(seed)

    def matrix(outputs: int, inputs: int) -> Weight:
        return rng.normal(0, 0.5 / inputs**0.5, (outputs, inputs)).astype(np.float32)

    ones = np.ones(hidden, np.float32)
    return HeadSpec(
        tap_norms=(),
        fc=matrix(hidden, hidden * len(taps)),
        embedding=structure.evaluate(structure.embedding(model).input_value(0)),
        embedding_norm=ones,
        hidden_norm=ones,
        q=matrix(queries, 2 * hidden),
        k=matrix(keys, 2 * hidden),
        v=matrix(keys, 2 * hidden),
        o=matrix(hidden, queries),
        mlp_norm=ones,
        gate=matrix(inner, hidden),
        up=matrix(inner, hidden),
        down=matrix(hidden, inner),
        output_norm=structure.final_norm(model),
        output=structure.evaluate(structure.output_layer(model).input_value(1), ids),
        d2t=ids - np.arange(len(ids)),
        head_dim=_HEAD_DIM,
        # Far above the lengths trained on, so that longer texts look familiar.
        rope_theta=100_000.0,
        norm_eps=config.get("rms_norm_eps", 1e-6),
        taps=taps,
        vocab_size=spec.vocab_size,
        trained_for=structure.fingerprint(model),
    )
