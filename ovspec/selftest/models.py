"""A small random target and head, built with no PyTorch."""

from pathlib import Path

import numpy as np
import openvino as ov

from ovspec_conversion.drafts.eagle3.model import build_head, layers
from ovspec_conversion.drafts.stored_ir import save_head_ir
from ovspec_conversion.graph.builder import Graph, results
from ovspec_conversion.specs.head import HeadSpec, Layer, Weight
from ovspec_conversion.specs.rope import Rope
from ovspec_conversion.storage.files import write_json
from ovspec_conversion.storage.ir import MODEL

WIDTH, VOCABULARY = 256, 1024
_LAYERS, _HEAD_SIZE, _KEYS, _INNER = 4, 64, 128, 512
_FORMAT = "signed int8"  # the one compressed format that every device accepts


def save_pair(folder: Path) -> tuple[Path, Path]:
    target, head, rng = folder / "target", folder / "draft", np.random.default_rng(0)
    for each in target, head:
        each.mkdir()

    def matrix(rows: int, inputs: int) -> Weight:
        return rng.normal(0, 1.2 * inputs**-0.5, (rows, inputs)).astype(np.float32)

    def norm() -> Weight:
        return rng.uniform(0.8, 1.2, WIDTH).astype(np.float32)

    def spec(layers: int, read: int, embedding: Weight | None) -> HeadSpec:
        shapes = {"q": (WIDTH, read), "k": (_KEYS, read), "v": (_KEYS, read), "o": (WIDTH, WIDTH)}
        shapes |= {"gate": (_INNER, WIDTH), "up": (_INNER, WIDTH), "down": (WIDTH, _INNER)}
        weights = [{name: matrix(*shape) for name, shape in shapes.items()} for _ in range(layers)]
        return HeadSpec(
            fc=matrix(WIDTH, 3 * WIDTH),
            embedding=embedding,
            embedding_norm=norm(),
            layers=tuple(Layer(hidden_norm=norm(), mlp_norm=norm(), **each) for each in weights),  # type: ignore[arg-type]
            output_norm=norm(),
            output=matrix(VOCABULARY, WIDTH),
            d2t=np.zeros(VOCABULARY, np.int64),
            head_dim=_HEAD_SIZE,
            rope=Rope(),
            norm_eps=1e-5,
            taps=(1, 2, 3),
            vocab_size=VOCABULARY,
            trained_for=None,
        )

    decoder = spec(_LAYERS, WIDTH, matrix(VOCABULARY, WIDTH) * WIDTH**0.5)
    ov.save_model(_as_target(decoder), target / MODEL, compress_to_fp16=False)
    sizes = {"num_hidden_layers": _LAYERS, "hidden_size": WIDTH, "vocab_size": VOCABULARY}
    sizes |= {
        "num_attention_heads": WIDTH // _HEAD_SIZE,
        "num_key_value_heads": _KEYS // _HEAD_SIZE,
    }
    write_json(target / "config.json", sizes | {"max_position_embeddings": 1024})
    drafter = spec(1, 2 * WIDTH, None)
    save_head_ir(build_head(drafter, _FORMAT), drafter.requirements, head)
    return target, head


def _as_target(decoder: HeadSpec) -> ov.Model:
    assert decoder.embedding is not None
    assert decoder.output is not None and decoder.output_norm is not None
    graph = Graph(_FORMAT, decoder.norm_eps)
    z = layers(graph, decoder, graph.embed(decoder.embedding), None)
    logits = graph.linear(graph.norm(z, decoder.output_norm), decoder.output)
    return ov.Model(results({"logits": logits}), graph.sinks, graph.inputs, "self_test")
