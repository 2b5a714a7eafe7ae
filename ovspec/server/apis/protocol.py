"""The requests, as OpenAI specifies them. Fields that are not named here are ignored."""

import codecs
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, Field, StrictInt, ValidationError, model_validator

from ovspec.server.errors import ApiError

MAX_CHOICES = 128


class _Schema(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _null_is_absent(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


class StreamOptions(_Schema):
    include_usage: bool = False


class JsonSchema(_Schema):
    schema_: dict[str, Any] = Field({}, alias="schema")
    strict: bool = False


class ResponseFormat(_Schema):
    type: Literal["text", "json_object", "json_schema"] = "text"
    json_schema: JsonSchema | None = None


class Body(_Schema):
    """What the two kinds of request have in common."""

    max_tokens: int | None = Field(None, ge=0)
    n: int = Field(1, ge=1, le=MAX_CHOICES)
    seed: int | None = None
    stop: list[str] | str = []
    stream: bool = False
    stream_options: StreamOptions = StreamOptions()
    temperature: float | None = Field(None, ge=0, le=2)
    top_p: float | None = Field(None, ge=0, le=1)
    presence_penalty: float | None = Field(None, ge=-2, le=2)
    frequency_penalty: float | None = Field(None, ge=-2, le=2)
    logit_bias: dict[str, float] = {}
    response_format: ResponseFormat = ResponseFormat()
    # These four are not OpenAI's, but local servers have them.
    top_k: int | None = None
    min_p: float | None = None
    repetition_penalty: float | None = None
    ignore_eos: bool | None = None

    @classmethod
    def parse(cls, data: bytes) -> Self:
        try:
            return cls.model_validate_json(data.removeprefix(codecs.BOM_UTF8))
        except ValidationError as invalid:
            # Of a union's complaints, the one that got furthest is the most to the point.
            error = max(invalid.errors(include_input=False), key=lambda each: len(each["loc"]))
            steps = [step for step in map(str, error["loc"]) if "[" not in step and step != "str"]
            param = ".".join(steps)[:200] or None
            raise ApiError(400, f"{param or 'The body'}: {error['msg']}.", param=param) from None


class CompletionBody(Body):
    prompt: str | list[str] | list[StrictInt] | list[list[StrictInt]]
    echo: bool = False
    logprobs: int | None = Field(None, ge=0, le=20)
    best_of: int | None = None
    suffix: str = ""


class ImageUrl(_Schema):
    url: str


class Content(_Schema):
    type: str
    text: str = ""
    refusal: str = ""
    image_url: ImageUrl | str = ""


class Called(_Schema):
    name: str
    arguments: str | dict[str, Any] = "{}"


class ToolCall(_Schema):
    id: str = ""
    function: Called


class Message(_Schema):
    role: Literal["system", "developer", "user", "assistant", "tool"]
    content: str | list[Content] = ""
    name: str | None = None
    reasoning_content: str | None = None
    tool_calls: list[ToolCall] = []
    tool_call_id: str | None = None


class Function(_Schema):
    name: Annotated[str, Field(pattern=r"^[\w.:-]{1,128}$")]
    description: str = ""
    parameters: dict[str, Any] = {"type": "object", "properties": {}}
    strict: bool = False


class Tool(_Schema):
    type: Literal["function"] = "function"
    function: Function


class ChatBody(Body):
    messages: list[Message] = Field(min_length=1)
    max_completion_tokens: int | None = Field(None, ge=1)
    logprobs: bool = False
    top_logprobs: int = Field(0, ge=0, le=20)
    tools: list[Tool] = Field([], max_length=512)
    tool_choice: Literal["none", "auto", "required"] | Tool = "auto"
    parallel_tool_calls: bool = True
    reasoning_effort: str | None = Field(None, pattern=r"^[a-z]{1,16}$")
    chat_template_kwargs: dict[str, Any] = {}

    @property
    def offered(self) -> list[Tool]:
        return [] if self.tool_choice == "none" else self.tools
