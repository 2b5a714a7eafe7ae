"""EAGLE-1 and EAGLE-2, which have the same weights: Llama layers on the target's last state."""

import numpy as np
import openvino.opset13 as ops

from ovspec_conversion.drafts.base import HeadBuilder, LoadContext
from ovspec_conversion.drafts.config import activation_of, llama_config
from ovspec_conversion.drafts.info import draft_info
from ovspec_conversion.graph.builder import Graph, Value
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.head import Weight


class Eagle1(HeadBuilder):
    def __init__(self, context: LoadContext) -> None:
        super().__init__(context)
        loader, head_config = self.loader, llama_config(self.config, None)
        hidden = loader.size("fc.weight")
        self.fc = loader.take("fc.weight", hidden, 2 * hidden), loader.maybe("fc.bias", hidden)
        self.embedding = loader.embedding(self.vocab_size, hidden)
        self.output = loader.maybe("lm_head.weight", self.vocab_size, hidden)
        self.head_dim, self.rope = loader.head_dim(self.heads), head_config.rope
        self.activation = activation_of(self.config)
        self.rope.rates(self.head_dim)

        # The first layer has no norm, though some trainers save one that they never use.
        loader.left["layers.0.input_layernorm.weight"] = "", np.ones(hidden)
        self.layers = [
            loader.layer(i, hidden, self.head_dim, head_config) for i in range(loader.depth)
        ]
        loader.finish("EAGLE-1")
        self.requirements = DraftRequirements(
            taps=(),
            tap_width=hidden,
            vocab_size=self.vocab_size,
            embedding_width=hidden if self.embedding is None else None,
            windows=tuple(layer.window for layer in self.layers),
            method=context.method,
            last_state=True,
        )

    def build(self, graph: Graph, output: Weight) -> tuple[Value, Value]:
        hidden = self.requirements.tap_width
        table = (self.vocab_size, hidden) if self.embedding is None else self.embedding
        both = ops.concat([graph.embed(table), graph.hidden_input(hidden)], -1)
        z, rotary_tables = (
            graph.precise_linear(both, *self.fc),
            graph.rotary_tables(self.rope, self.head_dim),
        )
        for number, layer in enumerate(self.layers):
            x = graph.norm(z, layer.hidden_norm) if number else z
            h = ops.add(z, graph.attention(x, layer, rotary_tables, self.head_dim, number))
            z = graph.with_mlp(h, layer, self.activation)
        return graph.lm_head(z, output), z


read, describe = Eagle1, draft_info
