"""Requests that share an engine do not disturb each other."""

import random
import signal
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import ovspec
import tiny
from ovspec import GenerationConfig, GenerationStatus, StructuredOutputConfig
from support import assert_idle, batch, engine_of, python, script


def load(target, head, **scheduling):
    return ovspec.ContinuousBatchingPipeline(
        target,
        ovspec.SchedulerConfig(**scheduling),
        "CPU",
        {"draft_model": ovspec.draft_model(head), "exact": True},
    )


def random_request(rng):
    """Prompts share their starts, so that blocks are reused while others hold them."""
    prompt = tiny.tokens(rng.randint(1, 70), seed=rng.randrange(2)) + tiny.tokens(
        rng.randrange(3), 9
    )
    settings = rng.choice(
        [
            {},
            {"num_assistant_tokens": 4},
            {"do_sample": True, "rng_seed": rng.randrange(9), "num_return_sequences": 2},
            {"num_beams": 3, "num_return_sequences": 2},
            {"repetition_penalty": 1.3, "stop_strings": {"e", "a"}},
            {"structured_output_config": StructuredOutputConfig(regex="[a-m ]{30}")},
            {"echo": True, "logprobs": 1},
        ]
    )
    return prompt, GenerationConfig(max_new_tokens=rng.randint(1, 40), **settings)


@pytest.mark.parametrize("seed", range(4))
def test_random_arrivals_and_cancellations_in_a_tiny_cache(seed, converted, random_head):
    rng = random.Random(seed)
    requests = [random_request(rng) for _ in range(24)]
    scheduling = ovspec.SchedulerConfig(enable_prefix_caching=False)
    plain = ovspec.LLMPipeline(converted(), exact=True, scheduler_config=scheduling)
    alone = [plain.generate(batch(prompt), config).tokens for prompt, config in requests]

    pipe = load(
        converted(), random_head, num_kv_blocks=6, max_num_batched_tokens=24, max_num_seqs=5
    )
    script(
        pipe,
        *(
            p + answer
            for (p, _), answers in zip(requests, alone, strict=True)
            for answer in answers
        ),
    )
    evict, evicted = engine_of(pipe)._scheduler._evict, []
    engine_of(pipe)._scheduler._evict = lambda sequence: (evicted.append(sequence), evict(sequence))
    handles = []
    while len(handles) < len(requests) or pipe.has_non_finished_requests():
        if len(handles) < len(requests) and rng.random() < 0.3:
            prompt, config = requests[len(handles)]
            handles.append(pipe.add_request(len(handles), batch(prompt), config))
        if handles and rng.random() < 0.02:
            rng.choice(handles).stop()
        pipe.step()

    for handle, expected in zip(handles, alone, strict=True):
        answers = [output.generated_ids for output in handle.read_all()]
        if handle.get_status() == GenerationStatus.STOP:
            expected = [full[: len(part)] for part, full in zip(answers, expected, strict=False)]
        assert answers == expected
    metrics = sum((handle.get_perf_metrics() for handle in handles), ovspec.PerfMetrics())
    assert metrics.get_num_accepted_tokens() > 0
    assert metrics.get_num_cached_tokens() > 0
    assert evicted
    assert_idle(pipe)


def test_a_handle_reads_stops_and_cancels(converted, random_head):
    pipe, config = (
        load(converted(), random_head),
        GenerationConfig(max_new_tokens=50, ignore_eos=True),
    )
    stopped, cancelled, dropped = (pipe.add_request(i, "hello", config) for i in range(3))
    assert not stopped.can_read()
    with pytest.raises(ovspec.OvspecError, match="request 1 is still running"):
        pipe.add_request(1, "again", config)
    pipe.step()
    assert pipe.get_metrics().scheduled_requests == 3
    assert pipe.get_metrics().cache_usage > 0
    assert len(stopped.read()[0].generated_ids) == 1

    pipe.step()
    stopped.stop()
    cancelled.cancel()
    del dropped
    pipe.step()
    assert (stopped.get_status(), cancelled.get_status()) == (
        GenerationStatus.STOP,
        GenerationStatus.CANCEL,
    )
    assert [output.finish_reason for output in stopped.read_all()] == [
        ovspec.GenerationFinishReason.STOP
    ]
    assert cancelled.read_all() == []
    assert_idle(pipe)


def test_a_bound_reply_and_a_free_one_share_a_batch_though_the_draft_breaks_the_schema(real):
    pipe = ovspec.ContinuousBatchingPipeline.__new__(ovspec.ContinuousBatchingPipeline)
    pipe._frontend = real("head")._frontend
    tokenizer = pipe.get_tokenizer()

    def ids(text):
        return tokenizer.encode(text).input_ids.data[0].tolist()

    schema = {"type": "object", "properties": {"ok": {"type": "boolean"}}, "required": ["ok"]}
    bound = StructuredOutputConfig(json_schema=schema | {"additionalProperties": False})
    configs = [GenerationConfig(max_new_tokens=12, num_assistant_tokens=4) for _ in range(2)]
    configs[0].structured_output_config = bound
    [free] = real("plain").generate(batch(ids("One, two,")), max_new_tokens=12).tokens
    script(pipe, ids('JSON:\n{"name": true}'), ids("One, two,") + free, wrong_every=0)

    results = pipe.generate([batch(ids("JSON:\n")), batch(ids("One, two,"))], configs)
    assert tokenizer.decode(results[0].m_generation_ids[0]) in ('{"ok": true}', '{"ok": false}')
    assert results[0].perf_metrics.get_num_rejected_tokens() > 0
    assert results[1].m_generation_ids == [free]
    assert results[1].perf_metrics.get_num_accepted_tokens() > 0


def fail_by_streamer(pipe, monkeypatch):
    with pytest.raises(ZeroDivisionError):
        pipe.generate("Tell a story.", max_new_tokens=50, streamer=lambda _: 1 / 0)


def fail_by_settings(pipe, monkeypatch):
    impossible = StructuredOutputConfig(regex="(zq ){30}")
    with pytest.raises(ovspec.OvspecError, match="forbid every token"):
        pipe.generate("Go.", structured_output_config=impossible, no_repeat_ngram_size=1)


def fail_by_ctrl_c(pipe, monkeypatch):
    """In the middle of a pass that this thread runs, or else while it waits for another's."""
    runner, passes = engine_of(pipe).target, []
    forward = runner.forward

    def interrupted(seq_inputs):
        passes.append(seq_inputs)
        if len(passes) == 3 and sys.platform == "win32":  # Ctrl-C arrives on another thread there.
            threading.Thread(target=signal.raise_signal, args=[signal.SIGINT]).start()
        elif len(passes) == 3:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        return forward(seq_inputs)

    monkeypatch.setattr(runner, "forward", interrupted)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            pipe.generate("Tell a story.", max_new_tokens=200, ignore_eos=True)
    finally:
        signal.signal(signal.SIGINT, previous)


@pytest.mark.parametrize("fail", [fail_by_streamer, fail_by_settings, fail_by_ctrl_c])
def test_a_failure_reaches_its_own_caller_and_the_other_threads_go_on(fail, real, monkeypatch):
    pipe, prompts = real("head"), ["How is tea made?", "Name three rivers."]
    expected = real("plain").generate(prompts, max_new_tokens=24).texts
    started = threading.Barrier(3)

    def ask(prompt):
        pieces = []

        def show(piece):
            pieces.append(piece)
            if len(pieces) == 1:
                started.wait(60)

        return pipe.generate(prompt, max_new_tokens=24, streamer=show), "".join(pieces)

    with ThreadPoolExecutor(2) as pool:
        others = pool.map(ask, prompts)
        started.wait(60)
        fail(pipe, monkeypatch)
        assert list(others) == [(text, text) for text in expected]
    after = pipe.generate(prompts[0], max_new_tokens=24)
    assert after == expected[0]
    assert after.perf_metrics.get_num_accepted_tokens() > 0


def test_a_failed_pass_is_reported_and_drafting_goes_on_afterwards(real, monkeypatch):
    pipe = real("head")
    with monkeypatch.context() as patch:
        patch.setattr(engine_of(pipe).drafters[0].head, "forward", lambda seq_inputs: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            pipe.generate("How is tea made?", max_new_tokens=24)
    assert pipe.generate("How is tea made?", max_new_tokens=24).perf_metrics.tokens_per_pass > 1


MANY_REQUESTS = """
import gc, sys
import numpy as np, openvino as ov, psutil, ovspec

pipe = ovspec.ContinuousBatchingPipeline(sys.argv[1], draft_model=ovspec.draft_model(sys.argv[2]))
config, rng = ovspec.GenerationConfig(max_new_tokens=3, logprobs=2), np.random.default_rng(0)
for _ in range(6):
    for _ in range(50):
        pipe.generate([ov.Tensor(rng.integers(0, 256, (1, 70))) for _ in range(3)], config)
        pipe.generate("hello", config, lambda piece: None)
    gc.collect()
    cache = pipe.get_metrics().kv_cache_size_in_bytes
    print(psutil.Process().memory_info().rss, cache, len(gc.get_objects()))
"""


def test_a_thousand_requests_leave_memory_flat(converted, random_head):
    """In a process of its own, where no other test's freed memory moves the figure."""
    output = python("-c", MANY_REQUESTS, converted("llama", "int8"), random_head, check=True).stdout
    warm, *_, last = np.loadtxt(output.splitlines())
    rss, cache, objects = last - warm
    assert cache == 0
    assert objects < 200
    assert rss < 10 << 20
