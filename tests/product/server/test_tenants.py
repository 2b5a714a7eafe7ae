"""Nothing that one client sends or gets shows in another's replies."""

import json
from ipaddress import ip_network
from itertools import count

import pytest
from starlette.datastructures import Headers

from ovspec.server.apis.responses.store import ResponseStore
from ovspec.server.errors import ApiError
from ovspec.server.tenants import Client, client_of
from serving import serving

CHAT, MESSAGES, RESPONSES = "/v1/chat/completions", "/v1/messages", "/v1/responses"
OTHER_KEY = {"Authorization": "Bearer second"}
numbers = count()


@pytest.fixture(scope="module")
def server(roomy):
    with serving(roomy, "--api-key", "second", "--trusted-proxy", "127.0.0.1", key="first") as up:
        yield up


def cached(server, path, text, headers=(), **fields):
    asked = {"messages": [{"role": "user", "content": text}], "max_tokens": 1}
    asked = {RESPONSES: {"input": text, "max_output_tokens": 1}}.get(path, asked)
    asked = {"prompt": text, "max_tokens": 1} if path == "/v1/completions" else asked
    usage = server.http("POST", path, headers, json=asked | fields).json()["usage"]
    details = usage.get("prompt_tokens_details") or usage.get("input_tokens_details")
    return details["cached_tokens"] if details else usage["cache_read_input_tokens"]


@pytest.mark.parametrize("path", [CHAT, MESSAGES, RESPONSES, "/v1/completions"])
def test_a_prefix_is_cached_only_for_its_own_tenant(path, server):
    text = f"{next(numbers)}: the code is 271828. " * 5
    tenants = [
        {},
        {"headers": OTHER_KEY},
        {"headers": {"X-Forwarded-For": "192.0.2.1"}},
        {"user": "a"},
        {"user": "b"},
        {"safety_identifier": "a"},
        {"metadata": {"user_id": "a"}},
        {"cache_salt": "a"},
        {"user": "a", "cache_salt": "b"},
    ]
    assert [cached(server, path, text, **tenant) for tenant in tenants] == [0] * len(tenants)
    assert all(cached(server, path, text, **tenant) >= 96 for tenant in tenants)


@pytest.mark.parametrize(
    "user_id",
    [
        lambda device, task: json.dumps({"device_id": device, "session_id": task}),
        lambda device, task: f"user_{device}_account__session_{task}",
    ],
)
def test_claude_code_finds_its_earlier_task_cached_and_no_other_machines(user_id, server):
    text = f"{next(numbers)}: follow the rules. " * 5
    found = [
        cached(server, MESSAGES, text, metadata={"user_id": user_id(device, task)})
        for device, task in (("ab12", "0-1"), ("ab12", "0-2"), ("cd34", "0-2"))
    ]
    assert [bool(each) for each in found] == [False, True, False]


def test_codex_finds_its_earlier_task_cached(server):
    text = f"{next(numbers)}: follow the rules. " * 5
    found = [
        cached(server, RESPONSES, text, prompt_cache_key=task, client_metadata={"session_id": task})
        for task in "12"
    ]
    assert found[0] == 0 < found[1]


def test_an_answer_is_not_drafted_from_an_earlier_one(server):
    def drafted():
        settings = {"max_tokens": 40, "extra_body": {"ignore_eos": True}, "frequency_penalty": 2}
        details = server.chat("hi", **settings).usage.completion_tokens_details
        return details.accepted_prediction_tokens

    assert max(drafted(), drafted()) < 10


@pytest.mark.parametrize(
    ("peer", "forwarded", "address"),
    [
        ("10.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("::ffff:10.0.0.1", "192.0.2.1", "192.0.2.1"),
        ("10.0.0.1", "192.0.2.9, 192.0.2.1, 10.0.0.2", "192.0.2.1"),
        ("192.0.2.9", "192.0.2.1", "192.0.2.9"),
        ("127.0.0.1", "192.0.2.1", "127.0.0.1"),
    ],
)
def test_only_a_trusted_proxy_speaks_for_another_address(peer, forwarded, address):
    headers = Headers({"X-Forwarded-For": forwarded})
    assert client_of(peer, headers, "", [ip_network("10.0.0.0/8")]).address == address


@pytest.mark.parametrize("name", ["X-Forwarded-For", "X-Real-IP", "Forwarded"])
def test_the_users_of_a_proxy_that_is_not_trusted_are_kept_apart_too(name):
    one, other = (client_of("127.0.0.1", Headers({name: each}), "", []) for each in "12")
    assert one.tenant([]).salt != other.tenant([]).salt


def test_a_stored_response_does_not_exist_for_another_tenant(server):
    asked = {"input": "hello", "max_output_tokens": 2, "user": "a"}
    made = server.http("POST", RESPONSES, json=asked).json()
    own = f"{RESPONSES}/{made['id']}"
    for going_on in (
        asked | {"previous_response_id": made["id"]},
        asked | {"input": [{"type": "item_reference", "id": made["output"][0]["id"]}]},
    ):
        assert server.http("POST", RESPONSES, OTHER_KEY, json=going_on).status_code == 404
        assert server.http("POST", RESPONSES, json=going_on | {"user": "b"}).status_code == 404
        assert server.http("POST", RESPONSES, json=going_on).status_code == 200
    for method in "GET", "DELETE":
        for headers in OTHER_KEY, {"X-Forwarded-For": "192.0.2.1"}:
            assert server.http(method, own, headers).status_code == 404
        assert server.http(method, own).status_code == 200


def test_large_metadata_is_refused(server):
    reply = server.http("POST", RESPONSES, json={"input": "a", "metadata": {"a": "x" * (15 << 20)}})
    assert (reply.status_code, reply.json()["error"]["param"]) == (400, "metadata")


@pytest.mark.parametrize("padding", [0, 300], ids=["many", "large"])
@pytest.mark.parametrize("flooder", [Client("a", "", "key"), Client("b", "", "")])
def test_a_client_that_fills_the_store_loses_only_its_own_responses(flooder, padding):
    store, quiet = ResponseStore(most=5, most_bytes=1000), Client("a", "", "").tenant([])
    store.put(quiet, {"id": "kept", "output": ["x" * 100]}, [])
    for number in range(20):
        store.put(flooder.tenant([number]), {"id": str(number), "output": ["x" * padding]}, [])
    assert store.entry(quiet, "kept")
    assert store.entry(flooder, "19")
    with pytest.raises(ApiError):
        store.entry(flooder, "15")


def test_eight_conversations_that_take_turns_stay_cached(server):
    chats = [[{"role": "user", "content": f"{n}: " + "and so on " * 150}] for n in range(8)]
    for turn in range(2):
        for chat in chats:
            usage = server.chat(chat, max_tokens=1).usage
            assert not turn or usage.prompt_tokens_details.cached_tokens > 0.9 * usage.prompt_tokens
            chat += {"role": "assistant", "content": "Yes."}, {"role": "user", "content": "And?"}
