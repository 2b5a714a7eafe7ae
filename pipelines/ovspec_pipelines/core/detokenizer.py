"""Turns tokens into text one at a time, from each token's bytes."""

import codecs
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Vocabulary:
    bytes_of: Callable[[int], bytes]  # empty for an id that only pads the model's output layer
    special: Collection[int]  # the ids that are left out of text
    # SentencePiece puts a space before a text when it encodes, and takes it off when it decodes.
    strips_space: bool = False

    def name_of(self, token: int) -> str:
        return self.bytes_of(token).decode(errors="backslashreplace")

    def decode(self, tokens: Iterable[int], tail: str = "") -> str:
        detokenizer = Detokenizer(self)
        return "".join(map(detokenizer.add, tokens)) + detokenizer.finish(tail)


class Detokenizer:
    """Decodes one answer. A character that is cut in two comes out with its last token."""

    def __init__(
        self, vocabulary: Vocabulary, shown: Collection[int] = (), *, continues: bool = False
    ) -> None:
        """The special tokens in `shown` are spelt out. If the text `continues` an earlier text,
        its first space is a real one."""
        self._vocabulary, self._shown = vocabulary, shown
        self._utf8 = codecs.getincrementaldecoder("utf-8")("replace")
        self._strip = vocabulary.strips_space and not continues

    def add(self, token: int) -> str:
        if token in self._vocabulary.special and token not in self._shown:
            return ""
        return self._stripped(self._utf8.decode(self._vocabulary.bytes_of(token)))

    def finish(self, tail: str = "") -> str:
        """`tail` is the start of a token that a stop string cut."""
        return self._stripped(self._utf8.decode(b"", final=True) + tail)

    def _stripped(self, text: str) -> str:
        if text and self._strip:
            self._strip = False
            return text.removeprefix(" ")
        return text
