"""SmolVLM and Idefics3, which cut a picture into square tiles and add the whole as one more."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

import numpy as np

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.inputs.vision.family import Family, Layout, RunPart

if TYPE_CHECKING:
    from PIL import Image

_FENCE = "<fake_token_around_image>"


class Idefics(Family):
    token = tag = "<image>"
    resample = 1  # Lanczos

    def __init__(
        self, config: Mapping[str, Any], processing: Mapping[str, Any], max_tokens: int | None
    ) -> None:
        super().__init__(config, processing, max_tokens)
        self._tile = int(processing["max_image_size"]["longest_edge"])
        self._longest = int(processing["size"]["longest_edge"])
        self._patches = self._tile // int(config["vision_config"]["patch_size"])  # along a side
        self._rows = self._patches**2 // int(config.get("scale_factor", 2)) ** 2

    def layout(self, size: tuple[int, int]) -> Layout:
        across, down = self._plan(size)[1]
        whole = f"{_FENCE}<global-img>{self.token}{_FENCE}"
        if across * down == 1:
            return Layout(whole, 1, self._rows)
        lines = (
            "".join(f"{_FENCE}<row_{y + 1}_col_{x + 1}>{self.token}" for x in range(across))
            for y in range(down)
        )
        return Layout("\n".join([*lines, "", whole]), across * down + 1, self._rows)

    def encode(self, image: Image.Image, run: RunPart) -> Floats:
        # One at a time is as quick, and needs a seventeenth of the memory.
        return np.concatenate(
            [
                run("", {"pixel_values": self.normalised(tile)[None], **self.whole_tile()})[0][0]
                for tile in self.tiles(image)
            ]
        )

    def whole_tile(self) -> dict[str, Any]:
        """The encoder's inputs that say that a tile has no padding."""
        side = self._patches
        return {
            "patch_attention_mask": np.ones((1, side, side), bool),
            "patch_position_ids": np.arange(side * side, dtype=np.int64)[None],
        }

    def tiles(self, image: Image.Image) -> list[Image.Image]:
        (scaled, (across, down)), side = self._plan(image.size), self._tile
        image = self.resized(self.resized(image, scaled), (across * side, down * side))
        if across * down == 1:
            return [image]
        corners = [(x * side, y * side) for y in range(down) for x in range(across)]
        parts = [image.crop((x, y, x + side, y + side)) for x, y in corners]
        return [*parts, self.resized(image, (side, side))]

    def _plan(self, size: tuple[int, int]) -> tuple[tuple[int, int], tuple[int, int]]:
        """The size that it is scaled to first, and then its tiles across and down."""
        longest, tile = self._longest, self._tile
        if not self.processing.get("do_image_splitting", True):
            return _fitted(size, longest, even=True), (1, 1)
        while True:
            scaled, along = _fitted(size, longest, even=True), -(-longest // tile)
            width, height = _fitted(scaled, along * tile, even=False)
            across, down = -(-width // tile), -(-height // tile)
            rows = (across * down + 1) * self._rows
            if along == 1 or rows <= (self.max_tokens or rows):
                return scaled, (across, down)
            longest = (along - 1) * tile


def _fitted(size: tuple[int, int], longest: int, *, even: bool) -> tuple[int, int]:
    """In the same proportions, and rounded as the model's own processor does."""
    ratio = size[0] / size[1]
    short = int(longest / ratio if ratio >= 1 else longest * ratio)
    short = max(1, short + (even and short % 2))
    return (longest, short) if ratio >= 1 else (short, longest)
