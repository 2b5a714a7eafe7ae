"""Rewrites a conversation so that its template neither drops a part of it nor refuses it.

A conversation that the template takes as it is comes back unchanged.
"""

import hashlib
import json
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import groupby
from typing import Any

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.chat.formats.base import Message, ToolFormat
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.chat.probe import Choice, TemplateProbe
from ovspec_pipelines.chat.tools import Call
from ovspec_pipelines.chat.values import to_json

Content = str | list[Any]  # A list holds strings and images.


def adapt(
    messages: list[Message], tools: list[Any], probe: TemplateProbe, choice: Choice
) -> list[Message]:
    if not (messages and probe.works):
        return messages
    form = FORMATS[choice.name]
    messages = [form.with_reasoning(message) for message in messages]
    if _has_role(messages, "developer") and not probe.takes_roles("developer", "user"):
        messages = [m | {"role": "system"} if m.get("role") == "developer" else m for m in messages]
    if _has_role(messages, "tool") or any(message.get("tool_calls") for message in messages):
        # A model that we teach a format must see its earlier calls in that same format.
        own_calls = probe.writes_calls and (probe.lists_tools or not choice.guessed)
        if own_calls:
            messages = _calls_for_template(messages, probe)
        else:
            messages = [_calls_in_content(message, form) for message in messages]
        if not (probe.writes_results and (probe.lists_tools or own_calls)):
            messages = list(_results_in_content(messages, form))
    if tools and not probe.lists_tools:
        messages = _with_tools(messages, tools, form)
    messages = _with_system_placed(messages, probe)
    return messages if probe.takes_roles("user", "user") else list(_alternating(messages))


def _calls_for_template(messages: list[Message], probe: TemplateProbe) -> list[Message]:
    def fitted_id(holder: Message, key: str) -> Message:
        given = str(holder.get(key))
        if probe.takes_any_id or (len(given) == 9 and given.isalnum()):
            return holder
        return holder | {key: hashlib.sha256(given.encode(errors="replace")).hexdigest()[:9]}

    def fitted(call: Message) -> Message:
        name, arguments = _call_of(call)
        given = to_json(arguments) if probe.wants_json_arguments else arguments
        if "function" in call:
            call = call | {"function": call["function"] | {"name": name, "arguments": given}}
        return fitted_id(call, "id")

    fitting = []
    for message in messages:
        if calls := _calls_in(message):
            message = message | {"tool_calls": list(map(fitted, calls))}
        is_result = message.get("role") == "tool"
        fitting.append(fitted_id(message, "tool_call_id") if is_result else message)
    return fitting if probe.writes_parallel_calls else list(_one_call_each(fitting))


def _one_call_each(messages: list[Message]) -> Iterator[Message]:
    """Splits a turn with several calls into turns of one, each followed by its own result."""
    waiting = deque(messages)
    while waiting:
        message = waiting.popleft()
        if len(calls := _calls_in(message)) < 2:
            yield message
            continue
        places, results = {str(call.get("id")): i for i, call in enumerate(calls)}, []
        while waiting and waiting[0].get("role") == "tool":
            results.append(waiting.popleft())
        results.sort(key=lambda result: places.get(str(result.get("tool_call_id")), len(calls)))
        for number, call in enumerate(calls):
            turn = {"role": "assistant", "content": ""} if number else message
            yield turn | {"tool_calls": [call]}
            yield from results[number : number + 1]
        yield from results[len(calls) :]


def _calls_in_content(message: Message, form: ToolFormat) -> Message:
    if not (calls := _calls_in(message)):
        return message
    written = form.write_calls([_call_of(call) for call in calls])
    rest = {key: value for key, value in message.items() if key != "tool_calls"}
    return rest | {"content": _joined([message.get("content"), written], "\n")}


def _results_in_content(messages: list[Message], form: ToolFormat) -> Iterator[Message]:
    """Results in a row become one message, since many templates want the roles to alternate."""
    opening, closing = form.result
    for is_result, group in groupby(messages, key=lambda message: message.get("role") == "tool"):
        if is_result:
            results = (_joined([opening, each.get("content"), closing], "") for each in group)
            yield {"role": form.result_role, "content": _joined(results, "\n")}
        else:
            yield from group


def _with_tools(messages: list[Message], tools: list[Any], form: ToolFormat) -> list[Message]:
    functions = [each.get("function", each) if isinstance(each, dict) else each for each in tools]
    if messages[0].get("role") != "system":
        messages = [{"role": "system", "content": ""}, *messages]
    system = messages[0] | {"content": _joined([messages[0].get("content")], "")}
    if not isinstance(system["content"], str):
        raise OvspecError("A system message with tools takes only text; move its other parts.")
    return [form.offer(functions, system), *messages[1:]]


def _with_system_placed(messages: list[Message], probe: TemplateProbe) -> list[Message]:
    """Gathers system messages at the start, or into the user's first message, if need be."""
    if _has_role(messages[1:], "system") and not (
        probe.takes_roles("system", "system", "user")
        and probe.takes_roles("user", "assistant", "system", "user")
    ):
        systems = [message for message in messages if message.get("role") == "system"]
        others = [message for message in messages if message.get("role") != "system"]
        messages = [_merged(systems), *others]
    if messages[0].get("role") == "system" and not probe.takes_roles("system", "user"):
        count = 2 if _has_role(messages[1:2], "user") else 1
        messages = [_merged(messages[:count]) | {"role": "user"}, *messages[count:]]
    return messages


def _alternating(messages: list[Message]) -> Iterator[Message]:
    for role, group in groupby(messages, key=lambda m: not m.get("tool_calls") and m.get("role")):
        alike = list(group)
        yield from [_merged(alike)] if role in ("user", "assistant") and alike[1:] else alike


def _merged(messages: list[Message]) -> Message:
    return messages[0] | {"content": _joined((m.get("content") for m in messages), "\n\n")}


def _joined(contents: Iterable[Any], separator: str) -> Content:
    parts: list[Any] = []
    for content in filter(None, contents):
        parts += [separator] if parts else []
        parts += content if isinstance(content, list) else [content]
    parts = [to_json(part) if isinstance(part, dict) else part for part in parts]
    return "".join(parts) if all(isinstance(part, str) for part in parts) else parts


def _has_role(messages: list[Message], role: str) -> bool:
    return any(message.get("role") == role for message in messages)


def _calls_in(message: Message) -> list[Message]:
    calls = message.get("tool_calls") or []
    if not (isinstance(calls, list) and all(isinstance(call, dict) for call in calls)):
        raise OvspecError(f"tool_calls is {calls!r:.40}; give a list of dicts.")
    return calls


def _call_of(call: Message) -> Call:
    """Arguments that are not an object, as after a cut-off answer, are kept under one key."""
    function = call.get("function", call)
    if not (isinstance(function, dict) and isinstance(function.get("name"), str)):
        raise OvspecError(f"The tool call {call!r:.40} has no function name; give it one.")
    arguments = function.get("arguments") or {}
    if isinstance(arguments, str):
        with suppress(ValueError, RecursionError):
            arguments = json.loads(arguments)
    return Call(
        function["name"], arguments if isinstance(arguments, dict) else {"input": arguments}
    )
