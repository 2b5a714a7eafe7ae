"""Four-bit matrices that are fitted to the activations of a text, a layer at a time."""

from itertools import groupby

import numpy as np
import openvino as ov

from ovspec_conversion.export.direct import matrices
from ovspec_conversion.export.direct.model import DecoderGraph
from ovspec_conversion.export.direct.tensors import EMBEDDING, OUTPUT, Tensors
from ovspec_conversion.graph.builder import Value, parameter
from ovspec_conversion.graph.gptq import Floats, Quantiser
from ovspec_conversion.graph.quantise import Rounded
from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.specs.head import Weight
from ovspec_conversion.storage.ir import core
from ovspec_conversion.storage.processes import release_freed_memory

_GROUP = 128
_MASSIVE = 20  # times the median token's largest activation
_HIDDEN = "hidden"


class CalibratedMatrices:
    """Must be asked for the layers in order, since it runs the float model alongside."""

    def __init__(
        self, spec: DecoderSpec, tensors: Tensors, texts: list[list[int]], symmetric: bool
    ) -> None:
        self._spec, self._tensors, self._symmetric = spec, tensors, symmetric
        self._eight_bit = matrices.plain(tensors, "int8", symmetric)
        table = tensors[f"{EMBEDDING}.weight"]
        batches = (list(same) for _, same in groupby(sorted(texts, key=len), key=len))
        self._states = [table[ids,].astype(np.float32) * spec.embedding_scale for ids in batches]
        self._numbers = iter(range(len(spec.layers)))
        self._layer: dict[str, Weight | Rounded] = {}
        self._massive_left = -(-len(spec.layers) // 6)  # This keeps the size below Q4_K_M's.

    def __call__(self, module: str) -> Weight | Rounded:
        if module in (EMBEDDING, OUTPUT):
            return self._eight_bit(module)
        if not self._layer:
            release_freed_memory()
            for modules, inputs in self._run_layer(next(self._numbers)):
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

    def _run_layer(self, number: int) -> list[tuple[list[str], Floats]]:
        """Moves the texts on by one float layer. Returns the inputs of its matrices, [tokens,
        inputs], each with the modules that read it."""
        graph = _RecordingGraph(self._spec, self._tensors)
        settings = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}
        compiled = core().compile_model(graph.one_layer(number), "CPU", settings)
        request, recorded = compiled.create_infer_request(), []
        for index, state in enumerate(self._states):
            places = np.tile(np.arange(state.shape[1]), (len(state), 1))
            request.reset_state()
            inputs = [places, np.ones_like(places), places, np.zeros(len(state), np.int32), state]
            self._states[index], *seen = request.infer(inputs).to_tuple()
            recorded.append([each.reshape(places.size, -1) for each in seen])
        del request
        compiled.release_memory()  # Or the CPU plugin keeps the activations' buffers for good.
        stacked = map(np.concatenate, zip(*recorded, strict=True))
        return list(zip(graph.readers.values(), stacked, strict=True))


class _RecordingGraph(DecoderGraph):
    def __init__(self, spec: DecoderSpec, tensors: Tensors) -> None:
        super().__init__(spec, tensors, matrices.plain(tensors, "fp32"))
        self.readers: dict[Value, list[str]] = {}

    def one_layer(self, number: int) -> ov.Model:
        """Its outputs are the layer's, and then the inputs of its matrices."""
        state = parameter(_HIDDEN, [-1, -1, self._spec.hidden_size], ov.Type.f32)
        outputs = [self.layer(state, number), *self.readers]
        results = [ov.op.Result(node.output(0)) for node in outputs]
        return ov.Model(results, self.sinks, [*self.inputs, state])

    def project(self, x: Value, module: str) -> Value:
        self.readers.setdefault(x, []).append(module)
        return super().project(x, module)
