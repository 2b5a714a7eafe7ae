"""Every family on the kernel, with tiny random weights."""

from functools import cache

import numpy as np
import pytest
import torch
import transformers

import ovspec
import tiny
from ovspec.bench import prompts
from ovspec_conversion.specs.families import FAMILIES
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import ROOT, Draft
from ovspec_pipelines.kernels.coverage import coverage_in
from passes import STOCK, operations_of, prefill, row_errors, runner_of
from support import assert_idle, batch, engine_of

# This transformers has no LFM3 to make a model of; test_lfm3.py runs it on the kernel.
KNOWN = [family for family in FAMILIES if family != "lfm3"]
each_family = pytest.mark.parametrize("family", [*KNOWN, "wide heads", "gemma4 with experts"])
# Their texts start before a window's edge, at it, past it, and just before attention's next chunk.
LENGTHS = 2, 13, 16, 24, 60, 250
shared_runner = cache(runner_of)


@each_family
def test_all_its_layers_run_on_the_kernel_and_agree_with_transformers(family, converted, reference):
    folder, text = converted(family, "int8"), tiny.tokens(100)
    coverage, runner = coverage_in(folder), shared_runner(folder)
    assert (coverage.level, coverage.reason) == ("layers", None)
    assert not [kind for kind in operations_of(runner) if "Paged" in kind or "Connected" in kind]

    with torch.no_grad():
        expected = reference(family)(torch.tensor([text])).logits[0].numpy()
    ours, stock = (prefill(each, text)[0] for each in (runner, runner_of(folder, STOCK)))
    # The stock kernels' error is that of the weights. Where a router is nearly tied, any rounding
    # sends a token to another expert, so a few rows may be far off.
    quantisation = np.median(row_errors(stock, expected))
    assert np.median(row_errors(ours, expected)) < 1.1 * quantisation < 0.25
    assert np.quantile(row_errors(ours, stock), 0.75) < 0.25 * quantisation


def check_same_bits(runner):
    rng, texts = np.random.default_rng(0), {n: tiny.tokens(n, seed=n) for n in LENGTHS}
    for key, text in texts.items():
        runner.admit(key, text, reuse=False)
        assert runner.reserve(key, len(text) + 40)
        for position, token in enumerate(text[:-1]):
            runner.forward([alone := SequenceInput(key, position, [token])])
            runner.commit(alone, [])

    for _ in range(3):
        seq_inputs = []
        for key, text in texts.items():
            nodes = range(rng.integers(1, 10))
            lowest = [ROOT if runner.limits.tree_context else node - 1 for node in nodes]
            parents = tuple(int(rng.integers(lowest[node], node)) for node in nodes)
            draft = Draft(tuple(rng.integers(0, 256, len(parents)).tolist()), parents)
            seq_inputs.append(SequenceInput(key, len(text) - 1, text[-1:], draft, 1 + len(draft)))
        results, expected = [output.logits.copy() for output in runner.forward(seq_inputs)], []
        for seq_input, logits in zip(seq_inputs, results, strict=True):
            paths, text = {ROOT: []}, texts[seq_input.sequence]
            for node, parent in enumerate(seq_input.draft.parents):
                paths[node] = [*paths[parent], node]
            for node, path in paths.items():
                expected.append(
                    (text + [seq_input.draft.tokens[n] for n in path], logits[node + 1])
                )
            runner.commit(seq_input, path)
            texts[seq_input.sequence] = [*expected[-1][0], 7]
        for text, logits in expected:
            np.testing.assert_array_equal(logits, prefill(runner, text)[0][-1])
    for key in texts:
        runner.release(key)


@each_family
def test_a_token_has_the_same_bits_alone_in_a_tree_and_in_a_mixed_batch(family, converted):
    """Which is why exact mode costs nothing here."""
    check_same_bits(shared_runner(converted(family, "int8")))


@pytest.mark.parametrize("family", ["llama", "qwen3_moe"])
def test_the_same_holds_for_four_bits(family, converted):
    folder = converted(family, "int4")
    assert coverage_in(folder).level == "layers"
    check_same_bits(runner_of(folder))


@each_family
def test_a_cached_prefix_gives_what_a_cold_start_gives(family, converted):
    folder, text = converted(family, "int8"), tiny.tokens(130)
    pipe, cold = ovspec.LLMPipeline(folder), shared_runner(folder)
    for turn in range(3):
        result = pipe.generate(batch(text), max_new_tokens=35, ignore_eos=True, logprobs=1)
        [answer], cached = result.tokens, result.perf_metrics.get_num_cached_tokens()
        assert len(text) - cached < 9 + 33 if turn else cached == 0

        logits = prefill(cold, text + answer)[0][len(text) - 1 : -1]
        assert answer == logits.argmax(axis=1).tolist()
        chosen = logits.max(axis=1) - np.logaddexp.reduce(logits.astype(float), axis=1)
        assert result.scores[0] == pytest.approx(chosen.sum(), abs=1e-4)
        text += answer + tiny.tokens(9, turn)
    assert_idle(pipe)


@pytest.mark.slow
def test_smollm3_with_real_weights_agrees_with_transformers(large):
    """The bounds leave room for what 4-bit weights cost."""
    folder = large("smollm3") / "target"
    assert coverage_in(folder).level == "layers"
    pipe = ovspec.LLMPipeline(folder)
    text = max((prompt.text for prompt in prompts.read(None)), key=len)
    ids = pipe.get_tokenizer().encode(text).input_ids.data[0, :96].tolist()
    ours = torch.from_numpy(prefill(engine_of(pipe).target, ids)[0]).log_softmax(1)
    model = transformers.AutoModelForCausalLM.from_pretrained(
        "HuggingFaceTB/SmolLM3-3B", dtype=torch.float32
    )
    with torch.no_grad():
        theirs = model(torch.tensor([ids])).logits[0].log_softmax(1)
    assert (theirs.exp() * (theirs - ours)).sum(1).mean() < 0.2
    assert (ours.argmax(1) == theirs.argmax(1)).float().mean() > 0.75
