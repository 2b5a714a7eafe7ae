"""Rebuilds a tokenizer from GGUF metadata, so that it gives the ids that llama.cpp gives."""

from collections.abc import Mapping
from typing import Any

from gguf import TokenType
from tokenizers import AddedToken, Regex, Tokenizer, decoders, models, normalizers, pre_tokenizers
from tokenizers.processors import TemplateProcessing

from ovspec_conversion.storage.gguf.metadata import DAMAGED, FileFault, Metadata
from ovspec_conversion.storage.gguf.splits import GPT2, PRE_TOKENIZERS, PreTokenizer
from ovspec_conversion.storage.gguf.token_roles import TokenRoles

_SPACE = "\N{LOWER ONE EIGHTH BLOCK}"
_NAMES = {"bos": "bos", "eos": "eos", "padding": "pad", "unknown": "unk"}
_GEMMA4 = "gemma4"
_SPECIAL = (TokenType.CONTROL, TokenType.UNKNOWN)
_USUAL_END = 11  # llama.cpp's BOS and EOS for byte-level BPE, if a file names none


class Vocabulary:
    def __init__(self, metadata: Mapping[str, Any]) -> None:
        self._stated = stated = Metadata(metadata, "tokenizer.ggml.")
        self._splits = _pre_tokenizer(stated)  # None unless it is byte-level BPE
        self._is_gemma4 = stated.text("model") == _GEMMA4
        self._adds_bos = stated.flag("add_bos_token", not self._splits or self._splits.adds_bos)
        self._adds_bos |= self._is_gemma4
        tokens = stated.items("tokens", str, 1)
        self._tokens = [token or f"[EMPTY_{number}]" for number, token in enumerate(tokens)]
        self._ids = {token: number for number, token in enumerate(self._tokens)}
        for number, token in enumerate(self._tokens):
            # Tokens that are not UTF-8 are distinct in the file, though not as they are read.
            if self._ids[token] != number and "\N{REPLACEMENT CHARACTER}" not in token:
                raise FileFault(f"has {token!r:.40} twice in tokenizer.ggml.tokens; {DAMAGED}")
        if stated.get("suppress_tokens"):
            raise stated.unsupported("suppress_tokens", "forbids tokens")

        usual = {} if self._is_gemma4 else {"unknown": 0, "bos": 1, "eos": 2}
        if self._splits:  # Many files have no BOS, and that word must not become a special token.
            usual = dict.fromkeys(["eos", *["bos"] * self._adds_bos], _USUAL_END)
        self._roles = TokenRoles(metadata, self._ids, len(tokens), usual)
        # Converters fill a vocabulary up to the embedding's size with tokens that have no text.
        kept, types = max(self._roles.named.values(), default=0) + 1, self._roles.types
        while (count := len(self._tokens)) > kept and types[count - 1] == TokenType.UNUSED:
            self._ids.pop(self._tokens.pop(), None)

    def names(self) -> dict[str, str]:
        """The spellings of `bos_token` and the like."""
        named = self._roles.named
        return {
            f"{_NAMES[role]}_token": self._tokens[named[role]] for role in _NAMES if role in named
        }

    def token_ids(self) -> dict[str, Any]:
        """For generation_config.json."""
        named, ends = self._roles.named, self._roles.ends
        ids = {f"{_NAMES[r]}_token_id": named[r] for r in ("bos", "padding") if r in named}
        return ids | ({"eos_token_id": ends} if ends else {})

    def tokenizer(self) -> Tokenizer:
        if self._splits:
            tokenizer = self._byte_level(self._splits)
        else:
            tokenizer = self._gemma4() if self._is_gemma4 else self._sentencepiece()
        roles = self._roles
        tokenizer.add_tokens(
            [
                AddedToken(
                    self._tokens[number],
                    special=roles.types[number] in _SPECIAL,
                    lstrip=number in roles.strip_left,
                    rstrip=number in roles.strip_right,
                    normalized=False,
                )
                for number in roles.whole
            ]
        )
        first = self._around("bos") if self._adds_bos else []
        last = self._around("eos") if self._stated.flag("add_eos_token", False) else []
        if around := first + last:
            single = [*(each["id"] for each in first), "$A", *(each["id"] for each in last)]
            tokenizer.post_processor = TemplateProcessing(single=single, special_tokens=around)
        return tokenizer

    def _around(self, role: str) -> list[dict[str, Any]]:
        """A token that is put around every text. Its role is its key, as a spelling such as "$A"
        or "a:b" would be read as a part of the template."""
        if (number := self._roles.named.get(role)) is None:
            raise self._stated.invalid(f"{role}_token_id", "a token's id")
        return [{"id": role, "ids": [number], "tokens": [self._tokens[number]]}]

    def _merges(self) -> list[tuple[str, str]]:
        merges = []
        for merge in dict.fromkeys(self._stated.items("merges", str)):  # The first of a kind wins.
            left, _, right = merge[1:].partition(" ")
            merges.append((left := merge[:1] + left, right))
            if not all(piece in self._ids for piece in (left, right, left + right)):
                raise FileFault(
                    f"has {merge!r:.40} in tokenizer.ggml.merges, and no tokens for it; {DAMAGED}"
                )
        return merges

    def _byte_level(self, splits: PreTokenizer) -> Tokenizer:
        model = models.BPE(self._ids, self._merges(), ignore_merges=splits.whole_words)
        tokenizer = Tokenizer(model)
        built_in = splits.patterns[-1] == GPT2  # ByteLevel has that pattern itself.
        patterns = splits.patterns[:-1] if built_in else splits.patterns
        steps = [pre_tokenizers.Split(Regex(pattern), "isolated") for pattern in patterns]
        steps.append(pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=built_in))
        tokenizer.pre_tokenizer = pre_tokenizers.Sequence(steps)
        tokenizer.decoder = decoders.ByteLevel()
        return tokenizer

    def _gemma4(self) -> Tokenizer:
        """BPE over whole lines, with SentencePiece's spelling of spaces and bytes."""
        tokenizer = self._with_bytes(self._merges(), prefix=False)
        tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(r"\n+"), "isolated")
        return tokenizer

    def _sentencepiece(self) -> Tokenizer:
        """SentencePiece joins the pair whose result scores highest, so scores order the merges.

        Of equals it joins the leftmost. They are mostly runs of spaces, where that is the longest.
        """
        ids, scores = self._ids, self._stated.items("scores", (int, float), len(self._tokens))
        merges = [
            (piece[:cut], piece[cut:])
            for piece, number in ids.items()
            if self._roles.types[number] not in _SPECIAL
            for cut in range(1, len(piece))
            if piece[:cut] in ids and piece[cut:] in ids
        ]
        merges.sort(key=lambda pair: (-scores[ids["".join(pair)]], -len(pair[0]), -len(pair[1])))
        return self._with_bytes(merges, prefix=self._stated.flag("add_space_prefix", True))

    def _with_bytes(self, merges: list[tuple[str, str]], *, prefix: bool) -> Tokenizer:
        unknown = self.names().get("unk_token")
        tokenizer = Tokenizer(models.BPE(self._ids, merges, unk_token=unknown, byte_fallback=True))
        steps = [normalizers.Prepend(_SPACE)] * prefix + [normalizers.Replace(" ", _SPACE)]
        tokenizer.normalizer = normalizers.Sequence(steps)
        steps = [decoders.Replace(_SPACE, " "), decoders.ByteFallback(), decoders.Fuse()]
        tokenizer.decoder = decoders.Sequence(steps + [decoders.Strip(" ", 1)] * prefix)
        return tokenizer


def _pre_tokenizer(stated: Metadata) -> PreTokenizer | None:
    if (kind := stated.text("model")) in ("llama", _GEMMA4):
        return None
    if kind != "gpt2":
        raise stated.unsupported("model", "is not gpt2, llama or gemma4")
    # llama.cpp guesses at a missing one, and warns that the answers will be worse.
    if (name := stated.text("pre")) not in PRE_TOKENIZERS:
        raise stated.unsupported("pre", "is an unknown pre-tokenizer")
    if stated.text("metaspace.prepend_scheme", "never") != "never":
        raise stated.unsupported("metaspace.prepend_scheme", "marks the start of a text")
    return PRE_TOKENIZERS[name]
