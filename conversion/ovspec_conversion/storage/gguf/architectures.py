"""The keys that only some architectures have, in transformers' terms.

Each function is given the config so far, and returns what to add to it.
"""

from collections.abc import Callable
from typing import Any

from ovspec_conversion.storage.gguf.header import Header
from ovspec_conversion.storage.gguf.metadata import Metadata
from ovspec_conversion.storage.gguf.rotary import rope_of

Config = dict[str, Any]
_FULL, _SLIDING = "full_attention", "sliding_attention"
_WINDOW, _PATTERN = "attention.sliding_window", "attention.sliding_window_pattern"
KV_HEADS, INNER_SIZE = "attention.head_count_kv", "feed_forward_length"
_GEMMA_27B_LAYERS, _GEMMA_WINDOW_PERIOD, _GEMMA4_LOGIT_CAP = 62, 6, 30
_SIGMOID = 2  # of expert_gating_func


def _llama(header: Header, stated: Metadata, config: Config) -> Config:
    return {}


def _granite(header: Header, stated: Metadata, config: Config) -> Config:
    return {
        "logits_scaling": stated.positive("logit_scale"),
        "attention_multiplier": stated.positive("attention.scale", config["head_dim"] ** -0.5),
        "embedding_multiplier": stated.positive("embedding_scale", 1),
        "residual_multiplier": stated.positive("residual_scale", 1),
    }


def _olmo2(header: Header, stated: Metadata, config: Config) -> Config:
    if stated.get(_WINDOW):
        raise stated.unsupported(_WINDOW, "is OLMo 3's")
    return {}


def _gemma3(header: Header, stated: Metadata, config: Config) -> Config:
    layers, size = config["num_hidden_layers"], config["head_dim"]
    window = stated.count(_WINDOW, 0)
    slides = _sliding_layers(stated, layers) if window else [False] * layers
    even = config["hidden_size"] // config["num_attention_heads"]
    return _with_window(header, "gemma3", window, slides, size, size) | {
        # The file does not say, so llama.cpp goes by the number of layers.
        "query_pre_attn_scalar": even if layers == _GEMMA_27B_LAYERS else size,
        "final_logit_softcapping": stated.positive("final_logit_softcapping", 0) or None,
    }


def _gemma4(header: Header, stated: Metadata, config: Config) -> Config:
    layers, wide = config["num_hidden_layers"], config["head_dim"]
    slides = [*map(bool, stated.items(_PATTERN, int, layers)[:layers])]
    cached = layers - stated.count("attention.shared_kv_layers", 0)
    # llama.cpp shares the last two caches, whatever their layers are.
    if slides[-1] or (cached < layers and slides[max(cached - 2, 0) : cached] != [True, False]):
        raise stated.unsupported(_PATTERN, "ends otherwise than Gemma 4's")
    if stated.count("attention.value_length_swa") != (
        size := stated.count("attention.key_length_swa")
    ):
        raise stated.unsupported("attention.value_length_swa", f"is not the keys' length of {size}")
    heads, inner = stated.counts(KV_HEADS, layers), stated.counts(INNER_SIZE, layers)
    local = [each for each, sliding in zip(heads, slides, strict=True) if sliding] or heads
    doubled = inner[-1] != inner[0]
    if heads != [local[0] if sliding else heads[-1] for sliding in slides]:
        raise stated.unsupported(KV_HEADS, "differs between layers of one kind")
    if inner != [inner[0] * (1 + (doubled and layer >= cached)) for layer in range(layers)]:
        raise stated.unsupported(INNER_SIZE, "differs between layers")
    return _with_window(header, "gemma4", stated.count(_WINDOW), slides, wide, size) | {
        "head_dim": size,
        "global_head_dim": wide,
        "num_key_value_heads": local[0],
        "num_global_key_value_heads": heads[-1],
        "attention_k_eq_v": not any(
            f"blk.{slides.index(False)}.attn_{x}.weight" in header.tensors for x in ("v", "qkv")
        ),
        "intermediate_size": inner[0],
        "use_double_wide_mlp": doubled,
        "num_kv_shared_layers": layers - cached,
        "hidden_size_per_layer_input": stated.count("embedding_length_per_layer_input", 0),
        "final_logit_softcapping": stated.number("final_logit_softcapping", _GEMMA4_LOGIT_CAP),
    }


def _qwen3_5(header: Header, stated: Metadata, config: Config) -> Config:
    layers, key = config["num_hidden_layers"], "attention.recurrent_layers"
    period = stated.count("full_attention_interval", 4)
    recurrent = [(layer + 1) % period for layer in range(layers)]
    if stated.get(key) is not None:
        recurrent = stated.items(key, int, layers)[:layers]
    # Pairs of channels take turns among time, height and width, which in a text are all the same.
    sections = stated.items("rope.dimension_sections", int, 4)
    if sections[3] or any(
        pair >= 3 * sections[pair % 3] for pair in range(min(sum(sections), 999))
    ):
        raise stated.unsupported("rope.dimension_sections", "leaves some channels unturned")
    size = stated.count("ssm.state_size")
    return {
        "layer_types": ["linear_attention" if each else _FULL for each in recurrent],
        "linear_conv_kernel_dim": stated.count("ssm.conv_kernel"),
        "linear_num_key_heads": stated.count("ssm.group_count"),
        "linear_num_value_heads": stated.count("ssm.time_step_rank"),
        "linear_key_head_dim": size,
        "linear_value_head_dim": size,
        "partial_rotary_factor": 1,  # unless the RoPE states a smaller one
    }


def _liquid(header: Header, stated: Metadata, config: Config) -> Config:
    heads = stated.counts(KV_HEADS, config["num_hidden_layers"], zeros=True)
    if len({*heads} - {0}) != 1:
        raise stated.unsupported(KV_HEADS, "differs between the layers that attend")
    return {
        "layer_types": [_FULL if each else "conv" for each in heads],
        "num_key_value_heads": max(heads),
        "conv_L_cache": stated.count("shortconv.l_cache"),
        "norm_eps": config["rms_norm_eps"],
    }


def _lfm2(header: Header, stated: Metadata, config: Config) -> Config:
    if stated.get(_WINDOW):
        raise stated.unsupported(_WINDOW, "is for sound", "give a chat model")
    return _liquid(header, stated, config) | {"block_auto_adjust_ff_dim": False}


def _lfm2_moe(header: Header, stated: Metadata, config: Config) -> Config:
    if stated.count("expert_gating_func") != _SIGMOID:
        raise stated.unsupported("expert_gating_func", "is not a sigmoid")
    if stated.count("expert_group_count", 1) > 1:
        raise stated.unsupported("expert_group_count", "chooses among groups of experts")
    layers = config["num_hidden_layers"]
    return _liquid(header, stated, config) | {
        "num_experts": stated.count("expert_count"),
        "num_experts_per_tok": stated.count_by_layer("expert_used_count", layers),
        "moe_intermediate_size": stated.count_by_layer("expert_feed_forward_length", layers),
        "num_dense_layers": stated.count("leading_dense_block_count", 0),
        "use_expert_bias": True,
        "norm_topk_prob": True,
    }


def _lfm3(header: Header, stated: Metadata, config: Config) -> Config:
    layers, size = config["num_hidden_layers"], config["head_dim"]
    slides = [*map(bool, stated.items(_PATTERN, int, layers)[:layers])]
    mixers = _liquid(header, stated, config)
    windows = _with_window(header, "lfm3", stated.count(_WINDOW), slides, size, size)
    kinds = zip(mixers["layer_types"], windows["layer_types"], strict=True)
    return {
        **mixers,
        **windows,
        "layer_types": [kind if kind == "conv" else reach for kind, reach in kinds],
        "use_sandwich_norm": "blk.0.post_attention_norm.weight" in header.tensors,
        "use_attention_gate": True,
    }


def _with_window(
    header: Header, architecture: str, window: int, slides: list[bool], wide: int, size: int
) -> Config:
    """The sliding layers' heads have `size` channels, and the others' have `wide`."""
    return {
        "sliding_window": window if any(slides) else None,
        "layer_types": [_SLIDING if each else _FULL for each in slides],
        "rope_parameters": {
            _FULL: rope_of(header, architecture, wide),
            _SLIDING: rope_of(header, architecture, size, sliding=True),
        },
    }


def _sliding_layers(stated: Metadata, layers: int) -> list[bool]:
    """The pattern is a flag for each layer, or the period of the layers that have no window."""
    if isinstance(stated.get(_PATTERN), list):
        return [*map(bool, stated.items(_PATTERN, int)), *[False] * layers][:layers]
    if stated.get(_PATTERN) == 0:
        return [True] * layers
    period = stated.count(_PATTERN, _GEMMA_WINDOW_PERIOD)
    return [(layer + 1) % period > 0 for layer in range(layers)]


# By general.architecture: the model_type, and its keys. Mistral's files say "llama", and those of
# Granite 4 without Mamba layers "granite". llama.cpp gives Phi-3 no window.
ARCHITECTURES: dict[str, tuple[str, Callable[[Header, Metadata, Config], Config]]] = {
    **{name: (name, _llama) for name in ("llama", "qwen2", "qwen3", "phi3", "smollm3")},
    "granite": ("granite", _granite),
    "olmo2": ("olmo2", _olmo2),
    "gemma3": ("gemma3_text", _gemma3),
    "gemma4": ("gemma4_text", _gemma4),
    "qwen35": ("qwen3_5_text", _qwen3_5),
    "lfm2": ("lfm2", _lfm2),
    "lfm2moe": ("lfm2_moe", _lfm2_moe),
    "lfm3": ("lfm3", _lfm3),
}
