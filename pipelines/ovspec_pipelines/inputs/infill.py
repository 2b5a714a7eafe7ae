"""Prompts that ask a model of code to fill in the middle of a text."""

from collections.abc import Collection, Sequence

from ovspec_conversion.storage.errors import OvspecError

_BAR, _SPACE = "\N{FULLWIDTH VERTICAL LINE}", "\N{LOWER ONE EIGHTH BLOCK}"
# The tokens before the prefix, before the suffix and before the middle.
_MARKS = [
    ("<fim_prefix>", "<fim_suffix>", "<fim_middle>"),  # Granite 3, StarCoder
    ("<|fim_prefix|>", "<|fim_suffix|>", "<|fim_middle|>"),  # Qwen, Granite 4, CodeGemma
    tuple(f"<{_BAR}fim{_SPACE}{word}{_BAR}>" for word in ("begin", "hole", "end")),  # DeepSeek
]
_REPOSITORY, _FILE = "<|repo_name|>", "<|file_sep|>"
INFILL_ENDS = (
    "<|fim_pad|>",
    "<fim_pad>",
    _REPOSITORY,
    _FILE,
)  # Each ends the text, as in llama.cpp.


def other_files(files: Sequence[tuple[str, str]], tokens: Collection[str]) -> str:
    """What goes before an infill prompt to show the model these names and texts."""
    if _FILE not in tokens:
        return "".join(f"\n\n--- {name} ---\n\n{text}" for name, text in files)
    opening = f"{_REPOSITORY}project\n" if _REPOSITORY in tokens else ""
    return opening + "".join(f"{_FILE}{name}\n{text}" for name, text in [*files, ("current", "")])


def infill_prompt(prefix: str, suffix: str, tokens: Collection[str]) -> str:
    """`tokens` are the vocabulary's added tokens."""
    for marks in _MARKS:
        if all(mark in tokens for mark in marks):
            return f"{marks[0]}{prefix}{marks[1]}{suffix}{marks[2]}"
    if "[SUFFIX]" in tokens and "[PREFIX]" in tokens:  # Mistral's models take the suffix first.
        return f"[SUFFIX]{suffix}[PREFIX]{prefix}"
    raise OvspecError("This model has no fill-in-the-middle tokens; leave the suffix out.")
