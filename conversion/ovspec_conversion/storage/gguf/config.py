"""A GGUF header in transformers' terms.

Each key means what it does in llama.cpp, and one that llama.cpp does not read for an architecture
is not read here. Every value is written out, since transformers' defaults are not llama.cpp's.
"""

from typing import Any

from ovspec_conversion.storage.gguf.header import Header
from ovspec_conversion.storage.gguf.metadata import DAMAGED, FileFault, Metadata
from ovspec_conversion.storage.gguf.rotary import rope_of
from ovspec_conversion.storage.gguf.tensors import stored_layers

# By general.architecture, the model_type. Mistral's files say "llama".
FAMILIES = {name: name for name in ("llama", "qwen2", "qwen3", "phi3", "smollm3", "granite")}
FAMILIES["gemma3"] = "gemma3_text"
_GEMMA_27B_LAYERS = 62
_GEMMA_WINDOW_PERIOD = 6


def config_of(header: Header) -> dict[str, Any]:
    architecture = Metadata(header.metadata, "general.").text("architecture")
    stated = Metadata(header.metadata, f"{architecture}.")
    if architecture not in FAMILIES or stated.get("expert_count"):
        experts = " with experts" * bool(stated.get("expert_count"))
        raise FileFault(
            f"has the architecture {architecture:.40}{experts}, and only dense "
            f"{', '.join(FAMILIES)} are read from GGUF; use its checkpoint"
        )
    if "token_embd.weight" not in header.tensors:
        raise FileFault("has no token_embd.weight, so it is not a model; give a model's file")
    _refuse_other_graphs(header, stated)

    config: dict[str, Any] = {"model_type": FAMILIES[architecture]} | _sizes(header, stated)
    size = config["head_dim"]
    if architecture == "gemma3":  # llama.cpp gives no other a window, not even Phi-3.
        return config | _gemma3(header, stated, config)
    if architecture == "granite":
        config |= {
            "logits_scaling": stated.positive("logit_scale"),
            "attention_multiplier": stated.positive("attention.scale", size**-0.5),
            "embedding_multiplier": stated.positive("embedding_scale", 1),
            "residual_multiplier": stated.positive("residual_scale", 1),
        }
    return config | {"rope_parameters": rope_of(header, architecture, size)}


def _refuse_other_graphs(header: Header, stated: Metadata) -> None:
    if not stated.flag("attention.causal", True):
        raise stated.unsupported("attention.causal", "is for an encoder", "give a chat model")
    for key, why in (
        ("nextn_predict_layers", "adds layers for drafting"),
        ("classifier_free_guidance", "needs two passes for a token"),
    ):
        if stated.get(key):
            raise stated.unsupported(key, why)
    if "prism.hadamard.version" in header.metadata:
        raise Metadata(header.metadata, "").unsupported(
            "prism.hadamard.version", "rotates the weights"
        )


def _sizes(header: Header, stated: Metadata) -> dict[str, Any]:
    if (layers := stated.count("block_count")) != (found := stored_layers(header)):
        raise FileFault(f"has a block_count of {layers} and tensors for {found} layers; {DAMAGED}")
    hidden = stated.count("embedding_length")
    heads = stated.count_by_layer("attention.head_count", layers)
    if heads % (kv_heads := stated.count_by_layer("attention.head_count_kv", layers, heads)):
        raise stated.invalid("attention.head_count_kv", f"a divisor of its {heads} heads")
    size = stated.count("attention.key_length", hidden // heads or None)
    for key in "value_length", "key_length_swa", "value_length_swa":
        if stated.count(f"attention.{key}", size) != size:
            raise stated.unsupported(f"attention.{key}", f"is not the keys' length of {size}")
    return {
        "num_hidden_layers": layers,
        "max_position_embeddings": stated.count("context_length"),
        "hidden_size": hidden,
        "intermediate_size": stated.count_by_layer("feed_forward_length", layers),
        "num_attention_heads": heads,
        "num_key_value_heads": kv_heads,
        "head_dim": size,
        "rms_norm_eps": stated.positive("attention.layer_norm_rms_epsilon"),
        "vocab_size": len(Metadata(header.metadata, "tokenizer.ggml.").items("tokens", str, 1)),
        "tie_word_embeddings": "output.weight" not in header.tensors,
    }


def _gemma3(header: Header, stated: Metadata, config: dict[str, Any]) -> dict[str, Any]:
    layers, size = config["num_hidden_layers"], config["head_dim"]
    window = stated.count("attention.sliding_window", 0)
    slides = _sliding_layers(stated, layers) if window else [False] * layers
    even = config["hidden_size"] // config["num_attention_heads"]
    return {
        "sliding_window": window if any(slides) else None,
        "layer_types": ["sliding_attention" if each else "full_attention" for each in slides],
        # The file does not say, so llama.cpp goes by the number of layers.
        "query_pre_attn_scalar": even if layers == _GEMMA_27B_LAYERS else size,
        "final_logit_softcapping": stated.positive("final_logit_softcapping", 0) or None,
        "rope_parameters": {
            "full_attention": rope_of(header, "gemma3", size),
            "sliding_attention": rope_of(header, "gemma3", size, sliding=True),
        },
    }


def _sliding_layers(stated: Metadata, layers: int) -> list[bool]:
    """The pattern is a flag for each layer, or the period of the layers that have no window."""
    key = "attention.sliding_window_pattern"
    if isinstance(stated.get(key), list):
        return [*map(bool, stated.items(key, int)), *[False] * layers][:layers]
    if stated.get(key) == 0:
        return [True] * layers
    period = stated.count(key, _GEMMA_WINDOW_PERIOD)
    return [(layer + 1) % period > 0 for layer in range(layers)]
