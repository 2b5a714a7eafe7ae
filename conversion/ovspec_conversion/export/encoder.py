"""Writes a BERT or a RoBERTa as the IR that GenAI's embedding and reranking pipelines load."""

import shutil
from pathlib import Path

import numpy as np
import openvino as ov
import openvino.opset13 as ops

from ovspec_conversion.export.target import run_step
from ovspec_conversion.export.tokenizer import copy_tokenizer
from ovspec_conversion.graph.builder import Graph, Value, ints, merge_heads, parameter, results
from ovspec_conversion.specs.encoder import (
    MODULES,
    POOLING,
    SETTINGS_FILES,
    EncoderSpec,
    read_encoder,
)
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.errors import OvspecError
from ovspec_conversion.storage.files import atomic_directory
from ovspec_conversion.storage.ir import MODEL
from ovspec_conversion.storage.snapshot import Snapshot

_TYPES = "token_type_ids"


def export_encoder(source: Path, output: Path) -> None:
    """The folder keeps the checkpoint's own settings, so `read_encoder` reads both alike."""
    spec, checkpoint = read_encoder(source), Checkpoint(source)
    with atomic_directory(output) as folder, Snapshot([source]):
        for name in "config.json", MODULES, POOLING, *SETTINGS_FILES:
            if (source / name).is_file():
                (folder / name).parent.mkdir(exist_ok=True)
                shutil.copyfile(source / name, folder / name)
        copy_tokenizer(source, folder)
        run_step("tokenizer", folder, folder, spec.kind)
        model = _Bert(checkpoint, spec).model()
        ov.save_model(model, folder / MODEL, compress_to_fp16=False)


class _Bert:
    def __init__(self, checkpoint: Checkpoint, spec: EncoderSpec) -> None:
        self._checkpoint, self._spec, self._bert = checkpoint, spec, spec.bert
        self._graph = Graph("fp16", 0)
        self._tensors = {_plain(name): tensor for name, tensor in checkpoint.tensors().items()}

    def model(self) -> ov.Model:
        # Only a reranker reads two texts, which the tokenizer then tells apart.
        has_types = self._spec.kind == "rerank"
        ids, mask = self._graph.ids, self._graph.mask
        inputs = [ids, mask, *[parameter(_TYPES, [-1, -1], ov.Type.i64)] * has_types]
        counted = ops.multiply(ops.cum_sum(mask, 1), mask)  # Padding takes no position.
        places = ops.maximum(ops.add(counted, np.int64(self._bert.first_position - 1)), np.int64(0))
        x = self._rows("word", ids)
        x = ops.add(x, self._rows("token_type", inputs[2] if has_types else ints(0)))
        x = self._norm(ops.add(x, self._rows("position", places)), "embeddings")
        is_real = ops.unsqueeze(ops.not_equal(mask, np.int64(0)), ints(1, 2))
        bias = ops.select(is_real, np.float32(0), np.float32(np.finfo(np.float16).min))
        for layer in range(self._bert.num_hidden_layers):
            x = self._layer(x, bias, f"encoder.layer.{layer}")
        is_rerank = self._spec.kind == "rerank"
        outputs = {"logits": self._score(x)} if is_rerank else {"last_hidden_state": x}
        return ov.Model(results(outputs), inputs)

    def _layer(self, x: Value, bias: Value, name: str) -> Value:
        size = self._bert.hidden_size // self._bert.num_attention_heads
        q, k, v = (
            self._graph.split_heads(self._linear(x, f"{name}.attention.self.{part}"), size)
            for part in ("query", "key", "value")
        )
        mixed = merge_heads(ops.scaled_dot_product_attention(q, k, v, bias, causal=False))
        x = self._joined(x, mixed, f"{name}.attention.output")
        inner, activation = self._linear(x, f"{name}.intermediate.dense"), self._bert.hidden_act
        if activation == "relu":
            return self._joined(x, ops.relu(inner), f"{name}.output")
        inner = ops.gelu(inner, "erf" if activation == "gelu" else "tanh")
        return self._joined(x, inner, f"{name}.output")

    def _score(self, x: Value) -> Value:
        """From the first token's state, as [batch, 1]."""
        is_bert = self._bert.model_type == "bert"
        pooled = self._linear(
            ops.gather(x, ints(0), 1), "pooler.dense" if is_bert else "classifier.dense"
        )
        score = self._linear(ops.tanh(pooled), "classifier" if is_bert else "classifier.out_proj")
        return ops.reshape(score, ints(-1, 1), False)

    def _joined(self, residual: Value, x: Value, name: str) -> Value:
        return self._norm(ops.add(residual, self._linear(x, f"{name}.dense")), name)

    def _rows(self, table: str, indices: Value) -> Value:
        weights = self._graph.floats(self._tensor(f"embeddings.{table}_embeddings.weight"))
        return ops.gather(weights, indices, 0)

    def _linear(self, x: Value, name: str) -> Value:
        return self._graph.linear(x, self._tensor(f"{name}.weight"), self._tensor(f"{name}.bias"))

    def _norm(self, x: Value, name: str) -> Value:
        x = ops.mvn(x, ints(-1), True, self._bert.layer_norm_eps, "inside_sqrt")
        scale, shift = (self._tensor(f"{name}.LayerNorm.{part}") for part in ("weight", "bias"))
        return ops.add(ops.multiply(x, scale.astype(np.float32)), shift.astype(np.float32))

    def _tensor(self, name: str) -> np.ndarray:
        if name not in self._tensors:
            raise OvspecError(f"{self._checkpoint.folder} has no {name}; use a whole checkpoint.")
        return self._checkpoint.checked(name, self._tensors[name], half=True)


def _plain(name: str) -> str:
    """A tensor's name without its model's prefix, and without TensorFlow's names for a norm's."""
    name = name.removeprefix("bert.").removeprefix("roberta.")
    return name.replace("LayerNorm.gamma", "LayerNorm.weight").replace(".beta", ".bias")
