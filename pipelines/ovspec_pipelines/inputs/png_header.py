"""A PNG's metadata without its pixels.

EXIF may follow the pixels in a PNG, and Pillow reaches it only by decoding them.
"""

import struct
import zlib

_HEADER_BYTES = 33  # the signature and IHDR
_METADATA = (b"eXIf", b"tEXt", b"zTXt", b"iTXt")


def without_pixels(file: bytes) -> bytes:
    """A PNG that Pillow can open but not decode, with all the file's metadata at its front."""
    kept, start = bytearray(file[:_HEADER_BYTES]), _HEADER_BYTES
    while start + 12 <= len(file):  # A chunk is its length, its kind, its data and a checksum.
        length, kind = struct.unpack_from(">I4s", file, start)
        end = start + 8 + length
        if kind == b"IEND" or end > len(file):
            break
        if kind in _METADATA:
            kept += _chunk(file[start + 4 : end])
        start = end + 4
    return bytes(kept + _chunk(b"IDAT"))


def _chunk(kind_and_data: bytes) -> bytes:
    length, checksum = len(kind_and_data) - 4, zlib.crc32(kind_and_data)
    return length.to_bytes(4) + kind_and_data + checksum.to_bytes(4)
