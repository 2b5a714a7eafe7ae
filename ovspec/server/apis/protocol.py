"""The requests of OpenAI's completions and chat completions.

`ChatBody` is also the one type of conversation: every other API translates its requests into it.
"""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, StrictInt, field_validator, model_validator
from pydantic_core import to_json

from ovspec.server.apis.validation import (
    MAX_MESSAGES,
    MAX_TOOLS,
    MAX_VALUES,
    JsonSchema,
    ModelRequest,
    ToolName,
    WireModel,
    items,
    keys,
)
from ovspec_pipelines.core.config import MAX_BIASES

MAX_CHOICES = 128
MAX_GRAMMAR_CHARACTERS = 100_000
MAX_TOOLS_BYTES = 1 << 20
MAX_METADATA_BYTES = 64 << 10
MAX_LABEL_CHARACTERS = 4096
# A custom tool takes free text. Models know only functions, so it is offered as one.
_FREE_TEXT = {"type": "object", "properties": {"input": {"type": "string"}}, "required": ["input"]}


def _small_metadata(metadata: dict[str, Any]) -> dict[str, Any]:
    if len(to_json(metadata)) > MAX_METADATA_BYTES:
        raise ValueError(f"It is over the limit of {MAX_METADATA_BYTES >> 10} KB; shorten it")
    return metadata


def left_out(what: str, why: str = "This model cannot read it") -> str:
    """Stands in a tool's result for a part that the model is not given."""
    return f"[Left out: {what:.200}. {why}.]"


def free_text_function(name: Any, description: Any, grammar: Any) -> dict[str, Any]:
    """The function that stands for a custom tool. Its grammar is shown, and not enforced."""
    if grammar:
        description = f"{description or ''}\nThe grammar of the input:\n{grammar}"
    return {"name": name, "description": description, "parameters": _FREE_TEXT}


Effort = Annotated[str, Field(pattern=r"^[a-z]{1,16}$")]
TemplateArguments = Annotated[dict[str, Any], keys(64)]
Label = Annotated[str, Field(max_length=MAX_LABEL_CHARACTERS)] | int
StopStrings = Annotated[list[str], items(256)]
TokenIds = Annotated[list[StrictInt], items(MAX_VALUES)]


class Sampling(ModelRequest):
    """What every API's request for an answer may have."""

    stream: bool = False
    seed: int | None = None
    temperature: float | None = Field(None, ge=0, le=2)
    top_p: float | None = Field(None, ge=0, le=1)
    presence_penalty: float | None = Field(None, ge=-2, le=2)
    frequency_penalty: float | None = Field(None, ge=-2, le=2)
    # These are not OpenAI's, but local servers have them.
    top_k: int | None = None
    min_p: float | None = None
    repetition_penalty: float | None = None
    repeat_penalty: float | None = None  # llama.cpp's name for the same
    ignore_eos: bool | None = None
    # These say whose the request is. The last is vLLM's.
    user: Label = ""
    safety_identifier: Label = ""
    metadata: Annotated[dict[str, Any], keys(64), AfterValidator(_small_metadata)] = {}
    cache_salt: Label = ""

    @property
    def end_user(self) -> list[object]:
        user_id = self.metadata.get("user_id", "")
        return [self.user, self.safety_identifier, user_id, self.cache_salt]

    @property
    def answers(self) -> int:
        """How many places it takes in the queue."""
        return 1

    def sampling(self) -> dict[str, Any]:
        return self.model_dump(include=set(Sampling.model_fields))


class StreamOptions(WireModel):
    include_usage: bool = False


class NamedSchema(WireModel):
    schema_: JsonSchema = Field({}, alias="schema")
    strict: bool | None = None


class ResponseFormat(WireModel):
    type: Literal["text", "json_object", "json_schema"] = "text"
    json_schema: NamedSchema | None = None
    schema_: JsonSchema | None = Field(default=None, alias="schema")  # llama.cpp's place for it


class Body(Sampling):
    """What completions and chat completions have in common."""

    max_tokens: int | None = Field(None, ge=-1)
    n: int = Field(1, ge=1, le=MAX_CHOICES)
    stop: StopStrings | str = []
    stream_options: StreamOptions = StreamOptions()
    logit_bias: Annotated[
        dict[int, Annotated[float, Field(ge=-100, le=100)]], keys(MAX_BIASES)
    ] = {}
    response_format: ResponseFormat = ResponseFormat()
    # These two are llama.cpp's.
    grammar: str = Field("", max_length=MAX_GRAMMAR_CHARACTERS)
    json_schema: JsonSchema | None = None

    @property
    def answers(self) -> int:
        return self.n


class CompletionBody(Body):
    prompt: str | Annotated[list[str], items()] | TokenIds | Annotated[list[TokenIds], items()]
    echo: bool = False
    logprobs: int | None = Field(None, ge=0, le=20)
    best_of: int | None = None
    suffix: str = ""

    @property
    def prompts(self) -> list[str | list[int]]:
        prompt: Any = self.prompt
        is_one = isinstance(prompt, str) or not prompt or isinstance(prompt[0], int)
        return [prompt] if is_one else prompt

    @property
    def answers(self) -> int:
        return self.n * len(self.prompts)


class ImageUrl(WireModel):
    url: str


class Content(WireModel):
    type: str
    text: str = ""
    refusal: str = ""
    image_url: ImageUrl | str = ""


class Called(WireModel):
    name: str
    arguments: str | dict[str, Any] = "{}"


class CustomCalled(WireModel):
    name: str
    input: str = ""


class ToolCall(WireModel):
    id: str = ""
    function: Called

    @model_validator(mode="before")
    @classmethod
    def _custom_as_function(cls, data: Any) -> Any:
        if not (isinstance(data, dict) and data.get("type") == "custom"):
            return data
        called = CustomCalled.model_validate(data.get("custom"))
        return data | {"function": {"name": called.name, "arguments": {"input": called.input}}}


class Message(WireModel):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | Annotated[list[Content], items()] = ""
    name: str | None = None
    reasoning_content: str | None = None
    reasoning: Any = None  # as vLLM and Ollama call it
    tool_calls: Annotated[list[ToolCall], items(MAX_TOOLS)] = []
    tool_call_id: str | None = None


class Function(WireModel):
    name: ToolName
    description: str = ""
    parameters: JsonSchema = {"type": "object", "properties": {}}
    strict: bool | None = None


class CustomFormat(WireModel):
    grammar: dict[str, Any] = {}


class Custom(WireModel):
    name: ToolName
    description: str = ""
    format: CustomFormat = CustomFormat()


class Tool(WireModel):
    type: Literal["function", "custom"] = "function"
    function: Function

    @model_validator(mode="before")
    @classmethod
    def _custom_as_function(cls, data: Any) -> Any:
        if not (isinstance(data, dict) and data.get("type") == "custom"):
            return data
        custom = Custom.model_validate(data.get("custom"))
        grammar = custom.format.grammar.get("definition")
        return data | {"function": free_text_function(custom.name, custom.description, grammar)}


class ToolSubset(WireModel):
    mode: Literal["auto", "required"] = "auto"
    tools: Annotated[list[Tool], items(MAX_TOOLS)]


class AllowedTools(WireModel):
    type: Literal["allowed_tools"]
    allowed_tools: ToolSubset


class ChatBody(Body):
    messages: Annotated[list[Message], items(MAX_MESSAGES, least=1)]
    max_completion_tokens: int | None = Field(None, ge=-1)
    logprobs: bool = False
    top_logprobs: int = Field(0, ge=0, le=20)
    tools: Annotated[list[Tool], items(MAX_TOOLS)] = []
    tool_choice: Literal["none", "auto", "required"] | Tool | AllowedTools = "auto"
    parallel_tool_calls: bool = True
    reasoning_effort: Effort | None = None
    # These three are vLLM's.
    documents: Annotated[list[dict[str, Any]], items()] = []
    chat_template_kwargs: TemplateArguments = {}
    continue_final_message: bool = False
    return_progress: bool = False  # llama.cpp's
    return_drafts: bool = False  # ours

    @field_validator("tools")
    @classmethod
    def _small_enough(cls, tools: list[Tool]) -> list[Tool]:
        if len(to_json(tools)) > MAX_TOOLS_BYTES:
            raise ValueError(f"They are over the limit of {MAX_TOOLS_BYTES >> 20} MB; give fewer")
        return tools

    @property
    def offered(self) -> list[Tool]:
        return [] if self.tool_choice == "none" else self.tools

    @property
    def custom_tools(self) -> set[str]:
        return {tool.function.name for tool in self.tools if tool.type == "custom"}
