"""Where and how a model runs, and the model once it is compiled there."""

import platform
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec_conversion.specs.target import TargetSpec
from ovspec_conversion.storage import cache
from ovspec_conversion.storage.errors import OvspecError, summary
from ovspec_conversion.storage.ir import core
from ovspec_conversion.storage.mapped import MappedFile
from ovspec_pipelines.kernels import library
from ovspec_pipelines.kernels.calls import Calls
from ovspec_pipelines.kernels.tail import Tail
from ovspec_pipelines.runners import compiling
from ovspec_pipelines.runners.base import RunnerLimits
from ovspec_pipelines.runners.inference import attach, exit_guard, signals_deferred
from ovspec_pipelines.runners.input_builder import InputBuilder
from ovspec_pipelines.runners.memory import is_out_of_memory

EXACT = {
    "INFERENCE_PRECISION_HINT": "f32",
    "KV_CACHE_PRECISION": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0",
}
_CPU_INFO = Path("/proc/cpuinfo")
_INDEX_TYPES = (ov.Type.i32, ov.Type.i64)


@dataclass(frozen=True)
class Capabilities:
    paged: bool  # If False, the device takes static shapes and manages its own cache.
    # Any other device than the host CPU computes in f16, has memory that numpy cannot address, and
    # is slow to compile.
    is_host: bool


def property_of(device: str, name: str) -> str | None:
    try:
        return str(core().get_property(device, name)).strip()
    except RuntimeError:
        return None


def cpu_has_bf16() -> bool:
    return "BF16" in str(property_of("CPU", "OPTIMIZATION_CAPABILITIES"))


def cpu_cache_precision() -> str:
    """The float type of the CPU's KV cache. Raises if OpenVINO has no PagedAttention here."""
    if not platform.machine().lower().startswith(("arm", "aarch")):
        return "f16"
    if platform.system() == "Linux" and "sve" in _CPU_INFO.read_text().split():
        return "f32"
    raise OvspecError(
        "ovspec cannot run models on this ARM processor, since OpenVINO has paged attention only "
        "for x86-64 and for ARM with SVE on Linux; use such a machine, or OpenVINO GenAI here."
    )


@dataclass(frozen=True)
class Placement:
    """Where and how a model runs. Made by `devices.place`."""

    device: str
    capabilities: Capabilities
    properties: dict[str, Any]
    exact: bool
    kernels: str

    def __post_init__(self) -> None:
        if self.kernels not in ("auto", "stock"):
            raise OvspecError(f"kernels={self.kernels!r} is not known; use 'auto' or 'stock'.")
        if self.exact and self.device != "CPU":
            raise OvspecError(
                f"Exact mode needs the CPU, since the {self.device} computes in f16; "
                "leave one of them out."
            )
        for name, needed in EXACT.items() if self.exact else ():
            if not self.allows(name, needed):
                raise OvspecError(f"exact=True needs {name} to be {needed}; leave one of them out.")

    @property
    def wants_kernel(self) -> bool:
        return self.kernels == "auto" and self.capabilities.is_host

    @property
    def chosen_properties(self) -> dict[str, Any]:
        """The user's properties, with those of exact mode."""
        return self.properties | (EXACT if self.exact else {})

    def allows(self, name: str, value: str) -> bool:
        """Whether a property is unset, or set to this value."""
        given = self.properties.get(name, value)
        return bool((given.get_type_name() if isinstance(given, ov.Type) else str(given)) == value)

    def identity(self) -> tuple[object, ...]:
        """Everything about the placement that affects speed or a result's bits. Part of the key of
        cached pass costs and prefixes."""
        keys = ("FULL_DEVICE_NAME", "RANGE_FOR_STREAMS")
        machine = (property_of(self.device, key) for key in keys)
        properties = sorted((name, str(value)) for name, value in self.properties.items())
        software = ov.get_version(), library.identity()
        return (self.device, *machine, *software, self.exact, self.kernels, properties)

    def compile(
        self,
        model: ov.Model,
        folder: Path,
        files: list[MappedFile],
        properties: dict[str, Any],
        calls: Calls | None = None,
        tail: Tail | None = None,
    ) -> ov.InferRequest:
        """`folder` is where the model was read from, and `files` hold its weights. `properties`
        already include the user's."""
        if self.capabilities.is_host:
            _copy_indices(model)
        if calls:
            properties = calls.properties(properties)
        if self.capabilities.is_host or "CACHE_DIR" in properties:
            request = self._compile(model, properties)
        else:
            with cache.lent("compiled", [folder], ov.get_version()) as kept:
                # Without OPTIMIZE_SPEED, the cached blob omits the weights and expects them in one
                # file. A head's can be in two, since it shares the target's embedding.
                caching = {"CACHE_DIR": str(kept), "CACHE_MODE": "OPTIMIZE_SPEED"}
                request = self._compile(model, caching | properties)
                files = [*files, *map(MappedFile, kept.glob("*.blob"))]
        attach(request, files, calls, tail)
        return request

    def _compile(self, model: ov.Model, properties: dict[str, Any]) -> ov.InferRequest:
        @exit_guard
        def compiled() -> ov.InferRequest:
            return core().compile_model(model, self.device, properties).create_infer_request()

        try:
            if not self.capabilities.is_host:
                return compiling.interruptibly(compiled, self.device)
            with signals_deferred():  # The CPU's plugin calls the kernel's nodes as it compiles.
                return compiled()
        except (RuntimeError, MemoryError) as error:
            if is_out_of_memory(error):
                raise OvspecError(
                    f"The model does not fit in the {self.device}'s memory; "
                    "free some, or use a smaller model or int4 weights."
                ) from None
            cure = "check the names and values of the properties"
            cure += "" if self.capabilities.paged else ", and convert the model with `--for npu`"
            raise OvspecError(
                f"The model could not be compiled for the {self.device} ({summary(error)}); {cure}."
            ) from None


def _copy_indices(model: ov.Model) -> None:
    """Takes shapes and indices out of the mapped file. A pass during which the file is overwritten
    has to reach its end to be discarded, and a wrong shape could crash it."""
    for node in model.get_ops():
        if isinstance(node, ov.op.Constant) and node.get_element_type() in _INDEX_TYPES:
            copy = ov.op.Constant(node.data.copy())
            copy.set_friendly_name(node.get_friendly_name())
            node.output(0).replace(copy.output(0))


@dataclass(frozen=True)
class ModelRef:
    """A model's IR folder, and where the model is to run."""

    folder: Path
    placement: Placement


@dataclass(frozen=True)
class CompileJob:
    """What a device's compile function is given."""

    model: ov.Model
    ref: ModelRef
    input_builder: InputBuilder
    spec: TargetSpec  # the target's, even when `model` is a head
    windows: Sequence[int]  # the sliding window of each of the model's layers, where known
    drafts: bool = True  # whether any pass will hold a draft
    is_target: bool = False
    target_ids: NDArray[np.int64] | None = None  # the target's id for each of a head's logits


@dataclass(frozen=True)
class CompiledModel:
    request: ov.InferRequest
    placement: Placement
    input_builder: InputBuilder
    static_limits: RunnerLimits | None = None  # set if the model was compiled to static shapes
    target_ids: NDArray[np.int64] | None = None
    window: int = 0  # the widest sliding window whose old blocks can be freed
    warning: str | None = None  # if the model is slower than the user would expect
