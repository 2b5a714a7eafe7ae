"""What the command line and the server keep on disk. Every server here ends by being killed."""

import json
import re

import pytest

from serving import eventually, serving
from support import cli

RULES = " ".join(f"Rule {number}: be brief." for number in range(25))  # A byte is a token.
QUESTION = "Tell me, privately. " * 20


@pytest.fixture(autouse=True)
def blocks(tmp_path, monkeypatch):
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path / "cache"))
    return lambda: len(list(tmp_path.glob("cache/prefixes/*/[!.]*.kv")))


def ask(server, question=QUESTION, **settings):
    messages = [{"role": "system", "content": RULES}, {"role": "user", "content": question}]
    reply = server.chat(messages, max_tokens=8, logprobs=True, **settings)
    return reply.choices[0].logprobs, reply.usage.prompt_tokens_details.cached_tokens


def test_a_system_prompt_outlives_a_kill_and_the_users_words_do_not(roomy, blocks):
    with serving(roomy, "--exact") as server:
        cold, _ = ask(server)
        eventually(lambda: blocks() >= len(RULES) // 32)
    with serving(roomy, "--exact") as server:
        assert ask(server, user="another")[1] == 0
        again, cached = ask(server)
    assert len(RULES) - 32 < cached < len(RULES) + 64
    assert [t.token for t in again.content] == [t.token for t in cold.content]
    [listed] = json.loads(cli("cache", "--json").stdout)
    assert listed["kinds"]["prefixes"] > 0
    assert cli("cache", "--clear-prefixes").returncode == 0
    assert blocks() == 0


@pytest.mark.slow
def test_whole_conversations_are_kept_if_asked_for_and_none_is_read_when_off(roomy, blocks):
    with serving(roomy, "--disk-cache", "conversations") as server:
        ask(server)
        eventually(lambda: blocks() >= len(RULES + QUESTION) // 32)
    with serving(roomy, "--disk-cache", "off") as server:
        assert ask(server)[1] == 0
    with serving(roomy) as server:
        assert ask(server)[1] > len(RULES + QUESTION) - 32


@pytest.mark.parametrize("command", ["generate", "chat", "/file"])
def test_a_file_is_kept_and_the_question_about_it_is_not(command, roomy, blocks, tmp_path):
    (file := tmp_path / "my notes.txt").write_bytes(b"\xef\xbb\xbf" + RULES.encode() + b"\r\n")
    flags = roomy, "--max-new-tokens", 2
    if command == "generate":
        done = cli("generate", *flags, QUESTION, "--file", file)
    elif command == "chat":
        done = cli("chat", *flags, "--file", file, stdin=f"{QUESTION}\n{QUESTION}\n")
    else:  # A later file would take the conversation before it to the disk.
        done = cli(
            "chat", *flags, stdin=f"/file '{file}'\n{QUESTION}\n/file none\n/file {file}\nAnd?\n"
        )
        assert re.search("none: No such file", done.stderr)
    assert done.returncode == 0, done.stderr
    assert len(RULES) // 32 <= blocks() <= len(RULES) // 32 + 1
