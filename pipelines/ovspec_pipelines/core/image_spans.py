"""A sequence's images as the engine sees them: spans of rows whose embeddings are given."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True)
class ImageSpan:
    start: int  # the position of the first row in the sequence
    # [rows, _]: the embedding, followed by what each early layer adds
    features: NDArray[np.float32]
    key: bytes  # equal only for equal features
    # The image's width in rows, if RoPE has axes for time, height and width; otherwise 0.
    line: int = 0

    @property
    def end(self) -> int:
        return self.start + len(self.features)


class ImageSpans:
    def __init__(self, prompt: Sequence[int], spans: Sequence[ImageSpan]) -> None:
        """`spans` are in order, and there is at least one."""
        self.spans, self.end = spans, spans[-1].end
        self._identity = list(prompt[: self.end])
        self._rope_positions = np.tile(np.arange(self.end), (3, 1))
        # How far RoPE positions lag behind: an image uses only as many as its longer side has rows.
        self._lag = 0
        for span in spans:
            count = len(span.features)
            # The stand-in ids are negative, so that they never equal a real token.
            noise = np.frombuffer(hashlib.shake_128(span.key).digest(8 * count), np.int64)
            self._identity[span.start : span.end] = (noise | np.int64(-(2**63))).tolist()
            if span.line:
                grid = np.stack(
                    [np.zeros(count, np.int64), *np.divmod(np.arange(count), span.line)]
                )
                saved = count - int(grid.max()) - 1
                self._rope_positions[:, span.start : span.end] = span.start - self._lag + grid
                self._rope_positions[:, span.end :] -= saved
                self._lag += saved

    def identify(self, tokens: list[int]) -> list[int]:
        """The tokens for prefix-cache keys: each image's rows get ids derived from its content."""
        return self._identity + tokens[self.end :]

    def rope_positions(self, positions: NDArray[np.int64]) -> NDArray[np.int64]:
        """Maps positions in the sequence to RoPE positions in time, height and width, [3, rows]."""
        early = self._rope_positions[:, np.minimum(positions, self.end - 1)]
        return np.where(positions < self.end, early, positions - self._lag)

    def within(self, start: int, end: int) -> list[tuple[slice, NDArray[np.float32]]]:
        """The image rows from `start` to `end`: each as a slice of that range, with its
        features."""
        parts = []
        for span in self.spans if start < self.end else ():
            if (first := max(start, span.start)) < (last := min(end, span.end)):
                features = span.features[first - span.start : last - span.start]
                parts.append((slice(first - start, last - start), features))
        return parts
