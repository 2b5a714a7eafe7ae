"""The kinds of device, one to a row, and the devices that are present."""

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
_AUTO = ("GPU", "CPU")  # An NPU limits the prompt and wants its own weights, so it must be named.


def place(
    device: str = "CPU",
    properties: dict[str, Any] | None = None,
    exact: bool = False,
    kernels: str = "auto",
) -> Placement:
    """`device` is one of `candidates`."""
    capabilities = DEVICES[kind_of(device)].capabilities
    return Placement(device, capabilities, properties or {}, exact, kernels)


def present() -> list[str]:
    return [name for name in core().available_devices if kind_of(name) in DEVICES]


def kind_of(device: str) -> str:
    return device.partition(".")[0]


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
