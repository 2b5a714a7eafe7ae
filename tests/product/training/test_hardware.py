from types import SimpleNamespace

import pytest
import torch

from ovspec.training.hardware import Hardware
from ovspec_pipelines.runners import placement


@pytest.mark.parametrize(
    ("capabilities", "bf16_speed", "chosen"),
    [(["FP32", "BF16"], 2.0, True), (["FP32", "BF16"], 0.6, False), (["FP32"], 2.0, False)],
)
def test_a_cpu_trains_in_bf16_only_if_it_has_it_and_is_faster_so(
    capabilities, bf16_speed, chosen, monkeypatch
):
    for accelerator in torch.cuda, torch.xpu:
        monkeypatch.setattr(accelerator, "is_available", lambda: False)
    cpu = SimpleNamespace(get_property=lambda *_: capabilities)
    monkeypatch.setattr(placement, "core", lambda: cpu)
    monkeypatch.setattr(Hardware, "speed", lambda self: bf16_speed if self.bf16 else 1.0)
    assert Hardware.best() == Hardware(torch.device("cpu"), bf16=chosen)
