"""The multi-token prediction layer that Qwen3.5 carries in its own checkpoint, as `mtp.*`.

It is one of the target's attention layers, on the last state and the next token's embedding.
"""

from pathlib import Path

import numpy as np
import openvino.opset13 as ops
from numpy.typing import NDArray

from ovspec_conversion.drafts.base import HeadBuilder, LoadContext
from ovspec_conversion.drafts.config import HeadConfig, activation_of
from ovspec_conversion.drafts.info import draft_info
from ovspec_conversion.export.tokenizer import TOKENIZER, read_tokenizer
from ovspec_conversion.graph.builder import Graph, Value
from ovspec_conversion.specs.draft_requirements import DraftRequirements
from ovspec_conversion.specs.head import Weight, d2t_of

# The whole output layer, of 248,000 rows, would cost several times the rest of a draft step.
COMMON_TOKENS = 49_152
_QUERIES = "layers.0.self_attn.q_proj.weight"


class Mtp(HeadBuilder):
    def __init__(self, context: LoadContext) -> None:
        super().__init__(context, prefix="mtp.")
        loader, hidden = self.loader, context.spec.hidden_size
        for name, (own, tensor) in loader.left.items():
            if "norm" in name:  # Qwen3.5's norms imply a 1.
                loader.left[name] = own, tensor.astype(np.float32) + 1
        self.fc = loader.take("fc.weight", hidden, 2 * hidden)
        self.embedding_norm = loader.take("pre_fc_norm_embedding.weight", hidden)
        self.hidden_norm = loader.take("pre_fc_norm_hidden.weight", hidden)
        self.output_norm = loader.take("norm.weight", hidden)
        self.head_dim = loader.size("layers.0.self_attn.q_norm.weight")
        # Each head's queries are followed by the gate on its output.
        both = loader.take(_QUERIES, 2 * self.heads * self.head_dim, hidden)
        queries, self.gate = both.reshape(self.heads, 2, -1).swapaxes(0, 1).reshape(2, -1, hidden)
        loader.left[_QUERIES] = f"mtp.{_QUERIES}", queries
        self.layer = loader.layer(0, hidden, self.head_dim, HeadConfig({}, None, context.spec.rope))
        loader.finish("MTP")
        self.rope, self.activation = context.spec.rope, activation_of(self.config)
        self.rope.rates(self.head_dim)
        kept = _draft_vocabulary(context.folder, self.vocab_size)
        self.d2t = d2t_of(kept)
        self.requirements = DraftRequirements(
            (), hidden, self.vocab_size, hidden, method=context.method, last_state=True
        )

    def build(self, graph: Graph, output: Weight) -> tuple[Value, Value]:
        hidden, layer, size = len(self.fc), self.layer, self.head_dim
        embedded = graph.norm(graph.embed((self.vocab_size, hidden)), self.embedding_norm)
        state = graph.norm(graph.hidden_input(hidden), self.hidden_norm)
        z = graph.linear(ops.concat([embedded, state], -1), self.fc)
        x = graph.norm(z, layer.hidden_norm)
        q, k, v = (graph.projection(layer, name, x) for name in "qkv")
        mixed = graph.attention_core(q, k, v, layer, graph.rotary_tables(self.rope, size), size, 0)
        mixed = ops.multiply(mixed, ops.sigmoid(graph.linear(x, self.gate)))
        z = graph.with_mlp(ops.add(z, graph.projection(layer, "o", mixed)), layer, self.activation)
        normed = graph.norm(z, self.output_norm)
        return graph.lm_head(normed, output), normed


def _draft_vocabulary(folder: Path, size: int) -> NDArray[np.int64]:
    """BPE numbers its commonest tokens first. The added ones, such as `</think>`, come last."""
    added = (
        read_tokenizer(folder).get_added_tokens_decoder() if (folder / TOKENIZER).exists() else ()
    )
    ids = np.union1d(np.arange(COMMON_TOKENS), np.array(list(added), np.int64))
    return ids[ids < size]


read, describe = Mtp, draft_info
