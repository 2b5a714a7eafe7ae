"""What cannot work is refused by name, before the target is exported."""

import json
import shutil

import pytest
import torch

import ovspec
import tiny
import tiny_drafts as drafts
from ovspec import OvspecError
from ovspec_conversion import bundle
from ovspec_conversion.describe import describe
from ovspec_conversion.drafts.registry import module_of
from ovspec_conversion.specs.methods import METHODS
from ovspec_conversion.storage import hub
from ovspec_pipelines.speculation.drafters.registry import DRAFTERS

REFUSALS = [
    (drafts.Eagle1, "llama", {"architectures": ["MedusaModel"]}, "Medusa head, .* output layer"),
    (drafts.Eagle1, "llama", {"parallel_drafting": True}, "P-EAGLE head, and ovspec lacks"),
    (drafts.Eagle1, "llama", {"num_attention_heads": 5}, "num_attention_heads = 5"),
    (drafts.Eagle1, "llama", {"vocab_size": 300}, "vocabulary of 300 and this target has 258"),
    (drafts.MistralEagle, "mistral4", {"moe": {"num_experts": 8}}, "has experts"),
    (drafts.MistralEagle, "mistral4", {"v_head_dim": 16}, r"wkv_b.weight of shape \[192, 32\]"),
    (drafts.MistralEagle, "mistral4", {"yarn": {}}, "number for factor"),
    (drafts.Assistant, "llama", {}, "another target .*the caches of a Gemma 4"),
    (drafts.DFlash, "qwen3", {"dflash_config": {}}, "needs a mask_token_id"),
    (drafts.DFlash, "qwen3", {"dflash_config": {"projector_type": "domino"}}, "Domino head"),
    (drafts.DFlash, "qwen3", {"speculators_config": {}}, "DFlash head in speculators' format"),
    (drafts.DFlash, "qwen3", {"use_swa": True}, "number for sliding_window"),
    (drafts.DSpark, "qwen3", {"sample_from_anchor": False}, "turns sample_from_anchor off"),
    (drafts.DFlash, "qwen3", {"output_multiplier": "2"}, "number for output_multiplier"),
    (drafts.DFlash, "qwen3", {"block_size": 10**6}, "block_size outside"),
    (
        drafts.DSpark,
        "qwen3",
        {"architectures": ["DFlashDraftModel"], "dflash_config": {"mask_token_id": 1}},
        "confidence_head.proj.bias that no part of DFlash uses",
    ),
    (
        drafts.DFlash,
        "qwen3",
        {"dflash_config": {"mask_token_id": 1, "target_layer_ids": [1, 9, 17]}},
        "this target has 8 layers",
    ),
]


@pytest.fixture
def refused(checkpoint, tmp_path, caplog):
    def convert(cause, family, draft, overrides=None):
        with caplog.at_level("INFO", "ovspec"), pytest.raises(OvspecError, match=cause):
            bundle.convert(checkpoint(family), tmp_path / "out", draft, overrides=overrides)
        assert "Exporting" not in caplog.text

    return convert


@pytest.mark.parametrize("name", METHODS)
def test_every_method_is_either_run_or_explained(name):
    method = METHODS[name]
    assert bool(method.module) == (name in DRAFTERS) != bool(method.missing)
    if method.module:
        assert callable(module_of(name).read) and callable(module_of(name).describe)


@pytest.mark.parametrize(("make", "family", "changes", "cause"), REFUSALS)
def test_a_head_that_cannot_work(make, family, changes, cause, reference, refused, tmp_path):
    draft = make(reference(family))
    draft.config |= changes
    refused(cause, family, draft.save(tmp_path / "draft"))


def test_a_model_with_another_tokenizer(checkpoint, refused, tmp_path):
    path = shutil.copytree(checkpoint(), tmp_path / "draft") / "tokenizer.json"
    tokenizer = json.loads(path.read_text())
    tokenizer["model"]["vocab"] |= {"a": 7, "(": 64}
    path.write_text(json.dumps(tokenizer))
    refused("another tokenizer than the target .token 64 is '.' and not 'a'", "llama", path.parent)


def test_taps_for_a_head_that_reads_none(reference, refused, tmp_path):
    draft = drafts.Eagle1(reference()).save(tmp_path / "draft")
    refused("reads no taps", "llama", draft, {"taps": (2, 4, 5)})


@pytest.mark.parametrize("make", [drafts.Eagle1, drafts.MistralEagle, drafts.DFlash])
def test_a_head_is_no_target(make, reference, tmp_path):
    with pytest.raises(OvspecError, match="is a draft head, not a target"):
        ovspec.LLMPipeline(make(reference()).save(tmp_path / "draft"))


def test_a_model_of_one_layer_is_no_head_and_a_pickled_head_is_one(reference, converted, tmp_path):
    model = drafts.Small(reference())
    model.model.config.num_hidden_layers = 1
    assert describe(model.save(tmp_path / "model"))["method"] is None

    head = drafts.Eagle1(reference())
    folder = head.save(tmp_path / "head")
    (folder / "model.safetensors").unlink()
    state = {head.stored_name(name): tensor for name, tensor in head.state_dict().items()}
    state["layers.0.self_attn.rotary_emb.inv_freq"] = torch.ones(8)
    state["embed_tokens.weight"] = torch.ones(tiny.VOCAB, tiny.HIDDEN)
    torch.save(state, folder / "pytorch_model.bin")
    bundle.convert(converted(), tmp_path / "out", folder)
    assert describe(tmp_path / "out").items() >= {"method": "eagle", "shared": []}.items()


def test_a_hub_model_is_refused_from_its_config_alone(converted, tmp_path, monkeypatch):
    def fetch(name, patterns):
        assert all(pattern.endswith(".json") and "*" not in pattern for pattern in patterns)
        return tmp_path

    (tmp_path / "config.json").write_text('{"architectures": ["MedusaModel"]}')
    monkeypatch.setattr(hub, "_fetch", fetch)
    with pytest.raises(OvspecError, match="some/head is a Medusa head"):
        ovspec.LLMPipeline(converted(), draft_model=ovspec.draft_model("some/head"))
    with pytest.raises(OvspecError, match="is a draft head"):
        ovspec.LLMPipeline("some/head")
