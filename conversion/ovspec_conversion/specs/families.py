"""The kinds of target that are known to work, by the model_type of their text configuration."""

# The values are defaults that published configs omit and transformers would supply.
FAMILIES: dict[str, dict[str, int]] = {
    "llama": {},
    "qwen2": {},
    "qwen3": {},
    "qwen3_moe": {},
    "mistral": {},
    "phi3": {},
    "gemma3_text": {
        "vocab_size": 262_208,
        "max_position_embeddings": 131_072,
        "num_attention_heads": 8,
        "num_key_value_heads": 4,
        "head_dim": 256,
        "sliding_window_pattern": 6,
    },
    "smollm3": {},
    "granite": {},
    "ministral3": {},
    "lfm2": {},
    "gpt_oss": {},
    "gemma4_text": {"num_kv_shared_layers": 0, "global_head_dim": 512},
    "minimax_m2": {},
    "mistral4": {},
    "qwen3_5_text": {},
    "qwen3_5_moe_text": {},
}
# The families that are converted with their vision encoders, by the top-level model_type.
VISION_FAMILIES = ("idefics3", "smolvlm", "qwen2_5_vl", "qwen3_vl")
