"""The parts of `ovspec inspect`'s report that all drafting methods have in common.

A value that the config and the tensors' shapes do not give is None.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ovspec_conversion.drafts.config import Config
from ovspec_conversion.drafts.stored_ir import is_converted, read_head_ir
from ovspec_conversion.specs.families import text_config
from ovspec_conversion.specs.layers import RECURRENT

ModelInfo = dict[str, Any]
Shapes = Mapping[str, tuple[int, ...]]
_CACHE_BYTES = 2 * 2  # a key and a value, in f16


def draft_info(config: Config, source: Path, **specific: Any) -> ModelInfo:
    """The report on a draft that has the target's vocabulary, with its method's own entries."""
    info = sizes(text_config(config), {}) | {"supported": True}
    info |= {"draft_vocab_size": info["vocab_size"]} | specific
    if is_converted(source):
        requirements = read_head_ir(source)[1]
        info["taps"] = requirements.taps
        info["shared"] = ["embedding"] if requirements.embedding_width else []
    return info


def sizes(config: Config, shapes: Shapes) -> ModelInfo:
    """A model's sizes. Where the tensors' shapes and the config disagree, the shapes win."""
    hidden = rows_of(shapes, "fc.weight") or count_in(config, "hidden_size")
    heads = count_in(config, "num_attention_heads")
    queries, keys = (rows_of(shapes, f"layers.0.self_attn.{name}_proj.weight") for name in "qk")
    head_dim = _ratio(queries, heads) or count_in(config, "head_dim") or _ratio(hidden, heads)
    kv_heads = _ratio(keys, head_dim) or count_in(config, "num_key_value_heads") or heads
    counted = sum(name.endswith("k_proj.weight") for name in shapes)
    layers = counted or count_in(config, "num_hidden_layers")
    kinds = config.get("layer_types")
    without = sum(map(kinds.count, RECURRENT)) if isinstance(kinds, list) else 0
    cached = (layers - without) * kv_heads * head_dim if layers and kv_heads and head_dim else None
    # Its layers' caches differ in size, and some are shared.
    if config.get("model_type") == "gemma4_text":
        cached = None
    return {
        "layers": layers,
        "hidden_size": hidden,
        "attention_heads": heads,
        "kv_heads": kv_heads,
        "head_dim": head_dim,
        "vocab_size": count_in(config, "vocab_size"),
        "cache_bytes_per_token": cached and _CACHE_BYTES * cached,
    }


def count_in(config: Config, key: str) -> int | None:
    value = config.get(key)
    return value if type(value) is int and value > 0 else None


def rows_of(shapes: Shapes, name: str) -> int | None:
    return next(iter(shapes.get(name, ())), None)


def _ratio(whole: int | None, parts: int | None) -> int | None:
    return whole // parts if whole and parts else None


def total(a: int | None, b: int | None) -> int | None:
    return a + b if a and b else None
