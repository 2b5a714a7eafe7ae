"""Saves one head as each dialect's trainer would. It is given under SpecForge's names."""

import json

import numpy as np
import torch
from safetensors.numpy import save_file

from ovspec_conversion.drafts.eagle3.formats import compact
from ovspec_conversion.drafts.eagle3.formats.registry import read_head

IDS = "eagle_aux_hidden_state_layer_ids"


def save_as(head_format, folder, tensors, config, taps, embedding):
    """`taps` are layers' inputs. SafeAILab cannot name them, so they must be the usual ones."""
    folder.mkdir(parents=True)
    layer = {k: v for k, v in config.items() if k not in ("eagle_config", "target_fingerprint")}
    tensors, config = SAVERS[head_format](folder, dict(tensors), layer, list(taps), embedding)
    if tensors:
        save_file(tensors, folder / "model.safetensors")
    if config:
        (folder / "config.json").write_text(json.dumps(config))
    return folder


def outputs(taps):
    return [tap - 1 for tap in taps]


def safeailab(folder, tensors, config, taps, embedding):
    torch.save({k: torch.tensor(v) for k, v in tensors.items()}, folder / "pytorch_model.bin")
    return None, config | {"architectures": ["LlamaForCausalLM"]}


def specforge(folder, tensors, config, taps, embedding):
    shards = {name: f"model-{i % 2}.safetensors" for i, name in enumerate(tensors)}
    for shard in set(shards.values()):
        save_file({name: t for name, t in tensors.items() if shards[name] == shard}, folder / shard)
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": shards}))
    named = {"architectures": ["LlamaForCausalLMEagle3"], "eagle_config": {IDS: outputs(taps)}}
    return None, config | named


def angelslim(folder, tensors, config, taps, embedding):
    return tensors | {"embed_tokens.weight": embedding}, config | {
        "architectures": ["Eagle3LlamaForCausalLM"],
        "aux_hidden_states_layer_ids": outputs(taps),
        "tie_word_embeddings": True,
    }


def speculators(folder, tensors, config, taps, embedding):
    tensors = {name.replace("midlayer", "layers.0"): tensor for name, tensor in tensors.items()}
    tensors |= {"embed_tokens.weight": embedding, "verifier_norm.weight": embedding[0]}
    rope = {"rope_type": "default", "rope_theta": config.pop("rope_theta", 10_000)}
    return tensors, {
        "architectures": ["Eagle3DraftModel"],
        "speculators_model_type": "eagle3",
        "draft_vocab_size": config.pop("draft_vocab_size"),
        "transformer_layer_config": config | {"rope_parameters": rope},
        "norm_before_residual": False,
        IDS: taps,
    }


def nemo(folder, tensors, config, taps, embedding):
    ids = tensors.pop("d2t") + np.arange(len(tensors["lm_head.weight"]))
    torch.save({"epoch": 1, "selected_token_ids": torch.tensor(ids)}, folder / "eagle_meta.pt")
    del tensors["t2d"]
    renamed = {"lm_head.weight": tensors.pop("lm_head.weight")}
    for name, tensor in (tensors | {"embed_tokens.weight": embedding}).items():
        renamed["model." + name.replace("midlayer", "layers.0")] = tensor
    # What describes the target's layers is left in.
    left = {"num_hidden_layers": 30, "sliding_window": 2, "layer_types": ["sliding_attention"] * 30}
    return renamed, config | left | {"architectures": ["LlamaEagle3DraftModel"]}


def ours(folder, tensors, config, taps, embedding):
    whole = save_as("SpecForge", folder / "whole", tensors, config, taps, embedding)
    compact.write(read_head(whole), folder)
    return None, None


SAVERS = {
    "SafeAILab": safeailab,
    "SpecForge": specforge,
    "AngelSlim": angelslim,
    "speculators": speculators,
    "NeMo": nemo,
    "compact": ours,
}
