"""Four-bit matrices that are fitted to the activations of a text, a layer at a time."""

from ovspec_conversion.export.direct import matrices
from ovspec_conversion.export.direct.layerwise import FloatRun
from ovspec_conversion.export.direct.tensors import Tensors
from ovspec_conversion.export.direct.widths import (
    EIGHT_BITS,
    EXPERTS_DOWN,
    NARROW,
    WITH_OUTLIERS,
    Width,
    Widths,
)
from ovspec_conversion.graph.gptq import Floats, Quantiser
from ovspec_conversion.graph.quantise import Rounded, round_to_nearest
from ovspec_conversion.specs.decoder import EMBEDDING, OUTPUT, DecoderSpec

# An NPU, which the symmetric format is for, is quickest with one width and wide groups.
_FOR_NPU = Width(4, 128)


class CalibratedMatrices:
    """Must be asked for the layers in order, since it runs the float model alongside."""

    def __init__(
        self, spec: DecoderSpec, tensors: Tensors, texts: list[list[int]], symmetric: bool
    ) -> None:
        self._tensors, self._symmetric = tensors, symmetric
        self._floats = FloatRun(spec, tensors, texts)
        self._numbers = iter(range(len(spec.layers)))
        self._layer: dict[str, Rounded] = {}
        tied = tensors.is_tied()
        self._output = EMBEDDING if tied else OUTPUT
        self._widths = Widths(spec, tied)

    def __call__(self, module: str) -> Rounded:
        if not module.startswith("model.layers."):
            grouped = module == self._output and not self._symmetric
            return self._in_eight_bits(module, WITH_OUTLIERS if grouped else EIGHT_BITS)
        if module.endswith(EXPERTS_DOWN):  # Each expert sees too few of the tokens to be fitted.
            group = _group(_FOR_NPU if self._symmetric else NARROW, self._tensors.shapes[module][1])
            if not group:
                return self._in_eight_bits(module, EIGHT_BITS)
            return round_to_nearest(self._tensors[module], 4, group, symmetric=self._symmetric)
        if not self._layer:
            number = next(self._numbers)
            for modules, inputs in self._floats.run_layer(number):
                self._round(number, modules, inputs)
        return self._layer.pop(module)

    def _round(self, layer: int, modules: list[str], inputs: Floats) -> None:
        quantiser = Quantiser(inputs)
        for module in modules:
            name = module.removeprefix(f"model.layers.{layer}.")
            width = self._widths.of(layer, name, inputs)
            if self._symmetric and not name.endswith(matrices.STEERING):
                width = _FOR_NPU
            if width.bits == 4 and (group := _group(width, inputs.shape[1])):
                matrix = self._tensors[module]
                self._layer[module] = quantiser.rounded(matrix, group, symmetric=self._symmetric)
            else:
                self._layer[module] = self._in_eight_bits(module, width)

    def _in_eight_bits(self, module: str, width: Width) -> Rounded:
        group = _group(width, self._tensors.shapes[module][1])
        return matrices.in_eight_bits(self._tensors, module, group, self._symmetric)


def _group(width: Width, inputs: int) -> int | None:
    """The width's group, or a narrower one that divides a row."""
    return matrices.group_for(inputs, width.group) if width.group else None
