"""Rewrites a conversation so that its template neither drops a part of it nor refuses it.

A conversation that the template takes as it is comes back unchanged.
"""

import hashlib
import json
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import groupby, takewhile
from typing import Any

from ovspec_conversion.storage.errors import OvspecError
from ovspec_pipelines.chat.formats.base import Message, ToolFormat
from ovspec_pipelines.chat.formats.registry import FORMATS
from ovspec_pipelines.chat.probe import Choice, TemplateProbe
from ovspec_pipelines.chat.tools import Call
from ovspec_pipelines.chat.values import to_json

Content = str | list[Any]  # A list holds strings and images.
_SYSTEM_ROLES = ("system", "developer")
_SYSTEM_HEADING = "[System message]\n"


def adapt(
    messages: list[Message],
    tools: list[Any],
    probe: TemplateProbe,
    choice: Choice,
    documents: Sequence[Any] = (),
) -> list[Message]:
    if not (messages and probe.works):
        return messages
    form = FORMATS[choice.name]
    messages = [form.with_reasoning(_with_one_reasoning(message)) for message in messages]
    if _has_role(messages, "developer") and not probe.takes_roles("developer", "user"):
        messages = [m | {"role": "system"} if m.get("role") == "developer" else m for m in messages]
    messages = _with_late_systems_in_place(messages, probe)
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
    if documents and not probe.lists_documents:
        messages = _with_documents(messages, documents)
    messages = _with_system_placed(messages, probe)
    return messages if probe.takes_roles("user", "user") else list(_alternating(messages))


def with_arguments_decoded(message: Message) -> Message:
    """Makes each call's arguments an object, as templates expect, if they are a string of JSON."""

    def decoded(call: Message) -> Message:
        arguments = {"arguments": _call_of(call).arguments}
        if "function" in call:
            return call | {"function": call["function"] | arguments}
        return call | arguments

    calls = _calls_in(message)
    return message | {"tool_calls": list(map(decoded, calls))} if calls else message


def _with_one_reasoning(message: Message) -> Message:
    """Some clients call it `reasoning`, and most templates read only `reasoning_content`."""
    if isinstance(reasoning := message.get("reasoning"), str):
        return message | {"reasoning_content": message.get("reasoning_content") or reasoning}
    return message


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
    first, *rest = _starting_with_system(messages)
    system = first | {"content": _joined([first.get("content")], "")}
    if not isinstance(system["content"], str):
        raise OvspecError("A system message with tools takes only text; move its other parts.")
    return [form.offer(functions, system), *rest]


def _with_documents(messages: list[Message], documents: Sequence[Any]) -> list[Message]:
    first, *rest = _starting_with_system(messages)
    listed = "\n".join(["You may use these documents:", *map(to_json, documents)])
    return [_merged([first, {"content": listed}]), *rest]


def _starting_with_system(messages: list[Message]) -> list[Message]:
    has_one = messages[0].get("role") == "system"
    return messages if has_one else [{"role": "system", "content": ""}, *messages]


def _with_late_systems_in_place(messages: list[Message], probe: TemplateProbe) -> list[Message]:
    """A system message in mid-conversation stays where it is, so that the turns before it are
    found in the prefix cache. If the template would refuse, drop or move it, it joins a neighbour.

    It joins a tool's result rather than follow it as a user's message, since at a user's message
    templates drop the reasoning of all earlier turns.
    """
    placed = _opening_systems(messages)
    held: list[Message] = []  # These stand between calls and their results.
    for message in messages[len(placed) :]:
        role, last = str(message.get("role")), placed[-1] if placed else {}
        if role not in _SYSTEM_ROLES:
            if role == "tool":
                placed.append(_merged([message, *held]) if held else message)
            else:
                placed += [*held, message]
            held = []
            continue
        after_result = last.get("role") == "tool"
        note = {"role": "user", "content": _joined([_SYSTEM_HEADING, message.get("content")], "")}
        if last.get("tool_calls"):
            held.append(note)
        elif probe.keeps_in_place(role, after_result=after_result and probe.writes_results):
            placed.append(message)
        elif after_result or last.get("role") == "user":
            placed[-1] = _merged([last, note])
        else:
            placed.append(note)
    return placed + held


def _opening_systems(messages: list[Message]) -> list[Message]:
    return list(takewhile(lambda message: message.get("role") in _SYSTEM_ROLES, messages))


def _with_system_placed(messages: list[Message], probe: TemplateProbe) -> list[Message]:
    """Makes the opening system messages one, or a part of the user's first message, if need be."""
    opening = _opening_systems(messages)
    if opening[1:] and not probe.takes_roles(*(m["role"] for m in opening[:2]), "user"):
        messages = [_merged(opening), *messages[len(opening) :]]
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
