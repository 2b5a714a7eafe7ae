"""A GGUF file's RoPE as transformers' `rope_parameters`.

In llama.cpp four things combine: a divisor for each pair of channels, which is a tensor; a linear
or YaRN factor; a gain on the rotary tables; and the number of channels that rotate.
"""

from math import log, nextafter
from typing import Any

from ovspec_conversion.storage.gguf.header import Header
from ovspec_conversion.storage.gguf.metadata import DAMAGED, FileFault, Metadata

_KINDS = ("none", "linear", "yarn", "longrope")
_USUAL_BASE = 10_000.0
# The architectures that may rotate only a part of each head
_PARTIAL = ("phi3", "gemma3", "gemma4", "qwen35", "lfm3")
_FIXED = "rope_freqs.weight"  # Llama 3's scaling, worked out
_SHORT, _LONG = "rope_factors_short.weight", "rope_factors_long.weight"
DIVISORS = (_FIXED, _SHORT, _LONG)


def rope_of(header: Header, architecture: str, size: int, sliding: bool = False) -> dict[str, Any]:
    """`size` is a head's. With `sliding`, the RoPE of the layers that have a window."""
    stated = Metadata(header.metadata, f"{architecture}.rope.")
    if stated.text("section_order", "tyxz") != "tyxz":
        raise stated.unsupported("section_order", "is for images")
    base = "freq_base" + "_swa" * sliding
    if (theta := stated.positive(base, _USUAL_BASE)) <= 1:
        raise stated.invalid(base, "a number above 1")
    rope: dict[str, Any] = {"rope_theta": theta}
    if architecture == "granite" and not stated.flag("scaling.finetuned", True):
        # For Granite that key turns RoPE off, which is to rotate no channels.
        return rope | {"rope_type": "proportional", "partial_rotary_factor": 0}

    key = "dimension_count_swa"
    key = key if sliding and (stated.get(key) or architecture == "gemma4") else "dimension_count"
    rotated = stated.count(key, size)
    if rotated % 2 or rotated > size or (rotated < size and architecture not in _PARTIAL):
        raise stated.invalid(key, f"an even number that fits heads of {size}")
    if rotated < size:  # The share is multiplied out and rounded down, which must lose no channel.
        share = rotated / size
        rope["partial_rotary_factor"] = share if size * share >= rotated else nextafter(share, 1)
    return rope | _scaling(header, architecture, stated, rotated // 2, sliding)


def _scaling(
    header: Header, architecture: str, stated: Metadata, pairs: int, sliding: bool
) -> dict[str, Any]:
    if (kind := stated.text("scaling.type", "linear")) not in _KINDS:
        raise stated.invalid("scaling.type", f"one of {', '.join(_KINDS)}")
    key = "scale_linear" if stated.get("scaling.factor") is None else "scaling.factor"
    factor = 1 if kind == "none" or sliding else stated.positive(key, 1)
    gain = stated.positive("scaling.attn_factor", 1)
    context = Metadata(header.metadata, f"{architecture}.").count("context_length")
    trained = stated.count("scaling.original_context_length", context)
    original = {"original_max_position_embeddings": trained}
    divisors = {} if sliding else _divisors(header, architecture, kind, pairs)

    if kind == "yarn" and factor != 1:
        if divisors or factor < 1:
            why = f"is YaRN's beside {next(iter(divisors))}" if divisors else "is below 1 for YaRN"
            raise stated.unsupported(key, why)
        gain *= 1 + 0.1 * log(factor)
        return {"rope_type": "yarn", "factor": factor, "attention_factor": gain} | original
    if not divisors and gain == 1:
        return (
            {"rope_type": "linear", "factor": factor} if factor != 1 else {"rope_type": "default"}
        )
    short, long = (
        [factor * each for each in divisors.get(_FIXED) or divisors.get(name, [1] * pairs)]
        for name in (_SHORT, _LONG)
    )
    if short == long or trained >= context:
        return {"rope_type": "factors", "factors": short, "attention_factor": gain}
    both = {"short_factor": short, "long_factor": long}
    return {"rope_type": "longrope", "attention_factor": gain} | both | original


def _divisors(header: Header, architecture: str, kind: str, pairs: int) -> dict[str, list[float]]:
    allowed: tuple[str, ...] = (_SHORT, _LONG) if architecture == "phi3" else ()
    if architecture in ("llama", "granite"):
        allowed = (_SHORT, _LONG) if kind == "longrope" else (_FIXED,)
    allowed = (_FIXED,) if architecture in ("gemma4", "lfm3") else allowed
    divisors = {name: header.tensors[name] for name in DIVISORS if name in header.tensors}
    for name, stored in divisors.items():
        if name not in allowed:
            raise FileFault(
                f"has the tensor {name}, which {architecture} with RoPE scaling of type {kind} "
                f"lacks; {DAMAGED}"
            )
        if stored.shape != (pairs,) or stored.floats().min() <= 0:
            raise FileFault(f"has a {name} that is not {pairs} positive numbers; {DAMAGED}")
    return {name: stored.floats().tolist() for name, stored in divisors.items()}
