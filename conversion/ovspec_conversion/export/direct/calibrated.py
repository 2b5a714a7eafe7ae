"""Four-bit matrices that are fitted to the activations of a text, a layer at a time."""

from ovspec_conversion.export.direct import matrices
from ovspec_conversion.export.direct.layerwise import FloatRun
from ovspec_conversion.export.direct.tensors import EMBEDDING, OUTPUT, Tensors
from ovspec_conversion.export.direct.widths import EIGHT_BITS, WITH_OUTLIERS, Width, Widths
from ovspec_conversion.graph.gptq import Floats, Quantiser
from ovspec_conversion.graph.quantise import Rounded, round_to_nearest
from ovspec_conversion.specs.decoder import DecoderSpec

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
        if module in (EMBEDDING, OUTPUT):
            grouped = module == self._output and not self._symmetric
            return self._in_eight_bits(module, WITH_OUTLIERS if grouped else EIGHT_BITS)
        if not self._layer:
            number = next(self._numbers)
            for modules, inputs in self._floats.run_layer(number):
                self._round(number, modules, inputs)
        return self._layer.pop(module)

    def _round(self, layer: int, modules: list[str], inputs: Floats) -> None:
        quantiser = Quantiser(inputs)
        for module in modules:
            name = module.removeprefix(f"model.layers.{layer}.")
            width = _FOR_NPU if self._symmetric else self._widths.of(layer, name, inputs)
            if width.bits == 4 and (group := _group(width, inputs.shape[1])):
                matrix = self._tensors[f"{module}.weight"]
                self._layer[module] = quantiser.rounded(matrix, group, symmetric=self._symmetric)
            else:
                self._layer[module] = self._in_eight_bits(module, width)

    def _in_eight_bits(self, module: str, width: Width) -> Rounded:
        matrix = self._tensors[f"{module}.weight"]
        inputs = matrix.shape[1]
        return round_to_nearest(
            matrix, 8, _group(width, inputs) or inputs, symmetric=self._symmetric
        )


def _group(width: Width, inputs: int) -> int | None:
    """The width's group, or a narrower one that divides a row."""
    return matrices.group_for(inputs, width.group) if width.group else None
