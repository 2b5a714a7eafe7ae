"""The one description of a model, layer by layer. `families.py` reads it from a config.

The direct exporter builds its graph from it, and the engine's `TargetSpec` summarises it. Modules
go by Llama's names in transformers, or by the first family's that had them.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import prod
from typing import Literal

from ovspec_conversion.specs.rope import Rope

Shapes = dict[str, tuple[int, ...]]
ACTIVATIONS = ("silu", "gelu", "gelu_pytorch_tanh")
EMBEDDING, FINAL_NORM, OUTPUT = "model.embed_tokens", "model.norm", "lm_head"
# Gemma 4's second embedding, which has a slice for each layer
LAYER_EMBEDDING, LAYER_PROJECTION = f"{EMBEDDING}_per_layer", "model.per_layer_model_projection"
LAYER_NORM = "model.per_layer_projection_norm"


@dataclass(frozen=True, kw_only=True)
class Attention:
    heads: int
    kv_heads: int
    head_dim: int
    scale: float
    rope: Rope | None
    kind: str = "full_attention"  # as in the config's layer_types
    window: int = 0  # the sliding window in tokens; 0 for none
    reads: int | None = None  # the earlier layer whose keys and values it uses, if it has none
    keys_are_values: bool = False  # Before their norms, the two are one projection.


@dataclass(frozen=True)
class ShortConvolution:
    """LFM2's mixer: a gated convolution over the last few tokens."""

    taps: int


@dataclass(frozen=True, kw_only=True)
class DeltaNet:
    """Qwen3.5's mixer: a convolution, and then a gated delta rule."""

    taps: int
    key_heads: int
    key_size: int
    heads: int
    size: int


@dataclass(frozen=True, kw_only=True)
class Experts:
    """A mixture in place of the MLP, whose router scores each expert with a sigmoid."""

    count: int
    chosen: int
    biased: bool = False  # A bias on the scores steers the choice, but is no part of the weights.
    normalised: bool = True
    scale: float = 1


@dataclass(frozen=True)
class LayerSpec:
    mixer: Attention | ShortConvolution | DeltaNet
    inner_size: int  # of the MLP, or of each expert
    experts: Experts | None = None


@dataclass(frozen=True, kw_only=True)
class DecoderSpec:
    family: str
    layers: tuple[LayerSpec, ...]
    vocab_size: int
    hidden_size: int
    context: int
    rope: Rope  # of the layers that attend to the whole text
    norm_eps: float
    activation: str
    tied: bool  # whether the output layer may be the embedding

    fused_qkv: bool = False
    fused_gate_up: bool = False
    qk_norms: Literal["each head", "all heads"] | None = None
    value_norm: bool = False
    attention_gate: Literal["each head", "each channel"] | None = None
    pre_norms: bool = True  # on the inputs of the mixer and the MLP
    post_norms: bool = False  # on their outputs
    norm_offset: float = 0  # added to every norm's weights
    layer_embedding_size: int = 0
    layer_scalars: bool = False  # A learnt number multiplies each layer's output.
    embedding_scale: float = 1
    residual_scale: float = 1
    logit_scale: float = 1
    logit_cap: float = 0

    # The family's own names for some modules, or for whole groups such as `mlp`. Of several
    # spellings the first is the module's, and the others occur in checkpoints.
    names: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    # If only optimum-intel can export the model, a clause that says why. Then this description
    # holds for the sizes and the windows, but not for the rest.
    needs_optimum: str | None = None
    windows_are_known: bool = True  # If not, the graph says which layers have the window.

    @property
    def attentions(self) -> dict[int, Attention]:
        mixers = (layer.mixer for layer in self.layers)
        return {n: mixer for n, mixer in enumerate(mixers) if isinstance(mixer, Attention)}

    @property
    def parameters(self) -> int:
        return sum(prod(shape) for name, shape in self.shapes().items() if name != OUTPUT) + (
            0 if self.tied else self.vocab_size * self.hidden_size
        )

    def shapes(self) -> Shapes:
        """The shape of each module's weight, or of a parameter that is in no module."""
        hidden, narrow = self.hidden_size, self.layer_embedding_size
        shapes: Shapes = dict.fromkeys((EMBEDDING, OUTPUT), (self.vocab_size, hidden))
        shapes[FINAL_NORM] = (hidden,)
        if wide := narrow * len(self.layers):
            shapes[LAYER_EMBEDDING] = self.vocab_size, wide
            shapes |= {LAYER_PROJECTION: (wide, hidden), LAYER_NORM: (narrow,)}
        for number, layer in enumerate(self.layers):
            shapes |= {f"model.layers.{number}.{n}": s for n, s in self.layer_shapes(layer).items()}
        return shapes

    def layer_shapes(self, layer: LayerSpec) -> Shapes:
        """By the names within the layer. The experts' matrices lie one below another."""
        hidden, narrow = self.hidden_size, self.layer_embedding_size
        shapes = self._mixer_shapes(layer.mixer) | self._mlp_shapes(layer)
        shapes |= {norm: (hidden,) for norm in self.layer_norms if norm}
        if narrow:
            shapes["per_layer_input_gate"] = narrow, hidden
            shapes["per_layer_projection"] = hidden, narrow
            shapes["post_per_layer_input_norm"] = (hidden,)
        return shapes | ({"layer_scalar": (1,)} if self.layer_scalars else {})

    @property
    def layer_norms(self) -> tuple[str | None, ...]:
        """Those before and after the mixer, and before and after the MLP."""
        if not self.post_norms:
            return "input_layernorm", None, "post_attention_layernorm", None
        names = "input", "post_attention", "pre_feedforward", "post_feedforward"
        kept = self.pre_norms, True, self.pre_norms, True
        return tuple(f"{n}_layernorm" if k else None for n, k in zip(names, kept, strict=True))

    def spellings(self, name: str) -> list[str]:
        """What the family's checkpoints may call a module or one of its tensors."""
        for usual, own in self.names.items():
            if f".{usual}." in (dotted := f".{name}."):
                return [dotted.replace(f".{usual}.", f".{each}.")[1:-1] for each in own]
        return [name]

    def _mixer_shapes(self, mixer: Attention | ShortConvolution | DeltaNet) -> Shapes:
        hidden = self.hidden_size
        shapes: Shapes
        match mixer:
            case ShortConvolution():
                shapes = {"in_proj": (3 * hidden, hidden), "conv": (hidden, 1, mixer.taps)}
                return _within("conv", shapes | {"out_proj": (hidden, hidden)})
            case DeltaNet():
                values = mixer.heads * mixer.size
                qkv = 2 * mixer.key_heads * mixer.key_size + values
                rows = {"qkv": qkv, "z": values, "b": mixer.heads, "a": mixer.heads}
                shapes = {f"in_proj_{name}": (count, hidden) for name, count in rows.items()}
                shapes |= {"conv1d": (qkv, 1, mixer.taps), "out_proj": (hidden, values)}
                shapes |= {"A_log": (mixer.heads,), "dt_bias": (mixer.heads,)}
                return _within("linear_attn", shapes | {"norm": (mixer.size,)})
            case Attention():
                return _within("self_attn", self._attention_shapes(mixer))

    def attention_rows(self, mixer: Attention) -> dict[str, int]:
        """The rows of those of Q, K and V that a layer has. Q's include any channels' gates."""
        queries, keys = mixer.heads * mixer.head_dim, mixer.kv_heads * mixer.head_dim
        own = "" if mixer.reads is not None else "k" if mixer.keys_are_values else "kv"
        return {"q": queries * (1 + (self.attention_gate == "each channel"))} | dict.fromkeys(
            own, keys
        )

    def _attention_shapes(self, mixer: Attention) -> Shapes:
        hidden, rows = self.hidden_size, self.attention_rows(mixer)
        matrices = {"qkv": sum(rows.values())} if self.fused_qkv else dict(rows)
        matrices |= {"g": mixer.heads} if self.attention_gate == "each head" else {}
        shapes: Shapes = {f"{name}_proj": (count, hidden) for name, count in matrices.items()}
        shapes["o_proj"] = hidden, mixer.heads * mixer.head_dim
        for name in (name for name in "qk" if name in rows and self.qk_norms):
            shapes[f"{name}_norm"] = (
                rows[name] if self.qk_norms == "all heads" else mixer.head_dim,
            )
        return shapes

    def _mlp_shapes(self, layer: LayerSpec) -> Shapes:
        hidden, inner, experts = self.hidden_size, layer.inner_size, layer.experts
        count = experts.count if experts else 1
        rows = {"gate_up": 2 * inner} if self.fused_gate_up else {"gate": inner, "up": inner}
        shapes: Shapes = {f"{name}_proj": (count * n, hidden) for name, n in rows.items()}
        shapes["down_proj"] = count * hidden, inner
        if experts:
            shapes = {"gate": (count, hidden)} | _within("experts", shapes)
            shapes |= {"expert_bias": (count,)} if experts.biased else {}
        return _within("mlp", shapes)


def _within(parent: str, shapes: Shapes) -> Shapes:
    return {f"{parent}.{name}": shape for name, shape in shapes.items()}
