"""A target's IR as a GGUF file with as many bits, for llama.cpp to be timed on.

It has no tokenizer, since every engine is given the same token ids.
"""

import ctypes
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np
import openvino as ov
from numpy.typing import NDArray

from ovspec.bench.backends.base import Absent
from ovspec_conversion.graph import compressed, matching
from ovspec_conversion.graph.matching import evaluate, projection_before
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage import cache
from ovspec_conversion.storage.files import atomic_directory, read_json
from ovspec_conversion.storage.ir import read_ir

_VERSION = 1
_FILE = "model.gguf"
# By family: whether llama.cpp's RoPE turns neighbouring channels together, and not the two halves.
_TURNS_NEIGHBOURS = {
    "llama": True,
    "smollm3": True,
    "granite": True,
    "qwen2": False,
    "qwen3": False,
}


def gguf_of(target: Path) -> Path:
    """Q8_0 for 8-bit weights and Q4_0, llama.cpp's quickest, for 4-bit ones."""

    def make(output: Path) -> None:
        with atomic_directory(output) as folder:
            write_floats(target, halves := folder / "f16.gguf")
            quantise(halves, folder / _FILE, "Q8_0" if bits_of(target) == 8 else "Q4_0")
            halves.unlink()

    return cache.derived("gguf", [target], _VERSION, make) / _FILE


def bits_of(target: Path) -> int:
    nodes = read_ir(target).get_ops()
    return min((matrix.bits for node in nodes if (matrix := compressed.match(node))), default=8)


def quantise(floats: Path, output: Path, kind: str) -> None:
    """Has llama.cpp round a file by its own recipe for `kind`, such as Q4_K_M."""
    import llama_cpp as c

    options = c.llama_model_quantize_default_params()
    options.ftype = getattr(c, f"LLAMA_FTYPE_MOSTLY_{kind}")
    if c.llama_model_quantize(bytes(floats), bytes(output), ctypes.byref(options)):
        raise Absent("it could not compress this model; name a file with --gguf")


def write_floats(target: Path, path: Path) -> None:
    config, spec, model = read_json(target / "config.json"), read_target(target), read_ir(target)
    family = config.get("model_type")
    if family not in _TURNS_NEIGHBOURS or spec.rope.kind != "default" or spec.sliding_window:
        raise Absent("its model cannot be made from this one; name a file with --gguf")
    heads = config["num_attention_heads"]
    size = config.get("head_dim") or spec.hidden_size // heads

    writer = gguf.GGUFWriter(path, family, use_temp_file=True)
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(spec.vocab_size)
    writer.add_context_length(spec.context)
    writer.add_block_count(spec.layers)
    writer.add_embedding_length(spec.hidden_size)
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config.get("num_key_value_heads", heads))
    writer.add_key_length(size)
    writer.add_value_length(size)
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(spec.rope.theta)
    if family == "granite":
        writer.add_attention_scale(config["attention_multiplier"])
        writer.add_embedding_scale(config["embedding_multiplier"])
        writer.add_residual_scale(config["residual_multiplier"])
        writer.add_logit_scale(config["logits_scaling"])

    for name, values in _tensors(model, config):
        if _TURNS_NEIGHBOURS[family] and (".attn_q." in name or ".attn_k." in name):
            halves = values.reshape(-1, 2, size // 2, *values.shape[1:])
            values = halves.swapaxes(1, 2).reshape(values.shape)
        writer.add_tensor(name, values.astype(np.float16) if values.ndim == 2 else values)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _tensors(model: ov.Model, config: dict[str, Any]) -> Iterator[tuple[str, NDArray[np.float32]]]:
    """The model's weights as floats, by llama.cpp's names."""
    yield "token_embd.weight", evaluate(matching.embedding(model).input_value(0))
    if not config.get("tie_word_embeddings"):
        yield "output.weight", evaluate(matching.output_layer(model).input_value(1))
    yield "output_norm.weight", matching.final_norm(model)

    attentions, activations = (
        [node for node in model.get_ordered_ops() if node.get_type_name() == kind]
        for kind in ("ScaledDotProductAttention", "Swish")
    )
    layers = zip(attentions, activations, matching.residual_stream(model)[1:], strict=True)
    for number, (attention, activation, output) in enumerate(layers):
        inputs = dict(zip("qkv", attention.input_values(), strict=False))
        matrices = {f"attn_{name}": projection_before(value) for name, value in inputs.items()}
        gate = matrices["ffn_gate"] = projection_before(activation.output(0))
        down = matrices["ffn_down"] = projection_before(output)
        matrices["ffn_up"] = projection_before(down.input_value(0))
        matrices["attn_output"] = projection_before(gate.input_value(0))
        normed = {"attn": matrices["attn_q"].input_value(0), "ffn": gate.input_value(0)}
        if config["model_type"] == "qwen3":
            normed |= {"attn_q": inputs["q"], "attn_k": inputs["k"]}

        for name, value in normed.items():
            yield f"blk.{number}.{name}_norm.weight", matching.norm_before(value)
        for name, node in matrices.items():
            yield f"blk.{number}.{name}.weight", evaluate(node.input_value(1))
            for reader in (each.get_node() for each in node.output(0).get_target_inputs()):
                if reader.get_type_name() == "Add" and matching.is_constant(reader.input_value(1)):
                    yield f"blk.{number}.{name}.bias", evaluate(reader.input_value(1)).ravel()
