"""Small tokenizers of each kind that checkpoints have, with vocabularies of 258 or more."""

import json

from tokenizers import AddedToken, Tokenizer, decoders, models, normalizers, pre_tokenizers
from tokenizers.processors import TemplateProcessing

SPECIAL = ["<start>", "<end>"]
SPACE = "\N{LOWER ONE EIGHTH BLOCK}"
_BYTES = [f"<0x{byte:02X}>" for byte in range(256)]
_MERGES = [("t", "h"), (SPACE, "th"), (SPACE, SPACE), (SPACE, "a"), (".", ".")]
_PIECES = [SPACE, *"thaen.<>dsré", *map("".join, _MERGES)]


def byte_level(special=(), added=()):
    space = "\N{LATIN CAPITAL LETTER G WITH DOT ABOVE}"
    merges = [("t", "h"), ("th", "e"), (space, "the"), (space, "."), ("1", "2")]
    pieces = [*sorted(pre_tokenizers.ByteLevel.alphabet()), *map("".join, merges)]
    tokenizer = Tokenizer(models.BPE(_numbered(pieces), merges))
    steps = [pre_tokenizers.Digits(True), pre_tokenizers.ByteLevel(add_prefix_space=False)]
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(steps)
    tokenizer.decoder = decoders.ByteLevel()
    tokenizer.add_special_tokens([*SPECIAL, *special])
    tokenizer.add_tokens(list(added))
    return tokenizer


def sentencepiece(prefix=True, normalized=False):
    """Llama 2's kind puts a space before the text, and Gemma's does not."""
    model = models.BPE(_numbered([*_BYTES, *_PIECES]), _MERGES, byte_fallback=True)
    tokenizer = Tokenizer(model)
    steps = [normalizers.Prepend(SPACE)] * prefix + [normalizers.Replace(" ", SPACE)]
    tokenizer.normalizer = normalizers.Sequence(steps)
    steps = [decoders.Replace(SPACE, " "), decoders.ByteFallback(), decoders.Fuse()]
    tokenizer.decoder = decoders.Sequence(steps + [decoders.Strip(" ", 1)] * prefix)
    tokenizer.add_tokens([AddedToken(t, special=True, normalized=normalized) for t in SPECIAL])
    start = [("<start>", tokenizer.token_to_id("<start>"))]
    tokenizer.post_processor = TemplateProcessing(single="<start> $A", special_tokens=start)
    return tokenizer


def unigram():
    """Its special tokens are pieces too, so the model itself can produce them."""
    pieces = [(piece, -1.0) for piece in ["<unk>", *SPECIAL, *_BYTES, *_PIECES]]
    tokenizer = Tokenizer(models.Unigram(pieces, unk_id=0, byte_fallback=True))
    tokenizer.normalizer = sentencepiece().normalizer
    tokenizer.decoder = sentencepiece().decoder
    tokenizer.add_special_tokens(SPECIAL)
    return tokenizer


KINDS = {
    "byte-level": byte_level,
    "llama": sentencepiece,
    "gemma": lambda: sentencepiece(prefix=False),
    "normalized": lambda: sentencepiece(prefix=False, normalized=True),
    "unigram": unigram,
}


def save(tokenizer, folder, **settings):
    folder.mkdir(exist_ok=True)
    tokenizer.save(str(folder / "tokenizer.json"))
    config = {"bos_token": "<start>", "eos_token": {"content": "<end>"}, **settings}
    (folder / "tokenizer_config.json").write_text(json.dumps(config))
    return folder


def _numbered(pieces):
    return {piece: number for number, piece in enumerate(pieces)}
