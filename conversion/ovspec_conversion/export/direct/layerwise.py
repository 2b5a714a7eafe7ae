"""Runs the float model over some texts a layer at a time, so that only one layer is in memory."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.export.direct import matrices
from ovspec_conversion.export.direct.model import DecoderGraph
from ovspec_conversion.export.direct.tensors import Tensors
from ovspec_conversion.graph.builder import Value, parameter
from ovspec_conversion.graph.gptq import Floats
from ovspec_conversion.specs.decoder import EMBEDDING, LAYER_EMBEDDING, OUTPUT, DecoderSpec
from ovspec_conversion.storage.ir import core
from ovspec_conversion.storage.processes import release_freed_memory
from ovspec_conversion.storage.progress import track

_EXACT = {"INFERENCE_PRECISION_HINT": "f32", "KV_CACHE_PRECISION": "f32"}
_STATE, _EXTRAS = "hidden", "layer_embeddings"


class FloatRun:
    def __init__(self, spec: DecoderSpec, tensors: Tensors, texts: list[list[int]]) -> None:
        """Neighbouring texts of one length run as a batch."""
        self._spec, self._tensors = spec, tensors
        batches = [np.array(list(same)) for _, same in groupby(texts, key=len)]
        # For each batch, all that a later layer may read, by the name of that layer's input.
        self._known: list[dict[str, NDArray[Any]]] = []
        for ids, rows in zip(batches, self._looked_up(EMBEDDING, batches), strict=True):
            known = {"input_ids": ids, "attention_mask": np.ones_like(ids)}
            known["position_ids"] = np.tile(np.arange(ids.shape[1]), (len(ids), 1))
            known["beam_idx"] = np.zeros(len(ids), np.int32)
            self._known.append(known | {_STATE: rows * spec.embedding_scale})
        if spec.layer_embedding_size:
            opening = _compiled(_PartGraph(spec, tensors).opening())
            for known, rows in zip(
                self._known, self._looked_up(LAYER_EMBEDDING, batches), strict=True
            ):
                known[_EXTRAS] = opening([known[_STATE], rows])[0]

    def run_layer(self, number: int) -> list[tuple[list[str], Floats]]:
        """Moves the texts on by one layer. Returns the inputs of its matrices, [tokens, inputs],
        each with the modules that read it."""
        release_freed_memory()
        graph = _PartGraph(self._spec, self._tensors)
        model, carried = graph.one_layer(number)
        compiled = _compiled(model)
        request, recorded = compiled.create_infer_request(), []
        for known in self._known:
            request.reset_state()
            results = request.infer([known[port.any_name] for port in model.inputs]).to_tuple()
            known |= zip(carried, results, strict=False)
            recorded.append([each.reshape(-1, each.shape[-1]) for each in results[len(carried) :]])
        del request
        compiled.release_memory()  # Or the CPU plugin keeps the activations' buffers for good.
        stacked = map(np.concatenate, zip(*recorded, strict=True))
        return list(zip(graph.readers.values(), stacked, strict=True))

    def logits(self) -> Iterator[Floats]:
        """Runs every layer. For each text, [tokens, vocabulary]."""
        for number in track(range(len(self._spec.layers)), "Running the float model"):
            self.run_layer(number)
        ending = _compiled(_PartGraph(self._spec, self._tensors).ending())
        for known in self._known:
            yield from ending(known[_STATE])[0]

    def _looked_up(self, table: str, batches: list[NDArray[Any]]) -> list[Floats]:
        width, first = self._tensors.shapes[table][1], 0
        found = [np.zeros((*ids.shape, width), np.float32) for ids in batches]
        for part in self._tensors.in_parts(table):
            for ids, rows in zip(batches, found, strict=True):
                here = (first <= ids) & (ids < first + len(part))
                rows[here] = part[ids[here] - first]
            first += len(part)
        return found


def _compiled(model: ov.Model) -> ov.CompiledModel:
    return core().compile_model(model, "CPU", _EXACT)


class _PartGraph(DecoderGraph):
    def __init__(self, spec: DecoderSpec, tensors: Tensors) -> None:
        super().__init__(spec, tensors, matrices.plain(tensors, "fp32"))
        self.readers: dict[Value, list[str]] = {}
        self._state = parameter(_STATE, [-1, -1, spec.hidden_size], ov.Type.f32)
        wide = spec.layer_embedding_size * len(spec.layers)
        self._extras = [parameter(_EXTRAS, [-1, -1, wide], ov.Type.f32)] if wide else []

    def opening(self) -> ov.Model:
        inputs = [self._state, *self._extras]
        return ov.Model([self.layer_embeddings(*inputs)], inputs)

    def one_layer(self, number: int) -> tuple[ov.Model, list[str]]:
        """The first outputs are inputs of later layers, whose names are returned too. The rest are
        the inputs of its matrices."""
        attentions, cached = self.spec.attentions, self.attentions.cached
        inputs = [*self.inputs, self._state, *self._extras]
        if number in attentions and (source := attentions[number].reads) is not None:
            cached[source] = [parameter(f"{x}{source}", [-1] * 4, ov.Type.f32) for x in "kv"]
            inputs += cached[source]
        carried = {_STATE: self.layer(self._state, number, next(iter(self._extras), None))}
        if any(mixer.reads == number for mixer in attentions.values()):
            carried |= zip((f"k{number}", f"v{number}"), cached[number], strict=True)
        results = [ov.op.Result(node.output(0)) for node in (*carried.values(), *self.readers)]
        return ov.Model(results, self.sinks, inputs), [*carried]

    def ending(self) -> ov.Model:
        output = self.matrix(EMBEDDING if self.tensors.is_tied() else OUTPUT)
        return ov.Model([self.logits(self._state, output)], [self._state])

    def project(self, x: Value, module: str) -> Value:
        self.readers.setdefault(x, []).append(module)
        if module.endswith("mlp.gate"):  # The experts read what their router does.
            experts = module.replace("mlp.gate", "mlp.experts")
            self.readers[x] += [f"{experts}.gate_proj", f"{experts}.up_proj"]
        return super().project(x, module)
