"""A dense decoder, layer by layer, as its config describes it. The direct exporter builds its
graph from this record and from the tensors' names."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from ovspec_conversion.specs.head import ACTIVATIONS
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.storage.numbers import with_integers

Config = Mapping[str, Any]


class NotDenseError(Exception):
    """The model needs the general exporter. The message is a clause that says why."""


@dataclass(frozen=True)
class LayerSpec:
    rope: int | None = 0  # an index into `DecoderSpec.ropes`, or None for no rotation
    window: int = 0  # the sliding window in tokens; 0 for none


@dataclass(frozen=True, kw_only=True)
class DecoderSpec:
    layers: tuple[LayerSpec, ...]
    ropes: tuple[Rope, ...]
    vocab_size: int
    hidden_size: int
    inner_size: int
    heads: int
    kv_heads: int
    head_dim: int
    norm_eps: float
    activation: str
    tied: bool  # whether the output layer may be the embedding
    attention_scale: float
    fused: bool = False  # Q, K and V are one matrix, and so are gate and up.
    qk_norms: bool = False
    post_norms: bool = False  # The outputs of the attention and the MLP are normed too.
    norm_offset: float = 0  # added to every norm's weights
    embedding_scale: float = 1
    residual_scale: float = 1
    logit_scale: float = 1
    logit_cap: float = 0

    def layer_shapes(self) -> dict[str, tuple[int, ...]]:
        """The shape of each module's weight, by its name within a layer."""
        hidden, inner = self.hidden_size, self.inner_size
        queries, keys = self.heads * self.head_dim, self.kv_heads * self.head_dim
        if self.fused:
            rows = {"self_attn.qkv_proj": queries + 2 * keys, "mlp.gate_up_proj": 2 * inner}
        else:
            rows = {"self_attn.q_proj": queries, "self_attn.k_proj": keys, "self_attn.v_proj": keys}
            rows |= {"mlp.gate_proj": inner, "mlp.up_proj": inner}
        shapes: dict[str, tuple[int, ...]] = {name: (n, hidden) for name, n in rows.items()}
        shapes |= {"self_attn.o_proj": (hidden, queries), "mlp.down_proj": (hidden, inner)}
        norms = ["input", "post_attention"]
        norms += ["pre_feedforward", "post_feedforward"] * self.post_norms
        shapes |= {f"{name}_layernorm": (hidden,) for name in norms}
        return shapes | {f"self_attn.{x}_norm": (self.head_dim,) for x in "qk" if self.qk_norms}


def dense_decoder(config: Config) -> DecoderSpec:
    """`config` is a text config that `target_of` has accepted. A bad value raises ValueError with
    the rest of a sentence whose subject is the model."""
    family = config.get("model_type")
    if not isinstance(family, str) or family not in DENSE:
        raise NotDenseError(f"its family is {family!s:.40}")
    defaults, adjust = DENSE[family]
    config = with_integers({**defaults, **config})
    activation = config.get("hidden_activation") or config.get("hidden_act") or "silu"
    if activation not in ACTIVATIONS:
        raise NotDenseError(f"its activation is {activation!s:.40}")
    hidden, heads = _count(config, "hidden_size"), _count(config, "num_attention_heads")
    head_dim = _count(config, "head_dim", hidden // heads)
    if heads % (kv_heads := _count(config, "num_key_value_heads", heads)):
        raise ValueError("has a num_key_value_heads that does not divide its heads; correct it")
    spec = DecoderSpec(
        layers=(LayerSpec(),) * _count(config, "num_hidden_layers"),
        ropes=(Rope.read(config),),
        vocab_size=_count(config, "vocab_size"),
        hidden_size=hidden,
        inner_size=_count(config, "intermediate_size"),
        heads=heads,
        kv_heads=kv_heads,
        head_dim=head_dim,
        norm_eps=_number(config, "rms_norm_eps", 1e-6),
        activation=activation,
        tied=bool(config.get("tie_word_embeddings")),
        attention_scale=head_dim**-0.5,
    )
    spec = adjust(spec, config)
    context = _count(config, "max_position_embeddings", 2**31)  # No text outgrows such a window.
    layers = (replace(each, window=each.window * (each.window < context)) for each in spec.layers)
    spec = replace(spec, layers=tuple(layers))
    for rope in spec.ropes:
        if rope.axes or not rope.is_known:
            raise NotDenseError(f"its RoPE is of type {'mrope' if rope.axes else rope.kind:.40}")
        rope.rates(head_dim)
        rope.past_original_length().rates(head_dim)
    return spec


def _qwen2(spec: DecoderSpec, config: Config) -> DecoderSpec:
    if not config.get("use_sliding_window"):
        return spec
    first = _count(config, "max_window_layers", 28) if config.get("max_window_layers", 1) else 0
    return _sliding(spec, config, lambda layer: layer >= first)


def _qwen3(spec: DecoderSpec, config: Config) -> DecoderSpec:
    return replace(_qwen2(spec, config), qk_norms=True)


def _mistral(spec: DecoderSpec, config: Config) -> DecoderSpec:
    return _sliding(spec, config, lambda layer: True)


def _phi3(spec: DecoderSpec, config: Config) -> DecoderSpec:
    [rope] = spec.ropes
    if rope.kind in ("su", "yarn") and "long_factor" in rope.parameters:  # LongRoPE's old names
        rope = replace(rope, kind="longrope")
    return replace(_mistral(spec, config), fused=True, ropes=(rope,))


def _gemma3(spec: DecoderSpec, config: Config) -> DecoderSpec:
    if config.get("use_bidirectional_attention"):
        raise NotDenseError("its attention is bidirectional")
    period = _count(config, "sliding_window_pattern")
    spec = _sliding(spec, config, lambda layer: (layer + 1) % period > 0)
    local = {"rope_theta": config["rope_local_base_freq"]}
    stated = (config.get("rope_parameters") or {}).get("sliding_attention")
    return replace(
        spec,
        layers=tuple(replace(layer, rope=int(layer.window > 0)) for layer in spec.layers),
        ropes=(*spec.ropes, Rope.read(local | {"rope_parameters": stated})),
        qk_norms=True,
        post_norms=True,
        norm_offset=1,
        attention_scale=_number(config, "query_pre_attn_scalar", 256) ** -0.5,
        embedding_scale=spec.hidden_size**0.5,
        logit_cap=_number(config, "final_logit_softcapping", 0),
    )


def _smollm3(spec: DecoderSpec, config: Config) -> DecoderSpec:
    period = _count(config, "no_rope_layer_interval", 4)
    rotates = _by_layer(spec, config, "no_rope_layers", lambda layer: (layer + 1) % period)
    if config.get("use_sliding_window"):
        spec = _sliding(spec, config, lambda layer: not rotates[layer])
    layers = zip(spec.layers, rotates, strict=True)
    return replace(spec, layers=tuple(replace(each, rope=0 if r else None) for each, r in layers))


def _granite(spec: DecoderSpec, config: Config) -> DecoderSpec:
    return replace(
        spec,
        embedding_scale=_number(config, "embedding_multiplier", 1),
        attention_scale=_number(config, "attention_multiplier", 1),
        residual_scale=_number(config, "residual_multiplier", 1),
        logit_scale=1 / _number(config, "logits_scaling", 1),
    )


def _sliding(spec: DecoderSpec, config: Config, usual: Callable[[int], bool]) -> DecoderSpec:
    """Gives the window to the layers that `layer_types` names, or else to the `usual` ones."""
    window = _count(config, "sliding_window", 0)
    kinds = _by_layer(spec, config, "layer_types", lambda layer: usual(layer) and SLIDING)
    return replace(spec, layers=tuple(LayerSpec(window=window * (k == SLIDING)) for k in kinds))


def _by_layer(spec: DecoderSpec, config: Config, key: str, usual: Callable[[int], Any]) -> Any:
    values = config.get(key) or [usual(layer) for layer in range(len(spec.layers))]
    if not isinstance(values, list) or len(values) < len(spec.layers):
        raise ValueError(f"needs a value for each layer in {key}; correct its config.json")
    return values[: len(spec.layers)]


def _number(config: Config, key: str, default: float | None = None) -> float:
    value = config.get(key)
    if value is None and default is not None:
        return default
    if not isinstance(value, int | float) or not 0 < value < 2**31:
        raise ValueError(f"needs a positive number for {key} in config.json; set it")
    return value


def _count(config: Config, key: str, default: int | None = None) -> int:
    if (value := _number(config, key, default)) % 1:
        raise ValueError(f"needs a whole number for {key} in config.json; set it")
    return int(value)


SLIDING = "sliding_attention"
_TIED = {"tie_word_embeddings": True}
_GEMMA3 = {"rope_theta": 1e6, "rope_local_base_freq": 1e4, "sliding_window": 4096}
# By model_type: the defaults that transformers supplies, and how the family differs from Llama.
DENSE: dict[str, tuple[Config, Callable[[DecoderSpec, Config], DecoderSpec]]] = {
    "llama": ({}, lambda spec, config: spec),
    "qwen2": ({}, _qwen2),
    "qwen3": ({"head_dim": 128}, _qwen3),
    "mistral": ({"sliding_window": 4096, "num_key_value_heads": 8}, _mistral),
    "phi3": ({"rms_norm_eps": 1e-5}, _phi3),
    "gemma3_text": (_GEMMA3 | _TIED | {"hidden_activation": "gelu_pytorch_tanh"}, _gemma3),
    "smollm3": (_TIED | {"rope_theta": 2e6, "num_key_value_heads": 4}, _smollm3),
    "granite": ({}, _granite),
}
