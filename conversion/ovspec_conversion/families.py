"""The kinds of target that are known to work, by the model_type of their text configuration."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Family:
    title: str
    # What its published configurations leave to transformers.
    defaults: Mapping[str, int] = field(default_factory=dict)


FAMILIES = {
    "llama": Family("Llama"),
    "qwen2": Family("Qwen2"),
    "qwen3": Family("Qwen3"),
    "qwen3_moe": Family("Qwen3-MoE"),
    "mistral": Family("Mistral"),
    "phi3": Family("Phi-3"),
    "gemma3_text": Family(
        "Gemma 3",
        {
            "vocab_size": 262_208,
            "max_position_embeddings": 131_072,
            "num_attention_heads": 8,
            "num_key_value_heads": 4,
            "head_dim": 256,
            "sliding_window_pattern": 6,
        },
    ),
    "gpt_oss": Family("gpt-oss"),
}
