"""The tokenizer, templates and defaults that an adapter is saved with."""

import json
import shutil

import peft
import pytest
import transformers

import ovspec
import tiny
import tiny_gguf
import tiny_tokenizers
from ovspec_conversion import bundle
from ovspec_conversion.export.adapter_files import find_adapter_files
from ovspec_conversion.export.tokenizer import chat_templates
from ovspec_conversion.resolve import target_ir
from ovspec_conversion.storage.lora import find_lora
from ovspec_pipelines.inputs.tokenizer import JsonTokenizer

CHAT = [{"role": "user", "content": "the"}]
TEMPLATES = {"default": "{{ messages[0].content }}?{{ eos_token }}", "tool_use": "T"}
START = 256


@pytest.fixture
def adapter(checkpoint, tmp_path):
    def make(name="adapter", tokenizer=None):
        model = transformers.AutoModelForCausalLM.from_pretrained(checkpoint())
        peft.get_peft_model(model, peft.LoraConfig()).save_pretrained(tmp_path / name)
        if not tokenizer:
            tokenizer = tiny.byte_tokenizer(TEMPLATES)
            tokenizer.eos_token = "<start>"
        tokenizer.save_pretrained(tmp_path / name)
        return tmp_path / name

    return make


@pytest.mark.parametrize(
    "form",
    ["checkpoint", "IR", *(pytest.param(f, marks=pytest.mark.slow) for f in ("GGUF", "optimum"))],
)
def test_its_template_end_token_and_defaults_win(form, adapter, checkpoint, converted, tmp_path):
    source = shutil.copytree(converted() if form == "IR" else checkpoint(), tmp_path / "base")
    if form == "GGUF":
        source = tiny_gguf.save(source, tmp_path / "m.gguf", "Q8_0")
    else:
        (source / "chat_template.jinja").unlink()
    folder, exporter = adapter(), "optimum" if form == "optimum" else "auto"
    (folder / "generation_config.json").write_text(json.dumps({"repetition_penalty": 1.5}))
    bundle.convert(source, tmp_path / "out", exporter=exporter, loras=[find_lora(folder)])

    pipe = ovspec.LLMPipeline(tmp_path / "out")
    theirs = transformers.AutoTokenizer.from_pretrained(folder)
    expected = theirs.apply_chat_template(CHAT, tokenize=False)
    assert pipe.get_tokenizer().apply_chat_template(CHAT, False) == expected
    assert chat_templates(tmp_path / "out/target") == TEMPLATES
    config = pipe.get_generation_config()
    assert (config.stop_token_ids, config.repetition_penalty) == ({START, tiny.END}, 1.5)


def test_the_cache_follows_every_file_of_an_adapter(adapter, converted):
    folder = adapter()
    for name in "tokenizer.json", "tokenizer_config.json", "chat_template.jinja":
        (folder / name).unlink()
    loras = [find_lora(folder, 1.0)]
    assert chat_templates(target_ir(converted(), loras)[0])["tool_use"] == "T"
    (folder / "additional_chat_templates/tool_use.jinja").write_text("Another")
    expected = {"default": tiny.TEMPLATE, "tool_use": "Another"}
    assert chat_templates(target_ir(converted(), loras)[0]) == expected
    (folder / "adapter_config.json").write_text(json.dumps({"init_lora_weights": "olora"}))
    with pytest.raises(ovspec.OvspecError, match="olora"):
        target_ir(converted(), loras)


def test_settings_without_a_vocabulary_apply_to_the_models(adapter, checkpoint, tmp_path):
    folder, output = adapter(), shutil.copytree(checkpoint(), tmp_path / "output")
    (folder / "tokenizer.json").unlink()
    find_adapter_files(checkpoint(), [find_lora(folder)]).apply(output)
    assert JsonTokenizer(output).names["eos_token"] == "<start>"
    (folder / "tokenizer.model").write_text("another vocabulary")
    with pytest.raises(ovspec.OvspecError, match=r"cannot be applied without tokenizer\.json"):
        find_adapter_files(checkpoint(), [find_lora(folder)])


def test_a_tokenizer_that_does_not_fit_is_refused(adapter, checkpoint):
    other = transformers.PreTrainedTokenizerFast(tokenizer_object=tiny_tokenizers.sentencepiece())
    for cause, tokenizer in ("'<new>'", tiny.byte_tokenizer("", ["<new>"])), ("another tok", other):
        with pytest.raises(ovspec.OvspecError, match=cause):
            find_adapter_files(checkpoint(), [find_lora(adapter(tokenizer=tokenizer))])


def test_two_adapters_may_not_disagree(adapter, checkpoint):
    tuned, usual = adapter("a"), adapter("b", tiny.byte_tokenizer(tiny.TEMPLATE))
    files = find_adapter_files(checkpoint(), [find_lora(usual), find_lora(tuned)])
    assert files.tokenizer == files.templates == tuned
    (usual / "chat_template.jinja").write_text("Another")
    with pytest.raises(ovspec.OvspecError, match="each have their own chat template"):
        find_adapter_files(checkpoint(), [find_lora(usual), find_lora(tuned)])
