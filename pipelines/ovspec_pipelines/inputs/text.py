"""A model folder's GenAI tokenizer and default settings, and the checks on a prompt."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
import openvino as ov
from openvino_genai import ChatHistory, TokenizedInputs, Tokenizer

from ovspec_conversion.storage.errors import ContextLengthError, OvspecError
from ovspec_pipelines.core.config import GenerationConfig, end_tokens
from ovspec_pipelines.inputs.input_image import InputImage

# No token is this long, so a text with more characters for each token of context cannot fit.
_MAX_TOKEN_CHARACTERS = 128
LONG_TEXT = 1 << 19  # characters, past which tokenising a text whole takes much memory


class Rendered(NamedTuple):
    text: str
    templated: bool  # If so, the text has its special tokens and the tokenizer adds none.
    images: Sequence[InputImage] = ()  # one for each image mark in the text
    thinking: Literal["open", "optional", "off"] = (
        "off"  # as the text leaves the answer's reasoning
    )


def read_tokenizer(folder: Path) -> Tokenizer:
    problem = OvspecError(
        f"The tokenizer in {folder} (openvino_tokenizer and openvino_detokenizer) is missing or "
        "truncated; convert the model again from a checkpoint that has its tokenizer."
    )
    if not all(
        (folder / f"openvino_{part}.xml").is_file() for part in ("tokenizer", "detokenizer")
    ):
        raise problem
    try:
        return Tokenizer(folder, ENABLE_MMAP=False)  # Its own copy, whatever becomes of the files.
    except RuntimeError:
        raise problem from None


def read_defaults(folder: Path, tokenizer: Tokenizer) -> GenerationConfig:
    path = folder / "generation_config.json"
    config = GenerationConfig(path if path.exists() else None)
    end = tokenizer.get_eos_token_id()
    if config.eos_token_id == -1:
        config.eos_token_id = end
    elif end not in (-1, *end_tokens(config)):  # Fine-tunes often update only one of the two.
        config.stop_token_ids = end_tokens(config) | {end}
    return config


def is_chat(inputs: object) -> bool:
    """Whether it is a list of messages."""
    return isinstance(inputs, list | tuple) and {type(each) for each in inputs} == {dict}


def history_of(messages: Sequence[dict[str, Any]]) -> ChatHistory:
    for number, message in enumerate(messages):
        if not isinstance(message.get("role"), str):
            raise OvspecError(f"Message {number} has no role; give it one, such as 'user'.")
    try:
        return ChatHistory(list(messages))
    except (TypeError, RuntimeError):
        raise OvspecError(
            "A message holds something other than text, numbers, lists and dicts; "
            "give any images in `images`."
        ) from None


def is_tokens(inputs: object) -> bool:
    return isinstance(inputs, ov.Tensor | TokenizedInputs)


def token_rows(inputs: Any) -> list[list[int]]:
    """The prompts in a tensor [batch, tokens] or in TokenizedInputs, without their padding."""
    tokenized = isinstance(inputs, TokenizedInputs)
    ids = np.atleast_2d((inputs.input_ids if tokenized else inputs).data)
    mask = np.atleast_2d(inputs.attention_mask.data) != 0 if tokenized else np.ones(ids.shape, bool)
    if ids.ndim != 2 or ids.dtype.kind not in "iu" or mask.shape != ids.shape:
        raise OvspecError(
            f"The token ids are {ids.dtype} {list(ids.shape)}; "
            "give integers [batch, tokens], and any mask in the same shape."
        )
    return [row[real].tolist() for row, real in zip(ids, mask, strict=True)]


def check_ids(ids: list[int], vocab_size: int) -> None:
    for token in ids:
        if not 0 <= token < vocab_size:
            raise OvspecError(
                f"Token id {token} is not from 0 to {vocab_size - 1}; use the model's tokenizer."
            )


def check_length(tokens: int, context: int) -> None:
    if tokens >= context:
        raise ContextLengthError(
            f"The prompt has {tokens} tokens or more and the model and its cache hold {context}, "
            "answer included; shorten it.",
            tokens,
            context,
        )


def check_text(text: str, context: int | None = None) -> None:
    if not text:
        raise OvspecError("The prompt is empty; give some text.")
    if context and len(text) > context * _MAX_TOKEN_CHARACTERS:
        raise ContextLengthError(
            f"The prompt has {len(text)} characters and the model holds {context} tokens; "
            "shorten it.",
            len(text) // _MAX_TOKEN_CHARACTERS,
            context,
        )
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise OvspecError(
            f"The prompt is not valid Unicode at character {error.start}; give it as UTF-8."
        ) from None
