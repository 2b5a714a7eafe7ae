"""Compiles a model for the paged runner."""

from pathlib import Path
from typing import Any

import openvino as ov

from ovspec_conversion.graph.passes.paging import page
from ovspec_conversion.graph.passes.top_k import add_top_k
from ovspec_conversion.graph.ports import TOP_IDS, has_port
from ovspec_pipelines.kernels import layer_matching, library, rewriting, weight_cache
from ovspec_pipelines.runners.placement import EXACT, CompiledModel, CompileJob, Placement


def compile_paged(job: CompileJob) -> CompiledModel:
    model, folder, placement = job.model, job.ref.folder, job.ref.placement
    if job.target_ids is not None:
        add_top_k(model, job.target_ids)
    page(model, job.windows)
    if not placement.capabilities.is_host and has_port(model.outputs, TOP_IDS):
        # With top-k in the graph, a head's logits need not be copied back from the device.
        model.remove_result(model.output("logits").get_node())
    properties: dict[str, Any] = {"KV_CACHE_PRECISION": "f16"}
    if _install_kernel(model, folder, placement):
        # Otherwise each call of the kernel converts to bf16 and back.
        properties["INFERENCE_PRECISION_HINT"] = "f32"
    properties |= placement.properties
    request = placement.compile(model, folder, properties | (EXACT if placement.exact else {}))
    return CompiledModel(request, placement, job.input_builder)


def _install_kernel(model: ov.Model, folder: Path, placement: Placement) -> bool:
    if not placement.wants_kernel or library.unavailable():
        return False
    # The kernel's attention needs an f16 cache, so any other precision keeps OpenVINO's.
    stack = layer_matching.match(model) if placement.allows("KV_CACHE_PRECISION", "f16") else []
    # Our matmul with OpenVINO's attention is not exact: that attention rounds differently in passes
    # of different shapes, and quantising the activations magnifies the difference.
    if placement.exact and not stack:
        return False
    weights = weight_cache.cached(folder)
    if weights.offsets:
        rewriting.install(model, weights, stack)
    return bool(weights.offsets)
