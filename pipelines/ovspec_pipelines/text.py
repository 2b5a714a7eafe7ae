"""A model folder's tokenizer and default settings, and prompts as tokens."""

from pathlib import Path
from typing import Any

import numpy as np
import openvino as ov
from openvino_genai import ChatHistory, TokenizedInputs, Tokenizer

from ovspec_conversion.errors import OvspecError, summary
from ovspec_pipelines.config import GenerationConfig

# No token is this long, so a text with more characters for each token of context cannot fit.
_MAX_TOKEN_CHARACTERS = 128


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
        return Tokenizer(folder)
    except RuntimeError:
        raise problem from None


def read_defaults(folder: Path, tokenizer: Tokenizer) -> GenerationConfig:
    path = folder / "generation_config.json"
    config = GenerationConfig(path if path.exists() else None)
    if config.eos_token_id == -1:
        config.eos_token_id = tokenizer.get_eos_token_id()
    return config


def encode(tokenizer: Tokenizer, prompt: Any, templated: bool, context: int) -> list[int]:
    """A string or a ChatHistory. A string is one user message if `templated` and the model can."""
    if isinstance(prompt, str):
        _check_text(prompt, context)
        if not (templated and tokenizer.chat_template):
            return _ids(tokenizer.encode(prompt, add_special_tokens=True))
        prompt = ChatHistory([{"role": "user", "content": prompt}])
    if not tokenizer.chat_template:
        raise OvspecError("This model has no chat template; give it plain text to continue.")
    if not prompt.get_messages():
        raise OvspecError("The chat has no messages; append one.")
    try:
        text = tokenizer.apply_chat_template(prompt, add_generation_prompt=True)
    except RuntimeError as error:
        raise OvspecError(
            f"The model's chat template refused the messages ({summary(error)}); check their roles."
        ) from None
    _check_text(text, context)
    return _ids(tokenizer.encode(text, add_special_tokens=False))


def token_rows(inputs: Any, vocab_size: int) -> list[list[int]]:
    """The prompts in a tensor [batch, tokens] or in TokenizedInputs, without their padding."""
    tokenized = isinstance(inputs, TokenizedInputs)
    ids = (inputs.input_ids if tokenized else inputs).data
    if ids.ndim != 2 or ids.dtype.kind not in "iu":
        raise OvspecError(
            f"Token ids must be integers [batch, tokens], not {ids.dtype} {list(ids.shape)}."
        )
    mask = inputs.attention_mask.data != 0 if tokenized else np.ones(ids.shape, bool)
    outside = ids[mask & ((ids < 0) | (ids >= vocab_size))]
    if outside.size:
        raise OvspecError(f"The token id {outside[0]} is not from 0 to {vocab_size - 1}.")
    return [row[real].tolist() for row, real in zip(ids, mask, strict=True)]


def is_tokens(inputs: object) -> bool:
    return isinstance(inputs, ov.Tensor | TokenizedInputs)


def _check_text(text: str, context: int) -> None:
    if not text:
        raise OvspecError("The prompt is empty; give some text.")
    if len(text) > context * _MAX_TOKEN_CHARACTERS:
        raise OvspecError(
            f"The prompt has {len(text)} characters and the model holds {context} tokens; "
            "shorten it."
        )
    try:
        text.encode()
    except UnicodeEncodeError as error:
        raise OvspecError(
            f"The prompt is not valid Unicode at character {error.start}; give it as UTF-8."
        ) from None


def _ids(encoded: TokenizedInputs) -> list[int]:
    return list(encoded.input_ids.data[0].tolist())
