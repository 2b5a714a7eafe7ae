"""The targets that come with these drafts, as their makers publish them."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

import ovspec
import tiny
import tiny_drafts as drafts
from ovspec_conversion import bundle
from ovspec_conversion.drafts.registry import read_draft
from ovspec_conversion.export import extract_text
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_pipelines.core.batch import SequenceInput
from ovspec_pipelines.core.tree import Draft
from support import SMOL, assert_idle, batch, cli, engine_of, greedy_reference, script

HYBRID = "qwen3_5_text"
FORCED = {"max_new_tokens": 20, "ignore_eos": True}


def test_recurrent_states_follow_any_run_of_chains_forks_and_releases(converted, reference):
    runner = engine_of(ovspec.LLMPipeline(converted(HYBRID), exact=True)).target
    rng, texts = np.random.default_rng(0), {}
    for key in range(14):
        if len(texts) > 2:
            runner.release(old := int(rng.choice(list(texts))))
            del texts[old]
        if texts and key % 2:
            texts[key] = list(texts[parent := int(rng.choice(list(texts)))])
            assert runner.fork(parent, key, *[len(texts[key])] * 2)
        else:
            assert runner.admit(key, [0], reuse=True) == 0
            texts[key] = []

        seq_inputs = []
        for each, text in texts.items():
            known, guesses = (rng.integers(0, 256, rng.integers(n, 5)).tolist() for n in (1, 0))
            chain = Draft(tuple(guesses), tuple(range(-1, len(guesses) - 1)))
            seq_inputs.append(SequenceInput(each, len(text), known, chain, 1 + len(chain)))
            assert runner.reserve(each, len(text) + len(seq_inputs[-1]))
        for seq_input, output in zip(seq_inputs, runner.forward(seq_inputs), strict=True):
            text, accepted = texts[seq_input.sequence], int(rng.integers(len(seq_input.draft) + 1))
            expected = reference(HYBRID)(torch.tensor([text + seq_input.tokens()])).logits.detach()
            np.testing.assert_allclose(output.logits, expected[0, -seq_input.logits :], atol=5e-3)
            runner.commit(seq_input, range(accepted))
            text += seq_input.tokens()[: len(seq_input.known) + accepted]


def test_recurrent_states_keep_within_the_caches_limit(converted, reference, monkeypatch):
    monkeypatch.setattr("psutil.virtual_memory", lambda: type("Memory", (), {"total": 2**21}))
    pipe = ovspec.LLMPipeline(converted(HYBRID), exact=True, prompt_lookup=True)
    prompts = [tiny.tokens(5, seed) for seed in range(12)]
    answers = [greedy_reference(reference(HYBRID), prompt, 20) for prompt in prompts]
    script(pipe, *(p + a for p, a in zip(prompts, answers, strict=True)))
    result = pipe.generate(batch(*prompts), **FORCED, num_assistant_tokens=16)
    assert result.tokens == answers
    assert result.perf_metrics.get_num_accepted_tokens() > 12
    assert engine_of(pipe).target.usage().allocated_bytes < 2 * 2**19

    beams = pipe.generate(batch(prompts[0]), max_new_tokens=8, num_beams=9, ignore_eos=True)
    theirs = reference(HYBRID).generate(
        torch.tensor(prompts[:1]), max_new_tokens=8, num_beams=9, eos_token_id=None
    )
    assert beams.tokens[0] == theirs[0, 5:].tolist()
    assert_idle(pipe)


@pytest.mark.parametrize("scales", ["blocks", "one"])
def test_fp8_weights_are_read_as_floats(scales, checkpoint, tmp_path):
    folder = shutil.copytree(checkpoint(), tmp_path / "fp8")
    tensors, expected = load_file(folder / "model.safetensors"), {}
    for name in [name for name in tensors if name.endswith("_proj.weight")]:
        rows, inputs = tensors[name].shape
        scale = torch.rand((rows // 16, inputs // 32) if scales == "blocks" else ()) + 0.5
        spread = scale.repeat_interleave(16, 0).repeat_interleave(32, 1) if scale.ndim else scale
        tensors[name] = (tensors[name] / spread).to(torch.float8_e4m3fn)
        expected[name] = (tensors[name].float() * spread).bfloat16()
        tensors[f"{name}_scale_inv"] = scale
        tensors[name.replace("weight", "activation_scale")] = torch.ones(())
    save_file(tensors, folder / "model.safetensors")
    config = json.loads((folder / "config.json").read_text())
    config["quantization_config"] = {"quant_method": "fp8"}
    (folder / "config.json").write_text(json.dumps(config))

    assert extract_text.is_needed(Checkpoint(folder))
    plain, report = transformers.AutoModelForCausalLM.from_pretrained(
        extract_text.unwrap(Checkpoint(folder), tmp_path / "plain"), output_loading_info=True
    )
    assert not any(report.values())
    torch.testing.assert_close({name: plain.state_dict()[name] for name in expected}, expected)


def test_mistrals_head_in_fp8(checkpoint, reference, tmp_path):
    path = drafts.MistralEagle(reference()).save(tmp_path / "head") / "consolidated.safetensors"
    tensors = load_file(path)
    floats = tensors["eagle_linear.weight"]
    tensors["eagle_linear.weight"] = (floats * 500).to(torch.float8_e4m3fn)
    tensors["eagle_linear.qscale_weight"] = torch.tensor(1 / 500).bfloat16()
    tensors["eagle_linear.qscale_act"] = torch.ones(1)
    save_file(tensors, path)
    head = read_draft(path.parent, "head", checkpoint())
    np.testing.assert_allclose(head.fc.astype(np.float32), floats, rtol=0.08, atol=1e-4)


VISION = {"hidden_size": 16, "intermediate_size": 16}
WRAPPERS = {
    HYBRID: ("qwen3_5", VISION | {"depth": 1, "num_heads": 1}, drafts.DFlash),
    "gemma4_text": ("gemma4", None, drafts.Assistant),
    "mistral4": (
        "mistral3",
        VISION | {"model_type": "pixtral", "num_hidden_layers": 1, "num_attention_heads": 1},
        drafts.MistralEagle,
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("family", WRAPPERS)
def test_a_target_inside_a_vision_model_converts_with_its_draft(
    family, checkpoint, reference, expansions, tmp_path
):
    (kind, vision, make), text = WRAPPERS[family], reference(family)
    config = transformers.AutoConfig.for_model(
        kind,
        text_config=text.config.to_dict(),
        vision_config=vision,
        tie_word_embeddings=text.config.tie_word_embeddings,
    )
    whole = transformers.AutoModelForImageTextToText.from_config(config)
    whole.model.language_model.load_state_dict(text.model.state_dict())
    whole.lm_head.load_state_dict(text.lm_head.state_dict())
    whole.save_pretrained(shutil.copytree(checkpoint(family), tmp_path / "whole"))

    draft, out = make(text), tmp_path / "out"
    arguments = "--draft", draft.save(tmp_path / "draft"), "--weight-format", "fp32", "-o", out
    done = cli("convert", tmp_path / "whole", *arguments)
    assert done.returncode == 0 and "in a chain of 4" in done.stderr, done.stderr
    pipe, prompt = ovspec.LLMPipeline(out, exact=True), tiny.tokens(30)
    result = pipe.generate(batch(prompt), **FORCED, num_assistant_tokens=2)
    assert result.tokens == [greedy_reference(text, prompt, 20)]
    tokens, guesses, logits = expansions[1]
    expected = draft(drafts.seen_by(text, tokens), tokens, guesses).detach()
    np.testing.assert_allclose(logits, expected, atol=1e-2)


@pytest.mark.slow
def test_minimaxs_own_way_to_state_its_rope(checkpoint, reference, tmp_path):
    path = shutil.copytree(checkpoint("minimax_m2"), tmp_path / "source") / "config.json"
    config = json.loads(path.read_text())
    del config["partial_rotary_factor"]
    config |= {"rope_theta": config.pop("rope_parameters")["rope_theta"], "rotary_dim": 8}
    path.write_text(json.dumps(config))
    bundle.convert(path.parent, tmp_path / "out", None, "fp32")
    pipe, prompt = ovspec.LLMPipeline(tmp_path / "out", exact=True), tiny.tokens(30)
    answer = greedy_reference(reference("minimax_m2"), prompt, 20)
    assert pipe.generate(batch(prompt), **FORCED).tokens == [answer]


@pytest.mark.slow
def test_the_larger_gemmas_layers(converted, reference):
    family = "gemma4 with experts"
    pipe, prompt = ovspec.LLMPipeline(converted(family), exact=True, prompt_lookup=True), [3] * 30
    answer = greedy_reference(reference(family), prompt, 20)
    script(pipe, prompt + answer)
    assert pipe.generate(batch(prompt), **FORCED).tokens == [answer]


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
def test_a_family_that_cannot_be_exported_is_named_before_its_weights_load(checkpoint, tmp_path):
    config = shutil.copytree(checkpoint(), tmp_path / "odd") / "config.json"
    for family, cause in ("odd", "no export configuration for odd"), ("deepseek_v3", "needs an"):
        config.write_text(json.dumps(json.loads(config.read_text()) | {"model_type": family}))
        with pytest.raises(ovspec.OvspecError, match=cause):
            bundle.convert(config.parent, tmp_path / "out")
