import shutil
from concurrent.futures import ThreadPoolExecutor

import openai
import pytest

from serving import serving
from support import cli


@pytest.fixture(scope="module")
def folders(converted, tmp_path_factory):
    base = tmp_path_factory.mktemp("several")
    sources = {"a": converted(), "b": converted("qwen3"), "c": converted("llama", "int8")}
    return [shutil.copytree(source, base / name) for name, source in sources.items()]


def loaded(server):
    return {model.model for model in server.ollama.ps().models}


def say(server, model, **settings):
    reply = server.client.completions.create(model=model, prompt="Once", max_tokens=24, **settings)
    assert reply.model == model.lower().removesuffix(":latest")
    return reply.choices[0].text


def test_models_are_loaded_on_demand_and_the_least_recently_used_makes_room(folders):
    with serving(folders, "--memory", 0.5) as server:  # room for two
        assert [model.id for model in server.client.models.list()] == ["a", "b", "c"]
        assert loaded(server) == set()
        first = say(server, "a")
        assert say(server, "B:latest") != first
        assert say(server, "a") == first
        assert loaded(server) == {"a", "b"}
        say(server, "c")
        assert loaded(server) == {"a", "c"}

        for name in "d", str(folders[0]), "../a", "HuggingFaceTB/SmolLM2-135M-Instruct":
            with pytest.raises(openai.NotFoundError, match="use one of a, b, c"):
                say(server, name)
        assert server.http("POST", "/v1/completions", json={"prompt": "a"}).status_code == 404

        shutil.move(folders[1], moved := folders[1].with_name("moved"))
        try:
            with pytest.raises(openai.InternalServerError, match="b could not be loaded") as caught:
                say(server, "b")
            assert str(folders[1]) not in str(caught.value)
        finally:
            shutil.move(moved, folders[1])
        assert say(server, "b")
        assert server.http("GET", "/health").status_code == 200


def test_no_request_is_lost_while_models_take_turns(folders):
    with serving(folders[:2], "--memory", 0.01, "--exact") as server:
        expected = {name: say(server, name) for name in "ab"}
        with ThreadPoolExecutor(6) as clients:
            names = list("aabab" * 4)
            answers = list(clients.map(lambda name: say(server, name), names))
        assert answers == [expected[name] for name in names]
        assert len(loaded(server)) == 1
        assert server.metric("requests_total", outcome="finished") == 22


def test_what_cannot_be_meant_for_several_is_refused(folders, converted):
    for arguments, problem in [
        ([*folders, "--name", "x"], "--name is for one model"),
        ([converted(), converted("qwen3")], "Two models are called target"),
        ([], "none has been pulled"),
    ]:
        done = cli("serve", *arguments, "--port", 0)
        assert (done.returncode, problem in done.stderr) == (2, True), done.stderr
