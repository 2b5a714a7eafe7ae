"""Prompts that ask a model of code to fill in the middle of a text."""

from collections.abc import Collection

from ovspec_conversion.storage.errors import OvspecError

_BAR, _SPACE = "\N{FULLWIDTH VERTICAL LINE}", "\N{LOWER ONE EIGHTH BLOCK}"
# The tokens before the prefix, before the suffix and before the middle.
_MARKS = [
    ("<fim_prefix>", "<fim_suffix>", "<fim_middle>"),  # Granite 3, StarCoder
    ("<|fim_prefix|>", "<|fim_suffix|>", "<|fim_middle|>"),  # Qwen, Granite 4, CodeGemma
    tuple(f"<{_BAR}fim{_SPACE}{word}{_BAR}>" for word in ("begin", "hole", "end")),  # DeepSeek
]


def infill_prompt(prefix: str, suffix: str, tokens: Collection[str]) -> str:
    """`tokens` are the vocabulary's added tokens."""
    for marks in _MARKS:
        if all(mark in tokens for mark in marks):
            return f"{marks[0]}{prefix}{marks[1]}{suffix}{marks[2]}"
    if "[SUFFIX]" in tokens and "[PREFIX]" in tokens:  # Mistral's models take the suffix first.
        return f"[SUFFIX]{suffix}[PREFIX]{prefix}"
    raise OvspecError("This model has no fill-in-the-middle tokens; leave the suffix out.")
