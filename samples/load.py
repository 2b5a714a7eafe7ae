"""Puts `ovspec serve` under load, on loopback: python samples/load.py out --clients 64 --minutes 10

First one client takes turns with the same model in this process. Then many clients hold
conversations at once, in all three APIs, and a tenth of them misbehave. Each conversation is
another tenant's and starts with the same text, so none of its first prompt may come from the cache.
With several models and a small --memory, the clients make the server load and unload them.
"""

import argparse
import json
import re
import socket
import subprocess
import sys
import threading
import time
from collections import Counter
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import IPv6Address
from itertools import count, cycle
from pathlib import Path
from typing import Any

import psutil

import ovspec

TOPICS = ["tides", "bread", "glaciers", "chess", "magnets", "bees", "rainbows", "inflation"]
MISDEEDS = ["stalls", "leaves", "never reads", "bad JSON", "bad body"]
APIS = ["/v1/chat/completions", "/v1/responses", "/v1/messages"]
KEYS = ["first", "second"]
RULES = "Answer in plain words, give one example, and say so if you are not sure. "
SCHEMA = {"type": "object", "properties": {"fact": {"type": "string"}}, "required": ["fact"]}


def ask(port: int, question: str, tokens: int) -> int:
    """Streams an answer to its end, and returns its length."""
    body = {"messages": [{"role": "user", "content": question}], "max_tokens": tokens}
    body |= {"stream": True, "stream_options": {"include_usage": True}}
    return int(usage_of(port, APIS[0], body, {"x-api-key": KEYS[0]})["completion_tokens"])


def usage_of(port: int, path: str, body: dict[str, Any], headers: dict[str, str]) -> Any:
    """Raises ValueError unless the reply, whole or streamed, ends with its token counts."""
    with closing(HTTPConnection("127.0.0.1", port, timeout=900)) as connection:
        connection.request("POST", path, json.dumps(body), headers)
        lines = [line.removeprefix(b"data: ") for line in connection.getresponse()]
    *_, last = (line for line in lines if line[:1] == b"{" and b"message_stop" not in line)
    reply = json.loads(last)
    if not (usage := reply.get("response", reply).get("usage")):
        raise ValueError(last)
    return usage


def converse(port: int, number: int, model: str) -> list[tuple[int, int]]:
    """Returns each turn's cached tokens, and all of its prompt tokens."""
    path, name = APIS[number % 3], f"tenant-{number // 2}"  # A pair differs only in its keys.
    headers = {"x-api-key": KEYS[number % 2]}
    body: dict[str, Any] = {"stream": number % 7 < 4, "temperature": 0.8 * (number % 11 < 5)}
    body["model"] = model
    field = ["address", "user", "safety_identifier", "metadata", "cache_salt"][number // 2 % 5]
    if field == "address":
        headers["X-Forwarded-For"] = str(IPv6Address("2001:db8::") + number // 2)
    else:
        body[field] = {"user_id": name} if field == "metadata" else name
    if path == APIS[0]:
        body["stream_options"] = {"include_usage": True}
        body |= {"json_schema": SCHEMA} if number % 4 == 0 else {}
    elif number % 4 == 0:
        key = "parameters" if path == APIS[1] else "input_schema"
        kind = "function" if path == APIS[1] else "custom"
        body["tools"] = [{"type": kind, "name": "note", key: SCHEMA, "strict": True}]
    turns, counts = [{"role": "system", "content": RULES * (90 if number % 13 == 0 else 4)}], []
    for turn in range(3):
        turns.append({"role": "user", "content": f"A fact on {TOPICS[(number + turn) % 8]}?"})
        asked = {"messages": turns, "max_tokens": 32}
        asked = {"input": turns, "max_output_tokens": 32} if path == APIS[1] else asked
        usage = usage_of(port, path, body | asked, headers)
        if details := usage.get("prompt_tokens_details") or usage.get("input_tokens_details"):
            prompt = usage.get("prompt_tokens") or usage["input_tokens"]
            counts.append((details["cached_tokens"], prompt))
        else:
            cached = usage["cache_read_input_tokens"]
            counts.append((cached, cached + usage["input_tokens"]))
        turns.append({"role": "assistant", "content": "There are many."})
    return counts


def misbehave(port: int, how: str, patience: float, model: str) -> None:
    asked = {"prompt": "Once", "max_tokens": 200, "stream": True, "ignore_eos": True}
    body = json.dumps(asked | {"model": model})
    body = {"bad JSON": body[:-9], "bad body": json.dumps({"prompt": [{}] * 99_999})}.get(how, body)
    head = f"POST /v1/completions HTTP/1.1\r\nHost: localhost\r\nx-api-key: {KEYS[0]}\r\n"
    head += f"Content-Length: {len(body)}\r\n\r\n"
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), patience) as connection:
        connection.sendall((head + body)[: len(head) + 9 if how == "stalls" else None].encode())
        if how == "never reads":
            time.sleep(patience)
        else:  # It leaves at the first byte of the reply.
            connection.recv(1)
    time.sleep(patience / 40)


def one_client(model: str, port: int, rounds: int) -> None:
    pipe, seconds = ovspec.LLMPipeline(model), {"served": 0.0, "direct": 0.0}
    for number in range(-1, rounds):  # The first warms up.
        question = f"Explain {TOPICS[number % len(TOPICS)]} to a child of {number + 5}."
        started = time.perf_counter()
        ask(port, question, 96)
        served = time.perf_counter()
        pipe.generate(question, max_new_tokens=96)
        if number >= 0:
            seconds["served"] += served - started
            seconds["direct"] += time.perf_counter() - served
    print(f"One client gets {seconds['direct'] / seconds['served']:.2f} of the in-process speed.")


def many_clients(
    server: psutil.Process, port: int, clients: int, minutes: float, models: list[str]
) -> None:
    deadline, numbers = time.monotonic() + 60 * minutes, count()

    def client() -> Counter[str]:
        totals = Counter[str]()
        while time.monotonic() < deadline:
            try:
                (shared, _), *later = converse(
                    port, number := next(numbers), models[number % 17 % len(models)]
                )
            except (OSError, HTTPException, ValueError) as error:
                print(repr(error), file=sys.stderr)
                totals.update(requests=1, failed=1)
            else:
                cached, prompt = map(sum, zip(*later, strict=True))
                totals.update(requests=1 + len(later), shared=shared, cached=cached, prompt=prompt)
        return totals

    def bad_client(first: int) -> None:
        for how in cycle(MISDEEDS[first:] + MISDEEDS[:first]):
            if (left := deadline - time.monotonic()) < 0.1:
                break
            misbehave(port, how, min(40, left), models[0])

    memory, bad = [], clients // 10
    with ThreadPoolExecutor(clients) as pool:
        good = [pool.submit(client) for _ in range(clients - bad)]
        running = [pool.submit(bad_client, number % len(MISDEEDS)) for number in range(bad)]
        for _ in range(10):
            time.sleep(6 * minutes)
            memory.append(server.memory_info().rss >> 20)
        for each in running:
            each.result()
    total = sum((each.result() for each in good), Counter[str]())
    print(f"{len(good)} clients made {total['requests']} requests, and {total['failed']} failed.")
    print(f"{total['shared']} tokens were cached across tenants.")
    print(f"Later turns had {total['cached']} of {total['prompt']} prompt tokens cached.")
    print(f"{bad} more stalled, left, never read or sent bad bodies.")
    print("The server's memory in MB, after each tenth of the time:", *memory)


def read_log(log: Iterable[str], events: Counter[str]) -> None:
    """The server logs a line for each request, so its pipe must be read."""
    for line in log:
        events[line.partition(" ")[0]] += 1
        if "Traceback" in line:
            sys.stderr.write(line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", metavar="model", help="a converted folder")
    parser.add_argument("--memory", help="in GB, for all models together")
    parser.add_argument("--rounds", type=int, default=24, help="for the one client")
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--cache-size", default="0.5", help="in GB; memory grows until it is full")
    args = parser.parse_args()

    command = [sys.executable, "-m", "ovspec", "serve", *args.models, "--port", "0"]
    command += ["--cache-size", args.cache_size, "--trusted-proxy", "127.0.0.1"]
    command += ["--memory", args.memory] if args.memory else []
    command += [f"--api-key={key}" for key in KEYS]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            for line in server.stderr or ():
                if address := re.search(r":(\d+)/v1$", line):
                    break
                print(line, end="", file=sys.stderr)
            else:
                sys.exit(2)
            events = Counter[str]()
            threading.Thread(target=read_log, args=[server.stderr, events], daemon=True).start()
            if args.rounds and len(args.models) == 1:
                one_client(args.models[0], int(address[1]), args.rounds)
            if args.minutes:
                names = [Path(model).resolve().name for model in args.models]
                many_clients(
                    psutil.Process(server.pid), int(address[1]), args.clients, args.minutes, names
                )
                print(f"A model was unloaded {events['Unloading']} times.")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
