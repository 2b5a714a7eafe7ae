"""A running model whose files are deleted, replaced or overwritten."""

import os
import shutil
from contextlib import nullcontext

import pytest

import ovspec
import tiny
from ovspec_conversion.storage.snapshot import FileChangedError
from ovspec_pipelines.runners import inference, loader
from serving import serving
from support import batch, cli
from tiny_vision import picture

pytestmark = pytest.mark.posix


def other_bytes(file):
    return file.read_bytes()[::-1]


def overwrite(file):
    file.write_bytes(other_bytes(file))


def overwrite_keeping_its_time(file):
    before = file.stat()
    overwrite(file)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def patch(file):
    with file.open("r+b") as opened:
        opened.seek(file.stat().st_size // 3)
        opened.write(b"\x55" * 4)


def truncate(file):
    os.truncate(file, 0)


def rename_over(file):
    file.with_suffix(".new").write_bytes(other_bytes(file))
    file.with_suffix(".new").replace(file)


IN_PLACE = [overwrite, overwrite_keeping_its_time, patch, truncate]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def target(converted, tmp_path, cache):
    return shutil.copytree(converted("llama", "int8"), tmp_path / "target")


@pytest.fixture
def vlm(converted, tmp_path, cache):
    return shutil.copytree(converted("idefics3", "int8"), tmp_path / "vlm")


def answer(pipe):
    found = pipe.generate(batch(tiny.tokens(9)), max_new_tokens=9, ignore_eos=True)
    return found.tokens


def describe(pipe, seed=0):
    return pipe.generate("What?", image=picture(90, 70, seed), max_new_tokens=6).texts


@pytest.mark.parametrize("kernels", ["auto", "stock"])
def test_it_answers_as_before_whatever_becomes_of_the_names_of_its_files(
    kernels, target, cache, random_head, tmp_path
):
    head = shutil.copytree(random_head, tmp_path / "head")
    settings = {"kernels": kernels, "exact": True}  # The drafts differ from one answer to the next.
    pipe = ovspec.LLMPipeline(target, draft_model=ovspec.draft_model(head), **settings)
    expected, files = answer(pipe), list(tmp_path.rglob("*.bin"))
    for change in (lambda f: f.chmod(0o600), lambda f: os.link(f, f"{f}.link"), rename_over):
        for file in files:
            change(file)
        assert answer(pipe) == expected
    for folder in target, head, cache:
        shutil.rmtree(folder)
    assert answer(pipe) == expected


@pytest.mark.parametrize("change", IN_PLACE)
@pytest.mark.parametrize(
    ("kernels", "pattern"),
    [
        ("auto", "target/openvino_model.bin"),
        ("auto", "cache/packed/**/tiles.bin"),
        ("stock", "target/openvino_model.bin"),
    ],
)
def test_weights_that_are_changed_in_place_give_an_error_from_then_on(
    change, kernels, pattern, target, tmp_path
):
    pipe = ovspec.LLMPipeline(target, kernels=kernels)
    answer(pipe)
    [file] = tmp_path.glob(pattern)
    change(file)
    for _ in range(2):
        with pytest.raises(FileChangedError, match=f"{file} was changed"):
            answer(pipe)


@pytest.mark.parametrize("change", [overwrite, truncate])
@pytest.mark.parametrize("kernels", ["auto", "stock"])
def test_a_pass_during_which_the_weights_change_is_discarded_without_a_crash(
    change, kernels, target, tmp_path, monkeypatch
):
    pipe = ovspec.LLMPipeline(target, kernels=kernels)

    def after_the_first_check():
        for file in tmp_path.rglob("*.bin"):
            change(file)
        return nullcontext()

    monkeypatch.setattr(inference, "signals_deferred", after_the_first_check)
    with pytest.raises(FileChangedError):
        pipe.generate(batch(tiny.tokens(9)), max_new_tokens=1)


def test_a_heads_weights_are_watched_too(target, cache, random_head):
    pipe = ovspec.LLMPipeline(target, draft_model=ovspec.draft_model(random_head))
    [file] = cache.glob("heads/**/*.bin")
    truncate(file)
    with pytest.raises(FileChangedError, match=str(file)):
        answer(pipe)


@pytest.mark.slow
def test_the_static_runners_weights_are_watched_too(converted, cache, tmp_path):
    target = shutil.copytree(converted(), tmp_path / "target")
    pipe = ovspec.LLMPipeline(target, "NPU", NPUW_DEVICES="CPU", GENERATE_HINT="BEST_PERF")
    expected = answer(pipe)
    shutil.rmtree(cache)
    assert answer(pipe) == expected
    truncate(target / "openvino_model.bin")
    with pytest.raises(FileChangedError):
        answer(pipe)


@pytest.mark.parametrize("change", [overwrite, truncate])
def test_the_tokenizers_and_the_settings_are_its_own_copies(change, target):
    def answers(pipe):
        form = ovspec.StructuredOutputConfig(regex="[a-f]{5}")
        text = pipe.generate("Hello", max_new_tokens=9, structured_output_config=form)
        tokenizer = pipe.get_tokenizer()
        return str(text), tokenizer.decode(tokenizer.encode("Some words").input_ids)

    expected, pipe = answers(ovspec.LLMPipeline(target)), ovspec.LLMPipeline(target)
    for file in set(target.iterdir()) - {target / "openvino_model.bin"}:
        change(file)
    assert answers(pipe) == expected


def test_a_folder_that_is_replaced_while_it_loads_is_refused(target, monkeypatch):
    def replaced_meanwhile(model, taps):
        rename_over(target / "openvino_model.bin")
        return []

    monkeypatch.setattr(loader, "take_taps", replaced_meanwhile)
    with pytest.raises(FileChangedError, match=r"openvino_model\.bin was changed or deleted"):
        ovspec.LLMPipeline(target)


@pytest.mark.slow
def test_the_first_image_may_come_after_the_files_have_gone(vlm, cache):
    expected, pipe = describe(ovspec.VLMPipeline(vlm)), ovspec.VLMPipeline(vlm)
    shutil.rmtree(vlm)
    shutil.rmtree(cache)
    assert describe(pipe) == expected


@pytest.mark.slow
@pytest.mark.parametrize("images_before", [0, 1])
@pytest.mark.parametrize("part", ["vision_embeddings", "text_embeddings", "language"])
def test_every_part_of_a_vision_model_is_watched(part, images_before, vlm):
    pipe = ovspec.VLMPipeline(vlm)
    if images_before:
        describe(pipe)
    truncate(file := vlm / f"openvino_{part}_model.bin")
    with pytest.raises(FileChangedError, match=file.name):
        describe(pipe, seed=1)


@pytest.mark.slow
def test_a_server_answers_its_first_json_request_after_the_cache_is_cleared(
    checkpoint, cache, tmp_path
):
    source = shutil.copytree(checkpoint(), tmp_path / "checkpoint")
    with serving(source) as server:
        assert cli("cache", "--clear").returncode == 0
        assert not list(cache.rglob("tokenizer.json"))
        shutil.rmtree(source)
        reply = server.chat("Hello", response_format={"type": "json_object"}, max_tokens=4)
        assert reply.choices[0].message.content.lstrip().startswith("{")


@pytest.mark.slow
def test_a_server_whose_weights_are_overwritten_says_that_it_needs_a_restart(target):
    body = {"model": "any", "prompt": "Hello", "max_tokens": 2}
    with serving(target) as server:
        overwrite(target / "openvino_model.bin")
        assert server.http("POST", "/v1/completions", json=body).status_code == 503
        assert server.http("GET", "/health").status_code == 503
