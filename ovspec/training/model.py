"""The EAGLE3 head in PyTorch. head_graph.py states the same arithmetic; each tests the other."""

from dataclasses import replace

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from ovspec_conversion.head import HeadSpec

MATRICES = ("fc", "q", "k", "v", "o", "gate", "up", "down")
NORMS = ("embedding_norm", "hidden_norm", "mlp_norm", "output_norm")


class Head(nn.Module):
    """The embedding and the output layer are the target's, and do not learn."""

    def __init__(self, spec: HeadSpec, tap_scale: Tensor) -> None:
        """`spec` must have both. Its `fc` applies to the taps divided by `tap_scale`."""
        super().__init__()
        self._spec = spec
        self.tap_scale = tap_scale
        self.embedding = torch.tensor(spec.embedding, dtype=torch.float32)
        self.output = torch.tensor(spec.output, dtype=torch.float32)
        self.weights = nn.ParameterDict(
            {n: torch.tensor(getattr(spec, n), dtype=torch.float32) for n in MATRICES + NORMS}
        )

    def to_spec(self) -> HeadSpec:
        learnt = {name: weight.detach().numpy().copy() for name, weight in self.weights.items()}
        learnt["fc"] /= self.tap_scale.numpy()
        return replace(self._spec, embedding=None, **learnt)

    def forward(self, taps: Tensor, tokens: Tensor, roots: Tensor, depth: int) -> list[Tensor]:
        """The normed outputs at each depth of drafting, given the true tokens as guesses.

        `taps` is [n, tap width] and `tokens` is [n + 1]. Depth 1 has a row for every slot. Deeper
        ones go on only from the slots in `roots`, on the head's own hidden states.
        """
        slots = torch.arange(len(taps))
        hidden = F.linear(taps / self.tap_scale, self.weights["fc"])
        q, keys, values = self._project(hidden, tokens[1:], slots)
        mixed = F.scaled_dot_product_attention(q[None], keys[None], values[None], is_causal=True)
        hidden = self._finish(hidden, mixed[0])
        outputs = [self._norm(hidden, "output_norm")]

        # A drafted token sees the true slots up to its root, and its own ancestors.
        hidden, visible = hidden[roots], slots <= roots[:, None]
        for step in range(1, depth):
            q, k, v = self._project(hidden, tokens[roots + step + 1], roots + step)
            keys, values = torch.cat([keys, k], 1), torch.cat([values, v], 1)
            visible = torch.cat([visible, torch.eye(len(roots), dtype=torch.bool)], 1)
            mixed = F.scaled_dot_product_attention(q[None], keys[None], values[None], visible)
            hidden = self._finish(hidden, mixed[0])
            outputs.append(self._norm(hidden, "output_norm"))
        return outputs

    def _project(
        self, hidden: Tensor, tokens: Tensor, positions: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Queries, keys and values, each [query heads, rows, head size]."""
        size = self._spec.head_dim
        embedded = self._norm(self.embedding[tokens], "embedding_norm")
        x = torch.cat([embedded, self._norm(hidden, "hidden_norm")], -1)
        q, k, v = (
            F.linear(x, self.weights[name]).unflatten(-1, (-1, size)).transpose(0, 1)
            for name in "qkv"
        )
        angles = positions[:, None] * self._spec.rope_theta ** (-torch.arange(0, size, 2) / size)
        cos, sin = angles.cos(), angles.sin()

        def rotate(x: Tensor) -> Tensor:
            a, b = x.split(size // 2, -1)
            return torch.cat([a * cos - b * sin, b * cos + a * sin], -1)

        sharing = len(q) // len(k)
        return rotate(q), rotate(k).repeat_interleave(sharing, 0), v.repeat_interleave(sharing, 0)

    def _finish(self, hidden: Tensor, mixed: Tensor) -> Tensor:
        w = self.weights
        hidden = hidden + F.linear(mixed.transpose(0, 1).flatten(1), w["o"])
        x = self._norm(hidden, "mlp_norm")
        return hidden + F.linear(F.silu(F.linear(x, w["gate"])) * F.linear(x, w["up"]), w["down"])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return F.rms_norm(x, x.shape[-1:], self.weights[name], self._spec.norm_eps)
