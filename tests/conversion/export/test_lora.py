"""Adapters, against PEFT itself."""

import json
import shutil
from dataclasses import fields

import numpy as np
import peft
import pytest
import torch
import transformers
from safetensors.numpy import load_file, save_file
from safetensors.torch import save_file as save_torch

import ovspec
import tiny
import tiny_gguf
from ovspec_conversion import bundle
from ovspec_conversion.storage import lora_config
from ovspec_conversion.storage.ir import read_ir
from ovspec_conversion.storage.lora import Lora, find_lora
from ovspec_pipelines.kernels.coverage import coverage_in
from support import assert_plain, batch, cli, stock_logits


def adapted(source, folder, modules="all-linear", **options):
    model = transformers.AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)
    torch.manual_seed(0)
    usual = {"r": 4, "lora_alpha": 6, "init_lora_weights": False, "target_modules": modules}
    model = peft.get_peft_model(model, peft.LoraConfig(**usual | options)).eval()
    model.save_pretrained(folder)
    return model


def logits_of(model):
    return model(torch.tensor([tiny.tokens(40)])).logits[0].detach().numpy()


@pytest.mark.parametrize(
    ("family", "options"),
    [("llama", {"alpha_pattern": {"v_proj": 20}}), ("phi3", {"use_rslora": True})],
)
def test_convert_merges_an_adapter(family, options, checkpoint, tmp_path):
    model = adapted(checkpoint(family), tmp_path / "pirate", **options)
    flags = ["--lora", tmp_path / "pirate", "--weight-format", "fp32", "-o", tmp_path / "out"]
    done = cli("convert", checkpoint(family), *flags)
    assert done.returncode == 0, done.stderr
    found = stock_logits(read_ir(tmp_path / "out/target"))
    np.testing.assert_allclose(found, logits_of(model), atol=3e-3)
    manifest = (tmp_path / "out/ovspec.json").read_text()
    assert json.loads(manifest)["target"]["adapters"] == [{"source": "pirate"}]
    assert "/" not in manifest


@pytest.mark.parametrize("form", ["IR", "GGUF"])
def test_rounded_weights_get_it_beside_them_and_stay_on_the_kernel(
    form, checkpoint, converted, reference, tmp_path
):
    expected = logits_of(adapted(checkpoint(), tmp_path / "a", ["q_proj", "down_proj"]))
    source = converted("llama", "int8")
    if form == "GGUF":
        source = tiny_gguf.save(checkpoint(), tmp_path / "m.gguf", "Q8_0")
    bundle.convert(source, tmp_path / "out", loras=[find_lora(tmp_path / "a")])
    found = stock_logits(read_ir(tmp_path / "out/target"))
    assert (found - expected).std() < 0.2 * (logits_of(reference()) - expected).std()
    assert coverage_in(tmp_path / "out/target").level == "layers"


def test_genais_config_is_merged_through_the_cache(checkpoint, converted, reference, tmp_path):
    model, prompt = adapted(checkpoint(), tmp_path / "a"), tiny.tokens(20)
    adapter = ovspec.Adapter(tmp_path / "a/adapter_model.safetensors")
    for alpha, expected in (6 / 4, model), (0.0, reference()):
        config = ovspec.AdapterConfig(adapter, alpha)
        pipe = ovspec.LLMPipeline(converted(), adapters=config, exact=True)
        [answer] = pipe.generate(batch(prompt), max_new_tokens=12, ignore_eos=True).tokens
        assert_plain(expected, prompt, answer)


@pytest.mark.parametrize("form", ["checkpoint", "IR", "optimum"])
def test_an_adapter_for_another_model_is_refused_by_name(form, checkpoint, converted, tmp_path):
    adapted(checkpoint("wide heads"), tmp_path / "other", ["q_proj"])
    source, loras = converted() if form == "IR" else checkpoint(), [find_lora(tmp_path / "other")]
    exporter = "optimum" if form == "optimum" else "auto"
    with pytest.raises(ovspec.OvspecError, match=r"other.* is for another model: its layers.0"):
        bundle.convert(source, tmp_path / "out", exporter=exporter, loras=loras)


def test_what_is_not_plain_lora_is_refused(checkpoint, tmp_path):
    adapted(checkpoint(), tmp_path / "dora", ["q_proj"], use_dora=True)
    with pytest.raises(ovspec.OvspecError, match=r"use_dora.* only plain LoRA"):
        find_lora(tmp_path / "dora").updates()
    with pytest.raises(ovspec.OvspecError, match=r"has no adapter_model\.safetensors"):
        find_lora(shutil.copytree(checkpoint(), tmp_path / "model"))


@pytest.mark.parametrize("bad", [np.nan, np.inf])
def test_a_number_that_is_not_finite_is_refused(bad, tmp_path):
    def updates(alpha, weight):
        halves = {f"layers.0.mlp.up_proj.lora_{x}.weight": np.full((2, 2), weight) for x in "AB"}
        save_file(halves, tmp_path / "adapter_model.safetensors")
        (tmp_path / "adapter_config.json").write_text(json.dumps({"lora_alpha": alpha}))
        return find_lora(tmp_path).updates()

    assert (updates(8, 0.5)["layers.0.mlp.up_proj"].up == 2).all()
    with pytest.raises(ovspec.OvspecError, match="no number for lora_alpha"):
        updates(bad, 0.5)
    with pytest.raises(ovspec.OvspecError, match=r"NaN or infinity in layers\.0\.mlp\.up_proj"):
        updates(8, bad)


@pytest.fixture(scope="module")
def saved(checkpoint, tmp_path_factory):
    folder = tmp_path_factory.mktemp("adapter")
    adapted(checkpoint(), folder, ["q_proj", "v_proj"])
    return folder


@pytest.fixture
def edited(saved, tmp_path):
    def make(**changes):
        folder = shutil.copytree(saved, tmp_path / "edited", dirs_exist_ok=True)
        config = json.loads((folder / "adapter_config.json").read_text())
        (folder / "adapter_config.json").write_text(json.dumps(config | changes))
        return folder

    return make


def assert_as_peft(source, adapter, lora=None):
    """Each matrix changes as it does when PEFT loads the adapter and merges it."""
    model = transformers.AutoModelForCausalLM.from_pretrained(source)
    before = {name: weight.clone() for name, weight in model.state_dict().items()}
    after = peft.PeftModel.from_pretrained(model, adapter).merge_and_unload().state_dict()
    updates = (lora or find_lora(adapter)).updates()
    for name, weight in after.items():
        update = updates.get(name.removeprefix("model.").removesuffix(".weight"))
        found = update.up @ update.down if update else 0
        np.testing.assert_allclose(weight - before[name], found, atol=1e-5, err_msg=name)


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize(
    "changes",
    [
        {"alpha_pattern": {"^model.layers.1.self_attn.q_proj": 3, r"2\..*": 40.5}},
        {"target_modules": ["q_proj", "_proj"]},
        {"target_modules": r".*\.[12]\..*[qv]_proj"},
        {"exclude_modules": ["3.self_attn.v_proj"]},
        {"exclude_modules": ".*q_proj"},
        {"layers_to_transform": 0},
        {"layers_to_transform": [1, 5], "layers_pattern": "layers"},
        {
            "layers_to_transform": [1],
            "target_modules": ["q_proj", "model.layers.0.self_attn.v_proj"],
        },
        {"lora_alpha": 0},
        {"fan_in_fan_out": True, "lora_dropout": 0.5, "bias": "all", "task_type": "CAUSAL_LM"},
        *({"init_lora_weights": way} for way in ("gaussian", "eva", "orthogonal", "mica", "nora")),
    ],
    ids=str,
)
def test_a_field_is_applied_as_peft_applies_it(changes, edited, checkpoint):
    assert_as_peft(checkpoint(), edited(**changes))


def test_ranks_by_pattern_a_pickle_and_genais_alpha(checkpoint, tmp_path):
    options = {"rank_pattern": {"v_proj": 2}, "alpha_pattern": {"up_proj": 1}}
    adapted(checkpoint(), tmp_path / "a", **options).save_pretrained(
        tmp_path / "b", safe_serialization=False
    )
    assert_as_peft(checkpoint(), tmp_path / "b")
    assert_as_peft(checkpoint(), tmp_path / "a", find_lora(tmp_path / "a", 6 / 4))


def test_whole_floats_are_integers(edited, saved, checkpoint):
    floats = {"r": 4.0, "rank_pattern": {"q_proj": 4.0}, "layers_to_transform": [*np.arange(8.0)]}
    assert_as_peft(checkpoint(), saved, find_lora(edited(**floats)))


REFUSED = [
    *(("init_lora_weights", way) for way in ("pissa", "pissa_niter_4", "olora", "OLoRA", "corda")),
    *(("init_lora_weights", way) for way in ("astra", "loftq", "lora_ga", "a later one")),
    *((flag, True) for flag in ("use_dora", "use_qalora", "lora_bias")),
    *(
        (f"{name}_config", {"a": 1})
        for name in ("arrow", "kasa", "megatron", "monteclora", "velora")
    ),
    ("use_bdlora", {"nblocks": 2}),
    ("alora_invocation_tokens", [5]),
    ("trainable_token_indices", [5]),
    ("layer_replication", [[0, 4], [2, 8]]),
    ("modules_to_save", ["lm_head"]),
    ("target_parameters", ["mlp.experts.down_proj"]),
    ("peft_type", "ADALORA"),
    ("task_type", "SEQ_CLS"),
    ("a_later_field", 0),
    ("alpha_pattern", [16]),
    ("alpha_pattern", {"*.q_proj": 16}),
    ("alpha_pattern", {"q_proj": "16"}),
    ("rank_pattern", {"q_proj": 8}),
    ("lora_alpha", None),
    *(("r", rank) for rank in (0, 8, 4.5, "4")),
    *(("target_modules", names) for names in ("*", [1], ["o_proj"])),
    ("layers_to_transform", ["1"]),
]


@pytest.mark.parametrize(("field", "value"), REFUSED, ids=str)
def test_any_other_field_is_refused_by_name(field, value, edited):
    file = edited(**{field: value}) / "adapter_model.safetensors"
    for scale in None, 1.0:
        with pytest.raises(ovspec.OvspecError, match=rf"safetensors .*\b{field}\b"):
            Lora(file, scale).updates()


def test_every_field_of_peft_is_known(edited):
    known = lora_config._APPLIED | lora_config._WITHOUT_EFFECT | {*lora_config._PLAIN_VALUES}
    assert {each.name for each in fields(peft.LoraConfig)} <= known | {name for name, _ in REFUSED}
    assert find_lora(edited(a_later_field=None, another=False)).updates()


QUERIES = "base_model.model.model.layers.0.self_attn.q_proj"


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({f"{QUERIES}.lora_A.weight": torch.ones(4, 64).to(torch.float8_e4m3fn)}, "as F8_E4M3"),
        ({f"{QUERIES}.lora_A.weight": torch.ones(4, 64, dtype=torch.int8)}, "as int8"),
        ({f"{QUERIES}.lora_A.weight": torch.ones(0, 64)}, "rank of 1 or more"),
        ({f"{QUERIES}.lora_B.weight": torch.full((64, 4), 6e4)}, "q_proj.lora_B .* overflows"),
        ({f"{QUERIES}.lora_A.other.weight": torch.ones(4, 64)}, "several adapters"),
        ({f"{QUERIES}.base_layer.bias": torch.ones(64)}, "sets bias and has"),
        ({"base_model.model.lm_head.weight": torch.ones(258, 64)}, "has base_model.model.lm_head"),
        ({"model.audio_tower.layers.0.q_proj.lora_A.weight": torch.ones(4, 64)}, "audio_tower"),
    ],
)
def test_a_tensor_that_is_not_plain_is_refused_by_name(changes, cause, edited):
    file = edited(bias="all") / "adapter_model.safetensors"
    save_torch({n: torch.tensor(t) for n, t in load_file(file).items()} | changes, file)
    with pytest.raises(ovspec.OvspecError, match=cause):
        Lora(file).updates()


@pytest.mark.parametrize("form", ["checkpoint", "optimum", "IR", "GGUF"])
def test_every_route_refuses_before_it_exports(
    form, edited, checkpoint, converted, tmp_path, caplog
):
    source = converted() if form == "IR" else checkpoint()
    source = tiny_gguf.save(source, tmp_path / "m.gguf") if form == "GGUF" else source
    options = {"exporter": "optimum"} if form == "optimum" else {}
    loras = [find_lora(edited(init_lora_weights="pissa"))]
    with caplog.at_level("INFO", "ovspec"), pytest.raises(ovspec.OvspecError, match="pissa"):
        bundle.convert(source, tmp_path / "out", loras=loras, **options)
    assert "Exporting" not in caplog.text


@pytest.mark.parametrize("exporter", ["direct", pytest.param("optimum", marks=pytest.mark.slow)])
def test_an_adapter_in_the_checkpoints_folder_is_applied_once(
    exporter, saved, checkpoint, tmp_path
):
    folder = shutil.copytree(
        saved, shutil.copytree(checkpoint(), tmp_path / "m"), dirs_exist_ok=True
    )
    bundle.convert(folder, tmp_path / "out", None, "fp32", exporter=exporter)
    expected = logits_of(transformers.AutoModelForCausalLM.from_pretrained(folder))
    np.testing.assert_allclose(stock_logits(read_ir(tmp_path / "out/target")), expected, atol=3e-3)
    with pytest.raises(ovspec.OvspecError, match="is an adapter, not a model"):
        bundle.convert(saved, tmp_path / "alone")
