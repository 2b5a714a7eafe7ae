"""The OpenVINO properties that a model needs once the kernel is in it."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import openvino as ov

from ovspec_conversion.graph.builder import Graph, merge_heads, results
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.kernels import library
from ovspec_pipelines.passes.paging import page

_THREADS, _WIDTH = "INFERENCE_NUM_THREADS", 64


def kernel_properties(given: Mapping[str, Any]) -> dict[str, Any]:
    """`given` are the user's own, which will override these."""
    # Otherwise each call of the kernel converts to bf16 and back.
    properties = {"INFERENCE_PRECISION_HINT": "f32"}
    # On a hybrid processor, OpenVINO gives a language model with compressed matrices other cores
    # than other graphs, and it no longer knows this model for one. It fills the fast cores first,
    # so the number of threads says which.
    if library.is_hybrid() and _THREADS not in given:
        stand_in = core().compile_model(_stand_in(), "CPU", dict(given))
        properties[_THREADS] = stand_in.get_property(_THREADS)
    return properties


def _stand_in() -> ov.Model:
    """The smallest paged decoder with a compressed matrix."""
    graph, weight = Graph("int8", 1e-6), np.eye(_WIDTH, dtype=np.float32)
    x = graph.split_heads(graph.linear(graph.embed(weight), weight), _WIDTH)
    mixed = merge_heads(graph.attend(x, graph.with_past(x, x, 1, 0), 1.0))
    model = ov.Model(results({"logits": graph.linear(mixed, weight)}), graph.sinks, graph.inputs)
    page(model)
    return model
