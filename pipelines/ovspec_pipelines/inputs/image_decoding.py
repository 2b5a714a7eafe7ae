"""Decodes images with Pillow, which a plain install lacks."""

import io
import os
import warnings
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from functools import cache
from queue import SimpleQueue
from threading import Lock, Thread
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, UnidentifiedImageError

from ovspec_conversion.storage.errors import OvspecError, summary
from ovspec_pipelines.inputs.png_header import without_pixels

Source = bytes | NDArray[np.uint8] | Image.Image
_Question = tuple[bytes, str, Future[tuple[int, int]]]  # a file, its name, and its size to come

MAX_PIXELS = 1 << 26
MAX_SIDE = 65_535  # as in JPEG and GIF. Scaling takes about 50 bytes for each pixel along a side.
_STRIP_PIXELS = 1 << 22
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")  # Some of the others run programs.
_TURNS = {  # by EXIF orientation
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_ON_THEIR_SIDES = (5, 6, 7, 8)
_one_queue = Lock()  # `cache` alone would let several threads each make one.


def shown_size(file: bytes, name: str) -> tuple[int, int]:
    """Decodes no pixels."""
    answer = Future[tuple[int, int]]()
    with _one_queue:
        _header_queue(os.getpid()).put((file, name, answer))
    return answer.result()


@cache
def _header_queue(process: int) -> SimpleQueue[_Question]:
    """Opening even a small file can take tens of MB, for a PNG's compressed text or a GIF's
    background, and glibc keeps what a thread frees for that thread. So one thread in each process
    opens them all. It is no executor's, since those refuse work once the main thread has ended."""
    queue = SimpleQueue[_Question]()

    def reply(file: bytes, name: str, answer: Future[tuple[int, int]]) -> None:
        try:
            answer.set_result(_shown_size(file, name))
        except Exception as error:
            answer.set_exception(error)

    def serve() -> None:
        while True:
            reply(*queue.get())

    Thread(target=serve, daemon=True).start()
    return queue


def _shown_size(file: bytes, name: str) -> tuple[int, int]:
    with _opened(file, name) as image:
        turned = _orientation(image, file) in _ON_THEIR_SIDES
        # Pillow gives a TIFF's size as it is shown, and any other's as it is stored.
        return (image.height, image.width) if turned and image.format != "TIFF" else image.size


def shown(source: Source, name: str) -> Image.Image:
    """A copy in RGB, as a viewer shows it on white. Of an animation, it is the first frame."""
    image, turn = _as_stored(source, name)
    return image if turn is None else image.transpose(turn)


def _as_stored(source: Source, name: str) -> tuple[Image.Image, Image.Transpose | None]:
    """In RGB, with the turn that it still needs."""
    with _opened(source, name) as image:
        image.load()  # This turns a TIFF, and removes its orientation.
        whole, rows = Image.new("RGB", image.size), _STRIP_PIXELS // image.width
        for top in range(0, image.height, rows):  # In strips, as converting makes several copies.
            strip = image.crop((0, top, image.width, min(top + rows, image.height)))
            whole.paste(_in_rgb(strip), (0, top))
        return whole, _TURNS.get(_orientation(image, source))


def _in_rgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
        image = Image.fromarray((np.asarray(image).clip(0, 0xFFFF) >> 8).astype(np.uint8))
    elif image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
        image = _by_profile(image, profile)
    if image.has_transparency_data:
        white = Image.new("RGBA", image.size, "white")
        image = Image.alpha_composite(white, image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def _orientation(image: Image.Image, source: Source) -> Any:
    if image.format == "PNG" and isinstance(source, bytes):
        exif = Image.Image.getexif(_open(without_pixels(source)))  # PNG's own method decodes.
    else:
        exif = image.getexif()
    return exif.get(ExifTags.Base.Orientation)


@contextmanager
def _opened(source: Source, name: str) -> Iterator[Image.Image]:
    """Whatever goes wrong while it is open is put down to the image."""
    try:
        image = _open(source)
        if not 0 < image.width * image.height <= MAX_PIXELS or max(image.size) > MAX_SIDE:
            raise OvspecError(
                f"{name} is {image.width} by {image.height}, and the limit is 1 to "
                f"{MAX_PIXELS:,} pixels, and {MAX_SIDE:,} along a side; scale it."
            )
        yield image
    except (OvspecError, MemoryError):
        raise
    except Image.DecompressionBombError:
        raise OvspecError(f"{name} is over the limit of {MAX_PIXELS:,} pixels; scale it.") from None
    except UnidentifiedImageError:
        raise OvspecError(
            f"{name} is damaged or is not an image; give one in {', '.join(_FORMATS)}."
        ) from None
    except Exception as error:  # What a decoder raises depends on where the file breaks.
        raise OvspecError(f"{name} is damaged ({summary(error)}); get it again.") from None


def _open(source: Source) -> Image.Image:
    if isinstance(source, np.ndarray):
        return Image.fromarray(source[..., 0] if source.shape[2:] == (1,) else source)
    if isinstance(source, bytes):
        with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
            return Image.open(io.BytesIO(source), formats=_FORMATS)  # Our own limit is lower.
    return source


def _by_profile(image: Image.Image, profile: bytes) -> Image.Image:
    """Inks are far from the ideal ones that `convert` assumes."""
    from PIL import ImageCms

    try:
        screen = ImageCms.createProfile("sRGB")
        inks = ImageCms.getOpenProfile(io.BytesIO(profile))
        return ImageCms.profileToProfile(image, inks, screen, outputMode="RGB") or image
    except ImageCms.PyCMSError:
        return image
