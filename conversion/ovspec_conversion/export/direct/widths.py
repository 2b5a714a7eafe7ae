"""Which matrices of a four-bit model get narrower groups or eight bits, so that it is about as
large as llama.cpp's Q4_K_M file of the same model."""

from math import prod
from typing import NamedTuple

import numpy as np

from ovspec_conversion.export.direct.matrices import STEERING
from ovspec_conversion.graph.gptq import Floats
from ovspec_conversion.specs.decoder import DecoderSpec


class Width(NamedTuple):
    bits: int
    group: int | None  # None for a whole row

    @property
    def bits_per_weight(self) -> float:
        """With each group's scale and zero point."""
        return self.bits + ((16 + self.bits) / self.group if self.group else 0)


USUAL, NARROW, EIGHT_BITS = Width(4, 64), Width(4, 32), Width(8, None)
# For matrices with a few weights so large that they would set a whole row's scale: the output
# layer, and the down projections that make attention sinks.
WITH_OUTLIERS = Width(8, 128)

_Q4_K, _Q6_K = 4.5, 6.5625  # bits for each weight
_KEYS, _VALUES, _MIXED = "self_attn.k_proj", "self_attn.v_proj", "self_attn.o_proj"
_UP, _DOWN, EXPERTS_DOWN = "mlp.up_proj", "mlp.down_proj", "mlp.experts.down_proj"
_ROLES = {"conv.out_proj": _MIXED, "linear_attn.out_proj": _MIXED}
# What the spare bytes buy, in order, each for this share of the layers from the first. All gain
# about as much for a byte, but narrow groups slow a long pass, so the large matrices come last.
_UPGRADES = (
    (_MIXED, EIGHT_BITS, 2 / 3),
    (_KEYS, NARROW, 1),
    (_MIXED, NARROW, 1),
    (_DOWN, NARROW, 1),
    (_UP, NARROW, 1),
)
_MASSIVE = 20  # times the median token's largest activation
_SINK_SHARE = 0.9  # of the layers. Massive activations in the rest only undo the sinks.
_USUAL_MASSIVE_LAYERS = 2


class Widths:
    """Eight bits go to the matrices that are the most sensitive for their size: the values, the
    last down projection, and the few that turn massive activations into attention sinks."""

    def __init__(self, spec: DecoderSpec, tied: bool) -> None:
        layers = len(spec.layers)
        self._last = layers - 1
        self._sizes = {
            (number, _ROLES.get(name, name)): prod(shape)
            for number, layer in enumerate(spec.layers)
            for name, shape in spec.layer_shapes(layer).items()
            if len(shape) == 2
        }
        self._widths = dict.fromkeys(self._sizes, USUAL)
        self._spare = _spare_bits_of_layers(self._sizes) + _spare_bits_of_tables(spec, tied)
        self._massive_left, self._sink_layers = -(-layers // 6), _SINK_SHARE * layers

        for layer, name in self._widths:
            if name.endswith((_VALUES, *STEERING)) or (layer, name) == (self._last, _DOWN):
                self._set(layer, name, EIGHT_BITS)
            elif name == EXPERTS_DOWN:
                self._set(layer, name, NARROW)
        expected = min(self._massive_left, _USUAL_MASSIVE_LAYERS)
        reserve = expected * self._cost(0, _DOWN, WITH_OUTLIERS)
        for name, width, share in _UPGRADES:
            for layer in range(round(share * layers)):
                if 0 < self._cost(layer, name, width) <= self._spare - reserve:
                    self._set(layer, name, width)

    def of(self, layer: int, name: str, inputs: Floats) -> Width:
        """`inputs` are the matrix's activations, [tokens, inputs]. Ask once for each, in order."""
        may_make_sinks = name == _DOWN and layer < self._sink_layers
        if may_make_sinks and self._massive_left and _has_massive_activations(inputs):
            self._massive_left -= 1
            self._set(layer, name, WITH_OUTLIERS)
        # The next most sensitive matrix gets what was kept for massive activations that never came.
        is_last_up = (layer, name) == (self._last, _UP)
        if is_last_up and self._cost(layer, name, EIGHT_BITS) <= self._spare:
            self._set(layer, name, EIGHT_BITS)
        return self._widths[layer, _ROLES.get(name, name)]

    def _cost(self, layer: int, name: str, width: Width) -> float:
        now = self._widths.get((layer, name), width)
        return self._sizes.get((layer, name), 0) * (width.bits_per_weight - now.bits_per_weight)

    def _set(self, layer: int, name: str, width: Width) -> None:
        self._spare -= self._cost(layer, name, width)
        self._widths[layer, name] = width


def _has_massive_activations(inputs: Floats) -> bool:
    peaks = np.abs(inputs).max(axis=1)
    return bool(peaks.max() > _MASSIVE * np.median(peaks))


def _spare_bits_of_layers(sizes: dict[tuple[int, str], int]) -> float:
    """Q4_K_M has Q6_K for the values and the down projections of half of the layers."""
    finer = sum(n for (_, name), n in sizes.items() if name in (_VALUES, _DOWN, EXPERTS_DOWN)) / 2
    return sum(sizes.values()) * (_Q4_K - USUAL.bits_per_weight) + finer * (_Q6_K - _Q4_K)


def _spare_bits_of_tables(spec: DecoderSpec, tied: bool) -> float:
    """Negative, since our output layer and embedding have 8 bits."""
    embedding = 0 if tied else _Q4_K - EIGHT_BITS.bits_per_weight
    return spec.vocab_size * spec.hidden_size * (_Q6_K - WITH_OUTLIERS.bits_per_weight + embedding)
