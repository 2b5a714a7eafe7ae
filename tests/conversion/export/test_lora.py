"""Adapters, against PEFT itself."""

import json
import shutil

import numpy as np
import peft
import pytest
import torch
import transformers
from safetensors.numpy import save_file

import ovspec
import tiny
import tiny_gguf
from ovspec_conversion import bundle
from ovspec_conversion.storage.ir import read_ir
from ovspec_conversion.storage.lora import find_lora
from ovspec_pipelines.kernels.coverage import coverage_in
from support import assert_plain, batch, cli, stock_logits


def adapted(source, folder, modules="all-linear", **options):
    model = transformers.AutoModelForCausalLM.from_pretrained(source, dtype=torch.float32)
    torch.manual_seed(0)
    options |= {"r": 4, "lora_alpha": 6, "init_lora_weights": False, "target_modules": modules}
    model = peft.get_peft_model(model, peft.LoraConfig(**options)).eval()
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
    with pytest.raises(ovspec.OvspecError, match=r"magnitude.* only plain LoRA"):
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
