"""Pictures as people have them: files, bytes, Pillow images, arrays and tensors."""

from __future__ import annotations

import base64
import hashlib
import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any
from urllib.parse import unquote

import numpy as np
import openvino as ov

from ovspec_conversion.storage.errors import OvspecError, require

if TYPE_CHECKING:
    from PIL import Image

    from ovspec_pipelines.inputs.image_decoding import Source

MAX_BYTES, MAX_IMAGES = 64 << 20, 256
_CHANNELS = ((), (1,), (3,), (4,))


class InputImage:
    """Making one reads no more of a file than its header, so it is quick whatever the file says."""

    def __init__(self, source: Source, name: str = "The image") -> None:
        require("PIL", extra="vision", to="read an image")
        from ovspec_pipelines.inputs import image_decoding

        self.name = name
        if isinstance(source, bytes):
            self._source: bytes | Image.Image = source
            self.size = image_decoding.shown_size(source, name)
            self.digest = hashlib.sha256(source).digest()
        else:  # A copy, which the caller's later changes cannot reach.
            self._source = image = image_decoding.shown(source, name)
            self.size = image.size
            self.digest = hashlib.sha256(b"%d %d " % image.size + image.tobytes()).digest()

    def __repr__(self) -> str:
        """Frozen: an unfinished training run is found again by a hash of this text."""
        return f"Picture({self.digest.hex()})"

    def pixels(self) -> Image.Image:
        """In RGB, as a viewer shows it on white."""
        from ovspec_pipelines.inputs import image_decoding

        source = self._source
        return image_decoding.shown(source, self.name) if isinstance(source, bytes) else source


def is_image(value: object) -> bool:
    """In any of its forms. Nobody has a Pillow image before Pillow is imported."""
    pillow = sys.modules.get("PIL.Image")
    forms = (
        ov.Tensor,
        np.ndarray,
        InputImage,
        str,
        bytes,
        os.PathLike,
        getattr(pillow, "Image", ()),  # Another thread may be halfway through importing it.
    )
    return isinstance(value, forms)


def load_images(given: Any) -> list[InputImage]:
    """From one image, a list of them, or an array [images, height, width, channels]."""
    several = isinstance(given, list | tuple)
    images: list[InputImage] = []
    for each in given if several else [] if given is None else [given]:
        each = each.data if isinstance(each, ov.Tensor) else each
        for one in each if isinstance(each, np.ndarray) and each.ndim == 4 else [each]:
            if len(images) == MAX_IMAGES:
                raise OvspecError(f"There are over {MAX_IMAGES} images; give fewer.")
            images.append(_image(one, f"Image {len(images)}"))
    return images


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


def _image(given: Any, name: str) -> InputImage:
    if isinstance(given, InputImage):
        return given
    if isinstance(given, str | os.PathLike):
        name, given = os.fspath(given), _read(Path(given).expanduser())
    if isinstance(given, np.ndarray) and (
        given.dtype != np.uint8 or given.ndim < 2 or given.shape[2:] not in _CHANNELS
    ):
        raise OvspecError(
            f"{name} is {given.dtype} {list(given.shape)}; give uint8 [height, width, 3]."
        )
    if not is_image(given):
        raise OvspecError(
            f"{name} is a {type(given).__name__}; give a Tensor, an array, a Pillow image, "
            "a file's path or its bytes."
        )
    if isinstance(given, bytes) and len(given) > MAX_BYTES:
        raise OvspecError(f"{name} is over the limit of {MAX_BYTES >> 20} MB; scale it.")
    return InputImage(given, name)


def _read(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or error
        raise OvspecError(
            f"{path!s:.200} cannot be read ({cause}); give the path of an image file."
        ) from None
