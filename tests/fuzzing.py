"""Fuzzing targets for the parsers that we wrote. Each takes any bytes, and may refuse them only
with an OvspecError. test_fuzzing.py runs each briefly; for a real search:

    pip install atheris
    python tests/fuzzing.py calls -max_total_time=600
"""

import json
import sys
from contextlib import nullcontext, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

if __name__ == "__main__":
    import atheris

    watched = atheris.instrument_imports(
        include=["ovspec", "ovspec_pipelines", "ovspec_conversion"]
    )
else:
    watched = nullcontext()

import tiny

with watched:
    from answers import read
    from ovspec import OvspecError
    from ovspec.bench import prompts
    from ovspec.training.data import user_prompts
    from ovspec_conversion.describe import describe
    from ovspec_conversion.drafts.registry import read_draft
    from ovspec_pipelines.chat.formats.registry import FORMATS
    from ovspec_pipelines.chat.tools import Call, Tool

SCRATCH = TemporaryDirectory()
FOLDER = Path(SCRATCH.name)
TYPES = {"a": {"type": "string"}, "b": {"type": "array"}, "c": {"type": "integer"}}
TOOLS = [Tool("f", {"type": "object", "properties": TYPES}), Tool("g", {})]
MADE = [Call("f", {"a": 'x "y"', "b": [1.5, {"k": None}], "c": 2}), Call("g", {})]


def calls(data):
    """The first two bytes choose a format, and the length of a stream's pieces."""
    form, size, *_ = data.ljust(2)
    name, text, size = (
        list(FORMATS)[form % len(FORMATS)],
        data[2:].decode(errors="ignore"),
        size + 1,
    )
    pieces = [text[at : at + size] for at in range(0, len(text), size)]
    assert read(name, pieces, TOOLS) == read(name, [text], TOOLS)


def prompts_file(data):
    (path := FOLDER / ("p.jsonl" if len(data) % 2 else "p.txt")).write_bytes(data)
    with suppress(OvspecError):
        prompts.read(path)
    with suppress(OvspecError):
        user_prompts.read(path, with_images=False)


@cache
def _pair():
    (target := FOLDER / "target").mkdir()
    (target / "config.json").write_text(json.dumps(tiny.SIZES | {"model_type": "llama"}))
    return tiny.save_head(FOLDER / "head"), target


def head_config(data):
    head, target = _pair()
    (head / "config.json").write_bytes(data)
    with suppress(OvspecError):
        json.dumps(describe(head / "config.json"))
    with suppress(OvspecError):
        read_draft(head, "head", target)


_LAYER = tiny.SIZES | {"rms_norm_eps": 1e-5, "rope_scaling": tiny.YARN, "hidden_act": "silu"}
_LAYER |= {"sliding_window": 8, "layer_types": ["sliding_attention"], "rope_theta": 1e4}
_IDS = {"eagle_aux_hidden_state_layer_ids": [1, 3, 4], "draft_vocab_size": 64}
_HEADS = {
    "LlamaForCausalLMEagle3": _LAYER | {"eagle_config": _IDS, "norm_output": True},
    "Eagle3LlamaForCausalLM": _LAYER | {"aux_hidden_states_layer_ids": [1, 3, 4]},
    "LlamaForCausalLM": _LAYER | {"draft_vocab_size": 64},
    "Eagle3Speculator": _IDS | {"transformer_layer_config": _LAYER, "speculators_config": {}},
    "DFlashDraftModel": _LAYER | {"block_size": 4, "dflash_config": {"mask_token_id": 1}},
    "OvspecEagle3": _LAYER | {"format_version": 2, "eagle_config": _IDS},
}
_RECORDS = [
    {"prompt": "a", "category": "b", "images": ["none.png"]},
    {"turns": ["a"], "question_id": 1},
    {"messages": [{"role": "user", "content": [{"type": "text", "text": "a"}]}]},
    {"conversations": [{"from": "human", "value": "a"}, {"from": "gpt", "value": "b"}]},
]
# By name: a target, and the inputs to start from.
TARGETS = {
    "calls": (
        calls,
        [
            bytes([number, 2]) + f"<think>a</think>b{form.write_calls(MADE)}".encode()[start:]
            for number, form in enumerate(FORMATS.values())
            for start in (0, 17)
        ],
    ),
    "prompts": (
        prompts_file,
        [b"a\r\nb", "a".encode("utf-16"), *(json.dumps(r).encode() for r in [*_RECORDS, _RECORDS])],
    ),
    "heads": (
        head_config,
        [json.dumps({"architectures": [name]} | rest).encode() for name, rest in _HEADS.items()],
    ),
}
_ODD = [None, True, -1, 0, 3, 0.5, 1e300, 2**70, "", "x", [], [[]], [None], [-1], {}, {"a": 1}]


def changed(data, rng):
    """Replaces one value, if `data` is JSON, since changing bytes seldom changes a type."""
    try:
        root = [json.loads(data)]
    except (ValueError, RecursionError):
        at = rng.randrange(len(data) + 1)
        return data[:at] + data[rng.randrange(len(data) + 1) :][:6] + data[at + rng.randrange(4) :]
    holder, key = root, 0
    while isinstance(inner := holder[key], dict | list) and inner and rng.random() < 0.9:
        holder, key = (
            inner,
            rng.choice(list(inner if isinstance(inner, dict) else range(len(inner)))),
        )
    holder[key] = rng.choice(_ODD)
    return json.dumps(root[0]).encode()


if __name__ == "__main__":
    from random import Random

    def mutate(data, most, seed):
        return (changed(data, Random(seed)) if seed % 2 else atheris.Mutate(data, most))[:most]

    target, seeds = TARGETS[sys.argv.pop(1)]
    (corpus := FOLDER / "corpus").mkdir()
    for number, seed in enumerate(seeds):
        (corpus / str(number)).write_bytes(seed)
    atheris.Setup([*sys.argv, str(corpus)], target, custom_mutator=mutate)
    atheris.Fuzz()
