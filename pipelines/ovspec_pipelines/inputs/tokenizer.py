"""Text to ids, and ids to bytes, by the model's own tokenizer.json."""

import json
import re
import secrets
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Protocol

import tokenizers
from tokenizers import normalizers, pre_tokenizers

from ovspec_conversion.export.tokenizer import load_tokenizer, special_token_names
from ovspec_pipelines.core.detokenizer import Vocabulary

# Put inside the spelling of a control token, it makes `encode` read that spelling as plain text.
# No user's text holds it, and no template changes it.
ESCAPE = secrets.token_hex(10)
BYTE_TOKEN = re.compile(r"<0x([0-9A-Fa-f]{2})>")  # SentencePiece's fallback
METASPACE = "\N{LOWER ONE EIGHTH BLOCK}"  # SentencePiece's space


class TextTokenizer(Protocol):
    @property
    def vocabulary(self) -> Vocabulary: ...

    @property
    def added(self) -> Mapping[str, int]:
        """The tokens that are matched whole in a text, special or not."""

    @property
    def names(self) -> Mapping[str, str]:
        """Special tokens as a chat template knows them, such as `bos_token`."""

    def encode(self, text: str, *, add_special_tokens: bool) -> list[int]: ...


class JsonTokenizer:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = tokenizer = load_tokenizer(folder)
        # Added tokens are matched before a text is normalised, so an escaped one is not matched,
        # and is then tokenised in its context like any other words.
        steps = [normalizers.Replace(ESCAPE, ""), *filter(None, [tokenizer.normalizer])]
        tokenizer.normalizer = normalizers.Sequence(steps)
        added = tokenizer.get_added_tokens_decoder()
        self.added = {token.content: number for number, token in added.items()}
        self.names = special_token_names(folder)
        self._spellings = {number: token.content for number, token in added.items()}
        self._byte_level = is_byte_level(tokenizer)
        named = set(self.names.values())
        self.vocabulary = Vocabulary(
            cache(self._bytes_of),
            {number for number, token in added.items() if token.special or token.content in named},
            strips_space=self._decode([f"{METASPACE}a"]) == "a",
        )

    def encode(self, text: str, *, add_special_tokens: bool) -> list[int]:
        # Unlike `encode`, `encode_batch` lets other threads run.
        [encoded] = self._tokenizer.encode_batch([text], add_special_tokens=add_special_tokens)
        if ESCAPE not in text:
            return list(encoded.ids)
        ids: list[int] = []
        for token, (start, end) in zip(encoded.ids, encoded.offsets, strict=True):
            # A few files match added tokens after normalising, or let the model produce them.
            escaped = token in self._spellings and ESCAPE in text[start:end]
            ids += self._by_character(self._spellings[token]) if escaped else [token]
        return ids

    def _by_character(self, text: str) -> Iterator[int]:
        if self._byte_level:
            text = text.encode().decode("latin-1").translate(_byte_alphabet())
        for character in text:
            yield from (token.id for token in self._tokenizer.model.tokenize(character))

    def _bytes_of(self, token: int) -> bytes:
        spelling: str = self._spellings.get(token) or self._tokenizer.id_to_token(token) or ""
        if self._byte_level:
            table = _alphabet_bytes()
            if token in self._spellings or not all(each in table for each in spelling):
                return spelling.encode()
            return bytes(table[each] for each in spelling)
        if byte := BYTE_TOKEN.fullmatch(spelling):
            return bytes.fromhex(byte[1])
        # After another token, because a decoder treats the start of a text apart.
        return self._decode(["a", spelling])[1:].encode() if spelling else b""

    def _decode(self, spellings: list[str]) -> str:
        decoder = self._tokenizer.decoder
        return str(decoder.decode(spellings)) if decoder else " ".join(spellings)


def is_byte_level(tokenizer: tokenizers.Tokenizer) -> bool:
    decoder = json.loads(tokenizer.decoder.__getstate__()) if tokenizer.decoder else {}
    return any(step.get("type") == "ByteLevel" for step in decoder.get("decoders", [decoder]))


@cache
def _byte_alphabet() -> dict[int, str]:
    """How byte-level BPE spells each byte: as itself if printable, else from U+0100 on."""
    letters = sorted(pre_tokenizers.ByteLevel.alphabet())
    substitutes = (letter for letter in letters if ord(letter) > 255)
    return {byte: chr(byte) if chr(byte) in letters else next(substitutes) for byte in range(256)}


@cache
def _alphabet_bytes() -> dict[str, int]:
    return {letter: byte for byte, letter in _byte_alphabet().items()}
