"""Puts `ovspec serve` under load, on loopback: python samples/load.py out --clients 64 --minutes 10

First one client takes turns with the same model in this process. Then many clients ask at once.
"""

import argparse
import json
import re
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import count

import psutil

import ovspec

TOPICS = ["tides", "bread", "glaciers", "chess", "magnets", "bees", "rainbows", "inflation"]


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

    memory = []
    with ThreadPoolExecutor(clients) as pool:
        running = [pool.submit(client) for _ in range(clients)]
        for _ in range(10):
            time.sleep(6 * minutes)
            memory.append(server.memory_info().rss >> 20)
        for each in running:
            each.result()
    print(f"{clients} clients made {len(lengths)} requests, and {lengths.count(None)} failed.")
    print("The server's memory in MB, after each tenth of the time:", *memory)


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
