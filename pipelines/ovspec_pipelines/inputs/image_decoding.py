"""Decodes images with Pillow, which a plain install lacks."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from numpy.typing import NDArray
from PIL import ExifTags, Image, ImageOps, UnidentifiedImageError

from ovspec_conversion.storage.errors import OvspecError, summary

Source = bytes | NDArray[np.uint8] | Image.Image

MAX_PIXELS = 1 << 26
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF")  # Some of the others run programs.
_ON_THEIR_SIDES = (5, 6, 7, 8)  # EXIF orientations


def shown_size(file: bytes, name: str) -> tuple[int, int]:
    """From the header alone."""
    with _opened(file, name) as image:
        turned = image.getexif().get(ExifTags.Base.Orientation) in _ON_THEIR_SIDES
        # Pillow gives a TIFF's size as it is shown, and any other's as it is stored.
        return (image.height, image.width) if turned and image.format != "TIFF" else image.size


def shown(source: Source, name: str) -> Image.Image:
    """A copy in RGB, as a viewer shows it on white."""
    with _opened(source, name) as image:
        image = ImageOps.exif_transpose(image)
        if image.mode.startswith("I"):  # 16 bits, which `convert` would clip
            image = Image.fromarray((np.asarray(image).clip(0, 0xFFFF) >> 8).astype(np.uint8))
        elif image.mode == "CMYK" and (profile := image.info.get("icc_profile")):
            image = _by_profile(image, profile)
        if image.has_transparency_data:
            white = Image.new("RGBA", image.size, "white")
            image = Image.alpha_composite(white, image.convert("RGBA"))
        return image if image.mode == "RGB" else image.convert("RGB")


@contextmanager
def _opened(source: Source, name: str) -> Iterator[Image.Image]:
    """Whatever goes wrong while it is open is put down to the image."""
    try:
        image = _open(source)
        if not 0 < image.width * image.height <= MAX_PIXELS:
            raise OvspecError(
                f"{name} is {image.width} by {image.height}, and the limit is 1 to "
                f"{MAX_PIXELS:,} pixels; scale it."
            )
        yield image
    except OvspecError:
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
