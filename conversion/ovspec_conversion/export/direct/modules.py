"""A target's projections and norms as nodes of a graph.

Nodes are named after transformers' modules, by which GenAI finds taps and applies adapters.
"""

from collections.abc import Callable

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.export.direct.tensors import Tensors
from ovspec_conversion.graph.builder import Graph, Value, channels
from ovspec_conversion.graph.quantise import Rounded, decompressed
from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.specs.head import Weight

# From a module's name to its matrix, in the form in which that is stored.
Matrices = Callable[[str], Weight | Rounded]


class Modules(Graph):
    def __init__(self, spec: DecoderSpec, tensors: Tensors, matrices: Matrices) -> None:
        super().__init__("fp32", spec.norm_eps)
        self.spec, self.tensors, self._matrices = spec, tensors, matrices

    def project(self, x: Value, module: str) -> Value:
        name = f"{self.spec.spellings(module)[0]}/MatMul"
        return self.biased(ops.matmul(x, self.matrix(module), False, True, name=name), module)

    def siblings(self, x: Value, parent: str, rows: dict[str, int], fused: bool) -> list[Value]:
        """Projections of one input, which some families keep in one matrix."""
        if not fused:
            return [self.project(x, f"{parent}.{name}_proj") for name in rows]
        both = "qkv" if "q" in rows else "_".join(rows)
        return parts_of(self.project(x, f"{parent}.{both}_proj"), [*rows.values()])

    def biased(self, x: Value, module: str) -> Value:
        if (bias := self.tensors.bias(module)) is None:
            return x
        return ops.add(x, bias.astype(np.float32).reshape(1, 1, -1))

    def matrix(self, module: str, experts: int = 0) -> Value:
        """With `experts`, it has a first axis over them."""
        stored = self._matrices(module)
        if isinstance(stored, Rounded):
            node = decompressed(stored, experts)
        else:
            stored = stored.reshape(experts, -1, stored.shape[1]) if experts else stored
            node = ops.constant(np.ascontiguousarray(stored), shared_memory=True)
            node = node if stored.dtype == np.float32 else ops.convert(node, ov.Type.f32)
        node.set_friendly_name(f"{self.spec.spellings(module)[0]}.weight")
        return node

    def normed(self, x: Value, module: str) -> Value:
        return self.norm(x, self.vector(module) + self.spec.norm_offset)

    def vector(self, module: str) -> Weight:
        return self.tensors[module].astype(np.float32)


def parts_of(x: Value, widths: list[int]) -> list[Value]:
    ends = np.cumsum(widths).tolist()
    return [channels(x, end - width, end) for width, end in zip(widths, ends, strict=True)]
