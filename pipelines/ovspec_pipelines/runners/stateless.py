"""Compiles a model that has no KV cache, such as a vision encoder."""

from pathlib import Path

import openvino as ov

from ovspec_pipelines.kernels import library, rewriting, weight_cache
from ovspec_pipelines.kernels.properties import kernel_properties
from ovspec_pipelines.runners.placement import EXACT, Placement


def compile_plain(
    model: ov.Model, folder: Path, file: str, placement: Placement
) -> ov.InferRequest:
    """`model` was read from `folder / file`."""
    properties = {}
    if placement.wants_kernel and not library.unavailable():
        weights = weight_cache.cached(folder, file)
        if weights.offsets:
            rewriting.install(model, weights)
            properties = kernel_properties(placement.properties)
    properties |= placement.properties | (EXACT if placement.exact else {})
    return placement.compile(model, folder, properties)
