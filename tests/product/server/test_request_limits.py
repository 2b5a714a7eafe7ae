"""Each dimension of a request has a limit, in every API, and odd numbers do no harm."""

import json
import re
from dataclasses import replace

import pytest

from ovspec.server.dispatch import MAX_BODY_BYTES

CHAT, TEXT = "/v1/chat/completions", "/v1/completions"
RESPONSES, MESSAGES = "/v1/responses", "/v1/messages"
COUNT = f"{MESSAGES}/count_tokens"
ASKED = {"role": "user", "content": "hello"}
HELLO = {"messages": [ASKED], "input": "hello", "prompt": None, "max_tokens": 2}
PART = {"type": "text", "text": "a"}
LINKS = {f"d{i}": {"items": {"$ref": f"#/$defs/d{i + 1}"}} for i in range(3000)}
CHAIN = {"$ref": "#/$defs/d0", "$defs": LINKS}
DEEP = json.loads('{"items":' * 70 + "{}" + "}" * 70)
WIDE = {"properties": {f"p{i}": {} for i in range(5000)}}
BULKY = {"name": "f", "description": "x" * 300_000}

CASES = [
    (CHAT, {"json_schema": CHAIN}, "over 5000 objects|over 500 definitions"),
    (CHAT, {"tools": [{"function": {"name": "f", "parameters": DEEP}}]}, "over 64 deep"),
    (RESPONSES, {"text": {"format": {"type": "json_schema", "schema": WIDE}}}, "5000 objects"),
    (MESSAGES, {"tools": [{"name": "f", "input_schema": DEEP}]}, "over 64 deep"),
    (CHAT, {"messages": [0] * 800_000}, r"^messages\b"),
    (MESSAGES, {"messages": [0] * 4000}, r"^messages\.0:"),
    (RESPONSES, {"input": [0] * 30_000}, r"^input\.0:"),
    (CHAT, {"junk": [0] * 2_100_000}, "commas"),
    (CHAT, {"messages": [{"role": "tool"}] * 12_000}, "at most 4096"),
    (RESPONSES, {"input": [ASKED] * 5000}, "at most 4096"),
    (CHAT, {"messages": [ASKED | {"content": [PART] * 80_000}]}, "32768"),
    (COUNT, {"messages": [ASKED | {"content": [PART] * 20_000}] * 2}, "over 32768 messages"),
    (CHAT, {"chat_template_kwargs": dict.fromkeys(range(24_000), 1)}, "limit is 64"),
    ("/tokenize", {"chat_template_kwargs": dict.fromkeys(range(65), 1)}, "limit is 64"),
    (CHAT, {"chat_template_kwargs": {"a": float("nan")}}, "Invalid JSON"),
    (RESPONSES, {"tools": [{"type": "function", "name": "f"}] * 513}, "at most 512"),
    (MESSAGES, {"tools": [BULKY] * 4}, "limit of 1 MB"),
    (CHAT, {"logit_bias": dict.fromkeys(range(4097), 1)}, "limit is 4096"),
    (CHAT, {"logit_bias": {"99999": 1}}, "Token id 99999"),
    (CHAT, {"grammar": "x" * 100_001}, "at most 100000"),
    (CHAT, {"n": 128, "max_tokens": 999, "logprobs": True, "top_logprobs": 20}, "524288"),
    (TEXT, {"prompt": [5] * 5000, "n": 128, "echo": True}, "524288"),
    (CHAT, {"messages": [ASKED | {"content": "x" * 5_000_000}]}, r"\b\d{5} tokens or more"),
    ("/detokenize", {"tokens": [-1]}, "Token id -1"),
    (TEXT, {"prompt": "a", "suffix": "b"}, "no fill-in-the-middle"),
    (CHAT, {"continue_final_message": True}, "assistant's text"),
    (RESPONSES, {"background": True}, "not supported"),
    (RESPONSES, {"input": [{"id": "msg_1_0"}] * 2}, "referred to twice"),
]


@pytest.mark.parametrize(("path", "body", "words"), CASES, ids=range(len(CASES)))
def test_a_request_past_a_limit_is_refused_by_name(path, body, words, thinker):
    reply = thinker.http("POST", path, content=json.dumps(HELLO | body))
    assert reply.status_code == 400
    assert re.search(words, reply.json()["error"]["message"])


@pytest.mark.parametrize("path", [RESPONSES, MESSAGES, COUNT, "/tokenize", "/detokenize"])
def test_every_route_has_the_key_the_origin_and_the_size_guarded(path, thinker):
    replies = [
        replace(thinker, key="wrong").http("POST", path, json=HELLO),
        thinker.http("POST", path, {"Origin": "https://other.example"}, json=HELLO),
        thinker.http("POST", path, content=b" " * (MAX_BODY_BYTES + 1)),
    ]
    assert [reply.status_code for reply in replies] == [401, 403, 413]


@pytest.mark.parametrize(
    "body",
    [
        {"repetition_penalty": 1e-40, "temperature": 1},
        {"repeat_penalty": 1e300, "temperature": 1e-300},
        {"max_tokens": 10**30, "stop": [chr(n) for n in range(1, 128)], "seed": -(10**30)},
        # The longest chain of references that the limits allow would overflow a usual stack.
        {
            "json_schema": {
                "$ref": "#/$defs/0",
                "$defs": {"499": {}}
                | {
                    n: json.loads('{"items":' * 8 + f'{{"$ref": "#/$defs/{n + 1}"}}' + "}" * 8)
                    for n in range(499)
                },
            }
        },
    ],
    ids=range(4),
)
def test_a_request_at_the_edge_is_answered(body, thinker):
    reply = thinker.http("POST", CHAT, json=HELLO | body)
    assert reply.status_code == 200, reply.text
