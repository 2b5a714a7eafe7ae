"""Chats, tags and refusals, through the Python API, the commands and the server."""

import json
import socket
from functools import partial

import numpy as np
import openai
import openvino as ov
import pytest
import torch

import ovspec
import tiny_vision
from ovspec.training.data import user_prompts
from ovspec.training.data.dataset import Dataset
from ovspec.training.data.generator import DataGenerator
from ovspec.training.model import packs
from ovspec.training.model.student import Student
from ovspec.training.model.teacher import Teacher
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_pipelines.inputs.vision.encoder import Encoder
from ovspec_pipelines.runners.devices import place
from serving import serving
from support import CHECKOUT, assert_idle, cli, python
from tiny_vision import data_url, picture, saved

A, B = picture(150, 100), picture(64, 200, 1)
SHORT = {"max_new_tokens": 6}


@pytest.fixture(scope="module")
def target(converted):
    return converted("idefics3")


@pytest.fixture(scope="module")
def pipe(target):
    return ovspec.VLMPipeline(target, "CPU", exact=True)


@pytest.fixture
def expected(reference, pipe):
    def answer(*turns):
        return pipe.get_tokenizer().decode(reference("idefics3").answer(*turns, tokens=6))

    return answer


@pytest.fixture
def files(tmp_path):
    for name, image in ("a b.png", A), ("b.png", B):
        image.save(tmp_path / name)
    return tmp_path / "a b.png", tmp_path / "b.png"


def test_genais_ways_of_calling_all_work(pipe, target, expected):
    tensor, config, pieces = ov.Tensor(np.array(A)), ovspec.GenerationConfig(**SHORT), []
    batching = ovspec.ContinuousBatchingPipeline(target, exact=True)
    results = [
        pipe.generate("Hi", [tensor], config, pieces.append),
        pipe.generate("Hi", tensor, config),
        pipe.generate("Hi", [tensor], [], config),
        pipe.generate("Hi", images=[tensor], videos=[], generation_config=config),
        pipe.generate(
            history=ovspec.ChatHistory([{"role": "user", "content": "Hi"}]), image=A, **SHORT
        ),
        *batching.generate(["Hi"], [[tensor]], [config]),
        *batching.generate("Hi", config, images=tensor),
    ]
    assert {result.texts[0] for result in results} == {expected([A, "Hi"])} == {"".join(pieces)}
    [output] = batching.add_request(0, "Hi", [tensor], config).read_all()
    assert output.generated_ids == results[0].outputs[0].generated_ids
    assert results[0].perf_metrics.get_prepare_embeddings_duration().mean > 0


def test_tags_place_images_and_a_tag_with_no_image_is_text(pipe, expected):
    between = expected(["Is ", B, " like ", A, "?"])
    tagged = "Is <ov_genai_image_1> like <ov_genai_image_0>?"
    assert str(pipe.generate(tagged, images=[A, B], **SHORT)) == between
    assert str(pipe.generate("Is <image> like <image>?", images=[B, A], **SHORT)) == between
    parts = [{"type": "text", "text": "Is "}, {"type": "image"}, " like ", {"type": "image"}, "?"]
    history = ovspec.ChatHistory([{"role": "user", "content": parts}])
    assert str(pipe.generate(history, images=[B, A], **SHORT)) == between

    def rows(first):
        turns = [first, "An <image> tag.", "And this?"]
        roles = zip(("user", "assistant", "user"), turns, strict=True)
        history = ovspec.ChatHistory([{"role": role, "content": text} for role, text in roles])
        return pipe.generate(history, image=A, **SHORT).perf_metrics.get_num_input_tokens()

    assert rows("SVG has <image>") == rows("SVG has X")


@pytest.mark.parametrize("with_history", [False, True])
def test_a_chat_remembers_its_images_and_encodes_each_once(
    with_history, target, expected, monkeypatch
):
    pipe, runs, run = ovspec.VLMPipeline(target, exact=True), [], Encoder._run
    monkeypatch.setattr(Encoder, "_run", lambda *given: runs.append(1) or run(*given))
    history, turns = ovspec.ChatHistory(), []
    if not with_history:
        pipe.start_chat()
    for images, text in ([A], "One"), ([], "Two"), ([B], "Three"):
        history.append({"role": "user", "content": text})
        turns.append([*images, text])
        prompt = history if with_history else text
        with pytest.raises(ovspec.OvspecError, match="damaged"):  # It leaves no trace.
            pipe.generate(prompt, image=saved(B)[:200], **SHORT)
        result = pipe.generate(prompt, images=images, **SHORT)
        assert str(result) == expected(*turns)
        history.append({"role": "assistant", "content": str(result)})
        turns.append([str(result)])
    assert len(runs) == 5 + 3
    assert result.perf_metrics.get_num_cached_tokens() >= 64


def test_an_image_is_encoded_again_under_another_salt(target, monkeypatch):
    pipe, runs, run = ovspec.VLMPipeline(target), [], Encoder._run
    monkeypatch.setattr(Encoder, "_run", lambda *given: runs.append(1) or run(*given))
    encoded = []
    for salt in "aaba":
        runs.clear()
        pipe.generate("Hi", image=A, cache_salt=salt, **SHORT)
        encoded.append(bool(runs))
    assert encoded == [True, False, True, False]


@pytest.mark.parametrize(
    ("prompt", "given", "words"),
    [
        ("<ov_genai_image_1>", {"image": A}, "names image 1, and there are 1"),
        ("<image><image>", {"image": A}, "places for 2 images and 1 were given"),
        ("Hi", {"images": [A] * 9}, "shorten it"),
        ("Hi", {"videos": [np.zeros((2, 9, 9, 3), np.uint8)]}, "Videos are not supported"),
        ("Hi", {"image": A, "images": [B]}, "given twice"),
        (["Hi"], {}, "is not a prompt"),
    ],
)
def test_a_mistake_is_refused_before_any_image_is_encoded(prompt, given, words, pipe, monkeypatch):
    monkeypatch.delattr(Encoder, "encode")
    with pytest.raises(ovspec.OvspecError, match=words):
        pipe.generate(prompt, **given, **SHORT)
    assert_idle(pipe)


def test_a_text_model_refuses_images_and_a_vision_model_takes_plain_text(
    converted, target, expected
):
    with pytest.raises(ovspec.OvspecError, match="takes only text"):
        ovspec.VLMPipeline(converted()).generate("Hi", image=A)
    assert ovspec.LLMPipeline(target, exact=True).generate("Hi", **SHORT) == expected(["Hi"])


def test_generate_and_chat_take_images(target, files, expected, tmp_path):
    flags = ["--exact", "--max-new-tokens", "6"]
    done = cli("generate", target, "Hi", "--image", files[0], "--image", files[1], *flags)
    assert done.stdout == expected([A, B, "Hi"]) + "\n", done.stderr

    lines = f"/image nothing.png\n/IMAGE '{files[0]}'\r\nHi\nAgain\n"
    done, first = cli("chat", target, *flags, stdin=lines), expected([A, "Hi"])
    assert done.stdout == f"{first}\n{expected([A, 'Hi'], [first], ['Again'])}\n"
    assert "nothing.png cannot be read" in done.stderr

    files[1].write_bytes(saved(B)[:200])
    done = cli("generate", tmp_path / "no such model", "Hi", "--image", files[1])
    assert done.returncode == 2 and "b.png is damaged" in done.stderr


def test_the_server_takes_data_urls_and_fetches_nothing(target, expected):
    def ask(*parts, **settings):
        content = [
            {"type": "image_url", "image_url": {"url": p, "detail": "auto"}}
            if ":" in p
            else {"type": "text", "text": p}
            for p in parts
        ]
        return server.chat([{"role": "user", "content": content}], max_tokens=6, **settings)

    with serving(target, "--exact") as server, socket.create_server(("127.0.0.1", 0)) as bait:
        parts = "Is ", data_url(B), " like ", data_url(A), "?"
        first, wanted = ask(*parts), expected(["Is ", B, " like ", A, "?"])
        assert first.choices[0].message.content == wanted.lstrip()
        *seq_inputs, last = ask(*parts, stream=True, stream_options={"include_usage": True})
        assert "".join(c.choices[0].delta.content or "" for c in seq_inputs) == wanted.lstrip()
        assert 64 <= last.usage.prompt_tokens_details.cached_tokens < first.usage.prompt_tokens

        refusals = {
            f"http://127.0.0.1:{bait.getsockname()[1]}/a.png": "never fetched",
            "file:///a.png": "never fetched",
            "data:image/png;base64,AAAA": "is not an image",
            data_url(B)[:298]: "damaged",
        }
        for url, words in refusals.items():
            with pytest.raises(openai.BadRequestError, match=words):
                ask(url, "Hi")
        with pytest.raises(openai.BadRequestError) as refusal:
            ask(*[data_url(A)] * 9)
        assert refusal.value.code == "context_length_exceeded"
        bait.setblocking(False)
        with pytest.raises(BlockingIOError):
            bait.accept()
        assert server.metric("cache_usage_ratio") == 0


def test_the_trainers_head_reads_an_image_as_the_decoders_does(
    target, files, expansions, tmp_path, monkeypatch
):
    # Float weights would otherwise run in bf16, on a CPU that has it.
    monkeypatch.setattr("ovspec.training.data.generator.place", partial(place, exact=True))
    (tmp_path / "p.jsonl").write_text(json.dumps({"prompt": "Hi", "image": "a b.png"}))
    templates = list(user_prompts.read(tmp_path / "p.jsonl", with_images=True).values())
    generator, examples = DataGenerator(target, (2, 4, 5), templates, seed=0), []
    while not (with_images := [example for example in examples if len(example.image_rows)]):
        examples += generator.step()
    (dataset := Dataset(tmp_path / "corpus")).extend(with_images[:1], [])

    head = tiny_vision.save_head(tmp_path / "head", image_embeddings=True)
    teacher, example = Teacher.of(target, dataset, (2, 4, 5)), dataset[0]
    student = Student(read_head(head), teacher, torch.device("cpu"))
    texts = packs.pack([example], teacher, student, None)
    level = student.head.first(texts.taps, texts.embedded, texts.positions, texts.positions)
    trained = student.logits(student.head.output(level), student.rows).detach()

    # The first guess has read the answer's first token, so the two must agree on that.
    pipe = ovspec.VLMPipeline(target, draft_model=ovspec.draft_model(head), exact=True)
    start = int(example.answers.argmax())
    for seed in range(200):
        del expansions[:]
        sampling = {"do_sample": True, "temperature": 0.5, "rng_seed": seed, "ignore_eos": True}
        pipe.generate("Hi", image=A, max_new_tokens=3, num_assistant_tokens=1, **sampling)
        if expansions[0][0] == example.tokens[: start + 1].tolist():
            break
    np.testing.assert_allclose(expansions[0][2], trained[start - 1], atol=0.02)


@pytest.mark.slow
def test_train_convert_bench_and_the_samples(target, files, tmp_path):
    head, out = tmp_path / "head", tmp_path / "out"
    done = cli("train", target, "-o", head, "--minutes", "0.5", "--images", tmp_path)
    assert done.returncode == 0, done.stderr
    assert read_head(head).image_embeddings
    done = cli("convert", target, "--draft", head, "--weight-format", "int8", "-o", out)
    assert done.returncode == 0, done.stderr

    flags = ["--against", "genai,llama.cpp", "--max-new-tokens", "8", "--json", tmp_path / "b.json"]
    for more in [], ["--requests", "2", "--only", "plain"]:
        done = cli("bench", out, "--image", files[0], "--image", files[1], *flags, *more)
        assert done.returncode == 0, done.stderr
        rows = json.loads((tmp_path / "b.json").read_text())["engines"]
        assert "ovspec, plain" in rows  # GenAI cannot load this family.
        assert all(row["tokens_per_second"] > 0 for row in rows.values())

    chat = python(CHECKOUT / "samples/vision_chat.py", out, *files, stdin="Hi\nMore\n", check=True)
    assert chat.stdout.count("tokens per pass") == 2
    arguments = out / "target", out / "draft", *files, "--max-new-tokens", "8"
    timed = python(CHECKOUT / "samples/vision_benchmark.py", *arguments, check=True)
    assert timed.stdout.count("ms to encode an image") == 2


@pytest.mark.slow
def test_smolvlm_in_exact_mode_writes_transformers_text(models):
    name, folder = "HuggingFaceTB/SmolVLM-256M-Instruct", models / "smolvlm-fp32-real"
    if not folder.exists():
        assert cli("convert", name, "--weight-format", "fp32", "-o", folder).returncode == 0
    pipe = ovspec.VLMPipeline(folder, exact=True, prompt_lookup=True, max_image_tokens=192)
    theirs = tiny_vision.Reference(name, size={"longest_edge": 1024})
    image = picture(700, 300)
    ours = pipe.generate("Describe the colours.", image=image, max_new_tokens=40)
    assert ours.outputs[0].generated_ids == theirs.answer(
        [image, "Describe the colours."], tokens=40
    )
