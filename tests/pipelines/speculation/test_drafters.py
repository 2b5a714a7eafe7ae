"""Each method with its target. A wrongly wired draft is still lossless, so logits are compared."""

from functools import partial

import numpy as np
import pytest
import torch
import torch.nn.functional as F

import ovspec
import tiny
import tiny_drafts as drafts
import tiny_gguf
from ovspec_conversion import bundle
from ovspec_conversion.describe import describe
from ovspec_conversion.drafts import mtp
from ovspec_conversion.drafts.stored_ir import read_head_ir
from ovspec_conversion.graph import compressed
from ovspec_conversion.resolve import head_ir
from ovspec_pipelines.api import builder
from ovspec_pipelines.passes.pairing import target_ids
from ovspec_pipelines.speculation.drafters.head import HeadDrafter
from ovspec_pipelines.speculation.pricing import profiler
from support import SMOL, assert_idle, batch, greedy_reference, script

PAIRS = {
    "small model": ("model", "llama", drafts.Small),
    "EAGLE-1": ("eagle", "llama", drafts.Eagle1),
    "Mistral": ("mistral-eagle", "mistral4", drafts.MistralEagle),
    "assistant": ("gemma4-assistant", "gemma4_text", drafts.Assistant),
    "MTP": ("mtp", "qwen3_5_text", drafts.Mtp),
    "DFlash": ("dflash", "qwen3", drafts.DFlash),
    "DSpark on Qwen3.5": ("dspark", "qwen3_5_text", drafts.DSpark),
    "EAGLE3 on MiniMax": ("eagle3", "minimax_m2", drafts.NarrowEagle3),
}
OPTIONS = {"causal": True, "input_embedding_scale": 3.0, "output_multiplier": 0.5}
VARIANTS = {
    "a smaller vocabulary": ("model", "llama", partial(drafts.Small, vocab=250)),
    "recurrent for both": ("model", "qwen3_5_text", partial(drafts.Small, family="qwen3_5_text")),
    "a recurrent draft": ("model", "llama", partial(drafts.Small, family="qwen3_5_text")),
    "YaRN's gain": ("mistral-eagle", "mistral4", partial(drafts.MistralEagle, scaled=True)),
    "clusters": ("gemma4-assistant", "gemma4_text", partial(drafts.Assistant, clusters=True)),
    "sliding DFlash on Qwen3.5": ("dflash", "qwen3_5_text", partial(drafts.DFlash, window=16)),
    "DFlash's options": ("dflash", "qwen3", partial(drafts.DFlash, **OPTIONS)),
    "DFlash on Gemma": ("dflash", "gemma4_text", partial(drafts.DFlash, final_logit_softcapping=3)),
    "gated DSpark": ("dspark", "qwen3", partial(drafts.DSpark, kind="gated")),
    "DFlash2": ("dflash2", "qwen3", drafts.DFlash2),
    "Liquid's DSpark": ("dspark", "lfm2", partial(drafts.DSpark, rope_is_neox_style=False)),
    "recurrent DSpark": ("dspark", "qwen3", partial(drafts.DSpark, kind="rnn")),
}
ALL = PAIRS | VARIANTS
FORCED = {"max_new_tokens": 24, "ignore_eos": True}


def cases(pairs):
    """A small model needs an export of its own."""
    slow = {name for name, row in pairs.items() if row[0] == "model" or row[1] in tiny.SLOW}
    return [pytest.param(name, marks=[pytest.mark.slow] * (name in slow)) for name in pairs]


def load(target, folder, **settings):
    return ovspec.LLMPipeline(target, draft_model=ovspec.draft_model(folder), **settings)


@pytest.mark.parametrize("name", ["small model", *cases(ALL)[1:]])
def test_logits_are_pytorchs_and_text_is_plain_decodings(
    name, converted, reference, expansions, tmp_path, caplog
):
    method, family, make = ALL[name]
    target, out = reference(family), tmp_path / "out"
    draft = make(target)
    bundle.convert(converted(family), out, draft.save(tmp_path / "draft"))
    assert "does not read" not in caplog.text
    named = [describe(path)["method"] for path in (out, out / "draft", tmp_path / "draft")]
    assert named == [method, method, None if method in ("model", "mtp") else method]

    # Prompts are cut across passes and blocks, share a prefix, and pass the sliding windows.
    prompts = [tiny.tokens(70), [257], tiny.tokens(70)[:66] + tiny.tokens(3, seed=1)]
    answers = [greedy_reference(target, prompt, 24) for prompt in prompts]
    scheduling = ovspec.SchedulerConfig(max_num_batched_tokens=40)
    pipe = ovspec.LLMPipeline(out, exact=True, prompt_lookup=False, scheduler_config=scheduling)
    tree = {"num_assistant_tokens": 7, "tree_depth": 3, "branching_factor": 2}
    assert pipe.generate(batch(*prompts[:2]), **FORCED, **tree).tokens == answers[:2]
    script(pipe, *(p + a for p, a in zip(prompts, answers, strict=True)))
    result = pipe.generate(batch(*prompts), **FORCED, num_assistant_tokens=4)
    assert result.tokens == answers
    assert result.perf_metrics.tokens_per_pass > 1.5
    assert_idle(pipe)

    assert {len(guesses) for _, guesses, _ in expansions} >= {0, 1, 2}
    ids = target_ids(read_head_ir(out / "draft")[0], tiny.VOCAB)
    for text, guesses, logits in expansions[::7]:
        with torch.no_grad():
            expected = draft(drafts.seen_by(target, text), text, guesses).numpy()[ids]
        np.testing.assert_allclose(np.where(logits < -9e3, -np.inf, logits), expected, atol=1e-2)


@pytest.mark.parametrize("name", cases(PAIRS))
def test_a_fitted_draft_is_accepted_with_sampling_the_lookup_and_the_budget(
    name, converted, reference, tmp_path
):
    """It learns one text by heart, which it can say again only if it is given the same inputs."""
    _, family, make = PAIRS[name]
    target, prompt = reference(family), tiny.tokens(8, seed=3)
    text, draft = prompt + greedy_reference(target, prompt, 24), make(target)
    assert len(set(text[8:])) > 10

    def accepted(pipe, **settings):
        result = pipe.generate(batch(prompt), **FORCED, **settings)
        assert result.tokens == [text[8:]]
        return result.perf_metrics.get_num_accepted_tokens()

    seen, optimiser = drafts.seen_by(target, text), torch.optim.Adam(draft.parameters(), 3e-3)
    for _ in range(16):
        for end in range(9, 32):
            F.cross_entropy(draft(seen, text[:end], []), torch.tensor(text[end])).backward()
            optimiser.step()
            optimiser.zero_grad()
    pipe = load(converted(family), draft.save(tmp_path / "draft"), exact=True)
    assert accepted(pipe, num_assistant_tokens=1) >= 8  # of 11, where chance would give none
    assert accepted(pipe) >= 6

    sampling = FORCED | {"do_sample": True, "temperature": 0.3, "num_return_sequences": 2}
    both = batch(prompt, tiny.tokens(40))
    plain = pipe.generate(both, **sampling, num_assistant_tokens=0).tokens
    for chain in None, 3:
        assert pipe.generate(both, **sampling, num_assistant_tokens=chain).tokens == plain
    assert_idle(pipe)


@pytest.mark.slow
@pytest.mark.parametrize("name", ALL)
def test_compressed_on_the_kernel_with_a_cache_that_fills(
    name, converted, reference, expansions, tmp_path, monkeypatch
):
    monkeypatch.setattr(builder, "cached_costs", profiler.cached_costs)  # on the test clock
    _, family, make = ALL[name]
    target, prompts = reference(family), [tiny.tokens(30 + n, seed=n) for n in range(4)]
    draft, scheduling = make(target), ovspec.SchedulerConfig(num_kv_blocks=5)
    folder = draft.save(tmp_path / "draft")
    pipe = load(converted(family, "int8"), folder, scheduler_config=scheduling)
    judge = ovspec.LLMPipeline(converted(family, "int8"), exact=True)
    for chain in 0, 3:
        result = pipe.generate(batch(*prompts), **FORCED, num_assistant_tokens=chain)
        for prompt, answer in zip(prompts, result.tokens, strict=True):
            scoring = {"echo": True, "logprobs": 1, "max_new_tokens": 0}
            [scored] = judge.generate(batch(prompt + answer), **scoring).outputs
            best = [max(top.values()) for top in scored.top_log_probs[-24:]]
            np.testing.assert_allclose(scored.generated_log_probs[-24:], best, atol=0.1)
    assert_idle(pipe)

    ids, likeness = target_ids(read_head_ir(head_ir(folder, converted(family, "int8")))[0], 258), []
    for text, guesses, logits in expansions[::9]:
        with torch.no_grad():
            expected = draft(drafts.seen_by(target, text), text, guesses).numpy()[ids]
        both = np.isfinite(expected) & (logits > -9e3)
        likeness.append(np.corrcoef(logits[both], expected[both])[0, 1])
    assert np.median(likeness) > 0.9


def test_dsparks_confidence_is_the_probability_of_its_best_guess(
    converted, reference, monkeypatch, tmp_path
):
    target, prompt, given = reference("qwen3"), tiny.tokens(9), []
    draft = drafts.DSpark(target)

    def spy(self, state, node, output, row):
        given.append((list(state.sequence.tokens), output.top_k[1][row].copy()))

    monkeypatch.setattr(HeadDrafter, "_expand", spy)
    pipe = load(converted("qwen3"), draft.save(tmp_path / "draft"), exact=True)
    pipe.generate(batch(prompt), max_new_tokens=6, num_assistant_tokens=1)
    assert len(given) == 4
    for text, probs in given:
        draft(drafts.seen_by(target, text), text, [])
        assert probs[0] == pytest.approx(draft.confidence, abs=1e-3)
        assert probs.sum() <= 1 and probs[1] <= probs[0]


@pytest.mark.slow
def test_a_real_small_model_drafts_for_a_larger_one(smol, tmp_path):
    larger = "HuggingFaceTB/SmolLM2-360M-Instruct"
    bundle.convert(larger, tmp_path / "out", smol())  # a folder whose own head does not fit
    question = {"inputs": ["How do bees make honey?"], "max_new_tokens": 48}
    plain = ovspec.LLMPipeline(tmp_path / "out/target", exact=True).generate(**question)
    for source in tmp_path / "out", SMOL:
        draft = ovspec.draft_model(source)
        pipe = ovspec.LLMPipeline(tmp_path / "out/target", draft_model=draft, exact=True)
        result = pipe.generate(**question, num_assistant_tokens=4)
        assert result.texts == plain.texts
        assert result.perf_metrics.tokens_per_pass > 2


@pytest.mark.slow
def test_a_checkpoints_own_mtp_layer_is_found_and_its_output_trimmed(
    reference, expansions, tmp_path, monkeypatch
):
    monkeypatch.setattr(mtp, "COMMON_TOKENS", 62)
    draft, out = drafts.Mtp(target := reference("qwen3_5_text")), tmp_path / "out"
    bundle.convert(draft.save(tmp_path / "qwen"), out, lambda model: None)
    model = read_head_ir(out / "draft")[0]
    ids = [*range(62), 256, 257]
    assert target_ids(model, tiny.VOCAB).tolist() == ids
    matrices = filter(None, map(compressed.match, model.get_ops()))
    assert [matrix.rows for matrix in matrices if matrix.bits == 4] == [len(ids)]
    ovspec.LLMPipeline(out).generate(batch(tiny.tokens(9)), **FORCED, num_assistant_tokens=1)
    text, guesses, logits = expansions[0]
    expected = draft(drafts.seen_by(target, text), text, guesses).detach()[ids]
    assert np.corrcoef(logits, expected)[0, 1] > 0.9


def test_a_gguf_files_mtp_layer_is_its_checkpoints(reference, expansions, tmp_path):
    source = drafts.Mtp(reference("qwen3_5_text")).save(tmp_path / "source")
    logits = []
    for number, model in enumerate([source, tiny_gguf.save(source, tmp_path / "m.gguf")]):
        assert bundle.convert(model, tmp_path / str(number), lambda _: None, "fp32") == model
        pipe = ovspec.LLMPipeline(tmp_path / str(number), exact=True)
        pipe.generate(batch(tiny.tokens(20)), num_assistant_tokens=3, **FORCED)
        logits.append([each for *_, each in expansions])
        expansions.clear()
    assert len(logits[0]) > 20
    np.testing.assert_allclose(*logits, atol=2e-3)


def test_keys_that_are_not_read_are_named_in_one_line(converted, reference, tmp_path, caplog):
    draft = drafts.DFlash(reference("qwen3"), attention_value_scale=2.0, unset=None)
    draft.config |= {"k_is_turned": False, "eagle_config": {"use_last_layernorm": False}}
    head_ir(draft.save(tmp_path / "draft"), converted("qwen3"))
    [line] = [line for line in caplog.messages if "does not read" in line]
    assert "sets 'attention_value_scale', 'k_is_turned', 'use_last_layernorm', which" in line
