"""An EAGLE3 head, whatever format it came in."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.rope import Rope

Weight = NDArray[Any]  # floats of any width
_IN_LAYER = ("hidden_norm", "q", "k", "v", "o", "mlp_norm", "gate", "up", "down")
_AROUND_LAYERS = ("fc", "embedding", "embedding_norm", "output_norm", "output", "output_projection")


def d2t_of(target_ids: NDArray[np.integer]) -> NDArray[np.int64]:
    """The table of a draft vocabulary that has these tokens of the target's, in this order."""
    return target_ids.astype(np.int64) - np.arange(len(target_ids))


@dataclass(frozen=True)
class Layer:
    hidden_norm: Weight
    q: Weight  # In the first layer, q, k and v read the embedding followed by the hidden state.
    k: Weight
    v: Weight
    o: Weight
    mlp_norm: Weight
    gate: Weight
    up: Weight
    down: Weight
    q_norm: Weight | None = None
    k_norm: Weight | None = None
    biases: Mapping[str, Weight] = field(default_factory=dict)  # by the name of the matrix
    window: int = 0  # the sliding window in tokens; 0 for none


@dataclass(frozen=True, kw_only=True)
class HeadSpec:
    """Matrices are [outputs, inputs]. docs/heads.md gives the arithmetic."""

    taps_norm: Weight | None = None  # one norm over all the taps together
    tap_norms: tuple[Weight, ...] = ()  # one for each tap, or none
    fc: Weight
    fc_bias: Weight | None = None
    embedding: Weight | None = None  # None if the target's is shared
    embedding_norm: Weight
    layers: tuple[Layer, ...]
    output_norm: Weight | None
    output: Weight | None = None  # If None, `output_from` derives it from the target's.
    output_projection: Weight | None = None  # see `output_from`
    d2t: NDArray[np.int64]  # target id = draft id + d2t[draft id]

    head_dim: int
    rope: Rope
    norm_eps: float
    taps: tuple[int, ...] | None
    vocab_size: int  # the target's
    trained_for: str | None  # the target's fingerprint, if the head records it
    activation: str = "silu"
    norm_before_residual: bool = False
    feeds_norm_back: bool = False
    image_embeddings: bool = False

    @classmethod
    def plain(cls, **fields: Any) -> Self:
        """A head of one layer, whose weights are given among the other fields."""
        return cls(layers=(Layer(**{name: fields.pop(name) for name in _IN_LAYER}),), **fields)

    def weights(self) -> dict[str, Weight]:
        """A plain head's weights, by the names that `plain` takes."""
        named = {name: getattr(self.layers[0], name) for name in _IN_LAYER}
        named |= {name: getattr(self, name) for name in _AROUND_LAYERS}
        return {name: weight for name, weight in named.items() if weight is not None}

    def changed(self, **fields: Any) -> Self:
        """A copy of a plain head with some fields replaced, by the names that `plain` takes."""
        inner = {name: fields.pop(name) for name in _IN_LAYER if name in fields}
        return replace(self, layers=(replace(self.layers[0], **inner),), **fields)

    @property
    def extra(self) -> str | None:
        """The name of a feature beyond a plain head, if there is one. The trainer supports none."""
        layer = self.layers[0]
        extras = {
            "several layers": len(self.layers) > 1,
            "biases": bool(layer.biases) or self.fc_bias is not None,
            "QK norms": layer.q_norm is not None or layer.k_norm is not None,
            "a sliding window": layer.window > 0,
            "scaled RoPE": bool(self.rope.parameters),
            "norm_before_fc": self.taps_norm is not None,
            "norm_before_residual": self.norm_before_residual,
            "norm_output": self.feeds_norm_back,
            self.activation: self.activation != "silu",
        }
        return next((name for name, present in extras.items() if present), None)

    @property
    def hidden_size(self) -> int:
        return len(self.fc)

    @property
    def target_ids(self) -> NDArray[np.int64]:
        return np.arange(len(self.d2t)) + self.d2t

    def output_from(self, rows: Weight) -> Weight:
        """The output layer of a head that has none, from the target's rows for its vocabulary."""
        if self.output_projection is None:
            return rows
        projected: Weight = (rows - rows.mean(axis=0)) @ self.output_projection.T
        return projected

    @property
    def requirements(self) -> DraftRequirements:
        projection = self.output_projection
        output_width = self.hidden_size if projection is None else projection.shape[1]
        windows = tuple(layer.window for layer in self.layers)
        return DraftRequirements(
            taps=self.taps,
            tap_width=self.fc.shape[1],
            vocab_size=self.vocab_size,
            embedding_width=len(self.embedding_norm) if self.embedding is None else None,
            output_width=output_width if self.output is None else None,
            windows=windows if any(windows) else (),
            image_embeddings=self.image_embeddings,
        )
