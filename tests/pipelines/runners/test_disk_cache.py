"""Prefixes on disk. A new pipeline has nothing in memory, as after a restart."""

import json
import os
import shutil
import stat

import pytest

import ovspec
import tiny
from ovspec_conversion.storage import prefix_store
from support import assert_idle, batch, engine_of

PROMPT, KEPT, BLOCKS = tiny.tokens(300), 290, 9


@pytest.fixture(autouse=True)
def store(tmp_path, monkeypatch):
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache" / prefix_store.KIND


def start(folder, gigabytes=1, **settings):
    scheduling = ovspec.SchedulerConfig(disk_cache_size=gigabytes)
    return ovspec.LLMPipeline(folder, scheduler_config=scheduling, **settings)


def answer(pipe, prompt=PROMPT, kept=KEPT, **settings):
    """The tokens with their exact log-probabilities, and the count of cached tokens."""
    settings |= {"max_new_tokens": 12, "ignore_eos": True, "logprobs": 1}
    result = pipe.generate(batch(prompt), disk_cache_tokens=kept, **settings)
    engine_of(pipe).target._disk.store._writer.submit(int).result()
    assert_idle(pipe)
    return (result.tokens, result.scores), result.perf_metrics.get_num_cached_tokens()


def files(store):
    return sorted(store.glob("*/*.kv"), key=lambda path: -path.stat().st_mtime_ns)


@pytest.mark.parametrize("family", ["llama", "gemma3_text", "qwen3_5_text", "lfm2"])
def test_a_restart_finds_the_prefix_and_gives_the_same_bits(family, converted):
    folder = converted(family, "int8")
    cold, cached = answer(start(folder))
    assert cached == 0
    assert answer(pipe := start(folder)) == (cold, 32 * BLOCKS)
    # What was read is then in memory too, and serves another question.
    other = [*PROMPT[:KEPT], 7, 7, 7]
    expected, _ = answer(start(folder), other, kept=0, cache_salt="apart")
    assert answer(pipe, other) == (expected, 32 * BLOCKS)


def test_the_heads_cache_comes_back_too(converted, random_head, expansions):
    def drafts():
        expansions.clear()
        pipe = start(converted("llama", "int8"), draft_model=ovspec.draft_model(random_head))
        _, cached = answer(pipe, num_assistant_tokens=2)
        return [logits.tobytes() for *_, logits in expansions], cached

    cold, _ = drafts()
    assert cold
    assert drafts() == (cold, 32 * BLOCKS)


def test_a_cache_that_only_its_device_can_address_is_kept_too(converted):
    settings = {"kernels": "stock", "KV_CACHE_PRECISION": "u8"}
    (tokens, scores), _ = answer(start(converted(), **settings))
    (again, close), cached = answer(start(converted(), **settings))
    assert (again, cached) == (tokens, 32 * BLOCKS)
    assert close == pytest.approx(scores, abs=1e-3)


def test_nothing_past_the_allowed_tokens_is_written(converted, store):
    pipe = start(converted())
    answer(pipe, kept=0)
    answer(pipe, kept=200)  # too short to be worth a file
    assert files(store) == []
    answer(pipe, kept=288)  # The ninth block's key, and the head's entries, hold token 288.
    assert len(files(store)) == 8


def test_a_prompt_that_departs_midway_finds_the_part_before(converted):
    answer(start(converted()))
    assert answer(start(converted()), [*PROMPT[:100], *PROMPT[:200]])[1] == 96


def test_no_other_tenant_model_or_kernel_finds_it(converted, tmp_path):
    folder = shutil.copytree(converted("llama", "int8"), tmp_path / "model")
    answer(start(folder), cache_salt="a")
    assert answer(start(folder), cache_salt="b")[1] == 0
    assert answer(start(folder, kernels="stock"), cache_salt="a")[1] == 0
    assert answer(start(folder), cache_salt="a")[1] > 0
    config = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(config | {"note": 1}))
    assert answer(start(folder), cache_salt="a")[1] == 0


@pytest.mark.parametrize("harm", ["flipped", "cut", "empty", "swapped", "gone"])
def test_a_damaged_file_is_computed_again_and_replaced(harm, converted, store):
    folder = converted("llama", "int8")
    cold, _ = answer(start(folder))
    data, fifth = (path := files(store)[4]).read_bytes(), files(store)[5]
    flipped = data[:99] + bytes([data[99] ^ 1]) + data[100:]
    damaged = {"flipped": flipped, "cut": data[:-1], "empty": b"", "swapped": fifth.read_bytes()}
    path.unlink() if harm == "gone" else path.write_bytes(damaged[harm])
    assert answer(start(folder)) == (cold, 32 * 4)
    assert path.read_bytes() == data


def test_a_damaged_recurrent_state_is_computed_again(converted, store):
    folder = converted("lfm2", "int8")
    cold, _ = answer(start(folder))
    usual = files(store)[0].stat().st_size
    [state] = (path for path in files(store) if path.stat().st_size != usual)
    state.write_bytes(state.read_bytes()[::-1])
    assert answer(start(folder)) == (cold, 0)
    assert answer(start(folder)) == (cold, 32 * BLOCKS)


def test_the_least_recently_used_ends_go_first_when_the_limit_is_reached(converted, store):
    answer(start(converted()), cache_salt="old")
    limit = 14 * files(store)[0].stat().st_size / 2**30
    answer(start(converted(), limit), cache_salt="new")
    assert len(files(store)) <= 14
    assert answer(start(converted()), kept=0, cache_salt="new")[1] == 32 * BLOCKS
    assert 32 * 3 <= answer(start(converted()), kept=0, cache_salt="old")[1] <= 32 * 5


@pytest.mark.skipif(os.name != "posix", reason="has POSIX permissions")
def test_only_the_owner_can_read_it(converted, store):
    answer(start(converted()))
    paths = store, files(store)[0].parent, *files(store)
    assert {stat.S_IMODE(path.stat().st_mode) & 0o077 for path in paths} == {0}


def test_a_store_that_cannot_be_written_says_so_once_and_changes_no_answer(
    converted, store, caplog
):
    cold, _ = answer(start(converted()), kept=0)
    store.parent.mkdir(exist_ok=True)
    store.write_text("in the way")
    assert answer(start(converted())) == (cold, 0)
    assert caplog.text.count("Prefixes are not kept") == 1
