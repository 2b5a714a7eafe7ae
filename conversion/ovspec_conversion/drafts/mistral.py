"""Mistral's EAGLE: like EAGLE-1, but with all its norms, and with latent attention (MLA).

The matrices that would expand the latent to keys and values are applied to the queries and to the
result instead. So the cache holds only the latent, as one KV head.
"""

from math import log
from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.drafts.base import HeadBuilder, LoadContext
from ovspec_conversion.drafts.config import Config, activation_of, positive
from ovspec_conversion.drafts.info import ModelInfo, count_in, draft_info, total
from ovspec_conversion.graph.builder import (
    Graph,
    RotaryTables,
    Value,
    channels,
    ints,
    merge_heads,
    rotate,
)
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.families import text_config
from ovspec_conversion.specs.head import Weight
from ovspec_conversion.specs.rope import Rope

LayerWeights = dict[str, Weight]


class MistralEagle(HeadBuilder):
    def __init__(self, context: LoadContext) -> None:
        super().__init__(context)
        loader, config = self.loader, self.config
        if config.get("moe"):
            raise ValueError("has experts, and only dense layers are supported; use another head")
        hidden = loader.size("eagle_linear.weight")
        self.fc = loader.take("eagle_linear.weight", hidden, 2 * hidden)
        self.embedding = loader.embedding(self.vocab_size, hidden, "tok_embeddings")
        self.output = loader.maybe("output.weight", self.vocab_size, hidden)
        self.output_norm = loader.take("norm.weight", hidden)
        self.activation = activation_of(config)
        self.nope_dim, self.rope_dim, self.value_size = (
            int(positive(config, f"{part}_head_dim")) for part in ("qk_nope", "qk_rope", "v")
        )
        self.rope, gain = _rope(config)
        self.rope.rates(self.rope_dim)
        self.scale = (self.nope_dim + self.rope_dim) ** -0.5 * gain**2
        self.query_scaling = (
            None  # Llama 4 scaling: queries grow at each multiple of the original length.
        )
        if isinstance(query_scaling := config.get("llama_4_scaling"), dict):
            self.query_scaling = (
                positive(query_scaling, "beta"),
                positive(query_scaling, "original_max_position_embeddings"),
            )
        self.layers = [self._layer(f"layers.{i}", hidden) for i in range(loader.depth)]
        loader.finish("Mistral's EAGLE")
        self.requirements = DraftRequirements(
            taps=(),
            tap_width=hidden,
            vocab_size=self.vocab_size,
            embedding_width=hidden if self.embedding is None else None,
            method=context.method,
            last_state=True,
        )

    def _layer(self, layer: str, hidden: int) -> LayerWeights:
        ranks = ("attention.q_a_norm", "attention.kv_a_norm", "feed_forward.w1")
        low, latent, inner = (self.loader.size(f"{layer}.{name}.weight") for name in ranks)
        shapes = {
            "attention_norm": (hidden,),
            "attention.wq_a": (low, hidden),
            "attention.q_a_norm": (low,),
            "attention.wq_b": (self.heads * (self.nope_dim + self.rope_dim), low),
            "attention.wkv_a_with_mqa": (latent + self.rope_dim, hidden),
            "attention.kv_a_norm": (latent,),
            "attention.wkv_b": (self.heads * (self.nope_dim + self.value_size), latent),
            "attention.wo": (hidden, self.heads * self.value_size),
            "ffn_norm": (hidden,),
            "feed_forward.w1": (inner, hidden),
            "feed_forward.w3": (inner, hidden),
            "feed_forward.w2": (hidden, inner),
        }
        return {
            name.rpartition(".")[2]: self.loader.take(f"{layer}.{name}.weight", *shape)
            for name, shape in shapes.items()
        }

    def build(self, graph: Graph, output: Weight) -> tuple[Value, Value]:
        hidden = self.requirements.tap_width
        table = (self.vocab_size, hidden) if self.embedding is None else self.embedding
        both = ops.concat([graph.embed(table), graph.hidden_input(hidden)], -1)
        z, rotary_tables = (
            graph.precise_linear(both, self.fc),
            graph.rotary_tables(self.rope, self.rope_dim),
        )
        for number, w in enumerate(self.layers):
            x = graph.norm(z, w["attention_norm"])
            z = ops.add(z, self._attention(graph, x, w, rotary_tables, number))
            x = graph.norm(z, w["ffn_norm"])
            z = ops.add(z, graph.mlp(x, w["w1"], w["w3"], w["w2"], self.activation))
        normed = graph.norm(z, self.output_norm)
        return graph.lm_head(normed, output), normed

    def _attention(
        self, graph: Graph, x: Value, w: LayerWeights, rotary_tables: RotaryTables, number: int
    ) -> Value:
        nope_dim, rank = self.nope_dim, len(w["kv_a_norm"])
        to_key, to_value = np.split(w["wkv_b"].reshape(self.heads, -1, rank), [nope_dim], axis=1)

        low = graph.norm(graph.linear(x, w["wq_a"]), w["q_a_norm"])
        q = graph.linear(low, _paired(w["wq_b"], self.heads, self.rope_dim))
        q = graph.split_heads(q, nope_dim + self.rope_dim)
        absorbed = ops.matmul(channels(q, 0, nope_dim), graph.floats(to_key), False, False)
        q = ops.concat([absorbed, rotate(channels(q, nope_dim), rotary_tables)], -1)
        if self.query_scaling:
            beta, length = map(np.float32, self.query_scaling)
            positions = ops.convert(ops.unsqueeze(graph.positions, ints(1, 3)), ov.Type.f32)
            laps = ops.add(ops.floor(ops.divide(positions, length)), np.float32(1))
            q = ops.multiply(q, ops.add(ops.multiply(ops.log(laps), beta), np.float32(1)))

        both = graph.linear(x, _paired(w["wkv_a_with_mqa"], 1, self.rope_dim))
        latent = graph.split_heads(graph.norm(channels(both, 0, rank), w["kv_a_norm"]), rank)
        rotated = rotate(graph.split_heads(channels(both, rank), self.rope_dim), rotary_tables)
        cached = graph.with_past(ops.concat([latent, rotated], -1), latent, self.heads, number)
        mixed = graph.attend(q, cached, self.scale)
        values = ops.matmul(mixed, graph.floats(to_value), False, True)
        return graph.linear(merge_heads(values), w["wo"])


def _paired(weight: Weight, heads: int, rope_dim: int) -> Weight:
    """Reorders rows, since Mistral's RoPE pairs neighbouring channels and ours pairs two halves."""
    rows = np.arange(len(weight)).reshape(heads, -1)
    rows[:, -rope_dim:] = np.concatenate(
        [rows[:, -rope_dim::2], rows[:, 1 - rope_dim :: 2]], axis=1
    )
    return weight[rows.ravel()]


def _rope(config: Config) -> tuple[Rope, float]:
    """The RoPE, and YaRN's factor on all channels of the queries and keys."""
    theta, yarn = positive(config, "rope_theta", Rope.theta), config.get("yarn")
    if not isinstance(yarn, dict):
        return Rope(theta), 1.0
    parameters = yarn | {"beta_fast": yarn.get("beta"), "beta_slow": yarn.get("alpha")}
    gain = 1 + 0.1 * log(max(positive(yarn, "factor"), 1)) * bool(yarn.get("apply_scale", True))
    return Rope(theta, "yarn", parameters | {"attention_factor": 1}), gain


read = MistralEagle


def describe(config: Config, source: Path) -> ModelInfo:
    """A token's cache entry is the latent as value, and the latent and RoPE channels as key."""
    text = text_config(config)
    latent, layers = count_in(text, "kv_lora_rank"), count_in(text, "num_hidden_layers")
    row = total(latent and 2 * latent, count_in(text, "qk_rope_head_dim"))
    cache_bytes = row and layers and 2 * row * layers
    return draft_info(config, source, kv_heads=1, cache_bytes_per_token=cache_bytes)
