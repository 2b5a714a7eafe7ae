"""Tensors, under any dialect's names, to a HeadSpec. Sizes come from them, not from the config."""

import re
from itertools import count, takewhile

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.checkpoint import Tensors
from ovspec_conversion.dialects.base import Settings, positive
from ovspec_conversion.head import ACTIVATIONS, HeadSpec, Layer, Weight

# The modules that hold the fields of a Layer. Only the first has a hidden_norm, since its
# input_layernorm is for the embedding.
LAYER_MODULES = {
    "hidden_norm": "hidden_norm",
    **{name: f"self_attn.{name}_proj" for name in "qkvo"},
    "mlp_norm": "post_attention_layernorm",
    **{name: f"mlp.{name}_proj" for name in ("gate", "up", "down")},
}
TAP_NORM = "fc_norm.{}.weight"
PROJECTION = "lm_head.projection"


def common_name(name: str) -> str:
    """With no `model.` in front, and with each layer as `layers.N`."""
    name = name.removeprefix("model.")
    return re.sub(r"^midlayer\.(?:(\d+)\.)?", lambda match: f"layers.{match[1] or 0}.", name)


class _Store:
    """Hands each tensor out once, so that those which nothing uses are left."""

    def __init__(self, tensors: Tensors) -> None:
        self.left: dict[str, tuple[str, Weight]] = {}  # with the checkpoint's own names
        for name, tensor in tensors.items():
            if twin := self.left.get(common_name(name)):
                raise ValueError(f"has both {twin[0]} and {name}; get a copy with one of them")
            self.left[common_name(name)] = name, tensor

    def size(self, name: str, axis: int = 0) -> int:
        if name not in self.left:
            raise ValueError(f"has no tensor {name}; get a whole EAGLE3 head")
        own, tensor = self.left[name]
        if tensor.ndim <= axis or not tensor.size:
            raise ValueError(f"has {own} of shape {list(tensor.shape)}; get it again")
        return int(tensor.shape[axis])

    def take(self, name: str, *shape: int) -> Weight:
        self.size(name)
        own, tensor = self.left.pop(name)
        if tensor.shape != shape:
            raise ValueError(
                f"has {own} of shape {list(tensor.shape)} where the rest need {list(shape)}; "
                "get it again"
            )
        return tensor

    def maybe(self, name: str, *shape: int) -> Weight | None:
        return self.take(name, *shape) if name in self.left else None


def assemble(settings: Settings, tensors: Tensors) -> HeadSpec:
    config, store = settings.config, _Store(tensors)
    vocab_size = int(positive(config, "vocab_size"))
    hidden, tap_width = store.size("fc.weight"), store.size("fc.weight", 1)
    embedded = store.size("layers.0.input_layernorm.weight")
    head_dim = _head_dim(store, int(positive(config, "num_attention_heads")))
    settings.rope.rates(head_dim)
    activation = config.get("hidden_act") or config.get("hidden_activation") or "silu"
    if activation not in ACTIVATIONS:
        raise ValueError(
            f"has the hidden_act {activation!r:.40}, and only {', '.join(ACTIVATIONS)} are "
            "supported; use another head"
        )
    for option, name in ("fc_norm", TAP_NORM.format(0)), ("norm_before_fc", "input_norm.weight"):
        if config.get(option) and name not in store.left:
            raise ValueError(f"sets {option} but has no tensor {name}; use its own checkpoint")

    # A table of another width is a leftover that the head's first projection cannot take.
    if "embed_tokens.weight" in store.left and store.size("embed_tokens.weight", 1) != embedded:
        del store.left["embed_tokens.weight"]
    store.left.pop("t2d", None)  # The same information as d2t.
    d2t = _draft_vocabulary(store, vocab_size)
    norms = list(takewhile(store.left.__contains__, map(TAP_NORM.format, count())))
    depth = 1 + max(int(name.split(".")[1]) for name in store.left if re.match(r"layers\.\d", name))
    projected = store.size(PROJECTION, 1) if PROJECTION in store.left else 0
    output_norm = store.take("norm.weight", hidden)

    head = HeadSpec(
        taps_norm=store.maybe("input_norm.weight", tap_width),
        tap_norms=tuple(store.take(name, tap_width // len(norms)) for name in norms),
        fc=store.take("fc.weight", hidden, tap_width),
        fc_bias=store.maybe("fc.bias", hidden),
        embedding=store.maybe("embed_tokens.weight", vocab_size, embedded),
        embedding_norm=store.take("layers.0.input_layernorm.weight", embedded),
        layers=tuple(_layer(store, i, hidden, embedded, head_dim, settings) for i in range(depth)),
        output_norm=None if settings.last_norm == "unused" else output_norm,
        output=store.maybe("lm_head.weight", len(d2t), hidden),
        output_projection=store.maybe(PROJECTION, hidden, projected),
        d2t=d2t,
        head_dim=head_dim,
        rope=settings.rope,
        norm_eps=positive(config, "rms_norm_eps", 1e-6),
        taps=settings.taps,
        vocab_size=vocab_size,
        trained_for=config.get("target_fingerprint"),
        activation=activation,
        norm_before_residual=bool(config.get("norm_before_residual")),
        feeds_norm_back=settings.last_norm == "fed back too",
        image_embeddings=bool(config.get("image_embeddings")),
    )
    if store.left:
        name = min(own for own, _ in store.left.values())
        raise ValueError(f"has a tensor {name} that no part of EAGLE3 uses; use another head")
    return head


def _head_dim(store: _Store, heads: int) -> int:
    """The config's head_dim is sometimes the target's."""
    queries, keys = (store.size(f"layers.0.self_attn.{name}_proj.weight") for name in "qk")
    size = queries // max(heads, 1)
    if not size or size % 2 or queries % size or keys % size or queries % keys:
        raise ValueError(
            f"has num_attention_heads = {heads}, which does not fit {queries} queries and "
            f"{keys} keys; correct it"
        )
    return size


def _layer(
    store: _Store, number: int, hidden: int, embedded: int, head_dim: int, settings: Settings
) -> Layer:
    modules = LAYER_MODULES | ({"hidden_norm": "input_layernorm"} if number else {})
    names = {field: f"layers.{number}.{module}" for field, module in modules.items()}
    queries, keys = (store.size(f"{names[name]}.weight") for name in "qk")
    inner, read = store.size(f"{names['gate']}.weight"), hidden + (0 if number else embedded)
    if keys % head_dim or queries % keys:
        raise ValueError(f"has a layer {number} whose heads are not {head_dim} wide; get it again")
    shapes: dict[str, tuple[int, ...]] = {
        **dict.fromkeys(("hidden_norm", "mlp_norm"), (hidden,)),
        "q": (queries, read),
        **dict.fromkeys(("k", "v"), (keys, read)),
        "o": (hidden, queries),
        **dict.fromkeys(("gate", "up"), (inner, hidden)),
        "down": (hidden, inner),
    }
    biases = {
        field: store.take(f"{names[field]}.bias", shape[0])
        for field, shape in shapes.items()
        if len(shape) == 2 and f"{names[field]}.bias" in store.left
    }
    windows = settings.windows or (0,)
    return Layer(
        **{field: store.take(f"{names[field]}.weight", *shape) for field, shape in shapes.items()},
        q_norm=store.maybe(f"layers.{number}.self_attn.q_norm.weight", head_dim),
        k_norm=store.maybe(f"layers.{number}.self_attn.k_norm.weight", head_dim),
        biases=biases,
        window=windows[min(number, len(windows) - 1)],
    )


def _draft_vocabulary(store: _Store, vocab_size: int) -> NDArray[np.int64]:
    if "d2t" not in store.left:
        if "lm_head.weight" in store.left and store.size("lm_head.weight") != vocab_size:
            raise ValueError(
                f"scores {store.size('lm_head.weight')} of {vocab_size} tokens but has no d2t "
                "table to say which; get a copy that includes d2t"
            )
        return np.zeros(vocab_size, np.int64)
    store.size("d2t")
    offsets = store.left.pop("d2t")[1].astype(np.int64).ravel()
    ids = np.arange(len(offsets)) + offsets
    if ids.min() < 0 or ids.max() >= vocab_size:
        raise ValueError(
            f"has a d2t table that leaves its vocabulary (it gives ids from {ids.min()} to "
            f"{ids.max()}, and there are {vocab_size} tokens); get it again"
        )
    return offsets
