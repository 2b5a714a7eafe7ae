"""Each family on tiny random weights, against transformers."""

import numpy as np
import pytest
import torch
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st
from safetensors.torch import load_file
from transformers.models.llama.modeling_llama import apply_rotary_pos_emb

import ovspec
import tiny_vision
from ovspec_conversion import bundle
from ovspec_conversion.export.plan import Compression
from ovspec_pipelines.inputs.vision.encoder import read_family
from support import assert_idle, engine_of, script
from tiny_vision import EACH, MROPE, picture

A, B, C = picture(150, 100), picture(64, 200, 1), picture(333, 190, 2)
GREEDY = {"max_new_tokens": 24, "ignore_eos": True}


def ids(result):
    return result.outputs[0].generated_ids


def first_logprobs(result):
    top = result.outputs[0].top_log_probs[0]
    return np.array([top[token] for token in sorted(top)]), sorted(top)


@pytest.mark.parametrize("family", EACH)
def test_text_and_logits_equal_transformers(family, converted, reference):
    pipe, theirs = ovspec.VLMPipeline(converted(family), "CPU", exact=True), reference(family)
    for images in [], [A], [B, C], [picture(9, 7)]:
        result = pipe.generate("What?", images=images, max_new_tokens=16, logprobs=20)
        assert ids(result) == theirs.answer([*images, "What?"], tokens=16)
        inputs, (ours, tokens) = theirs.inputs([*images, "What?"]), first_logprobs(result)
        with torch.no_grad():
            expected = theirs.model(**inputs).logits[0, -1].log_softmax(0)[tokens]
        np.testing.assert_allclose(ours, expected, atol=2e-3)
        assert result.perf_metrics.get_num_input_tokens() == inputs["input_ids"].shape[1]


@pytest.mark.parametrize("family", ["idefics3", "qwen3_vl"])
@given(size=st.tuples(*[st.integers(4, 700)] * 2), limit=st.integers(9, 60))
@settings(max_examples=60)
def test_a_picture_of_any_size_has_transformers_tokens_or_fits_the_limit(
    family, checkpoint, reference, size, limit
):
    theirs = reference(family).inputs([picture(*size), "x"])["input_ids"] == tiny_vision.IMAGE
    usual, limited = (read_family(checkpoint(family), most).layout(size) for most in (None, limit))
    if theirs.sum() <= 48:  # A thin strip can pass the model's own limit there.
        assert usual.spans * usual.rows == theirs.sum()
    assert 0 < limited.spans * limited.rows <= min(limit, usual.spans * usual.rows)


@pytest.mark.parametrize("family", EACH)
def test_a_batch_with_drafts_and_a_chunk_that_ends_in_an_image_equals_each_alone(
    family, converted, reference, tmp_path
):
    asked = [[A, "One?"], ["Only text."], [C, B, "Two?"]]
    plain = ovspec.VLMPipeline(converted(family), exact=True)
    answers = [ids(plain.generate(turn[-1], images=turn[:-1], **GREEDY)) for turn in asked]
    prompts = [reference(family).inputs(turn)["input_ids"][0].tolist() for turn in asked]

    head = ovspec.draft_model(tiny_vision.save_head(tmp_path / "head", image_embeddings=True))
    blocks = 1 + max(map(len, prompts)) // 32 + 2  # so few that one request is preempted
    scheduling = ovspec.SchedulerConfig(max_num_batched_tokens=13, num_kv_blocks=blocks)
    pipe = ovspec.ContinuousBatchingPipeline(
        converted(family), scheduling, draft_model=head, exact=True
    )
    script(pipe, *(prompt + answer for prompt, answer in zip(prompts, answers, strict=True)))
    config = ovspec.GenerationConfig(
        **GREEDY, num_assistant_tokens=4, tree_depth=3, branching_factor=2
    )
    results = pipe.generate([t[-1] for t in asked], [t[:-1] for t in asked], [config] * 3)
    assert list(map(ids, results)) == answers
    assert all(result.perf_metrics.tokens_per_pass > 1.5 for result in results)
    assert_idle(pipe)


@pytest.mark.parametrize("family", EACH)
def test_images_that_differ_only_in_their_last_rows_share_no_cached_prefix(family, converted):
    other = C.copy()
    other.paste("black", (0, C.height - 3, *C.size))
    fresh = ovspec.SchedulerConfig(enable_prefix_caching=False)
    caching = ovspec.VLMPipeline(converted(family), exact=True)
    uncached = ovspec.VLMPipeline(converted(family), exact=True, scheduler_config=fresh)
    seen, cached = [], []
    for image in C, other, C.copy():
        ours, plain = (
            pipe.generate("What is this? " * 3, image=image, max_new_tokens=1, logprobs=20)
            for pipe in (caching, uncached)
        )
        np.testing.assert_allclose(first_logprobs(ours)[0], first_logprobs(plain)[0], atol=1e-4)
        seen.append(first_logprobs(ours)[0])
        cached.append(ours.perf_metrics.get_num_cached_tokens())
    assert np.abs(seen[0] - seen[1]).max() > 1e-3
    assert cached[:2] == [0, 0] and cached[2] >= 64


def head_logits(folder, theirs, inputs, text, guesses, *, image_embeddings, axes):
    """The head as AngelSlim and SpecForge train it, on transformers' own rotary embedding."""
    w = {
        name.removesuffix(".weight"): t
        for name, t in load_file(folder / "model.safetensors").items()
    }
    model, seen = theirs.model, {}
    decoder = model.get_decoder()
    hooks = [
        decoder.layers[i].register_forward_pre_hook(lambda _, x, i=i: seen.update({i: x[0][0]}))
        for i in (0, 2, 4, 5)
    ]
    hooks.append(decoder.rotary_emb.register_forward_pre_hook(lambda _, x: seen.update(at=x[-1])))
    whole = torch.tensor([text + guesses])
    inputs = {**inputs, "input_ids": whole, "attention_mask": torch.ones_like(whole)}
    if "mm_token_type_ids" in inputs:
        kinds = inputs["mm_token_type_ids"]
        inputs["mm_token_type_ids"] = torch.nn.functional.pad(
            kinds, (0, whole.numel() - kinds.numel())
        )
    model(**inputs)
    for hook in hooks:
        hook.remove()

    def norm(x, name):
        return torch.nn.functional.rms_norm(x, x.shape[-1:], w[name], 1e-5)

    table = w.get("embed_tokens", model.get_input_embeddings().weight)
    rows = seen[0] if image_embeddings else table[whole[0]]
    rotary, positions = decoder.rotary_emb, seen["at"]
    if not axes:
        positions = torch.arange(whole.numel())[None]
    hidden = torch.cat([seen[i] for i in (2, 4, 5)], -1)[: len(text) - 1] @ w["fc"].T
    for _ in range(len(guesses) + 1):
        count = len(hidden)
        x = [
            norm(rows[1 : count + 1], "midlayer.input_layernorm"),
            norm(hidden, "midlayer.hidden_norm"),
        ]
        q, k, v = (
            (torch.cat(x, -1) @ w[f"midlayer.self_attn.{n}_proj"].T)
            .view(1, count, -1, 16)
            .transpose(1, 2)
            for n in "qkv"
        )
        cos, sin = rotary(hidden, positions[..., :count])
        if cos.ndim == 4:
            section = decoder.config.rope_parameters["mrope_section"]
            turn = (
                transformers.models.qwen2_5_vl.modeling_qwen2_5_vl.apply_multimodal_rotary_pos_emb
            )
            q, k = turn(q, k, cos, sin, section)
        else:
            q, k = apply_rotary_pos_emb(q, k, cos, sin)
        mixed = torch.nn.functional.scaled_dot_product_attention(
            q, k, v, is_causal=True, enable_gqa=True
        )
        h = hidden[-1] + w["midlayer.self_attn.o_proj"] @ mixed[0, :, -1].flatten()
        x = norm(h, "midlayer.post_attention_layernorm")
        gate, up = (w[f"midlayer.mlp.{name}_proj"] @ x for name in ("gate", "up"))
        z = h + w["midlayer.mlp.down_proj"] @ (torch.nn.functional.silu(gate) * up)
        hidden = torch.cat([hidden, z[None]])
    return w["lm_head"] @ norm(z, "norm")


@pytest.mark.parametrize(
    ("family", "image_embeddings", "axes"),
    [
        ("idefics3", True, False),
        ("idefics3", False, False),
        ("qwen3_vl", False, True),  # as AngelSlim's are
        ("qwen3_vl", True, False),  # as ours are
        pytest.param("qwen2_5_vl", False, True, marks=pytest.mark.slow),  # as SpecForge's are
    ],
)
def test_a_head_reads_at_an_image_what_it_was_trained_on(
    family, image_embeddings, axes, converted, reference, expansions, tmp_path
):
    theirs = reference(family)
    config = {"rope_theta": theirs.model.config.text_config.rope_parameters["rope_theta"]}
    config |= {"rope_scaling": {"type": "mrope", **MROPE[family]}} if axes else {}
    config |= {"image_embeddings": True} if image_embeddings else {"embedding": axes}
    head = tiny_vision.save_head(tmp_path / "head", **config)
    pipe = ovspec.VLMPipeline(
        converted(family),
        draft_model=ovspec.draft_model(head),
        exact=True,
        scheduler_config=ovspec.SchedulerConfig(max_num_batched_tokens=13),
    )
    pipe.generate("Hm?", images=[A, B], max_new_tokens=5, ignore_eos=True, num_assistant_tokens=2)
    inputs, compared = theirs.inputs([A, B, "Hm?"]), 0
    for text, guesses, logits in expansions:
        if tiny_vision.IMAGE in (text + guesses)[inputs["input_ids"].numel() :]:
            continue  # transformers cannot take a placeholder that has no image.
        with torch.no_grad():
            expected = head_logits(
                head, theirs, inputs, text, guesses, image_embeddings=image_embeddings, axes=axes
            )
        np.testing.assert_allclose(logits, expected, atol=3e-3)
        compared += 1
    assert compared >= 4


@pytest.mark.slow
@pytest.mark.parametrize("family", ["qwen2_5_vl", "qwen3_vl"])
def test_genai_runs_the_converted_target_and_counts_the_same_prompt(family, converted):
    import openvino_genai
    from openvino import Tensor

    counts = []
    for library in ovspec, openvino_genai:
        pipe = library.VLMPipeline(converted(family, "int8"), "CPU")
        result = pipe.generate("What?", image=Tensor(np.array(A)), max_new_tokens=4)
        counts.append(result.perf_metrics.get_num_input_tokens())
    assert counts[0] == counts[1]


@pytest.mark.slow
@pytest.mark.parametrize("family", ["qwen2_5_vl", "qwen3_vl"])
def test_compressed_and_calibrated_weights_stay_near_the_floats(family, converted, tmp_path):
    from ovspec.training import calibration

    bundle.convert(
        converted(family), tmp_path / "int4", None, Compression(None, False, calibration.written_by)
    )

    def scores(folder):
        pipe = ovspec.VLMPipeline(folder)
        inputs = engine_of(pipe).target._request.get_compiled_model().inputs
        result = pipe.generate("What?", image=A, max_new_tokens=1, logprobs=256)
        return result.outputs[0].top_log_probs[0], any(p.any_name == "keys" for p in inputs)

    floats = scores(converted(family))[0]
    for folder, least in (converted(family, "int8"), 0.99), (tmp_path / "int4", 0.7):
        ours, whole_layers = scores(folder)
        both = [(floats[token], ours[token]) for token in floats.keys() & ours.keys()]
        assert np.corrcoef(np.array(both).T)[0, 1] > least
        assert whole_layers
