"""The engines in a benchmark, each with the settings to try."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from ovspec_pipelines.inputs.input_image import InputImage

Options = dict[str, Any]
OUR_PLAIN, GENAI_PLAIN = "ovspec, plain", "GenAI, plain"
GENAI_F32 = "GenAI, plain, f32"


@dataclass(frozen=True)
class Question:
    """A text model is given `tokens`; a vision model, `text` and `images`."""

    tokens: list[int]
    text: str = ""
    images: list[InputImage] = field(default_factory=list)


@dataclass(frozen=True)
class Answer:
    """For several prompts at once, the answers are concatenated and all time counts as decoding."""

    tokens: list[int]
    passes: int  # of the target, after prefill
    first_token_seconds: float
    decode_seconds: float
    python_seconds: float | None = None  # the part of decode_seconds spent in Python; ovspec only
    text: str | None = None  # set for a vision model, whose token ids are placeholders


Answerer = Callable[[list[Question], Options], Answer]


class Backend(Protocol):
    """One engine with one model. It is pickled and loaded in a worker process."""

    @property
    def variants(self) -> dict[str, Options]:
        """The generation settings to try, by the name of their row in the report."""

    def load(self) -> Answerer: ...


@dataclass(frozen=True)
class Setup:
    """The settings that all backends share."""

    target: Path
    head: Path | None
    device: str = "CPU"
    max_new_tokens: int = 128
    temperature: float = 0.0
    requests: int = 1  # at once
    gguf: Path | None = None  # llama.cpp's model, if it is not to be made from the target
    useless_head: bool = False  # whether to add a row for a head that is never right
    max_image_tokens: int | None = None
    no_think: bool = False  # whether a model that can reason first is told not to


class Absent(Exception):
    """A peer cannot run. The message says why, and what to do."""
