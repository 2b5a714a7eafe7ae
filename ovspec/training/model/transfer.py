"""Carries a head over from another model, its sibling.

Most of what a head knows is about text, not about its target, and a small model's text is cheap.
Only three linear maps tie it to a target: from the taps, from the embedding, and to the output
layer. Least squares finds each of them for the new one, the last two from the tokens that both
vocabularies have.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
import torch
from torch import Tensor

from ovspec import OvspecError, SchedulerConfig
from ovspec.training.data.dataset import Dataset, Example, narrow
from ovspec.training.data.scripts import processor_for
from ovspec.training.model import algebra
from ovspec.training.model.teacher import EmbeddingAndLmHead, Teacher, floats
from ovspec.training.model.vocabulary_map import VocabularyMap
from ovspec_conversion.specs.head import HeadSpec, d2t_of
from ovspec_conversion.specs.target import read_target
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.placement import ModelRef

SAMPLE_TOKENS = 36_000
_TAPS_RIDGE, _TABLE_RIDGE = 0.05, 0.001
LEAST_COVERAGE = 0.25  # the share of the sibling's tokens that the target must have too


@dataclass(frozen=True)
class Sibling:
    target: Path
    head: HeadSpec  # with its taps filled in
    vocabulary: VocabularyMap

    @classmethod
    def of(cls, sibling: Path, head: HeadSpec, target: Path, name: str) -> Self:
        vocabulary = VocabularyMap(_token_texts(target), _token_texts(sibling))
        if vocabulary.coverage < LEAST_COVERAGE:
            raise OvspecError(
                f"{name} has another tokenizer, with only {vocabulary.coverage:.0%} of its tokens "
                f"in the target's; name a model with at least {LEAST_COVERAGE:.0%}."
            )
        if head.tap_norms:
            raise OvspecError(f"The head of {name} norms its taps, and cannot be carried over.")
        return cls(sibling, head, vocabulary)

    def label(self, dataset: Dataset, done: int) -> Iterator[Example]:
        """Runs the sibling over a sample of the dataset, skipping the first `done` examples. Yields
        each with the hidden states that the head's `fc` makes of the sibling's taps."""
        scheduling = SchedulerConfig(enable_prefix_caching=False)
        runner = load_target(ModelRef(self.target, place()), scheduling, self.head.taps or ())
        fc = floats(self.head.fc)
        for index in dataset.sample(SAMPLE_TOKENS)[done:]:
            example = dataset[index]
            tokens, ends = self.vocabulary.retokenize(example.tokens[:-1].tolist())
            tokens = tokens[: runner.limits.context]
            ends = ends[ends < len(tokens)]
            runner.admit(0, tokens, reuse=False)
            [output] = runner.forward([SequenceInput(0, 0, tokens)])
            assert output.hidden is not None
            hidden = narrow((floats(output.hidden[ends]) @ fc.T).numpy())
            runner.release(0)
            yield Example.of(example.tokens[: len(ends)].tolist(), hidden, example.start, [])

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

        rows, ids = self._shared(range(head.vocab_size))
        tables = teacher.tables.embedding()[ids], theirs.embedding(head)[rows]
        from_embedding = mapping(*tables, importance[ids])
        readers = {
            name: torch.cat([matrix[:, :-width] @ from_embedding.T, matrix[:, -width:]], 1).numpy()
            for name, matrix in ((name, floats(head.weights()[name])) for name in "qkv")
        }
        rows, ids = self._shared(head.target_ids.tolist())
        wanted = theirs.output_of(head)[rows]
        from_output = mapping(teacher.tables.output(ids), wanted - wanted.mean(0), importance[ids])
        same = self.vocabulary.is_identity and len(importance) == head.vocab_size
        draft_ids = torch.from_numpy(head.target_ids) if same else teacher.draft_ids()
        return head.changed(
            **readers,
            fc=(algebra.regress(pairs(), _TAPS_RIDGE).T / scale).numpy(),
            embedding=None,
            embedding_norm=np.ones(len(from_embedding), np.float32),
            output=None,
            output_projection=from_output.T.numpy(),
            taps=teacher.taps,
            vocab_size=len(importance),
            d2t=d2t_of(draft_ids.numpy()),
        )

    def _shared(self, tokens: Iterable[int]) -> tuple[Tensor, Tensor]:
        """The indexes of those of the sibling's `tokens` that the target has, and its ids."""
        shared = self.vocabulary.shared
        found = [(row, shared[token]) for row, token in enumerate(tokens) if token in shared]
        rows, ids = torch.tensor(found).T
        return rows, ids


def _token_texts(target: Path) -> list[bytes]:
    spec = read_target(target)
    vocabulary = processor_for(target, spec.context).vocabulary
    return [vocabulary.bytes_of(token) for token in range(spec.vocab_size)]
