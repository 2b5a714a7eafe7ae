"""The families of targets, by the model_type of their text config, and how each is described.

A family is a row of FAMILIES: the defaults that transformers supplies, and a function that says how
it differs from Llama.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from ovspec_conversion.specs import hybrids
from ovspec_conversion.specs.decoder import DecoderSpec
from ovspec_conversion.specs.gemma4 import is_later_gemma4, plain_gemma4
from ovspec_conversion.specs.layers import (
    FULL,
    SLIDING,
    as_llama,
    with_attention,
    with_local_rope,
    with_unknown_layers,
    with_window,
)
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.specs.settings import Config, by_layer, count, number
from ovspec_conversion.storage.numbers import with_integers

_ESSENTIAL = ("max_position_embeddings", "num_hidden_layers", "hidden_size", "vocab_size")
_MAX_LAYERS = 10_000


def describe(whole: Config) -> DecoderSpec:
    """A model that cannot be described, or cannot run, raises ValueError with the rest of a
    sentence whose subject is its config."""
    config = with_integers(text_config(whole))
    name = str(config.get("model_type"))
    family = FAMILIES.get(name, _UNKNOWN)
    kinds = config.get("layer_types")
    if "mamba" in str(kinds or [name, *config]).lower():
        raise ValueError("has Mamba layers, which are not supported; use a model without them")
    for key in _ESSENTIAL:
        if not isinstance(config.get(key), int) or config[key] < 1:
            raise ValueError(
                f"gives no valid {key}; use a decoder-only text model such as Llama or Qwen"
            )
    if config["num_hidden_layers"] > _MAX_LAYERS:
        raise ValueError(f"gives more than {_MAX_LAYERS} layers; correct it")
    spec = family.adjust(as_llama(config, strict=family.direct), config)
    if not family.direct:
        spec = replace(spec, needs_optimum=f"its family is {name:.40}")
    # No text outgrows a window that is as long as the context.
    return with_attention(
        spec, lambda _, mixer: {"window": 0} if mixer.window >= spec.context else {}
    )


def text_part(config: Config) -> Config:
    """The config of the text model, which a multimodal model nests."""
    inner = config.get("text_config")
    text = inner if isinstance(inner, dict) else config
    return plain_gemma4(text) if is_later_gemma4(text) else text


def text_config(config: Config) -> dict[str, Any]:
    """The config of the text model, with its family's defaults."""
    text = text_part(config)
    return {**FAMILIES.get(str(text.get("model_type")), _UNKNOWN).defaults, **text}


def _qwen2(spec: DecoderSpec, config: Config) -> DecoderSpec:
    if not config.get("use_sliding_window"):
        return spec
    first = count(config, "max_window_layers", 0)
    return with_window(spec, config, lambda layer: layer >= first)


def _qwen3(spec: DecoderSpec, config: Config) -> DecoderSpec:
    return replace(_qwen2(spec, config), qk_norms="each head")


def _mistral(spec: DecoderSpec, config: Config) -> DecoderSpec:
    return with_window(spec, config, lambda layer: True)


def _phi3(spec: DecoderSpec, config: Config) -> DecoderSpec:
    rope = spec.rope
    if rope.kind in ("su", "yarn") and "long_factor" in rope.parameters:  # LongRoPE's old names
        rope = replace(rope, kind="longrope")
    spec = with_attention(_mistral(spec, config), lambda *_: {"rope": rope})
    return replace(spec, rope=rope, fused_qkv=True, fused_gate_up=True)


def _gemma(spec: DecoderSpec, config: Config, period: int) -> DecoderSpec:
    return replace(
        with_window(spec, config, lambda layer: (layer + 1) % period > 0),
        qk_norms="each head",
        post_norms=True,
        embedding_scale=spec.hidden_size**0.5,
        logit_cap=number(config, "final_logit_softcapping", 0),
    )


def _gemma3(spec: DecoderSpec, config: Config) -> DecoderSpec:
    spec = _gemma(spec, config, count(config, "sliding_window_pattern"))
    spec = with_local_rope(spec, config, config["rope_local_base_freq"])
    scale = number(config, "query_pre_attn_scalar") ** -0.5
    spec = replace(with_attention(spec, lambda *_: {"scale": scale}), norm_offset=1)
    if config.get("use_bidirectional_attention"):
        return replace(spec, needs_optimum="its attention is bidirectional")
    return spec


def _gemma4(spec: DecoderSpec, config: Config) -> DecoderSpec:
    kinds = by_layer(config, "layer_types", lambda layer: SLIDING if (layer + 1) % 6 else FULL)
    config = {**config, "layer_types": (kinds := [*kinds[:-1], FULL])}
    spec = with_local_rope(_gemma(spec, config, 6), config, Rope.theta)
    cached = len(kinds) - count(config, "num_kv_shared_layers", 0)
    sources = {kind: layer for layer, kind in enumerate(kinds[: max(cached, 0)])}
    if sources.keys() != set(kinds):
        raise ValueError("has a num_kv_shared_layers that leaves nothing to share; correct it")
    full: dict[str, Any] = {"head_dim": count(config, "global_head_dim", count(config, "head_dim"))}
    if config.get("attention_k_eq_v"):
        full |= {"kv_heads": count(config, "num_global_key_value_heads"), "keys_are_values": True}

    def changes(layer: int, _: object) -> dict[str, Any]:
        reads = sources[kinds[layer]] if layer >= cached else None
        return {"scale": 1, "reads": reads} | (full if kinds[layer] == FULL else {})

    layers = with_attention(spec, changes).layers
    if config.get("use_double_wide_mlp"):
        wide = (replace(layer, inner_size=2 * layer.inner_size) for layer in layers[cached:])
        layers = (*layers[:cached], *wide)
    why = "it has experts" if config.get("enable_moe_block") else spec.needs_optimum
    if config.get("use_bidirectional_attention") == "all":
        why = "its attention is bidirectional"
    return replace(
        spec,
        layers=layers,
        value_norm=True,
        layer_scalars=True,
        layer_embedding_size=count(config, "hidden_size_per_layer_input", 0),
        needs_optimum=why,
    )


def _smollm3(spec: DecoderSpec, config: Config) -> DecoderSpec:
    period = count(config, "no_rope_layer_interval", 4)
    rotates = by_layer(config, "no_rope_layers", lambda layer: (layer + 1) % period)
    if config.get("use_sliding_window") and config.get("sliding_window"):
        spec = with_window(spec, config, lambda layer: not rotates[layer])
    return with_attention(spec, lambda layer, _: {} if rotates[layer] else {"rope": None})


def _granite(spec: DecoderSpec, config: Config) -> DecoderSpec:
    return replace(
        with_attention(spec, lambda *_: {"scale": number(config, "attention_multiplier", 1)}),
        embedding_scale=number(config, "embedding_multiplier", 1),
        residual_scale=number(config, "residual_multiplier", 1),
        logit_scale=1 / number(config, "logits_scaling", 1),
    )


def _granite4(spec: DecoderSpec, config: Config) -> DecoderSpec:
    if config.get("num_local_experts"):
        raise ValueError("is a Granite 4 with experts, which is not supported; use a dense one")
    if config.get("position_embedding_type") != "rope":
        spec = with_attention(spec, lambda *_: {"rope": None})
    inner, spec = count(config, "shared_intermediate_size"), _granite(spec, config)
    names = {"gate_up_proj": "input_linear", "down_proj": "output_linear"}
    return replace(
        spec,
        layers=tuple(replace(layer, inner_size=inner) for layer in spec.layers),
        fused_gate_up=True,
        names={f"mlp.{usual}": (f"shared_mlp.{own}",) for usual, own in names.items()},
    )


def _olmo2(spec: DecoderSpec, config: Config) -> DecoderSpec:
    return replace(spec, pre_norms=False, post_norms=True, qk_norms="all heads")


def _gpt_oss(spec: DecoderSpec, config: Config) -> DecoderSpec:
    return with_window(spec, config, lambda layer: layer % 2 == 0)


@dataclass(frozen=True)
class Family:
    adjust: Callable[[DecoderSpec, Config], DecoderSpec] = lambda spec, config: spec
    defaults: Config = field(default_factory=dict)  # for keys that published configs omit
    direct: bool = True  # whether the direct exporter builds it
    optimum: bool = True  # whether optimum-intel's export of it is right


_UNKNOWN = Family(with_unknown_layers, direct=False)
_TIED = {"tie_word_embeddings": True}
_QWEN = {"sliding_window": 4096, "max_window_layers": 28, "num_key_value_heads": 32}
_GEMMA = _TIED | {"max_position_embeddings": 131_072, "hidden_activation": "gelu_pytorch_tanh"}
_GEMMA |= {"num_attention_heads": 8, "num_key_value_heads": 4, "head_dim": 256}
_GEMMA3 = _GEMMA | {"vocab_size": 262_208, "query_pre_attn_scalar": 256, "sliding_window": 4096}
_GEMMA3 |= {"sliding_window_pattern": 6, "rope_theta": 1e6, "rope_local_base_freq": 1e4}
_GEMMA4 = _GEMMA | {"vocab_size": 262_144, "sliding_window": 512, "global_head_dim": 512}
_GEMMA4 |= {"hidden_size_per_layer_input": 256, "num_kv_shared_layers": 0}
_GEMMA4["rope_parameters"] = hybrids.two_ropes(0.25)
_GRANITE4 = {"shared_intermediate_size": 1024, "num_local_experts": 8, "layer_types": ["mamba"]}

FAMILIES = {
    "llama": Family(),
    "qwen2": Family(_qwen2, _QWEN),
    "qwen3": Family(_qwen3, _QWEN | {"head_dim": 128}),
    "qwen3_moe": Family(
        lambda spec, config: _mistral(spec, config) if config.get("use_sliding_window") else spec,
        {"sliding_window": 4096, "num_key_value_heads": 4},
        direct=False,
    ),
    "mistral": Family(_mistral, {"sliding_window": 4096, "num_key_value_heads": 8}),
    "phi3": Family(_phi3, {"rms_norm_eps": 1e-5}),
    "gemma3_text": Family(_gemma3, _GEMMA3),
    "smollm3": Family(_smollm3, _TIED | {"rope_theta": 2e6, "num_key_value_heads": 4}),
    "granite": Family(_granite),
    "ministral3": Family(_mistral, {"num_key_value_heads": 8, "head_dim": 128}, direct=False),
    "lfm2": Family(hybrids.lfm2, hybrids.LFM2),
    "gpt_oss": Family(_gpt_oss, {"sliding_window": 128, "head_dim": 64}, direct=False),
    "gemma4_text": Family(_gemma4, _GEMMA4),
    "minimax_m2": Family(direct=False),
    "mistral4": Family(direct=False),
    "qwen3_5_text": Family(hybrids.qwen3_5, hybrids.QWEN3_5),
    "qwen3_5_moe_text": Family(hybrids.qwen3_5, hybrids.QWEN3_5_MOE, direct=False),
    "granitemoehybrid": Family(_granite4, _GRANITE4, optimum=False),
    "olmo2": Family(_olmo2, {"rms_norm_eps": 1e-5}),
    "lfm2_moe": Family(hybrids.lfm2_moe, hybrids.LFM2_MOE, optimum=False),
    "lfm3": Family(hybrids.lfm3, hybrids.LFM3, optimum=False),
}
# The families that are converted with their vision encoders, by the top-level model_type.
VISION_FAMILIES = ("idefics3", "smolvlm", "qwen2_5_vl", "qwen3_vl")
