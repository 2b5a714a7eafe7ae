"""The EAGLE3 head in PyTorch. Conversion's `eagle3/model.py` is the same in OpenVINO; each tests
the other."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

import torch
import torch.nn.functional as F
from torch import Tensor

MATRICES = ("fc", "q", "k", "v", "o", "gate", "up", "down")
NORMS = ("embedding_norm", "hidden_norm", "mlp_norm", "output_norm")


@dataclass(frozen=True)
class Level:
    """One depth of drafting from many positions at once, with the true tokens as the draft."""

    depth: int  # from 1
    roots: Tensor  # [rows]: the position that each row started from
    hidden: Tensor  # [rows, width]
    keys: Tensor  # of the text's positions, followed by those of every row drafted so far
    values: Tensor
    visible: Tensor  # [rows, keys]: the positions up to a row's root, and its ancestors


@dataclass(frozen=True)
class Head:
    """In these methods, `tokens[i]` is the token that the taps at position i come from."""

    weights: Mapping[str, Tensor]  # by the names in HeadSpec
    embed: Callable[[Tensor], Tensor]  # from tokens to their embeddings, normed but not weighted
    head_dim: int
    rope_theta: float
    norm_eps: float

    def first(
        self,
        taps: Tensor,
        embedded: Tensor,
        positions: Tensor,
        roots: Tensor,
        origins: Tensor | None = None,
    ) -> Level:
        """Depth 1. `embedded` is `embed` of each position's next token, or that position's image
        row. Given `origins`, no row attends to a row before its origin."""
        hidden = F.linear(taps, self.weights["fc"])
        q, keys, values = self._project(hidden, embedded, positions)
        columns = torch.arange(len(taps), device=taps.device)
        visible = columns <= roots[:, None]
        if origins is None:
            mixed = F.scaled_dot_product_attention(q, keys, values, is_causal=True, enable_gqa=True)
            mixed = mixed.index_select(2, roots)
        else:
            visible &= columns >= origins[roots, None]
            q = q.index_select(2, roots)
            mixed = F.scaled_dot_product_attention(q, keys, values, visible, enable_gqa=True)
        hidden = self._finish(hidden.index_select(0, roots), mixed)
        return Level(1, roots, hidden, keys, values, visible)

    def next_level(self, above: Level, rows: Tensor, tokens: Tensor, positions: Tensor) -> Level:
        """The next depth, for the rows of the level above that have the indexes `rows`."""
        hidden, roots, depth = above.hidden.index_select(0, rows), above.roots[rows], above.depth
        q, k, v = self._project(
            hidden, self.embed(tokens[roots + depth + 1]), positions[roots] + depth
        )
        keys, values = torch.cat([above.keys, k], 2), torch.cat([above.values, v], 2)
        visible = torch.cat([above.visible[rows], roots == roots[:, None]], 1)
        mixed = F.scaled_dot_product_attention(q, keys, values, visible, enable_gqa=True)
        return Level(depth + 1, roots, self._finish(hidden, mixed), keys, values, visible)

    def output(self, level: Level) -> Tensor:
        """What the output layer reads."""
        normed = "output_norm" in self.weights
        return self._norm(level.hidden, "output_norm") if normed else level.hidden

    def _project(
        self, hidden: Tensor, embedded: Tensor, positions: Tensor
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Queries, keys and values, each [1, heads, rows, head size]."""
        size = self.head_dim
        embedded = embedded * self.weights["embedding_norm"]
        x = torch.cat([embedded, self._norm(hidden, "hidden_norm")], -1)
        q, k, v = (
            F.linear(x, self.weights[name]).unflatten(-1, (-1, size)).transpose(0, 1)[None]
            for name in "qkv"
        )
        rates = self.rope_theta ** (-torch.arange(0, size, 2, device=x.device) / size)
        angles = positions[:, None] * rates
        cos, sin = angles.cos().to(q.dtype), angles.sin().to(q.dtype)

        def rotate(x: Tensor) -> Tensor:
            a, b = x.split(size // 2, -1)
            return torch.cat([a * cos - b * sin, b * cos + a * sin], -1)

        return rotate(q), rotate(k), v

    def _finish(self, hidden: Tensor, mixed: Tensor) -> Tensor:
        w = self.weights
        hidden = hidden + F.linear(mixed[0].transpose(0, 1).flatten(1), w["o"])
        x = self._norm(hidden, "mlp_norm")
        return hidden + F.linear(F.silu(F.linear(x, w["gate"])) * F.linear(x, w["up"]), w["down"])

    def _norm(self, x: Tensor, name: str) -> Tensor:
        return F.rms_norm(x.float(), x.shape[-1:], self.weights[name], self.norm_eps)
