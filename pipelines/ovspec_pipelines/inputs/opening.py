"""Finds how much of a chat's prompt is its opening: what comes before the user's own words.

That part, which is the system prompt and the tools, is all that the cache on disk keeps by default.
"""

import operator
from collections.abc import Mapping
from itertools import takewhile
from typing import Any

from ovspec_pipelines.inputs.processor import InputProcessor, Tokens, ids_of
from ovspec_pipelines.inputs.vision.processor import Message

_USERS_WORDS = "\U0010fffd"  # a character that no template writes


def opening_tokens(
    processor: InputProcessor,
    prompt: Tokens,
    messages: list[Message],
    variables: Mapping[str, Any] | None = None,
    *,
    effort: str | None = None,
    files: str = "",
) -> int:
    """The arguments are those that `prompt` was rendered from. `files` is a text with which the
    first user's message starts, and which counts as part of the opening."""
    system = list(takewhile(lambda message: message["role"] == "system", messages))
    parts = (
        part for each in system if isinstance(each["content"], list) for part in each["content"]
    )
    if not all(isinstance(part, str) for part in parts):
        return 0
    stand_in = [*system, {"role": "user", "content": files + _USERS_WORDS}]
    variables = {**(variables or {}), "documents": None}  # Those belong to the user's question.
    text = processor.render_chat(stand_in, variables, effort=effort).text
    return shared_tokens(processor, prompt, text.rpartition(_USERS_WORDS)[0], templated=True)


def shared_tokens(processor: InputProcessor, prompt: Tokens, start: str, *, templated: bool) -> int:
    """How many of a prompt's tokens lie within the text that it starts with."""
    ids = processor.text_tokenizer.encode(start, add_special_tokens=not templated)
    return sum(takewhile(bool, map(operator.eq, ids, ids_of(prompt))))
