"""What agents need of every API: a cache that lasts, streams that stay open, and a quiet log."""

import asyncio
import subprocess
import sys
from types import SimpleNamespace

import pytest

from ovspec import (
    ContinuousBatchingPipeline,
    GenerationFinishReason,
    GenerationOutput,
    OvspecError,
)
from ovspec.server.apis import chat
from ovspec.server.apis.messages import reply as messages
from ovspec.server.apis.messages.request import MessagesBody
from ovspec.server.apis.protocol import ChatBody
from ovspec.server.apis.replies import Reply
from ovspec.server.apis.responses import reply as responses
from ovspec.server.apis.responses.request import ResponsesBody
from ovspec.server.apis.responses.store import ResponseStore, TenantResponses
from ovspec.server.model import Model
from ovspec.server.tenants import Client
from serving import eventually

HELLO = [{"role": "user", "content": "hello"}]
STORE = TenantResponses(ResponseStore(), Client("", "", "").tenant([]))


def test_ten_turns_of_ten_thousand_tokens_prefill_only_what_is_new(thinker):
    def ask(items):
        tools = [{"type": "function", "name": "read"}]
        create = thinker.client.responses.create
        return create(model="any", input=items, tools=tools, max_output_tokens=2).usage

    items = [{"role": "user", "content": "Follow rules. " * 720}]
    before = ask(items).input_tokens
    assert before > 10_000
    for turn in map(str, range(9)):
        ask(f"A title for turn {turn}? " * 20)
        items += [
            {"type": "function_call", "call_id": turn, "name": "read", "arguments": "{}"},
            {"type": "function_call_output", "call_id": turn, "output": f"line {turn}\n" * 20},
        ]
        usage = ask(items)
        assert before - 64 < usage.input_tokens_details.cached_tokens < usage.input_tokens
        before = usage.input_tokens


@pytest.fixture(scope="module")
def model(converted):
    return Model("tiny", ContinuousBatchingPipeline(converted()), converted(), 10)


@pytest.mark.parametrize("fails", [False, True])
@pytest.mark.parametrize(
    ("plan", "alive", "ending", "failure"),
    [
        (
            lambda model: chat.plan(model, ChatBody(messages=HELLO)),
            b": keep-alive\n\n",
            b'"finish_reason":"stop"',
            b'data: {"error":',
        ),
        (
            lambda model: messages.plan(model, MessagesBody(messages=HELLO)),
            b"event: ping\n",
            b"event: message_stop\n",
            b"event: error\n",
        ),
        (
            lambda model: responses.plan(model, ResponsesBody(input="hello"), STORE),
            b"event: response.in_progress\n",
            b"event: response.completed\n",
            b"event: response.failed\n",
        ),
    ],
    ids=["chat", "messages", "responses"],
)
def test_a_silent_stream_is_kept_alive_until_it_ends(plan, alive, ending, failure, fails, model):
    """The engine gives nothing until three keep-alives have been read."""

    async def read():
        prefilled, chunks = asyncio.Event(), []

        async def updates():
            await prefilled.wait()
            if fails:
                raise OvspecError("No memory.")
            yield 0, GenerationOutput(finish_reason=GenerationFinishReason.STOP)

        job = SimpleNamespace(answers=1, updates=updates, perf_metrics=list, progress=lambda: None)
        (planned := plan(model)).writer.keep_alive_seconds = 0.001
        async for chunk in Reply(model, planned, job).stream():
            chunks.append(chunk)
            if sum(each.startswith(alive) for each in chunks) == 3:
                prefilled.set()
        return b"".join(chunks)

    stream = asyncio.run(asyncio.wait_for(read(), 60))
    assert (ending in stream, failure in stream, b"No memory" in stream) == (
        not fails,
        fails,
        fails,
    )


def test_each_request_gets_one_line_without_its_text_and_an_ignored_field_gets_one_ever(thinker):
    def mark(name):
        thinker.http("GET", f"/{name}")
        eventually(lambda: f"GET /{name} 404" in thinker.said)

    mark("before")
    for _ in range(2):
        thinker.chat("confidential", max_tokens=3, extra_body={"ignore_eos": True, "mirostat": 2})
    thinker.http("GET", "/health")
    mark("after%0Aforged")
    lines = thinker.said.partition("GET /before")[2].splitlines()[1:-1]
    assert lines[0] == "Ignoring the field 'mirostat', which is not supported."
    assert [line.split(" in ")[0] for line in lines[1:]] == ["POST /v1/chat/completions 200"] * 2
    assert "finished" in lines[1] and "3 generated" in lines[1]
    assert "confidential" not in thinker.said


@pytest.mark.skipif(sys.platform == "win32", reason="cannot poll a pipe")
def test_a_log_that_nobody_reads_stops_nothing():
    program = (
        "import logging; from ovspec.server.request_log import log, stderr_has_room; "
        "log.addFilter(stderr_has_room); [log.warning('x' * 100) for _ in range(20_000)]"
    )
    with subprocess.Popen([sys.executable, "-c", program], stderr=subprocess.PIPE) as process:
        try:
            assert process.wait(60) == 0
        finally:
            process.kill()
