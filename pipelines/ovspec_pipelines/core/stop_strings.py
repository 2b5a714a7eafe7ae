"""Finds stop strings in a sequence's text, which no token boundary need line up with."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from typing import NamedTuple

_UNFINISHED = "\N{REPLACEMENT CHARACTER}"  # what half a character decodes to
_LEAD_IN = 2  # tokens of context: some tokenizers drop the space at the start of a text


class Scan(NamedTuple):
    stable: int  # how many tokens are part of the answer whatever follows
    stopped: bool
    tail: str  # if stopped inside a token, the part of it that belongs to the answer


@dataclass(frozen=True)
class StopStrings:
    strings: Collection[str]
    include: bool
    decode: Callable[[Sequence[int]], str]

    def scan(self, generated: Sequence[int], stable: int) -> Scan:
        """`stable` is from the scan before the last token. Only the text after it is read."""
        start = max(0, stable - _LEAD_IN)
        skip = len(self.decode(generated[start:stable])) if stable else 0
        text = self.decode(generated[start:])

        # The first to end, so that the answer does not depend on how the text is cut into tokens.
        found = [(at + len(s), at) for s in self.strings if (at := text.find(s, skip)) >= 0]
        if found:
            end, at = min(found)
            safe = text[: end if self.include else at]
        else:
            safe = text.rstrip(_UNFINISHED)
            longest = max(map(len, self.strings))
            for at in range(max(skip, len(safe) - longest), len(safe)):
                if any(string.startswith(safe[at:]) for string in self.strings):
                    safe = safe[:at]
                    break

        for count in range(len(generated), stable, -1):
            kept = text if count == len(generated) else self.decode(generated[start:count])
            if safe.startswith(kept):
                return Scan(count, bool(found), safe[len(kept) :] if found else "")
        return Scan(stable, bool(found), safe[skip:] if found else "")
