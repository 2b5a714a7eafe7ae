"""Turns a conversation, from any API, into a prompt and the settings for its answer."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from ovspec import GenerationConfig, OvspecError
from ovspec.server.apis.constraints import answer_plan, grammar_of
from ovspec.server.apis.protocol import ChatBody, Content, Message, left_out
from ovspec.server.apis.replies import ReplyPlan, Writer
from ovspec.server.apis.sampling import generation_config
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.chat.formats.base import AnswerPlan
from ovspec_pipelines.chat.values import to_json
from ovspec_pipelines.core.grammar.json_schema import Schema
from ovspec_pipelines.inputs.input_image import InputImage, from_data_url, load_images
from ovspec_pipelines.inputs.opening import opening_tokens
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
    prompt, answer, opening = _render(model, body)
    limits = body.max_completion_tokens, body.max_tokens, model.max_new_tokens
    config = generation_config(
        model,
        body,
        next(limit for limit in limits if limit is not None),
        structured_output_config=grammar_of(model, body, answer),
        stop_token_ids=model.end_tokens,
        disk_cache_tokens=opening() if model.disk_cache == "openings" else 0,
        logprobs=max(1, body.top_logprobs) if body.logprobs else 0,
    )
    return PreparedChat(prompt, answer, config)


def prompt_ids(model: Model, body: ChatBody) -> list[int]:
    return ids_of(_render(model, body)[0])


def _render(model: Model, body: ChatBody) -> tuple[Tokens, AnswerPlan, Callable[[], int]]:
    """The plan has the state of the reasoning in which the prompt leaves the answer. The function
    counts the tokens before the user's first message."""
    plan = answer_plan(model, body)
    functions = (tool.function.model_dump(exclude={"strict"}) for tool in body.offered)
    tools = [{"type": "function", "function": function} for function in functions]
    variables = {"tools": tools or None, "documents": body.documents or None}
    turns = _turns(body.messages, [] if model.processor.vision else None)
    begun = _begun_answer(turns.pop()) if body.continue_final_message else ""
    if plan.tools and plan.schema is not None and not plan.must_call:
        _ask_for(plan.schema, turns)
    variables |= body.chat_template_kwargs
    rendered = model.processor.render_chat(
        turns,
        variables,
        effort=body.reasoning_effort,
        # Like a begun answer, a grammar is of the content itself, so no reasoning can precede it.
        begun=begun if begun or body.grammar else None,
    )
    plan = replace(plan, thinking=rendered.thinking, continues=bool(begun))
    prompt, effort = model.processor.tokenize(rendered), body.reasoning_effort
    return (
        prompt,
        plan,
        partial(opening_tokens, model.processor, prompt, turns, variables, effort=effort),
    )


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
            turn.setdefault("tool_calls", []).append(
                {"id": call.id, "type": "function", "function": call.function.model_dump()}
            )
        if message.tool_call_id in called:
            turn.setdefault("name", called[message.tool_call_id])
        turns.append(turn)
    return turns


def _parts(message: Message, param: str, images: list[InputImage] | None) -> list[str | InputImage]:
    """Each image also joins `images`, which is None for a model that takes none.

    An agent sends a tool's result again in every later turn, and cannot take it back. So what the
    model cannot read there is replaced by a note, where in another message it is refused.
    """
    if isinstance(message.content, str):
        return [message.content]
    parts: list[str | InputImage] = []
    for given in message.content:
        try:
            part = _part(given, param, images, check=message.role == "tool")
        except ApiError as error:
            if message.role != "tool":
                raise
            part = left_out(given.type.removesuffix("_url"), str(error).partition(";")[0])
        after_text = isinstance(part, str) and parts and isinstance(parts[-1], str)
        parts.append(f"\n{part}" if after_text else part)
    return [part for part in parts if part != ""] or [""]


def _part(
    part: Content, param: str, images: list[InputImage] | None, *, check: bool
) -> str | InputImage:
    """With `check`, an image is decoded now, so that damage past its header shows here too."""
    if part.type in ("text", "refusal"):
        return part.text or part.refusal
    if part.type != "image_url" or images is None:
        kinds = "text" if images is None else "text and image_url"
        problem = f"This model takes only {kinds}, not {part.type:.40}; leave it out."
        raise ApiError(400, problem, param=param)
    url = part.image_url if isinstance(part.image_url, str) else part.image_url.url
    try:
        image = load_images([*images, from_data_url(url)])[-1]
        if check:
            image.pixels()
    except OvspecError as error:
        raise ApiError(400, str(error), param=param, code="invalid_image") from None
    images.append(image)
    return image
