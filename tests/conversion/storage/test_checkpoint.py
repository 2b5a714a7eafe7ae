"""Which weights file wins, against transformers."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers
from safetensors.torch import save_file

from ovspec import OvspecError
from ovspec_conversion.storage.checkpoint import Checkpoint

NORM, INDEX = "model.norm.weight", ".index.json"
WHOLE, PICKLE = "model.safetensors", "pytorch_model.bin"


@pytest.fixture
def folder_with(checkpoint, reference, tmp_path):
    """Each file holds other weights. An index gets one shard, in a subfolder."""

    def make(names, **config):
        (tmp_path / "parts").mkdir()
        for number, name in enumerate(names):
            state = reference().state_dict() | {NORM: reference().model.norm.weight.data + number}
            if name.endswith(INDEX):
                shard = f"parts/{number}-{name.removesuffix(INDEX)}"
                index = {"metadata": {}, "weight_map": dict.fromkeys(state, shard)}
                (tmp_path / name).write_text(json.dumps(index))
                name = shard
            (torch.save if name.endswith(".bin") else save_file)(state, tmp_path / name)
        usual = json.loads((checkpoint() / "config.json").read_text())
        (tmp_path / "config.json").write_text(json.dumps(usual | config))
        return tmp_path

    return make


@pytest.mark.parametrize(
    ("names", "named"),
    [
        ([WHOLE + INDEX, WHOLE], None),
        ([PICKLE, WHOLE + INDEX, "consolidated.safetensors"], None),
        ([PICKLE + INDEX, PICKLE], None),
        ([WHOLE, "own.safetensors"], "own.safetensors"),
        ([WHOLE, "own.safetensors" + INDEX], "own.safetensors" + INDEX),
    ],
)
def test_the_weights_are_those_that_transformers_loads(names, named, folder_with):
    folder = folder_with(names, **{"transformers_weights": named} if named else {})
    expected = transformers.AutoModelForCausalLM.from_pretrained(folder).state_dict()[NORM]
    np.testing.assert_array_equal(Checkpoint(folder).tensors()[NORM], expected)


def test_a_stale_index_does_not_matter(folder_with):
    folder = folder_with([WHOLE + INDEX, WHOLE])
    shutil.rmtree(folder / "parts")
    assert NORM in Checkpoint(folder).shapes


@pytest.mark.parametrize(
    ("named", "cause"),
    [
        ("own.safetensors", "has no own.safetensors"),
        ("../model.safetensors", "outside its folder"),
        (PICKLE, "no safetensors file"),
    ],
)
def test_a_named_file_never_gives_way_to_another(named, cause, folder_with):
    with pytest.raises(OvspecError, match=cause):
        Checkpoint(folder_with([WHOLE], transformers_weights=named))
