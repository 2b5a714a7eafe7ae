"""LFM3, which our transformers lacks. Its checkpoint is made here. llama.cpp is the reference."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

import ovspec
import tiny
import tiny_gguf
from ovspec.bench import quality
from ovspec.bench.backends import llama_cpp
from ovspec_conversion import bundle
from ovspec_conversion.export.direct import target as direct
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.hub import locate
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.kernels.coverage import coverage_in
from ovspec_pipelines.runners.devices import place
from support import batch, script, stock_logits

KINDS = ["conv", "conv", "full_attention", "conv", "sliding_attention", "conv"] * 2
FULL = {"rope_type": "proportional", "rope_theta": 1e3, "partial_rotary_factor": 0.5}
ROPES = {"full_attention": FULL, "sliding_attention": {"rope_type": "default", "rope_theta": 100.0}}
CONFIG = tiny.SIZES | {"model_type": "lfm3", "head_dim": 32, "sliding_window": 16, "norm_eps": 1e-5}
CONFIG |= {"layer_types": KINDS[: tiny.LAYERS], "conv_L_cache": 7, "rope_parameters": ROPES}


def save_checkpoint(folder, sandwich=True):
    hidden, rng = tiny.HIDDEN, np.random.default_rng(0)
    norms = ["operator_norm", "ffn_norm"] + ["post_operator_norm", "post_ffn_norm"] * sandwich
    common = dict.fromkeys(norms, (hidden,)) | {"feed_forward.w2": (hidden, 128)}
    common |= dict.fromkeys(("feed_forward.w1", "feed_forward.w3"), (128, hidden))
    conv = {"in_proj": (3 * hidden, hidden), "conv": (hidden, 1, 7), "out_proj": (hidden, hidden)}
    attention = {
        f"{x}_proj": (n, hidden) for x, n in {"q": 128, "k": 64, "v": 64, "gate": 4}.items()
    }
    attention |= {"o_proj": (hidden, 128), "q_norm": (32,), "k_norm": (32,)}
    shapes = {"embed_tokens": (tiny.VOCAB, hidden), "embedding_norm": (hidden,)}
    for layer, kind in enumerate(CONFIG["layer_types"]):
        parent, mixer = ("conv", conv) if kind == "conv" else ("self_attn", attention)
        modules = common | {f"{parent}.{name}": shape for name, shape in mixer.items()}
        shapes |= {f"layers.{layer}.{name}": shape for name, shape in modules.items()}
    tensors = {
        f"model.{name}.weight": rng.normal(0, 0.12, shape)
        if shape[1:]
        else rng.uniform(0.2, 0.8, shape)
        for name, shape in shapes.items()
    }
    tiny.byte_tokenizer(tiny.TEMPLATE).save_pretrained(folder)
    save_file({name: np.float32(x) for name, x in tensors.items()}, folder / "model.safetensors")
    (folder / "config.json").write_text(json.dumps(CONFIG | {"use_sandwich_norm": sandwich}))
    return folder


def logits(source):
    return stock_logits(direct.build(direct.open_target(Checkpoint(locate(source))), "fp32"))


@pytest.mark.parametrize("sandwich", [True, False])
def test_a_file_is_the_same_model_as_its_checkpoint(sandwich, tmp_path):
    source = save_checkpoint(tmp_path / "source", sandwich)
    file = tiny_gguf.save(source, tmp_path / "m.gguf")
    np.testing.assert_allclose(logits(file), logits(source), atol=2e-3)


@pytest.mark.slow
@pytest.mark.parametrize("sandwich", [True, False])
def test_the_logits_are_llama_cpps(sandwich, tmp_path):
    source = save_checkpoint(tmp_path / "source", sandwich)
    file = tiny_gguf.save(source, tmp_path / "m.gguf")
    [theirs] = map(np.copy, llama_cpp.logits_of(file, [tiny.tokens(40)]))
    assert (logits(source) - theirs).std() < 0.02 * theirs.std()


def test_it_runs_whole_on_the_kernel_and_drafts_past_its_window(random_head, tmp_path):
    source, target = save_checkpoint(tmp_path / "source"), tmp_path / "out/target"
    bundle.convert(source, target.parent, random_head)
    assert coverage_in(target).level == "layers"
    [found], exact = (
        quality.logits_of(target, place(), [tiny.tokens(40)]),
        stock_logits(read_ir(target)),
    )
    assert (found - exact).std() < 0.01 * exact.std()

    prompt, settings = tiny.tokens(70), {"max_new_tokens": 90, "ignore_eos": True}
    [answer] = ovspec.LLMPipeline(target).generate(batch(prompt), **settings).tokens
    script(pipe := ovspec.LLMPipeline(target.parent), prompt + answer)
    for cached in 0, 64:
        result = pipe.generate(batch(prompt), **settings)
        assert (result.tokens, result.perf_metrics.get_num_cached_tokens()) == ([answer], cached)
        assert result.perf_metrics.get_num_accepted_tokens() > 20
