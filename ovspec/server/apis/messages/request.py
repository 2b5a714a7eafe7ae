"""A request to /v1/messages, and its translation into a chat."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import Field

from ovspec.server.apis.protocol import (
    ChatBody,
    Effort,
    Sampling,
    StopStrings,
    TemplateArguments,
    left_out,
)
from ovspec.server.apis.replies import Json
from ovspec.server.apis.validation import (
    MAX_MESSAGES,
    MAX_TOOLS,
    JsonSchema,
    ToolName,
    WireModel,
    items,
    note_ignored,
)
from ovspec.server.errors import ApiError

# Claude Code's first system block. It differs in each request, so no prefix would ever be cached.
_BILLING_BLOCK = "x-anthropic-billing-header:"


class Source(WireModel):
    type: str
    media_type: str = ""
    data: str = ""
    url: str = ""
    content: "Blocks" = ""


class Block(WireModel):
    """The fields of every kind of block."""

    type: str
    text: str = ""
    title: str = ""
    url: str = ""
    source: Source | str | None = None
    tool_name: str = ""
    thinking: str = ""
    id: str = ""
    name: str = ""
    input: dict[str, Any] = {}
    tool_use_id: str = ""
    content: "Blocks | Block" = ""
    is_error: bool = False


Blocks = str | Annotated[list[Block], items()]


class Message(WireModel):
    role: Literal["user", "assistant", "system"]
    content: Blocks


class Tool(WireModel):
    type: str = "custom"
    name: ToolName | None = None
    description: str = ""
    input_schema: JsonSchema | None = None
    strict: bool | None = None


class ToolChoice(WireModel):
    type: Literal["auto", "any", "tool", "none"] = "auto"
    name: ToolName | None = None
    disable_parallel_tool_use: bool = False


class Thinking(WireModel):
    type: Literal["enabled", "adaptive", "between_tools", "disabled"] = "disabled"
    budget_tokens: int | None = None


class Format(WireModel):
    type: Literal["json_schema"]
    schema_: JsonSchema = Field(alias="schema")


class OutputConfig(WireModel):
    effort: Effort = "medium"
    format: Format | None = None


class MessagesBody(Sampling):
    messages: Annotated[list[Message], items(MAX_MESSAGES, least=1)]
    system: Blocks = ""
    max_tokens: int | None = Field(None, ge=-1)
    stop_sequences: StopStrings = []
    tools: Annotated[list[Tool], items(MAX_TOOLS)] = []
    tool_choice: ToolChoice = ToolChoice()
    thinking: Thinking = Thinking()
    output_config: OutputConfig = OutputConfig()
    output_format: Format | None = None  # where earlier clients put `output_config.format`
    chat_template_kwargs: TemplateArguments = {}


def as_chat(body: MessagesBody) -> ChatBody:
    system = [part for part in _parts(body.system) if not _is_billing(part)]
    messages = [{"role": "system", "content": system}] if system else []
    messages += [turn for message in body.messages for turn in _turns(message)]
    choice, form = body.tool_choice, body.output_config.format or body.output_format
    named = {"function": {"name": choice.name}}
    if body.thinking.budget_tokens:
        note_ignored("field", "thinking.budget_tokens")
    # Clients send "between_tools" for off, where Anthropic's models cannot go lower.
    thinks, last = body.thinking.type in ("enabled", "adaptive"), messages[-1]
    return ChatBody.checked(
        body.sampling()
        | {
            "messages": messages,
            "max_tokens": body.max_tokens,
            "stop": body.stop_sequences,
            "tools": list(_tools(body.tools)),
            "tool_choice": {"any": "required", "tool": named}.get(choice.type, choice.type),
            "parallel_tool_calls": not choice.disable_parallel_tool_use,
            "reasoning_effort": body.output_config.effort if thinks else "none",
            "json_schema": form and form.schema_,
            "chat_template_kwargs": body.chat_template_kwargs,
            "continue_final_message": last["role"] == "assistant" and not last.get("tool_calls"),
        }
    )


def _turns(message: Message) -> Iterator[Json]:
    """Each result in a user's message is a message of its own, and the results come first."""
    if isinstance(message.content, str):
        yield {"role": message.role, "content": message.content}
        return
    parts, thoughts, calls, results = [], [], [], list[Json]()
    for block in message.content:
        if block.type == "tool_result":
            content = _parts("Error:" * block.is_error) + _parts(block.content, of_tool=True)
            results.append({"role": "tool", "tool_call_id": block.tool_use_id, "content": content})
        elif block.type == "tool_use":
            function = {"name": block.name, "arguments": block.input}
            calls.append({"id": block.id, "function": function})
        elif block.type == "thinking":
            thoughts.append(block.thinking)
        elif (
            results and block.type != "text"
        ):  # Agents put a file that a tool read after its result.
            results[-1]["content"] += _parts(block, of_tool=True)
        elif block.type != "redacted_thinking":
            # An assistant's other blocks are the calls and results of Anthropic's hosted tools.
            parts += _parts(block, of_tool=message.role == "assistant")
    yield from results
    if parts or calls or not results:
        turn = {"role": message.role, "content": parts, "tool_calls": calls}
        yield turn | {"reasoning_content": "\n".join(thoughts) or None}


def _parts(content: Blocks | Block, *, of_tool: bool = False) -> list[Json]:
    """A block that has neither text nor an image is refused, unless it is a tool's."""
    if isinstance(content, str):
        return [{"type": "text", "text": content}] if content else []
    if isinstance(content, list):
        return [part for block in content for part in _parts(block, of_tool=of_tool)]
    source = content.source
    if content.type == "text":
        return [{"type": "text", "text": content.text}]
    if content.type == "tool_reference":
        return _parts(f"The tool {content.tool_name} is available.")
    if content.type == "image" and isinstance(source, Source):
        inline = f"data:{source.media_type};base64,{source.data}"
        url = inline if source.type == "base64" else source.url
        return [{"type": "image_url", "image_url": url}]
    inner = content.content
    if isinstance(source, Source):
        inner = source.data if source.type == "text" else source.content
    if inner:
        heading = _parts(content.title) + _parts(source if isinstance(source, str) else content.url)
        return heading + _parts(inner, of_tool=of_tool)
    if of_tool:
        return _parts(left_out(" ".join(filter(None, [content.type, content.title, content.url]))))
    raise ApiError(400, f"This {content.type:.40} block is not supported; give text or an image.")


def _is_billing(part: Json) -> bool:
    return str(part.get("text")).startswith(_BILLING_BLOCK)


def _tools(tools: list[Tool]) -> Iterator[Json]:
    for tool in tools:
        if tool.type == "custom":
            function = tool.model_dump(include={"name", "description", "strict"})
            yield {"function": function | {"parameters": tool.input_schema}}
        else:
            note_ignored("hosted tool", tool.type)
