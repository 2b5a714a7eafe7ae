"""Text as people save it."""

import codecs
from typing import BinaryIO

from ovspec import OvspecError

MAX_BYTES = 64 << 20


def read_text(file: BinaryIO, name: str) -> str:
    """UTF-8, or UTF-16 with its mark. Whatever the line ends were, they become newlines."""
    data = file.read(MAX_BYTES + 1)
    if len(data) > MAX_BYTES:
        raise OvspecError(f"{name} is over the limit of {MAX_BYTES >> 20} MB; use part of it.")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise OvspecError(f"{name} is not UTF-8 text (line {line}); save it as UTF-8.") from None
    if "\0" in text:
        raise OvspecError(f"{name} is not UTF-8 text (it holds zero bytes); save it as UTF-8.")
    return text.replace("\r\n", "\n").replace("\r", "\n")
