"""Finds stop strings in a sequence's text, which no token boundary need line up with."""

import codecs
from bisect import bisect_right
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from ovspec_pipelines.core.detokenizer import Vocabulary


class _Boundary(NamedTuple):
    """The end of a token that is also the end of a character."""

    offset: int  # in the answer's text
    tokens: int  # up to here
    special: bool = False  # whether the token is a special one


class Scan(NamedTuple):
    """How far one answer has been searched. It is immutable, so forks share it."""

    stopped: bool = False
    tail: str = ""  # if stopped inside a token, the part of the token that belongs to the answer
    tokens: int = 0
    boundaries: tuple[_Boundary, ...] = (_Boundary(0, 0),)  # from the last stable token on
    held: str = ""  # the text after the last stable token
    cleared: int = 0  # No stop string starts in this many characters of `held`.
    partial: bytes = b""  # of an unfinished character
    match: str = ""  # the stop string that was found

    @property
    def stable(self) -> int:
        """How many tokens are part of the answer whatever follows."""
        return self.boundaries[0].tokens


@dataclass(frozen=True)
class StopStrings:
    strings: Collection[str]
    include: bool
    vocabulary: Vocabulary

    def advance(self, scan: Scan, token: int) -> Scan:
        """Reads one more token. Each token is decoded once, and each position is cleared once."""
        special = token in self.vocabulary.special
        data = self.vocabulary.bytes_of(token)
        if special and not any(data.decode(errors="replace") in each for each in self.strings):
            data = b""  # A special token has text only for a stop string that spells it.
        data = scan.partial + data
        new, used = codecs.utf_8_decode(data, "replace", False)
        text, boundaries, start = scan.held + new, scan.boundaries, scan.boundaries[0].offset
        if used == len(data):
            boundaries += (_Boundary(start + len(text), scan.tokens + 1, special),)

        # The first to end wins, so that the answer does not depend on how the text is tokenised.
        safe = scan.cleared
        found = [(at + len(s), at) for s in self.strings if (at := text.find(s, safe)) >= 0]
        if found:
            safe = min(found)[0 if self.include else 1]
        else:
            while not self._may_start(text[safe:]):
                safe += 1

        boundaries = boundaries[
            bisect_right(boundaries, start + safe, key=lambda b: b.offset) - 1 :
        ]
        cut = boundaries[0].offset - start
        match = text[min(found)[1] : min(found)[0]] if found else ""
        in_special = len(boundaries) > 1 and boundaries[1].special
        tail = text[cut:safe] if found and not in_special else ""
        held, partial = text[cut:], data[used:]
        return Scan(
            bool(found), tail, scan.tokens + 1, boundaries, held, safe - cut, partial, match
        )

    def _may_start(self, text: str) -> bool:
        return any(string.startswith(text) for string in self.strings)
