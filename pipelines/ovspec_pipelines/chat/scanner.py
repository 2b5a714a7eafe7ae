"""A cursor in a text that is still arriving.

A parser that uses it is a generator, which yields whenever it needs more text. So it reads like a
parser of a whole text, and its result cannot depend on where the text was cut.
"""

import re
from collections.abc import Callable, Generator, Iterable
from typing import TypeAlias, TypeVar

T = TypeVar("T")
Reading: TypeAlias = Generator[None, None, T]
Emit: TypeAlias = Callable[[str], object]

_SPACES = re.compile(r"\s*")


class Scanner:
    """An empty mark never matches, so a format can leave any of its marks empty."""

    def __init__(self, text: str = "", *, ended: bool = False) -> None:
        self._text, self._at, self._ended = text, 0, ended
        self._consumed: list[str] = []

    def feed(self, text: str, *, last: bool) -> None:
        self._text, self._at, self._ended = self._text[self._at :] + text, 0, last

    def checkpoint(self) -> str:
        """Returns all that was consumed since the last checkpoint."""
        consumed, self._consumed = self._consumed, []
        return "".join(consumed)

    def at_end(self) -> Reading[bool]:
        while self._at == len(self._text) and not self._ended:
            yield
        return self._at == len(self._text)

    def peek(self, *marks: str) -> Reading[str]:
        """The first of the marks that comes next, or an empty string."""
        for mark in filter(None, marks):
            while self._may_become(self._at, mark):
                yield
            if self._text.startswith(mark, self._at):
                return mark
        return ""

    def take(self, *marks: str) -> Reading[str]:
        mark = yield from self.peek(*marks)
        return self._consume(self._at + len(mark))

    def expect(self, *marks: str) -> Reading[str]:
        """Skips white space, and raises ValueError unless one of the marks follows."""
        if mark := (yield from self.take_next(*marks)):
            return mark
        raise ValueError(f"expected one of {marks}")

    def take_next(self, *marks: str) -> Reading[str]:
        """Skips white space, and takes one of the marks if it follows."""
        yield from self.spaces()
        return (yield from self.take(*marks))

    def spaces(self) -> Reading[str]:
        return self.span(_SPACES)

    def span(self, characters: re.Pattern[str]) -> Reading[str]:
        """The longest run that matches a pattern of the form `[...]*`."""
        parts = []
        while True:
            match = characters.match(self._text, self._at)
            assert match
            parts.append(self._consume(match.end()))
            if self._at < len(self._text) or self._ended:
                return "".join(parts)
            yield

    def until(self, marks: Iterable[str], emit: Emit) -> Reading[str]:
        """Emits text as it comes, up to the first mark. Consumes that mark and returns it, or
        returns an empty string at the end of the text."""
        marks = [mark for mark in marks if mark]
        pattern = re.compile("|".join(map(re.escape, marks)) or "(?!)")
        longest = max(map(len, marks), default=0)
        while True:
            size, match = len(self._text), pattern.search(self._text, self._at)
            end = match.start() if match else size
            doubtful = range(max(self._at, size - longest + 1), min(end + 1, size))
            held = next((at for at in doubtful for m in marks if self._may_become(at, m)), None)
            if text := self._consume(end if held is None else held):
                emit(text)
            if held is None and (match or self._ended):
                return self._consume(match.end() if match else size)
            yield

    def _may_become(self, at: int, mark: str) -> bool:
        """Whether the text from `at` to its present end is an unfinished start of the mark."""
        short = len(self._text) - at < len(mark)
        return short and not self._ended and mark.startswith(self._text[at:])

    def _consume(self, end: int) -> str:
        text, self._at = self._text[self._at : end], end
        self._consumed.append(text)
        return text
