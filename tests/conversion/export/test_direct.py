"""The exporter that needs no PyTorch, against transformers and against optimum-intel's export."""

import json
import shutil
from copy import deepcopy

import numpy as np
import openvino_genai
import pytest
import torch
import transformers
from safetensors.numpy import load_file, save_file

import ovspec
import tiny
from ovspec_conversion import bundle
from ovspec_conversion.export.direct import target as direct
from ovspec_conversion.export.direct.layerwise import FloatRun
from ovspec_conversion.graph import compressed, matching
from ovspec_conversion.specs import families
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.kernels.coverage import coverage_in
from support import EXACT, batch, greedy_reference, python, stock_logits

DIRECT = [family for family in tiny.FAMILIES if families.FAMILIES[family].direct]
# optimum-intel takes a quarter of a minute for each.
BOTH = [f for f in DIRECT if families.FAMILIES[f].optimum]
FAMILIES = [pytest.param(f, marks=[pytest.mark.slow] * (f != "llama")) for f in BOTH]


def built(folder, weight_format="fp32", **options):
    return direct.build(direct.open_target(Checkpoint(folder)), weight_format, **options)


def assert_as_transformers(folder, length=40):
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    expected = model(torch.tensor([tiny.tokens(length)])).logits[0].detach()
    padding = 0 if read_target(folder).recurrent else 2
    np.testing.assert_allclose(stock_logits(built(folder), length, padding), expected, atol=2e-3)


@pytest.mark.parametrize("family", DIRECT)
def test_each_family_gives_transformers_logits(family, checkpoint):
    assert_as_transformers(checkpoint(family))


@pytest.mark.parametrize("family", ["llama", "granite", "gemma4_text", "qwen3_5_text", "lfm2_moe"])
def test_a_layer_at_a_time_gives_transformers_logits_for_each_text(family, checkpoint, reference):
    texts = [tiny.tokens(length, seed) for seed, length in enumerate((30, 30, 5, 30))]
    target = direct.open_target(Checkpoint(checkpoint(family)))
    for text, ours in zip(
        texts, FloatRun(target.spec, target.tensors, texts).logits(), strict=True
    ):
        expected = reference(family)(torch.tensor([text])).logits[0].detach()
        np.testing.assert_allclose(ours, expected, atol=2e-3)


@pytest.mark.parametrize("family", FAMILIES)
def test_both_exporters_give_the_same_logits_and_fingerprint(family, converted):
    ours, theirs = (read_ir(converted(family, "fp32", each)) for each in ("auto", "optimum"))
    assert ours.get_friendly_name() != theirs.get_friendly_name()
    np.testing.assert_allclose(stock_logits(ours), stock_logits(theirs), atol=2e-3)
    assert matching.fingerprint(ours) == matching.fingerprint(theirs)


@pytest.mark.parametrize("family", FAMILIES)
def test_both_exports_run_whole_on_the_kernel(family, converted):
    for exporter in "auto", "optimum":
        assert coverage_in(converted(family, "int8", exporter)).level == "layers"


@pytest.mark.parametrize(
    ("weight_format", "most"), [("int8", 0.005), pytest.param("int4", 0.1, marks=pytest.mark.slow)]
)
def test_matrices_are_rounded_as_finely_as_nncf_rounds_them(weight_format, most, converted):
    def first_down_projection(*what):
        nodes = read_ir(converted("llama", *what)).get_ordered_ops()
        [node] = [
            node
            for node in nodes
            if node.get_type_name() == "MatMul" and "layers.0.mlp.down" in node.get_friendly_name()
        ]
        return matching.evaluate(node.input_value(1))

    floats = first_down_projection()
    ours, theirs = (first_down_projection(weight_format, each) for each in ("auto", "optimum"))
    assert 0 < (ours - floats).std() < 1.02 * (theirs - floats).std() < most


@pytest.mark.parametrize(("weight_format", "most"), [("int8", 0.1), ("int4", 0.8)])
def test_symmetric_weights_have_no_zero_points(weight_format, most, checkpoint):
    model, floats = (
        built(checkpoint(), weight_format, symmetric=True),
        stock_logits(built(checkpoint())),
    )
    assert compressed.is_symmetric(model)
    assert (stock_logits(model) - floats).std() < most * floats.std()


@pytest.mark.parametrize(
    ("massive", "symmetric", "kept"),
    [([], False, []), ([3], False, [3]), ([1, 3, 5], False, [1, 3]), ([3], True, [])],
)
def test_calibrated_int4_keeps_8_bits_for_values_the_last_layer_and_a_few_massive_activations(
    massive, symmetric, kept, checkpoint, tmp_path
):
    folder = shutil.copytree(checkpoint(), tmp_path / "source")
    tensors = load_file(folder / "model.safetensors")
    text = tiny.tokens(200)
    # The first channel of the residual stream marks the text's first token, and no layer writes it.
    tensors["model.embed_tokens.weight"][:, 0] = np.arange(tiny.VOCAB) == text[0]
    for name in (name for name in tensors if "o_proj" in name or "down_proj" in name):
        tensors[name][0] = 0
    for layer in massive:  # One neuron fires hugely on that mark, and nothing reads it.
        mlp = f"model.layers.{layer}.mlp"
        for name in "gate", "up":
            tensors[f"{mlp}.{name}_proj.weight"][0] = 1000 * (np.arange(tiny.HIDDEN) == 0)
        tensors[f"{mlp}.down_proj.weight"][:, 0] = 0
    save_file(tensors, folder / "model.safetensors")
    model = built(folder, "int4", symmetric=symmetric, texts=[text])
    wide = {
        node.get_friendly_name().removeprefix("model.layers.").removesuffix("/MatMul")
        for node in model.get_ops()
        if (matrix := compressed.match(node)) and matrix.bits == 8
    }
    values = {f"{layer}.self_attn.v_proj" for layer in range(tiny.LAYERS)}
    downs = {f"{layer}.mlp.down_proj" for layer in (*kept, tiny.LAYERS - 1)}
    expected = set() if symmetric else values | downs
    assert wide == expected | {"lm_head"}


@pytest.mark.slow
@pytest.mark.parametrize("family", ["gemma4_text", "qwen3_5_text", "lfm2_moe", "olmo2"])
def test_calibrated_int4_is_closer_than_plain_rounding(family, checkpoint):
    texts = [tiny.tokens(50, seed) for seed in range(1, 5)]
    floats, plain, fitted = (
        stock_logits(built(checkpoint(family), weight_format, **options))
        for weight_format, options in (("fp32", {}), ("int4", {}), ("int4", {"texts": texts}))
    )
    assert (fitted - floats).std() < (plain - floats).std() < floats.std()


def test_experts_may_be_saved_stacked(checkpoint, reference, tmp_path):
    reference("lfm2_moe").save_pretrained(tmp_path, save_original_format=False)
    assert any(name.endswith("experts.gate_up_proj") for name in Checkpoint(tmp_path).shapes)
    np.testing.assert_equal(*(stock_logits(built(x)) for x in (tmp_path, checkpoint("lfm2_moe"))))


@pytest.mark.slow
@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_a_table_that_is_read_in_parts_is_the_same(dtype, checkpoint, tmp_path, monkeypatch):
    model = transformers.AutoModelForCausalLM.from_pretrained(
        checkpoint("gemma4_text"), dtype=dtype
    )
    model.save_pretrained(tmp_path)
    options = {"texts": [tiny.tokens(50)]}
    whole = stock_logits(built(tmp_path, "int4", **options))
    monkeypatch.setattr("ovspec_conversion.storage.checkpoint._PART_VALUES", 5000)
    np.testing.assert_equal(stock_logits(built(tmp_path, "int4", **options)), whole)


def test_calibrated_int4_rounds_an_output_layer_with_outliers_finely(tmp_path):
    sizes = tiny.SIZES | {"hidden_size": 256, "num_hidden_layers": 1}
    config = transformers.AutoConfig.for_model("llama", **deepcopy(sizes))
    original = tiny.randomised(transformers.AutoModelForCausalLM, config)
    weights = original.lm_head.weight.data.numpy()
    weights[:, 0] *= 100
    original.save_pretrained(tmp_path)

    def error(model):
        found = matching.evaluate(matching.output_layer(model).input_value(1))
        return np.median(np.abs(found - weights)[:, 128:])

    calibrated = built(tmp_path, "int4", texts=[tiny.tokens(200)])
    assert error(calibrated) < 0.2 * error(built(tmp_path, "int8"))


LLAMA3 = {"rope_type": "llama3", "factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0}
LLAMA3 |= {"original_max_position_embeddings": 32}
TWO_KINDS = {"layer_types": ["sliding_attention", "full_attention"], "num_kv_shared_layers": 0}
LIQUID = {"layer_types": ["conv", "full_attention"]}
OPTIONS = {
    "biases": ("llama", {"attention_bias": True, "mlp_bias": True, "hidden_act": "gelu"}),
    "tied": ("llama", {"tie_word_embeddings": True, "rope_parameters": LLAMA3}),
    "yarn": ("qwen3", {"rope_parameters": tiny.YARN}),
    "window": ("qwen2", {"use_sliding_window": True, "sliding_window": 8, "max_window_layers": 1}),
    "cap": ("gemma3_text", {"final_logit_softcapping": 2.0, "sliding_window_pattern": 2}),
    "no RoPE": (
        "granitemoehybrid",
        {"position_embedding_type": "nope", "layer_types": ["attention"] * 2},
    ),
    "keys as values": (
        "gemma4_text",
        TWO_KINDS | {"attention_k_eq_v": True, "num_global_key_value_heads": 1},
    ),
    "wide MLPs": ("gemma4_text", {"num_hidden_layers": 8, "use_double_wide_mlp": True}),
    "adjusted MLPs": (
        "lfm2",
        LIQUID | {"block_auto_adjust_ff_dim": True, "block_multiple_of": 16, "conv_bias": True},
    ),
    "plain routing": (
        "lfm2_moe",
        LIQUID | {"use_expert_bias": False, "norm_topk_prob": False, "routed_scaling_factor": 2.0},
    ),
    "long": ("phi3", {"original_max_position_embeddings": 20}),
}


@pytest.mark.parametrize("option", OPTIONS)
def test_each_option_of_a_family_gives_transformers_logits(option, tmp_path):
    family, changes = OPTIONS[option]
    sizes = tiny.SIZES | tiny.FAMILIES[family] | {"num_hidden_layers": 2} | changes
    config = transformers.AutoConfig.for_model(family, **deepcopy(sizes))
    tiny.randomised(transformers.AutoModelForCausalLM, config).bfloat16().save_pretrained(tmp_path)
    assert_as_transformers(tmp_path)


@pytest.mark.parametrize("family", ["mistral", "gemma3_text"])
def test_genai_finds_the_sliding_window(family, converted, reference):
    pipe, prompt = openvino_genai.LLMPipeline(converted(family), "CPU", **EXACT), tiny.tokens(40)
    result = pipe.generate(batch(prompt), max_new_tokens=12, ignore_eos=True)
    assert result.tokens == [greedy_reference(reference(family), prompt, 12)]


def test_converting_imports_no_pytorch(checkpoint, tmp_path):
    program = "import sys, ovspec.cli; sys.exit(ovspec.cli.main() or 'torch' in sys.modules)"
    done = python("-c", program, "convert", checkpoint(), "-o", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    assert "optimum" not in done.stderr


@pytest.mark.parametrize(
    ("config", "without", "cause"),
    [
        ({}, "model.layers.7.mlp.up_proj.weight", r"has no model.layers.7.mlp.up_proj.weight"),
        ({}, "lm_head.weight", "has no lm_head"),
        ({"intermediate_size": 96}, None, r"as \[128, 64\], where its config calls for \[96, 64\]"),
        ({"rms_norm_eps": "small"}, None, "positive number for rms_norm_eps"),
        ({"rope_parameters": {"rope_type": "yarn"}}, None, "yarn with a missing or bad value"),
        ({"hidden_act": "relu2"}, None, "needs optimum-intel, as its activation is relu2"),
        ({"model_type": "olmo"}, None, "needs optimum-intel, as its family is olmo"),
    ],
)
def test_what_does_not_fit_is_refused_by_name(config, without, cause, checkpoint, tmp_path):
    folder = shutil.copytree(checkpoint(), tmp_path / "source")
    tensors = load_file(folder / "model.safetensors")
    save_file({k: v for k, v in tensors.items() if k != without}, folder / "model.safetensors")
    stated = json.loads((folder / "config.json").read_text())
    (folder / "config.json").write_text(json.dumps(stated | config))
    with pytest.raises(ovspec.OvspecError, match=cause):
        bundle.convert(folder, tmp_path / "out", exporter="direct")
    assert not (tmp_path / "out").exists()
