"""An EAGLE3 head, whatever format it came in, and whether it fits a target."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.errors import OvspecError
from ovspec_conversion.target import TargetSpec

Weight = NDArray[Any]  # floats of any width


@dataclass(frozen=True)
class Needs:
    """What a head asks of its target."""

    taps: tuple[int, ...] | None  # the layers whose inputs are read; None for the usual three
    tap_width: int  # of all the taps together
    vocab_size: int
    embedding_width: int | None  # None if the head has an embedding of its own
    output_width: int | None = None  # None if it has an output layer of its own

    def taps_in(self, target: TargetSpec, head: str) -> tuple[int, ...]:
        """The layers to tap. Refuses a target that the head cannot have been made for."""
        taps = self.taps or target.default_taps
        sizes = {
            "hidden states of width": (self.tap_width // len(taps), target.hidden_size),
            "a vocabulary of": (self.vocab_size, target.vocab_size),
            "an embedding of width": (self.embedding_width, target.hidden_size),
            "an output layer of width": (self.output_width, target.hidden_size),
        }
        problems = [
            f"{what} {wanted} and this target has {given}"
            for what, (wanted, given) in sizes.items()
            if wanted not in (None, given)
        ]
        if min(taps) < 0 or max(taps) > target.layers:
            problems.append(f"layers {list(taps)} and this target has {target.layers} layers")
        if problems:
            raise OvspecError(
                f"The head {head} was made for another target (it needs {problems[0]}); "
                "use a head made for this one, or make one with `ovspec train`."
            )
        return taps


@dataclass(frozen=True)
class HeadSpec:
    """Matrices are [outputs, inputs]. docs/heads.md gives the arithmetic."""

    tap_norms: tuple[Weight, ...]  # one for each tap, or none
    fc: Weight
    embedding: Weight | None  # None: the target's
    embedding_norm: Weight
    hidden_norm: Weight
    q: Weight
    k: Weight
    v: Weight
    o: Weight
    mlp_norm: Weight
    gate: Weight
    up: Weight
    down: Weight
    output_norm: Weight | None
    output: Weight | None  # None: the target's rows for the draft vocabulary,
    output_projection: Weight | None  # less their mean, and times this if it is given
    d2t: NDArray[np.int64]  # target id = draft id + d2t[draft id]

    head_dim: int
    rope_theta: float
    norm_eps: float
    taps: tuple[int, ...] | None
    vocab_size: int  # the target's
    trained_for: str | None  # the target's fingerprint, if the head records it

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
    def needs(self) -> Needs:
        projection = self.output_projection
        output_width = self.hidden_size if projection is None else projection.shape[1]
        return Needs(
            taps=self.taps,
            tap_width=self.fc.shape[1],
            vocab_size=self.vocab_size,
            embedding_width=len(self.embedding_norm) if self.embedding is None else None,
            output_width=output_width if self.output is None else None,
        )
