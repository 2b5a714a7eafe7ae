"""Gemma 4's later ways to spell a configuration."""

import json
import shutil

import pytest

import ovspec
import tiny
from ovspec_conversion import bundle
from ovspec_conversion.specs.target import target_of
from support import batch, greedy_reference

FAMILY = "gemma4 with experts"
PLAIN = tiny.SIZES | tiny.TARGETS[FAMILY]


def by_layer(config, **more):
    sizes = {"head_dim": config["global_head_dim"], "num_key_value_heads": 1} | more
    rest = {key: value for key, value in config.items() if "global_" not in key}
    return rest | {"per_layer_config": {f"{layer:02}": sizes for layer in (1, 3, 5, 7)}}


@pytest.mark.parametrize("kind", ["gemma4_text", "gemma4_unified_text"])
def test_each_spelling_describes_the_same_target(kind, tmp_path):
    later = {"model_type": "gemma4_unified", "text_config": by_layer(PLAIN) | {"model_type": kind}}
    assert target_of(later, tmp_path) == target_of(PLAIN, tmp_path)


@pytest.mark.parametrize(
    "config",
    [
        by_layer(PLAIN, intermediate_size=32),
        PLAIN | {"per_layer_config": {"1": {"head_dim": 32}}},
        PLAIN | {"per_layer_config": {"first": {}}},
        PLAIN | {"per_layer_config": [1]},
    ],
)
def test_layers_that_differ_in_another_way_are_refused(config, tmp_path):
    with pytest.raises(ovspec.OvspecError, match="per_layer_config"):
        target_of(config, tmp_path)


@pytest.mark.slow
def test_a_unified_checkpoint_with_sizes_by_layer_converts(checkpoint, reference, tmp_path):
    path = shutil.copytree(checkpoint(FAMILY), tmp_path / "source") / "config.json"
    config = by_layer(json.loads(path.read_text())) | {"model_type": "gemma4_unified_text"}
    path.write_text(json.dumps(config))
    bundle.convert(path.parent, tmp_path / "out", None, "fp32")
    pipe, prompt = ovspec.LLMPipeline(tmp_path / "out", exact=True), tiny.tokens(30)
    result = pipe.generate(batch(prompt), max_new_tokens=20, ignore_eos=True)
    assert result.tokens == [greedy_reference(reference(FAMILY), prompt, 20)]
