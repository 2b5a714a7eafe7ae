"""Puts `ovspec serve` under load, on loopback: python samples/load.py out --clients 64 --minutes 10

First one client takes turns with the same model in this process. Then many clients ask at once,
and a tenth of them misbehave.
"""

import argparse
import json
import re
import socket
import subprocess
import sys
import threading
import time
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection
from itertools import count, cycle

import psutil

import ovspec

TOPICS = ["tides", "bread", "glaciers", "chess", "magnets", "bees", "rainbows", "inflation"]
MISDEEDS = ["stalls", "leaves", "never reads", "bad JSON", "bad body"]


def ask(port: int, question: str, tokens: int) -> int:
    """Streams an answer to its end, and returns its length."""
    body = {"messages": [{"role": "user", "content": question}], "max_tokens": tokens}
    body |= {"stream": True, "stream_options": {"include_usage": True}}
    with closing(HTTPConnection("127.0.0.1", port, timeout=600)) as connection:
        connection.request("POST", "/v1/chat/completions", json.dumps(body))
        *_, usage, done = filter(bytes.strip, connection.getresponse())
    if b"[DONE]" not in done:
        raise ValueError(done)
    return int(json.loads(usage.removeprefix(b"data:"))["usage"]["completion_tokens"])


def misbehave(port: int, how: str, patience: float) -> None:
    body = json.dumps({"prompt": "Once", "max_tokens": 200, "stream": True, "ignore_eos": True})
    body = {"bad JSON": body[:-9], "bad body": json.dumps({"prompt": [{}] * 99_999})}.get(how, body)
    head = (
        f"POST /v1/completions HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    )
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


def many_clients(server: psutil.Process, port: int, clients: int, minutes: float) -> None:
    deadline, numbers, lengths = time.monotonic() + 60 * minutes, count(), list[int | None]()

    def client() -> None:
        while time.monotonic() < deadline:
            number = next(numbers)
            try:
                lengths.append(ask(port, f"Fact {number} on {TOPICS[number % len(TOPICS)]}?", 48))
            except (OSError, ValueError, KeyError):
                lengths.append(None)

    def bad_client(first: int) -> None:
        for how in cycle(MISDEEDS[first:] + MISDEEDS[:first]):
            if (left := deadline - time.monotonic()) < 0.1:
                break
            misbehave(port, how, min(40, left))

    memory, bad = [], clients // 10
    with ThreadPoolExecutor(clients) as pool:
        running = [pool.submit(client) for _ in range(clients - bad)]
        running += [pool.submit(bad_client, number % len(MISDEEDS)) for number in range(bad)]
        for _ in range(10):
            time.sleep(6 * minutes)
            memory.append(server.memory_info().rss >> 20)
        for each in running:
            each.result()
    failed = lengths.count(None)
    print(f"{clients - bad} clients made {len(lengths)} requests, and {failed} failed.")
    print(f"{bad} more stalled, left, never read or sent bad bodies.")
    print("The server's memory in MB, after each tenth of the time:", *memory)


def show_faults(log: Iterable[str]) -> None:
    """The server logs a line for each request, so its pipe must be read."""
    sys.stderr.writelines(line for line in log if "Traceback" in line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a converted folder")
    parser.add_argument("--rounds", type=int, default=24, help="for the one client")
    parser.add_argument("--clients", type=int, default=64)
    parser.add_argument("--minutes", type=float, default=10)
    args = parser.parse_args()

    command = [sys.executable, "-m", "ovspec", "serve", args.model, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            for line in server.stderr or ():
                if address := re.search(r":(\d+)/v1$", line):
                    break
                print(line, end="", file=sys.stderr)
            else:
                sys.exit(2)
            threading.Thread(target=show_faults, args=[server.stderr], daemon=True).start()
            if args.rounds:
                one_client(args.model, int(address[1]), args.rounds)
            if args.minutes:
                many_clients(
                    psutil.Process(server.pid), int(address[1]), args.clients, args.minutes
                )
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
