"""The profiler, against the test clock, whose pass times are known."""

import json
from itertools import count

import pytest

import ovspec
import work_clock
from ovspec_pipelines.api import builder
from ovspec_pipelines.runners.devices import place
from ovspec_pipelines.runners.loader import load_target
from ovspec_pipelines.runners.paged.runner import PagedRunner
from ovspec_pipelines.runners.placement import ModelRef
from ovspec_pipelines.speculation.pricing import profiler
from ovspec_pipelines.speculation.pricing.cost_model import ROWS
from support import assert_idle, engine_of

PASSES = [work_clock.pass_seconds(rows) for rows in ROWS]


@pytest.fixture
def costs(converted, random_head, monkeypatch, tmp_path):
    """The costs that a new pipeline finds."""
    monkeypatch.setenv("OVSPEC_CACHE", str(tmp_path))
    monkeypatch.setattr(builder, "cached_costs", profiler.cached_costs)

    def load(**options):
        head = ovspec.draft_model(random_head)
        pipe = ovspec.LLMPipeline(converted(), draft_model=head, **options)
        assert_idle(pipe)
        return engine_of(pipe)._scheduler._budget._costs

    return load


def test_it_finds_what_rows_cached_tokens_and_the_head_cost(costs):
    found = costs()
    assert found.passes == pytest.approx(PASSES, rel=0.01)
    assert found.head_calls == pytest.approx([work_clock.HEAD_SHARE * s for s in PASSES], rel=0.01)
    assert found.reading == pytest.approx(work_clock.READING, rel=0.01)
    assert found.attending == pytest.approx(work_clock.ATTENDING, rel=0.01)


def test_a_stall_does_not_enter_the_costs(costs, monkeypatch):
    calls, forward = count(), PagedRunner.forward

    def stalling(self, seq_inputs):
        work_clock.advance(next(calls) in (10, 47))  # a whole second, in two different cases
        return forward(self, seq_inputs)

    monkeypatch.setattr(PagedRunner, "forward", stalling)
    assert costs().passes == pytest.approx(PASSES, rel=0.01)
    assert next(calls) > 47


def test_stored_costs_that_are_wrong_are_timed_again(costs, tmp_path):
    costs()
    [file] = tmp_path.rglob("costs.json")
    file.write_text(json.dumps(json.loads(file.read_text()) | {"passes": [1.0]}))
    assert costs().passes == pytest.approx(PASSES, rel=0.01)


def test_passes_are_timed_once_for_each_model_and_setting(costs):
    first, timed_at = costs(), work_clock.now()
    assert costs() == first
    assert work_clock.now() == timed_at
    costs(INFERENCE_NUM_THREADS=1)
    assert work_clock.now() > timed_at


@pytest.mark.parametrize("megabytes", [192, 24])
def test_attention_is_timed_in_as_long_a_text_as_the_memory_for_it_allows(
    megabytes, smol, monkeypatch
):
    monkeypatch.setattr(profiler, "_FAR_BYTES", megabytes << 20)
    target = load_target(ModelRef(smol() / "target", place()), ovspec.SchedulerConfig())
    starts, forward = set(), target.forward
    target.forward = lambda each: starts.add(each[0].start) or forward(each)
    assert profiler.measure(target).attending == pytest.approx(work_clock.ATTENDING, rel=0.01)
    token_bytes = 30 * 2 * 192 * 2  # layers, keys and values, their width, f16
    assert max(starts) == pytest.approx(min(4000, (megabytes << 20) / token_bytes), rel=0.05)
