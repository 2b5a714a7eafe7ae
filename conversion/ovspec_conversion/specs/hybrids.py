"""The families in which some layers keep a state in place of keys and values."""

from dataclasses import replace
from typing import Any

from ovspec_conversion.specs.decoder import (
    DecoderSpec,
    DeltaNet,
    Experts,
    LayerSpec,
    ShortConvolution,
)
from ovspec_conversion.specs.layers import (
    FULL,
    SLIDING,
    with_attention,
    with_local_rope,
    with_mixers,
    with_window,
)
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.specs.settings import Config, by_layer, count, number


def qwen3_5(spec: DecoderSpec, config: Config) -> DecoderSpec:
    kind, period = "linear_attention", count(config, "full_attention_interval", 4)
    kinds = by_layer(config, "layer_types", lambda layer: kind if (layer + 1) % period else FULL)
    mixer = DeltaNet(
        taps=count(config, "linear_conv_kernel_dim"),
        key_heads=count(config, "linear_num_key_heads"),
        key_size=count(config, "linear_key_head_dim"),
        heads=count(config, "linear_num_value_heads"),
        size=count(config, "linear_value_head_dim"),
    )
    if mixer.heads % mixer.key_heads:
        raise ValueError("has a linear_num_key_heads that does not divide its heads; correct it")
    rope = replace(spec.rope, axes=())  # In a text, all three axes have the same positions.
    spec = with_attention(with_mixers(spec, kinds, kind, mixer), lambda *_: {"rope": rope})
    return replace(
        spec, rope=rope, qk_norms="each head", attention_gate="each channel", norm_offset=1
    )


def _liquid(spec: DecoderSpec, config: Config, kinds: list[Any], **names: Any) -> DecoderSpec:
    usual = {"model.norm": "model.embedding_norm", "input_layernorm": "operator_norm"}
    usual |= {
        f"mlp.{x}_proj": f"feed_forward.w{n}" for n, x in enumerate(("gate", "down", "up"), 1)
    }
    usual |= {"mlp": "feed_forward"} | names
    return replace(
        with_mixers(spec, kinds, "conv", ShortConvolution(count(config, "conv_L_cache"))),
        norm_eps=number(config, "norm_eps"),
        tied=bool(config.get("tie_embedding", spec.tied)),
        qk_norms="each head",
        names={name: own if isinstance(own, tuple) else (own,) for name, own in usual.items()},
    )


def _lfm2_mixers(spec: DecoderSpec, config: Config) -> DecoderSpec:
    listed = config.get("full_attn_idxs")
    attends = listed if isinstance(listed, list) else range(len(spec.layers))
    kinds = by_layer(config, "layer_types", lambda layer: FULL if layer in attends else "conv")
    names = {"o_proj": "out_proj", "q_norm": "q_layernorm", "k_norm": "k_layernorm"}
    return _liquid(spec, config, kinds, post_attention_layernorm="ffn_norm", **names)


def lfm2(spec: DecoderSpec, config: Config) -> DecoderSpec:
    inner = count(config, "block_ff_dim", count(config, "intermediate_size"))
    if config.get("block_auto_adjust_ff_dim"):
        inner, step = 2 * inner // 3, count(config, "block_multiple_of")
        if factor := number(config, "block_ffn_dim_multiplier", 0):
            inner = -(-int(factor * inner) // step) * step
    spec = _lfm2_mixers(spec, config)
    return replace(spec, layers=tuple(replace(layer, inner_size=inner) for layer in spec.layers))


def lfm2_moe(spec: DecoderSpec, config: Config) -> DecoderSpec:
    experts = Experts(
        count=count(config, "num_experts"),
        chosen=count(config, "num_experts_per_tok"),
        biased=bool(config.get("use_expert_bias")),
        normalised=bool(config.get("norm_topk_prob")),
        scale=number(config, "routed_scaling_factor", 1),
    )
    if experts.chosen > experts.count:
        raise ValueError("has a num_experts_per_tok above its num_experts; correct it")
    spec, dense = _lfm2_mixers(spec, config), count(config, "num_dense_layers", 0)
    layers = [LayerSpec(x.mixer, count(config, "intermediate_size")) for x in spec.layers[:dense]]
    layers += [replace(layer, experts=experts) for layer in spec.layers[dense:]]
    return replace(spec, layers=tuple(layers))


def lfm3(spec: DecoderSpec, config: Config) -> DecoderSpec:
    usual = SLIDING, "conv", FULL, "conv"
    kinds = by_layer(config, "layer_types", lambda layer: usual[layer % 4] if layer else "conv")
    names: dict[str, Any] = {"g_proj": ("g_proj", "gate_proj")}
    names["post_attention_layernorm"] = "ffn_norm"
    if sandwich := bool(config.get("use_sandwich_norm")):
        names["post_attention_layernorm"] = "post_operator_norm"
        names["pre_feedforward_layernorm"] = "ffn_norm"
        names["post_feedforward_layernorm"] = "post_ffn_norm"
    config = {**config, "layer_types": kinds}
    config["norm_eps"] = config.get("rms_norm_eps", config["norm_eps"])
    spec = with_window(_liquid(spec, config, kinds, **names), config, lambda layer: False)
    return replace(
        with_local_rope(spec, config, Rope.theta),
        post_norms=sandwich,
        attention_gate="each head" if config.get("use_attention_gate") else None,
    )


def two_ropes(share: float) -> dict[str, Any]:
    """The layers with no window rotate only this share of their channels, the fastest."""
    full = {"rope_type": "proportional", "rope_theta": 1e6, "partial_rotary_factor": share}
    return {FULL: full, SLIDING: {"rope_type": "default", "rope_theta": 1e4}}


QWEN3_5 = {"num_key_value_heads": 4, "head_dim": 256, "partial_rotary_factor": 0.25}
QWEN3_5 |= {"linear_key_head_dim": 128, "linear_value_head_dim": 128, "linear_conv_kernel_dim": 4}
QWEN3_5 |= {"linear_num_key_heads": 16, "linear_num_value_heads": 32}
QWEN3_5_MOE = QWEN3_5 | {"num_key_value_heads": 2}
_LIQUID = {"tie_word_embeddings": True, "norm_eps": 1e-5, "rope_theta": 1e6}
_LIQUID |= {"num_key_value_heads": 8, "conv_L_cache": 3}
LFM2 = _LIQUID | {"intermediate_size": 12288, "block_auto_adjust_ff_dim": True}
LFM2 |= {"block_multiple_of": 256, "block_ffn_dim_multiplier": 1}
LFM2_MOE = _LIQUID | {"num_experts": 32, "num_experts_per_tok": 4, "moe_intermediate_size": 1792}
LFM2_MOE |= {"num_dense_layers": 2, "use_expert_bias": True, "norm_topk_prob": True}
LFM3: dict[str, Any] = _LIQUID | {"num_key_value_heads": 4, "head_dim": 128, "conv_L_cache": 7}
LFM3 |= {"sliding_window": 256, "use_sandwich_norm": True, "use_attention_gate": True}
LFM3["rope_parameters"] = two_ropes(0.5)
