"""What a head learns from: the target's embedding and output layer, and its generated text."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor

from ovspec.training.data.dataset import Corpus, Example
from ovspec_conversion.graph import matching
from ovspec_conversion.specs.head import HeadSpec, d2t_of
from ovspec_conversion.specs.target import read_decoder, read_target
from ovspec_conversion.storage.ir import read_ir

DRAFT_VOCABULARY = 32768
_SCALE_TOKENS = 4000


class EmbeddingAndLmHead:
    """A target's embedding, final norm and output layer."""

    def __init__(self, target: Path) -> None:
        self._folder = target
        self._model = model = read_ir(target)
        self.norm = torch.from_numpy(matching.final_norm(model))
        self.norm_eps: float = read_decoder(target).norm_eps
        self.logit_scale, self.logit_cap = matching.logit_scale_and_cap(model)
        self.fingerprint = matching.fingerprint(model)

    def embedding(self, head: HeadSpec | None = None) -> Tensor:
        """The RMS-normed embedding table. Given a head, the table as that head's Q, K and V read
        it."""
        if head is None or head.embedding is None:
            table = matching.evaluate(matching.embedding_table(self._folder))
        else:
            table = head.embedding.astype(np.float32)
        eps = head.norm_eps if head else self.norm_eps
        normed = F.rms_norm(torch.from_numpy(table), table.shape[-1:], eps=eps)
        return normed.mul_(floats(head.embedding_norm)) if head else normed

    def rows(self, ids: Tensor) -> Tensor:
        """The output layer's rows for `ids`."""
        weights = matching.output_layer(self._model).input_value(1)
        return torch.from_numpy(matching.evaluate(weights, ids.numpy()))

    def output(self, ids: Tensor) -> Tensor:
        """Those rows less their mean, which changes no probability."""
        rows = self.rows(ids)
        return rows.sub_(rows.mean(0))

    def output_of(self, head: HeadSpec) -> Tensor:
        if head.output is not None:
            return floats(head.output)
        rows = self.output(torch.from_numpy(head.target_ids)).numpy()
        return floats(head.output_from(rows))

    def completed(self, head: HeadSpec) -> HeadSpec:
        """The head with an output layer of its own, which other engines need."""
        return replace(head, output=self.output_of(head).numpy(), output_projection=None)


class TargetLogits:
    """The target's logits for the tokens `ids`."""

    def __init__(self, tables: EmbeddingAndLmHead, ids: Tensor, device: torch.device) -> None:
        rows = tables.rows(ids).to(device)
        # The mean is kept apart, since it can be large and the product may be rounded to bf16.
        self._mean, self._cap = rows.mean(0), tables.logit_cap
        self._rows = rows.sub_(self._mean)

    def __call__(self, last: Tensor, columns: Tensor) -> Tensor:
        """`last` is from `Teacher.last_of`, and `columns` index the ids."""
        rows = self._rows.index_select(0, columns)
        logits = (last @ rows.T).float() + (last * self._mean).sum(1, keepdim=True)
        return self._cap * (logits / self._cap).tanh() if self._cap else logits


@dataclass(frozen=True)
class Teacher:
    tables: EmbeddingAndLmHead
    dataset: Corpus
    taps: tuple[int, ...]
    frequency: Tensor  # [vocabulary]; sums to 1, and is nowhere zero

    @classmethod
    def of(cls, target: Path, dataset: Corpus, taps: tuple[int, ...]) -> Self:
        vocab_size = read_target(target).vocab_size
        counts = np.zeros(vocab_size)
        for tokens in dataset.texts():
            np.add.at(counts, tokens, 1)
        # Tokenizers number their tokens roughly by frequency, which ranks those never written.
        prior = 1 / (np.arange(vocab_size) + 1000)
        frequency = 0.8 * counts / counts.sum() + 0.2 * prior / prior.sum()
        return cls(EmbeddingAndLmHead(target), dataset, taps, floats(frequency))

    @property
    def importance(self) -> Tensor:
        """Each token's weight when one table is fitted to another. The root lets rare tokens
        count."""
        return self.frequency.sqrt()

    def draft_ids(self) -> Tensor:
        return _commonest(self.frequency, DRAFT_VOCABULARY)

    def with_own_vocabulary(self, head: HeadSpec) -> HeadSpec:
        """The head, scoring as many tokens as before, but those that suit this text. A head with
        an output layer of its own has no rows for other tokens, and stays as it is."""
        if head.output is not None:
            return head
        frequency = self.frequency[: head.vocab_size].clone()
        # An id that was chosen ahead of a lower one occurred in the head's earlier text.
        frequency[head.target_ids[head.d2t > 0]] += 1 / self.dataset.tokens
        ids = _commonest(frequency, len(head.d2t)).numpy()
        return replace(head, d2t=d2t_of(ids))

    def taps_of(self, example: Example, head: HeadSpec | None = None) -> Tensor:
        """The example's taps. Given a head, they are normed as that head's `fc` reads them."""
        taps = torch.from_numpy(example.states[:, : -len(self.tables.norm)]).float()
        if head is None or not head.tap_norms:
            return taps
        parts = taps.unflatten(1, (len(head.tap_norms), -1))
        normed = F.rms_norm(parts, parts.shape[-1:], eps=head.norm_eps)
        return (normed * floats(np.stack(head.tap_norms))).flatten(1)

    def last_of(self, example: Example) -> Tensor:
        """What the target's output layer read, times the scale of its logits."""
        last = torch.from_numpy(example.states[:, -len(self.tables.norm) :]).float()
        weights = self.tables.norm * self.tables.logit_scale
        return F.rms_norm(last, last.shape[-1:], weights, self.tables.norm_eps)

    def tap_scale(self, head: HeadSpec | None = None) -> Tensor:
        """The RMS of each tap channel; a few are hundreds of times larger than the rest. Position 0
        is left out, since it is larger still."""
        taps = [self.taps_of(self.dataset[i], head)[1:] for i in self.dataset.sample(_SCALE_TOKENS)]
        return torch.cat(taps).square().mean(0).sqrt().clamp(1e-6)


def _commonest(frequency: Tensor, count: int) -> Tensor:
    return frequency.argsort(descending=True, stable=True)[:count].sort().values


def floats(array: np.typing.NDArray[np.generic]) -> Tensor:
    return torch.from_numpy(array.astype(np.float32))
