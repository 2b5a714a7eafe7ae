"""Rebuilds a tokenizer from GGUF metadata.

A bad value raises ValueError with the rest of a sentence whose subject is the file.
"""

from typing import Any

from gguf import TokenType
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers
from tokenizers.processors import TemplateProcessing

_SPACE = "\N{LOWER ONE EIGHTH BLOCK}"
_SUFFIX, _LEAD = r"(?i:'s|'t|'re|'ve|'m|'ll|'d)", r"[^\r\n\p{L}\p{N}]?"
_UPPER, _LOWER = r"[\p{Lu}\p{Lt}\p{Lm}\p{Lo}\p{M}]", r"[\p{Ll}\p{Lm}\p{Lo}\p{M}]"


def _pattern(words: list[str], digits: str, after_marks: str = "") -> str:
    marks = rf" ?[^\s\p{{L}}\p{{N}}]+[\r\n{after_marks}]*"
    return "|".join([*words, rf"\p{{N}}{digits}", marks, r"\s*[\r\n]+", r"\s+(?!\S)", r"\s+"])


_WORDS = [_SUFFIX, _LEAD + r"\p{L}+"]
_CASED_WORDS = [f"{_LEAD}{_UPPER}*{_LOWER}+", f"{_LEAD}{_UPPER}+{_LOWER}*"]
_LLAMA3 = ("llama3", "llama-v3", "llama-bpe")
_QWEN = ("qwen2", "deepseek-r1-qwen")
_SINGLE_DIGITS = ("smollm", "refact", "starcoder")
# A file only names how its text is split before merging. None stands for GPT-2's pattern.
_SPLITS: dict[str, str | None] = {
    **dict.fromkeys(("gpt-2", *_SINGLE_DIGITS)),
    **dict.fromkeys((*_LLAMA3, "smaug-bpe", "dbrx"), _pattern(_WORDS, "{1,3}")),
    **dict.fromkeys(_QWEN, _pattern(_WORDS, "")),
    "gpt-4o": _pattern([f"{word}{_SUFFIX}?" for word in _CASED_WORDS], "{1,3}", "/"),
    "tekken": _pattern(_CASED_WORDS, "", "/"),
}
# Most files name one end token. These also end an answer, as they do in llama.cpp.
_ENDS = ("<|im_end|>", "<|eot_id|>", "<|eom_id|>", "<|end|>", "<end_of_turn>", "<|endoftext|>")
_NAMES = {"bos": "bos", "eos": "eos", "padding": "pad", "unknown": "unk"}


class Vocabulary:
    def __init__(self, metadata: dict[str, Any]) -> None:
        self._stated = {key.removeprefix("tokenizer.ggml."): v for key, v in metadata.items()}
        if (kind := self._stated.get("model")) not in ("gpt2", "llama"):
            raise ValueError(
                f"has a tokenizer of the kind {kind!s:.40}, and only gpt2 and llama are read; "
                "use its checkpoint"
            )
        self._tokens: list[str] = self._stated["tokens"]
        self._types = self._stated.get("token_type") or [TokenType.NORMAL] * len(self._tokens)
        self._ids = {token: number for number, token in enumerate(self._tokens)}

    def names(self) -> dict[str, str]:
        """The spellings of `bos_token` and the like."""
        return {
            f"{new}_token": self._tokens[n] for old, new in _NAMES.items() for n in self._id(old)
        }

    def token_ids(self) -> dict[str, Any]:
        """For generation_config.json."""
        ends = [number for name in ("eos", "eot", "eom") for number in self._id(name)]
        spelt = (self._ids[token] for token in _ENDS if token in self._ids)
        ends += [number for number in spelt if self._types[number] == TokenType.CONTROL]
        ids = {f"{_NAMES[name]}_token_id": n for name in ("bos", "padding") for n in self._id(name)}
        return ids | ({"eos_token_id": list(dict.fromkeys(ends))} if ends else {})

    def tokenizer(self) -> Tokenizer:
        sentencepiece = self._stated["model"] == "llama"
        tokenizer = self._sentencepiece() if sentencepiece else self._byte_level()
        whole = (TokenType.CONTROL, TokenType.UNKNOWN, TokenType.USER_DEFINED)
        tokenizer.add_tokens(
            [
                AddedToken(token, special=kind != TokenType.USER_DEFINED, normalized=False)
                for token, kind in zip(self._tokens, self._types, strict=True)
                if kind in whole
            ]
        )
        usual = sentencepiece or self._stated.get("pre") in (*_LLAMA3, "tekken")
        for start in self._id("bos") if self._stated.get("add_bos_token", usual) else ():
            first = {"id": self._tokens[start], "ids": [start], "tokens": [self._tokens[start]]}
            tokenizer.post_processor = TemplateProcessing(
                single=[self._tokens[start], "$A"], special_tokens=[first]
            )
        return tokenizer

    def _id(self, name: str) -> list[int]:
        """The named token's id, or nothing."""
        number = self._stated.get(f"{name}_token_id")
        return [number] if isinstance(number, int) and 0 <= number < len(self._tokens) else []

    def _byte_level(self) -> Tokenizer:
        if (name := self._stated.get("pre")) not in _SPLITS:
            raise ValueError(
                f"has the pre-tokenizer {name!s:.40}, and only {', '.join(_SPLITS)} are known; "
                "use its checkpoint"
            )
        merges = [tuple(merge.split(" ", 1)) for merge in self._stated["merges"]]
        whole_words = name in (*_LLAMA3, "smaug-bpe", "tekken")
        tokenizer = Tokenizer(models.BPE(self._ids, merges, ignore_merges=whole_words))
        steps = [pre_tokenizers.Digits(individual_digits=True)] * (name in _SINGLE_DIGITS)
        if pattern := _SPLITS[name]:
            steps.append(pre_tokenizers.Split(Regex(pattern), "isolated"))
        steps.append(pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=not pattern))
        tokenizer.pre_tokenizer = pre_tokenizers.Sequence(steps)
        tokenizer.decoder = decoders.ByteLevel()
        if name in _QWEN:
            tokenizer.normalizer = normalizers.NFC()
        return tokenizer

    def _sentencepiece(self) -> Tokenizer:
        """SentencePiece joins the pair whose result scores highest, so scores order the merges."""
        ids, scores = self._ids, self._stated["scores"]
        pieces = (token for token, number in ids.items() if self._types[number] == TokenType.NORMAL)
        merges = [
            (piece[:cut], piece[cut:])
            for piece in sorted(pieces, key=lambda piece: -scores[ids[piece]])
            for cut in range(1, len(piece))
            if piece[:cut] in ids and piece[cut:] in ids
        ]
        unknown = self.names().get("unk_token")
        tokenizer = Tokenizer(models.BPE(ids, merges, unk_token=unknown, byte_fallback=True))
        prefix = bool(self._stated.get("add_space_prefix", True))
        steps = [normalizers.Prepend(_SPACE)] * prefix + [normalizers.Replace(" ", _SPACE)]
        tokenizer.normalizer = normalizers.Sequence(steps)
        steps = [decoders.Replace(_SPACE, " "), decoders.ByteFallback(), decoders.Fuse()]
        tokenizer.decoder = decoders.Sequence(steps + [decoders.Strip(" ", 1)] * prefix)
        return tokenizer
