"""The blocks of sliding-window layers, which the kernel keeps apart so that old ones are freed."""

import numpy as np
import pytest

import ovspec
import tiny
from ovspec_pipelines.core.batch import SequenceInput
from passes import prefill, runner_of
from support import assert_idle, batch, engine_of


def test_a_long_text_holds_only_the_blocks_of_its_window(converted):
    config, used = ovspec.SchedulerConfig(enable_prefix_caching=False), {}
    for family in "llama", "mistral":  # They have the same sizes.
        pipe = ovspec.LLMPipeline(converted(family, "int8"), scheduler_config=config)
        pipe.generate(batch([1]), max_new_tokens=300, ignore_eos=True)
        used[family] = engine_of(pipe).target.usage().allocated_bytes
        assert_idle(pipe)
    assert used["mistral"] < 0.3 * used["llama"]


def test_windows_follow_any_run_of_forks_releases_and_cached_prefixes(converted):
    runner, cold = (runner_of(converted("gemma3_text", "int8")) for _ in range(2))
    rng, texts, ended, resumed = np.random.default_rng(0), {}, [[]], 0
    for key in range(40):
        done = {each: len(text) for each, text in texts.items()}
        if texts and key % 3 == 0:
            texts[key] = list(texts[parent := int(rng.choice(list(texts)))])
            done[key] = done[parent]
            assert runner.fork(parent, key, done[key], done[key])
        else:
            old = ended[rng.integers(len(ended))]
            texts[key] = [*old[: rng.integers(len(old) + 1)], 1]
            done[key] = runner.admit(key, texts[key], reuse=True)
            resumed += done[key] > 32

        for each, text in texts.items():
            text += rng.integers(0, 256, rng.integers(1, 40)).tolist()
            assert runner.reserve(each, len(text))
        seq_inputs = [SequenceInput(k, done[k], texts[k][done[k] :], logits=1) for k in texts]
        for seq_input, output in zip(seq_inputs, runner.forward(seq_inputs), strict=True):
            text = texts[seq_input.sequence]
            np.testing.assert_array_equal(output.logits[0], prefill(cold, text)[0][-1])
            runner.commit(seq_input, [])
            runner.publish(seq_input.sequence, text, len(text))
            if len(text) > tiny.CONTEXT / 2:
                runner.release(seq_input.sequence)
                ended.append(texts.pop(seq_input.sequence))
    assert resumed > 3


@pytest.mark.parametrize("family", ["mistral", "gemma3_text"])
def test_old_windows_fill_the_caches_limit_and_no_more(family, converted):
    config = ovspec.SchedulerConfig(num_kv_blocks=200)
    pipe = ovspec.LLMPipeline(converted(family, "int8"), scheduler_config=config)

    def cached(number):
        result = pipe.generate(batch([number, *tiny.tokens(200)]), max_new_tokens=1)
        return result.perf_metrics.get_num_cached_tokens()

    assert [cached(number) for number in (*range(28), *range(28))] == [0] * 28 + [192] * 28
    for number in range(28, 80):
        cached(number)
    [windows] = engine_of(pipe).target._sides
    assert windows.bytes <= 200 * windows._cache.block_bytes
