"""Renders chat templates in a sandbox, with the settings and functions of transformers."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from typing import Any, NoReturn

from jinja2 import Template, TemplateError, nodes
from jinja2.ext import Extension, loopcontrols
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.inputs.plain_tools import plainer


def render(source: str, messages: list[dict[str, Any]], variables: Mapping[str, Any]) -> str:
    """Unless `variables` says otherwise, the text ends where the assistant's answer begins."""
    if not source:
        raise OvspecError("This model has no chat template; give it plain text to continue.")
    if not messages:
        raise OvspecError("The chat has no messages; append one.")
    template = _compiled(source)
    defaults = {"tools": None, "documents": None, "add_generation_prompt": True}
    context = {**defaults, **variables, "messages": messages}
    try:
        return template.render(context)
    except Exception as error:  # A template can raise whatever its expressions can.
        with suppress(RecursionError):  # of a schema that is nested without end
            for tools in plainer(context["tools"]) if isinstance(context["tools"], list) else ():
                with suppress(Exception):
                    return template.render(context | {"tools": tools})
        raise OvspecError(
            f"The model's chat template refused the messages ({_reason(error)}); "
            "check their roles and fields."
        ) from None


@lru_cache(8)
def _compiled(source: str) -> Template:
    sandbox = ImmutableSandboxedEnvironment(
        trim_blocks=True, lstrip_blocks=True, extensions=[_GenerationTag, loopcontrols]
    )
    sandbox.filters["tojson"] = _to_json
    sandbox.globals["raise_exception"] = _raise_exception
    sandbox.globals["strftime_now"] = lambda pattern: datetime.now().strftime(pattern)
    try:
        return sandbox.from_string(source.removeprefix("\N{BYTE ORDER MARK}"))
    except (TemplateError, SyntaxError, RecursionError) as error:
        raise OvspecError(
            f"The model's chat template is not valid Jinja ({_reason(error)}); correct it."
        ) from None


class _GenerationTag(Extension):
    """`{% generation %}` marks the assistant's text for training, and changes nothing here."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> nodes.Node:
        line = next(parser.stream).lineno
        body = parser.parse_statements(("name:endgeneration",), drop_needle=True)
        return nodes.Scope(body, lineno=line)


def _to_json(
    value: Any,
    ensure_ascii: bool = False,
    indent: int | None = None,
    separators: tuple[str, str] | None = None,
    sort_keys: bool = False,
) -> str:
    """Jinja's own filter sorts keys and escapes HTML."""
    return json.dumps(
        value, ensure_ascii=ensure_ascii, indent=indent, separators=separators, sort_keys=sort_keys
    )


def _raise_exception(message: str) -> NoReturn:
    raise TemplateError(message)


def _reason(error: Exception) -> str:
    return " ".join(str(error).split())[:300].rstrip(".") or type(error).__name__
