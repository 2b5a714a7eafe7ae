"""Checks a device, and compiles a model for it."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import openvino as ov

from ovspec_conversion.errors import OvspecError, summary
from ovspec_conversion.ir import core
from ovspec_conversion.passes.paging import page
from ovspec_pipelines.kernels import install, library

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
            given = self.properties.get(name, needed)
            if (given.get_type_name() if isinstance(given, ov.Type) else str(given)) != needed:
                raise OvspecError(f"exact=True needs {name} to be {needed}; leave one of them out.")

    def own_kernel(self) -> bool:
        # Exact mode does without it: quantised activations magnify attention's rounding.
        return self.kernels == "auto" and not self.exact and library.unavailable() is None

    def announce(self) -> None:
        """Says so if the user gets slower kernels than they expect."""
        if self.kernels == "auto" and not self.exact and (reason := library.unavailable()):
            log.warning("OpenVINO's stock kernels are in use: %s.", reason)


def compile_paged(model: ov.Model, folder: Path, placement: Placement) -> ov.InferRequest:
    """`folder` is where the model was read from."""
    page(model)
    properties: dict[str, Any] = {"KV_CACHE_PRECISION": "f16"}
    if placement.own_kernel() and (packed := install.packed_weights(folder)):
        install.install(model, packed)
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
