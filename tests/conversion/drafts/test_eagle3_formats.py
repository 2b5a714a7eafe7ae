import json
import pickle
from dataclasses import replace

import ml_dtypes
import numpy as np
import pytest
from safetensors.numpy import save_file

import tiny
from ovspec import OvspecError
from ovspec_conversion.drafts.eagle3.formats import compact, specforge
from ovspec_conversion.drafts.eagle3.formats.registry import read_head
from ovspec_conversion.specs.target import TargetSpec

TARGET = TargetSpec(12, tiny.HIDDEN, tiny.VOCAB, context=512, sliding_window=None)
IDS = "eagle_aux_hidden_state_layer_ids"


def test_a_safeailab_pickle_and_a_specforge_file_give_the_same_head(tmp_path):
    pickled = tiny.save_head(tmp_path / "a", pickled=True, architectures=["LlamaForCausalLM"])
    for head in read_head(pickled), read_head(tiny.save_head(tmp_path / "b")):
        assert (head.head_dim, head.rope.theta, head.embedding) == (16, 10_000, None)
        assert head.requirements.taps_in(TARGET, "") == (2, 6, 9)
        for name, tensor in specforge.tensors_of(head).items():
            np.testing.assert_array_equal(tensor, tiny.head_tensors()[name])


@pytest.mark.parametrize("layers", [3, 4, 5, 30])
def test_a_saved_head_keeps_the_order_of_its_taps(layers, tmp_path):
    taps = replace(TARGET, layers=layers).default_taps
    specforge.write(replace(read_head(tiny.save_head(tmp_path / "head")), taps=taps), tmp_path)
    assert read_head(tmp_path).taps == taps


def test_shards_are_read_as_one_file(tmp_path):
    folder, tensors = tiny.save_head(tmp_path / "head"), tiny.head_tensors()
    (folder / "model.safetensors").unlink()
    shards = {name: f"part-{i % 2}.safetensors" for i, name in enumerate(tensors)}
    for shard in set(shards.values()):
        save_file({name: t for name, t in tensors.items() if shards[name] == shard}, folder / shard)
    (folder / "model.safetensors.index.json").write_text(json.dumps({"weight_map": shards}))
    np.testing.assert_equal(
        specforge.tensors_of(read_head(folder)) | {"t2d": tensors["t2d"]}, tensors
    )


def test_norm_output_false_leaves_the_last_norm_out_and_survives_saving(tmp_path):
    specforge.write(read_head(tiny.save_head(tmp_path / "head", norm_output=False)), tmp_path)
    assert read_head(tmp_path).output_norm is None


def test_bfloat16_tensors_are_read(tmp_path):
    tensors = tiny.head_tensors()
    narrow = {k: v.astype(ml_dtypes.bfloat16) for k, v in tensors.items() if k.endswith("weight")}
    head = read_head(tiny.save_head(tmp_path / "head", tensors | narrow))
    np.testing.assert_allclose(head.fc.astype(np.float32), tensors["fc.weight"], rtol=2**-8)


@pytest.mark.parametrize("config", [{IDS: [7, 1, 4]}, {"eagle_config": {IDS: [1, 4, 7]}}])
def test_named_layers_are_outputs_so_the_taps_are_one_further(config, tmp_path):
    assert read_head(tiny.save_head(tmp_path / "head", **config)).taps == (2, 5, 8)


@pytest.mark.parametrize(
    "config", [{"rope_theta": 500_000}, {"rope_parameters": {"rope_theta": 500_000}}]
)
def test_the_rope_base_is_found_in_either_place(config, tmp_path):
    assert read_head(tiny.save_head(tmp_path / "head", **config)).rope.theta == 500_000


def test_tensors_outrank_the_config(tmp_path):
    folder = tiny.save_head(tmp_path / "head", tiny.head_tensors(head_dim=40), head_dim=128)
    assert read_head(folder).head_dim == 40


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_config_saved_on_windows_reads_the_same(encoding, tmp_path):
    path = tiny.save_head(tmp_path / "head", rope_theta=7) / "config.json"
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2), encoding, newline="\r\n")
    assert read_head(path.parent).rope.theta == 7


@pytest.mark.parametrize(
    ("changes", "config", "cause"),
    [
        ({"d2t": None}, {}, "no d2t table"),
        ({"d2t": np.full(64, 250)}, {}, "ids from 250 to 313, and there are 258"),
        ({"fc.weight": None}, {}, "no tensor fc.weight"),
        ({"fc2.weight": np.zeros(64, np.float32)}, {}, "tensor fc2.weight"),
        ({"model.fc.weight": np.zeros(64, np.float32)}, {}, "both .*fc.weight and .*fc.weight"),
        ({"midlayer.1.mlp.up_proj.weight": np.zeros(1, np.float32)}, {}, "no tensor layers.1"),
        ({}, {"hidden_act": "relu"}, "hidden_act 'relu'"),
        ({}, {"rope_scaling": {"rope_type": "new"}}, "rope_scaling of type new"),
        ({}, {"parallel_drafting": True}, "P-EAGLE"),
        ({}, {"quantization_config": {"quant_method": "fp8"}}, "already quantised"),
        ({"norm.weight": np.ones(63, np.float32)}, {}, r"norm.weight of shape \[63\]"),
        ({}, {"norm_before_fc": True}, "norm_before_fc"),
        ({}, {"rope_scaling": {"rope_type": "yarn"}}, "rope_scaling"),
        ({}, {"num_attention_heads": 7}, "num_attention_heads"),
        ({}, {"vocab_size": "many"}, "vocab_size"),
        ({}, {"architectures": ["DFlashDraftModel"]}, "DFlashDraftModel"),
    ],
)
def test_a_head_that_would_run_wrongly_is_refused(changes, config, cause, tmp_path):
    tensors = {k: v for k, v in (tiny.head_tensors() | changes).items() if v is not None}
    with pytest.raises(OvspecError, match=cause):
        read_head(tiny.save_head(tmp_path / "head", tensors, **config))


@pytest.mark.parametrize(
    ("target", "taps", "cause"),
    [
        ({"hidden_size": 80}, None, "width 64 and this target has 80"),
        ({"vocab_size": 300}, None, "vocabulary of 258 and this target has 300"),
        ({}, (2, 5, 13), r"layers \[2, 5, 13\] and this target has 12"),
        ({}, (2, 5), "width 96 and this target has 64, unless --taps names 3 layers"),
    ],
)
def test_a_mismatch_with_the_target_names_both_sides(target, taps, cause, tmp_path):
    head = read_head(tiny.save_head(tmp_path / "head"), {"taps": taps})
    with pytest.raises(OvspecError, match=cause):
        head.requirements.taps_in(replace(TARGET, **target), "")


def test_several_midlayers_with_no_output_layer_and_no_map(tmp_path):
    tensors = {k: v for k, v in tiny.head_tensors().items() if k not in ("lm_head.weight", "d2t")}
    first = {k: tensors.pop(k) for k in list(tensors) if k.startswith("midlayer.")}
    for name, tensor in first.items():
        tensors[name.replace("midlayer", "midlayer.0")] = tensor
        if "hidden_norm" not in name:
            narrow = tensor[:, :64].copy() if tensor.shape[-1] == 128 else tensor
            tensors[name.replace("midlayer", "midlayer.1")] = narrow
    head = read_head(tiny.save_head(tmp_path / "head", tensors, draft_vocab_size=None))
    assert (len(head.layers), head.output) == (2, None)
    assert head.target_ids.tolist() == list(range(tiny.VOCAB))


def test_code_in_a_pickle_is_not_run(tmp_path):
    class Payload:
        def __reduce__(self):
            return (tmp_path / "ran").touch, ()

    folder = tiny.save_head(tmp_path / "head", pickled=True)
    (folder / "pytorch_model.bin").write_bytes(pickle.dumps(Payload(), 2))
    with pytest.raises(OvspecError, match="more than plain tensors"):
        read_head(folder)
    assert not (tmp_path / "ran").exists()


def test_the_compact_format_keeps_columns_of_very_different_sizes(tmp_path):
    tensors = tiny.head_tensors()
    tensors["fc.weight"][:, 5] /= 5000
    head = read_head(tiny.save_head(tmp_path / "head", tensors, eagle_config={IDS: [0, 3, 4]}))
    compact.write(replace(head, output=None), tmp_path)

    stored = read_head(tmp_path)
    assert (stored.taps, stored.output, stored.head_dim) == ((1, 4, 5), None, 16)
    np.testing.assert_array_equal(stored.d2t, head.d2t)
    for field in specforge.NAMES.keys() - {"embedding", "output"}:
        wanted = head.weights()[field]
        error = np.abs(stored.weights()[field] - wanted).max(axis=0)
        assert (error < 0.02 * np.abs(wanted).max(axis=0)).all(), field
