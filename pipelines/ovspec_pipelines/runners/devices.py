"""The table of device kinds, and which devices this machine has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ovspec_conversion.specs.target import TargetSpec
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.core.config import SchedulerConfig
from ovspec_pipelines.runners.base import Runner
from ovspec_pipelines.runners.paged.compiler import compile_paged
from ovspec_pipelines.runners.paged.factory import paged_runners
from ovspec_pipelines.runners.placement import Capabilities, CompiledModel, CompileJob, Placement
from ovspec_pipelines.runners.static.compiler import compile_static
from ovspec_pipelines.runners.static.runner import static_runners


@dataclass(frozen=True)
class DeviceKind:
    capabilities: Capabilities
    compile: Callable[[CompileJob], CompiledModel]
    runners: Callable[[list[CompiledModel], TargetSpec, SchedulerConfig], list[Runner]]


DEVICES = {
    "CPU": DeviceKind(Capabilities(paged=True, is_host=True), compile_paged, paged_runners),
    "GPU": DeviceKind(Capabilities(paged=True, is_host=False), compile_paged, paged_runners),
    "NPU": DeviceKind(Capabilities(paged=False, is_host=False), compile_static, static_runners),
}
# AUTO never picks the NPU, which limits the prompt's length and needs symmetric weights.
_AUTO = ("GPU", "CPU")


def place(
    device: str = "CPU",
    properties: dict[str, Any] | None = None,
    exact: bool = False,
    kernels: str = "auto",
) -> Placement:
    """`device` is a name that `candidates` returned."""
    capabilities = DEVICES[kind_of(device)].capabilities
    return Placement(device, capabilities, properties or {}, exact, kernels)


def present() -> list[str]:
    return [name for name in core().available_devices if kind_of(name) in DEVICES]


def kind_of(device: str) -> str:
    return device.partition(".")[0]


def candidates(device: object, properties: dict[str, Any]) -> list[str]:
    """The devices that a name such as AUTO allows, in the order to try them. Raises if this machine
    has none of them."""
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
