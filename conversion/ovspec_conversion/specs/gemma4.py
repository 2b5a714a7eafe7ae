"""The later spellings of Gemma 4's text configuration, which the pinned transformers lacks.

The unified models are Gemma 4 with no per-layer embeddings and no experts. Newer checkpoints of
either kind give the sizes of their full-attention layers in `per_layer_config`.
"""

from collections.abc import Mapping
from typing import Any

from ovspec_conversion.storage.errors import OvspecError

_PLAIN, _UNIFIED = "gemma4_text", "gemma4_unified_text"
_UNIFIED_DEFAULTS = {"sliding_window": 1024, "max_position_embeddings": 262_144}
_SIZES = ("head_dim", "num_key_value_heads")


def is_later_gemma4(config: Mapping[str, Any]) -> bool:
    kind = config.get("model_type")
    return kind == _UNIFIED or (kind == _PLAIN and "per_layer_config" in config)


def plain_gemma4(config: Mapping[str, Any]) -> dict[str, Any]:
    plain = {**config, "model_type": _PLAIN}
    if config["model_type"] == _UNIFIED:
        plain = _UNIFIED_DEFAULTS | plain | {"hidden_size_per_layer_input": 0}
    if "per_layer_config" not in plain:
        return plain
    by_layer, usual = plain.pop("per_layer_config") or {}, {key: plain.get(key) for key in _SIZES}
    try:
        changes = {int(layer): usual | own for layer, own in by_layer.items()}
        layers = [changes.get(layer, usual) for layer in range(len(plain["layer_types"]))]
        full = layers[plain["layer_types"].index("full_attention")]
        expected = [full if kind == "full_attention" else usual for kind in plain["layer_types"]]
        fewer = full[_SIZES[1]] != usual[_SIZES[1]]
        fits = (
            layers == expected
            and len(full) == len(usual)
            and (plain.get("attention_k_eq_v") or not fewer)
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        fits = False
    if not fits:
        raise OvspecError(
            "This Gemma 4's per_layer_config does more than set the sizes of all its "
            "full-attention layers, which is not supported; "
            "use a model with Gemma 4's usual layers."
        )
    return plain | {
        "global_head_dim": full[_SIZES[0]],
        "num_global_key_value_heads": full[_SIZES[1]],
    }
