"""A head's tensors, handed out by name and shape. Sizes come from them, not from the config.

A problem is a ValueError with the rest of a sentence that starts with the head's name.
"""

import re
from dataclasses import replace

import numpy as np

from ovspec_conversion.drafts.config import HeadConfig
from ovspec_conversion.specs.head import Layer, Weight
from ovspec_conversion.storage.checkpoint import Tensors
from ovspec_conversion.storage.numbers import weight_problem

# The modules that hold the fields of a Layer.
LAYER_MODULES = {
    "hidden_norm": "input_layernorm",
    **{name: f"self_attn.{name}_proj" for name in "qkvo"},
    "mlp_norm": "post_attention_layernorm",
    **{name: f"mlp.{name}_proj" for name in ("gate", "up", "down")},
}


def common_name(name: str) -> str:
    """A tensor's name without its `model.` prefix, and with every layer spelt `layers.N`."""
    name = name.removeprefix("model.").removeprefix("logit_head.")
    return re.sub(r"^midlayer\.(?:(\d+)\.)?", lambda match: f"layers.{match[1] or 0}.", name)


class WeightLoader:
    """Hands each tensor out once, so that `finish` can report any that nothing used."""

    def __init__(self, tensors: Tensors) -> None:
        # by common name: the checkpoint's own name, and the tensor
        self.left: dict[str, tuple[str, Weight]] = {}
        for name, tensor in tensors.items():
            if twin := self.left.get(common_name(name)):
                raise ValueError(f"has both {twin[0]} and {name}; get a copy with one of them")
            if problem := weight_problem(name, tensor, half=True):
                raise ValueError(problem)
            if not name.endswith("rotary_emb.inv_freq"):  # Old transformers saved these.
                self.left[common_name(name)] = name, tensor
        numbers = [int(found[1]) for n in self.left if (found := re.match(r"layers\.(\d+)\.", n))]
        self.depth = 1 + max(numbers, default=0)

    def size(self, name: str, axis: int = 0) -> int:
        if name not in self.left:
            raise ValueError(f"has no tensor {name}; get a whole copy")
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

    def embedding(self, vocab_size: int, width: int, name: str = "embed_tokens") -> Weight | None:
        """The head's own table if it has the width that the head reads, and None for the target's.
        A table of another width is a leftover."""
        name += ".weight"
        if name in self.left and self.size(name, 1) != width:
            del self.left[name]
        return self.maybe(name, vocab_size, width)

    def head_dim(self, heads: int) -> int:
        """The head size, from the tensors: the config's head_dim is sometimes the target's."""
        queries, keys = (self.size(f"layers.0.self_attn.{name}_proj.weight") for name in "qk")
        size = queries // max(heads, 1)
        if not size or size % 2 or queries % size or keys % size or queries % keys:
            raise ValueError(
                f"has num_attention_heads = {heads}, which does not fit {queries} queries and "
                f"{keys} keys; correct it"
            )
        return size

    def layer(
        self, number: int, hidden: int, head_dim: int, config: HeadConfig, beside: int = 0
    ) -> Layer:
        """A layer like Llama's or Qwen's. `beside` is the width of the embedding that an EAGLE3
        head's first layer reads beside the hidden state; that layer's input_layernorm is the
        embedding's."""
        modules = LAYER_MODULES | ({"hidden_norm": "hidden_norm"} if beside else {})
        names = {field: f"layers.{number}.{module}" for field, module in modules.items()}
        queries, keys = (self.size(f"{names[name]}.weight") for name in "qk")
        inner = self.size(f"{names['gate']}.weight")
        if keys % head_dim or queries % keys:
            raise ValueError(
                f"has a layer {number} whose heads are not {head_dim} wide; get it again"
            )
        shapes: dict[str, tuple[int, ...]] = {
            **dict.fromkeys(("hidden_norm", "mlp_norm"), (hidden,)),
            "q": (queries, hidden + beside),
            **dict.fromkeys(("k", "v"), (keys, hidden + beside)),
            "o": (hidden, queries),
            **dict.fromkeys(("gate", "up"), (inner, hidden)),
            "down": (hidden, inner),
        }
        biases = {
            field: self.take(f"{names[field]}.bias", shape[0])
            for field, shape in shapes.items()
            if len(shape) == 2 and f"{names[field]}.bias" in self.left
        }
        windows = config.windows
        layer = Layer(
            **{field: self.take(f"{names[field]}.weight", *dims) for field, dims in shapes.items()},
            q_norm=self.maybe(f"layers.{number}.self_attn.q_norm.weight", head_dim),
            k_norm=self.maybe(f"layers.{number}.self_attn.k_norm.weight", head_dim),
            biases=biases,
            window=windows[min(number, len(windows) - 1)] if windows else 0,
        )
        pairs = len(config.rope.rates(head_dim)[0])
        return _with_halves(layer, head_dim, pairs) if config.interleaved else layer

    def finish(self, method: str) -> None:
        if self.left:
            name = min(own for own, _ in self.left.values())
            raise ValueError(f"has a tensor {name} that no part of {method} uses; use another head")


def _with_halves(layer: Layer, head_dim: int, pairs: int) -> Layer:
    """Moves the second channel of each of RoPE's pairs after all the first ones. Queries and keys
    move alike, so their products stay the same."""
    order = np.r_[0 : 2 * pairs : 2, 1 : 2 * pairs : 2, 2 * pairs : head_dim]

    def moved(rows: Weight) -> Weight:
        return rows.reshape(-1, head_dim, *rows.shape[1:])[:, order].reshape(rows.shape)

    return replace(
        layer,
        q=moved(layer.q),
        k=moved(layer.k),
        q_norm=None if layer.q_norm is None else moved(layer.q_norm),
        k_norm=None if layer.k_norm is None else moved(layer.k_norm),
        biases={name: moved(x) if name in ("q", "k") else x for name, x in layer.biases.items()},
    )
