"""What a GGUF file's keys make of its model. The slow tests take llama.cpp as their reference."""

import json
import re
from math import log

import numpy as np
import pytest

import ovspec
import tiny
import tiny_gguf
from ovspec.bench.backends import llama_cpp
from ovspec_conversion import bundle
from ovspec_conversion.export.direct import target as direct
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.hub import locate
from support import stock_logits

PAIRS = 8
PLAIN = 10_000.0 ** -(np.arange(PAIRS) / PAIRS)
DIVISORS = np.linspace(1, 4.5, PAIRS)
TYPE, FACTOR, GAIN, ORIGINAL = (
    f".rope.scaling.{key}" for key in ("type", "factor", "attn_factor", "original_context_length")
)
YARN = {TYPE: "yarn", FACTOR: 4.0, ORIGINAL: 256}
YARN_RATES = PLAIN * (1 - 0.75 * (np.arange(PAIRS) / 4).clip(0, 1))
YARN_GAIN = 1 + 0.1 * log(4)
WINDOW, PATTERN = ".attention.sliding_window", ".attention.sliding_window_pattern"


def adding(**tensors):
    return lambda stored: stored.update({f"{name}.weight": v for name, v in tensors.items()})


def fuse(tensors):
    for layer in range(tiny.LAYERS):
        for part in "weight", "bias":
            names = [f"blk.{layer}.attn_{x}.{part}" for x in "qkv"]
            if names[0] in tensors:
                tensors[f"blk.{layer}.attn_qkv.{part}"] = np.concatenate([*map(tensors.pop, names)])


FREQS = adding(rope_freqs=DIVISORS)
LONGROPE = adding(rope_factors_short=DIVISORS, rope_factors_long=DIVISORS * 2)
# By name: the family, its keys, a change to its tensors, and the rates and gain of its RoPE.
ROPES = {
    "a factor with no type": ("llama", {FACTOR: 4.0}, None, PLAIN / 4, 1),
    "the old key": ("llama", {".rope.scale_linear": 4.0}, None, PLAIN / 4, 1),
    "both keys": ("qwen2", {".rope.scale_linear": 4.0, FACTOR: 2.0}, None, PLAIN / 2, 1),
    "the type none": ("llama", {TYPE: "none", FACTOR: 4.0}, None, PLAIN, 1),
    "a type with no factor": ("llama", {TYPE: "yarn", FACTOR: 0.0}, None, PLAIN, 1),
    "a gain alone": ("qwen3", {GAIN: 1.5}, None, PLAIN, 1.5),
    "yarn": ("qwen3", YARN, None, YARN_RATES, YARN_GAIN),
    "yarn and a gain": ("llama", YARN | {GAIN: 1.5}, None, YARN_RATES, 1.5 * YARN_GAIN),
    "yarn's keys of other architectures": (
        "llama",
        YARN | {".rope.scaling.yarn_beta_fast": 4.0, ".rope.scaling.yarn_attn_factor": 2.0},
        *(None, YARN_RATES, YARN_GAIN),
    ),
    "divisors": ("llama", {}, FREQS, PLAIN / DIVISORS, 1),
    "divisors and more": ("granite", {FACTOR: 2.0, GAIN: 1.2}, FREQS, PLAIN / DIVISORS / 2, 1.2),
    "longrope": ("llama", {TYPE: "longrope", ORIGINAL: 256}, LONGROPE, PLAIN / DIVISORS, 1),
    "longrope with no length": ("llama", {TYPE: "longrope"}, LONGROPE, PLAIN / DIVISORS, 1),
    "no base for SmolLM3": ("smollm3", {".rope.freq_base": None}, None, PLAIN, 1),
    "no base for Gemma": ("gemma3_text", {".rope.freq_base": None}, None, PLAIN, 1),
    "Granite's switch": ("granite", {".rope.scaling.finetuned": False}, None, PLAIN * 0, 1),
}
# By name: the family, its keys, and the layers that have a window.
WINDOWS = {
    "Phi's window": ("phi3", {ORIGINAL: 256}, []),
    "Mistral's window": ("llama", {WINDOW: 8}, []),
    "Gemma's usual pattern": ("gemma3_text", {}, [0, 1, 2, 3, 4, 6, 7]),
    "no window": ("gemma3_text", {WINDOW: None}, []),
    "a window of 0": ("gemma3_text", {WINDOW: 0}, []),
    "a period": ("gemma3_text", {PATTERN: 2}, [0, 2, 4, 6]),
    "a period of 1": ("gemma3_text", {PATTERN: 1}, []),
    "a period of 0": ("gemma3_text", {PATTERN: 0}, [*range(8)]),
    "flags": ("gemma3_text", {PATTERN: [False, True, True, False] * 2}, [1, 2, 5, 6]),
}
BY_LAYER = {".attention.head_count_kv": 2, ".attention.head_count": 4, ".feed_forward_length": 128}
BY_LAYER = {key: [value] * tiny.LAYERS for key, value in BY_LAYER.items()}
NO_SCALES = dict.fromkeys([".attention.scale", ".embedding_scale", ".residual_scale"])
LOCAL_ROPE = {".rope.freq_base_swa": 50.0, FACTOR: 8.0, GAIN: 1.2, ".rope.dimension_count_swa": 8}
MODELS = {name: case[:3] for name, case in ROPES.items()}
MODELS |= {name: (family, keys, None) for name, (family, keys, _) in WINDOWS.items()}
del MODELS["a period of 1"]  # llama.cpp aborts on a window that no layer has.
MODELS |= {
    "values for each layer": ("granite", BY_LAYER | {".expert_count": 0}, None),
    "no scales": ("granite", NO_SCALES, None),
    "Granite's keys elsewhere": ("llama", dict.fromkeys(NO_SCALES, 0.5), None),
    "Gemma's local RoPE": ("gemma3_text", LOCAL_ROPE | {".final_logit_softcapping": 3.0}, None),
    "Gemma's yarn": ("gemma3_text", YARN, None),
    "fused and interleaved": ("llama", {}, fuse),
    "fused with biases": ("qwen2", {}, fuse),
}


@pytest.fixture
def saved(checkpoint, tmp_path):
    def save(family="llama", keys=None, edit=None, kind="F32", name="mine.gguf"):
        return tiny_gguf.save(checkpoint(family), tmp_path / name, kind, metadata=keys, edit=edit)

    return save


def opened(file):
    return direct.open_target(Checkpoint(locate(file)))


@pytest.mark.slow
@pytest.mark.parametrize("case", MODELS)
def test_the_logits_are_llama_cpps(case, saved):
    file = saved(*MODELS[case])
    [theirs] = map(np.copy, llama_cpp.logits_of(file, [tiny.tokens(40)]))
    ours = stock_logits(direct.build(opened(file), "fp32"))
    assert (ours - theirs).std() < 0.02 * theirs.std()  # llama.cpp's cache has 16 bits.


@pytest.mark.parametrize("case", ROPES)
def test_every_spelling_of_rope_scaling_applies(case, saved):
    *model, rates, gain = ROPES[case]
    found = opened(saved(*model)).spec.rope.rates(2 * PAIRS)
    np.testing.assert_allclose(found[0], rates, rtol=1e-6)
    assert found[1] == pytest.approx(gain)


def test_longrope_switches_at_the_original_length(saved):
    target = read_target(locate(saved(*MODELS["longrope"])))
    assert (target.context, target.long_context) == (256, tiny.CONTEXT)
    np.testing.assert_allclose(
        target.rope.past_original_length().rates(16)[0], PLAIN / DIVISORS / 2
    )


def test_gemmas_sliding_layers_take_the_gain_but_not_the_factor(saved):
    rates, gain = (
        opened(saved("gemma3_text", LOCAL_ROPE)).spec.layers[0].mixer.rope.rates(2 * PAIRS)
    )
    np.testing.assert_allclose(rates, 50.0 ** -(np.arange(4) / 4))
    assert gain == pytest.approx(1.2)


@pytest.mark.parametrize("case", WINDOWS)
def test_the_layers_that_slide_are_llama_cpps(case, saved):
    family, keys, sliding = WINDOWS[case]
    file = saved(family, keys)
    assert [n for n, layer in enumerate(opened(file).spec.layers) if layer.mixer.window] == sliding
    assert read_target(locate(file)).sliding_window == (16 if sliding else None)


def test_values_given_for_each_layer_load(saved):
    by_layer = opened(saved(*MODELS["values for each layer"]))
    assert by_layer.spec == opened(saved("granite", name="plain.gguf")).spec


def test_granite_without_scales_has_the_usual_ones(saved):
    spec = opened(saved("granite", NO_SCALES)).spec
    assert (spec.layers[0].mixer.scale, spec.embedding_scale, spec.residual_scale) == (0.25, 1, 1)


@pytest.mark.parametrize("family", ["llama", "qwen2"])
def test_fused_projections_are_the_separate_ones(family, saved):
    fused = Checkpoint(locate(saved(family, edit=fuse, kind="Q4_0"))).tensors()
    apart = Checkpoint(locate(saved(family, kind="Q4_0", name="apart.gguf"))).tensors()
    np.testing.assert_equal(fused, apart)


def test_a_description_need_not_be_utf8(saved):
    file = saved(keys={"general.description": "caf?"})
    file.write_bytes(file.read_bytes().replace(b"caf?", b"caf\xe9"))
    assert read_target(locate(file)).layers == tiny.LAYERS


BAD_KEYS = [
    *((".block_count", value) for value in (4, 9, 0, 2**32 - 1, "8", None)),
    *((".attention.head_count_kv", v) for v in (3, [2] * 7, [2, 1] * 4, [0] * 8, ["2"] * 8)),
    *((".attention.layer_norm_rms_epsilon", value) for value in (None, -1.0, float("nan"))),
    *((".rope.dimension_count", value) for value in (8, 15, 32)),
    *((key, None) for key in (".context_length", ".feed_forward_length", "general.architecture")),
    *((f"tokenizer.ggml.{key}", None) for key in ("model", "pre", "tokens", "merges")),
    (".attention.value_length", 8),
    (".attention.causal", False),
    (".nextn_predict_layers", 1),
    (".rope.freq_base", 1.0),
    (TYPE, "dynamic"),
    (FACTOR, -2.0),
    ("prism.hadamard.version", 1),
    ("tokenizer.ggml.model", "t5"),
    ("tokenizer.ggml.pre", "unheard-of"),
    ("tokenizer.ggml.tokens", ["a"] * tiny.VOCAB),
    ("tokenizer.ggml.token_type", [1, 1]),
    ("tokenizer.ggml.merges", ["x y"]),
    ("tokenizer.ggml.eos_token_id", "end"),
    ("tokenizer.ggml.add_bos_token", "yes"),
    ("tokenizer.ggml.suppress_tokens", [5]),
    ("tokenizer.ggml.metaspace.prepend_scheme", "first"),
    ("tokenizer.chat_template", 7),
    ("tokenizer.chat_template", "llama3"),
    ("general.sampling.temp", float("inf")),
    ("general.sampling.mirostat", 2),
    ("general.sampling.xtc_probability", 0.5),
]
ONES = np.ones(tiny.HIDDEN)
# What the message must name, the keys, and a change to the tensors.
BAD_FILES = [(key.lstrip("."), {key: value}, None) for key, value in BAD_KEYS]
BAD_FILES += [
    ("blk.0.ffn_gate.weight", {".feed_forward_length": 96}, None),
    ("token_embd.weight", {}, adding(token_embd=np.ones((300, tiny.HIDDEN)))),
    ("blk.3.ffn_up.weight", {}, lambda tensors: tensors.pop("blk.3.ffn_up.weight")),
    ("blk.0.attn_q_norm.weight", {}, adding(**{"blk.0.attn_q_norm": ONES[:16]})),
    ("blk.0.ffn_up.scale", {}, lambda tensors: tensors.update({"blk.0.ffn_up.scale": ONES[:1]})),
    ("output.bias", {}, lambda tensors: tensors.update({"output.bias": np.ones(tiny.VOCAB)})),
    ("rope_freqs.weight", {}, adding(rope_freqs=ONES)),
    ("rope_freqs.weight", {}, adding(rope_freqs=DIVISORS * 0)),
    ("rope_freqs.weight", YARN, FREQS),
    ("rope_factors_short.weight", {}, LONGROPE),
    (
        "penalty_last_n",
        {"general.sampling.penalty_repeat": 1.1, "general.sampling.penalty_last_n": 64},
        None,
    ),
]


@pytest.mark.parametrize(("named", "keys", "edit"), BAD_FILES)
def test_a_fault_names_the_users_file_and_the_key_or_tensor(named, keys, edit, saved):
    file = saved("llama", keys, edit)
    with pytest.raises(ovspec.OvspecError, match=f"^{re.escape(str(file))} has .*{named}"):
        ovspec.LLMPipeline(file)


@pytest.mark.parametrize("kind", ["Q4_0", "Q5_1", "Q8_0", "F16"])
@pytest.mark.parametrize("value", [np.nan, np.inf])
def test_a_scale_that_is_not_finite_is_refused(kind, value, saved):
    target = opened(file := saved(kind=kind))
    stored = target.tensors.checkpoint.gguf.stored["model.layers.1.mlp.up_proj.weight"]
    with file.open("r+b") as data:
        data.seek(stored.offset)
        data.write(np.float16(value).tobytes())
    with pytest.raises(
        ovspec.OvspecError, match=r"blk\.1\.ffn_up\.weight of .*mine\.gguf .*finite"
    ):
        direct.build(target, "int8" if kind == "F16" else None)


def test_a_file_that_is_cut_while_it_is_converted_is_refused(saved):
    target = opened(file := saved(kind="Q8_0"))
    file.write_bytes(file.read_bytes()[:20_000])
    with pytest.raises(ovspec.OvspecError, match=r"mine\.gguf is cut short"):
        direct.build(target, None)


def sampling(**keys):
    return {f"general.sampling.{key}": value for key, value in keys.items()}


@pytest.mark.parametrize(
    ("keys", "settings"),
    [
        ({}, {}),
        ({"top_k": 20}, {"do_sample": True, "top_k": 20}),
        ({"temp": 0.7, "top_k": -1}, {"do_sample": True, "temperature": 0.7}),
        ({"top_p": 1.5, "min_p": -1.0}, {"do_sample": True, "top_p": 1, "min_p": 0}),
        ({"temp": 0.0, "top_k": 20}, {"do_sample": False, "top_k": 20}),
        ({"top_p": 0.0}, {"do_sample": False}),
        ({"penalty_repeat": 1.1, "penalty_last_n": -1}, {"repetition_penalty": 1.1}),
        ({"penalty_repeat": 1.1, "penalty_last_n": 0}, {}),
        ({"mirostat": 0, "mirostat_tau": 5.0, "xtc_probability": 0.0, "penalty_last_n": 64}, {}),
        (
            {"sequence": "Top-K;temp", "top_k": 5, "top_p": 0.5, "xtc_probability": 0.5},
            {"do_sample": True, "top_k": 5},
        ),
    ],
)
def test_sampling_defaults_are_read_as_llama_cpp_reads_them(keys, settings, saved):
    found = json.loads(
        (locate(saved(keys=sampling(**keys))) / "generation_config.json").read_text()
    )
    assert {key: v for key, v in found.items() if not key.endswith("token_id")} == settings


DEFAULT, TOOL_USE = "tokenizer.chat_template", "tokenizer.chat_template.tool_use"


@pytest.mark.parametrize(
    ("keys", "templates"),
    [
        ({TOOL_USE: "{{ tools }}"}, {"default": tiny.TEMPLATE, "tool_use": "{{ tools }}"}),
        ({TOOL_USE: "{{ 1 }}", DEFAULT: None}, {"default": "{{ 1 }}", "tool_use": "{{ 1 }}"}),
        ({f"{DEFAULT}.rag": "{{ 2 }}", DEFAULT: None}, {"rag": "{{ 2 }}"}),
    ],
)
def test_named_templates_are_kept(keys, templates, saved):
    settings = json.loads((locate(saved(keys=keys)) / "tokenizer_config.json").read_text())
    assert {each["name"]: each["template"] for each in settings["chat_template"]} == templates


def test_the_files_defaults_and_end_tokens_reach_the_pipeline(saved, checkpoint, tmp_path):
    ids = json.loads((checkpoint() / "tokenizer.json").read_bytes())["model"]["vocab"]
    keys = sampling(temp=0.6, top_k=20, top_p=0.95, min_p=0.05, penalty_repeat=1.05)
    keys |= {DEFAULT: "chatml", "tokenizer.ggml.token_type": [1] * (tiny.VOCAB - 1) + [3]}
    keys["tokenizer.ggml.tokens"] = [*sorted(ids, key=ids.get), "<|im_end|>", "<end>"]
    bundle.convert(saved(keys=keys), tmp_path / "out")
    pipe = ovspec.LLMPipeline(tmp_path / "out")
    config = pipe.get_generation_config()
    assert (config.do_sample, config.temperature, config.top_k) == (True, 0.6, 20)
    assert (config.top_p, config.min_p, config.repetition_penalty) == (0.95, 0.05, 1.05)

    tokenizer, chat = pipe.get_tokenizer(), [{"role": "user", "content": "hi"}]
    prompt = tokenizer.apply_chat_template(chat, add_generation_prompt=True)
    assert prompt == "<|im_start|>user\nhi<|im_end|>\n<|im_start|>assistant\n"
    assert tokenizer.encode("<|im_end|>").input_ids.data.tolist() == [[256]]
    answer = pipe.generate(["hi"], max_new_tokens=9, logit_bias={256: 100})
    assert (answer.texts, answer.perf_metrics.get_num_generated_tokens()) == ([""], 1)
