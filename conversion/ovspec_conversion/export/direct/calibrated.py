"""Four-bit matrices that are fitted to the activations of a text, a layer at a time."""

from ovspec_conversion.export.direct import matrices
from ovspec_conversion.export.direct.layerwise import FloatRun
from ovspec_conversion.export.direct.tensors import EMBEDDING, OUTPUT, Tensors
from ovspec_conversion.export.direct.widths import GROUP, Widths
from ovspec_conversion.graph.gptq import Floats, Quantiser
from ovspec_conversion.graph.quantise import Rounded
from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.specs.head import Weight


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
        # An NPU, which the symmetric format is for, is quickest with one width and wide groups.
        self._widths = None if symmetric else Widths(spec, tensors.is_tied())
        self._group = 128 if symmetric else GROUP

    def __call__(self, module: str) -> Weight | Rounded:
        if module in (EMBEDDING, OUTPUT):
            return self._eight_bit(module)
        if not self._layer:
            for modules, inputs in self._floats.run_layer(next(self._numbers)):
                self._round(modules, inputs)
        return self._layer.pop(module)

    def _round(self, modules: list[str], inputs: Floats) -> None:
        group = matrices.group_for(inputs.shape[1], self._group)
        quantiser = Quantiser(inputs, group) if group else None
        for module in modules:
            if quantiser is None or (
                self._widths and self._widths.takes_eight_bits(module, inputs)
            ):
                self._layer[module] = self._eight_bit(module)
            else:
                matrix = self._tensors[f"{module}.weight"]
                self._layer[module] = quantiser.rounded(matrix, symmetric=self._symmetric)
