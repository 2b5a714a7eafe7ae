"""Reads a value as models write one, and emits it as JSON while it arrives.

One reader serves every format. Besides JSON it takes Python's literals, keys without quotes, raw
newlines in strings, and strings between a format's own quote marks.
"""

import json
import re

from ovspec_pipelines.chat.scanner import Emit, Reading, Scanner

_MAX_DEPTH = 64
_QUOTES = ('"""', "'''", '"', "'")
_WORDS = {"True": "true", "False": "false", "None": "null"}
_WORD = re.compile(r"[\w.+-]*")
_SCALAR = re.compile(r"true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?", re.ASCII)
_BARE_KEY = re.compile(r"""[^{}\[\](),:="'<\n]*""")
_ESCAPE_DIGITS = {"x": 2, "u": 4, "U": 8}


def copy_value(scanner: Scanner, emit: Emit, quote: str = "", depth: int = 0) -> Reading[None]:
    """`quote` is a format's own mark, between two of which nothing is escaped. Raises ValueError
    where the text stops being a value."""
    if depth > _MAX_DEPTH:
        raise ValueError("nested too deeply")
    opening = yield from scanner.take_next(quote, *_QUOTES, "{", "[", "(")
    if opening == "{":
        yield from copy_members(scanner, emit, (":", "}"), quote, depth)
    elif opening in ("[", "("):
        closing, separator = "]" if opening == "[" else ")", ""
        emit("[")
        while not (yield from scanner.take_next(closing)):
            emit(separator)
            yield from copy_value(scanner, emit, quote, depth + 1)
            separator = ", "
            if (yield from scanner.expect(",", closing)) == closing:
                break
        emit("]")
    elif opening:
        yield from _copy_string(scanner, emit, opening, raw=opening == quote)
    else:
        word = yield from scanner.span(_WORD)
        emit(word := _WORDS.get(word, word))
        if not _SCALAR.fullmatch(word):
            raise ValueError(word)


def copy_members(
    scanner: Scanner, emit: Emit, marks: tuple[str, str], quote: str = "", depth: int = 0
) -> Reading[None]:
    """Copies an object whose opening is consumed. `marks` follow each key, and end the object."""
    (equals, closing), separator = marks, ""
    emit("{")
    while not (yield from scanner.take_next(closing)):
        key = yield from read_key(scanner, equals, quote)
        emit(f"{separator}{key}: ")
        yield from copy_value(scanner, emit, quote, depth + 1)
        separator = ", "
        if (yield from scanner.expect(",", closing)) == closing:
            break
    emit("}")


def read_key(scanner: Scanner, equals: str, quote: str = "") -> Reading[str]:
    """Returns the key as a JSON string."""
    yield from scanner.spaces()
    if (yield from scanner.peek(quote, *_QUOTES)):
        key = yield from read_value(scanner, quote)
    else:
        key = to_json((yield from scanner.span(_BARE_KEY)).rstrip())
    yield from scanner.expect(equals)
    return key


def read_value(scanner: Scanner, quote: str = "") -> Reading[str]:
    """Returns the value as JSON text."""
    parts: list[str] = []
    yield from copy_value(scanner, parts.append, quote)
    return "".join(parts)


def parse_whole(text: str) -> str:
    """The JSON for a text that is one value and nothing else. Raises ValueError."""
    scanner, parts = Scanner(text.strip(), ended=True), list[str]()
    for _ in copy_value(scanner, parts.append):
        raise AssertionError("A whole text is never waited for.")
    if scanner.checkpoint() != text.strip():
        raise ValueError(text)
    return "".join(parts)


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def string_piece(text: str) -> str:
    """Text as it stands inside a JSON string."""
    return to_json(text)[1:-1]


def _copy_string(scanner: Scanner, emit: Emit, closing: str, *, raw: bool) -> Reading[None]:
    emit('"')
    marks = [closing] if raw else [closing, "\\"]
    while (mark := (yield from scanner.until(marks, lambda t: emit(string_piece(t))))) == "\\":
        emit((yield from _read_escape(scanner)))
    if not mark:
        raise ValueError("unfinished string")
    emit('"')


def _read_escape(scanner: Scanner) -> Reading[str]:
    """What follows a backslash, as JSON. As in Python, an unknown escape keeps its backslash."""
    letter = yield from scanner.take(*"\"\\/bfnrt'", *_ESCAPE_DIGITS)
    if letter not in _ESCAPE_DIGITS:
        return "'" if letter == "'" else "\\" + (letter or "\\")
    digits = ""
    for _ in range(_ESCAPE_DIGITS[letter]):
        digits += yield from scanner.take(*"0123456789abcdefABCDEF")
    if len(digits) < _ESCAPE_DIGITS[letter] or int(digits, 16) > 0x10FFFF:
        return f"\\\\{letter}{digits}"
    return json.dumps(chr(int(digits, 16)))[1:-1]
