"""The families that need an export configuration of ours, as their makers publish them."""

import json
import shutil

import numpy as np
import pytest
import transformers

import ovspec
import tiny
import tiny_drafts as drafts
from ovspec_conversion import bundle
from support import batch, cli, greedy_reference, script

HYBRID = "qwen3_5_text"
FORCED = {"max_new_tokens": 20, "ignore_eos": True}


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
def test_a_family_that_cannot_be_exported_is_named_before_its_weights_load(checkpoint, tmp_path):
    config = shutil.copytree(checkpoint(), tmp_path / "odd") / "config.json"
    for family, cause in ("odd", "no export configuration for odd"), ("deepseek_v3", "needs an"):
        config.write_text(json.dumps(json.loads(config.read_text()) | {"model_type": family}))
        with pytest.raises(ovspec.OvspecError, match=cause):
            bundle.convert(config.parent, tmp_path / "out")


@pytest.mark.slow
def test_mistral_4s_attention_is_scaled_as_its_params_say(checkpoint, tmp_path):
    """The table of families tests the other case, in which nothing scales it."""
    source = shutil.copytree(checkpoint("mistral4"), tmp_path / "source")
    (source / "params.json").write_text(json.dumps({"yarn": {"factor": 128, "apply_scale": True}}))
    bundle.convert(source, tmp_path / "out", None, "fp32")
    model, prompt = transformers.AutoModelForCausalLM.from_pretrained(source), tiny.tokens(30)
    for layer in model.model.layers:
        layer.self_attn.scaling = 32**-0.5 * 2.2058
    result = ovspec.LLMPipeline(tmp_path / "out", exact=True).generate(batch(prompt), **FORCED)
    assert result.tokens == [greedy_reference(model, prompt, 20)]
