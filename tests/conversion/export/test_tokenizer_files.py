"""The files beside tokenizer.json, against transformers."""

import json

import pytest
import transformers
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer, pre_tokenizers

import ovspec
import tiny_tokenizers
from ovspec_conversion.export.tokenizer import (
    chat_templates,
    convert_tokenizer,
    copy_tokenizer,
    export_tokenizer,
)
from ovspec_pipelines.inputs.tokenizer import JsonTokenizer

TOKENS = ["<a>", "<b>", "<c>", "<end>", "the"]
TEXT = " the <a> x<b>y <c> <end>12 the<start> then"
CONFIG, MAP, ADDED = "tokenizer_config.json", "special_tokens_map.json", "added_tokens.json"
TOOLS = "additional_chat_templates/tool_use.jinja"


def laid_out(folder, files, tokenizer=None):
    folder.mkdir(exist_ok=True)
    (tokenizer or tiny_tokenizers.byte_level()).save(str(folder / "tokenizer.json"))
    files = {CONFIG: {}, "config.json": {"model_type": "llama"}} | files
    files[CONFIG] = {"tokenizer_class": "PreTrainedTokenizerFast"} | files[CONFIG]
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return folder


def copied(source):
    (output := source / "output").mkdir()
    copy_tokenizer(source, output)
    return output


spellings = st.sampled_from(TOKENS)
flags = dict.fromkeys(("lstrip", "rstrip", "single_word", "normalized", "special"), st.booleans())
records = st.fixed_dictionaries({"content": spellings, **flags})
lists = st.lists(spellings, max_size=3, unique=True)
named = dict.fromkeys(("eos_token", "bos_token", "pad_token"), spellings | st.none())
extras = {"additional_special_tokens": lists}
extras["extra_special_tokens"] = lists | st.dictionaries(st.just("image_token"), spellings)
decoders = st.lists(records, max_size=3, unique_by=lambda record: record["content"]).map(
    lambda tokens: {str(300 - number): token for number, token in enumerate(tokens)}
)
in_config = {"added_tokens_decoder": decoders}
in_config |= dict.fromkeys(("add_bos_token", "add_eos_token"), st.booleans())
declarations = st.fixed_dictionaries(
    {CONFIG: st.fixed_dictionaries({}, optional=named | extras | in_config)},
    optional={
        MAP: st.fixed_dictionaries({}, optional=named | extras | {"unk_token": records}),
        ADDED: lists.map(lambda tokens: {t: 300 - n for n, t in enumerate(tokens)}),
    },
)


@settings(max_examples=100)
@given(files=declarations)
def test_tokens_count_wherever_they_are_declared(files, tmp_path_factory):
    source = laid_out(tmp_path_factory.mktemp("t"), files)
    theirs, ours = transformers.AutoTokenizer.from_pretrained(source), JsonTokenizer(copied(source))
    assert ours.encode(TEXT, add_special_tokens=True) == theirs.encode(TEXT)
    assert ours.added == theirs.get_added_vocab()
    assert ours.names == theirs.special_tokens_map


@pytest.mark.parametrize(
    ("kind", "model_type", "stated"),
    [
        ("llama", "llama", {"tokenizer_class": "LlamaTokenizer", "legacy": False}),
        ("llama", "llama", {"tokenizer_class": "LlamaTokenizerFast", "legacy": True}),
        ("llama", "llama", {"tokenizer_class": "LlamaTokenizer", "add_prefix_space": False}),
        ("gemma", "llama", {"tokenizer_class": "LlamaTokenizer", "add_prefix_space": True}),
        ("llama", "phi3", {"tokenizer_class": "LlamaTokenizer", "legacy": False}),
        ("llama", "mistral", {"tokenizer_class": "LlamaTokenizer", "add_prefix_space": False}),
        ("byte-level", "granite", {"tokenizer_class": "GPT2Tokenizer", "add_prefix_space": True}),
        ("byte-level", "llama", {"add_prefix_space": True}),
        ("byte-level", "llama", {"split_special_tokens": True}),
    ],
)
def test_a_flag_counts_where_the_class_reads_it(kind, model_type, stated, tmp_path):
    tokenizer = tiny_tokenizers.KINDS[kind]()
    if kind == "byte-level":
        tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    names = dict.fromkeys(("bos_token", "unk_token"), "<start>") | {"eos_token": "<end>"}
    files = {CONFIG: stated | names, "config.json": {"model_type": model_type}}
    source = laid_out(tmp_path, files, tokenizer)
    theirs, ours = transformers.AutoTokenizer.from_pretrained(source), JsonTokenizer(copied(source))
    for text in "the a<end>the<start> a", " the", "<start>the":
        assert ours.encode(text, add_special_tokens=True) == theirs.encode(text)


def test_mistrals_split_is_corrected_if_the_settings_ask(tmp_path):
    tokenizer = tiny_tokenizers.byte_level()
    description = json.loads(tokenizer.to_str())
    vocabulary = description["model"]["vocab"]
    vocabulary |= {f"unused{n}": n for n in range(len(vocabulary), 100_001)}  # as transformers asks
    tokenizer = Tokenizer.from_str(json.dumps(description | {"added_tokens": []}))
    config = {"model_type": "mistral", "transformers_version": "4.50.0"}
    source = laid_out(
        tmp_path, {CONFIG: {"fix_mistral_regex": True}, "config.json": config}, tokenizer
    )
    theirs = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizer)
    theirs = theirs._patch_mistral_regex(tokenizer, source, is_local=True, fix_mistral_regex=True)
    ours = json.loads((copied(source) / "tokenizer.json").read_text("utf-8"))
    assert ours["pre_tokenizer"] == json.loads(theirs.to_str())["pre_tokenizer"]
    assert ours["pre_tokenizer"] != description["pre_tokenizer"]


@pytest.mark.parametrize("exporter", ["direct", "optimum"])
def test_both_exporters_give_genai_the_tokens_and_keep_every_template(exporter, tmp_path):
    pytest.importorskip("optimum")
    listed = [{"name": "default", "template": "D"}, {"name": "tool_use", "template": "T"}]
    files = {CONFIG: {"chat_template": listed}, MAP: {"eos_token": "<a>"}, ADDED: {"<b>": 300}}
    source = laid_out(tmp_path, files)
    theirs = transformers.AutoTokenizer.from_pretrained(source)
    if exporter == "direct":
        convert_tokenizer(output := copied(source), output)
    else:
        theirs.save_pretrained(output := tmp_path / "output")
        export_tokenizer(source, output, "text-generation")
    genai = ovspec.Tokenizer(output)
    assert genai.encode(TEXT).input_ids.data[0].tolist() == theirs.encode(TEXT)
    assert (genai.get_eos_token_id(), genai.chat_template) == (theirs.eos_token_id, "D")
    assert chat_templates(output) == theirs.chat_template


@pytest.mark.parametrize(
    "files",
    [
        {CONFIG: {"chat_template": {"default": "D", "rag": "R"}}},
        {CONFIG: {"chat_template": [{"name": "tool_use", "template": "T"}]}},
        {"chat_template.jinja": "F", CONFIG: {"chat_template": {"default": "D", "tool_use": "T"}}},
        {"chat_template.jinja": "F\r\n", TOOLS: "T", CONFIG: {"chat_template": "D"}},
        {"chat_template.json": {"chat_template": "P"}, CONFIG: {"chat_template": "D"}},
    ],
)
def test_the_templates_that_win(files, tmp_path):
    source = laid_out(tmp_path, files)
    expected = transformers.AutoTokenizer.from_pretrained(source).chat_template
    expected = {"default": expected} if isinstance(expected, str) else expected
    assert chat_templates(source) == chat_templates(copied(source)) == expected


@pytest.mark.parametrize("name", ["chat_template.json", "processor_config.json"])
def test_a_vision_models_template_is_its_processors(name, tmp_path):
    files = {"chat_template.jinja": "F", "config.json": {"vision_config": {}}}
    source = laid_out(tmp_path, files | {name: {"chat_template": "P"}})
    expected = transformers.ProcessorMixin.get_processor_dict(source)[0]["chat_template"]
    assert chat_templates(source) == {"default": expected}


@pytest.mark.parametrize(
    ("stated", "cause"),
    [
        ({"chat_template": [{"name": "../a", "template": "T"}]}, "chat_template"),
        ({"chat_template": ["T"]}, "chat_template"),
        ({"added_tokens_decoder": {"a": {"content": "<a>"}}}, "malformed token"),
        ({"added_tokens_decoder": {"300": {"content": 5}}}, "malformed token"),
        ({"additional_special_tokens": "<a>"}, "malformed token"),
        ({"fast_tokenizer_files": ["tokenizer.4.0.json"]}, "fast_tokenizer_files"),
    ],
)
def test_settings_that_cannot_be_followed_are_refused(stated, cause, tmp_path):
    with pytest.raises(ovspec.OvspecError, match=cause):
        copied(laid_out(tmp_path, {CONFIG: stated}))
