"""Matches the tokens of a target with those of its sibling, by their text."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray


class VocabularyMap:
    def __init__(self, target: Sequence[bytes], sibling: Sequence[bytes]) -> None:
        """Each has its tokens' texts by id, which are empty for ids that only pad the model."""
        self._texts, self._sibling, ours = target, _ids(sibling), _ids(target)
        # From the sibling's id to the target's, for the tokens that both have.
        self.shared = {token: ours[text] for text, token in self._sibling.items() if text in ours}
        self.coverage = len(self.shared) / len(self._sibling)
        self.is_identity = ours == self._sibling

    def retokenize(self, tokens: list[int]) -> tuple[list[int], NDArray[np.int64]]:
        """The same text in the sibling's tokens, and the position at which each of `tokens` ends.

        Each token is split by itself, since the sibling's tokenizer would merge across the ends.
        """
        splits = [self._split(self._texts[token]) or [0] for token in tokens]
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


def _ids(texts: Sequence[bytes]) -> dict[bytes, int]:
    """Of two tokens with one text, the later is taken: SentencePiece's byte tokens come first."""
    return {text: token for token, text in enumerate(texts) if text}
