"""Reads a value as models write one, and gives it as JSON text.

One reader serves every format. Besides JSON it takes Python's literals, keys without quotes, raw
newlines in strings, and strings between a format's own quote marks. It repairs nothing: a text
that has no one meaning raises ValueError.
"""

import codecs
import json
import math
import re
from typing import Any, NamedTuple

from ovspec_pipelines.chat.scanner import Reading, Scanner

PYTHON_WORDS = {"True": "true", "False": "false", "None": "null"}
_MAX_DEPTH = 64
_QUOTES = ('"""', "'''", '"', "'")
_WORD = re.compile(r"[\w.+-]*")
_SCALAR = re.compile(r"true|false|null|-?(0|[1-9]\d*)(\.\d+)?([eE][+-]?\d+)?", re.ASCII)
_BARE_KEY = re.compile(r"""[^{}\[\](),:="'<\n]*""")
# Python keeps a backslash that starts none of these.
_PYTHON_ESCAPE = re.compile(
    r"""\\([\n\\'"abfnrtv]|[0-3][0-7]{2}|[0-7]{1,2}|[xuU][0-9a-fA-F]*|N\{[A-Za-z0-9 -]*\})"""
)


class Syntax(NamedTuple):
    quote: str = ""  # a format's own mark, between two of which nothing is escaped
    python: bool = False  # whether a string in double quotes has Python's escapes, not JSON's


JSON = Syntax()


def read_value(scanner: Scanner, syntax: Syntax = JSON, depth: int = 0) -> Reading[str]:
    if depth > _MAX_DEPTH:
        raise ValueError("nested too deeply")
    opening = yield from scanner.take_next(syntax.quote, *_QUOTES, "{", "[", "(")
    if opening == "{":
        return (yield from read_members(scanner, (":", "}"), syntax, depth))
    if opening in ("[", "("):
        closing, items = "]" if opening == "[" else ")", list[str]()
        while not (yield from scanner.take_next(closing)):
            items.append((yield from read_value(scanner, syntax, depth + 1)))
            if (yield from scanner.expect(",", closing)) == closing:
                if opening == "(" and len(items) == 1:  # Only a comma makes a tuple.
                    return items[0]
                break
        return f"[{', '.join(items)}]"
    if opening:
        return to_json((yield from _read_string(scanner, opening, syntax)))
    word = yield from scanner.span(_WORD)
    if not _SCALAR.fullmatch(word := PYTHON_WORDS.get(word, word)):
        raise ValueError(word)
    return word


def read_members(
    scanner: Scanner, marks: tuple[str, str], syntax: Syntax = JSON, depth: int = 0
) -> Reading[str]:
    """Reads an object whose opening is consumed. `marks` follow each key, and end the object."""
    (equals, closing), members = marks, []
    while not (yield from scanner.take_next(closing)):
        key = yield from read_key(scanner, equals, syntax)
        members.append((key, (yield from read_value(scanner, syntax, depth + 1))))
        if (yield from scanner.expect(",", closing)) == closing:
            break
    return object_of(members)


def read_key(scanner: Scanner, equals: str, syntax: Syntax = JSON) -> Reading[str]:
    if quote := (yield from scanner.take_next(syntax.quote, *_QUOTES)):
        key = yield from _read_string(scanner, quote, syntax)
    elif not (key := (yield from scanner.span(_BARE_KEY)).rstrip()):
        raise ValueError("no key")
    yield from scanner.expect(equals)
    return key


def object_of(members: list[tuple[str, str]]) -> str:
    """`members` are keys, each with the JSON of its value."""
    return "{" + ", ".join(f"{to_json(key)}: {value}" for key, value in members) + "}"


def parse_whole(text: str) -> str:
    """The JSON for a text that is one value and nothing else. Raises ValueError."""
    scanner = Scanner(text.strip(), ended=True)
    try:
        next(read_value(scanner))
    except StopIteration as done:  # A text that has ended is never waited for.
        if scanner.checkpoint() == text.strip():
            return str(done.value)
    raise ValueError(text)


def from_json(text: str) -> Any:
    """Raises ValueError also for JSON that one client would read otherwise than another: a key that
    is there twice, or a number that no float holds."""

    def unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        if len(members := dict(pairs)) < len(pairs):
            raise ValueError("a key is there twice")
        return members

    def finite(number: str) -> float:
        if not math.isfinite(value := float(number)):
            raise ValueError(number)
        return value

    return json.loads(text, object_pairs_hook=unique, parse_float=finite)


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _read_string(scanner: Scanner, closing: str, syntax: Syntax) -> Reading[str]:
    parts: list[str] = []
    is_raw = closing == syntax.quote
    marks = [closing] if is_raw else [closing, "\\"]
    while (mark := (yield from scanner.until(marks, parts.append))) == "\\":
        parts += mark, (yield from scanner.take("\\", closing[0]))
    if not mark:
        raise ValueError("unfinished string")
    text = "".join(parts)
    if is_raw:
        return text
    if closing == '"' and not syntax.python:
        text = json.loads(f'"{text}"', strict=False)
    else:
        text = _PYTHON_ESCAPE.sub(lambda match: codecs.decode(match[0], "unicode_escape"), text)
    # This joins a surrogate pair, and raises for half of one.
    return text.encode("utf-16", "surrogatepass").decode("utf-16")
