"""What published heads have beyond the plain one, against transformers' own layers."""

import json
import logging

import numpy as np
import pytest
import torch
import transformers
from safetensors.numpy import save_file
from transformers.models.llama import modeling_llama
from transformers.models.phi3 import modeling_phi3
from transformers.models.qwen3 import modeling_qwen3

import ovspec
import tiny
from ovspec_conversion import bundle
from support import batch, engine_of, greedy_reference
from trainers import IDS

YARN = {"rope_type": "yarn", "factor": 8.0, "original_max_position_embeddings": 16}
LLAMA3 = YARN | {"rope_type": "llama3", "low_freq_factor": 1.0, "high_freq_factor": 4.0}
LONG = {"rope_type": "longrope", "factor": 4.0, "original_max_position_embeddings": 128}
LONG |= {"short_factor": [1.0, 1.5, 2, 2, 3, 3, 4, 4], "long_factor": [9.0] * 8}
KINDS = ["sliding_attention", "full_attention", "sliding_attention"]
# The layers' configuration, and then the head's.
HEADS = {
    "speculators' defaults": (
        {"model_type": "qwen3"},
        dict.fromkeys(("norm_before_residual", "norm_before_fc", "norm_output"), True)
        | {IDS: [1, 4, tiny.LAYERS]},
    ),
    "three layers, two of them sliding": (
        {"model_type": "qwen3", "num_hidden_layers": 3, "layer_types": KINDS}
        | {"sliding_window": 8, "use_sliding_window": True},
        {},
    ),
    "biases and GELU": (
        {"attention_bias": True, "mlp_bias": True, "hidden_act": "gelu_pytorch_tanh"},
        {},
    ),
    "five taps, each normed": ({}, {IDS: [0, 2, 3, 6, 7], "fc_norm": True}),
    "one tap": ({}, {IDS: [6]}),
    "a RoPE base of 500,000": ({"rope_parameters": {"rope_theta": 500_000.0}}, {}),
    "linear RoPE": ({"rope_parameters": {"rope_type": "linear", "factor": 4.0}}, {}),
    "Llama 3's RoPE": ({"rope_parameters": LLAMA3}, {}),
    "YaRN": ({"rope_parameters": YARN | {"truncate": False}}, {}),
    "DeepSeek's YaRN": ({"rope_parameters": YARN | {"mscale": 0.7, "mscale_all_dim": 1.0}}, {}),
    "LongRoPE": ({"rope_parameters": LONG}, {}),
    "partial RoPE": (
        {"rope_parameters": {"rope_type": "linear", "factor": 1.0, "partial_rotary_factor": 0.5}},
        {},
    ),
}


class Head(torch.nn.Module):
    """Its state is a checkpoint in speculators' format."""

    def __init__(self, target, layer, options):
        super().__init__()
        sizes = {"model_type": "llama", "hidden_size": tiny.HIDDEN, "intermediate_size": 96}
        sizes |= {"num_attention_heads": 4, "num_key_value_heads": 2, "head_dim": 16}
        sizes |= {"num_hidden_layers": 1, "vocab_size": tiny.VOCAB, "rms_norm_eps": 1e-5}
        config = transformers.AutoConfig.for_model(**json.loads(json.dumps(sizes | layer)))
        config._attn_implementation = "eager"
        qwen, width = config.model_type == "qwen3", config.hidden_size
        block = modeling_qwen3.Qwen3DecoderLayer if qwen else modeling_llama.LlamaDecoderLayer
        self.config, self.options, self.target = config, options, [target]
        self.taps, tap = options.get(IDS, [2, 4, 5]), target.config.hidden_size

        def norm(size):
            return torch.nn.RMSNorm(size, 1e-5)

        self.layers = torch.nn.ModuleList(block(config, i) for i in range(config.num_hidden_layers))
        self.layers[0].hidden_norm, attention = norm(width), self.layers[0].self_attn
        for name in "q_proj", "k_proj", "v_proj":
            outputs = getattr(attention, name).out_features
            setattr(attention, name, torch.nn.Linear(2 * width, outputs, config.attention_bias))
        self.fc = torch.nn.Linear(tap * len(self.taps), width, config.attention_bias)
        self.input_norm = norm(tap * len(self.taps)) if options.get("norm_before_fc") else None
        self.fc_norm = torch.nn.ModuleList(norm(tap) for _ in self.taps if options.get("fc_norm"))
        self.embed_tokens = torch.nn.Embedding(tiny.VOCAB, width)
        self.norm, self.lm_head = norm(width), torch.nn.Linear(width, tiny.VOCAB, False)
        torch.manual_seed(0)
        for name, weight in self.named_parameters():
            spread = weight.shape[-1] ** -0.5 if weight.ndim == 2 else 0.3
            weight.data.normal_(1.0 if "norm" in name else 0.0, spread)

    def save(self, folder):
        folder.mkdir()
        save_file(
            {k: v.numpy() for k, v in self.state_dict().items()}, folder / "model.safetensors"
        )
        config = {"architectures": ["Eagle3Speculator"], **self.options}
        config["transformer_layer_config"] = self.config.to_diff_dict()
        (folder / "config.json").write_text(json.dumps(config))
        return folder

    @torch.no_grad()
    def logits(self, text, guesses):
        [target], last = self.target, []
        with target.model.norm.register_forward_pre_hook(lambda _, x: last.append(x[0])):
            states = target(torch.tensor([text[:-1]]), output_hidden_states=True).hidden_states
        taps = [[*states[:-1], *last][layer] for layer in self.taps]
        taps = torch.cat([n(t) for n, t in zip(self.fc_norm, taps, strict=False)] or taps, -1)
        hidden = self.fc(self.input_norm(taps) if self.input_norm else taps)
        for depth in range(len(guesses) + 1):
            z = self.decode(hidden, torch.tensor([text[1:] + guesses[:depth]]))[:, -1:]
            hidden = torch.cat([hidden, self.norm(z) if self.options.get("norm_output") else z], 1)
        return self.lm_head(self.norm(z))[0, 0].numpy()

    def decode(self, hidden, tokens):
        positions = torch.arange(tokens.shape[1])
        turns = modeling_llama.LlamaRotaryEmbedding(self.config)(hidden, positions[None])
        ago = positions[:, None] - positions
        for i, layer in enumerate(self.layers):
            window = getattr(layer.self_attn, "sliding_window", None) or len(positions)
            mask = torch.where((ago >= 0) & (ago < window), 0.0, -torch.inf)[None, None]
            if i:
                hidden = layer(hidden, attention_mask=mask, position_embeddings=turns)
                continue
            normed = layer.hidden_norm(hidden)
            x = torch.cat([layer.input_layernorm(self.embed_tokens(tokens)), normed], -1)
            hidden = normed if self.options.get("norm_before_residual") else hidden
            hidden = hidden + layer.self_attn(x, position_embeddings=turns, attention_mask=mask)[0]
            hidden = hidden + layer.mlp(layer.post_attention_layernorm(hidden))
        return hidden


@pytest.fixture
def check(converted, reference, expansions, tmp_path):
    def run(layer, options, family="llama", **scheduling):
        head = Head(reference(family), layer, options)
        bundle.convert(converted(family), tmp_path / "out", head.save(tmp_path / "head"))
        pipe = ovspec.LLMPipeline(
            tmp_path / "out", exact=True, scheduler_config=ovspec.SchedulerConfig(**scheduling)
        )
        prompts = tiny.tokens(70), tiny.tokens(4)
        settings = {"max_new_tokens": 7, "ignore_eos": True, "num_assistant_tokens": 3}
        result = pipe.generate(batch(*prompts), **settings)
        assert {len(guesses) for _, guesses, _ in expansions} == {0, 1, 2}
        for text, guesses, logits in expansions:
            np.testing.assert_allclose(logits, head.logits(text, guesses), atol=2e-3)
        assert result.tokens == [greedy_reference(reference(family), p, 7) for p in prompts]
        return pipe

    return run


@pytest.mark.parametrize("kind", HEADS)
def test_logits_equal_transformers_at_depths_1_to_3(kind, check, monkeypatch):
    # Phi's is Llama's, but for leaving alone the channels that do not turn.
    monkeypatch.setattr(modeling_llama, "apply_rotary_pos_emb", modeling_phi3.apply_rotary_pos_emb)
    check(*HEADS[kind])


@pytest.mark.parametrize("kind", [*list(HEADS)[:3], "YaRN"])
def test_the_kernel_gives_them_as_stock_kernels_do(
    kind, converted, reference, expansions, tmp_path
):
    head, logits = ovspec.draft_model(Head(reference(), *HEADS[kind]).save(tmp_path / "head")), []
    for mode in {}, {"exact": True, "kernels": "stock"}:
        pipe = ovspec.LLMPipeline(converted("llama", "int8"), draft_model=head, **mode)
        pipe.generate(batch(tiny.tokens(40)), max_new_tokens=4, num_assistant_tokens=2)
        logits.append([row for *_, row in expansions[:2]])
        expansions.clear()
    assert len(logits[0]) == 2
    np.testing.assert_allclose(*logits, atol=0.15)


def test_a_head_size_of_80_on_a_targets_of_128_runs_and_the_cache_holds_what_it_should(check):
    """As with Qwen3-32B's head."""
    block_bytes = 32 * 2 * 4 * (tiny.LAYERS * 2 * 128 + 2 * 80)  # keys and values, in f32
    pipe = check({"head_dim": 80}, {}, "wide heads", cache_size=5.5 * block_bytes / 2**30)
    runner = engine_of(pipe).target
    assert runner.limits.context == 5 * 32
    assert runner.usage().allocated_bytes == 4 * block_bytes


@pytest.mark.parametrize("width", [48, 96])
def test_a_head_with_a_narrower_or_wider_embedding_keeps_it_and_the_log_says_so(
    width, check, caplog
):
    """As with MiniMax-M2's head."""
    with caplog.at_level(logging.INFO, "ovspec"):
        check({"hidden_size": width}, {"target_hidden_size": tiny.HIDDEN})
    assert f"keeps its own embedding, of width {width}; the target's has 64" in caplog.text
