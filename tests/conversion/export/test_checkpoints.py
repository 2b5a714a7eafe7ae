"""Targets whose checkpoints are wrapped in a larger model, or already quantised."""

import json
import shutil

import numpy as np
import pytest
import torch
import transformers
from safetensors.numpy import load_file, save_file

import ovspec
import tiny
from ovspec import OvspecError
from ovspec_conversion import bundle
from ovspec_conversion.export import extract_text
from ovspec_conversion.graph import compressed, matching
from ovspec_conversion.storage.checkpoint import Checkpoint
from ovspec_conversion.storage.ir import read_ir
from support import assert_plain, batch, greedy_reference

GROUP = 32
EMBEDDING = "model.embed_tokens.weight"


@pytest.fixture
def rewritten(checkpoint, tmp_path):
    """A copy of the tiny Llama, changed by a function of its tensors and its config."""

    def make(change, name="source"):
        folder = shutil.copytree(checkpoint(), tmp_path / name)
        config = json.loads((folder / "config.json").read_text())
        tensors, config = change(load_file(folder / "model.safetensors"), config)
        save_file(tensors, folder / "model.safetensors", {"format": "pt"})
        (folder / "config.json").write_text(json.dumps(config))
        return folder

    return make


def wrapped(space, tied):
    def change(tensors, config):
        tensors = {name.replace("model.", space, 1): tensor for name, tensor in tensors.items()}
        if tied:
            del tensors["lm_head.weight"]
        config["tie_word_embeddings"] = tied
        if space == "model.":
            return tensors, config
        tensors["model.vision_tower.layers.0.weight"] = np.ones(3, np.float32)
        return tensors, {"model_type": "llava", "text_config": config}

    return change


@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize(
    "space",
    ["model.", "model.language_model.", "language_model.model.", "model.language_model.model."],
)
def test_the_embedding_is_found_in_each_namespace(space, tied, rewritten, reference, tmp_path):
    source = Checkpoint(rewritten(wrapped(space, tied)))
    assert extract_text.is_needed(source) == (space != "model.")
    plain = transformers.AutoModelForCausalLM.from_pretrained(
        extract_text.unwrap(source, tmp_path / "p")
    )
    expected = reference().state_dict()
    expected |= {"lm_head.weight": expected[EMBEDDING]} if tied else {}
    torch.testing.assert_close(plain.state_dict(), expected)


@pytest.mark.slow
@pytest.mark.parametrize("tied", [False, True])
@pytest.mark.parametrize("space", ["model.", "model.language_model."])
def test_the_head_shares_that_embedding(space, tied, rewritten, reference, random_head, tmp_path):
    bundle.convert(rewritten(wrapped(space, tied)), tmp_path / "out", random_head, "fp32")
    shared = matching.embedding(read_ir(tmp_path / "out/target")).input_value(0)
    np.testing.assert_array_equal(matching.evaluate(shared), reference().state_dict()[EMBEDDING])
    assert json.loads((tmp_path / "out/ovspec.json").read_text())["draft"]["shared"] == [
        "embedding"
    ]
    result = ovspec.LLMPipeline(tmp_path / "out").generate("hi", max_new_tokens=5, ignore_eos=True)
    assert result.perf_metrics.get_num_draft_tokens() > 0


def test_a_checkpoint_that_mixes_two_namespaces_is_refused(rewritten, tmp_path):
    def mixed(tensors, config):
        tensors["model.language_model.embed_tokens.weight"] = tensors.pop(EMBEDDING)
        return tensors, config

    with pytest.raises(OvspecError, match=r"model\.layers\..* and model\.language_model\.embed"):
        bundle.convert(rewritten(mixed), tmp_path / "out")


@pytest.mark.slow
def test_the_text_part_of_a_gemma_that_also_sees(checkpoint, reference, tmp_path):
    text = reference("gemma3_text")
    vision = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1}
    vision |= {"num_attention_heads": 1, "image_size": 28, "patch_size": 14}
    config = transformers.Gemma3Config(
        text_config=text.config.to_dict(), vision_config=vision, mm_tokens_per_image=4
    )
    whole = transformers.Gemma3ForConditionalGeneration(config)
    whole.model.language_model.load_state_dict(text.model.state_dict())
    whole.save_pretrained(shutil.copytree(checkpoint("gemma3_text"), tmp_path / "whole"))

    bundle.convert(tmp_path / "whole", tmp_path / "out", None, "fp32")
    pipe, prompt = ovspec.LLMPipeline(tmp_path / "out", exact=True), tiny.tokens(30)
    result = pipe.generate(batch(prompt), max_new_tokens=20, ignore_eos=True)
    assert result.tokens == [greedy_reference(text, prompt, 20)]


def quantised(method, act_order, rounded):
    """Packs as AutoGPTQ or AutoAWQ does, and puts the values that result in `rounded`."""
    rng, places = (
        np.random.default_rng(0),
        [0, 2, 4, 6, 1, 3, 5, 7] if method == "awq" else range(8),
    )

    def words(values):
        packed = sum(values[:, p::8].astype(np.uint32) << 4 * i for i, p in enumerate(places))
        return np.ascontiguousarray(packed).view(np.int32)

    def change(tensors, config):
        for name in [name for name in tensors if name.endswith("_proj.weight")]:
            matrix, module = tensors.pop(name).T, name.removesuffix(".weight")  # [inputs, outputs]
            groups = np.arange(len(matrix), dtype=np.int32) // GROUP
            groups = rng.permutation(groups) if act_order else groups
            zeros = rng.integers(6, 10, (len(matrix) // GROUP, matrix.shape[1]))
            scales = rng.uniform(0.04, 0.06, zeros.shape).astype(np.float16)
            codes = (np.rint(matrix / scales[groups]) + zeros[groups]).clip(0, 15)
            rounded[name] = ((codes - zeros[groups]) * scales[groups]).T
            parts = {"qweight": words(codes), "qzeros": words(zeros), "scales": scales}
            if method == "gptq":
                parts |= {"qweight": words(codes.T).T.copy(), "qzeros": words(zeros - 1)}
                parts["g_idx"] = groups
            tensors |= {f"{module}.{part}": tensor for part, tensor in parts.items()}
        stated = {"quant_method": method, "bits": 4, "group_size": GROUP}
        return tensors, config | {"quantization_config": stated}

    return change


@pytest.mark.parametrize(("method", "act_order"), [("gptq", False), ("gptq", True), ("awq", False)])
def test_gptq_and_awq_matrices_are_unpacked(method, act_order, rewritten, tmp_path):
    rounded = {}
    source = Checkpoint(rewritten(quantised(method, act_order, rounded)))
    plain = Checkpoint(extract_text.unwrap(source, tmp_path / "plain"))
    assert len(rounded) == 7 * tiny.LAYERS
    for name, matrix in rounded.items():
        np.testing.assert_allclose(plain[name], matrix, atol=5e-4)


@pytest.mark.slow
@pytest.mark.parametrize(("method", "act_order"), [("gptq", True), ("awq", False)])
def test_they_convert_with_their_own_codes(method, act_order, rewritten, checkpoint, tmp_path):
    rounded = {}
    bundle.convert(rewritten(quantised(method, act_order, rounded)), tmp_path / "out")
    matrices = filter(None, map(compressed.match, read_ir(tmp_path / "out/target").get_ops()))
    assert sum((m.bits, m.group) == (4, GROUP) for m in matrices) == len(rounded)

    model, prompt = transformers.AutoModelForCausalLM.from_pretrained(checkpoint()), tiny.tokens(20)
    model.load_state_dict({name: torch.tensor(m) for name, m in rounded.items()}, strict=False)
    expected = model(torch.tensor([prompt])).logits[0].log_softmax(1)[range(19), prompt[1:]]
    for exact in True, False:
        pipe = ovspec.LLMPipeline(tmp_path / "out", exact=exact)
        [output] = pipe.generate(batch(prompt), echo=True, logprobs=1, max_new_tokens=0).outputs
        # The embedding and the output layer are int8.
        assert np.abs(output.generated_log_probs[1:] - expected.detach().numpy()).mean() < 0.1


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        ({"quant_method": "modelopt", "quant_algo": "NVFP4"}, "NVFP4, modelopt.* only GPTQ, AWQ"),
        ({"quant_method": "compressed-tensors", "format": "nvfp4-pack-quantized"}, "nvfp4-pack"),
        ({"quant_method": "gptq", "bits": 3}, "3 bits"),
        ({"quant_method": "awq", "version": "GEMV"}, "gemv"),
        ({"quant_method": "gptq", "bits": 4}, "GPTQ but has no .* qweight"),
    ],
)
def test_another_quantisation_is_refused_by_name(stated, cause, rewritten, tmp_path, caplog):
    source = rewritten(lambda tensors, config: (tensors, config | {"quantization_config": stated}))
    with caplog.at_level("INFO", "ovspec"), pytest.raises(OvspecError, match=cause):
        bundle.convert(source, tmp_path / "out")
    assert "Exporting" not in caplog.text


@pytest.mark.parametrize("name", ["model.safetensors", "openvino_model.bin", "config.json"])
def test_a_git_lfs_pointer_is_named(name, checkpoint, converted, tmp_path):
    folder = shutil.copytree(
        converted() if "openvino" in name else checkpoint(), tmp_path / "clone"
    )
    (folder / name).write_text(
        "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n"
    )
    with pytest.raises(OvspecError, match=f"{name} is a Git LFS pointer .*git lfs pull"):
        bundle.convert(folder, tmp_path / "out")


@pytest.mark.parametrize(
    ("error", "cause"), [("GatedRepoError", "is gated"), ("RepositoryNotFoundError", "spelling")]
)
def test_a_head_that_the_hub_refuses_is_named_before_the_target_is_fetched(
    error, cause, monkeypatch, tmp_path
):
    import httpx
    import huggingface_hub

    def refuse(repo, **options):
        response = httpx.Response(401, request=httpx.Request("GET", "http://127.0.0.1"))
        raise getattr(huggingface_hub.errors, error)(repo, response=response)

    monkeypatch.setattr(huggingface_hub, "snapshot_download", refuse)
    with pytest.raises(OvspecError, match=f"some/head .*{cause}"):
        bundle.convert("some/target", tmp_path / "out", "some/head")


@pytest.mark.slow
def test_gpt_oss_converts_from_mxfp4_as_it_is_published(checkpoint, random_head, tmp_path):
    folder, rng = (
        shutil.copytree(checkpoint("gpt_oss"), tmp_path / "mxfp4"),
        np.random.default_rng(0),
    )
    tensors = load_file(folder / "model.safetensors")
    for name in [name for name in tensors if ".experts." in name and name.endswith("_proj")]:
        experts, inputs, outputs = tensors.pop(name).shape
        blocks = (experts, outputs, inputs // 32)
        tensors[f"{name}_blocks"] = rng.integers(0, 256, (*blocks, 16), np.uint8)
        tensors[f"{name}_scales"] = np.full(blocks, 121, np.uint8)
    save_file(tensors, folder / "model.safetensors", {"format": "pt"})
    config = json.loads((folder / "config.json").read_text())
    config["quantization_config"] = {"quant_method": "mxfp4", "dequantize": True}
    (folder / "config.json").write_text(json.dumps(config))
    model = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.bfloat16).float()
    del config["quantization_config"]["dequantize"]
    (folder / "config.json").write_text(json.dumps(config))

    bundle.convert(folder, tmp_path / "out", random_head)
    prompt = tiny.tokens(20)
    result = ovspec.LLMPipeline(tmp_path / "out").generate(
        batch(prompt), max_new_tokens=12, ignore_eos=True
    )
    assert_plain(model, prompt, result.tokens[0], margin=0.5)
