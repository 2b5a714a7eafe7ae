"""Compiles a model that has no KV cache, such as a vision encoder."""

from collections.abc import Callable
from pathlib import Path

import openvino as ov

from ovspec_conversion.storage.ir import mapped_weights
from ovspec_pipelines.kernels import library, rewriting, weight_cache
from ovspec_pipelines.kernels.calls import Calls
from ovspec_pipelines.kernels.threads import threads_for
from ovspec_pipelines.passes.batch_axis import add_batch_axis
from ovspec_pipelines.runners.placement import Placement


def compile_plain(
    model: ov.Model, folder: Path, file: str, placement: Placement
) -> ov.InferRequest:
    """`model` was read from `folder / file`."""
    return prepare_plain(model, folder, file, placement)()


def prepare_plain(
    model: ov.Model, folder: Path, file: str, placement: Placement
) -> Callable[[], ov.InferRequest]:
    """Opens every file that the model needs. The function that it returns compiles the model, and
    works even if the folder and the cache have been deleted meanwhile."""
    folder, files, calls = folder.absolute(), mapped_weights(folder, file), None
    if not placement.capabilities.is_host:
        add_batch_axis(model)
    if placement.wants_kernel and not library.unavailable():
        weights = weight_cache.cached(folder, file)
        if weights.places:
            calls = Calls(threads_for(placement.properties))
            rewriting.install(model, calls, weights)
            files += weights.files

    def compiled() -> ov.InferRequest:
        for each in files:
            each.check()
        return placement.compile(model, folder, files, placement.chosen_properties, calls)

    return compiled
