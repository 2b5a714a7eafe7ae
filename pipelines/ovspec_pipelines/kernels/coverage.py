"""Decides how much of a model the kernel runs, and says why if that is not all."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import openvino as ov

from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.kernels import library
from ovspec_pipelines.kernels.decoder.translation import Translation, translate
from ovspec_pipelines.kernels.packing import Layout, Place
from ovspec_pipelines.kernels.weight_cache import matrices_of
from ovspec_pipelines.passes.paging import page


@dataclass(frozen=True)
class Coverage:
    # "layers": all of them, with the same bits in any pass. "matrices": at least the products.
    level: Literal["layers", "matrices", "stock"]
    reason: str | None = None
    translation: Translation | None = None

    @property
    def warning(self) -> str | None:
        if self.level == "stock":
            return self.reason and f"OpenVINO's stock kernels are in use: {self.reason}."
        return (
            self.reason and f"Part of this model runs on OpenVINO's slower kernels: {self.reason}."
        )


def coverage_of(
    model: ov.Model,
    places: Mapping[str, Place],
    *,
    f16_cache: bool = True,
    exact: bool = False,
    frees_windows: bool = False,
) -> Coverage:
    """`model` is paged, and `places` has its packed matrices."""
    if not places:
        return Coverage("stock", "ovspec's kernel needs int8 or int4 weights, and these are floats")
    translation = translate(model, places, frees_windows=frees_windows) if f16_cache else None
    reason = translation.gap if translation else "the kernel needs a KV_CACHE_PRECISION of f16"
    if not reason:
        return Coverage("layers", None, translation)
    # OpenVINO rounds differently in passes of different shapes, and quantising the activations for
    # our products would magnify the difference.
    return Coverage("stock", reason) if exact else Coverage("matrices", reason, translation)


def coverage_in(folder: Path) -> Coverage:
    """For the target in an IR folder, with the default settings. It packs and compiles nothing."""
    if reason := library.unavailable():
        return Coverage("stock", reason)
    model = read_ir(folder)
    places = {n: Place(0, Layout(m.bits, m.inputs, m.group, 16)) for n, m in matrices_of(model)}
    page(model, read_target(folder).windows)
    return coverage_of(model, places)
