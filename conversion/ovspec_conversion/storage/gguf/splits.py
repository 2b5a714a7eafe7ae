"""The pre-tokenizers of byte-level BPE. A file only names its own, so llama.cpp's rules apply."""

from typing import NamedTuple


class PreTokenizer(NamedTuple):
    patterns: tuple[str, ...]  # Each splits the pieces that the one before has left.
    whole_words: bool = False  # A piece that is a token is not merged from its parts.
    adds_bos: bool = False  # unless the file says


def _pattern(words: list[str], digits: str, after_marks: str = "", letters: str = r"\p{L}") -> str:
    marks = rf" ?[^\s{letters}\p{{N}}]+[\r\n{after_marks}]*"
    return "|".join([*words, rf"\p{{N}}{digits}", marks, r"\s*[\r\n]+", r"\s+(?!\S)", r"\s+"])


GPT2 = r"'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+"
_SUFFIX, _LEAD = r"(?:'[sStTmMdD]|'[rRvV][eE]|'[lL][lL])", r"[^\r\n\p{L}\p{N}]?"
_WORDS = [_SUFFIX, _LEAD + r"\p{L}+"]
# llama.cpp knows the case only of ASCII's letters.
_UPPER, _LOWER = r"(?:(?![a-z])[\p{L}\p{M}])", r"(?:(?![A-Z])[\p{L}\p{M}])"
_CASED_WORDS = [f"{_LEAD}{_UPPER}*{_LOWER}+", f"{_LEAD}{_UPPER}+{_LOWER}*"]
_MARKED = r"\p{L}\p{M}"  # letters, and the accents that combine with them
_LLAMA3 = _pattern(_WORDS, "{1,3}")
_DIGIT, _CJK = r"\p{N}", "[\u0800-\u9fa5\uac00-\ud7ff]+"

_BY_NAMES = {
    "default": PreTokenizer((r"[\p{P}$+<=>^~|]+", GPT2, r"\p{N}+", "[0-9]{3}")),
    "gpt-2 phi-2 gigachat a.x-4.0 mellum olmo trillion granite-docling": PreTokenizer((GPT2,)),
    "smollm refact starcoder command-r codeshell exaone minerva-7b": PreTokenizer((_DIGIT, GPT2)),
    "llama3 llama-v3 llama-bpe falcon3 midm-2.0 lfm2": PreTokenizer((_LLAMA3,), True, True),
    "smaug-bpe dbrx": PreTokenizer((_LLAMA3,)),
    "qwen2 deepseek-r1-qwen kormo megrez": PreTokenizer((_pattern(_WORDS, ""),)),
    "qwen35": PreTokenizer((_pattern([_SUFFIX, f"{_LEAD}[{_MARKED}]+"], "", letters=_MARKED),)),
    "gpt-4o llama4 kanana2": PreTokenizer(
        (_pattern([f"{word}{_SUFFIX}?" for word in _CASED_WORDS], "{1,3}", "/"),)
    ),
    "tekken pixtral": PreTokenizer((_pattern(_CASED_WORDS, "", "/"),), True, True),
    "deepseek-coder": PreTokenizer((r"[\r\n]", r"\s?\p{L}+", r"\s?\p{P}+", _CJK, _DIGIT)),
}
PRE_TOKENIZERS = {name: each for names, each in _BY_NAMES.items() for name in names.split()}
