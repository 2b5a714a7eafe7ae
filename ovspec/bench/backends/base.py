"""The engines in a benchmark, each with the settings to try."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Protocol

from ovspec_pipelines.inputs.input_image import InputImage

Options = dict[str, Any]
OUR_PLAIN, GENAI_PLAIN = "ovspec, plain", "GenAI, plain"


@dataclass(frozen=True)
class Question:
    """A text model is given the tokens, and a vision model the rest."""

    tokens: list[int]
    text: str = ""
    images: list[InputImage] = field(default_factory=list)


@dataclass(frozen=True)
class Answer:
    """To several prompts at once, it is their answers end to end, and all the time is decoding."""

    tokens: list[int]
    passes: int  # of the target, after prefill
    first_token_seconds: float
    decode_seconds: float
    python_seconds: float | None = None  # of those; only ovspec reports it
    text: str | None = None  # a vision model's, whose tokens are only counted


Answerer = Callable[[list[Question], Options], Answer]


class Backend(Protocol):
    """One loaded model. It is sent to a process of its own."""

    @property
    def variants(self) -> dict[str, Options]:
        """By the name of its row in the report."""

    def load(self) -> Answerer: ...


@dataclass(frozen=True)
class Setup:
    """What is the same for all of them."""

    target: Path
    head: Path | None
    device: str = "CPU"
    max_new_tokens: int = 128
    temperature: float = 0.0
    requests: int = 1  # at once
    gguf: Path | None = None  # llama.cpp's model, if it is not to be made from the target
    useless_head: bool = False  # whether to try one as well
    max_image_tokens: int | None = None


class Absent(Exception):
    """Why a peer cannot run, and what to do about it."""
