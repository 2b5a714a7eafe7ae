"""The devices. By default the NPU's plugin runs on the CPU, and the GPU's tests are skipped.
`--device GPU` or `NPU` uses that device; `make test-gpu` provides a GPU on any machine."""

from dataclasses import dataclass, field
from itertools import pairwise
from math import isqrt

import numpy as np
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
def gpu(pytestconfig):
    return Device(_real(pytestconfig, "GPU") or pytest.skip("needs --device GPU"))


@pytest.fixture
def xmx(monkeypatch):
    """Stands in for a GPU with XMX, whose attention kernel no other device runs. It is the CPU
    plugin, treated as a GPU is except in exact mode, and it misreads masks as that kernel does."""

    def placement(device, _, properties, exact, kernels):
        capabilities = devices.DEVICES["CPU" if exact else "GPU"].capabilities
        return Placement(device, capabilities, properties, exact, kernels)

    def values(self, *arguments, right=PagedRunner._values):
        on_host = isinstance(self._cache, kv_cache.HostCache)
        return right(self, *arguments) if on_host else misread(right(self, *arguments))

    monkeypatch.setattr(PagedRunner, "_values", values)
    monkeypatch.setattr(devices, "Placement", placement)
    return Device("CPU", {PRECISION: "f32", "DYNAMIC_QUANTIZATION_GROUP_SIZE": "0"})


@pytest.fixture(params=[pytest.param("gpu", marks=pytest.mark.gpu), "npu"])
def device(request):
    return request.getfixturevalue(request.param)
