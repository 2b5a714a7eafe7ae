"""Tiny drafts in PyTorch, on transformers' layers, and saved under their trainers' names.

Called with what the target made of a text, the text, and guesses after it, each gives the logits of
the next token. They share no code with the graphs that they check.
"""

import json
import math
import re
from copy import deepcopy
from functools import partial

import torch
import torch.nn.functional as F
import transformers
from safetensors.torch import load_file, save_file
from torch import nn
from transformers.models.qwen3.modeling_qwen3 import rotate_half

import tiny
from tiny import HIDDEN, VOCAB

MASK = 255


@torch.no_grad()
def seen_by(target, text):
    """The hidden states, and for Gemma 4 the keys and values of each layer that has its own."""
    cache = transformers.DynamicCache() if target.config.model_type == "gemma4_text" else None
    output = target(torch.tensor([text]), past_key_values=cache, output_hidden_states=True)
    return output.hidden_states, cache


class Draft(nn.Module):
    files = "config.json", "model.safetensors"

    def __init__(self, target):
        super().__init__()
        self.target = [target.requires_grad_(False)]  # in a list, so that it is not saved

    def embed(self, tokens):
        return self.target[0].get_input_embeddings()(torch.tensor([tokens]))

    def stored_name(self, name):
        return name.removeprefix("body.")

    def save(self, folder):
        folder.mkdir()
        state = {self.stored_name(n): t.detach().clone() for n, t in self.state_dict().items()}
        save_file(state, folder / self.files[1])
        (folder / self.files[0]).write_text(json.dumps(self.config))
        return folder


def body(kind, **changes):
    config = transformers.AutoConfig.for_model(kind, **deepcopy(tiny.SIZES | changes))
    model = tiny.randomised(transformers.AutoModel, config)
    del model.embed_tokens
    return model, config.to_dict()


class Eagle1(Draft):
    def __init__(self, target):
        super().__init__(target)
        self.body, self.config = body("llama", num_hidden_layers=1)
        self.body.layers[0].input_layernorm = self.body.norm = nn.Identity()
        self.fc = nn.Linear(2 * HIDDEN, HIDDEN)
        self.config["architectures"] = ["LlamaForCausalLM"]

    def forward(self, seen, text, guesses):
        states, tokens = seen[0][-1][:, : len(text) - 1], text[1:] + guesses
        for _ in range(len(guesses) + 1):
            both = torch.cat([self.embed(tokens[: states.shape[1]]), states], -1)
            last = self.body(inputs_embeds=self.fc(both), use_cache=False).last_hidden_state[:, -1:]
            states = torch.cat([states, last], 1)
        return self.target[0].lm_head(last)[0, 0]


class Mtp(Eagle1):
    """It is saved inside its target's checkpoint."""

    def __init__(self, target):
        Draft.__init__(self, target)
        layer = {"num_hidden_layers": 1, "layer_types": ["full_attention"]}
        self.body, _ = body("qwen3_5_text", **tiny.HYBRID | layer)
        self.pre_fc_norm_embedding = deepcopy(self.body.layers[0].input_layernorm)
        self.pre_fc_norm_hidden = deepcopy(self.body.layers[0].post_attention_layernorm)
        self.linear = nn.Linear(2 * HIDDEN, HIDDEN, bias=False)

    def fc(self, both):
        embedded, states = both.chunk(2, -1)
        normed = self.pre_fc_norm_embedding(embedded), self.pre_fc_norm_hidden(states)
        return self.linear(torch.cat(normed, -1))

    def save(self, folder):
        self.target[0].save_pretrained(folder)
        tiny.byte_tokenizer(tiny.TEMPLATE).save_pretrained(folder)
        state = load_file(folder / "model.safetensors")
        for name, tensor in self.state_dict().items():
            state["mtp." + self.stored_name(name).replace("linear", "fc")] = tensor.clone()
        save_file(state, folder / "model.safetensors", {"format": "pt"})
        return folder


class MistralEagle(Eagle1):
    files = "params.json", "consolidated.safetensors"
    NAMES = (
        ("^fc", "eagle_linear"),
        ("input_layernorm", "attention_norm"),
        ("post_attention_layernorm", "ffn_norm"),
        ("self_attn", "attention"),
        (r"(q_a|q_b|kv_a|kv_b|o)_proj", r"w\1"),
        ("_a_layernorm", "_a_norm"),
        ("mlp.gate_proj", "feed_forward.w1"),
        ("mlp.down_proj", "feed_forward.w2"),
        ("mlp.up_proj", "feed_forward.w3"),
    )

    def __init__(self, target, scaled=False):
        Draft.__init__(self, target)
        stretch = {"factor": 20.0, "original_max_position_embeddings": 16}
        rope = {"rope_type": "yarn", "rope_theta": 100.0, "attention_factor": 1.0} | stretch
        self.body, _ = body(
            "mistral4",
            **tiny.LATENT | {"v_head_dim": 32, "head_dim": 32, "num_key_value_heads": 4},
            num_hidden_layers=2,
            first_k_dense_replace=2,
            rope_parameters=rope | {"llama_4_scaling_beta": 0.3},
        )
        for layer in self.body.layers if scaled else ():
            layer.self_attn.scaling *= (1 + 0.1 * math.log(20)) ** 2
        self.fc = nn.Linear(2 * HIDDEN, HIDDEN, bias=False)
        self.config = tiny.LATENT | {"dim": HIDDEN, "n_layers": 2, "n_heads": 4, "v_head_dim": 32}
        self.config |= {"norm_eps": 1e-6, "vocab_size": VOCAB, "rope_theta": 100.0}
        self.config["yarn"] = stretch | {"alpha": 1, "beta": 32, "apply_scale": scaled}
        self.config["llama_4_scaling"] = {"beta": 0.3, "original_max_position_embeddings": 16}

    def stored_name(self, name):
        name = super().stored_name(name)
        for pattern, mistrals in self.NAMES:
            name = re.sub(pattern, mistrals, name)
        return name


class Assistant(Draft):
    NARROW, CLUSTERS, CHOSEN = 32, 6, 3

    def __init__(self, target, clusters=False):
        super().__init__(target)
        kinds = ["sliding_attention", "sliding_attention", "full_attention"]
        own = {"hidden_size": self.NARROW, "hidden_size_per_layer_input": 0}
        # This transformers wants layers of its own to share with, so two come first and then go.
        self.model, text = body(
            "gemma4_text",
            **tiny.GEMMA4 | own | {"layer_types": kinds[1:] + kinds},
            num_hidden_layers=5,
            num_kv_shared_layers=3,
        )
        del self.model.layers[:2]
        for layer in self.model.layers:
            layer.layer_scalar.fill_(0.8)
        self.model.embed_tokens = nn.Embedding(VOCAB, self.NARROW)
        self.pre_projection = nn.Linear(2 * HIDDEN, self.NARROW, bias=False)
        self.post_projection = nn.Linear(self.NARROW, HIDDEN, bias=False)
        if clusters:
            self.masked_embedding = nn.Module()
            self.masked_embedding.centroids = nn.Linear(self.NARROW, self.CLUSTERS, bias=False)
            self.masked_embedding.register_buffer("token_ordering", torch.randperm(VOCAB))
        self.config = {
            "architectures": ["Gemma4AssistantForCausalLM"],
            "model_type": "gemma4_assistant",
            "backbone_hidden_size": HIDDEN,
            "use_ordered_embeddings": clusters,
            "num_centroids": self.CLUSTERS,
            "centroid_intermediate_top_k": self.CHOSEN,
            "text_config": text | {"layer_types": kinds, "num_hidden_layers": 3},
        }

    def forward(self, seen, text, guesses):
        (states, cache), end, shared = seen, len(text) - 1, {}
        for layer, kind in zip(cache.layers, self.target[0].config.layer_types, strict=False):
            full = kind == "full_attention"
            start = 0 if full else max(0, end - self.model.config.sliding_window)
            shared[int(full)] = layer.keys[:, :, start:end], layer.values[:, :, start:end]
        state = states[-1][:, end - 1 : end]
        for token in [text[-1], *guesses]:
            z = self.pre_projection(torch.cat([self.embed([token]), state], -1))
            for layer in self.model.layers:
                turns = self.model.rotary_emb(z, torch.tensor([[end]]), layer.self_attn.layer_type)
                z = layer(z, None, shared, turns)
            z = self.model.norm(z)
            state = self.post_projection(z)
        logits = self.model.embed_tokens.weight @ z[0, 0]
        if clusters := getattr(self, "masked_embedding", None):
            best = clusters.centroids(z[0, 0]).topk(self.CHOSEN).indices
            chosen = clusters.token_ordering.view(self.CLUSTERS, -1)[best].ravel()
            return torch.where(torch.isin(torch.arange(VOCAB), chosen), logits, -torch.inf)
        return logits


class DFlash(Draft):
    BLOCK, LAYERS = 6, (1, 3, 4)

    def __init__(self, target, window=None, **options):
        super().__init__(target)
        self.options = options
        kinds = ["sliding_attention" if window else "full_attention", "full_attention"]
        sliding = {"sliding_window": window, "use_sliding_window": bool(window)}
        self.body, self.config = body("qwen3", num_hidden_layers=2, layer_types=kinds, **sliding)
        self.fc = nn.Linear(len(self.LAYERS) * HIDDEN, HIDDEN, bias=False)
        self.hidden_norm, self.windows = deepcopy(self.body.norm), (window, None)
        self.config |= {"architectures": ["DFlashDraftModel"], "block_size": self.BLOCK}
        self.config["dflash_config"] = {"mask_token_id": MASK, "target_layer_ids": self.LAYERS}
        self.config["dflash_config"] |= options

    def around(self, layer, part, x, step):
        return step(x)

    def rotated(self, x, cos, sin):
        if self.options.get("rope_is_neox_style", True):
            return x * cos + rotate_half(x) * sin
        turns = torch.complex(cos, sin).chunk(2, -1)[0]
        return torch.view_as_real(
            torch.view_as_complex(x.unflatten(-1, (-1, 2)).contiguous()) * turns
        ).flatten(-2)

    def block(self, seen, text):
        end = len(text) - 1
        taps = torch.cat([seen[0][layer + 1][:, :end] for layer in self.LAYERS], -1)
        context = self.hidden_norm(self.fc(taps))
        z = self.embed([text[-1]] + [MASK] * (self.BLOCK - 1))
        z = z * self.options.get("input_embedding_scale", 1)
        places = torch.arange(end + self.BLOCK)
        cos, sin = self.body.rotary_emb(z, places[None])

        def attended(a, window, rows):
            x = torch.cat([context, rows], 1)
            q, k, v = (
                p(x).unflatten(-1, (-1, a.head_dim)).transpose(1, 2)
                for p in (a.q_proj, a.k_proj, a.v_proj)
            )
            q, k = (self.rotated(t, cos, sin) for t in (a.q_norm(q), a.k_norm(k)))
            back = places[end:, None] - places
            causal = self.options.get("causal", self.options.get("is_causal", bool(window)))
            mask = (back < (window or math.inf)) & ((back >= 0) | (not causal))
            mixed = F.scaled_dot_product_attention(q[:, :, end:], k, v, mask, enable_gqa=True)
            return a.o_proj(mixed.transpose(1, 2).flatten(2))

        for layer, window in zip(self.body.layers, self.windows, strict=True):
            attention = partial(attended, layer.self_attn, window)
            z = z + self.around(layer, "attention", layer.input_layernorm(z), attention)
            z = z + self.around(layer, "mlp", layer.post_attention_layernorm(z), layer.mlp)
        return self.body.norm(z)[0]

    def forward(self, seen, text, guesses):
        logits = self.target[0].lm_head(self.block(seen, text)[1 + len(guesses)])
        logits = logits * self.options.get("output_multiplier", 1)
        cap = self.options.get("final_logit_softcapping")
        return cap * torch.tanh(logits / cap) if cap else logits


class DFlash2(DFlash):
    RANK, TAPS, GROUPS, CANDIDATES = 16, 3, 4, 16

    def __init__(self, target):
        super().__init__(target, window=200, is_causal=False, selector_top_k=self.CANDIDATES)
        for layer in self.body.layers:
            for part in "attention", "mlp":
                layer.add_module(f"{part}_conv", conv := nn.Module())
                conv.base_kernel = nn.Parameter(torch.rand(2, self.TAPS, HIDDEN) / 2)
                conv.kernel_projection = nn.Linear(HIDDEN, 2 * self.TAPS * self.GROUPS, False)
                conv.kernel_projection.weight.data /= 4
        self.candidate_selector = selector = nn.Module()
        selector.predecessor_codebook = nn.Parameter(torch.randn(VOCAB, self.RANK) / 2)
        selector.successor_codebook = nn.Parameter(torch.randn(VOCAB, self.RANK) / 2)
        selector.hidden_projection = nn.Linear(HIDDEN, self.RANK, False)
        self.config["architectures"] = ["DFlash2DraftModel"]

    def around(self, layer, part, x, step):
        conv = getattr(layer, f"{part}_conv")
        amounts = conv.kernel_projection(x).unflatten(-1, (2, self.TAPS, self.GROUPS))
        kernels = conv.base_kernel + amounts.repeat_interleave(HIDDEN // self.GROUPS, -1)

        def convolved(x, side):
            earlier = [F.pad(x, (0, 0, back, -back)) for back in range(self.TAPS)]
            return (torch.stack(earlier, 2) * kernels[:, :, side]).sum(2)

        return convolved(step(convolved(x, 0)), 1)

    def forward(self, seen, text, guesses):
        row, selector = self.block(seen, text)[1 + len(guesses)], self.candidate_selector
        logits = self.target[0].lm_head(row)
        wanted = selector.predecessor_codebook[[*text, *guesses][-1]] * selector.hidden_projection(
            row
        )
        ruled_out = logits < logits.topk(self.CANDIDATES).values[-1]
        return (logits + selector.successor_codebook @ wanted).masked_fill(ruled_out, -math.inf)


class DSpark(DFlash):
    RANK = 16

    def __init__(self, target, kind="vanilla", **options):
        super().__init__(target, **options)
        rank, head = self.RANK, nn.Module()
        head.markov_w1, head.markov_w2 = nn.Embedding(VOCAB, rank), nn.Linear(rank, VOCAB, False)
        if kind == "gated":
            head.gate_proj = nn.Linear(HIDDEN + rank, rank)
        if kind == "rnn":
            head.joint_proj = nn.Linear(2 * rank + HIDDEN, 3 * rank)
        self.markov_head, self.kind = head, kind
        self.confidence_head = nn.ModuleDict({"proj": nn.Linear(HIDDEN + rank, 1)})
        self.config["architectures"] = ["DSparkDraftModel"]
        self.config["dflash_config"] |= {"projector_type": "dspark", "markov_head_type": kind}

    def forward(self, seen, text, guesses):
        head, state = self.markov_head, torch.zeros(self.RANK)
        for row, token in zip(self.block(seen, text), [text[-1], *guesses], strict=False):
            latent = embedded = head.markov_w1.weight[token]
            if self.kind == "gated":
                latent = head.gate_proj(torch.cat([row, embedded])).sigmoid() * embedded
            if self.kind == "rnn":
                keep, new, out = head.joint_proj(torch.cat([state, embedded, row])).chunk(3)
                state, latent = torch.lerp(new.tanh(), state, keep.sigmoid()), out.tanh()
        self.confidence = self.confidence_head.proj(torch.cat([row, embedded])).sigmoid().item()
        return self.target[0].lm_head(row) + head.markov_w2(latent)


class NarrowEagle3(Draft):
    """With a hidden state and an embedding of its own, both narrower than the target's."""

    WIDTH = 32

    def __init__(self, target):
        super().__init__(target)
        width = self.WIDTH
        model, self.config = body("llama", num_hidden_layers=1, hidden_size=width)
        self.midlayer, self.norm, self.rotary = model.layers[0], model.norm, model.rotary_emb
        self.midlayer.hidden_norm, attention = deepcopy(model.norm), self.midlayer.self_attn
        for name in "q_proj", "k_proj", "v_proj":
            rows = getattr(attention, name).out_features
            setattr(attention, name, nn.Linear(2 * width, rows, bias=False))
        self.embed_tokens, self.fc = nn.Embedding(VOCAB, width), nn.Linear(3 * HIDDEN, width, False)
        self.lm_head = nn.Linear(width, VOCAB, bias=False)
        self.config |= {"architectures": ["LlamaForCausalLMEagle3"], "draft_vocab_size": VOCAB}

    def forward(self, seen, text, guesses):
        layer, tokens = self.midlayer, torch.tensor([text[1:] + guesses])
        g = self.fc(torch.cat([seen[0][i][:, : len(text) - 1] for i in (2, 4, 5)], -1))
        for _ in range(len(guesses) + 1):
            embedded = layer.input_layernorm(self.embed_tokens(tokens[:, : g.shape[1]]))
            x = torch.cat([embedded, layer.hidden_norm(g)], -1)
            h = g + layer.self_attn(x, self.rotary(x, torch.arange(g.shape[1])[None]), None)[0]
            z = (h + layer.mlp(layer.post_attention_layernorm(h)))[:, -1:]
            g = torch.cat([g, z], 1)
        return self.lm_head(self.norm(z))[0, 0]


class Small(Draft):
    def __init__(self, target, family="llama", vocab=VOCAB + 14):
        super().__init__(target)
        sizes = tiny.SIZES | tiny.TARGETS[family] | {"num_hidden_layers": 2, "vocab_size": vocab}
        if family == "qwen3_5_text":
            sizes["layer_types"] = ["linear_attention", "full_attention"]
        config = transformers.AutoConfig.for_model(family, **deepcopy(sizes))
        self.model = tiny.randomised(transformers.AutoModelForCausalLM, config)

    def forward(self, seen, text, guesses):
        tokens = torch.tensor([text + guesses]).clamp(max=self.model.config.vocab_size - 1)
        return self.model(tokens).logits[0, -1, :VOCAB]

    def save(self, folder):
        self.model.save_pretrained(folder)
        tiny.byte_tokenizer(tiny.TEMPLATE).save_pretrained(folder)
        return folder
