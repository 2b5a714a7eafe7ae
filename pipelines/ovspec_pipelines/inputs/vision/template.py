"""Renders a vision model's chat template. GenAI's renderer cannot run SmolVLM's."""

import json
from datetime import datetime
from functools import lru_cache
from typing import Any, NoReturn

from jinja2 import Template, TemplateError
from jinja2.sandbox import ImmutableSandboxedEnvironment
from openvino_genai import ChatHistory, Tokenizer

from ovspec_pipelines.inputs import text


def render(tokenizer: Tokenizer, messages: list[dict[str, Any]], like: ChatHistory | None) -> str:
    """The tools and the extra context are those of `like`."""
    text.check_chat(tokenizer, messages)
    names = {"bos_token": tokenizer.get_bos_token(), "eos_token": tokenizer.get_eos_token()}
    if like is not None:
        names |= {"tools": like.get_tools() or None, **like.get_extra_context()}
    names |= {"messages": messages, "add_generation_prompt": True}
    try:
        return _compiled(tokenizer.get_original_chat_template()).render(names)
    except Exception as error:  # A template can raise whatever its expressions can.
        raise text.refused_by_template(error) from None


@lru_cache(8)
def _compiled(source: str) -> Template:
    """With the settings and the few functions that templates are written for."""

    def refuse(message: str) -> NoReturn:
        raise TemplateError(message)

    def to_json(value: Any, ensure_ascii: bool = False, **options: Any) -> str:
        return json.dumps(value, ensure_ascii=ensure_ascii, **options)

    sandbox = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=["jinja2.ext.loopcontrols"]
    )
    sandbox.filters["tojson"] = to_json
    sandbox.globals["raise_exception"] = refuse
    sandbox.globals["strftime_now"] = lambda pattern: datetime.now().strftime(pattern)
    return sandbox.from_string(source)
