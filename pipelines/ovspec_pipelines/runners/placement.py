"""Which devices there are, what each is like, and where a model is to run."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import openvino as ov

from ovspec_conversion.storage import cache
from ovspec_conversion.storage.errors import OvspecError, summary
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.kernels import library

log = logging.getLogger("ovspec")
EXACT = {
    "INFERENCE_PRECISION_HINT": "f32",
    "KV_CACHE_PRECISION": "f32",
    "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0",
}


@dataclass(frozen=True)
class Capabilities:
    paged: bool  # If not, it takes static shapes and keeps its own cache.
    # If not, it computes in f16, the host cannot read its memory, and it is slow to compile.
    is_host: bool


KINDS = {
    "CPU": Capabilities(paged=True, is_host=True),
    "GPU": Capabilities(paged=True, is_host=False),
    "NPU": Capabilities(paged=False, is_host=False),
}
_AUTO = ("GPU", "CPU")  # An NPU limits the prompt and wants its own weights, so it must be named.


def present() -> list[str]:
    return [name for name in core().available_devices if kind_of(name) in KINDS]


def kind_of(device: str) -> str:
    return device.partition(".")[0]


def property_of(device: str, name: str) -> str | None:
    try:
        return str(core().get_property(device, name)).strip()
    except RuntimeError:
        return None


def cpu_has_bf16() -> bool:
    return "BF16" in str(property_of("CPU", "OPTIMIZATION_CAPABILITIES"))


def candidates(device: object, properties: dict[str, Any]) -> list[str]:
    """The devices that a name allows, in the order to try them. Refuses one that is not here."""
    name = str(device).strip().upper()
    if name == "CPU":  # Listing the devices would load every plugin.
        return [name]
    found = present()
    emulated = ["NPU"] if "NPU" not in str(properties.get("NPUW_DEVICES", "NPU")).upper() else []
    usable = {*found, *map(kind_of, found), *emulated}
    auto, _, listed = name.partition(":")
    wanted = [name] if auto != "AUTO" else listed.replace(" ", "").split(",") if listed else _AUTO
    if chosen := [each for each in wanted if each in usable]:
        return chosen
    raise OvspecError(
        f"The device {device!r} is not here (found: {', '.join(found)}); "
        "use one of those or AUTO, or install its driver."
    )


@dataclass(frozen=True)
class Placement:
    """Where and how a model runs. `device` is one of `candidates`."""

    device: str = "CPU"
    properties: dict[str, Any] = field(default_factory=dict)
    exact: bool = False
    kernels: str = "auto"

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
    def capabilities(self) -> Capabilities:
        return KINDS[kind_of(self.device)]

    @property
    def wants_kernel(self) -> bool:
        return self.kernels == "auto" and self.capabilities.is_host

    def allows(self, name: str, value: str) -> bool:
        """Whether a property is unset, or set to this value."""
        given = self.properties.get(name, value)
        return bool((given.get_type_name() if isinstance(given, ov.Type) else str(given)) == value)

    def identity(self) -> tuple[object, ...]:
        """All that decides how fast a model runs."""
        keys = ("FULL_DEVICE_NAME", "RANGE_FOR_STREAMS")
        machine = (property_of(self.device, key) for key in keys)
        properties = sorted((name, str(value)) for name, value in self.properties.items())
        software = ov.get_version(), library.unavailable()
        return (self.device, *machine, *software, self.exact, self.kernels, properties)

    def announce(self) -> None:
        """Says so if the user gets slower kernels than they expect."""
        if self.wants_kernel and (reason := library.unavailable()):
            log.warning("OpenVINO's stock kernels are in use: %s.", reason)

    def compile(self, model: ov.Model, folder: Path, properties: dict[str, Any]) -> ov.InferRequest:
        """`folder` is where the model was read from; `properties` already include the user's."""
        if not self.capabilities.is_host and "CACHE_DIR" not in properties:
            kept = cache.derived("compiled", [folder], ov.get_version(), Path.mkdir)
            # Otherwise the weights are left out, to be found in one file, and ours are in two.
            properties = {"CACHE_DIR": str(kept), "CACHE_MODE": "OPTIMIZE_SPEED"} | properties
        try:
            return core().compile_model(model, self.device, properties).create_infer_request()
        except RuntimeError as error:
            cure = "check the names and values of the properties"
            cure += "" if self.capabilities.paged else ", and convert the model with `--for npu`"
            raise OvspecError(
                f"The model could not be compiled for the {self.device} ({summary(error)}); {cure}."
            ) from None
