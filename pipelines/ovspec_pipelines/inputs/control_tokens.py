"""Keeps a control token that is spelt in a message from being read as that token."""

import re
from collections.abc import Collection
from itertools import groupby
from typing import Any

from ovspec_pipelines.inputs.tokenizer import ESCAPE

_BRANCHING_DEPTH = 16  # characters, after which spellings are simply listed


class Escaper:
    def __init__(self, spellings: Collection[str]) -> None:
        words = sorted(each for each in spellings if len(each) > 1)
        # The first character of each spelling, so that spellings that overlap are all found.
        self._start = re.compile(f"(?={_any_of(words)}).", re.S) if words else None

    def escape(self, value: Any) -> Any:
        """Escapes a string, or every string in nested lists and dicts."""
        if isinstance(value, str) and self._start:
            return self._start.sub(rf"\g<0>{ESCAPE}", value)
        if isinstance(value, list):
            return [self.escape(each) for each in value]
        if isinstance(value, dict):
            return {self.escape(key): self.escape(each) for key, each in value.items()}
        return value


def _any_of(words: list[str], depth: int = 0) -> str:
    """A pattern for sorted words, shaped as a trie: vocabularies have thousands of them."""
    if not words[0]:
        return ""
    if len(words) == 1 or depth == _BRANCHING_DEPTH:
        return f"(?:{'|'.join(map(re.escape, words))})"
    branches = (
        re.escape(first) + _any_of([word[1:] for word in group], depth + 1)
        for first, group in groupby(words, key=lambda word: word[0])
    )
    return f"(?:{'|'.join(branches)})"
