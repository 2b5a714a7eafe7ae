"""Teaches optimum-intel the families that it cannot export under the transformers that we pin.

Only the exporter's process imports this, so nothing that is patched has to be put back. Our tests
compare each export with transformers.
"""

from math import log
from pathlib import Path
from types import MethodType
from typing import Any

import torch
from openvino.frontend.pytorch import ConversionExtension, ModuleExtension
from optimum.exporters.openvino import model_configs as configs
from optimum.exporters.openvino import model_patcher as patches
from optimum.exporters.openvino._ov_ops import convert_recurrent_attention_cell
from optimum.exporters.tasks import TasksManager
from optimum.intel.utils.import_utils import is_transformers_version
from optimum.utils import DummyPastKeyValuesGenerator, DummyTextInputGenerator
from transformers import (
    AutoModelForCausalLM,
    DynamicCache,
    MiniMaxM2Config,
    Mistral4Config,
    Mistral4ForCausalLM,
    PreTrainedConfig,
)

from ovspec_conversion.specs.detect import PARAMS
from ovspec_conversion.storage.files import read_json

# optimum-intel allows these only under an older transformers, though they work with ours.
_PAST_THEIR_LIMITS = ("Gemma3Text", "Idefics3", "SmolVLM", "Qwen2_5_VL", "Qwen3VL")


def register() -> None:
    AutoModelForCausalLM.register(Mistral4Config, Mistral4ForCausalLM, exist_ok=True)
    MiniMaxM2Config.convert_rope_params_to_dict = _with_rotary_dim
    for name in _PAST_THEIR_LIMITS:
        getattr(configs, f"{name}OpenVINOConfig").MAX_TRANSFORMERS_VERSION = None
    for family, config in {
        "minimax_m2": _Decoder,
        "ministral3": _Decoder,
        "mistral4": _Decoder,
        "lfm2": _Lfm2,
        "gemma4_text": _Gemma4,
        "qwen3_5_text": _Hybrid,
        "qwen3_5_moe_text": _Hybrid,
    }.items():
        tasks = "text-generation", "text-generation-with-past"
        configs.register_in_tasks_manager(family, *tasks, library_name="transformers")(config)


def _with_rotary_dim(config: Any, **rest: Any) -> Any:
    """MiniMax rotates only `rotary_dim` channels, a key that our pinned transformers ignores."""
    if rotary_dim := rest.get("rotary_dim"):
        rest["partial_rotary_factor"] = rotary_dim / config.head_dim
    return PreTrainedConfig.convert_rope_params_to_dict(config, **rest)


def check(family: str, task: str) -> None:
    """Refuses an unsupported family now; optimum-intel would first load all the weights."""
    try:
        config = TasksManager.get_exporter_config_constructor(
            "openvino", model_type=family, task=task, library_name="transformers"
        ).func
    except (KeyError, ValueError):
        raise ValueError(f"there is no export configuration for {family}") from None
    oldest, newest = (
        getattr(config, f"{end}_TRANSFORMERS_VERSION", None) for end in ("MIN", "MAX")
    )
    for sign, version in ("<", oldest), (">", newest):
        if version and is_transformers_version(sign, str(version)):
            raise ValueError(f"the export configuration for {family} needs another transformers")


class _Past(DummyPastKeyValuesGenerator):
    """A dummy KV cache for tracing, whose shapes may differ by layer and between keys and
    values."""

    def __init__(self, task: str, normalized_config: Any, **shapes: Any) -> None:
        super().__init__(task, normalized_config, **shapes)
        self._config = normalized_config.config

    def generate(self, input_name: str, float_dtype: str = "fp32", **_: Any) -> Any:
        def tensor(heads: int, size: int) -> Any:
            shape = [self.batch_size, heads, self.sequence_length, size]
            return self.random_float_tensor(shape, dtype=float_dtype)

        return [(tensor(heads, key), tensor(heads, value)) for heads, key, value in self._layers()]

    def _layers(self) -> list[tuple[int, int, int]]:
        c = self._config
        usual = c.num_key_value_heads, c.head_dim, c.head_dim
        if c.model_type == "mistral4":
            usual = c.num_attention_heads, c.qk_nope_head_dim + c.qk_rope_head_dim, c.v_head_dim
        if c.model_type != "gemma4_text":
            return [usual] * c.num_hidden_layers
        heads = c.num_global_key_value_heads if c.attention_k_eq_v else c.num_key_value_heads
        size = c.global_head_dim or c.head_dim
        kinds = c.layer_types[: c.num_hidden_layers - c.num_kv_shared_layers]
        return [(heads, size, size) if kind == "full_attention" else usual for kind in kinds]


def _trace_every_expert(model: torch.nn.Module) -> None:
    """transformers loops over the chosen experts, and a trace would keep only those."""
    for name, module in model.named_modules():
        if name.endswith(".experts"):
            module.forward = MethodType(patches.lfm2_moe_experts_forward, module)


class _DecoderPatcher(patches.Gemma2ModelPatcher):
    def __enter__(self) -> None:
        super().__enter__()
        _trace_every_expert(self._model)
        if self._model.config.model_type == "mistral4":
            _scale_attention_as_stated(self._model)


def _scale_attention_as_stated(model: Any) -> None:
    """Versions of transformers differ on whether YaRN sharpens Mistral 4's attention. The
    checkpoint's params.json says."""
    path = Path(model.config.name_or_path) / PARAMS
    yarn = read_json(path).get("yarn") or {} if path.is_file() else {}
    gain = 1 + 0.1 * log(yarn["factor"]) if yarn and yarn.get("apply_scale", True) else 1
    for layer in model.model.layers:
        layer.self_attn.scaling = model.config.qk_head_dim**-0.5 * gain**2


class _Decoder(configs.Qwen3OpenVINOConfig):
    DUMMY_INPUT_GENERATOR_CLASSES = (DummyTextInputGenerator, _Past)
    DUMMY_PKV_GENERATOR_CLASS = _Past
    _MODEL_PATCHER = _DecoderPatcher


class _Gemma4(_Decoder):
    add_past_key_values = configs.Gemma4TextOpenVINOConfig.add_past_key_values


class _HybridCache(DynamicCache):
    """A KV cache that also holds recurrent states, where optimum-intel's patched layers look."""

    def __init__(self, config: Any, tensors: list[torch.Tensor]) -> None:
        super().__init__(config=config)
        recurrent = [i for i, kind in enumerate(config.layer_types) if kind != "full_attention"]
        self._attending = [i for i in range(len(config.layer_types)) if i not in recurrent]
        self.linear_attn_mapping = {layer: place for place, layer in enumerate(recurrent)}
        count = len(tensors) - 2 * len(self._attending)
        each = count // len(recurrent)  # A short convolution has one state, and DeltaNet two.
        self.conv_states = list(tensors[:count:each])
        self.recurrent_states = list(tensors[1:count:2]) if each == 2 else []
        pairs = zip(tensors[count::2], tensors[count + 1 :: 2], strict=True)
        for layer, (keys, values) in zip(self._attending, pairs, strict=True):
            self.layers[layer].keys, self.layers[layer].values = keys, values
            self.layers[layer].is_initialized = True

    def has_previous_state(self) -> bool:
        return True

    def tensors(self) -> list[torch.Tensor]:
        states = filter(None, (self.conv_states, self.recurrent_states))
        pairs = [*zip(*states, strict=True)]
        pairs += [(self.layers[i].keys, self.layers[i].values) for i in self._attending]
        return [tensor for pair in pairs for tensor in pair]


class _HybridPatcher(patches.OVDecoderModelPatcher):
    def __init__(self, config: Any, model: Any, model_kwargs: Any = None) -> None:
        super().__init__(config, model, model_kwargs)
        original = model.forward

        def forward(
            input_ids: Any, attention_mask: Any, position_ids: Any, cache_params: Any
        ) -> dict[str, Any]:
            cache = _HybridCache(model.config, cache_params)
            logits = original(input_ids, attention_mask, position_ids, cache, use_cache=True).logits
            return {"logits": logits, "present_key_values": cache.tensors()}

        self.patched_forward = self.orig_forward = forward
        cell, name = patches.RecurrentAttentionCell, "RecurrentAttentionCellOp"
        self.module_extensions = {cell: ModuleExtension(cell, name)}
        self.conversion_extensions = [ConversionExtension(name, convert_recurrent_attention_cell)]

    def __enter__(self) -> None:
        super().__enter__()
        _trace_every_expert(self._model)
        for layer in self._model.model.layers:
            if mixer := getattr(layer, "linear_attn", None):
                mixer.forward = MethodType(patches.qwen3_5_gated_delta_net_forward, mixer)
                mixer.recurrent_gated_delta_rule = patches.patched_recurrent_gated_delta_rule
                mixer.recurrent_attention_cell = patches.RecurrentAttentionCell()
            if mixer := getattr(layer, "conv", None):
                mixer.forward = MethodType(_short_convolution, mixer)


def _short_convolution(
    mixer: Any, hidden_states: Any, past_key_values: _HybridCache, **_: Any
) -> Any:
    """LFM2's mixer, with its convolution in the form that OpenVINO can page."""
    before, after, x = mixer.in_proj(hidden_states).transpose(1, 2).chunk(3, dim=1)
    states, place = (
        past_key_values.conv_states,
        past_key_values.linear_attn_mapping[mixer.layer_idx],
    )
    mixed, states[place] = patches.ov_causal_conv1d(
        states[place], before * x, mixer.conv.weight, mixer.conv.bias
    )
    return mixer.out_proj((after * mixed).transpose(1, 2))


class _Hybrid(configs.Qwen3_5TextOpenVINOConfig):
    MAX_TRANSFORMERS_VERSION = None
    _MODEL_PATCHER = _HybridPatcher


class _Lfm2(configs.LFM2OpenVINOConfig):
    MAX_TRANSFORMERS_VERSION = None
    _MODEL_PATCHER = _HybridPatcher
    inputs = configs.Qwen3_5TextOpenVINOConfig.inputs  # Its own has no positions.
