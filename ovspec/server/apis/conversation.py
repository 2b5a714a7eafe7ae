"""Turns a conversation, from any API, into a prompt and the settings for its answer."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from pydantic_core import from_json

from ovspec import GenerationConfig, OvspecError
from ovspec.server.apis.constraints import answer_plan, grammar_of
from ovspec.server.apis.protocol import ChatBody, Message
from ovspec.server.apis.replies import ReplyPlan, Writer
from ovspec.server.apis.sampling import generation_config
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.values import to_json
from ovspec_pipelines.core.grammar.json_schema import Schema
from ovspec_pipelines.inputs.input_image import InputImage, from_data_url, load_images
from ovspec_pipelines.inputs.processor import Tokens, ids_of

Turn = dict[str, Any]
_SCHEMA_NOTE = "(Your final answer, after any tool results, must be JSON with this schema: {})\n\n"
_REMINDER = "\n\n(Unless you need another tool, give your final answer now, in JSON.)"


@dataclass(frozen=True)
class PreparedChat:
    prompt: Tokens
    answer: AnswerPlan
    config: GenerationConfig

    def written_by(self, writer: Writer) -> ReplyPlan:
        return ReplyPlan([self.prompt], self.config, writer, self.answer.continues)


def prepare(model: Model, body: ChatBody) -> PreparedChat:
    prompt, answer = _render(model, body)
    limits = body.max_completion_tokens, body.max_tokens, model.max_new_tokens
    config = generation_config(
        model,
        body,
        next(limit for limit in limits if limit is not None),
        structured_output_config=grammar_of(model, body, answer),
        stop_token_ids=model.end_tokens,
        logprobs=max(1, body.top_logprobs) if body.logprobs else 0,
    )
    return PreparedChat(prompt, answer, config)


def prompt_ids(model: Model, body: ChatBody) -> list[int]:
    return ids_of(_render(model, body)[0])


def _render(model: Model, body: ChatBody) -> tuple[Tokens, AnswerPlan]:
    """The plan has the state of the reasoning in which the prompt leaves the answer."""
    form, effort, plan = model.format, body.reasoning_effort, answer_plan(model, body)
    tools = [tool.model_dump(exclude={"function": {"strict"}}) for tool in body.offered]
    variables = {"tools": tools or None, **(form.thinking_variables(effort) if effort else {})}
    turns = _turns(body.messages, [] if model.processor.vision else None)
    begun = _begun_answer(turns.pop()) if body.continue_final_message else ""
    if plan.tools and plan.schema is not None and not plan.must_call:
        _ask_for(plan.schema, turns)
    rendered = model.processor.render_chat(turns, variables | body.chat_template_kwargs)

    prompt = rendered.text
    if begun or body.grammar:  # Both are the content itself, so no reasoning can precede them.
        prompt += form.open_content(prompt) + begun
        plan = replace(plan, thinking="off", continues=bool(begun))
    elif effort == "none" or prompt.rstrip().endswith(form.thinking[1]):
        prompt += form.skip_thinking(prompt)
        plan = replace(plan, thinking="off")
    elif prompt.rstrip().endswith(form.thinking[0]):
        plan = replace(plan, thinking="open")
    return model.processor.tokenize(rendered._replace(text=prompt)), plan


def _begun_answer(turn: Turn) -> str:
    is_text = all(isinstance(part, str) for part in turn["content"])
    if turn["role"] != "assistant" or "tool_calls" in turn or not is_text:
        problem = "Only an assistant's text can be continued; end the messages with one."
        raise ApiError(400, problem, param="messages")
    return "".join(turn["content"])


def _ask_for(schema: Schema, turns: list[Turn]) -> None:
    """A model that is not told of the schema wants to answer in prose. The grammar forbids that,
    and the model's next choice is to call a tool again, without end."""
    if question := next((turn for turn in reversed(turns) if turn["role"] == "user"), None):
        question["content"].insert(0, _SCHEMA_NOTE.format(to_json(schema)))
    if turns and turns[-1]["role"] == "tool":
        turns[-1]["content"].append(_REMINDER)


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
