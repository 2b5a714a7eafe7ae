"""Heads from SpecForge and NVIDIA, which is also the format that `ovspec train` writes."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save

from ovspec_conversion.drafts.config import Config, HeadConfig, LastNorm, llama_config, named_taps
from ovspec_conversion.drafts.eagle3 import padding
from ovspec_conversion.drafts.eagle3.formats.assemble import TAP_NORM
from ovspec_conversion.drafts.eagle3.formats.base import LAYER_IDS, HeadFormat
from ovspec_conversion.drafts.weight_loader import LAYER_MODULES
from ovspec_conversion.specs.head import HeadSpec
from ovspec_conversion.storage.checkpoint import Tensors
from ovspec_conversion.storage.files import write_json

# The weights of a plain head, and the tensors that hold them.
NAMES = {
    "fc": "fc.weight",
    "embedding": "embed_tokens.weight",
    "embedding_norm": "midlayer.input_layernorm.weight",
    **{field: f"midlayer.{module}.weight" for field, module in LAYER_MODULES.items()},
    "hidden_norm": "midlayer.hidden_norm.weight",
    "output_norm": "norm.weight",
    "output": "lm_head.weight",
}
# What SpecForge means by a value of norm_output, and what vLLM does.
_NORM_OUTPUT: dict[bool | None, tuple[LastNorm, LastNorm | None]] = {
    None: ("before the output layer", None),
    True: ("before the output layer", "fed back too"),
    False: ("unused", "before the output layer"),
}


def head_config(config: Config) -> HeadConfig:
    nested = config.get("eagle_config")
    if isinstance(nested, dict) and nested.get("use_aux_hidden_state") is False:
        raise ValueError("turns use_aux_hidden_state off, which is not supported; use another head")
    stated = config.get("norm_output")
    ours, theirs = _NORM_OUTPUT[None if stated is None else bool(stated)]
    taps = named_taps(config, LAYER_IDS, outputs=True)
    return llama_config(config, taps, last_norm=ours, other_last_norm=theirs)


FORMAT = HeadFormat("SpecForge", ("LlamaForCausalLMEagle3",), head_config)


def write(head: HeadSpec, folder: Path) -> None:
    if head.hidden_size < len(head.embedding_norm):
        head = padding.resized(head, len(head.embedding_norm))
    tensors = tensors_of(head)
    tensors["t2d"] = np.isin(np.arange(head.vocab_size), head.target_ids)
    (folder / "model.safetensors").write_bytes(save(tensors, {"format": "pt"}))
    write_json(folder / "config.json", config_of(head))


def tensors_of(head: HeadSpec) -> Tensors:
    assert head.extra is None
    tensors = {NAMES[field]: weight for field, weight in head.weights().items() if field in NAMES}
    tensors |= {TAP_NORM.format(i): norm for i, norm in enumerate(head.tap_norms)}
    # The format always has the tensor; norm_output turns it off.
    tensors.setdefault(NAMES["output_norm"], np.ones_like(head.layers[0].mlp_norm))
    return {name: np.ascontiguousarray(t) for name, t in (tensors | {"d2t": head.d2t}).items()}


def config_of(head: HeadSpec) -> dict[str, Any]:
    layer, rope = head.layers[0], head.rope
    config: dict[str, Any] = {
        "architectures": list(FORMAT.architectures),
        "model_type": "llama",
        "num_hidden_layers": len(head.layers),
        "hidden_size": head.hidden_size,
        "intermediate_size": len(layer.gate),
        "hidden_act": head.activation,
        "num_attention_heads": len(layer.q) // head.head_dim,
        "num_key_value_heads": len(layer.k) // head.head_dim,
        "head_dim": head.head_dim,
        "rope_theta": rope.theta,
        "rms_norm_eps": head.norm_eps,
        "vocab_size": head.vocab_size,
        "draft_vocab_size": len(head.d2t),
        "tie_word_embeddings": False,
    }
    if rope.parameters:
        config["rope_scaling"] = {"rope_type": rope.kind, **rope.parameters}
    if head.taps:
        config["eagle_config"] = {LAYER_IDS: [tap - 1 for tap in head.taps]}
    if head.tap_norms:
        config["fc_norm"] = True
    if head.output_norm is None:
        config["norm_output"] = False
    if head.image_embeddings:
        config["image_embeddings"] = True
    if head.trained_for:
        config["target_fingerprint"] = head.trained_for
    return config
