"""Reads a config as Llama's, and makes the changes to that which several families share."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ovspec_conversion.specs.decoder import (
    ACTIVATIONS,
    Attention,
    DecoderSpec,
    Experts,
    LayerSpec,
    ShortConvolution,
)
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.specs.settings import Config, by_layer, count, number

FULL, SLIDING = "full_attention", "sliding_attention"
RECURRENT = ("linear_attention", "conv")  # the layer_types that keep a state and no KV cache


def as_llama(config: Config, *, strict: bool) -> DecoderSpec:
    """Unless `strict`, a value that only an exporter needs is left out if it is not understood."""

    def read(reader: Callable[[], Any], otherwise: Any) -> Any:
        try:
            return reader()
        except ValueError:
            if strict:
                raise
            return otherwise

    hidden, heads = count(config, "hidden_size"), count(config, "num_attention_heads")
    size = read(lambda: count(config, "head_dim", hidden // heads or None), max(hidden // heads, 1))
    kv_heads = read(lambda: count(config, "num_key_value_heads", heads), heads)
    if heads % kv_heads:
        raise ValueError("has a num_key_value_heads that does not divide its heads; correct it")
    rope = read(lambda: Rope.read(config), Rope())
    mixer = Attention(heads=heads, kv_heads=kv_heads, head_dim=size, scale=size**-0.5, rope=rope)
    layer = LayerSpec(mixer, read(lambda: count(config, "intermediate_size"), 0))
    keys = "num_experts", "num_local_experts", "n_routed_experts"
    if experts := read(lambda: max(count(config, key, 0) for key in keys), 0):
        inner = read(lambda: count(config, "moe_intermediate_size", layer.inner_size), 0)
        chosen = read(lambda: count(config, "num_experts_per_tok", 1), 1)
        layer = LayerSpec(mixer, inner, Experts(count=experts, chosen=chosen))
    activation = str(config.get("hidden_activation") or config.get("hidden_act") or "silu")
    return DecoderSpec(
        family=str(config.get("model_type")),
        layers=(layer,) * count(config, "num_hidden_layers"),
        vocab_size=count(config, "vocab_size"),
        hidden_size=hidden,
        context=count(config, "max_position_embeddings"),
        rope=rope,
        norm_eps=read(lambda: number(config, "rms_norm_eps", 1e-6), 1e-6),
        activation=activation,
        tied=bool(config.get("tie_word_embeddings")),
        needs_optimum=None if activation in ACTIVATIONS else f"its activation is {activation:.40}",
    )


def with_attention(
    spec: DecoderSpec, changes: Callable[[int, Attention], dict[str, Any]]
) -> DecoderSpec:
    """`changes` gives new values for the fields of a layer's attention."""
    layers = list(spec.layers)
    for layer, mixer in spec.attentions.items():
        layers[layer] = replace(layers[layer], mixer=replace(mixer, **changes(layer, mixer)))
    return replace(spec, layers=tuple(layers))


def with_mixers(spec: DecoderSpec, kinds: list[Any], kind: str, mixer: Any) -> DecoderSpec:
    """Gives another mixer to the layers of one kind."""
    pairs = zip(spec.layers, kinds, strict=True)
    return replace(
        spec, layers=tuple(replace(x, mixer=mixer) if k == kind else x for x, k in pairs)
    )


def with_window(spec: DecoderSpec, config: Config, usual: Callable[[int], bool]) -> DecoderSpec:
    """Gives the window to the layers that `layer_types` names, or else to the `usual` ones."""
    window = count(config, "sliding_window", 0)
    kinds = by_layer(config, "layer_types", lambda layer: usual(layer) and SLIDING)
    sliding = {"kind": SLIDING, "window": window}
    return with_attention(spec, lambda layer, _: sliding if kinds[layer] == SLIDING else {})


def with_local_rope(spec: DecoderSpec, config: Config, theta: float) -> DecoderSpec:
    """Gives the sliding layers their own RoPE. `theta` is its usual base."""
    stated = (config.get("rope_parameters") or {}).get(SLIDING)
    rope = Rope.read({"rope_theta": theta, "rope_parameters": stated})
    return with_attention(spec, lambda _, mixer: {"rope": rope} if mixer.kind == SLIDING else {})


def with_unknown_layers(spec: DecoderSpec, config: Config) -> DecoderSpec:
    """Goes by the keys that most families use for their windows and recurrent layers."""
    kinds = by_layer(config, "layer_types", lambda layer: None)
    for kind in RECURRENT:  # Whatever such a layer computes, it has a state.
        spec = with_mixers(spec, kinds, kind, ShortConvolution(1))
    if not (config.get("sliding_window") and config.get("use_sliding_window", True)):
        return replace(spec, windows_are_known=False)
    period = count(config, "sliding_window_pattern", 0) if not any(kinds) else 0
    spec = with_window(spec, config, lambda layer: not period or (layer + 1) % period > 0)
    unreached = count(config, "sliding_window") >= spec.context
    return replace(spec, windows_are_known=any(kinds) or period > 0 or unreached)
