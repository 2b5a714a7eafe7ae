"""A request to /v1/responses, and its translation into a chat."""

import re
from collections.abc import Iterator
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from ovspec.server.apis.protocol import (
    ChatBody,
    Effort,
    Sampling,
    TemplateArguments,
    free_text_function,
    left_out,
)
from ovspec.server.apis.replies import Json
from ovspec.server.apis.responses.store import TenantResponses
from ovspec.server.apis.validation import (
    MAX_TOOLS,
    JsonSchema,
    ToolName,
    WireModel,
    items,
    note_ignored,
)
from ovspec.server.errors import ApiError
from ovspec_pipelines.chat.values import to_json

_TEXT_PARTS = ("input_text", "output_text", "text", "refusal")
_CALLS = ("function_call", "custom_tool_call")
_ADDING_TOOLS = ("tool_search_output", "additional_tools")
_HOSTED = re.compile(r".*_call(_output)?|mcp_.*|program(_output)?")


class Part(WireModel):
    type: str
    text: str = ""
    refusal: str = ""
    image_url: str = ""
    filename: str = ""


Parts = Annotated[list[Part], items()]


class SingleTool(WireModel):
    type: str
    name: ToolName | None = None
    description: str = ""
    parameters: JsonSchema | None = None
    strict: bool | None = None
    format: dict[str, Any] = {}  # of a custom tool's text


class Tool(SingleTool):
    tools: Annotated[list[SingleTool], items(MAX_TOOLS)] = []  # of a namespace


class Item(WireModel):
    """The fields of every kind of item."""

    type: str = "message"
    id: str = ""
    role: Literal["system", "developer", "user", "assistant"] | None = None
    content: str | Parts = ""
    summary: Parts = []
    call_id: str = ""
    namespace: str = ""
    name: str = ""
    arguments: str | dict[str, Any] = "{}"
    input: str = ""
    output: str | Parts | Any = Field(default="", union_mode="left_to_right")
    tools: Annotated[list[Tool], items(MAX_TOOLS)] = []  # that a search found, or that are added

    @property
    def is_reference(self) -> bool:
        return self.type == "item_reference" or self.model_fields_set == {"id"}


Items = Annotated[list[Item], items()]


class History(WireModel):
    input: Items


class NamedTool(WireModel):
    type: str
    namespace: str = ""
    name: str = ""


class ToolChoice(NamedTool):
    mode: Literal["auto", "required"] = "auto"
    tools: Annotated[list[NamedTool], items(MAX_TOOLS)] = []


class Format(WireModel):
    type: Literal["text", "json_object", "json_schema"] = "text"
    name: str = ""
    schema_: JsonSchema = Field(default={}, alias="schema")
    strict: bool | None = None


class TextOptions(WireModel):
    format: Format = Format()


class Reasoning(WireModel):
    effort: Effort | None = None


class ResponsesBody(Sampling):
    input: str | Items = []
    instructions: str | None = None
    previous_response_id: str | None = None
    store: bool = True
    max_output_tokens: int | None = Field(None, ge=-1)
    tools: Annotated[list[Tool], items(MAX_TOOLS)] = []
    tool_choice: Literal["none", "auto", "required"] | ToolChoice = "auto"
    parallel_tool_calls: bool = True
    text: TextOptions = TextOptions()
    reasoning: Reasoning = Reasoning()
    chat_template_kwargs: TemplateArguments = {}
    # To ignore one of these three would change what a request means.
    background: bool = False
    conversation: Any = None
    prompt: Any = None


class Offered(NamedTuple):
    namespace: str
    tool: SingleTool


def whole_input(body: ResponsesBody, store: TenantResponses) -> list[Item]:
    """The request's items after those of its previous response, with references resolved."""
    for name in "background", "conversation", "prompt":
        if getattr(body, name):
            raise ApiError(400, f"{name} is not supported; leave it out.", param=name)
    given = [Item(role="user", content=body.input)] if isinstance(body.input, str) else body.input
    earlier = store.conversation(body.previous_response_id) if body.previous_response_id else []
    ids = [item.id for item in given if item.is_reference]
    if len(set(ids)) < len(ids):  # A short request could otherwise stand for gigabytes.
        raise ApiError(400, "An item is referred to twice; leave one out.", param="input")
    referred = store.items(ids)
    resolved = [referred[item.id] if item.is_reference else item for item in given]
    return History.checked({"input": earlier + resolved}).input


def offered_tools(body: ResponsesBody, history: list[Item]) -> dict[str, Offered]:
    """The tools that the client runs, by the name under which the model knows each."""
    offered = {}
    for entry in (*body.tools, *(tool for item in history for tool in item.tools)):
        is_group = entry.type == "namespace"
        namespace = (entry.name or "") if is_group else ""
        for tool in entry.tools if is_group else [entry]:
            if tool.type not in ("function", "custom"):
                note_ignored("hosted tool", tool.type)
            elif tool.name is None:
                raise ApiError(400, f"A {tool.type} tool has no name; give it one.", param="tools")
            else:
                offered[_full_name(namespace, tool.name)] = Offered(namespace, tool)
    return offered


def as_chat(body: ResponsesBody, history: list[Item], tools: dict[str, Offered]) -> ChatBody:
    if not history:
        raise ApiError(400, "The input is empty; give some text.", param="input")
    system = [{"role": "system", "content": body.instructions}] if body.instructions else []
    form = body.text.format
    schema = {"schema": form.schema_, "strict": form.strict}
    return ChatBody.checked(
        body.sampling()
        | {
            "messages": system + _messages(history),
            "max_tokens": body.max_output_tokens,
            "tools": [{"function": _function(name, each.tool)} for name, each in tools.items()],
            "tool_choice": _tool_choice(body.tool_choice),
            "parallel_tool_calls": body.parallel_tool_calls,
            "response_format": {"type": form.type, "json_schema": schema},
            "reasoning_effort": body.reasoning.effort,
            "chat_template_kwargs": body.chat_template_kwargs,
        }
    )


def _messages(history: list[Item]) -> list[Json]:
    """The reasoning, the text and the calls of one answer become one message."""
    messages: list[Json] = []

    def answer(*, is_first: bool = False) -> Json:
        if is_first or not messages or messages[-1]["role"] != "assistant":
            messages.append({"role": "assistant", "content": [], "tool_calls": []})
        return messages[-1]

    for item in history:
        if item.type == "message" and item.role == "assistant":
            answer()["content"] += _parts(item.content)
        elif item.type == "message" and item.role:
            messages.append({"role": item.role, "content": list(_parts(item.content))})
        elif item.type == "reasoning":
            parts = item.content or item.summary
            thought = parts if isinstance(parts, str) else "\n".join(part.text for part in parts)
            if thought:
                answer(is_first=True)["reasoning_content"] = thought
        elif item.type in _CALLS:
            arguments = item.arguments if item.type == "function_call" else {"input": item.input}
            function = {"name": _full_name(item.namespace, item.name), "arguments": arguments}
            answer()["tool_calls"].append({"id": item.call_id, "function": function})
        elif item.type.removesuffix("_output") in _CALLS:
            content = _result(item.output)
            messages.append({"role": "tool", "tool_call_id": item.call_id, "content": content})
        elif item.type in _ADDING_TOOLS:
            pass  # Their tools are offered with the others.
        elif _HOSTED.fullmatch(item.type):
            note_ignored("hosted tool's item", item.type)
        else:
            problem = "has no role" if item.type == "message" else "is not supported"
            raise ApiError(400, f"A {item.type:.40} item {problem}; correct it.", param="input")
    return messages


def _result(output: Any) -> list[Json]:
    """Some clients give a tool's result as it is, in any JSON."""
    is_parts = isinstance(output, list) and all(isinstance(part, Part) for part in output)
    content = output if is_parts or isinstance(output, str) else to_json(output)
    return list(_parts(content, of_tool=True))


def _parts(content: str | list[Part], *, of_tool: bool = False) -> Iterator[Json]:
    for part in [Part(type="text", text=content)] if isinstance(content, str) else content:
        if part.type in _TEXT_PARTS:
            yield {"type": "text", "text": part.text or part.refusal}
        elif part.type == "input_image":
            yield {"type": "image_url", "image_url": part.image_url}
        elif of_tool:
            yield {"type": "text", "text": left_out(f"{part.type} {part.filename}".strip())}
        else:
            problem = f"{part.type:.40} is not supported; give text or an image."
            raise ApiError(400, problem, param="input")


def _function(name: str, tool: SingleTool) -> Json:
    function = {"name": name, "description": tool.description, "parameters": tool.parameters}
    if tool.type == "custom":
        function = free_text_function(name, tool.description, tool.format.get("definition"))
    return function | {"strict": tool.strict}


def _tool_choice(choice: str | ToolChoice) -> str | Json:
    def named(tool: NamedTool) -> Json:
        return {"function": {"name": _full_name(tool.namespace, tool.name)}}

    if isinstance(choice, str):
        return choice
    if choice.type == "allowed_tools":
        subset = {"mode": choice.mode, "tools": [named(each) for each in choice.tools if each.name]}
        return {"type": "allowed_tools", "allowed_tools": subset}
    if not choice.name:
        raise ApiError(400, "tool_choice names no function; name one.", param="tool_choice")
    return named(choice)


def _full_name(namespace: str, name: str) -> str:
    return f"{namespace}.{name}" if namespace else name
