"""A model's one description, against what transformers makes of the same config."""

import json
from copy import deepcopy
from dataclasses import replace

import pytest
import transformers

import ovspec
import tiny
from ovspec_conversion import bundle
from ovspec_conversion.specs.families import FAMILIES, describe
from ovspec_conversion.specs.target import target_of

DIRECT = [family for family in tiny.FAMILIES if FAMILIES[family].direct]
SIZES = {"vocab_size": 260, "hidden_size": 256, "intermediate_size": 96, "num_hidden_layers": 30}
SIZES |= {"num_attention_heads": 32, "max_position_embeddings": 9000, "pad_token_id": 0}
# transformers has no usable default for these.
NEEDED = {
    "granitemoehybrid": {"layer_types": ["attention"] * 30, "num_local_experts": 0},
    "lfm2_moe": {"layer_types": ["conv", "full_attention"] * 15},
}


def filled_in(config):
    return transformers.AutoConfig.for_model(**deepcopy(config)).to_dict()


@pytest.mark.parametrize("slides", [{}, {"use_sliding_window": True}, {"sliding_window": 50}])
@pytest.mark.parametrize("family", DIRECT)
def test_a_config_that_leaves_values_out_gets_transformers_defaults(family, slides):
    config = {"model_type": family} | SIZES | NEEDED.get(family, {}) | slides
    assert describe(config) == describe(filled_in(config))


@pytest.mark.parametrize(
    ("family", "keys", "sliding"),
    [
        ("mistral", {}, range(30)),
        ("mistral", {"sliding_window": None}, []),
        ("gemma3_text", {}, [layer for layer in range(30) if (layer + 1) % 6]),
        ("qwen2", {"sliding_window": 4096}, []),
        ("qwen2", {"use_sliding_window": True}, [28, 29]),
        ("llama", {"sliding_window": 4096}, []),
    ],
)
def test_the_engine_and_the_exporter_have_the_same_windows(family, keys, sliding, tmp_path):
    config = {"model_type": family} | SIZES | keys
    expected = tuple(4096 * (layer in sliding) for layer in range(30))
    assert tuple(layer.mixer.window for layer in describe(config).layers) == expected
    target = target_of(config, tmp_path)
    assert (target.windows, target.sliding_window) == (expected, 4096 if sliding else None)


@pytest.mark.parametrize("family", DIRECT)
def test_the_parameters_are_transformers(family, checkpoint, reference):
    spec = describe(json.loads((checkpoint(family) / "config.json").read_text()))
    spec = replace(spec, layer_scalars=False)  # Those are buffers, and biases are not described.
    named = reference(family).named_parameters()
    expected = sum(each.numel() for name, each in named if not name.endswith(".bias"))
    assert spec.parameters == pytest.approx(expected, abs=32)  # as are the experts' biases


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        ({"model_type": "granitemoehybrid", "layer_types": ["attention", "mamba"] * 15}, "Mamba"),
        ({"model_type": "granitemoehybrid"}, "Mamba"),
        ({"model_type": "falcon_h1", "mamba_d_state": 16}, "Mamba"),
        ({"model_type": "granitemoehybrid", "layer_types": ["attention"] * 30}, "with experts"),
        ({"model_type": "gemma4_text", "num_kv_shared_layers": 29}, "nothing to share"),
        ({"model_type": "qwen3_5_text", "linear_num_key_heads": 5}, "does not divide"),
        ({"model_type": "lfm2_moe", "num_experts": 2}, "num_experts_per_tok above"),
    ],
)
def test_what_cannot_run_is_refused_by_name(config, cause, tmp_path):
    with pytest.raises(ovspec.OvspecError, match=cause):
        target_of(SIZES | config, tmp_path)


def test_granite_4_is_never_given_to_optimum_intel(checkpoint, tmp_path):
    with pytest.raises(ovspec.OvspecError, match="cannot export granitemoehybrid"):
        bundle.convert(checkpoint("granitemoehybrid"), tmp_path / "out", exporter="optimum")
