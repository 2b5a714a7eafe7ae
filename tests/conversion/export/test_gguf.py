"""GGUF files as targets and drafts. The slow tests take llama.cpp as their reference."""

import json
from copy import deepcopy

import gguf
import numpy as np
import openvino_genai
import pytest
import torch
import transformers
from hypothesis import given
from hypothesis import strategies as st

import ovspec
import tiny
import tiny_gguf
import tiny_tokenizers
from ovspec.bench import quality
from ovspec.bench.backends import gguf_file, llama_cpp
from ovspec_conversion import bundle
from ovspec_conversion.export.direct import gguf_blocks
from ovspec_conversion.export.direct import target as direct
from ovspec_conversion.export.tokenizer import load_tokenizer
from ovspec_conversion.graph import matching
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.gguf.tokenizer import Vocabulary
from ovspec_conversion.storage.hub import locate
from ovspec_conversion.storage.ir import read_ir
from ovspec_pipelines.kernels import weight_cache
from ovspec_pipelines.kernels.coverage import coverage_in
from ovspec_pipelines.runners.devices import place
from support import batch, cli, stock_logits

BYTE_LEVEL, SENTENCEPIECE = tiny_tokenizers.byte_level(), tiny_tokenizers.sentencepiece()


def save_checkpoint(family, folder, **changes):
    sizes = tiny.SIZES | tiny.FAMILIES[family] | changes
    sizes |= {"num_kv_shared_layers": 2} if family == "gemma4_text" else {}  # as llama.cpp needs
    sizes.pop("query_pre_attn_scalar", None)  # A file has no place for it.
    sizes |= {"query_pre_attn_scalar": sizes["head_dim"]} if family == "gemma3_text" else {}
    config = transformers.AutoConfig.for_model(family, **deepcopy(sizes))
    model = tiny.randomised(transformers.AutoModelForCausalLM, config)
    # These add 1 to each gain. With gains near 2, any rounding changes what attention picks.
    for name, weight in model.named_parameters():
        has_offset = family in ("gemma3_text", "qwen3_5_text") and "linear_attn" not in name
        weight.data -= float(has_offset and "norm" in name)
        # Gemma 4 does not scale its queries, and DeltaNet's norm magnifies a small result's error.
        weight.data *= 0.1 if family == "gemma4_text" and "q_norm" in name else 1
        weight.data *= 0.25 if "linear_attn.norm" in name else 1
    model.save_pretrained(folder)
    tiny.byte_tokenizer(tiny.TEMPLATE).save_pretrained(folder)
    return folder


def built(source, weight_format):
    return direct.build(direct.open_target(Checkpoint(locate(source))), weight_format)


@pytest.mark.parametrize("family", tiny_gguf.ARCHITECTURES)
def test_a_float_file_is_the_same_model_as_its_checkpoint(family, tmp_path):
    plain = {"sliding_window": None} if family == "phi3" else {}  # as llama.cpp has it
    source = save_checkpoint(family, tmp_path / "source", **plain)
    ours, theirs = built(tiny_gguf.save(source, tmp_path / "m.gguf"), "fp32"), built(source, "fp32")
    np.testing.assert_allclose(stock_logits(ours), stock_logits(theirs), atol=2e-3)
    assert matching.fingerprint(ours) == matching.fingerprint(theirs)


def fuse_delta_net(tensors):
    for layer in {name.split(".")[1] for name in tensors if "ssm_out" in name}:
        for both, parts in (
            ("attn_qkv_gate", "attn_qkv attn_gate"),
            ("ssm_beta_alpha", "ssm_beta ssm_alpha"),
        ):
            parts = [tensors.pop(f"blk.{layer}.{part}.weight") for part in parts.split()]
            tensors[f"blk.{layer}.{both}.weight"] = np.concatenate(parts)


LAYOUTS = {family: (family, {}, None) for family in ("olmo2", "granitemoehybrid", "gemma4_text")}
LAYOUTS |= {family: (family, {}, None) for family in ("qwen3_5_text", "lfm2", "lfm2_moe")}
LAYOUTS["fused DeltaNet"] = "qwen3_5_text", {}, fuse_delta_net
WIDER = {"attention_k_eq_v": True, "num_global_key_value_heads": 1, "use_double_wide_mlp": True}
LAYOUTS["Gemma 4's options"] = "gemma4_text", WIDER, None


@pytest.mark.slow
@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_float_file_gives_transformers_logits_here_and_in_llama_cpp(layout, tmp_path):
    family, changes, edit = LAYOUTS[layout]
    source = save_checkpoint(family, tmp_path / "source", **changes)
    file, texts = tiny_gguf.save(source, tmp_path / "m.gguf", edit=edit), [tiny.tokens(40)]
    model = transformers.AutoModelForCausalLM.from_pretrained(source)
    expected = model(torch.tensor(texts)).logits[0].detach().numpy()
    np.testing.assert_allclose(stock_logits(built(file, "fp32")), expected, atol=2e-3)
    [theirs] = map(np.copy, llama_cpp.logits_of(file, texts))
    assert (theirs - expected).std() < 0.02 * expected.std()  # llama.cpp's cache has 16 bits.


@pytest.mark.parametrize("size", [16, 32])
def test_delta_nets_heads_are_put_back_in_order_with_their_codes(size, tmp_path):
    sizes = {"linear_key_head_dim": size, "linear_value_head_dim": size}
    source = save_checkpoint("qwen3_5_text", tmp_path / "source", **sizes)
    file = tiny_gguf.save(source, tmp_path / "m.gguf", "Q4_0", edit=fuse_delta_net)
    assert assert_keeps_its_values(file, most=0.002 if size == 32 else 0.01) == {"Q4_0"}


def assert_keeps_its_values(file, most=0.002):
    """Returns the types of its matrices."""
    tensors = Checkpoint(locate(file)).gguf
    for name, stored in tensors.stored.items():
        if len(stored.shape) == 2:
            kept = gguf_blocks.carried_over(stored, tensors.blocks(name), tensors.columns(name))
            values = tensors[name]
            found = (kept.codes - kept.zeros.astype("f")) * kept.scales.astype("f")
            rounded = stored.kind in ("Q6_K", "F32")  # Q6_K's own error is about 0.02.
            assert (found.reshape(values.shape) - values).std() < (
                0.008 if rounded else most
            ) * values.std(), name
    return tensors.matrix_kinds


@pytest.mark.parametrize("kind", ["Q4_0", "Q4_1", "Q5_0", "Q5_1", "Q8_0"])
def test_a_quantised_file_keeps_its_values(kind, checkpoint, tmp_path):
    file = tiny_gguf.save(checkpoint(), tmp_path / "m.gguf", kind)
    assert assert_keeps_its_values(file) == {kind}


@pytest.mark.parametrize(("kind", "bits"), [("Q5_0", 5), ("Q5_1", 5), ("Q8_0", 8)])
def test_the_kernel_packs_a_files_codes_in_their_own_bits(kind, bits, checkpoint, tmp_path):
    file = tiny_gguf.save(checkpoint(), tmp_path / "m.gguf", kind)
    bundle.convert(file, tmp_path / "out")
    places = weight_cache.in_memory(read_ir(tmp_path / "out/target")).places
    assert {each.layout.bits for each in places.values()} == {bits}
    [ours] = quality.logits_of(tmp_path / "out/target", place(), [tiny.tokens(40)])
    exact = stock_logits(built(file, "fp32"))
    assert (ours - exact).std() < 0.01 * exact.std()


def test_a_file_is_a_target_for_every_command_and_a_draft(checkpoint, tmp_path):
    file = tiny_gguf.save(checkpoint(), tmp_path / "Model.GGUF", "Q4_1")
    assert json.loads(cli("inspect", file, "--json").stdout)["layers"] == tiny.LAYERS
    done = cli("convert", file, "-o", tmp_path / "out")
    assert done.returncode == 0, done.stderr
    about = json.loads((tmp_path / "out/ovspec.json").read_text())["target"]
    assert about == {"source": "Model.GGUF", "weight_format": "Q4_1"}
    target, texts = tmp_path / "out/target", [tiny.tokens(40)]
    assert coverage_in(target).level == "layers"
    [found], expected = quality.logits_of(target, place(), texts), stock_logits(built(file, "fp32"))
    assert (found - expected).std() < 0.15 * expected.std()  # Activations have 8 bits.

    settings = {"max_new_tokens": 12, "ignore_eos": True, "num_assistant_tokens": 2}
    pipe = ovspec.LLMPipeline(target, draft_model=ovspec.draft_model(file), prompt_lookup=False)
    assert pipe.generate(["hi"], **settings).perf_metrics.get_num_accepted_tokens() > 4
    assert pipe.get_tokenizer().chat_template == tiny.TEMPLATE
    assert pipe.get_generation_config().eos_token_id == tiny.END
    theirs = openvino_genai.LLMPipeline(target, "CPU").generate(batch(*texts), max_new_tokens=1)
    assert expected[-1, theirs.tokens[0][0]] > expected[-1].max() - 0.5


def test_shards_are_one_model_and_must_all_be_there(checkpoint, tmp_path):
    tiny_gguf.save(checkpoint(), tmp_path / "m.gguf", split_max_tensors=30)
    first, second, last = sorted(tmp_path.glob("m-*.gguf"))
    assert len(Checkpoint(locate(second)).shapes) == len(Checkpoint(checkpoint()).shapes)
    last.unlink()
    with pytest.raises(ovspec.OvspecError, match=f"shard .*{last.name} is missing"):
        locate(first)
    with pytest.raises(ovspec.OvspecError, match="one of 3 shards"):
        locate(first.rename(tmp_path / "alone.gguf"))


@pytest.mark.parametrize("share", [0, 0.000_02, 0.001, 0.002, 0.5, 0.9999])
def test_a_truncated_file_is_refused_by_name(share, checkpoint, tmp_path):
    data = tiny_gguf.save(checkpoint(), file := tmp_path / "cut.gguf").read_bytes()
    file.write_bytes(data[: int(share * len(data))])
    with pytest.raises(ovspec.OvspecError, match=r"cut\.gguf is truncated or damaged"):
        ovspec.LLMPipeline(file)


def test_an_unknown_architecture_and_the_other_exporter_are_refused(checkpoint, tmp_path):
    with pytest.raises(ovspec.OvspecError, match=r"a\.gguf has the architecture mamba"):
        locate(tiny_gguf.save(checkpoint(), tmp_path / "a.gguf", architecture="mamba"))
    file = tiny_gguf.save(checkpoint(), tmp_path / "b.gguf")
    with pytest.raises(ovspec.OvspecError, match=r"b\.gguf is GGUF"):
        bundle.convert(file, tmp_path / "out", exporter="optimum")


def rebuilt(tokenizer, **metadata):
    ids = tokenizer.get_vocab()
    tokens = sorted(ids, key=ids.get)
    kinds = {token: gguf.TokenType.BYTE for token in tokens if token.startswith("<0x")}
    kinds |= dict.fromkeys(tiny_tokenizers.SPECIAL, gguf.TokenType.CONTROL)
    metadata |= {"tokens": tokens, "token_type": [kinds.get(token, 1) for token in tokens]}
    metadata["merges"] = list(map(" ".join, json.loads(tokenizer.to_str())["model"]["merges"]))
    metadata |= {"scores": [-n for n in range(len(tokens))], "bos_token_id": ids["<start>"]}
    return Vocabulary(metadata).tokenizer()


@given(st.lists(st.sampled_from([*"the a.12\né東", "  ", "<end>"])).map("".join))
def test_the_files_tokenizer_is_the_checkpoints(text):
    for original, kind in (BYTE_LEVEL, "gpt2"), (SENTENCEPIECE, "llama"):
        ours, ids = rebuilt(original, model=kind, pre="smollm"), original.encode(text).ids
        assert (ours.encode(text).ids, ours.decode(ids)) == (ids, original.decode(ids))


WIDE = {"hidden_size": 256, "intermediate_size": 512, "initializer_range": 0.04}  # for K-quants
WIDE_PARTS = {
    "granitemoehybrid": {"shared_intermediate_size": 512},
    "gemma4_text": {"global_head_dim": 128, "hidden_size_per_layer_input": 32},
    "qwen3_5_text": {"linear_key_head_dim": 64, "linear_value_head_dim": 64},
    "lfm2_moe": {"moe_intermediate_size": 256, "num_experts_per_tok": 4},  # No choice can flip.
}
KINDS = [("llama", kind) for kind in ("Q4_0", "Q8_0", "Q5_K_M", "Q6_K", "Q3_K_M")]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("family", "kind"), KINDS + [(family, "Q4_K_M") for family in tiny_gguf.ARCHITECTURES]
)
def test_what_llama_cpp_rounded_runs_on_the_kernel_as_it_does_there(family, kind, tmp_path, caplog):
    # llama.cpp chooses Phi-3's RoPE by the context that it is given.
    plain = {"rope_parameters": None} if family == "phi3" else {}
    plain |= WIDE_PARTS.get(family, {})
    source = save_checkpoint(family, tmp_path / "source", **WIDE | {"head_dim": 64} | plain)
    llama_cpp.prepare(source)
    floats = tiny_gguf.save(source, tmp_path / "floats.gguf")
    gguf_file.quantise(floats, file := tmp_path / "m.gguf", kind)
    bundle.convert(file, tmp_path / "out")
    target, texts = tmp_path / "out/target", [tiny.tokens(40)]
    assert coverage_in(target).level == "layers"
    assert ("Q3_K matrices of m.gguf are unpacked" in caplog.text) == (kind == "Q3_K_M")
    if kind != "Q3_K_M":
        assert kind.removesuffix("_M") in assert_keeps_its_values(file)

    exact = stock_logits(built(file, "fp32"))
    [ours] = quality.logits_of(target, place(), texts)
    [theirs] = map(np.copy, llama_cpp.logits_of(file, texts))
    assert (theirs - exact).std() < 0.06 * exact.std()
    assert (ours - exact).std() < 0.06 * exact.std()
    assert (stock_logits(read_ir(target)) - exact).std() < 0.04 * exact.std()
    assert load_tokenizer(target).get_vocab() == load_tokenizer(source).get_vocab()
