"""Gives a GGUF file's tensors transformers' names, and checks them against its metadata."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from ovspec_conversion.storage.gguf.header import Header, StoredTensor
from ovspec_conversion.storage.gguf.metadata import DAMAGED, FileFault
from ovspec_conversion.storage.gguf.rotary import DIVISORS


class _Module(NamedTuple):
    stored: str
    usual: str
    shape: tuple[int, ...]  # of its weight
    may_have_bias: bool = False


def stored_layers(header: Header) -> int:
    return len({found[1] for name in header.tensors if (found := re.match(r"blk\.(\d+)\.", name))})


def usual_tensors(header: Header, config: dict[str, Any]) -> dict[str, StoredTensor]:
    """Each tensor is returned, has been taken into `config`, or is refused."""
    left = {name: each for name, each in header.tensors.items() if name not in DIVISORS}
    if config["model_type"] != "phi3":
        _split_qkv(left, config)
    found = {}
    for module in _modules(config):
        for part, shape in ("weight", module.shape), ("bias", module.shape[:1]):
            name = f"{module.stored}.{part}"
            if part == "bias" and not (module.may_have_bias and name in left):
                continue
            if name not in left:
                raise FileFault(f"has no tensor {name}; {DAMAGED}")
            if left[name].shape != shape:
                raise FileFault(
                    f"has {name} as {list(left[name].shape)}, where its metadata calls for "
                    f"{list(shape)}; {DAMAGED}"
                )
            found[f"{module.usual}.{part}"] = left.pop(name)
    for name in left:
        raise FileFault(
            f"has the tensor {name:.60}, which is not supported in {config['model_type']}; "
            "use its checkpoint"
        )
    return found


def _attention_rows(config: dict[str, Any]) -> dict[str, int]:
    queries, keys = (config[f"num_{x}_heads"] for x in ("attention", "key_value"))
    return {
        x: heads * config["head_dim"] for x, heads in (("q", queries), ("k", keys), ("v", keys))
    }


def _split_qkv(tensors: dict[str, StoredTensor], config: dict[str, Any]) -> None:
    """A file of any architecture may hold Q, K and V in one tensor."""
    rows = _attention_rows(config)
    for name, fused in list(tensors.items()):
        names = {x: name.replace(".attn_qkv.", f".attn_{x}.") for x in rows}
        if fused.shape[0] == sum(rows.values()) and tensors.keys().isdisjoint(names.values()):
            del tensors[name]
            tensors |= zip(names.values(), fused.split([*rows.values()]), strict=True)


def _modules(config: dict[str, Any]) -> Iterator[_Module]:
    table = config["vocab_size"], config["hidden_size"]
    yield _Module("token_embd", "model.embed_tokens", table)
    yield _Module("output_norm", "model.norm", table[1:])
    if not config["tie_word_embeddings"]:
        yield _Module("output", "lm_head", table)
    for layer in range(config["num_hidden_layers"]):
        for stored, usual, shape, bias in _in_layer(config):
            yield _Module(f"blk.{layer}.{stored}", f"model.layers.{layer}.{usual}", shape, bias)


def _in_layer(config: dict[str, Any]) -> Iterator[_Module]:
    family, hidden, inner = (config[k] for k in ("model_type", "hidden_size", "intermediate_size"))
    rows, biased = _attention_rows(config), family in ("llama", "granite")
    if family == "phi3":
        yield _Module("attn_qkv", "self_attn.qkv_proj", (sum(rows.values()), hidden), True)
        yield _Module("ffn_up", "mlp.gate_up_proj", (2 * inner, hidden))
    else:
        for x, count in rows.items():
            yield _Module(f"attn_{x}", f"self_attn.{x}_proj", (count, hidden), True)
        for x in "gate", "up":
            yield _Module(f"ffn_{x}", f"mlp.{x}_proj", (inner, hidden), biased)
    yield _Module("attn_output", "self_attn.o_proj", (hidden, rows["q"]), biased)
    yield _Module("ffn_down", "mlp.down_proj", (hidden, inner), biased)

    norms = {"attn": "input", "ffn": "post_attention"}
    if family == "gemma3_text":
        norms |= {"post_attention": "post_attention", "ffn": "pre_feedforward"}
        norms["post_ffw"] = "post_feedforward"
    for stored, usual in norms.items():
        yield _Module(f"{stored}_norm", f"{usual}_layernorm", (hidden,))
    for x in "qk" if family in ("qwen3", "gemma3_text") else "":
        yield _Module(f"attn_{x}_norm", f"self_attn.{x}_norm", (config["head_dim"],))
