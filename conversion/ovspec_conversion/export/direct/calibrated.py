"""Four-bit matrices that are fitted to the activations of a text, a layer at a time."""

import numpy as np

from ovspec_conversion.export.direct import matrices
from ovspec_conversion.export.direct.layerwise import FloatRun
from ovspec_conversion.export.direct.tensors import EMBEDDING, OUTPUT, Tensors
from ovspec_conversion.graph.gptq import Floats, Quantiser
from ovspec_conversion.graph.quantise import Rounded
from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.specs.head import Weight

_GROUP = 128
_MASSIVE = 20  # times the median token's largest activation


class CalibratedMatrices:
    """Must be asked for the layers in order, since it runs the float model alongside."""

    def __init__(
        self, spec: DecoderSpec, tensors: Tensors, texts: list[list[int]], symmetric: bool
    ) -> None:
        self._tensors, self._symmetric = tensors, symmetric
        self._eight_bit = matrices.plain(tensors, "int8", symmetric)
        self._floats = FloatRun(spec, tensors, texts)
        self._numbers = iter(range(len(spec.layers)))
        self._layer: dict[str, Weight | Rounded] = {}
        self._massive_left = -(-len(spec.layers) // 6)  # This keeps the size below Q4_K_M's.

    def __call__(self, module: str) -> Weight | Rounded:
        if module in (EMBEDDING, OUTPUT):
            return self._eight_bit(module)
        if not self._layer:
            for modules, inputs in self._floats.run_layer(next(self._numbers)):
                self._round(modules, inputs)
        return self._layer.pop(module)

    def _round(self, modules: list[str], inputs: Floats) -> None:
        group = matrices.group_for(inputs.shape[1], _GROUP)
        quantiser = Quantiser(inputs, group) if group else None
        for module in modules:
            if quantiser is None or self._takes_eight_bits(module, inputs):
                self._layer[module] = self._eight_bit(module)
            else:
                matrix = self._tensors[f"{module}.weight"]
                self._layer[module] = quantiser.rounded(matrix, symmetric=self._symmetric)

    def _takes_eight_bits(self, module: str, inputs: Floats) -> bool:
        """The values are the most sensitive matrix for their size. So are the few down projections
        that turn massive activations into attention sinks. An NPU is quickest with one width."""
        if self._symmetric:
            return False
        if module.endswith("down_proj") and self._massive_left:
            peaks = np.abs(inputs).max(axis=1)
            if peaks.max() > _MASSIVE * np.median(peaks):
                self._massive_left -= 1
                return True
        return module.endswith("v_proj")
