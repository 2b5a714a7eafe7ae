"""What a family of vision models has to say about a picture."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ovspec_pipelines.core.batch import Floats

if TYPE_CHECKING:
    from PIL import Image

# Runs a part of the encoder, named by what its file adds to the usual name. Gives its outputs.
RunPart = Callable[[str, dict[str, NDArray[Any]]], list[Floats]]


@dataclass(frozen=True)
class Layout:
    """A picture's place in a prompt. It follows from the picture's size alone."""

    text: str  # with the family's token once for each run
    spans: int
    rows: int  # in each
    line: int = 0  # see Run


class Family(ABC):
    token: str  # what a chat template writes for an image, and the placeholder of each of its rows
    tag: str  # what people type for an image, in this family's own terms
    resample: int  # Pillow's filter, by its number, as a processor's config gives it

    def __init__(
        self, config: Mapping[str, Any], processing: Mapping[str, Any], max_tokens: int | None
    ) -> None:
        """`config` is the whole model's, and `processing` its image processor's."""
        self.config, self.processing, self.max_tokens = config, processing, max_tokens

    @abstractmethod
    def layout(self, size: tuple[int, int]) -> Layout:
        """Sizes are a width and then a height."""

    @abstractmethod
    def encode(self, image: Image.Image, run: RunPart) -> Floats:
        """The features of all its runs, end to end."""

    def resized(self, image: Image.Image, size: tuple[int, int]) -> Image.Image:
        return image.resize(size, self.processing.get("resample", self.resample))

    def normalised(self, image: Image.Image) -> Floats:
        """[channels, height, width]"""
        settings, values = self.processing, np.asarray(image, np.float32)
        if settings.get("do_rescale", True):
            values *= np.float32(settings.get("rescale_factor", 1 / 255))
        if settings.get("do_normalize", True):
            values -= np.array(settings["image_mean"], np.float32)
            values /= np.array(settings["image_std"], np.float32)
        return values.transpose(2, 0, 1)
