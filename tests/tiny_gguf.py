"""A checkpoint as a GGUF file, under the names that llama.cpp's own tables give its tensors."""

import json

import gguf
import numpy as np
from safetensors.numpy import load_file

import tiny_gguf_layouts

Kind = gguf.GGMLQuantizationType
ARCHITECTURES = {name: name for name in ("llama", "qwen2", "qwen3", "phi3", "smollm3", "granite")}
ARCHITECTURES |= {"gemma3_text": "gemma3", "gemma4_text": "gemma4", "qwen3_5_text": "qwen35"}
ARCHITECTURES |= {"olmo2": "olmo2", "granitemoehybrid": "granite"}
ARCHITECTURES |= {"lfm2": "lfm2", "lfm2_moe": "lfm2moe"}
SETTINGS = {
    "max_position_embeddings": "context_length",
    "num_hidden_layers": "block_count",
    "hidden_size": "embedding_length",
    "intermediate_size": "feed_forward_length",
    "num_attention_heads": "head_count",
    "num_key_value_heads": "head_count_kv",
    "head_dim": "key_length",
    "rms_norm_eps": "layer_norm_rms_eps",
    "sliding_window": "sliding_window",
    "attention_multiplier": "attention_scale",
    "embedding_multiplier": "embedding_scale",
    "residual_multiplier": "residual_scale",
    "logits_scaling": "logit_scale",
}


def save(checkpoint, path, kind="F32", architecture=None, metadata=None, edit=None, **options):
    """`metadata` replaces keys, or with None removes them; "." starts a key of the architecture.
    `edit` may change the tensors, which it gets by their names in the file."""
    config = json.loads((checkpoint / "config.json").read_bytes())
    usual = ARCHITECTURES.get(config["model_type"], config["model_type"])
    writer, size = gguf.GGUFWriter(path, architecture or usual, **options), config["head_dim"]
    stored = load_file(checkpoint / "model.safetensors")
    keys, own = tiny_gguf_layouts.laid_out(config, stored)
    for key, name in SETTINGS.items():
        if config.get(key):
            getattr(writer, f"add_{name}")(config[key])
    writer.add_value_length(size)
    tensors = _add_rope(writer, config) | own
    _add_tokenizer(writer, checkpoint)
    _replace(writer, keys | (metadata or {}))
    number = next((n for n, name in gguf.MODEL_ARCH_NAMES.items() if name == usual), None)
    names = number and gguf.get_tensor_name_map(number, config["num_hidden_layers"] + 1)
    for name, values in stored.items():
        if usual in ("llama", "smollm3", "granite") and ("q_proj" in name or "k_proj" in name):
            halves = values.reshape(-1, 2, size // 2, *values.shape[1:])
            values = halves.swapaxes(1, 2).reshape(values.shape)
        if usual == "gemma3" and name.endswith("norm.weight"):
            values = values + 1
        tensors[names.get_name(name, (".weight", ".bias"))] = values
    if edit:
        edit(tensors)
    for name, values in tensors.items():
        is_matrix = values.ndim > 1 and values.shape[-1] % 32 == 0 and "gate_inp" not in name
        own_kind = Kind[kind if is_matrix else "F32"]
        writer.add_tensor(name, gguf.quantize(np.float32(values), own_kind), raw_dtype=own_kind)
    return _write(writer, path)


def save_vocabulary(path, metadata):
    writer = gguf.GGUFWriter(path, "llama")
    _replace(writer, metadata)
    return _write(writer, path)


def _replace(writer, metadata):
    """With the types that llama.cpp insists on."""
    for key, value in metadata.items():
        key = writer.arch * key.startswith(".") + key
        writer.kv_data[0].pop(key, None)
        if type(value) is int and value >= 0:
            writer.add_uint32(key, value)
        elif value is not None:
            writer.add_key_value(key, value, gguf.GGUFValueType.get_type(value))


def _write(writer, path):
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def _add_rope(writer, config):
    """Returns RoPE's tensors."""
    rope = config["rope_parameters"].get("full_attention", config["rope_parameters"])
    writer.add_rope_freq_base(rope["rope_theta"])
    writer.add_rope_dimension_count(int(config["head_dim"] * rope.get("partial_rotary_factor", 1)))
    if "long_factor" in rope:
        original = config["original_max_position_embeddings"]
        stretch = config["max_position_embeddings"] / original
        writer.add_rope_scaling_orig_ctx_len(original)
        writer.add_rope_scaling_attn_factors(float(np.sqrt(1 + np.log(stretch) / np.log(original))))
        return {
            f"rope_factors_{x}.weight": np.array(rope[f"{x}_factor"]) for x in ("long", "short")
        }
    return {}


def _add_tokenizer(writer, checkpoint):
    stated = json.loads((checkpoint / "tokenizer.json").read_bytes())
    pieces = sorted(stated["model"]["vocab"], key=stated["model"]["vocab"].get)
    added = [token["content"] for token in stated["added_tokens"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("gpt-2")
    writer.add_token_list(pieces + added)
    kinds = [gguf.TokenType.NORMAL] * len(pieces) + [gguf.TokenType.CONTROL] * len(added)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(checkpoint, load_merges=True).add_to_gguf(writer, quiet=True)
