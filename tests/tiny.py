"""Tiny random targets and heads, saved as their trainers save them."""

import json
from copy import deepcopy
from importlib.util import find_spec

import numpy as np
import pytest
import transformers
from safetensors.numpy import save_file
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

LAYERS, HIDDEN, VOCAB, CONTEXT = 8, 64, 258, 320
END, SHORT_CONTEXT = 257, 128
EXPERTS = {"num_experts_per_tok": 2, "moe_intermediate_size": 32}
LONGROPE = {"rope_type": "longrope", "short_factor": [1.0, 1.2, 1.5, 2], "long_factor": [9.0] * 4}
YARN = {"rope_type": "yarn", "factor": 5.0, "original_max_position_embeddings": 64}
HYBRID = {
    "linear_key_head_dim": 16,
    "linear_value_head_dim": 16,
    "linear_num_key_heads": 2,
    "linear_num_value_heads": 4,
    "head_dim": 32,
    "rope_parameters": {"rope_type": "default", "rope_theta": 1e4, "mrope_section": [2, 1, 1]},
}
LATENT = {
    "q_lora_rank": 48,
    "kv_lora_rank": 32,
    "qk_nope_head_dim": 16,
    "qk_rope_head_dim": 16,
    "v_head_dim": 16,
}
GEMMA4 = {
    "sliding_window": 16,
    "layer_types": ["sliding_attention", "full_attention"] * 4,
    "global_head_dim": 32,
    "vocab_size_per_layer_input": VOCAB,
}
MULTIPLIERS = {"embedding_multiplier": 3.0, "attention_multiplier": 0.1}
MULTIPLIERS |= {"residual_multiplier": 0.4, "logits_scaling": 0.7}
CONVOLUTIONS = ["conv", "conv", "full_attention", "conv"] * 2
FAMILIES = {
    "llama": {},
    "qwen2": {},
    "qwen3": {},
    "qwen3_moe": {"num_experts": 4, **EXPERTS},
    "mistral": {"sliding_window": 16},
    "phi3": {
        "pad_token_id": END,
        "original_max_position_embeddings": SHORT_CONTEXT,
        "rope_parameters": LONGROPE | {"partial_rotary_factor": 0.5},
        "sliding_window": 24,
    },
    "gemma3_text": {"sliding_window": 16, "query_pre_attn_scalar": 20},
    "smollm3": {"pad_token_id": END},
    "granite": MULTIPLIERS,
    "ministral3": {"rope_parameters": YARN | {"rope_theta": 1e4, "llama_4_scaling_beta": 0.1}},
    "lfm2": {"layer_types": CONVOLUTIONS, "block_auto_adjust_ff_dim": False},
    "gpt_oss": {"num_local_experts": 4, **EXPERTS, "sliding_window": 16, "rope_parameters": YARN},
    "gemma4_text": GEMMA4
    | {
        "num_kv_shared_layers": 3,
        "hidden_size_per_layer_input": 16,
        "final_logit_softcapping": 30.0,
    },
    "minimax_m2": {"num_local_experts": 4, "num_experts_per_tok": 2, "partial_rotary_factor": 0.5},
    "mistral4": LATENT
    | {"n_routed_experts": 4, **EXPERTS, "num_key_value_heads": 4, "head_dim": 32}
    | {"rope_parameters": YARN | {"rope_theta": 1e4, "llama_4_scaling_beta": 0.1}},
    "qwen3_5_text": HYBRID,
    "qwen3_5_moe_text": HYBRID
    | {"num_experts": 4, "shared_expert_intermediate_size": 32}
    | EXPERTS,
    "granitemoehybrid": {
        "layer_types": ["attention"] * LAYERS,
        "num_local_experts": 0,
        "position_embedding_type": "rope",
        "shared_intermediate_size": 96,
        **MULTIPLIERS,
    },
    "olmo2": {},
    "lfm2_moe": {"layer_types": CONVOLUTIONS, "num_experts": 4, **EXPERTS, "num_dense_layers": 1},
}
TARGETS = FAMILIES | {
    "wide heads": {"model_type": "qwen3", "head_dim": 128},
    "gemma4 with experts": GEMMA4
    | {"model_type": "gemma4_text", "hidden_size_per_layer_input": 0, "attention_k_eq_v": True}
    | {"num_global_key_value_heads": 1, "enable_moe_block": True, "moe_intermediate_size": 32}
    | {"num_experts": 4, "top_k_experts": 2},
}
# Factors for some norms' gains. Without them these are so chaotic that int8 weights alone move
# their logits by 40%, which would hide a fault. Qwen3.5 adds 1 to the gains of Q and K.
GAINS = {
    "gemma4_text": {"q_norm": 0.25},
    "gemma4 with experts": {"q_norm": 0.25},
    "qwen3_5_moe_text": {"linear_attn.norm": 0.25, "q_norm": -0.25, "k_norm": -0.25},
}
# An export takes a quarter of a minute, so these are exported only for the slow tests.
SLOW = ("gpt_oss", "minimax_m2", "mistral4", "qwen3_5_moe_text", "qwen3_vl")
SLOW += ("ministral3", "gemma4 with experts")
TEMPLATE = (
    "{% for m in messages %}{{ '<start>' + m['role'] + ': ' + m['content'] + '<end>' }}{% endfor %}"
    "{% if add_generation_prompt %}{{ '<start>assistant: ' }}{% endif %}"
)
SIZES = {
    "vocab_size": VOCAB,
    "hidden_size": HIDDEN,
    "intermediate_size": 128,
    "num_hidden_layers": LAYERS,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "head_dim": 16,
    "max_position_embeddings": CONTEXT,
    "initializer_range": 0.15,  # Large enough that the context decides the next token.
    "bos_token_id": 256,
    "eos_token_id": END,
}


if HAS_TORCH := find_spec("torch") is not None:
    transformers.AutoModelForCausalLM.register(
        transformers.Mistral4Config, transformers.Mistral4ForCausalLM, exist_ok=True
    )
    # With no Mamba layer, this raises as soon as there is a cache.
    transformers.GraniteMoeHybridModel._update_mamba_mask = lambda *_: None


def pytorch():
    """The module. Without it, the test that asks is skipped."""
    return pytest.importorskip("torch")


def save_target(family, folder):
    sizes = {"model_type": family} | SIZES | TARGETS[family]
    config = transformers.AutoConfig.for_model(**deepcopy(sizes))
    model = randomised(transformers.AutoModelForCausalLM, config)
    for name, weight in model.named_parameters():
        weight.data *= next((by for end, by in GAINS.get(family, {}).items() if end in name), 1)
    model.save_pretrained(folder)
    byte_tokenizer(TEMPLATE).save_pretrained(folder)


def randomised(kind, config):
    pytorch().manual_seed(0)
    model = kind.from_config(config)
    for name, weight in model.named_parameters():
        if "norm" in name:
            weight.data.uniform_(0.5, 1.5)
        elif "bias" in name:
            weight.data.normal_(0, 0.5)
        elif "sinks" in name:
            weight.data.normal_(2, 1)
    for name, buffer in model.named_buffers():
        if name.endswith(("layer_scalar", "expert_bias")):
            buffer.uniform_(0.7, 1.1)
    return model


def byte_tokenizer(template, special=()):
    alphabet = sorted(pre_tokenizers.ByteLevel.alphabet())
    vocabulary = {symbol: i for i, symbol in enumerate(alphabet[:-1])} | {"th": 255}
    tokenizer = Tokenizer(models.BPE(vocabulary, [("t", "h")]))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens(["<start>", "<end>", *special])
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="<end>", pad_token="<end>", chat_template=template
    )


def head_tensors(
    heads=4, kv_heads=2, head_dim=16, draft_vocab=64, width=HIDDEN, embedding=False, vocab=VOCAB
):
    rng = np.random.default_rng(1)

    def matrix(*shape):
        return rng.normal(0, shape[1] ** -0.5, shape).astype(np.float32)

    def norm():
        return rng.uniform(0.5, 1.5, width).astype(np.float32)

    ids = np.sort(rng.choice(vocab, draft_vocab, replace=False))
    tensors = {
        "fc.weight": matrix(width, 3 * width) / 4,
        "midlayer.input_layernorm.weight": norm(),
        "midlayer.hidden_norm.weight": norm(),
        "midlayer.post_attention_layernorm.weight": norm(),
        "midlayer.self_attn.q_proj.weight": matrix(heads * head_dim, 2 * width),
        "midlayer.self_attn.k_proj.weight": matrix(kv_heads * head_dim, 2 * width),
        "midlayer.self_attn.v_proj.weight": matrix(kv_heads * head_dim, 2 * width),
        "midlayer.self_attn.o_proj.weight": matrix(width, heads * head_dim),
        "midlayer.mlp.gate_proj.weight": matrix(96, width),
        "midlayer.mlp.up_proj.weight": matrix(96, width),
        "midlayer.mlp.down_proj.weight": matrix(width, 96),
        "norm.weight": norm(),
        "lm_head.weight": matrix(draft_vocab, width),
        "d2t": ids - np.arange(draft_vocab),
        "t2d": np.isin(np.arange(vocab), ids),
    }
    return tensors | ({"embed_tokens.weight": matrix(vocab, width)} if embedding else {})


def save_head(folder, tensors=None, *, pickled=False, **config):
    tensors = head_tensors() if tensors is None else tensors
    config = {
        "architectures": ["LlamaForCausalLMEagle3"],
        "num_attention_heads": 4,
        "rms_norm_eps": 1e-5,
        "max_position_embeddings": 64,
        "vocab_size": VOCAB,
        "draft_vocab_size": 64,
    } | config
    folder.mkdir(parents=True)
    (folder / "config.json").write_text(json.dumps(config))
    if pickled:
        state = {name: pytorch().from_numpy(tensor) for name, tensor in tensors.items()}
        pytorch().save(state, folder / "pytorch_model.bin")
    else:
        save_file(tensors, folder / "model.safetensors")
    return folder


def tokens(length, seed=0):
    return np.random.default_rng(seed).integers(0, 256, length).tolist()
