"""Refusals, departures and shutting down. The tiny model answers for as long as it is asked to."""

import json
import re
import shutil
import signal
import socket
import subprocess
import sys
from contextlib import ExitStack, contextmanager

import openai
import pytest

from ovspec.server.dispatch import MAX_BODY_BYTES
from serving import Server, eventually, serving
from support import CHECKOUT, cli, python

CHAT = "/v1/chat/completions"
HELLO = {"messages": [{"role": "user", "content": "hello"}], "max_tokens": 3}
ENDLESS = {"max_tokens": 50_000, "extra_body": {"ignore_eos": True}}


@pytest.fixture(scope="module")
def server(roomy, random_head):
    flags = ["--draft", random_head, "--max-requests", 5, "--allow-origin", "https://chat.example/"]
    flags += ["--allow-origin", "chrome-extension://allowed"]
    with serving(roomy, *flags, key="sésame".encode().hex()) as running:
        yield running


def assert_frees_everything(server):
    names = "requests_running", "requests_waiting", "cache_usage_ratio"
    eventually(lambda: not any(map(server.metric, names)))


@contextmanager
def unread(server, body):
    """A request whose client reads nothing."""
    data = json.dumps(body).encode()
    with socket.socket() as connection:
        connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        connection.connect(("127.0.0.1", server.port))
        head = f"POST {CHAT} HTTP/1.1\r\nHost: a\r\nAuthorization: Bearer {server.key}\r\n"
        connection.sendall(f"{head}Content-Length: {len(data)}\r\n\r\n".encode() + data)
        yield


def message(content):
    return {"messages": [{"role": "user", "content": content}]}


@pytest.mark.parametrize(
    ("body", "param", "words"),
    [
        (b"", None, "Invalid JSON"),
        (b"[" * 100_000, None, "Invalid JSON"),
        (b'{"messages": [{"role": "user", "content": "\\ud800"}]}', None, "Invalid JSON"),
        ({}, "messages", "required"),
        ({"messages": [{"role": "king"}]}, "messages.0.role", "'system'"),
        (HELLO | {"temperature": 9}, "temperature", "less than or equal to 2"),
        (HELLO | {"max_tokens": 0}, None, "is 0"),
        (HELLO | {"n": 6}, "n", "limit is 5"),
        (HELLO | {"logit_bias": {"5": 101}}, "logit_bias.5", "less than or equal to 100"),
        (HELLO | {"tool_choice": "required"}, "tool_choice", "not in tools"),
        (
            HELLO
            | {
                "response_format": {"type": "json_schema", "json_schema": {"schema": {"type": "x"}}}
            },
            "response_format",
            "not usable",
        ),
        (
            message([{"type": "image_url", "image_url": {"url": "data:,"}}]),
            "messages.0.content",
            "only text",
        ),
        (message("x" * 61_000), None, "tokens .* shorten"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_request_gets_400_in_openais_shape(body, param, words, server):
    reply = server.http("POST", CHAT, content=body if isinstance(body, bytes) else json.dumps(body))
    error = reply.json()["error"]
    assert (reply.status_code, error["type"], error["param"]) == (
        400,
        "invalid_request_error",
        param,
    )
    assert re.search(words, error["message"])
    assert (error["code"] == "context_length_exceeded") == ("shorten" in words)
    assert_frees_everything(server)


def test_a_body_as_windows_saves_it_and_with_nulls_is_taken(server):
    body = json.dumps(HELLO | {"stop": None, "n": None, "user": "me"}, indent=1).replace(
        "\n", "\r\n"
    )
    assert server.http("POST", CHAT, content=body.encode("utf-8-sig")).status_code == 200


def test_an_oversized_body_gets_413_with_or_without_a_length(server):
    data = b" " * (MAX_BODY_BYTES + 1)
    for content in data, iter([data]):
        reply = server.http("POST", CHAT, content=content)
        assert (reply.status_code, reply.json()["error"]["type"]) == (413, "invalid_request_error")


def test_the_key_is_needed_for_all_but_health_and_foreign_pages_are_refused(server):
    stranger = Server(server.process, server.port, "wrong")
    with pytest.raises(openai.AuthenticationError):
        stranger.chat("hello")
    assert [stranger.http("GET", path).status_code for path in ("/metrics", "/health")] == [
        401,
        200,
    ]
    origins = {"https://other.example": 403, "null": 403, "http://localhost.example": 403}
    origins |= {"https://chat.example": 200, "http://localhost:3000": 200, "app://editor": 200}
    origins |= {"chrome-extension://allowed": 200, "chrome-extension://other": 403}
    origins |= {"moz-extension://a": 403, "safari-web-extension://a": 403, "ipfs://a": 403}
    for origin, status in origins.items():
        reply = server.http("POST", CHAT, {"Origin": origin}, json=HELLO)
        assert (reply.status_code, "access-control-allow-origin" in reply.headers) == (
            status,
            status == 200,
        )
    assert server.http("GET", "/v2").json()["error"]["message"].startswith("Not Found")


def test_a_closed_stream_frees_its_blocks_and_the_others_finish(server):
    settings = {"stream": True, "extra_body": {"ignore_eos": True}}
    leaver = server.chat("bye", stream=True, **ENDLESS)
    stayers = [server.chat(f"hi {n}", max_tokens=150, **settings) for n in range(3)]
    for _ in range(3):
        next(leaver)
    before = server.metric("requests_total", outcome="abandoned")
    leaver.close()
    for stream in *stayers, server.chat("late", max_tokens=150, **settings):
        assert list(stream)[-1].choices[0].finish_reason == "length"
    assert_frees_everything(server)
    assert server.metric("requests_total", outcome="abandoned") == before + 1


@pytest.mark.parametrize("stream", [False, True])
def test_a_full_queue_gets_429_until_its_clients_leave(stream, server):
    with unread(
        server, HELLO | {"n": 5, "max_tokens": 50_000, "ignore_eos": True, "stream": stream}
    ):
        eventually(lambda: server.metric("cache_usage_ratio"))
        with pytest.raises(openai.RateLimitError, match="queue of 5"):
            server.chat("hello")
    assert_frees_everything(server)
    assert server.chat("hello", max_tokens=2).choices


def test_a_reader_that_takes_nothing_holds_up_nobody(server):
    """Its answer is far more than the sockets' buffers hold."""
    bulky = {"stream": True, "logprobs": True, "top_logprobs": 20, "ignore_eos": True, "n": 4}
    with unread(server, HELLO | bulky | {"max_tokens": 1200}):
        eventually(lambda: server.metric("cache_usage_ratio"))
        assert_frees_everything(server)  # It was generated to the end,
        with pytest.raises(openai.RateLimitError):  # and is still being sent.
            server.chat("hello", n=2)
        assert server.chat("hello", max_tokens=2).choices
    eventually(lambda: server.http("POST", CHAT, json=HELLO | {"n": 5}).status_code == 200)


@pytest.mark.skipif(sys.platform == "win32", reason="has no SIGTERM")
def test_sigterm_lets_a_running_request_finish(roomy):
    with serving(roomy) as server:
        stream = server.chat("hi", stream=True, **ENDLESS | {"max_tokens": 1000})
        next(stream)
        server.process.send_signal(signal.SIGTERM)
        assert list(stream)[-1].choices[0].finish_reason == "length"
        assert server.process.wait(60) == 0


def test_a_port_in_use_is_one_sentence(server, roomy):
    done = cli("serve", roomy, "--port", server.port)
    assert (done.returncode, "choose another --host or --port" in done.stderr) == (2, True)


@pytest.mark.slow
def test_the_load_sample_runs(roomy):
    flags = ["--rounds", 1, "--clients", 8, "--minutes", 0.05]
    done = python(CHECKOUT / "samples/load.py", roomy, *flags)
    assert re.search(
        r"in-process speed.\n8 clients made \d\d+ requests, and 0 failed.\n0 tokens were cached "
        r"across tenants.\nLater turns had [1-9]",
        done.stdout,
    ), done.stderr


@pytest.mark.skipif(not shutil.which("nginx"), reason="needs nginx")
def test_behind_nginx_a_conversation_keeps_its_replica_and_outlives_it(roomy, tmp_path):
    with ExitStack() as stack:
        replicas = [stack.enter_context(serving(roomy)) for _ in range(2)]
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        ports = dict(
            zip(("8000", "8001", "8002"), (port, *(r.port for r in replicas)), strict=True)
        )
        shipped = re.sub(
            r"800\d", lambda m: str(ports[m[0]]), (CHECKOUT / "deploy/nginx.conf").read_text()
        )
        kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
        private = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (tmp_path / "nginx.conf").write_text(
            "daemon off; master_process off; pid pid; events {} "
            f"http {{ access_log off; {private}\n{shipped} }}"
        )
        nginx = stack.enter_context(
            subprocess.Popen(["nginx", "-p", tmp_path, "-c", "nginx.conf", "-e", "log"])
        )
        stack.callback(nginx.kill)
        eventually((tmp_path / "pid").exists)
        front = Server(nginx, port)

        def converse(number):
            """Returns the cached tokens of each turn."""
            messages, cached = [{"role": "system", "content": "Be brief."}], []
            for _ in range(3):
                messages.append({"role": "user", "content": f"{number}: " + "and so on " * 8})
                cached.append(
                    front.chat(messages, max_tokens=2).usage.prompt_tokens_details.cached_tokens
                )
                messages.append({"role": "assistant", "content": "Yes."})
            return cached

        for number in range(24):
            first, second, third = converse(number)
            assert first == 0 < second < third
        assert all(replica.metric("requests_total") for replica in replicas)

        made = [front.client.responses.create(input=f"{n}", max_output_tokens=1) for n in range(8)]
        for each in made:
            assert front.client.responses.retrieve(each.id).id == each.id

        replicas[0].process.kill()
        replicas[0].process.wait()
        before = replicas[1].metric("requests_total")
        for number in range(8):
            converse(number)
        eventually(lambda: replicas[1].metric("requests_total") == before + 24)
