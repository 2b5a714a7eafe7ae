"""An answer as the Responses API words it: a list of items, and the events that build it."""

import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from itertools import count

from ovspec.server.apis.answer import Answer, Block, Step
from ovspec.server.apis.conversation import prepare
from ovspec.server.apis.replies import Json, Piece, ReplyPlan, Usage, Writer
from ovspec.server.apis.responses.request import (
    Offered,
    ResponsesBody,
    as_chat,
    offered_tools,
    whole_input,
)
from ovspec.server.apis.responses.store import TenantResponses, item_id
from ovspec.server.errors import ApiError
from ovspec.server.model import Model
from ovspec_pipelines.engine.request import PromptProgress

_ECHOED = {
    "instructions",
    "max_output_tokens",
    "metadata",
    "parallel_tool_calls",
    "previous_response_id",
    "reasoning",
    "store",
    "temperature",
    "top_p",
}
# By the type of item: its id's prefix, the name of its text in events, and the field for that text.
_NAMES = {
    "message": ("msg", "output_text", "text"),
    "reasoning": ("rs", "reasoning_text", "text"),
    "function_call": ("fc", "function_call_arguments", "arguments"),
    "custom_tool_call": ("ctc", "custom_tool_call_input", "input"),
}


def plan(model: Model, body: ResponsesBody, store: TenantResponses) -> ReplyPlan:
    history = whole_input(body, store)
    tools = offered_tools(body, history)
    chat = prepare(model, as_chat(body, history, tools))

    def keep(response: Json) -> None:
        if body.store:
            store.put(response, [item.model_dump(exclude_defaults=True) for item in history])

    custom = {name for name, each in tools.items() if each.tool.type == "custom"}
    answer = Answer(model.format, chat.answer, custom)
    return chat.written_by(_Writer(_heading(model.name, body), answer, tools, keep))


def _heading(model: str, body: ResponsesBody) -> Json:
    given = body.model_dump(
        include={"text", "tool_choice", "tools"}, exclude_unset=True, by_alias=True
    )
    runnable = ("function", "custom", "namespace")
    return body.model_dump(include=_ECHOED) | {
        "id": f"resp_{secrets.token_hex(16)}",
        "object": "response",
        "created_at": int(time.time()),
        "model": model,
        "status": "in_progress",
        "error": None,
        "incomplete_details": None,
        "text": {"format": {"type": "text"}} | given.get("text", {}),
        "tool_choice": given.get("tool_choice", "auto"),
        "tools": [tool for tool in given.get("tools", ()) if tool["type"] in runnable],
        "usage": None,
    }


class _Writer(Writer):
    def __init__(
        self, heading: Json, answer: Answer, tools: dict[str, Offered], keep: Callable[[Json], None]
    ) -> None:
        self._heading, self._answer, self._tools, self._keep = heading, answer, tools, keep
        self._output: list[Json] = []  # the items that are done
        self._numbers = count()

    def start(self) -> list[Json]:
        return self._states("created", "in_progress")

    def add(self, piece: Piece) -> list[Json]:
        return self._numbered(
            event for step in self._answer.feed(piece) for event in self._events(step)
        )

    def end(self, usage: Usage) -> list[Json]:
        is_cut = self._answer.finish == "length"
        self._heading |= {
            "status": "incomplete" if is_cut else "completed",
            "incomplete_details": {"reason": "max_output_tokens"} if is_cut else None,
            "usage": {
                "input_tokens": usage.prompt,
                "input_tokens_details": {"cached_tokens": usage.cached, "cache_write_tokens": 0},
                "output_tokens": usage.generated,
                "output_tokens_details": {"reasoning_tokens": self._answer.reasoning_tokens},
                "total_tokens": usage.prompt + usage.generated,
            },
        }
        self._keep(self.whole())
        return self._states(self._heading["status"])

    def fail(self, error: ApiError) -> list[Json]:
        code = "server_error" if error.status >= 500 else "invalid_prompt"
        self._heading |= {"status": "failed", "error": {"code": code, "message": str(error)}}
        return self._states("failed")

    def keep_alive(self, progress: PromptProgress) -> list[Json]:
        """A real event, because Codex counts a stream with nothing but comments as idle."""
        return self._states("in_progress")

    def whole(self) -> Json:
        return self._heading | {"output": self._output[:]}

    def _states(self, *names: str) -> list[Json]:
        return self._numbered((name, {"response": self.whole()}) for name in names)

    def _numbered(self, events: Iterable[tuple[str, Json]]) -> list[Json]:
        return [
            {"type": f"response.{name}", "sequence_number": next(self._numbers), **fields}
            for name, fields in events
        ]

    def _events(self, step: Step) -> Iterator[tuple[str, Json]]:
        block, kind = step.block, self._type_of(step.block)
        prefix, name, field = _NAMES[kind]
        own_id, has_parts = item_id(prefix, self._heading["id"], block.index), block.kind != "call"
        place: Json = {"item_id": own_id, "output_index": block.index}
        place |= {"content_index": 0} if has_parts else {}
        of_text: Json = place | ({"logprobs": []} if kind == "message" else {})
        if step.action == "extend":
            yield f"{name}.delta", of_text | {"delta": step.text}
            return

        text = block.text
        part: Json = {"type": name, "text": text}
        if kind == "message":
            part["annotations"] = []
        item: Json = {"type": kind, "id": own_id, "status": "in_progress", **self._fields_of(block)}
        if step.action == "open":
            item["content" if has_parts else field] = [] if has_parts else ""
            yield "output_item.added", {"output_index": block.index, "item": item}
            if has_parts:
                yield "content_part.added", place | {"part": part}
            return

        yield (
            f"{name}.done",
            of_text | {field: text} | ({} if has_parts else {"name": item["name"]}),
        )
        if has_parts:
            yield "content_part.done", place | {"part": part}
        item |= {"content": [part]} if has_parts else {field: text}
        is_cut = self._answer.finish == "length" and block.kind != "call"
        item["status"] = "incomplete" if is_cut else "completed"
        self._output.append(item)
        yield "output_item.done", {"output_index": block.index, "item": item}

    def _type_of(self, block: Block) -> str:
        if block.kind != "call":
            return "message" if block.kind == "content" else "reasoning"
        return "custom_tool_call" if block.custom else "function_call"

    def _fields_of(self, block: Block) -> Json:
        if block.kind != "call":
            return {"role": "assistant"} if block.kind == "content" else {"summary": []}
        namespace, tool = self._tools[block.name]
        fields = {"call_id": f"call_{block.id}", "name": tool.name}
        return fields | ({"namespace": namespace} if namespace else {})
