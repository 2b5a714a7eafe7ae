"""Writes an answer as it comes. On a terminal, lines break between words."""

import os
from contextlib import suppress
from itertools import groupby
from operator import itemgetter
from typing import TextIO

from rich.cells import cell_len

from ovspec.cli.terminal import inert

DIM = 2
_FENCE, _TAB = "```", 8


class Printer:
    """Passes text on unchanged, as a file or a pipe should get it."""

    def __init__(self, output: TextIO) -> None:
        self._output = output

    def write(self, text: str, style: int | None = None) -> None:
        """`style` is an ANSI code."""
        self._output.write(f"\x1b[{style}m{text}\x1b[0m" if style and text else text)
        self._output.flush()


class WrappingPrinter(Printer):
    """Holds a word back until white space ends it. Lines of fenced code are never broken, so that
    they can be copied."""

    def __init__(self, output: TextIO) -> None:
        super().__init__(output)
        self._column, self._spaces = 0, ""  # The spaces vanish if the line breaks at them.
        self._word: list[tuple[str, int | None]] = []  # characters and their styles
        self._in_code = False

    def write(self, text: str, style: int | None = None) -> None:
        width = self._width()
        for character in inert(text.replace("\r", "")):
            # Chinese and Japanese have no spaces, and a line may break before any wide character.
            if character in " \t\n" or cell_len(character) > 1 or len(self._word) >= width:
                self._place_word(width)
            if character == "\n":
                super().write("\n")
                self._column, self._spaces = 0, ""
            elif character in " \t":
                self._spaces += character
            else:
                self._word.append((character, style))

    def _place_word(self, width: int) -> None:
        if not self._word:
            return
        word = "".join(character for character, _ in self._word)
        if not self._column and word.startswith(_FENCE) and word.count(_FENCE) == 1:
            self._in_code = not self._in_code
        start = len((" " * self._column + self._spaces).expandtabs(_TAB))
        if self._column and start + cell_len(word) > width and not self._in_code:
            start, self._spaces = 0, "\n"
        super().write(self._spaces)
        for style, run in groupby(self._word, key=itemgetter(1)):
            super().write("".join(character for character, _ in run), style)
        self._column, self._spaces, self._word = start + cell_len(word), "", []

    def _width(self) -> int:
        """Read anew each time, since the window may be resized."""
        with suppress(OSError):
            return os.get_terminal_size(self._output.fileno()).columns or 80
        return 80


def printer_for(output: TextIO) -> Printer:
    return WrappingPrinter(output) if output.isatty() else Printer(output)
