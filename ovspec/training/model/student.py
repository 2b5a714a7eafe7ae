"""A head in the form that learns fastest, and the way back to a HeadSpec.

The taps are divided by each channel's RMS, and the embedding and the output layer are whitened and
frozen. All three are linear, and fold into the head's own matrices.
"""

import torch
import torch.nn.functional as F
from torch import Tensor

from ovspec.training.data.dataset import Example
from ovspec.training.model import algebra
from ovspec.training.model.head import MATRICES, NORMS, Head
from ovspec.training.model.teacher import Teacher, floats
from ovspec_conversion.specs.head import HeadSpec


class Student:
    def __init__(self, spec: HeadSpec, teacher: Teacher, device: torch.device) -> None:
        self.spec = spec
        self.ids = torch.from_numpy(spec.target_ids)
        width, importance = spec.hidden_size, teacher.importance
        w = {n: floats(weight) for n, weight in spec.weights().items() if n in MATRICES + NORMS}

        self.tap_scale = teacher.tap_scale(spec)
        w["fc"] *= self.tap_scale

        embedding = teacher.tables.embedding(spec)
        sizes, vectors = algebra.axes(algebra.moment(embedding, embedding, importance))
        readers = torch.cat([w[name][:, :-width] for name in "qkv"]) @ (vectors * sizes)
        # A narrow head reads only as many directions of the embedding as its own width.
        kept = algebra.axes(readers.T @ readers)[1][:, :width]
        kept = kept @ algebra.rotation(kept.shape[1])
        self._from_embedding = vectors / sizes @ kept
        for name, reader in zip(
            "qkv", (readers @ kept).split([len(w[n]) for n in "qkv"]), strict=True
        ):
            w[name] = torch.cat([reader, w[name][:, -width:]], 1)
        w["embedding_norm"] = torch.ones(kept.shape[1])
        self._table = table = (embedding @ self._from_embedding).to(device)

        rows = teacher.tables.output_of(spec)
        sizes, vectors = algebra.axes(algebra.moment(rows, rows, importance[self.ids]))
        gain = 2 * sizes.square().mean().sqrt()  # This gives `mix` the size of the other matrices.
        self._from_output = vectors / sizes * gain
        w["mix"] = (vectors * sizes / gain).T.contiguous()
        self.rows = (rows @ self._from_output).to(device)  # [draft vocabulary, width]

        self.weights = {name: weight.to(device).requires_grad_() for name, weight in w.items()}
        self.head = Head(
            self.weights, table.__getitem__, spec.head_dim, spec.rope.theta, spec.norm_eps
        )

    def embedded(self, example: Example) -> Tensor:
        """What the head reads beside each of the example's taps."""
        device, spec = self._table.device, self.spec
        rows = self._table[torch.from_numpy(example.tokens).to(device)]
        if len(example.image_rows):
            seen = F.rms_norm(
                floats(example.embeddings), spec.embedding_norm.shape, eps=spec.norm_eps
            )
            seen = seen * floats(spec.embedding_norm) @ self._from_embedding
            rows[torch.from_numpy(example.image_rows).to(device)] = seen.to(device)
        return rows[1:]

    def logits(self, output: Tensor, rows: Tensor) -> Tensor:
        """The logits for `rows`, which are some or all of `self.rows`."""
        return (output @ self.weights["mix"].T @ rows.T).float()

    def to_spec(self) -> HeadSpec:
        w = {name: weight.detach().cpu().clone() for name, weight in self.weights.items()}
        spec, width = self.spec, self.spec.hidden_size
        w["fc"] /= self.tap_scale
        back = (self._from_embedding * w.pop("embedding_norm")).T
        for name in "qkv":
            w[name] = torch.cat([w[name][:, :-width] @ back, w[name][:, -width:]], 1)
        change = self._from_output @ w.pop("mix")
        if spec.output is not None:
            w["output"] = floats(spec.output) @ change
        elif spec.output_projection is not None:
            w["output_projection"] = change.T @ floats(spec.output_projection)
        else:
            w["output_projection"] = change.T
        return spec.changed(**{name: weight.numpy() for name, weight in w.items()})
