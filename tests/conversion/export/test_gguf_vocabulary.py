"""What a GGUF file's keys make of its tokens. The slow tests take llama.cpp as their reference."""

import random
from contextlib import contextmanager
from itertools import product

import pytest
from gguf import TokenType
from tokenizers import pre_tokenizers

import tiny_gguf
from ovspec_conversion.storage.gguf import token_roles
from ovspec_conversion.storage.gguf.splits import PRE_TOKENIZERS
from ovspec_conversion.storage.gguf.tokenizer import Vocabulary
from tiny_tokenizers import SPACE

NORMAL, CONTROL, USER_DEFINED = TokenType.NORMAL, TokenType.CONTROL, TokenType.USER_DEFINED
WORDS = [
    *"aAsStT'1 \n\r\t.,/+<$",
    "é",
    "É",
    "e\u0301",
    "東",
    "한",
    "²",
    "\u00a0",
    "ll",
    "123",
    "   ",
]


def described(own, added, name, **keys):
    """`added` are more tokens, with their types."""
    typed = own | added
    keys |= {"tokens": [*typed], "token_type": [*map(int, typed.values())]}
    return {"general.name": name} | {
        f"tokenizer.ggml.{k}": v for k, v in keys.items() if v is not None
    }


def byte_level(added=(), name="", **keys):
    """Any two bytes of WORDS merge, so that a split in the wrong place changes the ids."""
    spell = pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False).pre_tokenize_str
    merges = [*product(sorted(set(spell("".join(WORDS))[0][0])), repeat=2)]
    random.Random(0).shuffle(merges)
    pieces = [*sorted(pre_tokenizers.ByteLevel.alphabet()), *map("".join, merges), "sat", "123"]
    pieces = {"<start>": CONTROL, "<end>": CONTROL} | dict.fromkeys(pieces, NORMAL)
    usual = {"model": "gpt2", "pre": "gpt-2", "bos_token_id": 0, "eos_token_id": 1}
    return described(pieces, dict(added), name, **usual | keys, merges=[*map(" ".join, merges)])


def sentencepiece(added=(), name="", **keys):
    pieces = {"<unk>": TokenType.UNKNOWN, "<s>": CONTROL, "</s>": CONTROL}
    pieces |= {f"<0x{byte:02X}>": TokenType.BYTE for byte in range(256)}
    pieces |= dict.fromkeys([*"ast.", SPACE, f"{SPACE}a", "at", "sat"], NORMAL)
    runs = dict.fromkeys([SPACE * count for count in range(2, 7)], NORMAL)
    scores = [-float(n) for n in range(len(pieces))] + [-1e9] * (len(runs) + len(added))
    return described(pieces | runs, dict(added), name, model="llama", scores=scores, **keys)


def pieces(metadata, text):
    ids = Vocabulary(metadata).tokenizer().encode(text).ids
    return [metadata["tokenizer.ggml.tokens"][number] for number in ids]


def ends(metadata):
    numbers = Vocabulary(metadata).token_ids()["eos_token_id"]
    return [metadata["tokenizer.ggml.tokens"][number] for number in numbers]


PHI = dict.fromkeys(["<|endoftext|>", "<|assistant|>", "<|end|>", "<|user|>"], CONTROL)
HARMONY = dict.fromkeys(["<|end|>", "<|return|>", "<|call|>", "<|channel|>"], CONTROL)
INFILL = dict.fromkeys(["<|fim_prefix|>", "<|fim_pad|>", "<|repo_name|>", "<|file_sep|>"], NORMAL)


def test_phis_marks_strip_what_follows():
    chat, marks = "<|user|>\na.<|end|>\n<|assistant|>\n", ["<|end|>", "<|assistant|>"]
    phi = sentencepiece(PHI, "Phi-3-mini")
    assert pieces(phi, chat) == ["<s>", "<|user|>", f"{SPACE}a", ".", *marks]
    assert pieces(phi, "<|endoftext|>\n")[1:] == ["<|endoftext|>", SPACE, "<0x0A>"]
    assert pieces(sentencepiece(PHI, "Zephyr"), chat).count("<0x0A>") == 3


@pytest.mark.parametrize("make", [byte_level, sentencepiece])
@pytest.mark.parametrize("kind", [NORMAL, USER_DEFINED, TokenType.UNUSED])
@pytest.mark.parametrize("mark", ["<|im_end|>", "<|end|>", "<|end_of_text|>", "<|file_sep|>"])
def test_a_mistyped_end_mark_is_one_control_token_that_ends_the_answer(make, kind, mark):
    metadata = make({mark: kind}, add_bos_token=False)
    assert pieces(metadata, mark) == ends(metadata)[1:] == [mark]
    tokenizer = Vocabulary(metadata).tokenizer()
    assert tokenizer.decode(tokenizer.encode(mark).ids) == ""


def test_the_end_tokens_follow_roles_and_the_rest_of_the_vocabulary():
    assert ends(byte_level(eot_token_id=0)) == ["<end>", "<start>"]
    assert ends(byte_level(HARMONY)) == ["<end>", "<|return|>", "<|call|>"]
    assert ends(byte_level(INFILL)) == ["<end>", "<|fim_pad|>", "<|repo_name|>", "<|file_sep|>"]
    assert "<|fim_pad|>" not in ends(byte_level(INFILL, fim_pad_token_id=0))
    assert "</s>" not in ends(byte_level({"</s>": NORMAL, "<|tool_response>": CONTROL}))


def test_bos_and_eos_are_added_as_llama_cpp_adds_them():
    assert pieces(sentencepiece(), "a") == ["<s>", f"{SPACE}a"]  # though the file names no BOS
    assert pieces(sentencepiece(bos_token_id=9999, add_space_prefix=False), "a") == ["<s>", "a"]
    assert pieces(byte_level(), "a") == ["a"]
    assert pieces(byte_level(pre="llama-bpe"), "a") == ["<start>", "a"]
    assert pieces(byte_level(pre="llama-bpe", add_bos_token=False), "a") == ["a"]
    assert pieces(byte_level(add_eos_token=True), "a") == ["a", "<end>"]
    assert "bos_token" not in Vocabulary(byte_level(bos_token_id=None)).names()


def test_text_is_split_and_merged_as_in_llama_cpp():
    assert pieces(byte_level(pre="llama-bpe"), "sat")[1:] == ["sat"]
    assert len(pieces(byte_level(pre="smaug-bpe"), "sat")) == 2
    assert pieces(byte_level(pre="qwen2"), "e\u0301") != pieces(byte_level(pre="qwen2"), "é")
    assert pieces(sentencepiece(), " " * 7)[1:] == [SPACE * 6, SPACE * 2]


def test_padding_has_no_text():
    metadata = byte_level({"[PAD1]": TokenType.UNUSED})
    assert (
        Vocabulary(metadata).tokenizer().decode([len(metadata["tokenizer.ggml.tokens"]) - 1]) == ""
    )


@contextmanager
def llama_cpps(file):
    from llama_cpp import llama_model_default_params
    from llama_cpp._internals import LlamaModel

    options = llama_model_default_params()
    options.vocab_only = True
    yield (model := LlamaModel(path_model=str(file), params=options, verbose=False))
    model.close()


def assert_same_ids(metadata, model, words, count):
    ours, choose = Vocabulary(metadata).tokenizer(), random.Random(0).choices
    for text in ("".join(choose(words, k=12)) for _ in range(count)):
        assert ours.encode(text).ids == model.tokenize(text.encode(), True, True), repr(text)


@pytest.mark.slow
@pytest.mark.parametrize("name", PRE_TOKENIZERS)
def test_each_pre_tokenizer_is_llama_cpps(name, tmp_path):
    metadata = byte_level(pre=name)
    with llama_cpps(tiny_gguf.save_vocabulary(tmp_path / "v.gguf", metadata)) as model:
        assert_same_ids(metadata, model, [*WORDS, "sat", "<end>"], 500)


def infill_marks(choice):
    marks = [each[choice % len(each)] for each in token_roles._INFILL.values()]
    return dict.fromkeys(marks, [NORMAL, USER_DEFINED][choice % 2])


# More tokens, the model's name, and keys.
VOCABULARIES = [
    (
        PHI | {"</s>": USER_DEFINED, "<s>": CONTROL, "<unk>": CONTROL, "<x>": USER_DEFINED},
        "Phi3",
        {},
    ),
    (PHI, "Phi 3.5 Mini", {"add_bos_token": False}),
    ({"[MASK]": CONTROL}, "modern-bert", {"add_space_prefix": False}),
    (HARMONY, "", {"add_eos_token": True, "add_bos_token": True}),
    (INFILL, "", {"fim_pad_token_id": 0, "prefix_token_id": 1, "eom_token_id": 2}),
    ({"<|tool_response>": NORMAL, "</s>": CONTROL}, "", {"eot_token_id": 9999}),
    ({"<x>": TokenType.UNUSED, "<y>": TokenType.UNKNOWN}, "", {"eos_token_id": None}),
    *(({mark: NORMAL}, "", {}) for mark in token_roles._ENDS),
    *((infill_marks(choice), "", {}) for choice in range(9)),
]


@pytest.mark.slow
@pytest.mark.parametrize("make", [byte_level, sentencepiece])
@pytest.mark.parametrize(("added", "name", "keys"), VOCABULARIES)
def test_the_tokens_roles_are_llama_cpps(make, added, name, keys, tmp_path):
    import llama_cpp as c

    metadata = make(added, name, **keys)
    vocabulary, numbers = Vocabulary(metadata), range(len(metadata["tokenizer.ggml.tokens"]))
    whole = vocabulary.tokenizer().get_added_tokens_decoder()
    with llama_cpps(tiny_gguf.save_vocabulary(tmp_path / "v.gguf", metadata)) as model:
        assert_same_ids(metadata, model, [*"ast. \n", "   ", "é", *added], 100)
        ending = {n for n in numbers if c.llama_vocab_is_eog(model.vocab, n)}
        hidden = c.LLAMA_TOKEN_ATTR_CONTROL | c.LLAMA_TOKEN_ATTR_UNKNOWN
        special = {n for n in numbers if c.llama_vocab_get_attr(model.vocab, n) & hidden}
    assert {*vocabulary.token_ids().get("eos_token_id", [])} == ending
    assert {number for number, token in whole.items() if token.special} == special


def gemma4():
    runs = ["\n\n", "\n\n\n", SPACE * 2, f"{SPACE}a", "at", "sat", "a\n"]
    pieces = {"<pad>": CONTROL, "<eos>": CONTROL, "<bos>": CONTROL, "<turn|>": CONTROL}
    pieces |= {f"<0x{byte:02X}>": TokenType.BYTE for byte in range(256)}
    pieces |= dict.fromkeys([*"ast.\né", SPACE, *runs], NORMAL)
    keys = {"merges": [f"{run[0]} {run[1:]}" for run in runs], "add_bos_token": False}
    return described(pieces, {}, "", model="gemma4", bos_token_id=2, eos_token_id=1, **keys)


def test_gemma_4s_tokenizer_merges_within_lines_and_always_starts_with_bos():
    tokenizer = Vocabulary(gemma4()).tokenizer()
    found = tokenizer.encode("sat a\n\n!")
    assert found.tokens == ["<bos>", "sat", f"{SPACE}a", "\n\n", "<0x21>"]
    assert tokenizer.decode(found.ids) == "sat a\n\n!"


@pytest.mark.slow
def test_gemma_4s_tokenizer_is_llama_cpps(tmp_path):
    metadata = gemma4()
    with llama_cpps(tiny_gguf.save_vocabulary(tmp_path / "v.gguf", metadata)) as model:
        assert_same_ids(metadata, model, [*"ast. \n", "   ", "é", "e\u0301", "<turn|>"], 300)
