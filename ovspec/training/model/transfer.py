"""Carries a head over from another model with the same tokenizer.

Most of what a head knows is about text, not about its target, and a small model's text is cheap.
Only three linear maps tie it to a target: from the taps, from the embedding, and to the output
layer. Least squares finds each of them for the new one.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from ovspec import OvspecError, SchedulerConfig
from ovspec.training.data.dataset import Dataset, Example
from ovspec.training.model import algebra
from ovspec.training.model.teacher import EmbeddingAndLmHead, Teacher, floats
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.inputs import text
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef

SAMPLE_TOKENS = 36_000
_TAPS_RIDGE, _TABLE_RIDGE = 0.05, 0.001


@dataclass(frozen=True)
class Sibling:
    target: Path
    head: HeadSpec  # with its taps filled in

    def check(self, target: Path, name: str) -> None:
        ours, theirs = (text.read_tokenizer(each).get_vocab() for each in (target, self.target))
        # A vision model adds a few tokens to those of the model that it was made from.
        fits = read_target(target).vocab_size >= self.head.vocab_size
        if not (theirs.items() <= ours.items() and fits):
            raise OvspecError(f"{name} has another tokenizer; name a model of the same family.")
        if self.head.tap_norms:
            raise OvspecError(f"The head of {name} norms its taps, and cannot be carried over.")

    def label(self, dataset: Dataset, done: int) -> Iterator[Example]:
        """Runs the sibling over a sample of the dataset, skipping the first `done` examples. Yields
        each with the hidden states that the head's `fc` makes of the sibling's taps."""
        scheduling = SchedulerConfig(enable_prefix_caching=False)
        runner = load_target(ModelRef(self.target, place()), scheduling, self.head.taps or ())
        fc = floats(self.head.fc)
        for index in dataset.sample(SAMPLE_TOKENS)[done:]:
            example = dataset[index]
            ids = example.tokens[:-1][: runner.limits.context]
            tokens = np.where(ids < self.head.vocab_size, ids, 0).tolist()
            runner.admit(0, tokens, reuse=False)
            [output] = runner.forward([SequenceInput(0, 0, tokens)])
            assert output.hidden is not None
            hidden = (floats(output.hidden) @ fc.T).numpy()
            runner.release(0)
            yield Example.of(tokens, hidden, example.start, [])

    def transplant(self, teacher: Teacher, labels: Dataset) -> HeadSpec:
        head, theirs, importance = self.head, EmbeddingAndLmHead(self.target), teacher.importance
        scale, width = teacher.tap_scale(), head.hidden_size

        def pairs() -> Iterator[tuple[Tensor, Tensor]]:
            for number, index in enumerate(teacher.dataset.sample(SAMPLE_TOKENS)[: len(labels)]):
                hidden = floats(labels[number].states)
                taps = teacher.taps_of(teacher.dataset[index])[: len(hidden)] / scale
                # The head norms its hidden state, so weight down rows whose state is huge.
                sizes = hidden.square().mean(1, keepdim=True).sqrt()
                weights = (sizes.median() / sizes).clamp(max=1)
                start = labels[number].start if number else 0
                yield (taps * weights)[start:], (hidden * weights)[start:]

        def mapping(ours: Tensor, wanted: Tensor, weights: Tensor) -> Tensor:
            own, cross = algebra.moment(ours, ours, weights), algebra.moment(ours, wanted, weights)
            return algebra.solve(own, cross, _TABLE_RIDGE)

        shared = slice(head.vocab_size)
        tables = teacher.tables.embedding()[shared], theirs.embedding(head)
        from_embedding = mapping(*tables, importance[shared])
        readers = {
            name: torch.cat([matrix[:, :-width] @ from_embedding.T, matrix[:, -width:]], 1).numpy()
            for name, matrix in ((name, floats(head.weights()[name])) for name in "qkv")
        }
        ids = torch.from_numpy(head.target_ids)
        wanted = theirs.output_of(head)
        from_output = mapping(teacher.tables.output(ids), wanted - wanted.mean(0), importance[ids])
        draft_ids = ids if len(importance) == head.vocab_size else teacher.draft_ids()
        return head.changed(
            **readers,
            fc=(algebra.regress(pairs(), _TAPS_RIDGE).T / scale).numpy(),
            embedding=None,
            embedding_norm=np.ones(len(from_embedding), np.float32),
            output=None,
            output_projection=from_output.T.numpy(),
            taps=teacher.taps,
            vocab_size=len(importance),
            d2t=draft_ids.numpy() - np.arange(len(draft_ids)),
        )
