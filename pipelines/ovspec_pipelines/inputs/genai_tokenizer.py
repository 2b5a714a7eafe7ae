"""GenAI's tokenizer, for a caller who passes one in and for a folder with no tokenizer.json."""

from functools import cache

from openvino_genai import Tokenizer

from ovspec_pipelines.core.detokenizer import Vocabulary
from ovspec_pipelines.inputs.tokenizer import BYTE_TOKEN, ESCAPE, METASPACE


class GenAITokenizer:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer
        ids: dict[bytes, int] = tokenizer.get_vocab()
        self._pieces = {number: piece for piece, number in ids.items()}
        self._byte_level = b"\x80" in ids
        # GenAI does not say which tokens are special, but it decodes those to nothing.
        visible = {piece: n for piece, n in ids.items() if len(self._bytes_of(n).strip()) > 1}
        texts = tokenizer.decode([[number] for number in visible.values()])
        self.added = {
            piece.decode(errors="replace"): number
            for (piece, number), text in zip(visible.items(), texts, strict=True)
            if not text
        }
        names = {
            "bos_token": tokenizer.get_bos_token(),
            "eos_token": tokenizer.get_eos_token(),
            "pad_token": tokenizer.get_pad_token(),
        }
        self.names = {name: token for name, token in names.items() if token}
        first = self._encode("a", add_special_tokens=False)[:1]
        self.vocabulary = Vocabulary(
            cache(self._bytes_of),
            set(self.added.values()),
            strips_space=any(self._bytes_of(token).startswith(b" ") for token in first),
        )

    def encode(self, text: str, *, add_special_tokens: bool) -> list[int]:
        """GenAI matches every special token, so an escaped one is encoded in two halves."""
        first, *others = text.split(ESCAPE)
        ids = self._encode(first, add_special_tokens)
        for piece in others:
            ids += self._encode(piece, add_special_tokens=False)
        return ids

    def _encode(self, text: str, add_special_tokens: bool) -> list[int]:
        encoded = self._tokenizer.encode(text, add_special_tokens=add_special_tokens)
        return list(encoded.input_ids.data[0].tolist())

    def _bytes_of(self, token: int) -> bytes:
        piece = self._pieces.get(token)
        if piece is None:  # It pads the vocabulary, or it has the same bytes as another token.
            return str(self._tokenizer.decode([token])).encode()
        if self._byte_level:
            return piece
        if byte := BYTE_TOKEN.fullmatch(piece.decode("latin-1")):
            return bytes.fromhex(byte[1])
        return piece.replace(METASPACE.encode(), b" ")
