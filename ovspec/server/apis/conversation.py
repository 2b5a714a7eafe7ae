"""A chat request to a prompt."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from pydantic_core import from_json

from ovspec import ChatHistory, OvspecError
from ovspec.server.apis.protocol import ChatBody, Function, Message, Tool
from ovspec.server.apis.sampling import schema_of
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec.server.parsers.output_parser import State
from ovspec_pipelines.inputs.input_image import InputImage, from_data_url, load_images
from ovspec_pipelines.inputs.processor import Tokens
from ovspec_pipelines.inputs.vision.processor import MARK

Turn = dict[str, Any]
_TOOLS_NOTE = (
    "You may call these tools:\n{}\nTo call one, write "
    '<tool_call>{{"name": its name, "arguments": an object}}</tool_call>'
)
_LOCAL_REFERENCE = re.compile(r"^#(?=/|$)")


@dataclass(frozen=True)
class RenderedPrompt:
    tokens: Tokens
    schema: dict[str, Any] | None  # that the answer must follow
    tools: set[str]  # that it may call
    state: State  # in which it starts


def render_prompt(model: Model, body: ChatBody) -> RenderedPrompt:
    forced, form = _forced(body), model.format
    offered = [] if body.tool_choice == "none" else body.tools
    images = list[InputImage]() if model.processor.vision else None
    turns, tools = _turns(body.messages, images), [tool.model_dump() for tool in offered]
    if "tools" not in model.template:
        turns, tools = _in_plain_text(turns, tools), []
    history, waiting = ChatHistory(), iter(images or ())
    if tools:
        history.set_tools(tools)
    if body.chat_template_kwargs:
        history.set_extra_context(body.chat_template_kwargs)
    rendered = model.processor.render_chat([_with_images(t, waiting) for t in turns], history)
    prompt = rendered.text

    schema, names = schema_of(body), {tool.function.name for tool in offered}
    state: State = "thinking" if prompt.rstrip().endswith(form.thinking[0]) else "start"
    if forced or schema is not None:  # The grammar applies from the first token on.
        prompt += f"{form.thinking[1]}\n\n" if state == "thinking" else ""
        state = "content"
    if forced:
        start, key = form.forced
        prompt, schema, state = prompt + start, _call_schema(forced, key), "forced call"
    elif schema is not None:
        names = set()
    return RenderedPrompt(
        model.processor.tokenize(rendered._replace(text=prompt)), schema, names, state
    )


def _forced(body: ChatBody) -> list[Function]:
    """The tools of which the answer must call one."""
    choice, functions = body.tool_choice, [tool.function for tool in body.tools]
    if isinstance(choice, Tool):
        functions = [each for each in functions if each.name == choice.function.name]
    elif choice != "required":
        return []
    if not functions:
        raise ApiError(
            400, "tool_choice needs a tool that is not in tools; add it.", param="tool_choice"
        )
    return functions


def _call_schema(functions: list[Function], key: str) -> dict[str, Any]:
    def moved(value: Any, place: str) -> Any:
        """A tool's references are to its own schema, which is no longer the whole."""
        if isinstance(value, list):
            return [moved(each, place) for each in value]
        if not isinstance(value, dict):
            return value
        return {
            name: _LOCAL_REFERENCE.sub(place, each)
            if name == "$ref" and isinstance(each, str)
            else moved(each, place)
            for name, each in value.items()
        }

    calls = []
    for number, function in enumerate(functions):
        arguments = {
            "type": "object",
            "additionalProperties": "properties" not in function.parameters,
        }
        arguments |= moved(function.parameters, f"#/anyOf/{number}/properties/{key}")
        properties = {"name": {"const": function.name}, key: arguments}
        calls.append(
            {
                "type": "object",
                "properties": properties,
                "required": list(properties),
                "additionalProperties": False,
            }
        )
    return {"anyOf": calls}


def _turns(messages: list[Message], images: list[InputImage] | None) -> list[Turn]:
    """As chat templates expect them."""
    turns, called = [], dict[str | None, str]()
    for number, message in enumerate(messages):
        turn = message.model_dump(exclude_none=True, exclude={"tool_calls"})
        turn["role"] = "system" if message.role == "developer" else message.role
        turn["content"] = _text_of(message, f"messages.{number}.content", images)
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


def _text_of(message: Message, param: str, images: list[InputImage] | None) -> str:
    """With MARK for each image, which joins `images`. With None, the model takes none."""
    if isinstance(message.content, str):
        return message.content
    whole, joiner = "", ""
    for part in message.content:
        if part.type in ("text", "refusal"):
            whole, joiner = whole + joiner + (part.text or part.refusal), "\n"
        elif part.type == "image_url" and images is not None:
            url = part.image_url if isinstance(part.image_url, str) else part.image_url.url
            try:
                images[:] = load_images([*images, from_data_url(url)])
            except OvspecError as error:
                raise ApiError(400, str(error), param=param, code="invalid_image") from None
            whole, joiner = whole + MARK, ""
        else:
            kinds = "text" if images is None else "text and image_url"
            problem = f"This model takes only {kinds}, not {part.type:.40}; leave it out."
            raise ApiError(400, problem, param=param)
    return whole


def _with_images(turn: Turn, images: Iterator[InputImage]) -> Turn:
    parts = re.split(f"({MARK})", turn["content"])
    return turn | {"content": [next(images) if p == MARK else p for p in parts if p] or [""]}


def _decoded(arguments: str | dict[str, Any]) -> Any:
    if isinstance(arguments, str):
        with suppress(ValueError):
            return from_json(arguments or "{}", allow_inf_nan=False)
    return arguments


def _in_plain_text(turns: list[Turn], tools: list[Turn]) -> list[Turn]:
    """For a template that would drop the tools and the calls without a word."""
    plain: list[Turn] = []
    for turn in turns:
        role, content = turn["role"], turn["content"]
        for call in turn.get("tool_calls", ()):
            content += f"<tool_call>{json.dumps(call['function'], ensure_ascii=False)}</tool_call>"
        if role == "tool":
            role, content = "user", f"<tool_response>{content}</tool_response>"
            if plain and plain[-1]["role"] == "user":  # Many templates want the roles to alternate.
                content = plain.pop()["content"] + "\n" + content
        plain.append({"role": role, "content": content})
    if tools:
        note = _TOOLS_NOTE.format(
            "\n".join(json.dumps(t["function"], ensure_ascii=False) for t in tools)
        )
        system = [plain.pop(0)["content"]] if plain[0]["role"] == "system" else []
        plain.insert(0, {"role": "system", "content": "\n\n".join([*system, note])})
    return plain
