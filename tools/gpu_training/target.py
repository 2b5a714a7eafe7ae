"""A Llama-like target in PyTorch, which takes one token from each of many texts."""

from dataclasses import dataclass
from pathlib import Path

import torch
import torch.nn.functional as F
from torch import Tensor

from ovspec import OvspecError
from ovspec_conversion.specs.decoder import DecoderSpec, dense_decoder
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.files import read_json
from tools.gpu_training.attention import PAGE, attend
from tools.gpu_training.weights import Weights

_FAMILIES = ("llama", "smollm3")


@dataclass(frozen=True)
class _Layer:
    attention_norm: Tensor
    qkv: Tensor
    o: Tensor
    mlp_norm: Tensor
    gate: Tensor
    up: Tensor
    down: Tensor


class Target:
    def __init__(self, folder: Path, device: torch.device, dtype: torch.dtype) -> None:
        self.spec = spec = _supported(folder)
        self.device, self._dtype = device, dtype
        self.taps = read_target(folder).default_taps
        weights = Weights(folder, device, dtype)
        if "lm_head" not in weights:
            raise OvspecError(f"{folder} has another exporter's graph; use `ovspec convert`.")
        self._embedding, self._output = weights.embedding(), weights.matrix("lm_head")
        self._final_norm = weights.norm_before("lm_head")
        self._layers = [_layer(weights, f"model.layers.{n}") for n in range(len(spec.layers))]
        rates, self._rope_gain = spec.ropes[0].rates(spec.head_dim)
        self._rates = torch.from_numpy(rates).float().to(device)

    @property
    def page_bytes(self) -> int:
        spec = self.spec
        return len(spec.layers) * 2 * PAGE * spec.kv_heads * spec.head_dim * self._dtype.itemsize

    def new_cache(self, pages: int) -> Tensor:
        spec = self.spec
        shape = len(spec.layers), 2, pages * PAGE, spec.kv_heads, spec.head_dim
        return torch.zeros(shape, device=self.device, dtype=self._dtype)

    def forward(
        self, tokens: Tensor, positions: Tensor, pages: Tensor, cache: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Returns each row's logits, and its taps followed by the last layer's output. Rows with
        the same pages are one text."""
        spec, half = self.spec, self.spec.head_dim // 2
        cells = pages.gather(1, positions[:, None] // PAGE)[:, 0].long() * PAGE + positions % PAGE
        angles = positions[:, None, None] * self._rates
        cos, sin = angles.cos() * self._rope_gain, angles.sin() * self._rope_gain
        cos, sin = (torch.cat(x, -1).to(self._dtype) for x in ((cos, cos), (-sin, sin)))

        x = self._embedding[tokens]
        states = []
        for number, (layer, (keys, values)) in enumerate(zip(self._layers, cache, strict=True)):
            states += [x] * self.taps.count(number)
            qkv = F.linear(self._norm(x, layer.attention_norm), layer.qkv)
            qk, v = qkv.unflatten(1, (-1, spec.head_dim)).tensor_split([-spec.kv_heads], 1)
            if spec.layers[number].rope is not None:
                qk = torch.addcmul(qk * cos, qk.roll(half, -1), sin)
            keys.index_copy_(0, cells, qk[:, spec.heads :])
            values.index_copy_(0, cells, v)
            mixed = attend(
                qk[:, : spec.heads], keys, values, pages, positions, spec.attention_scale
            )
            x = torch.addmm(x, mixed.flatten(1), layer.o.T)
            normed = self._norm(x, layer.mlp_norm)
            inner = F.silu(F.linear(normed, layer.gate)).mul_(F.linear(normed, layer.up))
            x = torch.addmm(x, inner, layer.down.T)
        return F.linear(self._norm(x, self._final_norm), self._output), torch.cat([*states, x], 1)

    def _norm(self, x: Tensor, gains: Tensor) -> Tensor:
        return F.rms_norm(x, gains.shape, gains, self.spec.norm_eps)


def _supported(folder: Path) -> DecoderSpec:
    config = read_json(folder / "config.json")
    if config.get("model_type") in _FAMILIES:
        spec = dense_decoder(config)
        biased = config.get("attention_bias") or config.get("mlp_bias")
        if spec.activation == "silu" and not biased and not any(x.window for x in spec.layers):
            return spec
    raise OvspecError(
        f"{folder} is not a Llama or SmolLM3 with SiLU, no biases and no sliding window; "
        "use `ovspec train`."
    )


def _layer(weights: Weights, name: str) -> _Layer:
    qkv = [f"{name}.self_attn.{x}_proj" for x in "qkv"]
    mlp = [f"{name}.mlp.{x}_proj" for x in ("gate", "up", "down")]
    return _Layer(
        weights.norm_before(qkv[0]),
        weights.matrix(*qkv),
        weights.matrix(f"{name}.self_attn.o_proj"),
        weights.norm_before(mlp[0]),
        *map(weights.matrix, mlp),
    )
