"""A target's IR as a GGUF file with as many bits, for llama.cpp to be timed on.

It has no tokenizer, since every engine is given the same token ids.
"""

import ctypes
from pathlib import Path

import gguf
import numpy as np
import openvino as ov

from ovspec.bench.backends.base import Absent
from ovspec_conversion.graph import compressed, matching
from ovspec_conversion.graph.passes.paging import page
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage import cache
from ovspec_conversion.storage.files import atomic_directory, read_json
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.kernels import layer_matching

_VERSION = 1
_FILE = "model.gguf"
# In the order of layers.Layer.
_MATRICES = ("attn_q", "attn_k", "attn_v", "attn_output", "ffn_gate", "ffn_up", "ffn_down")
_VECTORS = (
    *(f"{name}_norm.weight" for name in ("attn", "ffn", "attn_q", "attn_k")),
    *(f"attn_{name}.bias" for name in "qkv"),
)


def gguf_of(target: Path) -> Path:
    """Q8_0 for 8-bit weights and Q4_0 for 4-bit ones, rounded by llama.cpp itself."""

    def make(output: Path) -> None:
        import llama_cpp as c

        with atomic_directory(output) as folder:
            halves, options = folder / "f16.gguf", c.llama_model_quantize_default_params()
            bits = _write(target, halves)
            options.ftype = c.LLAMA_FTYPE_MOSTLY_Q8_0 if bits == 8 else c.LLAMA_FTYPE_MOSTLY_Q4_0
            if c.llama_model_quantize(bytes(halves), bytes(folder / _FILE), ctypes.byref(options)):
                raise Absent("it could not compress this model; name a file with --gguf")
            halves.unlink()

    return cache.derived("gguf", [target], _VERSION, make) / _FILE


def _write(target: Path, path: Path) -> int:
    """Returns how many bits the target's weights have."""
    config, spec, model = read_json(target / "config.json"), read_target(target), read_ir(target)
    norm, output = matching.final_norm(model), matching.output_layer(model)
    page(model)
    stack, family = layer_matching.match(model), config.get("model_type")
    rope = config | (config.get("rope_parameters") or config.get("rope_scaling") or {})
    plain_rope = rope.get("rope_type", rope.get("type", "default")) == "default"
    if not (stack and plain_rope and family in ("llama", "qwen2", "qwen3")):
        raise Absent("its model cannot be made from this one; name a file with --gguf")

    shared, size = stack[0].shared, stack[0].shared.head_size
    writer = gguf.GGUFWriter(path, family, use_temp_file=True)
    writer.add_tokenizer_model("none")
    writer.add_vocab_size(spec.vocab_size)
    writer.add_context_length(spec.context)
    writer.add_block_count(spec.layers)
    writer.add_embedding_length(spec.hidden_size)
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(shared.queries // size)
    writer.add_head_count_kv(shared.keys // size)
    writer.add_key_length(size)
    writer.add_value_length(size)
    writer.add_layer_norm_rms_eps(shared.norm_eps)
    writer.add_rope_freq_base(rope.get("rope_theta", 10_000))

    def add(name: str, values: np.typing.NDArray[np.float32]) -> None:
        if family == "llama" and (".attn_q." in name or ".attn_k." in name):
            # llama.cpp turns neighbouring channels together in this family, not the two halves.
            values = (
                values.reshape(-1, 2, size // 2, *values.shape[1:])
                .swapaxes(1, 2)
                .reshape(values.shape)
            )
        writer.add_tensor(name, values.astype(np.float16) if values.ndim == 2 else values)

    def add_matrix(name: str, constant: ov.Output) -> None:
        add(f"{name}.weight", matching.evaluate(constant))

    add_matrix("token_embd", matching.embedding(model).input_value(0))
    if not config.get("tie_word_embeddings"):
        add_matrix("output", output.input_value(1))
    add("output_norm.weight", norm)
    for number, layer in enumerate(stack):
        for name, node in zip(_MATRICES, layer.matrices, strict=True):
            add_matrix(f"blk.{number}.{name}", node.input_value(1))
        for name, vector in zip(_VECTORS, layer.vectors, strict=True):
            if vector is not None:
                add(f"blk.{number}.{name}", vector)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return min(m.bits for layer in stack for m in map(compressed.match, layer.matrices) if m)
