"""Gemma 4's assistant: narrow layers that have only queries, and attend to the target's keys.

The assistant's hidden input is the target's last state, followed by the keys and values that two of
the target's layers computed for that row. The assistant caches a copy of those keys and values, so
it never touches the target's cache.
"""

from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.drafts.base import HeadBuilder, LoadContext
from ovspec_conversion.drafts.config import Config, activation_of, positive
from ovspec_conversion.drafts.info import ModelInfo, draft_info
from ovspec_conversion.graph.builder import Graph, Value, channels, ints, merge_heads, rotate
from ovspec_conversion.specs.draft_requirements import DraftRequirements, mismatch
from ovspec_conversion.specs.head import Weight, d2t_of
from ovspec_conversion.specs.rope import Rope

_SLIDING = "sliding_attention"
_NORMS = ("input", "post_attention", "pre_feedforward", "post_feedforward")
_UNCHOSEN = np.float32(-1e4)


class Assistant(HeadBuilder):
    def __init__(self, context: LoadContext) -> None:
        super().__init__(context)
        loader, config = self.loader, self.config
        hidden, wide = loader.size("pre_projection.weight"), loader.size("post_projection.weight")
        self.into = loader.take("pre_projection.weight", hidden, 2 * wide)
        self.back = loader.take("post_projection.weight", wide, hidden)
        self.output_norm = loader.take("norm.weight", hidden)
        self.activation = activation_of({"hidden_activation": "gelu_pytorch_tanh"} | config)
        # The assistant's own table serves only as its output layer. Its embedding is the target's.
        tables = [
            loader.maybe(f"{n}.weight", self.vocab_size, hidden)
            for n in ("lm_head", "embed_tokens")
        ]
        self.output = next((table for table in tables if table is not None), None)
        if self.output is None:
            raise ValueError("has no tensor embed_tokens.weight; get a whole copy")
        self.chosen = 0  # how many clusters of tokens it scores; 0 for all tokens
        if context.config.get("use_ordered_embeddings"):
            self._cluster(self.output)

        self.kinds, ropes = config.get("layer_types") or [], config.get("rope_parameters")
        if not (isinstance(self.kinds, list) and len(self.kinds) == loader.depth):
            raise ValueError(f"needs {loader.depth} layer_types in config.json; set them")
        if not all(isinstance(kind, str) and kind in context.spec.shared_kv for kind in self.kinds):
            raise mismatch(context.folder, "the caches of a Gemma 4")
        self.caches = {kind: context.spec.shared_kv[kind] for kind in self.kinds}
        if not (isinstance(ropes, dict) and ropes.keys() >= self.caches.keys()):
            raise ValueError("needs rope_parameters for each of its layer_types; set them")
        self.ropes = {kind: Rope.read({"rope_parameters": ropes[kind]}) for kind in self.caches}
        self.layers = [self._layer(number, hidden) for number in range(loader.depth)]
        loader.finish("Gemma 4's assistant")
        window = int(positive(config, "sliding_window"))
        self.requirements = DraftRequirements(
            taps=(),
            tap_width=wide,
            vocab_size=self.vocab_size,
            embedding_width=wide,
            windows=tuple(window * (kind == _SLIDING) for kind in self.kinds),
            method=context.method,
            last_state=True,
            cached_layers=tuple(cache.layer for cache in self.caches.values()),
        )

    def _cluster(self, table: Weight) -> None:
        """Reorders the output layer's rows cluster by cluster, and appends the centroids."""
        count = self.loader.size("masked_embedding.centroids.weight")
        centroids = self.loader.take("masked_embedding.centroids.weight", count, table.shape[1])
        order = self.loader.take("masked_embedding.token_ordering", len(table)).astype(np.int64)
        if len(table) % count or order.min() < 0 or order.max() >= len(table):
            raise ValueError("has a token_ordering that does not fit its tokens; get it again")
        self.chosen = min(
            count, int(positive(self.context.config, "centroid_intermediate_top_k", 32))
        )
        self.output = np.concatenate([table[order], centroids.astype(table.dtype)])
        self.d2t = d2t_of(order)

    def _layer(self, number: int, hidden: int) -> dict[str, Weight]:
        loader, layer, kind = self.loader, f"layers.{number}", self.kinds[number]
        size, cache = loader.size(f"{layer}.self_attn.q_norm.weight"), self.caches[kind]
        if size != cache.size or self.heads % cache.heads:
            raise mismatch(
                self.context.folder,
                f"keys for {self.heads} heads of size {size} and this target has "
                f"{cache.heads} of size {cache.size}",
            )
        self.ropes[kind].rates(size)
        inner = loader.size(f"{layer}.mlp.gate_proj.weight")
        shapes: dict[str, tuple[int, ...]] = {
            **{f"{norm}_layernorm": (hidden,) for norm in _NORMS},
            "self_attn.q_proj": (self.heads * size, hidden),
            "self_attn.q_norm": (size,),
            "self_attn.o_proj": (hidden, self.heads * size),
            "mlp.gate_proj": (inner, hidden),
            "mlp.up_proj": (inner, hidden),
            "mlp.down_proj": (hidden, inner),
        }
        return {"scalar": loader.take(f"{layer}.layer_scalar", 1)} | {
            name.rpartition(".")[2]: loader.take(f"{layer}.{name}.weight", *shape)
            for name, shape in shapes.items()
        }

    def build(self, graph: Graph, output: Weight) -> tuple[Value, Value]:
        wide = at = self.requirements.tap_width
        incoming = graph.hidden_input(
            wide + sum(2 * c.heads * c.size for c in self.caches.values())
        )
        cached, rotary_tables = {}, {}
        for number, (kind, (_, heads, size)) in enumerate(self.caches.items()):
            keys, values = (
                graph.split_heads(channels(incoming, start, start + heads * size), size)
                for start in (at, at + heads * size)
            )
            cached[kind] = graph.with_past(keys, values, self.heads, number)
            # A row's query is for the token one position after the row's keys.
            rotary_tables[kind] = graph.rotary_tables(self.ropes[kind], size, ahead=1)
            at += 2 * heads * size

        embedded = ops.multiply(graph.embed((self.vocab_size, wide)), np.float32(wide**0.5))
        z = graph.precise_linear(ops.concat([embedded, channels(incoming, 0, wide)], -1), self.into)
        for w, kind, window in zip(self.layers, self.kinds, self.requirements.windows, strict=True):
            before, after, before_mlp, after_mlp = (w[f"{norm}_layernorm"] for norm in _NORMS)
            q = graph.linear(graph.norm(z, before), w["q_proj"])
            q = rotate(graph.split_heads(q, len(w["q_norm"]), w["q_norm"]), rotary_tables[kind])
            mixed = merge_heads(graph.attend(q, cached[kind], 1.0, window))
            z = ops.add(z, graph.norm(graph.linear(mixed, w["o_proj"]), after))
            gate, up, down = (w[f"{name}_proj"] for name in ("gate", "up", "down"))
            x = graph.mlp(graph.norm(z, before_mlp), gate, up, down, self.activation)
            z = ops.multiply(ops.add(z, graph.norm(x, after_mlp)), np.float32(w["scalar"][0]))

        normed = graph.norm(z, self.output_norm)
        state = ops.concat([graph.linear(normed, self.back), channels(incoming, wide)], -1)
        scores = graph.lm_head(normed, output)
        if self.chosen:
            scores = self._mask_other_clusters(scores, len(output) - self.vocab_size)
        return scores, state

    def _mask_other_clusters(self, scores: Value, clusters: int) -> Value:
        of_clusters = channels(scores, self.vocab_size)
        best = ops.topk(of_clusters, self.chosen, -1, "max", "value").output(0)
        chosen = ops.greater_equal(of_clusters, ops.reduce_min(best, ints(-1), True))
        penalty = ops.multiply(ops.convert(ops.logical_not(chosen), ov.Type.f32), _UNCHOSEN)
        by_cluster = ints(0, 0, clusters, self.vocab_size // clusters)
        logits = ops.reshape(channels(scores, 0, self.vocab_size), by_cluster, True)
        logits = ops.add(logits, ops.unsqueeze(penalty, -1))
        return ops.reshape(logits, ints(0, 0, self.vocab_size), True)


read = Assistant


def describe(config: Config, source: Path) -> ModelInfo:
    """The size of the assistant's cache follows from its target, so it is not known here."""
    return draft_info(config, source, cache_bytes_per_token=None)
