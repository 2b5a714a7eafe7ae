"""What `ovspec inspect` says of a head, a target or a converted folder. It loads no weights."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ovspec_conversion import bundle
from ovspec_conversion.drafts.eagle3.formats.base import named_taps
from ovspec_conversion.drafts.eagle3.formats.registry import head_config_of, naming
from ovspec_conversion.drafts.stored_ir import is_converted, read_head_ir
from ovspec_conversion.drafts.weight_loader import common_name
from ovspec_conversion.specs import detect
from ovspec_conversion.specs.detect import EAGLE3, MISSING, architecture_of, method_of, read_config
from ovspec_conversion.specs.target import target_of, text_config
from ovspec_conversion.storage.checkpoint import Checkpoint, has_weights
from ovspec_conversion.storage.files import read_json
from ovspec_conversion.storage.ir import is_ir

ModelInfo = dict[str, Any]
Shapes = Mapping[str, tuple[int, ...]]
_CACHE_BYTES = 2 * 2  # a key and a value, in f16
_EMBEDDING_NORM = "layers.0.input_layernorm.weight"


def describe(path: Path) -> ModelInfo:
    """`path` is a folder or a config file. What cannot be told without more is None."""
    if path.is_file():
        return _of_model(path)
    target, head = bundle.split(path)
    if target == path:
        return _of_model(path)
    of_target = _of_model(target)
    of_target["weight_format"] = read_json(path / bundle.MANIFEST)["target"].get("weight_format")
    if head is None:
        return of_target | {"kind": "converted folder"}
    info = _of_model(head)
    together = _sum(info["cache_bytes_per_token"], of_target["cache_bytes_per_token"])
    return info | {
        "kind": "converted folder",
        "total_cache_bytes_per_token": together,
        "target": of_target,
    }


def _of_model(path: Path) -> ModelInfo:
    config = read_config(path)
    method = method_of(config, path if path.is_dir() else None)
    info: ModelInfo = {"kind": "head" if method else "target", "method": method}
    info |= {"architecture": architecture_of(config), "draft_vocab_size": None, "taps": None}
    if method == EAGLE3:
        return info | _of_head(config, path)
    if method:
        return info | _of_other_draft(config, method, path)
    spec = target_of(config, path if path.is_file() else path / "config.json")
    info |= _sizes(text_config(config), {})
    info |= {"context": spec.context, "sliding_window": spec.sliding_window}
    return info | {"default_taps": spec.default_taps}


def _of_head(config: Mapping[str, Any], source: Path) -> ModelInfo:
    head_format, head_config = head_config_of(config, source)
    stored = Checkpoint(source).shapes if has_weights(source) else {}
    shapes = {common_name(name): shape for name, shape in stored.items()}
    info: ModelInfo = {"dialect": head_format.name} | _sizes(head_config.config, shapes)
    if head_format.name == "NeMo" and not shapes:  # Its config counts the target's layers.
        info |= _sizes({**head_config.config, "num_hidden_layers": 1}, shapes)

    taps, windows, shared = head_config.taps, head_config.windows, None
    if shapes:
        table, read = shapes.get("embed_tokens.weight", ()), shapes.get(_EMBEDDING_NORM)
        borrows = {"embedding": table[1:] != read, "output layer": "lm_head.weight" not in shapes}
        shared = [part for part, borrowed in borrows.items() if borrowed]
    elif is_converted(source):
        requirements = read_head_ir(source)[1]
        taps, windows = requirements.taps, requirements.windows
        shared = ["embedding"] if requirements.embedding_width else []
        info["dialect"] = "converted"
    elif is_ir(source):
        info["dialect"], shared = f"{head_format.name}, exported by optimum-cli", ["embedding"]
    draft_vocab = _rows(shapes, "d2t") or _rows(shapes, "lm_head.weight")
    draft_vocab = draft_vocab or _whole(config, "draft_vocab_size") or info["vocab_size"]
    return info | {
        "draft_vocab_size": draft_vocab,
        "taps": taps,
        "shared": shared,
        "rope_theta": head_config.rope.theta,
        "rope_type": head_config.rope.kind,
        "sliding_window": max(windows, default=0) or None,
    }


def _of_other_draft(whole: Mapping[str, Any], method: str, source: Path) -> ModelInfo:
    config, own = text_config(whole), whole.get("dflash_config")
    info = _sizes(config, {}) | {"supported": method not in MISSING}
    if method in MISSING:
        return info | {"missing": MISSING[method]}
    info["draft_vocab_size"] = info["vocab_size"]
    if method == detect.MISTRAL:  # Its keys are the latent and a part that turns.
        latent, layers = _whole(config, "kv_lora_rank"), info["layers"]
        row = _sum(latent and 2 * latent, _whole(config, "qk_rope_head_dim"))
        info |= {"kv_heads": 1, "cache_bytes_per_token": row and layers and 2 * row * layers}
    if method == detect.ASSISTANT:  # Its cache is shaped as the target's is.
        info["cache_bytes_per_token"] = None
    if method in (detect.DFLASH, detect.DSPARK):
        config |= own if isinstance(own, dict) else {}
        with naming(source):
            info["taps"] = named_taps(config, "target_layer_ids", outputs=True)
        info["block_size"] = _whole(config, "block_size")
    if is_converted(source):
        requirements = read_head_ir(source)[1]
        info |= {
            "taps": requirements.taps,
            "shared": ["embedding"] if requirements.embedding_width else [],
        }
    return info


def _sizes(config: Mapping[str, Any], shapes: Shapes) -> ModelInfo:
    """Tensors outrank the config."""
    hidden = _rows(shapes, "fc.weight") or _whole(config, "hidden_size")
    heads = _whole(config, "num_attention_heads")
    queries, keys = (_rows(shapes, f"layers.0.self_attn.{name}_proj.weight") for name in "qk")
    head_dim = _ratio(queries, heads) or _whole(config, "head_dim") or _ratio(hidden, heads)
    kv_heads = _ratio(keys, head_dim) or _whole(config, "num_key_value_heads") or heads
    counted = sum(name.endswith("k_proj.weight") for name in shapes)
    layers = counted or _whole(config, "num_hidden_layers")
    kinds = config.get("layer_types")
    without = kinds.count("linear_attention") if isinstance(kinds, list) else 0
    cached = (layers - without) * kv_heads * head_dim if layers and kv_heads and head_dim else None
    if config.get("model_type") == "gemma4_text":  # Its layers differ, and some share.
        cached = None
    return {
        "layers": layers,
        "hidden_size": hidden,
        "attention_heads": heads,
        "kv_heads": kv_heads,
        "head_dim": head_dim,
        "vocab_size": _whole(config, "vocab_size"),
        "cache_bytes_per_token": cached and _CACHE_BYTES * cached,
    }


def _whole(config: Mapping[str, Any], key: str) -> int | None:
    value = config.get(key)
    return value if type(value) is int and value > 0 else None


def _rows(shapes: Shapes, name: str) -> int | None:
    return next(iter(shapes.get(name, ())), None)


def _ratio(whole: int | None, parts: int | None) -> int | None:
    return whole // parts if whole and parts else None


def _sum(a: int | None, b: int | None) -> int | None:
    return a + b if a and b else None
