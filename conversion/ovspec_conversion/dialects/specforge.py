"""Heads from SpecForge, which is also the format that `ovspec train` writes."""

from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import save

from ovspec_conversion import padding
from ovspec_conversion.checkpoint import Tensors, read_tensors
from ovspec_conversion.dialects import midlayer
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.files import write_json
from ovspec_conversion.head import HeadSpec

ARCHITECTURE = "LlamaForCausalLMEagle3"
_LAYER_IDS = "eagle_aux_hidden_state_layer_ids"


def read(folder: Path, config: dict[str, Any], tensors: Tensors | None = None) -> HeadSpec:
    ids = (config.get("eagle_config") or {}).get(_LAYER_IDS) or config.get(_LAYER_IDS)
    if ids and not (isinstance(ids, list) and all(isinstance(layer, int) for layer in ids)):
        raise OvspecError(f"The head {folder} has {_LAYER_IDS} = {ids!r}; give a list of layers.")
    # The ids name layers' outputs, and a layer's output is the next one's input.
    dialect: dict[str, Any] = {"taps": tuple(sorted(layer + 1 for layer in ids)) if ids else None}
    if not config.get("norm_output", True):
        dialect["output_norm"] = None
    return padding.trimmed(
        midlayer.read(folder, config, tensors or read_tensors(folder), **dialect)
    )


def write(head: HeadSpec, folder: Path) -> None:
    if head.hidden_size < len(head.embedding_norm):
        head = padding.resized(head, len(head.embedding_norm))
    tensors = tensors_of(head)
    tensors["t2d"] = np.isin(np.arange(head.vocab_size), head.target_ids)
    (folder / "model.safetensors").write_bytes(save(tensors, {"format": "pt"}))
    write_json(folder / "config.json", config_of(head))


def tensors_of(head: HeadSpec) -> Tensors:
    tensors = {name: getattr(head, field) for field, name in midlayer.NAMES.items()}
    tensors |= {midlayer.TAP_NORM.format(i): norm for i, norm in enumerate(head.tap_norms)}
    tensors["d2t"] = head.d2t
    if head.output_norm is None:  # The format always has the tensor; norm_output turns it off.
        tensors[midlayer.NAMES["output_norm"]] = np.ones_like(head.mlp_norm)
    return {name: np.ascontiguousarray(t) for name, t in tensors.items() if t is not None}


def config_of(head: HeadSpec) -> dict[str, Any]:
    config: dict[str, Any] = {
        "architectures": [ARCHITECTURE],
        "model_type": "llama",
        "num_hidden_layers": 1,
        "hidden_size": head.hidden_size,
        "intermediate_size": len(head.gate),
        "hidden_act": "silu",
        "num_attention_heads": len(head.q) // head.head_dim,
        "num_key_value_heads": len(head.k) // head.head_dim,
        "head_dim": head.head_dim,
        "rope_theta": head.rope_theta,
        "rms_norm_eps": head.norm_eps,
        "vocab_size": head.vocab_size,
        "draft_vocab_size": len(head.d2t),
        "tie_word_embeddings": False,
    }
    if head.taps:
        config["eagle_config"] = {_LAYER_IDS: [tap - 1 for tap in head.taps]}
    if head.tap_norms:
        config["fc_norm"] = True
    if head.output_norm is None:
        config["norm_output"] = False
    if head.trained_for:
        config["target_fingerprint"] = head.trained_for
    return config
