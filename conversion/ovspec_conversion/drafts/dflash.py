"""DFlash, DFlash2 and DSpark: layers that fill a whole block of mask tokens in one pass.

Each row of a pass is either context, which only yields keys and values from the taps, or part of
the block. A block's rows attend to one another in both directions, but paged attention is causal.
So the block is given twice with the same keys, and each row of the second copy attends to itself
and to the other rows of the first. A causal layer, as one with a window usually is, uses the first
copy's results.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.drafts import dflash2, markov
from ovspec_conversion.drafts.base import HeadBuilder, LoadContext
from ovspec_conversion.drafts.config import (
    Config,
    activation_of,
    llama_config,
    named_taps,
    naming,
    positive,
)
from ovspec_conversion.drafts.info import ModelInfo, count_in, draft_info
from ovspec_conversion.drafts.stored_ir import weight_format_beside
from ovspec_conversion.graph.builder import (
    Graph,
    Value,
    gated,
    ints,
    parameter,
    scaled,
    soft_capped,
    width_of,
)
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.families import text_config
from ovspec_conversion.specs.head import Layer, Weight
from ovspec_conversion.specs.methods import METHODS

BLOCK_ROWS = "block_rows"  # the input that lists the rows of each block's first copy
_LONGEST_BLOCK = 64
_CAP = "final_logit_softcapping"


class DFlash(HeadBuilder):
    def __init__(self, context: LoadContext) -> None:
        super().__init__(context)
        loader, own = self.loader, self.config.get("dflash_config")
        config = self.config | (own if isinstance(own, dict) else {})
        block, mask = int(positive(config, "block_size")), config.get("mask_token_id")
        if not 1 < block <= _LONGEST_BLOCK:
            raise ValueError(f"has a block_size outside 2 to {_LONGEST_BLOCK}; correct it")
        if type(mask) is not int or not 0 <= mask < self.vocab_size:
            raise ValueError("needs a mask_token_id in its dflash_config; set it")
        if context.method == "dspark" and config.get("sample_from_anchor") is False:
            raise ValueError(
                "turns sample_from_anchor off, which is not supported; use another head"
            )
        head_config, self.activation = llama_config(config, None), activation_of(config)
        self.causal = config.get("causal", config.get("is_causal"))  # None: only with a window
        if config.get("use_swa"):
            key = "swa_window_size" if config.get("swa_window_size") else "sliding_window"
            head_config = replace(head_config, windows=(int(positive(config, key)),))
            self.causal = bool(self.causal)
        # Gemma scales its embedding after the look-up, and its DFlash was trained on the result.
        usual = context.spec.hidden_size**0.5 if context.spec.family.startswith("gemma") else 1
        stated = {key: value for key, value in config.items() if value is not None}
        self.embedding_scale = usual * positive(stated, "input_embedding_scale", 1)
        self.logit_scale = positive(stated, "output_multiplier", 1)
        self.logit_cap = positive(config, _CAP) if config.get(_CAP) else 0

        hidden, tap_width = loader.size("fc.weight"), loader.size("fc.weight", 1)
        self.fc = loader.take("fc.weight", hidden, tap_width)
        self.context_norm = loader.take("hidden_norm.weight", hidden)
        self.output_norm = loader.take("norm.weight", hidden)
        self.embedding = loader.embedding(self.vocab_size, hidden)
        self.output = loader.maybe("lm_head.weight", self.vocab_size, hidden)
        self.head_dim, self.rope = loader.head_dim(self.heads), head_config.rope
        self.rope.rates(self.head_dim)
        self.layers = [
            loader.layer(i, hidden, self.head_dim, head_config) for i in range(loader.depth)
        ]
        self.convolutions = {
            (i, part): dflash2.convolution_of(loader, f"layers.{i}.{part}_conv", hidden)
            for i in range(loader.depth)
            for part in ("attention", "mlp")
        }
        self.markov: markov.Markov | dflash2.Selector | None = None
        if context.method == "dspark":
            self.markov = markov.Markov(loader, self.vocab_size, hidden)
        elif context.method == "dflash2":
            self.markov = dflash2.Selector(loader, config, self.vocab_size, hidden)
        loader.finish(METHODS[context.method].title)

        taps = named_taps(config, "target_layer_ids", outputs=True)
        self.requirements = DraftRequirements(
            taps=context.overrides.get("taps")
            or taps
            or _usual_taps(context.spec.layers, loader.depth),
            tap_width=tap_width,
            vocab_size=self.vocab_size,
            embedding_width=hidden if self.embedding is None else None,
            output_width=hidden if self.output is None else None,
            windows=tuple(layer.window for layer in self.layers),
            method=context.method,
            block=block,
            mask_token=mask,
        )

    def write(self, target: ov.Model, target_folder: Path, folder: Path) -> None:
        super().write(target, target_folder, folder)
        if self.markov:
            model = self.markov.build(Graph(weight_format_beside(target), self.norm_eps))
            ov.save_model(model, folder / markov.FILE, compress_to_fp16=False)

    def build(self, graph: Graph, output: Weight) -> tuple[Value, Value]:
        first = parameter(BLOCK_ROWS, [-1], ov.Type.i64)
        second = ops.add(first, np.int64(self.requirements.block))
        graph.inputs.append(first)
        prefix = graph.norm(graph.project_taps(graph.hidden_input(), self.fc), self.context_norm)

        def picked(x: Value, rows: Value, width: int) -> Value:
            return ops.gather(ops.reshape(x, ints(-1, 1, width), False), rows, 0)

        def placed(x: Value, among: Value = None) -> Value:
            """Scatters the block's rows `x` to both copies' places in `among`, or in zeros."""
            shape = ops.concat([ops.shape_of(graph.ids), ints(width_of(x))], 0)
            among = ops.broadcast(np.float32(0), shape) if among is None else among
            whole = ops.reshape(among, ints(-1, 1, width_of(x)), False)
            for rows in first, second:
                whole = ops.scatter_update(whole, rows, x, 0)
            return ops.reshape(whole, shape, False)

        table = (self.vocab_size, len(self.fc)) if self.embedding is None else self.embedding
        z = picked(scaled(graph.embed(table), self.embedding_scale), first, len(self.fc))
        rotary_tables = graph.rotary_tables(self.rope, self.head_dim)

        def attended(layer: Layer, number: int, x: Value) -> Value:
            q, read = placed(graph.projection(layer, "q", x)), placed(x, prefix)
            k, v = (graph.projection(layer, name, read) for name in "kv")
            mixed = graph.attention_core(q, k, v, layer, rotary_tables, self.head_dim, number)
            causal = layer.window if self.causal is None else self.causal
            return graph.projection(
                layer, "o", picked(mixed, first if causal else second, len(layer.q))
            )

        def mlp(layer: Layer, x: Value) -> Value:
            gate, up = (graph.projection(layer, name, x) for name in ("gate", "up"))
            return graph.projection(layer, "down", gated(gate, up, self.activation))

        def added(
            z: Value, norm: Weight, step: Callable[[Value], Value], place: tuple[int, str]
        ) -> Value:
            x, block = graph.norm(z, norm), self.requirements.block
            if not (convolution := self.convolutions[place]):
                return ops.add(z, step(x))
            x, amounts = convolution.around(graph, x, block)
            return ops.add(z, convolution.after(step(x), amounts, block))

        for number, layer in enumerate(self.layers):
            z = added(z, layer.hidden_norm, partial(attended, layer, number), (number, "attention"))
            z = added(z, layer.mlp_norm, partial(mlp, layer), (number, "mlp"))
        normed = placed(graph.norm(z, self.output_norm))
        logits = scaled(graph.lm_head(normed, output), self.logit_scale)
        return soft_capped(logits, self.logit_cap), normed


def _usual_taps(layers: int, count: int) -> tuple[int, ...]:
    """DFlash's default taps: the outputs of `count` layers, spaced evenly from the second to the
    third last."""
    outputs = [layers // 2] if count == 1 else np.linspace(1, layers - 3, count).round()
    return tuple(int(layer) + 1 for layer in outputs)


read = DFlash


def describe(config: Config, source: Path) -> ModelInfo:
    own = config.get("dflash_config")
    merged = text_config(config) | (own if isinstance(own, dict) else {})
    with naming(source):
        taps = named_taps(merged, "target_layer_ids", outputs=True)
    return draft_info(config, source, taps=taps, block_size=count_in(merged, "block_size"))
