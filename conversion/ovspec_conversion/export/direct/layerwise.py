"""Runs the float model over some texts a layer at a time, so that only one layer is in memory."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np
import openvino as ov

from ovspec_conversion.export.direct import matrices
from ovspec_conversion.export.direct.model import DecoderGraph
from ovspec_conversion.export.direct.tensors import EMBEDDING, OUTPUT, Tensors
from ovspec_conversion.graph.builder import Value, parameter
from ovspec_conversion.graph.gptq import Floats
from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.storage.ir import core
from ovspec_conversion.storage.processes import release_freed_memory
from ovspec_conversion.storage.progress import track

_EXACT = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}


class FloatRun:
    def __init__(self, spec: DecoderSpec, tensors: Tensors, texts: list[list[int]]) -> None:
        """Neighbouring texts of one length run as a batch."""
        self._spec, self._tensors = spec, tensors
        table = tensors[f"{EMBEDDING}.weight"]
        batches = (np.array(list(same)) for _, same in groupby(texts, key=len))
        self._states = [table[ids].astype(np.float32) * spec.embedding_scale for ids in batches]

    def run_layer(self, number: int) -> list[tuple[list[str], Floats]]:
        """Moves the texts on by one layer. Returns the inputs of its matrices, [tokens, inputs],
        each with the modules that read it."""
        release_freed_memory()
        graph = _PartGraph(self._spec, self._tensors)
        compiled = core().compile_model(graph.one_layer(number), "CPU", _EXACT)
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

    def logits(self) -> Iterator[Floats]:
        """Runs every layer. For each text, [tokens, vocabulary]."""
        for number in track(range(len(self._spec.layers)), "Running the float model"):
            self.run_layer(number)
        ending = core().compile_model(_PartGraph(self._spec, self._tensors).ending(), "CPU", _EXACT)
        for state in self._states:
            yield from ending(state)[0]


class _PartGraph(DecoderGraph):
    def __init__(self, spec: DecoderSpec, tensors: Tensors) -> None:
        super().__init__(spec, tensors, matrices.plain(tensors, "fp32"))
        self.readers: dict[Value, list[str]] = {}
        self._state = parameter("hidden", [-1, -1, spec.hidden_size], ov.Type.f32)

    def one_layer(self, number: int) -> ov.Model:
        """Its outputs are the layer's, and then the inputs of its matrices."""
        outputs = [self.layer(self._state, number), *self.readers]
        results = [ov.op.Result(node.output(0)) for node in outputs]
        return ov.Model(results, self.sinks, [*self.inputs, self._state])

    def ending(self) -> ov.Model:
        output = self._matrix(EMBEDDING if self._tensors.is_tied() else OUTPUT)
        return ov.Model([self.logits(self._state, output)], [self._state])

    def project(self, x: Value, module: str) -> Value:
        self.readers.setdefault(x, []).append(module)
        return super().project(x, module)
