"""The tensor names and Llama-style configuration that several dialects have in common."""

from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ovspec_conversion.checkpoint import Tensors
from ovspec_conversion.errors import OvspecError
from ovspec_conversion.head import HeadSpec, Weight

# HeadSpec's fields, and the tensors that hold them.
NAMES = {
    "fc": "fc.weight",
    "embedding": "embed_tokens.weight",
    "embedding_norm": "midlayer.input_layernorm.weight",
    "hidden_norm": "midlayer.hidden_norm.weight",
    "q": "midlayer.self_attn.q_proj.weight",
    "k": "midlayer.self_attn.k_proj.weight",
    "v": "midlayer.self_attn.v_proj.weight",
    "o": "midlayer.self_attn.o_proj.weight",
    "mlp_norm": "midlayer.post_attention_layernorm.weight",
    "gate": "midlayer.mlp.gate_proj.weight",
    "up": "midlayer.mlp.up_proj.weight",
    "down": "midlayer.mlp.down_proj.weight",
    "output_norm": "norm.weight",
    "output": "lm_head.weight",
}
TAP_NORM = "fc_norm.{}.weight"
_OPTIONAL = ("embedding", "output")


def read(folder: Path, config: dict[str, Any], tensors: Tensors, **dialect: Any) -> HeadSpec:
    """`dialect` holds `taps`, and any other field that the dialect reads in its own way."""
    try:
        return _read(config, dict(tensors), dialect)
    except _Unusable as problem:
        raise OvspecError(f"The head {folder} {problem}.") from None


class _Unusable(Exception):
    """The rest of a sentence that starts with the head's name."""


def _read(config: dict[str, Any], tensors: Tensors, dialect: dict[str, Any]) -> HeadSpec:
    rope = config.get("rope_parameters") or config.get("rope_scaling") or {}
    _check_settings(config, rope)
    missing = [n for field, n in NAMES.items() if n not in tensors and field not in _OPTIONAL]
    if missing:
        raise _Unusable(f"has no tensor {missing[0]}; use a one-layer EAGLE3 head")

    weights: dict[str, Any] = {field: tensors.pop(name, None) for field, name in NAMES.items()}
    tap_count = len(dialect["taps"] or range(3))
    norms = [TAP_NORM.format(i) for i in range(tap_count)]
    tap_norms = tuple(map(tensors.pop, norms)) if tensors.keys() >= set(norms) else ()
    vocab_size = int(_positive(config, "vocab_size"))
    d2t = _draft_vocabulary(tensors.pop("d2t", None), weights["output"], vocab_size)
    tensors.pop("t2d", None)  # The same information as d2t.
    if tensors:
        raise _Unusable(f"has a tensor {min(tensors)} that is not supported; use another head")

    # A table of another width is a leftover that the head's first projection cannot take.
    table = weights["embedding"]
    if table is not None and table.shape[-1] != len(weights["embedding_norm"]):
        weights["embedding"] = None

    fields = {
        **weights,
        "tap_norms": tap_norms,
        "output_projection": None,
        "d2t": d2t,
        # Tensors outrank the config, whose head_dim is sometimes the target's.
        "head_dim": len(weights["q"]) // int(_positive(config, "num_attention_heads")),
        "rope_theta": _positive({"rope_theta": 10_000} | config | rope, "rope_theta"),
        "norm_eps": _positive({"rms_norm_eps": 1e-6} | config, "rms_norm_eps"),
        "vocab_size": vocab_size,
        "trained_for": config.get("target_fingerprint"),
    }
    head = HeadSpec(**fields | dialect)
    _check_shapes(head, tap_count)
    return head


def _positive(config: dict[str, Any], key: str) -> float:
    value = config.get(key)
    if not isinstance(value, int | float) or not value > 0:
        raise _Unusable(f"needs a positive number for {key} in config.json; set it")
    return float(value)


def _check_settings(config: dict[str, Any], rope: dict[str, Any]) -> None:
    """A head that is run with the wrong arithmetic gives no error, only slowness."""
    unsupported = {
        "norm_before_fc": config.get("norm_before_fc"),
        "norm_before_residual": config.get("norm_before_residual"),
        "sliding_window": config.get("sliding_window") and config.get("use_sliding_window"),
        "hidden_act": config.get("hidden_act", "silu") != "silu",
        "rope_scaling": rope.get("rope_type", rope.get("type", "default")) != "default",
    }
    for key, is_set in unsupported.items():
        if is_set:
            raise _Unusable(f"sets {key} in a way that is not supported; use another head")


def _draft_vocabulary(
    d2t: Weight | None, output: Weight | None, vocab_size: int
) -> NDArray[np.int64]:
    if d2t is None:
        if output is not None and len(output) != vocab_size:
            raise _Unusable(
                f"scores {len(output)} of {vocab_size} tokens but has no d2t table to say which; "
                "get a copy that includes d2t"
            )
        return np.zeros(vocab_size, np.int64)
    offsets = d2t.astype(np.int64).ravel()
    ids = np.arange(len(offsets)) + offsets
    if not len(ids) or ids.min() < 0 or ids.max() >= vocab_size:
        raise _Unusable(f"has a d2t table that leaves its {vocab_size} tokens; get it again")
    return offsets


def _check_shapes(head: HeadSpec, tap_count: int) -> None:
    hidden, embedding = head.hidden_size, len(head.embedding_norm)
    queries, keys, inner = len(head.q), len(head.k), len(head.gate)
    tap = head.fc.shape[-1] // tap_count
    expected = {
        "fc": (hidden, tap * tap_count),
        "embedding": (head.vocab_size, embedding),
        "q": (queries, embedding + hidden),
        "o": (hidden, queries),
        "down": (hidden, inner),
        "output": (len(head.d2t), hidden),
        **dict.fromkeys(("k", "v"), (keys, embedding + hidden)),
        **dict.fromkeys(("gate", "up"), (inner, hidden)),
        **dict.fromkeys(("hidden_norm", "mlp_norm", "output_norm"), (hidden,)),
    }
    found = [(NAMES[field], getattr(head, field), shape) for field, shape in expected.items()]
    found += [(TAP_NORM.format(i), norm, (tap,)) for i, norm in enumerate(head.tap_norms)]
    for name, tensor, shape in found:
        if tensor is not None and tensor.shape != shape:
            raise _Unusable(
                f"has {name} of shape {list(tensor.shape)} where the rest need {list(shape)}; "
                "get it again"
            )
    if not head.head_dim or head.head_dim % 2 or keys % head.head_dim or queries % keys:
        raise _Unusable("has a num_attention_heads that does not fit its tensors; correct it")
