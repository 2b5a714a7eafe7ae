"""A GGUF header in transformers' terms.

A bad value raises ValueError with the rest of a sentence whose subject is the file.
"""

import re
from typing import Any

from ovspec_conversion.storage.gguf.header import Header

# By general.architecture, the model_type. Mistral's files say "llama".
FAMILIES = {name: name for name in ("llama", "qwen2", "qwen3", "phi3", "smollm3", "granite")}
FAMILIES["gemma3"] = "gemma3_text"
INTERLEAVED = ("llama", "smollm3", "granite")  # RoPE's pairs are neighbouring rows of Q and K.
_KEYS = {
    "block_count": "num_hidden_layers",
    "context_length": "max_position_embeddings",
    "embedding_length": "hidden_size",
    "feed_forward_length": "intermediate_size",
    "attention.head_count": "num_attention_heads",
    "attention.head_count_kv": "num_key_value_heads",
    "attention.key_length": "head_dim",
    "attention.layer_norm_rms_epsilon": "rms_norm_eps",
    "attention.sliding_window": "sliding_window",
    "attention.scale": "attention_multiplier",
    "embedding_scale": "embedding_multiplier",
    "residual_scale": "residual_multiplier",
    "logit_scale": "logits_scaling",
    "final_logit_softcapping": "final_logit_softcapping",
    "rope.freq_base": "rope_theta",
    "rope.freq_base_swa": "rope_local_base_freq",
}
_SCALING_KEYS = {
    "type": "rope_type",
    "factor": "factor",
    "original_context_length": "original_max_position_embeddings",
    "yarn_beta_fast": "beta_fast",
    "yarn_beta_slow": "beta_slow",
}
_AROUND_LAYERS = {"token_embd": "model.embed_tokens", "output_norm": "model.norm"}
_AROUND_LAYERS["output"] = "lm_head"
_IN_LAYER = {
    **{f"attn_{name}": f"self_attn.{name}_proj" for name in ("q", "k", "v", "qkv")},
    **{f"attn_{name}_norm": f"self_attn.{name}_norm" for name in "qk"},
    **{f"ffn_{name}": f"mlp.{name}_proj" for name in ("gate", "up", "down")},
    "attn_output": "self_attn.o_proj",
    "attn_norm": "input_layernorm",
    "ffn_norm": "post_attention_layernorm",
}
_RENAMED = {
    "phi3": {"ffn_up": "mlp.gate_up_proj"},
    "gemma3_text": {
        "post_attention_norm": "post_attention_layernorm",
        "ffn_norm": "pre_feedforward_layernorm",
        "post_ffw_norm": "post_feedforward_layernorm",
    },
}
_GEMMA_27B_LAYERS = 62


def config_of(header: Header) -> dict[str, Any]:
    architecture = str(header.metadata.get("general.architecture"))
    stated = {key.removeprefix(f"{architecture}."): v for key, v in header.metadata.items()}
    if architecture not in FAMILIES or stated.get("expert_count"):
        raise ValueError(
            f"has the architecture {architecture:.40}{' with experts' * ('expert_count' in stated)}"
            f", and only dense {', '.join(FAMILIES)} are read from GGUF; use its checkpoint"
        )
    config: dict[str, Any] = {"model_type": FAMILIES[architecture]}
    config |= {new: stated[old] for old, new in _KEYS.items() if stated.get(old)}
    for key in "block_count", "embedding_length", "attention.head_count":
        if not isinstance(config.get(_KEYS[key]), int):
            raise ValueError(f"has no valid {architecture}.{key}; download it again")
    if "token_embd.weight" not in header.tensors:
        raise ValueError("has no token_embd.weight, so it is not a model; give a model's file")
    config["vocab_size"] = header.tensors["token_embd.weight"].shape[0]
    config["tie_word_embeddings"] = "output.weight" not in header.tensors
    even = config["hidden_size"] // config["num_attention_heads"]
    size = config.setdefault("head_dim", even)
    config.setdefault("num_key_value_heads", config["num_attention_heads"])
    if architecture == "gemma3":  # The file does not say, so llama.cpp goes by the size too.
        largest = config["num_hidden_layers"] == _GEMMA_27B_LAYERS
        config["query_pre_attn_scalar"] = even if largest else size
    elif architecture != "phi3":
        config.pop("sliding_window", None)
    if (rotated := stated.get("rope.dimension_count", size)) != size:
        config["partial_rotary_factor"] = rotated / size
    return config | {"rope_scaling": _rope_scaling(header, stated)}


def _rope_scaling(header: Header, stated: dict[str, Any]) -> dict[str, Any] | None:
    scaling = {new: stated.get(f"rope.scaling.{old}") for old, new in _SCALING_KEYS.items()}
    scaling = {key: value for key, value in scaling.items() if value}
    if factors := header.tensors.get("rope_freqs.weight"):  # Llama 3's scaling, worked out
        return {"rope_type": "factors", "factors": factors.floats().tolist()}
    if "rope_factors_long.weight" in header.tensors:
        for name in "long", "short":
            stored = header.tensors[f"rope_factors_{name}.weight"]
            scaling[f"{name}_factor"] = stored.floats().tolist()
        gain = stated.get("rope.scaling.attn_factor", 1.0)
        return scaling | {"rope_type": "longrope", "attention_factor": gain}
    return None if scaling.get("rope_type", "none") == "none" else scaling


def usual_name(name: str, family: str) -> str | None:
    """None for a tensor that `config_of` has taken into the config."""
    module, _, part = name.rpartition(".")
    if module.startswith("rope_"):
        return None
    if module in _AROUND_LAYERS:
        return f"{_AROUND_LAYERS[module]}.{part}"
    found, modules = (
        re.fullmatch(r"blk\.(\d+)\.(\w+)", module),
        _IN_LAYER | _RENAMED.get(family, {}),
    )
    if not (found and found[2] in modules):
        raise ValueError(f"has the tensor {name:.60}, which {family} lacks; use its checkpoint")
    return f"model.layers.{found[1]}.{modules[found[2]]}.{part}"
