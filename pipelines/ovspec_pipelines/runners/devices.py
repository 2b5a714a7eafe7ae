"""Checks a device, and compiles a model for it."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import openvino as ov

from ovspec_conversion.errors import OvspecError, summary
from ovspec_conversion.ir import core
from ovspec_conversion.passes.paging import page
from ovspec_pipelines.kernels import install, layers, library, packed

log = logging.getLogger("ovspec")
_EXACT = {
    "INFERENCE_PRECISION_HINT": "f32",
    "KV_CACHE_PRECISION": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0",
}


@dataclass(frozen=True)
class Placement:
    """Where and how a model runs."""

    device: str = "CPU"
    properties: dict[str, Any] = field(default_factory=dict)
    exact: bool = False
    kernels: str = "auto"

    def __post_init__(self) -> None:
        if not isinstance(self.device, str) or self.device.strip().upper() != "CPU":
            present = core().available_devices
            known = str(self.device).upper().split(".")[0] in {d.split(".")[0] for d in present}
            problem = "is not supported" if known else f"is not here (found: {', '.join(present)})"
            raise OvspecError(f"The device {self.device!r} {problem}; use CPU.")
        if self.kernels not in ("auto", "stock"):
            raise OvspecError(f"kernels={self.kernels!r} is not known; use 'auto' or 'stock'.")
        for name, needed in _EXACT.items() if self.exact else ():
            if not self.allows(name, needed):
                raise OvspecError(f"exact=True needs {name} to be {needed}; leave one of them out.")

    def allows(self, name: str, value: str) -> bool:
        """Whether a property is unset, or set to this value."""
        given = self.properties.get(name, value)
        return bool((given.get_type_name() if isinstance(given, ov.Type) else str(given)) == value)

    def identity(self) -> tuple[object, ...]:
        """All that decides how fast a model runs."""
        machine = (
            core().get_property("CPU", key) for key in ("FULL_DEVICE_NAME", "RANGE_FOR_STREAMS")
        )
        properties = sorted((name, str(value)) for name, value in self.properties.items())
        return (
            *machine,
            ov.get_version(),
            library.unavailable(),
            self.exact,
            self.kernels,
            properties,
        )

    def announce(self) -> None:
        """Says so if the user gets slower kernels than they expect."""
        if self.kernels == "auto" and (reason := library.unavailable()):
            log.warning("OpenVINO's stock kernels are in use: %s.", reason)


def compile_paged(model: ov.Model, folder: Path, placement: Placement) -> ov.InferRequest:
    """`folder` is where the model was read from."""
    page(model)
    properties: dict[str, Any] = {"KV_CACHE_PRECISION": "f16"}
    if _install_kernel(model, folder, placement):
        properties["INFERENCE_PRECISION_HINT"] = "f32"  # or each call converts to bf16 and back
    properties |= placement.properties
    if placement.exact:
        properties |= _EXACT
    try:
        compiled = core().compile_model(model, "CPU", properties)
    except RuntimeError as error:
        raise OvspecError(
            f"The model could not be compiled for the CPU ({summary(error)}); "
            "check the names and values of the properties."
        ) from None
    return compiled.create_infer_request()


def _install_kernel(model: ov.Model, folder: Path, placement: Placement) -> bool:
    if placement.kernels == "stock" or library.unavailable():
        return False
    # The kernel's own attention has an f16 cache.
    stack = layers.match(model) if placement.allows("KV_CACHE_PRECISION", "f16") else []
    # Beside OpenVINO's attention it is not exact: quantised activations magnify that rounding.
    if placement.exact and not stack:
        return False
    weights = packed.cached(folder)
    if weights.offsets:
        install.install(model, weights, stack)
    return bool(weights.offsets)
