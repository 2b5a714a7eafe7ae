"""By default the CPU stands in for the other devices. `--device GPU` or `NPU` uses a real one."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import isqrt

import numpy as np
import openvino as ov
import pytest

import ovspec
from ovspec_conversion.storage.ir import core
from ovspec_pipelines.runners import devices
from ovspec_pipelines.runners.paged import kv_cache
from ovspec_pipelines.runners.paged.runner import PagedRunner
from ovspec_pipelines.runners.placement import Placement

PRECISION = "INFERENCE_PRECISION_HINT"
ON_CPU = {"NPUW_DEVICES": "CPU", "GENERATE_HINT": "BEST_PERF"}


@dataclass
class Device:
    name: str
    properties: dict = field(default_factory=dict)

    def load(self, target, head=None, kind=ovspec.LLMPipeline, **settings):
        draft = head and ovspec.draft_model(head)
        return kind(target, device=self.name, draft_model=draft, **self.properties | settings)


class Unreadable(ov.Tensor):
    @property
    def data(self):
        raise AssertionError("The host read a cache.")


def misread(values):
    """A pass's inputs, with its masks as the GPU plugin's XMX kernel reads them: each row is taken
    from as many rows earlier as there are tokens before the sequence."""
    given, masks = np.array(values["qq_bias"]), [np.empty(0, np.uint8)]
    for i, (first, end) in enumerate(pairwise(values["qq_bias_begins"])):
        side = isqrt(end - first)
        places = np.arange(first, end) - values["subsequence_begins"][i] * side
        mask = np.where(places < 0, 0, given[places.clip(0)]) | (not any(values["past_lens"]))
        masks.append(np.tril(mask.reshape(side, side) | np.eye(side, dtype=np.uint8)).ravel())
    return values | {"qq_bias": np.concatenate(masks)}


def _real(config, kind):
    """The real device of this kind, if one was asked for. The other kind is then skipped."""
    name = (config.getoption("device") or "").upper()
    if name and not name.startswith(kind):
        pytest.skip(f"needs the {kind}")
    return name


@pytest.fixture
def npu(pytestconfig):
    name = _real(pytestconfig, "NPU")
    sizes = {"MAX_PROMPT_LEN": 128, "MIN_RESPONSE_LEN": 128}
    # Its plugin gives the CPU no precision, and some would choose bf16, which is coarser than f16.
    usual = core().get_property("CPU", PRECISION)
    core().set_property("CPU", {PRECISION: "f32"})
    yield Device(name, sizes) if name else Device("NPU", ON_CPU | sizes)
    core().set_property("CPU", {PRECISION: usual})


@pytest.fixture
def gpu(pytestconfig, monkeypatch):
    """The stand-in is the CPU plugin, treated in every way as a GPU is, except in exact mode.
    It misreads masks as the GPU does, and its arithmetic is held the same on every CPU."""
    if name := _real(pytestconfig, "GPU"):
        return Device(name)

    def placement(device, _, properties, exact, kernels):
        capabilities = devices.DEVICES["CPU" if exact else "GPU"].capabilities
        return Placement(device, capabilities, properties, exact, kernels)

    def values(self, *arguments, right=PagedRunner._values):
        on_host = isinstance(self._cache, kv_cache.HostCache)
        return right(self, *arguments) if on_host else misread(right(self, *arguments))

    monkeypatch.setattr(PagedRunner, "_values", values)
    monkeypatch.setattr(devices, "Placement", placement)
    monkeypatch.setattr(kv_cache, "allocate", lambda _, kind, shape: Unreadable(kind, shape))
    return Device("CPU", {PRECISION: "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0"})


@pytest.fixture(params=["gpu", "npu"])
def device(request):
    return request.getfixturevalue(request.param)
