"""Lets a model write any character of a JSON string as an escape.

llguidance takes no `\\/`, and takes `\\u00e1` only in a string that has no pattern, format or enum.
A model that has begun such an escape would be forced to end it as another character. So the matcher
is given each string in its plain spelling, and a token is allowed if its plain spelling is.

No escape may begin where only characters can follow that nobody escapes, as in the key "name". A
model that does not want the key would otherwise take that way out, at six tokens a letter.

A grammar may also hold text that is not JSON, where a backslash is only a backslash. A twin of the
matcher tells the two apart: its JSON may have the byte `_PROBE` before a string.
"""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from functools import lru_cache
from typing import NamedTuple, Self

import numpy as np
from llguidance import LLMatcher, LLTokenizer
from numpy.typing import NDArray

from ovspec_pipelines.core.grammar.json_schema import OPTIONS

_PROBE = b"\x01"
_FREE_TEXT = b"\x02"  # No JSON has this byte.
_HEX = rb"[0-9a-fA-F]"
_HIGH = rb"\\u[dD][89abAB]%s{2}" % _HEX  # the first half of a surrogate pair
_WHOLE = re.compile(rb'%s\\u%s{4}|(?!%s)\\u%s{4}|\\["\\/bfnrt]' % (_HIGH, _HEX, _HIGH, _HEX))
_BEGUN = re.compile(rb"(%s)?(?:\\(?:u(%s{0,3}))?)?" % (_HIGH, _HEX))
_QUOTE_OR_BACKSLASH = re.compile(rb'["\\]')
_HAS_ESCAPE = re.compile(rb"\\([u/]|$)")  # that llguidance may refuse, or the start of one
# What JSON's writers escape: control characters, the marks of JSON and HTML, and all but ASCII.
_ESCAPED = (
    *(range(mark, mark + 1) for mark in b"/\"\\<>&'=+"),
    *(range(0x7F, 0xD800), range(0xE000, 0x110000), range(0x20)),
)


class Spellings:
    """The bytes of a vocabulary's tokens. A special token has none."""

    def __init__(self, tokenizer: LLTokenizer) -> None:
        self.of = [
            b"" if tokenizer.is_special_token(token) else tokenizer.decode_bytes([token])
            for token in range(tokenizer.vocab_size)
        ]
        self.byte_tokens = {text[0]: token for token, text in enumerate(self.of) if len(text) == 1}
        self.with_escape = self._matching(_HAS_ESCAPE)
        self.with_string = [token for token in self.with_escape if b'"' in self.of[token]]
        self.with_slash = self._matching(re.compile(rb"^/"))
        self.starting = lru_cache(None)(lambda start: self._matching(re.compile(b"^" + start)))

    def _matching(self, pattern: re.Pattern[bytes]) -> list[int]:
        return [token for token, text in enumerate(self.of) if pattern.search(text)]


class _Place(NamedTuple):
    in_string: bool = False
    begun: bytes = b""  # an unfinished escape, which the matchers have not been given


class EscapingMatcher:
    def __init__(self, matcher: LLMatcher, twin: LLMatcher, spellings: Spellings) -> None:
        self._matcher, self._twin, self._spellings = matcher, twin, spellings
        self._place = _Place()

    def allowed(self) -> NDArray[np.bool_]:
        mask, spellings, begun = mask_of(self._matcher), self._spellings, self._place.begun
        doubtful = spellings.with_escape if self._place.in_string else spellings.with_string
        if begun:
            slashes, ahead = mask[spellings.with_slash], self._matcher.deep_copy()
            is_taken = self._takes(ahead, begun) and ahead.consume_tokens(self._tokens(begun))
            mask = mask_of(ahead) if is_taken else np.zeros_like(mask)
            if begun == b"\\":
                mask[spellings.with_slash] = slashes
            doubtful = doubtful + spellings.starting(_continuation(begun))
        for token in doubtful:
            mask[token] = mask[token] or self._allows(spellings.of[token])
        return mask

    def advance(self, token: int) -> None:
        text = self._spellings.of[token]
        plain, self._place, _ = self._plain(text) or (text, self._place, [])
        for matcher in self._matcher, self._twin:
            matcher.consume_tokens([token] if plain == text else self._tokens(plain))

    def fork(self, matcher: LLMatcher) -> Self:
        """`matcher` is a copy of this one's."""
        other = copy(self)
        other._matcher, other._twin = matcher, self._twin.deep_copy()
        return other

    def _allows(self, text: bytes) -> bool:
        if not (read := self._plain(text)):
            return False
        plain, place, starts = read
        if not self._takes(self._matcher, plain):
            return False
        if place.begun and not any(self._takes_one_of(plain, r) for r in _code_points(place.begun)):
            return False
        new = starts[1:] if self._place.begun else starts
        return all(any(self._takes_one_of(plain[:at], each) for each in _ESCAPED) for at in new)

    def _plain(self, text: bytes) -> tuple[bytes, _Place, list[int]] | None:
        """The plain spelling of the next text, the place after it, and where in that spelling each
        escape starts. None if the text has an escape that JSON has not."""
        in_string, text, plain = self._place.in_string, self._place.begun + text, b""
        starts: list[int] = []
        while found := _QUOTE_OR_BACKSLASH.search(text):
            plain, text, size = plain + text[: found.start()], text[found.start() :], 1
            if found[0] == b'"':
                in_string = not in_string and self._opens_string(plain)
                plain += b'"'
            elif not in_string:
                plain += b"\\"
            elif escape := _WHOLE.match(text):
                starts.append(len(plain))
                try:
                    plain += _spelling(json.loads(b'"%s"' % escape[0]))
                except UnicodeEncodeError:  # half of a surrogate pair
                    return None
                size = escape.end()
            else:
                read = plain, _Place(True, text), [*starts, len(plain)]
                return read if _BEGUN.fullmatch(text) else None
            text = text[size:]
        return plain + text, _Place(in_string), starts

    def _opens_string(self, before: bytes) -> bool:
        is_json = self._takes(self._twin, before + _PROBE + b'"')
        return is_json and not self._takes(self._twin, before + _FREE_TEXT)

    def _takes_one_of(self, before: bytes, points: range) -> bool:
        """Whether a character in the range may follow. Those that share their first bytes in UTF-8
        are ruled out together."""
        point = points.start
        while point < points.stop:
            spelling = _spelling(chr(point))
            tokens = self._tokens(before + spelling)
            missing = len(before + spelling) - self._matcher.validate_tokens(tokens)
            if not missing:
                return True
            alike = 1 if point < 0x80 else 64 ** (missing - 1)
            point += alike - point % alike
        return False

    def _takes(self, matcher: LLMatcher, text: bytes) -> bool:
        return not text or matcher.validate_tokens(self._tokens(text)) == len(text)

    def _tokens(self, text: bytes) -> list[int]:
        """One for each byte, up to the first byte for which the vocabulary has none."""
        tokens = []
        with suppress(KeyError):
            for byte in text:
                tokens.append(self._spellings.byte_tokens[byte])
        return tokens


def twin_of(grammar: str) -> str | None:
    """The twin's source, if the grammar has JSON with our options."""
    ours, probed = (json.dumps(OPTIONS | more) for more in ({}, {"whitespace_pattern": "\\x01"}))
    rule = re.compile(rf"^(\w+: )(%json .*){re.escape(ours)}", re.MULTILINE)
    # White space is only for the inside of a value, so the probe may also stand before one.
    twin, count = rule.subn(lambda match: f'{match[1]}"\\u0001"? {match[2]}{probed}', grammar)
    return twin if count else None


def mask_of(matcher: LLMatcher) -> NDArray[np.bool_]:
    bits = np.frombuffer(matcher.compute_bitmask(), np.uint8)
    return np.unpackbits(bits, bitorder="little").view(np.bool_)


def _spelling(character: str) -> bytes:
    """As llguidance writes it."""
    return json.dumps(character, ensure_ascii=character == "\x7f")[1:-1].encode()


def _continuation(begun: bytes) -> bytes:
    """A pattern for the start of any token that llguidance may refuse after a begun escape."""
    if begun.endswith(b"\\"):
        return rb"/$|^u(%s{0,3}$|%s{4})" % (_HEX, _HEX)
    missing = -len(begun) % 6
    return rb"(%s{1,%d}$|%s{%d})" % (_HEX, missing, _HEX, missing) if missing else rb"\\"


def _code_points(begun: bytes) -> Iterator[range]:
    """The characters that a begun escape can still become."""
    parts = _BEGUN.fullmatch(begun)
    assert parts
    first, last = (int((parts[2] or b"").ljust(4, digit), 16) for digit in (b"0", b"f"))
    if parts[1]:
        base = 0x10000 + ((int(parts[1][2:], 16) - 0xD800) << 10) - 0xDC00
        yield range(base + max(first, 0xDC00), base + min(last + 1, 0xE000))
        return
    yield range(first, min(last + 1, 0xD800))
    yield range(max(first, 0xE000), last + 1)
    highs = max(first, 0xD800), min(last + 1, 0xDC00)
    yield range(*(0x10000 + ((high - 0xD800) << 10) for high in highs))
