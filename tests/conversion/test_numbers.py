"""Weights that are not finite, whole numbers written as floats, and windows that never slide."""

import json
import shutil
from copy import deepcopy

import ml_dtypes
import numpy as np
import openvino as ov
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import load_file, save_file

import ovspec
import tiny
from ovspec import OvspecError
from ovspec_conversion import bundle
from ovspec_conversion.describe import describe
from ovspec_conversion.drafts.registry import read_draft
from ovspec_conversion.export.staging import stage
from ovspec_conversion.graph.matching import evaluate
from ovspec_conversion.specs.target import read_target
from ovspec_conversion.storage.ir import MODEL, read_ir
from ovspec_conversion.storage.numbers import weight_problem
from ovspec_pipelines.passes.paging import ATTENTION, page
from support import stock_logits

UP = "model.layers.1.mlp.up_proj.weight"
EXPORTERS = ["direct", pytest.param("optimum", marks=pytest.mark.slow)]


@pytest.fixture
def changed(checkpoint, tmp_path):
    def make(family="llama", spoilt=None, pickled=False, **changes):
        folder = shutil.copytree(checkpoint(family), tmp_path / "source")
        tensors = load_file(folder / "model.safetensors")
        for name, value in (spoilt or {}).items():
            tensors[name].flat[5] = value
        save_file(tensors, folder / "model.safetensors", {"format": "pt"})
        if pickled:
            (folder / "model.safetensors").unlink()
            torch.save(
                {n: torch.tensor(t) for n, t in tensors.items()}, folder / "pytorch_model.bin"
            )
        config = json.loads((folder / "config.json").read_text())
        (folder / "config.json").write_text(json.dumps(config | changes))
        return folder

    return make


@pytest.mark.parametrize("kind", [np.float16, ml_dtypes.bfloat16, np.float32, np.float64])
@given(values=st.lists(st.floats() | st.floats(-7e4, 7e4), max_size=4), half=st.booleans())
def test_the_check_of_bit_patterns_agrees_with_arithmetic(kind, values, half):
    with np.errstate(all="ignore"):
        tensor = np.array(values).astype(kind)
        fits = np.abs(tensor.astype(float)) <= float(np.finfo("f2" if half else "f4").max)
    assert (weight_problem("w", tensor, half=half) is None) == fits.all()


@pytest.mark.parametrize(
    ("exporter", "name", "value", "weights"),
    [
        ("direct", UP, np.nan, "int8"),
        ("direct", "model.norm.weight", -np.inf, "fp32"),
        ("direct", "lm_head.weight", 1e5, "fp16"),
        ("direct", UP, -1e9, "int4"),
        ("optimum", UP, np.nan, "fp32"),
        ("optimum", UP, 1e5, "fp16"),
        pytest.param("pickle", UP, np.inf, "int8", marks=pytest.mark.slow),
    ],
)
def test_a_targets_bad_weight_is_named(exporter, name, value, weights, changed, tmp_path):
    source = changed(spoilt={name: value}, pickled=exporter == "pickle")
    options = {} if exporter == "pickle" else {"exporter": exporter}
    with pytest.raises(OvspecError, match=rf"^\S+source has .* in {name}"):
        bundle.convert(source, tmp_path / "out", None, weights, **options)
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_fp32_holds_a_large_weight(changed, tmp_path):
    bundle.convert(changed(spoilt={UP: 1e5}), tmp_path / "out", None, "fp32")
    assert np.isfinite(stock_logits(read_ir(tmp_path / "out/target"))).all()


@pytest.mark.parametrize("weights", ["fp32", "int8"])
def test_ir_with_a_bad_weight_is_neither_converted_nor_run(weights, converted, tmp_path):
    folder = shutil.copytree(converted("llama", weights), tmp_path / "ir")
    model = read_ir(converted("llama", weights))
    [node] = [node for node in model.get_ops() if node.get_friendly_name() == UP]
    while node.get_type_name() != "Constant":
        node = node.input_values()[-1].get_node()
    spoilt = ov.opset13.constant(node.data * np.nan, name=node.get_friendly_name())
    node.output(0).replace(spoilt.output(0))
    ov.save_model(model, folder / MODEL, compress_to_fp16=False)
    for use in ovspec.LLMPipeline, lambda source: bundle.convert(source, tmp_path / "out"):
        with pytest.raises(OvspecError, match=f"NaN or infinity in {UP}"):
            use(folder)


@pytest.mark.parametrize(("value", "pickled"), [(np.nan, False), (np.inf, True), (1e6, False)])
def test_a_heads_bad_weight_is_named(value, pickled, checkpoint, tmp_path):
    tensors = tiny.head_tensors()
    tensors["fc.weight"][3, 4] = value
    head = tiny.save_head(tmp_path / "head", tensors, pickled=pickled)
    with pytest.raises(OvspecError, match=r"head has .* in fc\.weight"):
        bundle.convert(checkpoint(), tmp_path / "out", head)


def with_floats(folder):
    config = json.loads((folder / "config.json").read_text(), parse_int=float)
    (folder / "config.json").write_text(json.dumps(config), "utf-8-sig")
    return folder


@pytest.mark.parametrize("exporter", EXPORTERS)
def test_whole_floats_in_a_targets_config_are_integers(
    exporter, changed, checkpoint, converted, tmp_path
):
    source = with_floats(changed("phi3"))
    assert json.dumps(describe(source)) == json.dumps(describe(checkpoint("phi3")))
    bundle.convert(source, tmp_path / "out", None, "fp32", exporter=exporter)
    found, expected = (
        stock_logits(read_ir(f)) for f in (tmp_path / "out/target", converted("phi3"))
    )
    np.testing.assert_allclose(found, expected, atol=3e-3)
    assert ovspec.LLMPipeline(tmp_path / "out").get_generation_config().eos_token_id == tiny.END


@pytest.mark.parametrize("family", tiny.TARGETS)
def test_transformers_gets_each_familys_numbers_in_the_types_that_it_wants(family, tmp_path):
    sizes = {"model_type": family} | tiny.SIZES | tiny.TARGETS[family]
    transformers.AutoConfig.for_model(**deepcopy(sizes)).save_pretrained(tmp_path)
    (tmp_path / "model.safetensors").touch()
    expected = transformers.AutoConfig.from_pretrained(tmp_path).to_diff_dict()
    staged = stage(with_floats(tmp_path), tmp_path / "staged")
    assert transformers.AutoConfig.from_pretrained(staged).to_diff_dict() == expected


@pytest.mark.slow
def test_a_pickle_is_exported_from_where_it_lies(changed, converted, tmp_path):
    bundle.convert(changed(pickled=True), tmp_path / "out", None, "fp32")
    found = stock_logits(read_ir(tmp_path / "out/target"))
    np.testing.assert_allclose(found, stock_logits(read_ir(converted())), atol=3e-3)


def test_whole_floats_in_a_heads_config_are_integers(checkpoint, tmp_path):
    head = tiny.save_head(
        tmp_path / "head", eagle_config={"eagle_aux_hidden_state_layer_ids": [1, 2, 4]}
    )
    expected = repr(read_draft(head, "head", checkpoint()).requirements), describe(head)
    with_floats(head)
    assert (repr(read_draft(head, "head", checkpoint()).requirements), describe(head)) == expected


def paged_windows(folder, windows=()):
    page(model := read_ir(folder), windows)
    layers = [node for node in model.get_ops() if node.get_type_name() == ATTENTION]
    return {evaluate(node.input_value(10)).item() for node in layers}


@pytest.mark.parametrize("exporter", EXPORTERS)
@pytest.mark.parametrize("family", ["phi3", pytest.param("gemma3_text", marks=pytest.mark.slow)])
def test_a_window_as_long_as_the_context_is_none(family, exporter, changed, tmp_path):
    source = changed(family, sliding_window=tiny.CONTEXT)
    bundle.convert(source, tmp_path / "out", None, "fp32", exporter=exporter)
    target = tmp_path / "out/target"
    assert describe(source)["sliding_window"] is describe(target)["sliding_window"] is None
    # optimum-intel cannot export Gemma without a window, so there the description removes it.
    stays = (family, exporter) == ("gemma3_text", "optimum")
    assert paged_windows(target, read_target(target).windows if stays else ()) == {0}
    model = transformers.AutoModelForCausalLM.from_pretrained(source)
    expected = model(torch.tensor([tiny.tokens(40)])).logits[0].detach()
    np.testing.assert_allclose(stock_logits(read_ir(target)), expected, atol=3e-3)


def test_a_shorter_window_stays_and_a_heads_follows_the_same_rule(changed, converted, tmp_path):
    source = changed("phi3", sliding_window=tiny.CONTEXT - 1)
    assert read_target(source).sliding_window == tiny.CONTEXT - 1
    assert paged_windows(converted("phi3")) == {24}
    for window, expected in (tiny.CONTEXT - 1, (tiny.CONTEXT - 1,)), (tiny.CONTEXT, ()):
        head = tiny.save_head(
            tmp_path / str(window), use_sliding_window=True, sliding_window=window
        )
        assert read_draft(head, "head", source).requirements.windows == expected
