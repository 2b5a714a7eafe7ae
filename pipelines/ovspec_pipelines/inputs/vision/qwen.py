"""Qwen2.5-VL and Qwen3-VL, which take a picture at about its own size, as one grid of patches."""

from __future__ import annotations

from collections.abc import Mapping
from math import ceil, floor, isqrt, sqrt
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ovspec_pipelines.core.batch import Floats
from ovspec_pipelines.inputs.vision.family import Family, Layout, RunPart

if TYPE_CHECKING:
    from PIL import Image

# The exported encoder's masks grow with the square of this, and are then 1 GB each.
_USUAL_MAX_TOKENS = 4096
_THETA = 10_000.0


class _Qwen(Family):
    token, tag = "<|image_pad|>", "<|vision_start|><|image_pad|><|vision_end|>"
    resample = 3  # bicubic

    def __init__(
        self, config: Mapping[str, Any], processing: Mapping[str, Any], max_tokens: int | None
    ) -> None:
        super().__init__(config, processing, max_tokens)
        self.vision = config["vision_config"]
        self.patch, self.merge = int(processing["patch_size"]), int(processing["merge_size"])
        self._frames = int(processing["temporal_patch_size"])
        self._side, size = self.patch * self.merge, processing.get("size") or {}
        most = (max_tokens or _USUAL_MAX_TOKENS) * self._side**2
        self._most = min(most, int(processing.get("max_pixels") or size["longest_edge"]))
        self._least = min(self._most, int(processing.get("min_pixels") or size["shortest_edge"]))

    def layout(self, size: tuple[int, int]) -> Layout:
        across, down = self._grid(size)
        return Layout(self.token, 1, across * down, across)

    def _grid(self, size: tuple[int, int]) -> tuple[int, int]:
        """In tokens, and rounded as the model's own processor does."""
        side, area = self._side, size[0] * size[1]
        across, down = (round(length / side) for length in size)
        if across * down * side**2 > self._most:
            across, down = (max(1, floor(n / sqrt(area / self._most) / side)) for n in size)
        elif across * down * side**2 < self._least:
            across, down = (ceil(n * sqrt(self._least / area) / side) for n in size)
        # A thin strip is squeezed, since its short side cannot shrink.
        most = self._most // side**2
        return min(across, most // min(down, across, most)), min(
            down, most // min(down, across, most)
        )

    def patches(self, image: Image.Image, run: RunPart) -> tuple[Floats, NDArray[np.int64]]:
        """Each patch's first embedding, and its row and column. Those of one token are together."""
        (across, down), merge, patch = self._grid(image.size), self.merge, self.patch
        values = self.normalised(self.resized(image, (across * self._side, down * self._side)))
        values = values.reshape(3, down, merge, patch, across, merge, patch)
        values = values.transpose(1, 4, 2, 5, 0, 3, 6).reshape(-1, 3, 1, patch**2)
        film = values.repeat(self._frames, 2).reshape(len(values), -1)  # The same in each frame.
        y, x, dy, dx = np.indices((down, across, merge, merge)).reshape(4, -1)
        return run("", {"hidden_states": film})[0], np.stack([y * merge + dy, x * merge + dx], 1)

    def merger_inputs(self, states: Floats, places: NDArray[np.int64]) -> dict[str, NDArray[Any]]:
        pairs = states.shape[1] // int(self.vision["num_heads"]) // 4
        rates = (_THETA ** -(np.arange(pairs) / pairs)).astype(np.float32)
        return {
            "hidden_states": states,
            "rotary_pos_emb": (places[..., None].astype(np.float32) * rates).reshape(
                len(states), -1
            ),
            "attention_mask": np.zeros((1, len(states), len(states)), np.float32),
        }


class Qwen25(_Qwen):
    def encode(self, image: Image.Image, run: RunPart) -> Floats:
        states, places = self.patches(image, run)
        # Most layers attend within square windows, and want each window's tokens together.
        y, x = (places // (int(self.vision.get("window_size", 112)) // self.patch)).T
        windows = y * (x.max() + 1) + x
        order, windows = windows[:: self.merge**2].argsort(kind="stable"), np.sort(windows)
        mask = np.where(windows[:, None] == windows, np.float32(0), np.float32(-np.inf))
        inputs = {"window_index": order, "window_attention_mask": mask[None]}
        return run("_merger", self.merger_inputs(states, places) | inputs)[0]


class Qwen3(_Qwen):
    def encode(self, image: Image.Image, run: RunPart) -> Floats:
        states, places = self.patches(image, run)
        # The learnt positions are a square, which is stretched over the picture.
        side = isqrt(int(self.vision.get("num_position_embeddings", 2304)))
        exact = (places * (side - 1) / places.max(0).clip(1)).astype(np.float32)
        before = exact.astype(np.int64)
        corners = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])[:, None]
        cells = (before + corners).clip(max=side - 1) @ [side, 1]
        shares = np.where(corners, exact - before, 1 - (exact - before)).prod(2, keepdims=True)
        states += (run("_pos", {"input": cells})[0] * shares).sum(0)
        embeddings, deeper = run("_merger", self.merger_inputs(states, places))
        return np.concatenate([embeddings, *deeper], axis=1)
