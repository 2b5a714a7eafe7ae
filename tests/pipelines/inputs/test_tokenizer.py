"""Ids and text, against the `tokenizers` library on the checkpoint's own file."""

import json
import shutil
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tokenizers import Tokenizer

import ovspec
import tiny
import tiny_tokenizers
from ovspec_conversion.export.tokenizer import export_tokenizer
from ovspec_conversion.storage.hub import locate
from ovspec_pipelines.api.streaming import Stream
from ovspec_pipelines.core.detokenizer import Detokenizer
from ovspec_pipelines.engine.request import GenerationOutput
from ovspec_pipelines.inputs.control_tokens import Escaper
from ovspec_pipelines.inputs.genai_tokenizer import GenAITokenizer
from ovspec_pipelines.inputs.tokenizer import JsonTokenizer
from ovspec_pipelines.inputs.tokenizer_damage import warn_of_damage
from support import SMOL, batch
from tiny_tokenizers import KINDS, SPACE, SPECIAL

SHELL = "cd .. && [ a != b ] , isn't it ?\n\n1. Add 12 naïve 東京 🙂"
WORDS = [" ", "  ", "\n\n", "\r\n", "1", "12", " the", " .", "..", "é", "東", "🙂", "<", "end>a"]
letters = st.characters(codec="utf-8", exclude_characters=SPACE)
texts = st.lists(st.sampled_from(WORDS) | letters, max_size=12).map("".join)


@pytest.fixture(scope="module")
def pair(tmp_path_factory, smol):
    """Our tokenizer, and the library's on the original file."""

    @cache
    def make(kind):
        if kind == "smol":
            original = Tokenizer.from_file(str(locate(SMOL) / "tokenizer.json"))
            return JsonTokenizer(smol() / "target"), original
        original = KINDS[kind]()
        return JsonTokenizer(tiny_tokenizers.save(original, tmp_path_factory.mktemp("t"))), original

    return make


@pytest.mark.parametrize("kind", [*KINDS, "smol"])
@given(text=texts, framed=st.booleans())
def test_ids_are_the_librarys(kind, pair, text, framed):
    ours, original = pair(kind)
    for each in text, f"<start>{text}<end>{text}<|im_end|>":
        expected = original.encode(each, add_special_tokens=framed).ids
        assert ours.encode(each, add_special_tokens=framed) == expected


@pytest.mark.parametrize("kind", [*KINDS, "smol"])
@given(text=texts)
def test_decoding_gives_back_the_text_in_whole_characters(kind, pair, text):
    ours, original = pair(kind)
    if "<end>" in text or (kind == "smol" and original.decode(original.encode(text).ids) != text):
        return  # SmolLM2 has no token for some bytes.
    detokenizer = Detokenizer(ours.vocabulary)
    pieces = [detokenizer.add(token) for token in ours.encode(text, add_special_tokens=True)]
    assert ("".join(pieces), detokenizer.finish()) == (text, "")


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=50)
@given(ids=st.lists(st.integers(0, 280), max_size=20), cut=st.integers(0, 20), tail=texts)
def test_streamed_pieces_add_up_to_the_result_for_any_tokens(kind, pair, ids, cut, tail):
    vocabulary, pieces = pair(kind)[0].vocabulary, []
    stream = Stream(pieces.append, vocabulary)
    stream.write(GenerationOutput(ids[:cut]))
    stream.write(GenerationOutput(ids[cut:], text_tail=tail))
    stream.end()
    assert "".join(pieces) == vocabulary.decode(ids, tail)


@pytest.mark.parametrize("kind", KINDS)
@settings(max_examples=50)
@given(parts=st.lists(st.sampled_from([*SPECIAL, *WORDS]), max_size=8))
def test_an_escaped_control_token_is_read_as_its_spelling(kind, pair, parts):
    ours, original = pair(kind)
    text = "a" + "".join(parts)
    ids = ours.encode(f"{Escaper(SPECIAL).escape(text)}<end>", add_special_tokens=False)
    assert [token for token in ids if token in ours.vocabulary.special] == [ours.added["<end>"]]
    assert ours.vocabulary.decode(ids) == text
    if kind in ("byte-level", "llama", "gemma"):
        plain = Tokenizer.from_str(original.to_str())
        plain.encode_special_tokens = True
        assert ids[:-1] == plain.encode(text, add_special_tokens=False).ids


@pytest.mark.parametrize("kind", ["byte-level", "llama", "gemma"])
def test_an_export_keeps_the_file_and_genai_agrees_with_it(kind, tmp_path):
    """The class name and the clean-up are what transformers would spoil it by."""
    pytest.importorskip("optimum")
    original, output = KINDS[kind](), tmp_path / "output"
    spoilers = {"tokenizer_class": "LlamaTokenizerFast", "clean_up_tokenization_spaces": True}
    source = tiny_tokenizers.save(original, tmp_path / "source", chat_template="T", **spoilers)
    file = source / "tokenizer.json"
    file.write_text(file.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    output.mkdir()
    export_tokenizer(source, output, "text-generation")

    assert (output / "tokenizer.json").read_bytes() == file.read_bytes()
    theirs, expected = ovspec.Tokenizer(output), original.encode(SHELL).ids
    assert (theirs.decode(expected), theirs.chat_template) == (SHELL, "T")
    for ours in JsonTokenizer(output), GenAITokenizer(theirs):
        assert ours.encode(SHELL, add_special_tokens=True) == expected
        assert ours.vocabulary.decode(expected) == SHELL
        assert ours.vocabulary.special == set(map(original.token_to_id, SPECIAL))
        assert (ours.names["bos_token"], ours.names["eos_token"]) == tuple(SPECIAL)
        escaped = ours.encode(Escaper(ours.added).escape("a<end>"), add_special_tokens=False)
        assert not ours.vocabulary.special & set(escaped)


def test_genai_tokenises_a_converted_smollm2_as_its_checkpoint_does(smol, pair):
    ids = ovspec.Tokenizer(smol() / "target").encode(SHELL).input_ids.data[0].tolist()
    assert ids == pair("smol")[1].encode(SHELL).ids


def test_a_tokenizer_that_conversion_damaged_is_pointed_out(tmp_path, caplog):
    def warned(tokenizer):
        caplog.clear()
        target = tiny_tokenizers.save(tokenizer, tmp_path / "target")
        warn_of_damage(target, JsonTokenizer(target))
        return "convert the model again" in caplog.text

    rebuilt, spaceless = tiny_tokenizers.byte_level(), tiny_tokenizers.byte_level()
    rebuilt.pre_tokenizer = rebuilt.pre_tokenizer[1]
    spaceless.pre_tokenizer, spaceless.decoder = None, KINDS["llama"]().decoder
    assert warned(spaceless)
    assert not warned(rebuilt)  # Without the checkpoint, nothing shows that a step is missing.
    source = tiny_tokenizers.save(tiny_tokenizers.byte_level(), tmp_path / "source")
    (tmp_path / "ovspec.json").write_text(json.dumps({"target": {"source": str(source)}}))
    assert warned(rebuilt)
    assert not warned(tiny_tokenizers.byte_level())


def test_a_folder_runs_without_tokenizer_json_and_a_tokenizer_passed_in_is_used(
    converted, smol, tmp_path, caplog
):
    folder = shutil.copytree(converted(), tmp_path / "model")
    expected = ovspec.LLMPipeline(folder).generate("the <end>", max_new_tokens=20)
    (folder / "tokenizer.json").unlink()
    assert ovspec.LLMPipeline(folder).generate("the <end>", max_new_tokens=20) == expected
    assert "OpenVINO's tokenizer is used" in caplog.text
    other = ovspec.LLMPipeline(converted(), ovspec.Tokenizer(smol() / "target"))
    with pytest.raises(ovspec.OvspecError, match="use the model's tokenizer"):
        other.generate("Wednesday")


def test_published_defaults_load_and_either_end_token_stops(converted, tmp_path, caplog):
    folder = shutil.copytree(converted(), tmp_path / "model")
    odd = {"eos_token_id": 5, "top_k": -1, "length_penalty": 2, "top_p": 0, "temperature": 0.5}
    (folder / "generation_config.json").write_text(json.dumps(odd))
    pipe = ovspec.LLMPipeline(folder)
    assert "Ignoring length_penalty, top_p in" in caplog.text
    config = pipe.get_generation_config()
    assert (config.stop_token_ids, config.temperature) == ({5, tiny.END}, 0.5)
    ending = ovspec.StructuredOutputConfig(grammar='%llguidance {}\nstart: "a" <end> "b"')
    [answer] = pipe.generate(batch([1]), structured_output_config=ending).tokens
    assert answer[1:] == [tiny.END]
