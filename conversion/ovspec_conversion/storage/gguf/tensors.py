"""Gives a GGUF file's tensors the names and shapes that a model's description uses."""

import re
from typing import Any

from ovspec_conversion.storage.gguf.header import Header, StoredTensor
from ovspec_conversion.storage.gguf.rotary import DIVISORS

MTP = "mtp."
_OUTSIDE_LAYERS = {
    "token_embd": "model.embed_tokens",
    "output_norm": "model.norm",
    "output": "lm_head",
    "per_layer_token_embd": "model.embed_tokens_per_layer",
    "per_layer_model_proj": "model.per_layer_model_projection",
    "per_layer_proj_norm": "model.per_layer_projection_norm",
}
_MODULES = {
    "attn_norm": "input_layernorm",
    "ffn_norm": "post_attention_layernorm",
    **{f"attn_{x}": f"self_attn.{x}_proj" for x in ("q", "k", "v", "qkv")},
    **{f"attn_{x}_norm": f"self_attn.{x}_norm" for x in "qk"},
    "attn_gate": "self_attn.g_proj",
    "attn_output": "self_attn.o_proj",
    **{f"shortconv.{x}": f"conv.{x}" for x in ("in_proj", "conv", "out_proj")},
    **{f"ffn_{x}": f"mlp.{x}_proj" for x in ("gate", "up", "down")},
    **{f"ffn_{x}_exps": f"mlp.experts.{x}_proj" for x in ("gate", "up", "down")},
    "ffn_gate_inp": "mlp.gate",
    "inp_gate": "per_layer_input_gate",
    "proj": "per_layer_projection",
    "post_norm": "post_per_layer_input_norm",
}
_WITH_POST_NORMS = {
    "post_attention_norm": "post_attention_layernorm",
    "ffn_norm": "pre_feedforward_layernorm",
    "post_ffw_norm": "post_feedforward_layernorm",
}
_QWEN3_5 = {
    "post_attention_norm": "post_attention_layernorm",
    "ffn_norm": "ffn_norm",
    "attn_qkv": "linear_attn.in_proj_qkv",
    "attn_gate": "linear_attn.in_proj_z",
    "ssm_beta": "linear_attn.in_proj_b",
    "ssm_alpha": "linear_attn.in_proj_a",
    "ssm_conv1d": "linear_attn.conv1d",
    "ssm_norm": "linear_attn.norm",
    "ssm_out": "linear_attn.out_proj",
}
_PARAMETERS = {
    "ssm_a": "linear_attn.A_log",
    "ssm_dt.bias": "linear_attn.dt_bias",
    "exp_probs_b.bias": "mlp.expert_bias",
    "layer_output_scale.weight": "layer_scalar",
}
_AROUND_MTP = {"eh_proj": "fc", "enorm": "pre_fc_norm_embedding", "hnorm": "pre_fc_norm_hidden"}
_AROUND_MTP["shared_head_norm"] = "norm"


def stored_layers(header: Header) -> int:
    return len({found[1] for name in header.tensors if (found := re.match(r"blk\.(\d+)\.", name))})


def usual_names(config: dict[str, Any]) -> dict[str, str]:
    """By the name in a file, for every tensor that llama.cpp might read in such a model."""
    family, layers = config["model_type"], config["num_hidden_layers"]
    outside, modules = dict(_OUTSIDE_LAYERS), dict(_MODULES)
    if family in ("lfm2", "lfm2_moe"):
        outside["token_embd_norm"] = outside.pop("output_norm")
    if family in ("gemma3_text", "gemma4_text", "olmo2") or config.get("use_sandwich_norm"):
        modules |= _WITH_POST_NORMS
    modules |= _QWEN3_5 if family == "qwen3_5_text" else {}
    modules |= {"ffn_up": "mlp.gate_up_proj"} if family == "phi3" else {}
    biased = ["attn_q", "attn_k", "attn_v", "attn_qkv"] * (family != "gemma4_text")
    biased += ["attn_output", "ffn_gate", "ffn_up", "ffn_down"] * (family in ("llama", "granite"))
    in_layer = {f"{stored}.weight": f"{usual}.weight" for stored, usual in modules.items()}
    in_layer |= {f"{stored}.bias": f"{modules[stored]}.bias" for stored in biased} | _PARAMETERS

    names = {f"{stored}.weight": f"{usual}.weight" for stored, usual in outside.items()}
    for layer in range(layers + config.get("mtp_num_hidden_layers", 0)):
        parent = f"model.layers.{layer}" if layer < layers else f"{MTP}layers.{layer - layers}"
        names |= {f"blk.{layer}.{stored}": f"{parent}.{x}" for stored, x in in_layer.items()}
    around = _AROUND_MTP.items() if config.get("mtp_num_hidden_layers") else ()
    return names | {f"blk.{layers}.nextn.{x}.weight": f"{MTP}{y}.weight" for x, y in around}


def usual_tensors(header: Header, config: dict[str, Any]) -> dict[str, StoredTensor]:
    """A tensor that is not known keeps its name, and is refused when the model is opened."""
    tensors = {name: each for name, each in header.tensors.items() if name not in DIVISORS}
    if config["model_type"] != "phi3":
        _split_fused(tensors, config)
    layers = config["num_hidden_layers"]
    for layer in range(layers - config.get("num_kv_shared_layers", 0), layers):
        for unread in "k", "v", "k_norm":
            tensors.pop(f"blk.{layer}.attn_{unread}.weight", None)
    if config.get("mtp_num_hidden_layers") and "output_norm.weight" in tensors:
        own = f"blk.{layers}.nextn.shared_head_norm.weight"
        tensors.setdefault(own, tensors["output_norm.weight"])
    names = usual_names(config)
    return {names.get(name, name): _reshaped(name, each) for name, each in tensors.items()}


def _reshaped(name: str, tensor: StoredTensor) -> StoredTensor:
    shape = tensor.shape
    if name.endswith(("conv.weight", "conv1d.weight")) and len(shape) == 2:
        return tensor._replace(shape=(shape[0], 1, shape[1]))
    if name.endswith("_exps.weight") and len(shape) == 3:
        return tensor._replace(shape=(shape[0] * shape[1], shape[2]))
    return tensor


def _split_fused(tensors: dict[str, StoredTensor], config: dict[str, Any]) -> None:
    """Projections of one input may lie in one tensor."""
    gates = 1 + (config["model_type"] == "qwen3_5_text")
    for name, fused in list(tensors.items()):
        if not (found := re.fullmatch(r"(blk\.\d+)\.(\w+)\.(weight|bias)", name)):
            continue
        (layer, module, part), rows = found.groups(), fused.shape[0]
        mixed, recalled = (tensors.get(f"{layer}.{x}.weight") for x in ("attn_output", "ssm_out"))
        if module == "attn_qkv" and mixed:
            keys = (rows - (queries := gates * mixed.shape[-1])) // 2
            parts = {"attn_q": queries, "attn_k": keys, "attn_v": rows - queries - keys}
        elif module == "attn_qkv_gate" and recalled:
            parts = {"attn_qkv": rows - recalled.shape[-1], "attn_gate": recalled.shape[-1]}
        elif module == "ssm_beta_alpha":
            parts = {"ssm_beta": rows // 2, "ssm_alpha": rows - rows // 2}
        else:
            continue
        names = [f"{layer}.{each}.{part}" for each in parts]
        if min(parts.values()) > 0 and tensors.keys().isdisjoint(names):
            del tensors[name]
            tensors |= zip(names, fused.split([*parts.values()]), strict=True)
