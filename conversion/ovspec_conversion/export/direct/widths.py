"""Which matrices of a four-bit model keep eight bits, so that it is about as large as llama.cpp's
Q4_K_M file of the same model."""

from math import prod

import numpy as np

from ovspec_conversion.graph.gptq import Floats
from ovspec_conversion.specs.decoder import DecoderSpec

GROUP = 64
_FOUR_BITS = 4 + (16 + 4) / GROUP  # with a group's scale and zero point
_Q4_K, _Q6_K = 4.5, 6.5625  # bits for each weight
_VALUES, _DOWN = "self_attn.v_proj", "mlp.down_proj"
_NEXT_MOST_SENSITIVE = "self_attn.k_proj", "self_attn.o_proj"
_MASSIVE = 20  # times the median token's largest activation
_USUAL_MASSIVE_LAYERS = 3


class Widths:
    """The values are the most sensitive matrix for their size. So are the few down projections that
    turn massive activations into attention sinks. Any bytes left go to the keys and then to the
    attention's outputs, earliest layers first."""

    def __init__(self, spec: DecoderSpec, tied: bool) -> None:
        layers = len(spec.layers)
        self._massive_left = -(-layers // 6)
        self._wide = {f"model.layers.{layer}.{_VALUES}" for layer in range(layers)}
        sizes = {name: prod(shape) for name, shape in spec.layer_shapes().items() if shape[1:]}
        spare = layers * _spare_bits_of_layer(sizes) + _spare_bits_of_tables(spec, tied)
        spare -= min(self._massive_left, _USUAL_MASSIVE_LAYERS) * sizes[_DOWN] * (8 - _FOUR_BITS)
        for name in (name for name in _NEXT_MOST_SENSITIVE if name in sizes):
            cost = sizes[name] * (8 - _FOUR_BITS)
            count = int(np.clip(spare // cost, 0, layers))
            self._wide |= {f"model.layers.{layer}.{name}" for layer in range(count)}
            spare -= count * cost

    def takes_eight_bits(self, module: str, inputs: Floats) -> bool:
        """`inputs` are the module's activations, [tokens, inputs]. Ask once for each module."""
        if module.endswith(_DOWN) and self._massive_left:
            peaks = np.abs(inputs).max(axis=1)
            if peaks.max() > _MASSIVE * np.median(peaks):
                self._massive_left -= 1
                return True
        return module in self._wide


def _spare_bits_of_layer(sizes: dict[str, int]) -> float:
    """Q4_K_M has Q6_K for the values and the down projections of half of the layers."""
    values = sizes.get(_VALUES, 0)
    theirs = sum(sizes.values()) * _Q4_K + (values + sizes[_DOWN]) / 2 * (_Q6_K - _Q4_K)
    return theirs - sum(sizes.values()) * _FOUR_BITS - values * (8 - _FOUR_BITS)


def _spare_bits_of_tables(spec: DecoderSpec, tied: bool) -> float:
    """Negative, since our output layer and embedding have 8 bits."""
    return spec.vocab_size * spec.hidden_size * (_Q6_K - 8 + (0 if tied else _Q4_K - 8))
