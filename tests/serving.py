"""A real server process, on loopback."""

import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from dataclasses import dataclass, field

import httpx
import openai
from prometheus_client.parser import text_string_to_metric_families


@dataclass
class Server:
    process: subprocess.Popen
    port: int
    key: str = "none"
    log: list[str] = field(default_factory=list)  # the lines on standard error so far

    @property
    def said(self):
        return "".join(self.log)

    @property
    def anthropic(self):
        import anthropic  # Its import is slow, and few tests need it.
        import httpx2

        # Its default client sets options of a socket that Wine lacks.
        http, url = httpx2.Client(trust_env=False), f"http://127.0.0.1:{self.port}"
        return anthropic.Anthropic(base_url=url, api_key=self.key, max_retries=0, http_client=http)

    @property
    def client(self):
        http = httpx.Client(trust_env=False)
        url = f"http://127.0.0.1:{self.port}/v1"
        return openai.OpenAI(base_url=url, api_key=self.key, max_retries=0, http_client=http)

    @property
    def ollama(self):
        import ollama

        headers = {"Authorization": f"Bearer {self.key}"}
        return ollama.Client(f"http://127.0.0.1:{self.port}", headers=headers, trust_env=False)

    def http(self, method, path, headers=(), **options):
        headers = {"Authorization": f"Bearer {self.key}", **dict(headers)}
        url = f"http://127.0.0.1:{self.port}{path}"
        return httpx.request(method, url, headers=headers, trust_env=False, timeout=60, **options)

    def metric(self, name, **labels):
        families = text_string_to_metric_families(self.http("GET", "/metrics").text)
        samples = [sample for family in families for sample in family.samples]
        return sum(
            s.value
            for s in samples
            if s.name == f"ovspec_{name}" and labels.items() <= s.labels.items()
        )

    def chat(self, question, **settings):
        messages = (
            [{"role": "user", "content": question}] if isinstance(question, str) else question
        )
        return self.client.chat.completions.create(model="any", messages=messages, **settings)


@contextmanager
def serving(model, *flags, key=None):
    """`model` may be a list of any number."""
    models = model if isinstance(model, list) else [model]
    command = [sys.executable, "-m", "ovspec", "serve", *models, "--port", "0", *map(str, flags)]
    with subprocess.Popen(
        [*command, *(["--api-key", key] if key else [])], stderr=subprocess.PIPE, encoding="utf-8"
    ) as process:
        lines = []
        reader = threading.Thread(target=lines.extend, args=[process.stderr])
        try:
            while not (address := re.search(r"http://127.0.0.1:(\d+)/v1", "".join(lines))):
                lines.append(process.stderr.readline())
                assert lines[-1], lines
            reader.start()
            yield Server(process, int(address[1]), key or "none", lines)
        finally:
            process.kill()
        reader.join()
        assert "Traceback" not in "".join(lines)


def eventually(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)
