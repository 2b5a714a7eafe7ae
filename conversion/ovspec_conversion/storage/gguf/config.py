"""A GGUF header in transformers' terms.

Each key means what it does in llama.cpp, and one that llama.cpp does not read for an architecture
is not read here. Every value is written out, since transformers' defaults are not llama.cpp's.
"""

from typing import Any

from ovspec_conversion.storage.gguf.architectures import ARCHITECTURES, INNER_SIZE, KV_HEADS
from ovspec_conversion.storage.gguf.header import Header
from ovspec_conversion.storage.gguf.metadata import DAMAGED, FileFault, Metadata
from ovspec_conversion.storage.gguf.rotary import rope_of
from ovspec_conversion.storage.gguf.tensors import stored_layers


def config_of(header: Header) -> dict[str, Any]:
    architecture = Metadata(header.metadata, "general.").text("architecture")
    stated = Metadata(header.metadata, f"{architecture}.")
    _refuse_other_graphs(header, stated, architecture)
    family, own_keys = ARCHITECTURES[architecture]
    config: dict[str, Any] = {"model_type": family} | _sizes(header, stated, architecture)
    config |= own_keys(header, stated, config)

    layers, heads = config["num_hidden_layers"], config["num_attention_heads"]
    blocks = layers + config.get("mtp_num_hidden_layers", 0)
    if "num_key_value_heads" not in config:
        config["num_key_value_heads"] = stated.count_by_layer(KV_HEADS, blocks, heads)
    if heads % config["num_key_value_heads"]:
        raise stated.invalid(KV_HEADS, f"a divisor of its {heads} heads")
    if "intermediate_size" not in config:
        config["intermediate_size"] = stated.count_by_layer(INNER_SIZE, blocks)
    if "rope_parameters" not in config:
        config["rope_parameters"] = rope_of(header, architecture, config["head_dim"])
    return config


def _refuse_other_graphs(header: Header, stated: Metadata, architecture: str) -> None:
    if architecture not in ARCHITECTURES and any(
        name.endswith(".ssm_d") for name in header.tensors
    ):
        raise FileFault("has Mamba layers, which are not supported; use a model without them")
    experts = " with experts" * bool(stated.get("expert_count") and architecture != "lfm2moe")
    if architecture not in ARCHITECTURES or experts:
        raise FileFault(
            f"has the architecture {architecture:.40}{experts}, and only "
            f"{', '.join(ARCHITECTURES)} are read from GGUF; use its checkpoint"
        )
    if "token_embd.weight" not in header.tensors:
        raise FileFault("has no token_embd.weight, so it is not a model; give a model's file")
    if not stated.flag("attention.causal", True):
        raise stated.unsupported("attention.causal", "is for an encoder", "give a chat model")
    if stated.count("nextn_predict_layers", 0) > (architecture == "qwen35"):
        raise stated.unsupported("nextn_predict_layers", "adds layers for drafting")
    if stated.get("classifier_free_guidance"):
        raise stated.unsupported("classifier_free_guidance", "needs two passes for a token")
    if "prism.hadamard.version" in header.metadata:
        raise Metadata(header.metadata, "").unsupported(
            "prism.hadamard.version", "rotates the weights"
        )


def _sizes(header: Header, stated: Metadata, architecture: str) -> dict[str, Any]:
    if (blocks := stated.count("block_count")) != (found := stored_layers(header)):
        raise FileFault(f"has a block_count of {blocks} and tensors for {found} layers; {DAMAGED}")
    hidden, drafting = stated.count("embedding_length"), stated.count("nextn_predict_layers", 0)
    heads = stated.count_by_layer("attention.head_count", blocks)
    size = stated.count("attention.key_length", hidden // heads or None)
    others = ["value_length"] + ["key_length_swa", "value_length_swa"] * (architecture != "gemma4")
    for key in others:
        if stated.count(f"attention.{key}", size) != size:
            raise stated.unsupported(f"attention.{key}", f"is not the keys' length of {size}")
    return {
        "num_hidden_layers": blocks - drafting,
        "max_position_embeddings": stated.count("context_length"),
        "hidden_size": hidden,
        "num_attention_heads": heads,
        "head_dim": size,
        "rms_norm_eps": stated.positive("attention.layer_norm_rms_epsilon"),
        "vocab_size": len(Metadata(header.metadata, "tokenizer.ggml.").items("tokens", str, 1)),
        "tie_word_embeddings": "output.weight" not in header.tensors,
    } | ({"mtp_num_hidden_layers": drafting} if drafting else {})
