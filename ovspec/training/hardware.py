"""The device that PyTorch trains on, and its speed."""

import time
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cache

import torch

from ovspec_pipelines.runners.placement import cpu_has_bf16


@dataclass(frozen=True)
class Hardware:
    device: torch.device
    bf16: bool

    @classmethod
    def best(cls) -> "Hardware":
        if torch.cuda.is_available():
            return cls(
                torch.device("cuda"), torch.cuda.is_bf16_supported(including_emulation=False)
            )
        if torch.xpu.is_available():
            return cls(torch.device("xpu"), torch.xpu.is_bf16_supported(including_emulation=False))
        plain, halved = cls(torch.device("cpu"), False), cls(torch.device("cpu"), True)
        if not cpu_has_bf16():
            return plain
        # Without AMX, a Xeon's bf16 is slower than its f32.
        return max(plain, halved, key=cls.speed)

    def __str__(self) -> str:
        return f"{self.device.type.upper()} in {'bf16' if self.bf16 else 'f32'}"

    def precision(self) -> AbstractContextManager[object]:
        return torch.autocast(self.device.type, torch.bfloat16, enabled=self.bf16)

    @cache  # noqa: B019 (a machine has only a few distinct values)
    def speed(self) -> float:
        """Multiply-adds a second, for matrices of a head's size."""
        size, seconds = 768, []
        matrix = torch.randn(size, size, device=self.device)
        for _ in range(8):
            started = time.perf_counter()
            with self.precision():
                (matrix @ matrix)[0, 0].item()
            seconds.append(time.perf_counter() - started)
        return size**3 / min(seconds)
