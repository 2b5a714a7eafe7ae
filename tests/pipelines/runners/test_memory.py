"""A machine that runs out of memory makes sequences wait, or fails one request."""

import sys
from types import SimpleNamespace

import openvino as ov
import pytest

import ovspec
import tiny
from ovspec_pipelines.core import cgroups
from ovspec_pipelines.runners.paged import kv_cache
from ovspec_pipelines.runners.paged.runner import PagedRunner
from support import assert_idle, batch, engine_of, python

SETTINGS = {"max_new_tokens": 40, "ignore_eos": True}


@pytest.fixture
def room(monkeypatch):
    """Caches start small, and OpenVINO fails to allocate every second tensor that is larger than
    `room.blocks`, so that a cache is refused when half of it has been allocated."""
    room = SimpleNamespace(blocks=sys.maxsize, asked=0)

    def tensor(kind, shape):
        room.asked += shape[0] > room.blocks
        return ov.Tensor(kind, [1 << 50] if shape[0] > room.blocks and room.asked % 2 else shape)

    monkeypatch.setattr(kv_cache, "ov", SimpleNamespace(Tensor=tensor))
    monkeypatch.setattr(kv_cache, "_HOST_BLOCKS", 1)
    return room


@pytest.mark.parametrize("weights", ["fp32", "int8"])
def test_sequences_wait_while_the_cache_cannot_grow(weights, converted, random_head, room):
    def load():
        head = ovspec.draft_model(random_head)
        return ovspec.LLMPipeline(converted("llama", weights), draft_model=head, exact=True)

    prompts = batch(*(tiny.tokens(50, seed) for seed in range(5)))
    expected, pipe = load().generate(prompts, **SETTINGS).tokens, load()
    room.blocks = 5
    assert pipe.generate(prompts, **SETTINGS).tokens == expected
    assert room.asked
    for too_long, count in (tiny.tokens(200), 1), (tiny.tokens(150), 40):
        with pytest.raises(ovspec.OvspecError, match="not enough memory"):
            pipe.generate(batch(too_long), max_new_tokens=count, ignore_eos=True)
    room.blocks = sys.maxsize
    assert pipe.generate(batch(tiny.tokens(200)), max_new_tokens=1).tokens[0]
    assert pipe.generate(prompts, **SETTINGS).tokens == expected
    assert_idle(pipe)


def test_a_pass_that_runs_out_fails_only_its_largest_request(converted, random_head, monkeypatch):
    head = ovspec.draft_model(random_head)
    pipe = ovspec.ContinuousBatchingPipeline(
        converted(), ovspec.SchedulerConfig(), "CPU", draft_model=head, exact=True
    )
    config, forward = ovspec.GenerationConfig(**SETTINGS), PagedRunner.forward
    [expected] = pipe.add_request(0, "Hello", config).read_all()

    def tight(self, seq_inputs):
        if sum(map(len, seq_inputs)) > 100:
            ov.Tensor(ov.Type.f32, [1 << 50])
        return forward(self, seq_inputs)

    monkeypatch.setattr(PagedRunner, "forward", tight)
    small = pipe.add_request(1, "Hello", config)
    pipe.step()
    large, later = pipe.add_request(2, "x" * 150, config), pipe.add_request(3, "Hello", config)
    with pytest.raises(ovspec.OvspecError, match="not enough memory"):
        large.read_all()
    for handle in small, later:
        assert handle.read_all()[0].generated_ids == expected.generated_ids
    assert_idle(pipe)


@pytest.mark.parametrize(
    ("groups", "files", "limits"),
    [
        ("0::/", {"memory.max": "900\n"}, [900]),
        ("0::/a/b", {"a/memory.max": "700\n", "a/b/memory.max": "max\n"}, [700]),
        ("4:memory:/on/the/host\n1:cpu:/", {"memory/memory.limit_in_bytes": "500\n"}, [500]),
        ("0::/a", {}, []),
    ],
)
def test_a_containers_limit_is_found(groups, files, limits, tmp_path):
    named = {f"sys/fs/cgroup/{name}": text for name, text in files.items()}
    for name, text in (named | {"proc/self/cgroup": groups + "\n"}).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    assert cgroups.memory_limits(tmp_path) == limits


@pytest.mark.parametrize(("size", "share"), [(0, 4), (1, 2)])
def test_the_cache_stays_within_a_container(size, share, converted, monkeypatch, caplog):
    monkeypatch.setattr(cgroups, "memory_limits", lambda: [1 << 20])
    scheduling = ovspec.SchedulerConfig(cache_size=size)
    runner = engine_of(ovspec.LLMPipeline(converted(), scheduler_config=scheduling)).target
    assert runner._manager.limit == (1 << 20) // share // runner._cache.block_bytes
    assert ("container" in caplog.text) == bool(size)


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's resource limits")
def test_the_default_counts_only_the_address_space_that_is_left():
    program = """
import psutil
from ovspec_pipelines.core import cgroups
from ovspec_pipelines.runners import memory
process = psutil.Process()
process.rlimit(psutil.RLIMIT_AS, [process.memory_info().vms + (100 << 20)] * 2)
print(memory.usable() >> 20)
"""
    assert 90 < int(python("-c", program).stdout) <= 100
