"""Measures the prefix cache on disk: python samples/restart.py out

A server reads a long system prompt, is killed, and gets the same request after a restart. Then
answers whose every token is written to the disk take turns with answers that write nothing.
"""

import argparse
import json
import os
import re
import secrets
import subprocess
import sys
import tempfile
import time
from statistics import quantiles
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import ovspec


def rules(count: int) -> str:
    return " ".join(f"Rule {number}: answer in plain words." for number in range(count))


def first_token(model: str, system: str) -> tuple[float, Any]:
    """Starts a server, times one request, and kills the server."""
    messages = [{"role": "system", "content": system}, {"role": "user", "content": "Name a river."}]
    body = {"messages": messages, "max_tokens": 1, "temperature": 0, "logprobs": True}
    command = [sys.executable, "-m", "ovspec", "serve", model, "--port", "0"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as server:
        try:
            url = next(
                m[0] for line in server.stderr or () if (m := re.search(r"http\S+/v1", line))
            )
            opener = build_opener(ProxyHandler({}))
            opener.open(f"{url}/models").close()  # It answers once it has started.
            started = time.perf_counter()
            with opener.open(
                Request(f"{url}/chat/completions", json.dumps(body).encode())
            ) as reply:
                answer = json.load(reply)
            return time.perf_counter() - started, answer
        finally:
            server.kill()


def restart(model: str, system: str) -> None:
    (cold, first), (warm, again) = (first_token(model, system) for _ in range(2))
    usage, same = again["usage"], first["choices"] == again["choices"]
    cached = usage["prompt_tokens_details"]["cached_tokens"]
    print(f"{usage['prompt_tokens']} tokens took {cold:.2f} s cold, and {warm:.2f} s after a kill.")
    print(f"That is {cold / warm:.0f} times as soon, with {cached} tokens from the disk.")
    print(f"The log-probabilities are {'the same' if same else 'NOT the same'}.")


def writing(model: str, rounds: int) -> None:
    scheduling = ovspec.SchedulerConfig(disk_cache_size=8)
    pipe, ratios = ovspec.LLMPipeline(model, scheduler_config=scheduling), []
    settings: dict[str, Any] = {
        "max_new_tokens": 128,
        "ignore_eos": True,
        "num_assistant_tokens": 0,
    }
    for number in range(rounds):
        speeds = {}
        # The last answer writes nothing, so that the cache can then be deleted.
        for kept in (10**6, 0) if (rounds - number) % 2 else (0, 10**6):
            salt = secrets.token_hex()  # so that every block is new
            result = pipe.generate([rules(28)], disk_cache_tokens=kept, cache_salt=salt, **settings)
            speeds[bool(kept)] = result.perf_metrics.get_throughput().mean
        ratios.append(speeds[True] / speeds[False])
    low, middle, high = quantiles(ratios)
    print(f"Decoding keeps {middle:.3f} of its speed meanwhile (quartiles {low:.3f}, {high:.3f}).")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", help="a converted folder")
    parser.add_argument("--rules", type=int, default=370, help="of about 11 tokens each")
    parser.add_argument("--rounds", type=int, default=40)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as cache:
        os.environ["OVSPEC_CACHE"] = cache
        restart(args.model, rules(args.rules))
        if args.rounds:
            writing(args.model, args.rounds)


if __name__ == "__main__":
    main()
