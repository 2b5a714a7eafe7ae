"""Checkpoints with FP8 weights."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers
from safetensors.torch import load_file, save_file

import tiny_drafts as drafts
from ovspec_conversion.drafts.registry import read_draft
from ovspec_conversion.export import extract_text
from ovspec_conversion.storage.checkpoint import Checkpoint


@pytest.mark.parametrize("scales", ["blocks", "one"])
def test_fp8_weights_are_read_as_floats(scales, checkpoint, tmp_path):
    folder = shutil.copytree(checkpoint(), tmp_path / "fp8")
    tensors, expected = load_file(folder / "model.safetensors"), {}
    for name in [name for name in tensors if name.endswith("_proj.weight")]:
        rows, inputs = tensors[name].shape
        scale = torch.rand((rows // 16, inputs // 32) if scales == "blocks" else ()) + 0.5
        spread = scale.repeat_interleave(16, 0).repeat_interleave(32, 1) if scale.ndim else scale
        tensors[name] = (tensors[name] / spread).to(torch.float8_e4m3fn)
        expected[name] = (tensors[name].float() * spread).bfloat16()
        tensors[f"{name}_scale_inv"] = scale
        tensors[name.replace("weight", "activation_scale")] = torch.ones(())
    save_file(tensors, folder / "model.safetensors")
    config = json.loads((folder / "config.json").read_text())
    config["quantization_config"] = {"quant_method": "fp8"}
    (folder / "config.json").write_text(json.dumps(config))

    assert extract_text.is_needed(Checkpoint(folder))
    plain, report = transformers.AutoModelForCausalLM.from_pretrained(
        extract_text.unwrap(Checkpoint(folder), tmp_path / "plain"), output_loading_info=True
    )
    assert not any(report.values())
    torch.testing.assert_close({name: plain.state_dict()[name] for name in expected}, expected)


def test_mistrals_head_in_fp8(checkpoint, reference, tmp_path):
    path = drafts.MistralEagle(reference()).save(tmp_path / "head") / "consolidated.safetensors"
    tensors = load_file(path)
    floats = tensors["eagle_linear.weight"]
    tensors["eagle_linear.weight"] = (floats * 500).to(torch.float8_e4m3fn)
    tensors["eagle_linear.qscale_weight"] = torch.tensor(1 / 500).bfloat16()
    tensors["eagle_linear.qscale_act"] = torch.ones(1)
    save_file(tensors, path)
    head = read_draft(path.parent, "head", checkpoint())
    np.testing.assert_allclose(head.fc.astype(np.float32), floats, rtol=0.08, atol=1e-4)
