"""Pictures as people have them: files, bytes, Pillow images, arrays and tensors."""

import base64
import hashlib
import io
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import unquote

import numpy as np
import openvino as ov
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from ovspec_conversion.errors import OvspecError, summary

MAX_BYTES, MAX_PIXELS, MAX_PICTURES = 64 << 20, 1 << 26, 256
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")  # Some of the others run programs.
_ON_THEIR_SIDES = (5, 6, 7, 8)  # EXIF orientations
_CHANNELS = ((), (1,), (3,), (4,))


class Picture:
    """Making one reads no more of a file than its header, so it is quick whatever the file says."""

    def __init__(self, source: bytes | Image.Image, name: str = "The image") -> None:
        self.name = name
        with self._reading():
            image = _open(source) if isinstance(source, bytes) else source
            width, height = image.size
            if not 0 < width * height <= MAX_PIXELS:
                raise OvspecError(
                    f"{name} is {width} by {height}, and the limit is 1 to {MAX_PIXELS:,} pixels; "
                    "scale it."
                )
            if isinstance(source, bytes):
                turned = image.getexif().get(ExifTags.Base.Orientation) in _ON_THEIR_SIDES
                # Pillow gives a TIFF's size as it is shown, and any other's as it is stored.
                self.size = (height, width) if turned and image.format != "TIFF" else image.size
                self._source: bytes | Image.Image = source
                self.digest = hashlib.sha256(source).digest()
            else:  # A copy, which the caller's later changes cannot reach.
                self._source = image = _as_shown(source)
                self.size = image.size
                self.digest = hashlib.sha256(b"%d %d " % image.size + image.tobytes()).digest()

    def __repr__(self) -> str:
        return f"Picture({self.digest.hex()})"

    def pixels(self) -> Image.Image:
        """In RGB, as a viewer shows it on white."""
        if not isinstance(self._source, bytes):
            return self._source
        with self._reading():
            return _as_shown(_open(self._source))

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except OvspecError:
            raise
        except Image.DecompressionBombError:
            raise OvspecError(
                f"{self.name} is over the limit of {MAX_PIXELS:,} pixels; scale it."
            ) from None
        except UnidentifiedImageError:
            raise OvspecError(
                f"{self.name} is damaged or is not an image; give one in {', '.join(_FORMATS)}."
            ) from None
        except Exception as error:  # What a decoder raises depends on where the file breaks.
            raise OvspecError(f"{self.name} is damaged ({summary(error)}); get it again.") from None


def pictures_of(given: Any) -> list[Picture]:
    """From one image, a list of them, or an array [images, height, width, channels]."""
    several = isinstance(given, list | tuple)
    pictures: list[Picture] = []
    for each in given if several else [] if given is None else [given]:
        each = each.data if isinstance(each, ov.Tensor) else each
        for one in each if isinstance(each, np.ndarray) and each.ndim == 4 else [each]:
            if len(pictures) == MAX_PICTURES:
                raise OvspecError(f"There are over {MAX_PICTURES} images; give fewer.")
            pictures.append(_picture(one, f"Image {len(pictures)}"))
    return pictures


def from_data_url(url: str) -> bytes:
    """Nothing is ever fetched."""
    kind, _, data = url.strip().partition(",")
    if not re.fullmatch(r"(?i)data:[^,]{0,200};base64", kind):
        raise OvspecError(
            "An image's URL is never fetched; give the image itself, as data:image/png;base64,..."
        )
    try:  # Encoders differ in their line breaks, alphabets and padding.
        data = "".join(unquote(data).split()).rstrip("=")
        return base64.b64decode(data + "=" * (-len(data) % 4), altchars="-_", validate=True)
    except ValueError:
        raise OvspecError("An image's data URL is not valid base64; encode it again.") from None


def _picture(given: Any, name: str) -> Picture:
    if isinstance(given, Picture):
        return given
    if isinstance(given, str | os.PathLike):
        name, given = os.fspath(given), _read(Path(given).expanduser())
    if isinstance(given, np.ndarray):
        if given.dtype != np.uint8 or given.ndim < 2 or given.shape[2:] not in _CHANNELS:
            raise OvspecError(
                f"{name} is {given.dtype} {list(given.shape)}; give uint8 [height, width, 3]."
            )
        given = Image.fromarray(given[..., 0] if given.shape[2:] == (1,) else given)
    if not isinstance(given, bytes | Image.Image):
        raise OvspecError(
            f"{name} is a {type(given).__name__}; give a Tensor, an array, a Pillow image, "
            "a file's path or its bytes."
        )
    if isinstance(given, bytes) and len(given) > MAX_BYTES:
        raise OvspecError(f"{name} is over the limit of {MAX_BYTES >> 20} MB; scale it.")
    return Picture(given, name)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise OvspecError(
            f"{path!s:.200} cannot be read ({cause}); give the path of an image file."
        ) from None


def _open(data: bytes) -> Image.Image:
    with warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning):
        return Image.open(io.BytesIO(data), formats=_FORMATS)  # Our own limit is lower.


def _as_shown(image: Image.Image) -> Image.Image:
    image = ImageOps.exif_transpose(image)
    if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
        image = Image.fromarray((np.asarray(image).clip(0, 0xFFFF) >> 8).astype(np.uint8))
    elif image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
        image = _by_profile(image, profile)
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image if image.mode == "RGB" else image.convert("RGB")


def _by_profile(image: Image.Image, profile: bytes) -> Image.Image:
    """Inks are far from the ideal ones that `convert` assumes."""
    from PIL import ImageCms

    try:
        screen = ImageCms.createProfile("sRGB")
        inks = ImageCms.getOpenProfile(io.BytesIO(profile))
        return ImageCms.profileToProfile(image, inks, screen, outputMode="RGB") or image
    except ImageCms.PyCMSError:
        return image
