"""EAGLE-1 and EAGLE-2, which have the same weights: Llama layers on the target's last state."""

import numpy as np
import openvino.opset13 as ops

from ovspec_conversion.drafts.base import Given, Head
from ovspec_conversion.drafts.eagle3.formats.base import activation_of, llama_settings
from ovspec_conversion.graph.builder import Graph, Value
from ovspec_conversion.specs.draft_requirements import Needs
from ovspec_conversion.specs.head import Weight


class Eagle1(Head):
    def __init__(self, given: Given) -> None:
        super().__init__(given)
        store, settings = self.store, llama_settings(self.config, None)
        hidden = store.size("fc.weight")
        self.fc = store.take("fc.weight", hidden, 2 * hidden), store.maybe("fc.bias", hidden)
        self.embedding = store.embedding(self.vocab_size, hidden)
        self.output = store.maybe("lm_head.weight", self.vocab_size, hidden)
        self.head_dim, self.rope = store.head_dim(self.heads), settings.rope
        self.activation = activation_of(self.config)
        self.rope.rates(self.head_dim)

        # The first layer has no norm, though some trainers save one that they never use.
        store.left["layers.0.input_layernorm.weight"] = "", np.ones(hidden)
        self.layers = [
            store.layer(i, hidden, self.head_dim, settings.windows) for i in range(store.depth)
        ]
        store.finish("EAGLE-1")
        self.needs = Needs(
            taps=(),
            tap_width=hidden,
            vocab_size=self.vocab_size,
            embedding_width=hidden if self.embedding is None else None,
            windows=tuple(layer.window for layer in self.layers),
            method=given.method,
            last_state=True,
        )

    def build(self, graph: Graph, output: Weight) -> tuple[Value, Value]:
        hidden = self.needs.tap_width
        table = (self.vocab_size, hidden) if self.embedding is None else self.embedding
        both = ops.concat([graph.embed(table), graph.hidden_input(hidden)], -1)
        z, turns = graph.precise_linear(both, *self.fc), graph.turns(self.rope, self.head_dim)
        for number, layer in enumerate(self.layers):
            x = graph.norm(z, layer.hidden_norm) if number else z
            h = ops.add(z, graph.attention(x, layer, turns, self.head_dim, number))
            z = graph.with_mlp(h, layer, self.activation)
        return graph.scores(z, output), z
