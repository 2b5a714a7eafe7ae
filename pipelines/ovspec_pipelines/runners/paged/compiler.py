"""Compiles a model for the paged runner."""

from ovspec_conversion.graph.ports import TOP_IDS, has_port
from ovspec_conversion.storage.ir import mapped_weights
from ovspec_conversion.storage.mapped import MappedFile
from ovspec_pipelines.kernels import library, rewriting, weight_cache
from ovspec_pipelines.kernels.calls import Calls
from ovspec_pipelines.kernels.coverage import Coverage, coverage_of
from ovspec_pipelines.kernels.projection import pack_projection
from ovspec_pipelines.kernels.tail import cut_tail
from ovspec_pipelines.kernels.threads import threads_for
from ovspec_pipelines.passes.long_rope import choose_by_row
from ovspec_pipelines.passes.paging import page
from ovspec_pipelines.passes.top_k import add_top_k
from ovspec_pipelines.runners.placement import CompiledModel, CompileJob, cpu_cache_precision


def compile_paged(job: CompileJob) -> CompiledModel:
    model, folder, placement = job.model, job.ref.folder, job.ref.placement
    precision = cpu_cache_precision() if placement.capabilities.is_host else "f16"
    if job.target_ids is not None:
        add_top_k(model, job.target_ids)
    page(model, job.windows)
    if job.is_target and job.spec.long_context:
        choose_by_row(model)
    if not placement.capabilities.is_host and has_port(model.outputs, TOP_IDS):
        # With top-k in the graph, a head's logits need not be copied back from the device.
        model.remove_result(model.output("logits").get_node())
    coverage, calls, packed = _install_kernel(job)
    files = [*mapped_weights(folder), *packed]
    properties = {"KV_CACHE_PRECISION": precision} | placement.chosen_properties
    tail = cut_tail(model, calls) if calls else None
    request = placement.compile(model, folder, files, properties, calls, tail)
    window = coverage.translation.layout.window if coverage.translation else 0
    return CompiledModel(
        request, placement, job.input_builder, window=window, warning=coverage.warning
    )


def _install_kernel(job: CompileJob) -> tuple[Coverage, Calls | None, tuple[MappedFile, ...]]:
    """Also returns the model's calls of the kernel, and the files that they read."""
    if not job.ref.placement.wants_kernel:
        return Coverage("stock"), None, ()
    if reason := library.unavailable():
        return Coverage("stock", reason), None, ()
    placement, weights = job.ref.placement, weight_cache.cached(job.ref.folder)
    coverage = coverage_of(
        job.model,
        weights.places,
        f16_cache=placement.allows("KV_CACHE_PRECISION", "f16"),
        exact=placement.exact and job.is_target,  # A head's rounding cannot change the text.
        frees_windows=job.is_target,  # A head lags behind, and goes back over its last slots.
    )
    if coverage.level == "stock":
        return coverage, None, ()
    calls = Calls(threads_for(placement.properties), is_whole=coverage.level == "layers")
    rewriting.install(job.model, calls, weights, coverage.translation, is_head=not job.is_target)
    if job.is_target:
        pack_projection(job.model, calls)
    return coverage, calls, weights.files
