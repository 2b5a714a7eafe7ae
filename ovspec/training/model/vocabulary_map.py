"""Matches the tokens of a target with those of its sibling, by their text."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ovspec_pipelines.inputs.tokenizer import METASPACE


class VocabularyMap:
    def __init__(self, target: Mapping[bytes, int], sibling: Mapping[bytes, int]) -> None:
        self._texts = {token: _spaced(piece) for piece, token in target.items()}
        self._sibling = {_spaced(piece): token for piece, token in sibling.items()}
        by_text = {text: token for token, text in self._texts.items()}
        # From the sibling's id to the target's, for the tokens that both have.
        self.shared = {
            token: by_text[text] for text, token in self._sibling.items() if text in by_text
        }
        self.coverage = len(self.shared) / len(self._sibling)
        self.is_identity = target == sibling

    def retokenize(self, tokens: list[int]) -> tuple[list[int], NDArray[np.int64]]:
        """The same text in the sibling's tokens, and the position at which each of `tokens` ends.

        Each token is split by itself, since the sibling's tokenizer would merge across the ends.
        """
        splits = [self._split(self._texts.get(token, b"")) or [0] for token in tokens]
        ends = np.cumsum([len(split) for split in splits]) - 1
        return [token for split in splits for token in split], ends

    def _split(self, text: bytes) -> list[int]:
        """Takes the longest match each time, and skips a byte that has no token."""
        tokens = []
        while text:
            size = next((n for n in range(len(text), 1, -1) if text[:n] in self._sibling), 1)
            if text[:size] in self._sibling:
                tokens.append(self._sibling[text[:size]])
            text = text[size:]
        return tokens


def _spaced(piece: bytes) -> bytes:
    return piece.replace(METASPACE.encode(), b" ")
