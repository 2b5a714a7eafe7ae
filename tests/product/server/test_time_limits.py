"""Clients that stall. Each test waits for what a limit causes, and measures no time."""

import json
import signal
import socket
from contextlib import ExitStack

import pytest

from serving import eventually, serving

ENDLESS = {"prompt": "a", "max_tokens": 50_000, "ignore_eos": True, "stream": True}


@pytest.fixture(scope="module")
def server(roomy):
    flags = ["--client-timeout", 1, "--max-requests", 8, "--allow-host", "LLM.example.org"]
    with serving(roomy, *flags) as running:
        yield running


def sending(server, body, cut=None):
    data = json.dumps(body)
    head = f"POST /v1/completions HTTP/1.1\r\nHost: a\r\nContent-Length: {len(data)}\r\n\r\n"
    connection = socket.socket()
    connection.settimeout(60)
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    connection.connect(("127.0.0.1", server.port))
    connection.sendall((head + data).encode()[:cut])
    return connection


@pytest.mark.parametrize(("cut", "reply"), [(0, b""), (20, b""), (-5, b"HTTP/1.1 408")])
def test_a_request_that_never_ends_is_closed(cut, reply, server):
    with sending(server, ENDLESS, cut) as connection:
        assert connection.makefile("rb").read()[:12] == reply


def test_streams_that_are_never_read_give_up_their_places(server):
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(sending(server, ENDLESS | {"n": 4, "logprobs": 2}))
        eventually(lambda: server.metric("requests_total", outcome="abandoned") == 2)
        assert server.chat("hi", max_tokens=2, n=8).choices


@pytest.mark.posix
def test_shutting_down_ends_what_would_never_finish(roomy):
    with (
        serving(roomy, "--shutdown-timeout", 1, "--client-timeout", 600) as server,
        sending(server, ENDLESS, -5),
        sending(server, ENDLESS),
    ):
        eventually(lambda: server.metric("requests_running"))
        server.process.send_signal(signal.SIGTERM)
        assert server.process.wait(60) == 0


@pytest.mark.parametrize(
    ("host", "status"),
    [
        *((name, 403) for name in ("rebound.example", "localhost.example:80", "1.2.3.4.example.")),
        *((name, 200) for name in ("localhost:1", "[::1]:80", "10.0.0.2", "ovspec")),
        *((name, 200) for name in ("llm.example.org:443", "host.docker.internal")),
    ],
)
def test_with_no_key_only_private_and_named_hosts_are_answered(host, status, server):
    assert server.http("GET", "/v1/models", {"Host": host}).status_code == status
