"""A checkpoint as a GGUF file, under the names that llama.cpp's own tables give its tensors."""

import json

import gguf
import numpy as np
from safetensors.numpy import load_file

Kind = gguf.GGMLQuantizationType
ARCHITECTURES = {name: name for name in ("llama", "qwen2", "qwen3", "phi3", "smollm3", "granite")}
ARCHITECTURES["gemma3_text"] = "gemma3"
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


def save(checkpoint, path, kind="F32", architecture=None, **options):
    config = json.loads((checkpoint / "config.json").read_text())
    usual = ARCHITECTURES[config["model_type"]]
    writer, size = gguf.GGUFWriter(path, architecture or usual, **options), config["head_dim"]
    for key, name in SETTINGS.items():
        if config.get(key):
            getattr(writer, f"add_{name}")(config[key])
    writer.add_value_length(size)
    _add_rope(writer, config)
    _add_tokenizer(writer, checkpoint)
    number = next(n for n, name in gguf.MODEL_ARCH_NAMES.items() if name == usual)
    names = gguf.get_tensor_name_map(number, config["num_hidden_layers"])
    for name, values in load_file(checkpoint / "model.safetensors").items():
        if usual in ("llama", "smollm3", "granite") and ("q_proj" in name or "k_proj" in name):
            halves = values.reshape(-1, 2, size // 2, *values.shape[1:])
            values = halves.swapaxes(1, 2).reshape(values.shape)
        if usual == "gemma3" and name.endswith("norm.weight"):
            values = values + 1
        stored = Kind[kind if values.ndim == 2 else "F32"]
        name = names.get_name(name, (".weight", ".bias"))
        writer.add_tensor(name, gguf.quantize(values, stored), raw_dtype=stored)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path


def _add_rope(writer, config):
    rope = config["rope_parameters"].get("full_attention", config["rope_parameters"])
    writer.add_rope_freq_base(rope["rope_theta"])
    writer.add_rope_dimension_count(int(config["head_dim"] * rope.get("partial_rotary_factor", 1)))
    if "long_factor" in rope:
        original = config["original_max_position_embeddings"]
        stretch = config["max_position_embeddings"] / original
        writer.add_rope_scaling_orig_ctx_len(original)
        writer.add_rope_scaling_attn_factors(float(np.sqrt(1 + np.log(stretch) / np.log(original))))
        for name in "long", "short":
            writer.add_tensor(f"rope_factors_{name}.weight", np.float32(rope[f"{name}_factor"]))


def _add_tokenizer(writer, checkpoint):
    stated = json.loads((checkpoint / "tokenizer.json").read_text())
    pieces = sorted(stated["model"]["vocab"], key=stated["model"]["vocab"].get)
    added = [token["content"] for token in stated["added_tokens"]]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("gpt-2")
    writer.add_token_list(pieces + added)
    kinds = [gguf.TokenType.NORMAL] * len(pieces) + [gguf.TokenType.CONTROL] * len(added)
    writer.add_token_types(kinds)
    gguf.SpecialVocab(checkpoint, load_merges=True).add_to_gguf(writer, quiet=True)
