"""Turns a chat request into a prompt."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from pydantic_core import from_json

from ovspec import OvspecError
from ovspec.server.apis.protocol import ChatBody, Message
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.values import to_json
from ovspec_pipelines.core.json_schema import Schema
from ovspec_pipelines.inputs.input_image import InputImage, from_data_url, load_images
from ovspec_pipelines.inputs.processor import Tokens

Turn = dict[str, Any]
_SCHEMA_NOTE = "\n\nOnce you have the tool results that you need, answer in JSON with this schema: "


def render_prompt(model: Model, body: ChatBody, plan: AnswerPlan) -> tuple[Tokens, AnswerPlan]:
    """Also returns the plan, with the state of the reasoning in which the prompt leaves it."""
    form, effort = model.format, body.reasoning_effort
    tools = [tool.model_dump(exclude={"function": {"strict"}}) for tool in body.offered]
    variables = {"tools": tools or None, **(form.thinking_variables(effort) if effort else {})}
    turns = _turns(body.messages, [] if model.processor.vision else None)
    if plan.tools and plan.schema is not None and not plan.must_call:
        _ask_for(plan.schema, turns)
    rendered = model.processor.render_chat(turns, variables | body.chat_template_kwargs)

    prompt = rendered.text + (form.skip_thinking(rendered.text) if effort == "none" else "")
    if effort == "none" or prompt.rstrip().endswith(form.thinking[1]):
        plan = replace(plan, thinking="off")
    elif prompt.rstrip().endswith(form.thinking[0]):
        plan = replace(plan, thinking="open")
    return model.processor.tokenize(rendered._replace(text=prompt)), plan


def _ask_for(schema: Schema, turns: list[Turn]) -> None:
    """A model that is not told of the schema wants to answer in prose. The grammar forbids that,
    and the model's next choice is to call a tool again, without end."""
    if question := next((turn for turn in reversed(turns) if turn["role"] == "user"), None):
        question["content"].append(_SCHEMA_NOTE + to_json(schema))


def _turns(messages: list[Message], images: list[InputImage] | None) -> list[Turn]:
    """The messages as chat templates expect them."""
    turns, called = [], dict[str | None, str]()
    for number, message in enumerate(messages):
        turn = message.model_dump(exclude_none=True, exclude={"content", "tool_calls"})
        turn["role"] = "system" if message.role == "developer" else message.role
        turn["content"] = _parts(message, f"messages.{number}.content", images)
        for call in message.tool_calls:
            called[call.id] = call.function.name
            function = {"name": call.function.name, "arguments": _decoded(call.function.arguments)}
            turn.setdefault("tool_calls", []).append(
                {"id": call.id, "type": "function", "function": function}
            )
        if message.tool_call_id in called:
            turn.setdefault("name", called[message.tool_call_id])
        turns.append(turn)
    return turns


def _parts(message: Message, param: str, images: list[InputImage] | None) -> list[str | InputImage]:
    """Each image also joins `images`, which is None for a model that takes none."""
    if isinstance(message.content, str):
        return [message.content]
    parts: list[str | InputImage] = []
    for part in message.content:
        if part.type in ("text", "refusal"):
            after_text = bool(parts) and isinstance(parts[-1], str)
            parts.append("\n" * after_text + (part.text or part.refusal))
        elif part.type == "image_url" and images is not None:
            url = part.image_url if isinstance(part.image_url, str) else part.image_url.url
            try:
                images[:] = load_images([*images, from_data_url(url)])
            except OvspecError as error:
                raise ApiError(400, str(error), param=param, code="invalid_image") from None
            parts.append(images[-1])
        else:
            kinds = "text" if images is None else "text and image_url"
            problem = f"This model takes only {kinds}, not {part.type:.40}; leave it out."
            raise ApiError(400, problem, param=param)
    return [part for part in parts if part != ""] or [""]


def _decoded(arguments: str | dict[str, Any]) -> Any:
    """A call that was cut off keeps the arguments that it had."""
    if isinstance(arguments, str):
        with suppress(ValueError):
            return from_json(arguments or "{}", allow_inf_nan=False, allow_partial=True)
    return arguments
