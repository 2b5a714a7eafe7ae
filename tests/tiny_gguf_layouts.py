"""Where a family's GGUF file is more than its checkpoint under other names.

llama.cpp's logits for these files, in the slow tests, show that they are laid out as it expects.
"""

import re

import numpy as np

UNTURNED = 1e30  # as a divisor of RoPE's rate


def laid_out(config, tensors):
    """Changes `tensors`, which have transformers' names. Returns the family's own keys, and the
    tensors that already have their names in the file."""
    family = config["model_type"]
    return LAYOUTS[family](config, tensors) if family in LAYOUTS else ({}, {})


def _granite4(config, tensors):
    for name in [name for name in tensors if "shared_mlp" in name]:
        layer, values = name.partition("shared_mlp")[0], tensors.pop(name)
        roles = ["gate", "up"] if "input" in name else ["down"]
        parts = zip(roles, np.split(values, len(roles)), strict=True)
        tensors |= {f"{layer}mlp.{role}_proj.weight": part for role, part in parts}
    keys = {".feed_forward_length": config["shared_intermediate_size"]}
    return keys | {".attention.head_count_kv": _kv_heads(config)}, {}


def _gemma4(config, tensors):
    wide, narrow = config["global_head_dim"], config["head_dim"]
    keys = {f".attention.{x}_length": wide for x in ("key", "value")}
    keys |= {f".attention.{x}_length_swa": narrow for x in ("key", "value")}
    keys |= {".rope.dimension_count": wide, ".rope.dimension_count_swa": narrow}
    keys[".attention.shared_kv_layers"] = config["num_kv_shared_layers"]
    keys[".embedding_length_per_layer_input"] = config["hidden_size_per_layer_input"]
    keys[".final_logit_softcapping"] = config["final_logit_softcapping"]
    if config["attention_k_eq_v"]:
        fewer = config["num_global_key_value_heads"]
        keys[".attention.head_count_kv"] = _kv_heads(config, full_attention=fewer)
    if config["use_double_wide_mlp"]:
        downs = (
            f"model.layers.{n}.mlp.down_proj.weight" for n in range(len(config["layer_types"]))
        )
        keys[".feed_forward_length"] = [tensors[name].shape[1] for name in downs]
    for name in [name for name in tensors if name.endswith("layer_scalar")]:
        tensors[f"{name}.weight"] = tensors.pop(name)
    windows, divisors = _two_ropes(config, wide)
    return keys | windows, divisors


def _qwen3_5(config, tensors):
    key_heads, heads = config["linear_num_key_heads"], config["linear_num_value_heads"]
    size, layers = config["linear_value_head_dim"], config["num_hidden_layers"]

    def dealt(rows):
        """The value heads, in turn for each key head."""
        return np.concatenate(
            [*rows.reshape(key_heads, heads // key_heads, -1).swapaxes(0, 1)]
        ).reshape(rows.shape)

    own = {}
    for name in list(tensors):
        values = tensors.pop(name)
        if "norm" in name and "linear_attn" not in name:
            values = values + 1
        elif "conv1d" in name or "in_proj_qkv" in name:
            values = values.reshape(len(values), -1)
            values = np.concatenate([values[: -heads * size], dealt(values[-heads * size :])])
        elif "linear_attn.out_proj" in name:
            values = np.ascontiguousarray(dealt(values.T).T)
        elif "linear_attn" in name and "norm" not in name:
            values = dealt(-np.exp(values) if "A_log" in name else values)
        name = name.replace("model.language_model.", "model.").replace("dt_bias", "dt_proj.bias")
        if around := MTP.get(name):
            own[f"blk.{layers}.nextn.{around}.weight"] = values
        else:
            tensors[name.replace("mtp.layers.0", f"model.layers.{layers}")] = values
    keys = {".ssm.conv_kernel": config["linear_conv_kernel_dim"], ".ssm.state_size": size}
    keys |= {".ssm.group_count": key_heads, ".ssm.time_step_rank": heads}
    keys[".ssm.inner_size"] = heads * size
    keys[".rope.dimension_sections"] = [*config["rope_parameters"]["mrope_section"], 0]
    return keys | ({".block_count": layers + 1, ".nextn_predict_layers": 1} if own else {}), own


def _liquid(config, tensors):
    for name in [name for name in tensors if ".conv.conv." in name]:
        tensors[name] = tensors[name][:, 0]
    keys = {".attention.head_count_kv": _kv_heads(config, conv=0)}
    keys[".attention.layer_norm_rms_epsilon"] = config["norm_eps"]
    return keys | {".shortconv.l_cache": config["conv_L_cache"]}, {}


def _lfm2_moe(config, tensors):
    keys, own = _liquid(config, tensors)
    for layer in range(config["num_dense_layers"], config["num_hidden_layers"]):
        parent = f"model.layers.{layer}.feed_forward"
        own[f"blk.{layer}.exp_probs_b.bias"] = tensors.pop(f"{parent}.expert_bias")
        for number, role in enumerate(("gate", "down", "up"), 1):
            names = (f"{parent}.experts.{n}.w{number}.weight" for n in range(config["num_experts"]))
            own[f"blk.{layer}.ffn_{role}_exps.weight"] = np.stack([*map(tensors.pop, names)])
    keys |= {".expert_count": config["num_experts"], ".expert_gating_func": 2}
    keys[".expert_used_count"] = config["num_experts_per_tok"]
    keys[".expert_feed_forward_length"] = config["moe_intermediate_size"]
    return keys | {".leading_dense_block_count": config["num_dense_layers"]}, own


def _lfm3(config, tensors):
    """The `gguf` package has no table of names for it."""
    (keys, _), (windows, own) = _liquid(config, tensors), _two_ropes(config, config["head_dim"])
    for name in list(tensors):
        layer, module = re.fullmatch(r"model\.(?:layers\.(\d+)\.)?(.*)\.weight", name).groups()
        own[f"blk.{layer}." * bool(layer) + f"{LFM3[module]}.weight"] = tensors.pop(name)
    return keys | windows | {".rope.dimension_count": config["head_dim"]}, own


def _kv_heads(config, **by_kind):
    return [by_kind.get(kind, config["num_key_value_heads"]) for kind in config["layer_types"]]


def _two_ropes(config, size):
    full, local = (config["rope_parameters"][f"{x}_attention"] for x in ("full", "sliding"))
    slides = [kind == "sliding_attention" for kind in config["layer_types"]]
    keys = {".attention.sliding_window_pattern": slides, ".rope.freq_base_swa": local["rope_theta"]}
    turned = np.arange(size // 2) < size * full["partial_rotary_factor"] / 2
    return keys, {"rope_freqs.weight": np.where(turned, 1, UNTURNED)}


MTP = {"fc": "eh_proj", "pre_fc_norm_embedding": "enorm", "pre_fc_norm_hidden": "hnorm"}
MTP = {f"mtp.{name}.weight": own for name, own in (MTP | {"norm": "shared_head_norm"}).items()}
LFM3 = {
    "embed_tokens": "token_embd",
    "embedding_norm": "output_norm",
    "operator_norm": "attn_norm",
    "post_operator_norm": "post_attention_norm",
    "ffn_norm": "ffn_norm",
    "post_ffn_norm": "post_ffw_norm",
    **{f"feed_forward.w{n}": f"ffn_{x}" for n, x in enumerate(("gate", "down", "up"), 1)},
    **{f"self_attn.{x}_proj": f"attn_{x}" for x in ("q", "k", "v", "gate")},
    **{f"self_attn.{x}_norm": f"attn_{x}_norm" for x in "qk"},
    "self_attn.o_proj": "attn_output",
    **{f"conv.{x}": f"shortconv.{x}" for x in ("in_proj", "conv", "out_proj")},
}
LAYOUTS = {"granitemoehybrid": _granite4, "gemma4_text": _gemma4, "qwen3_5_text": _qwen3_5}
LAYOUTS |= {"lfm2": _liquid, "lfm2_moe": _lfm2_moe, "lfm3": _lfm3}
